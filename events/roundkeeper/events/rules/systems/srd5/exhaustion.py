"""The six levels of exhaustion."""

from msgspec.structs import replace

from roundkeeper.events.rules.kit import (
    Condition,
    Consequence,
    Fighter,
    Part,
    Rulebook,
    befall,
    effects,
)
from roundkeeper.events.rules.kit.stages import (
    Befalls,
    EffectGained,
    EffectLost,
    Resting,
    Roll,
    Stat,
)
from roundkeeper.events.rules.systems.srd5.speed import SPEEDS

book = Rulebook()
_HALVED = "halved_maximum"
CONDITIONS = (
    Condition(
        "exhaustion",
        "Each level adds to those before it. 1: disadvantage on ability checks. 2: half speed. "
        "3: disadvantage on attacks and saves. 4: half its hit point maximum. 5: it cannot move. "
        "6: it dies. A long rest takes off one level.",
        levels=6,
    ),
    Condition(_HALVED, "Its hit point maximum is halved, by exhaustion."),
)


def level_of(fighter: Fighter) -> int:
    """Its level of exhaustion. Given with no level, or by a trait or an aura, it is 1."""
    if not fighter.has("exhaustion"):
        return 0
    levels = (each.level for each in fighter.effects("exhaustion"))
    return max((1, *levels))


@book.listen(condition="exhaustion")
def exhaustion_spoils_rolls(roll: Roll) -> None:
    is_d20 = "check" in roll.tags or "save" in roll.tags
    if "ability_check" in roll.tags or (is_d20 and level_of(roll.roller) >= 3):
        roll.favor("exhaustion", -1)


@book.listen(order="last")
def exhaustion_slows(stat: Stat) -> None:
    if stat.name == "speed_doublings" and level_of(stat.fighter) >= 2:
        stat.add("exhaustion", -1)
    elif stat.name in SPEEDS and stat.total and level_of(stat.fighter) >= 5:
        stat.add("exhaustion", -stat.total)


def _follow_level(fighter: Fighter) -> None:
    """Bring its hit point maximum, and its life, into line with its level."""
    level, maximum = level_of(fighter), fighter.creature.max_hp
    if level < 4:
        effects.end(fighter, _HALVED)
    elif not fighter.has(_HALVED):
        lost = maximum - max(maximum // 2, 1)
        befall(fighter, [Consequence(condition=_HALVED, max_hp=-lost)], cause="exhaustion")
    if level >= 6:
        effects.set_condition(fighter, "dead", True, forced=True)


@book.listen()
def exhaustion_is_gained(gained: EffectGained) -> None:
    if gained.effect.name == "exhaustion":
        _follow_level(gained.fighter)


@book.listen()
def exhaustion_is_lost(lost: EffectLost) -> None:
    if lost.effect.name == "exhaustion":
        _follow_level(lost.fighter)


@book.listen(condition="exhaustion")
def a_long_rest_eases_exhaustion(resting: Resting) -> None:
    if not resting.short:
        _ease(resting.fighter, resting.fighter, " has rested")


@book.listen()
def magic_restores(befalls: Befalls) -> None:
    """`cure: one_exhaustion` takes off a level. `cure: drains` gives back the hit point maximum."""
    fighter, cure = befalls.fighter, befalls.consequence.cure
    if cure == "one_exhaustion":
        _ease(fighter, befalls.cause)
    for effect in fighter.creature.effects if cure == "drains" else ():
        if effect.data.get("max_hp", 0) < 0 and not effect.name.endswith(_HALVED):
            effects.end(fighter, effect, befalls.cause)


def _ease(fighter: Fighter, *reason: Part) -> None:
    for effect in fighter.effects("exhaustion"):
        if effect.level > 1:
            effects.change(fighter, replace(effect, level=effect.level - 1))
            fighter.run.note(fighter, f"'s exhaustion eases to level {effect.level - 1}.")
            _follow_level(fighter)
        else:
            effects.end(fighter, effect, *reason)
