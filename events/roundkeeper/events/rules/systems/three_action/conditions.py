"""Conditions, and the giving of them."""

from roundkeeper.events.rules.kit import Condition, Fighter, RollModifier, effects
from roundkeeper.events.rules.systems.three_action import hands

ROUND, MINUTE = 1, 10
"""Lengths of time, in rounds."""
_ATTACKS = ("attack", "check")
_POOR_ATTACKS = RollModifier(_ATTACKS, advantage=-1)

CONDITIONS = (
    Condition(
        "incapacitated",
        "It takes no turns and no reactions. A creature at 0 HP is so until it is healed (R).",
        prevents=("action", "reaction"),
        skips_turn=True,
    ),
    Condition(
        "prone",
        "Its attacks have disadvantage. Melee attacks on it have advantage, and ranged or thrown "
        "ones disadvantage (R). It lasts until the creature stands.",
        (
            _POOR_ATTACKS,
            RollModifier((*_ATTACKS, "melee"), incoming=True, advantage=1),
            RollModifier((*_ATTACKS, "ranged"), incoming=True, advantage=-1),
        ),
    ),
    Condition("immobilized", "It cannot move, except to escape (R), and cannot defend."),
    Condition("disarmed", "It has dropped what it held. It lasts until it takes something up."),
    Condition(
        "hidden",
        "Some creatures do not know where it is. They cannot aim at it or react to it.",
        secret=True,
    ),
    Condition("in_cover", "It can hide with no ruling, until it moves (R).", until=("moved",)),
    Condition("in_the_open", "It cannot hide, until it moves (R).", until=("moved",)),
    Condition(
        "absent",
        "It has left the scene. It reaches nothing there and nothing reaches it. It keeps its "
        "turns, but does not count for its side until it enters again (R).",
    ),
    Condition(
        "defending",
        "Its str and dex saves have advantage.",
        (RollModifier(("save", "str"), advantage=1), RollModifier(("save", "dex"), advantage=1)),
    ),
    Condition(
        "guarded",
        "Attackers that its guard sees have disadvantage against it.",
        until=("source_out",),
    ),
    Condition("helped", "Its next roll for one task has advantage, and any bonus that was earned."),
    Condition(
        "hindered", "Its next roll for one task has disadvantage, and any penalty that was earned."
    ),
    Condition("readied", "It holds an action until a trigger.", secret=True),
    Condition(
        "informed",
        "Its next check has +2 (R).",
        (RollModifier(("check",), bonus=2),),
        until=("used",),
    ),
    Condition(
        "favored",
        "Its next check has advantage (R).",
        (RollModifier(("check",), advantage=1),),
        until=("used",),
    ),
    Condition(
        "off_balance", "Its next attack has disadvantage (R).", (_POOR_ATTACKS,), until=("used",)
    ),
    Condition("rattled", "Its attack rolls have -1 (R).", (RollModifier(_ATTACKS, bonus=-1),)),
    Condition("distracted", "Its perception is 2 lower (R).", stats={"perception": -2}),
    Condition("dazzled", "Its attacks have disadvantage (R).", (_POOR_ATTACKS,)),
    Condition(
        "off_guard",
        "Attacks on it have advantage (R).",
        (RollModifier(_ATTACKS, incoming=True, advantage=1),),
    ),
    Condition(
        "dazed",
        "Its checks have disadvantage, and it takes no reactions (R).",
        (RollModifier(("check",), advantage=-1),),
        prevents=("reaction",),
    ),
)


def inflict(victim: Fighter, name: str, source: Fighter, rounds: int = ROUND) -> None:
    """Give a condition until the source's turn starts. Some have no timer, or happen at once."""
    if name == "disarmed":
        hands.knock_out_of(victim, hands.droppable(victim)[:1])
    elif name == "lose_reaction":
        victim.set_pool("reaction", 0, "thrown off its stride")
    elif name in ("prone", "off_balance"):
        effects.set_condition(victim, name, True)
    else:
        ends = effects.turn_start(source, rounds)
        # A grapple's hold has the same name and source, and must not be replaced.
        effects.apply(victim, name, source=source, ends=ends, stacks=name == "immobilized")
