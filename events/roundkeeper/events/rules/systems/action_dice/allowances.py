"""How often a thing may be done: no repeats, one attack a turn, and each free action once."""

from roundkeeper.events.rules.kit import Act, Fighter

_ATTACKS = "attacks made"
"""The tally of actions of the attack type. Each action's own is `used ID`."""


def times_used(fighter: Fighter, action: str) -> int:
    return fighter.tally(f"used {action}")


def require_unused(act: Act) -> None:
    me, action = act.me, act.action
    if act.is_reaction:
        act.require(
            "repeatable" in act.tags or not me.tally(f"used {action.id}", "own_turn"),
            "already_used",
            f"{me.name} has used {action.name} since its last turn, and it is not repeatable.",
        )
        return
    act.require(
        "repeatable" in act.tags or not times_used(me, action.id),
        "already_used",
        f"{me.name} has used {action.name} this turn, and it is not repeatable.",
    )
    if "attack" in act.tags:
        most = act.run.setting("attacks_per_turn")
        act.require(
            me.tally(_ATTACKS) < most,
            "already_used",
            f"{action.name} is of the attack type, and {me.name} has had the {most} a turn allows.",
        )


def record_use(act: Act) -> None:
    me = act.me
    if "repeatable" not in act.tags or "free" in act.tags:
        me.count(f"used {act.action.id}", "own_turn" if act.is_reaction else "turn")
    if "attack" in act.tags and not act.is_reaction:
        me.count(_ATTACKS)
