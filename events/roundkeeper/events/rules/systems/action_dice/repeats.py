"""How often a thing may be done: no repeats, one attack a turn, and each free action once."""

from roundkeeper.events.rules.kit import Act, Rulebook, stages

book = Rulebook()
_ATTACKS = "attacks made"
"""The tally of actions of the attack type. Each action's own is `used ID`."""


def _times_used(act: Act) -> int:
    return act.me.tally(f"used {act.action.id}", "own_turn" if act.is_reaction else "turn")


def _is_limited(act: Act) -> bool:
    """A reaction that is `once_a_round` keeps its own count, by the table's rounds."""
    return "repeatable" not in act.tags and "once_a_round" not in act.tags


def require_unused(act: Act) -> None:
    me, name = act.me, act.action.name
    if _is_limited(act) and _times_used(act):
        when = "since its last turn" if act.is_reaction else "this turn"
        message = f"{me.name} has used {name} {when}, and it is not repeatable."
        act.require(False, "already_used", message)
    if "attack" in act.tags and not act.is_reaction:
        most = act.run.setting("attacks_per_turn")
        message = f"{name} is of the attack type, and {me.name} has had the {most} a turn allows."
        act.require(me.tally(_ATTACKS) < most, "already_used", message)


def record_use(act: Act) -> None:
    if _is_limited(act) or "free" in act.tags:
        act.me.count(f"used {act.action.id}", "own_turn" if act.is_reaction else "turn")
    if "attack" in act.tags and not act.is_reaction:
        act.me.count(_ATTACKS)


@book.listen()
def repeats_are_refused_or_cost_a_die(pricing: stages.Pricing) -> None:
    act = pricing.act
    if not act.free:  # A held action was counted when it was held.
        require_unused(act)
        if "free" in act.tags and not act.is_reaction and _times_used(act):
            pricing.cost["action_dice"] = 1


@book.listen()
def each_use_is_counted(declared: stages.Declared) -> None:
    if not declared.act.free:
        record_use(declared.act)
