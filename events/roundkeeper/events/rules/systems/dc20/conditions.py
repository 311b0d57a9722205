"""Conditions, and what they do to checks."""

from roundkeeper.events.rules.kit import Condition, Fighter, RollModifier, effects, rolls
from roundkeeper.events.rules.systems.dc20 import senses
from roundkeeper.events.rules.systems.dc20.stats import SKILLS

_ATTACKS = ("attack", "check")
_ANYTHING = ("action", "reaction", "move")
_PHYSICAL = ("might", "agility")

CONDITIONS = (
    Condition(
        "bleeding",
        "† It takes 1 damage as its turn starts. Any healing ends this.",
        damage=1,
        until=("healed",),
    ),
    Condition(
        "grappled",
        "† Its speed is 0, and it has DisADV on agility saves. It ends if the two are parted.",
        (RollModifier(("save", "agility"), advantage=-1),),
        prevents=("move",),
        until=("source_out", "apart"),
    ),
    Condition(
        "prone",
        "† Its attacks have DisADV. Melee attacks on it have ADV, and ranged ones DisADV. It is "
        "slowed 1.",
        (
            RollModifier(_ATTACKS, advantage=-1),
            RollModifier((*_ATTACKS, "melee"), incoming=True, advantage=1),
            RollModifier((*_ATTACKS, "ranged"), incoming=True, advantage=-1),
        ),
    ),
    Condition(
        "unseen",
        "† Its attacks have ADV, and attacks on it DisADV. That holds between any two creatures "
        "when one cannot see the other; as a condition it is for darkness or invisibility (R).",
    ),
    Condition("intimidated", "† It has DisADV on checks while it can see the source."),
    Condition("taunted", "† It has DisADV on attacks against anyone but the source."),
    Condition("impaired", "† It has DisADV on might, agility and attack checks."),
    Condition("charmed", "† It cannot aim harm at the source."),
    Condition("slowed", "† Each Space costs it as many more as the level, which is at least 1."),
    Condition(
        "exposed",
        "† Attacks on it have ADV.",
        (RollModifier(_ATTACKS, incoming=True, advantage=1),),
    ),
    Condition("hindered", "† Its attacks have DisADV.", (RollModifier(_ATTACKS, advantage=-1),)),
    Condition(
        "deaths_door",
        "It has 1 AP and -1 on checks, and makes a death roll as each of its turns ends.",
        (RollModifier(("check",), bonus=-1),),
    ),
    Condition("stable", "It makes no death rolls. Damage ends this (R).", until=("damaged",)),
    Condition(
        "unconscious",
        "It cannot act, see or hear until it is healed above 0 HP (R). Its turns come only for its "
        "death rolls.",
        prevents=_ANYTHING,
        skips_turn=True,
    ),
    Condition("dead", "Only the GM can heal it (R).", prevents=_ANYTHING, skips_turn=True),
    Condition("hidden", "Some creatures neither see nor hear it.", secret=True),
    Condition("tracking", "It knows where a creature that it found is, but does not see it."),
    Condition("dodging", "The next attack or spell check against it has DisADV."),
    Condition("fully_dodging", "Every attack and spell check against it has DisADV."),
    Condition(
        "disengaging",
        "Opportunity attacks on it have DisADV.",
        (RollModifier((*_ATTACKS, "opportunity_attack"), incoming=True, advantage=-1),),
    ),
    Condition("fully_disengaging", "It provokes no opportunity attacks."),
    Condition("helped", "It holds a help die, whose size is the level."),
    Condition("feinted", "The next attack on it has ADV and deals 1 more damage."),
    Condition("leaping", "Its next jump this turn goes further, or higher, by the level."),
    Condition("passing", "It may cross one enemy's Space as difficult terrain."),
)


def weigh_check(roll: rolls.Roll) -> None:
    """Apply the conditions that depend on more than a check's tags."""
    roller, other = roll.roller, roll.target
    is_attack = "attack" in roll.tags
    if roller.has("impaired") and (is_attack or SKILLS.get(roll.label, roll.label) in _PHYSICAL):
        roll.favor("impaired", -1)
    if any(_sees_source(roller, each.source) for each in roller.effects("intimidated")):
        roll.favor("intimidated", -1)
    if other is None or "resist" in roll.tags:
        return
    if is_attack:
        if any(each.source != other.id for each in roller.effects("taunted")):
            roll.favor("taunted", -1)
        if senses.unseen_by(other) in roll.tags or not senses.sees(other, roller):
            roll.favor("unseen attacker")
        if not senses.sees(roller, other):
            roll.favor("unseen target", -1)
    if is_attack or (roll.label == "spell" and "duel" not in roll.tags):
        if other.has("fully_dodging"):
            roll.favor("dodging", -1)
        elif dodge := other.effect("dodging"):
            roll.favor("dodging", -1)
            effects.end(other, dodge, "used up")


def _sees_source(bearer: Fighter, source: str | None) -> bool:
    """What the GM applies with no source always counts."""
    if source is None:
        return True
    other = bearer.run.fighter(source)
    return other is not None and not other.has("dead") and senses.sees(bearer, other)


def slowness(fighter: Fighter) -> int:
    return fighter.has("prone") + sum(max(each.level, 1) for each in fighter.effects("slowed"))
