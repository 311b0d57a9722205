"""The six levels of exhaustion."""

from msgspec.structs import replace

from roundkeeper.events.rules.kit import Fighter, Rulebook, effects
from roundkeeper.events.rules.kit.stages import EffectGained, Resting, Roll, Stat

book = Rulebook()


def level_of(fighter: Fighter) -> int:
    """Its level of exhaustion. Given with no level, or by a trait or an aura, it is 1."""
    levels = (each.level for each in fighter.effects("exhaustion"))
    return max(int(fighter.has("exhaustion")), *levels, 0)


@book.listen(condition="exhaustion")
def exhaustion_spoils_rolls(roll: Roll) -> None:
    is_d20 = "check" in roll.tags or "save" in roll.tags
    is_ability_check = "check" in roll.tags and not roll.attack
    if is_ability_check or (is_d20 and level_of(roll.roller) >= 3):
        roll.favor("exhaustion", -1)


@book.listen()
def exhaustion_slows(stat: Stat) -> None:
    if stat.name == "speed_halved" and level_of(stat.fighter) >= 2:
        stat.add("exhaustion", 1)


@book.listen()
def exhaustion_kills(gained: EffectGained) -> None:
    if gained.effect.name == "exhaustion" and gained.effect.level >= 6:
        effects.set_condition(gained.fighter, "dead", True, forced=True)


@book.listen(condition="exhaustion")
def a_long_rest_eases_exhaustion(resting: Resting) -> None:
    fighter = resting.fighter
    for effect in () if resting.short else fighter.effects("exhaustion"):
        if effect.level > 1:
            effects.change(fighter, replace(effect, level=effect.level - 1))
            fighter.run.note(fighter, f"'s exhaustion eases to level {effect.level - 1}.")
        else:
            effects.end(fighter, effect, fighter, " has rested")
