"""The conditions. What they do to speed is in `speed`."""

from roundkeeper.events.rules.kit import Condition, RollModifier

CONDITIONS = (
    Condition(
        "grappled",
        "Its speed is 0. The hold ends if the two are parted or the grappler goes down (R).",
        prevents=("move",),
        until=("source_out", "apart"),
    ),
    Condition(
        "prone",
        "Its speed is halved. Its own melee damage, and ranged damage against it, are rolled with "
        "disadvantage (R).",
        (
            RollModifier(("damage", "melee"), advantage=-1),
            RollModifier(("damage", "ranged"), incoming=True, advantage=-1),
        ),
    ),
    Condition(
        "hidden",
        "Those it is hidden from cannot target it. That ends when it attacks, leaves cover or is "
        "found, whether by Observe or by someone who walks round its cover (R).",
        secret=True,
    ),
    Condition(
        "obscured",
        "Smoke, darkness or camouflage lets it hide without cover. A trait of this name does the "
        "same for good (R).",
    ),
    Condition("tripped", "Its speed is halved for this turn, once for each trip (R)."),
    Condition(
        "aiming",
        "It has advantage on one ranged attack this turn, unless it moves first.",
        (RollModifier(("attack", "ranged"), advantage=1),),
        until=("used", "moved"),
    ),
    Condition(
        "assisted",
        "It has advantage on its next skill roll.",
        (RollModifier(("check",), advantage=1),),
        until=("used",),
    ),
    Condition("holding", "It is holding an action. Until then, its only other reaction is Dodge."),
    Condition(
        "down",
        "At 0 HP it takes no turns and no reactions, until it is healed (R).",
        prevents=("action", "reaction", "move"),
        skips_turn=True,
    ),
)
