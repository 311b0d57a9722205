"""What happens at 0 hit points: death, or death saves."""

from msgspec.structs import replace

from roundkeeper.events.rules.kit import (
    Act,
    Condition,
    Creature,
    Degree,
    EffectData,
    Fighter,
    Rulebook,
    damage,
    effects,
    rolls,
)
from roundkeeper.events.rules.kit.stages import EffectGained, EffectLost, HpChanged, TurnStart

book = Rulebook()

CONDITIONS = (
    Condition(
        "dying", "It is at 0 hit points, and makes a death save as each of its turns starts."
    ),
    Condition(
        "stable",
        "It is at 0 hit points, but makes no death saves unless it is hurt again.",
        skips_turn=True,
    ),
    Condition(
        "dead",
        "No healing or rest helps it. The GM can end this, or give it hit points.",
        prevents=("action", "reaction", "move"),
        skips_turn=True,
        includes=("incapacitated",),
    ),
)
_FELLED = "felled"
"""Marks the `unconscious` that comes with 0 hit points, which alone is ended by healing."""


class _DeathSaves(EffectData, frozen=True):
    successes: int = 0
    failures: int = 0


def is_character(creature: Creature) -> bool:
    """Whether it gets death saves and hit dice. What a player summons does not."""
    return "character" in creature.traits or bool(creature.player and not creature.summoner)


def require_alive(act: Act, other: Fighter) -> None:
    """Refuse an action that is aimed at the dead."""
    act.require(not other.has("dead"), "bad_target", f"{other.name} is dead.")


@book.listen(order="early")
def follow_hit_points(change: HpChanged) -> None:
    fighter, harm = change.fighter, change.harm
    if fighter.hp > 0:
        if harm is None:
            _get_up(fighter)
    elif fighter.has("dead"):
        return
    elif "lingers" in fighter.creature.traits:
        _fall(fighter)
    elif not (is_character(fighter.creature) or fighter.has("dying", "stable")):
        _die(fighter)
    elif harm and harm.excess >= fighter.creature.max_hp:
        fighter.run.note(fighter, " is killed outright.")
        _die(fighter)
    else:
        was_down = fighter.has("dying", "stable")
        _fall(fighter)
        if harm or not was_down:
            effects.end(fighter, "stable", fighter, " is hurt")
            effects.set_condition(fighter, "dying", True, forced=True)
        if harm and was_down:
            _count(fighter, failures=2 if harm.attack and harm.attack.critical else 1)


def _fall(fighter: Fighter) -> None:
    if all(each.option != _FELLED for each in fighter.effects("unconscious")):
        effects.apply(fighter, "unconscious", option=_FELLED, stacks=True, forced=True)


def _get_up(fighter: Fighter) -> None:
    for effect in fighter.creature.effects:
        if effect.name in ("dead", "dying", "stable") or effect.option == _FELLED:
            effects.end(fighter, effect, fighter, " has hit points again")


def _die(fighter: Fighter) -> None:
    effects.set_condition(fighter, "dead", True, forced=True)


def _count(fighter: Fighter, *, successes: int = 0, failures: int = 0) -> None:
    """Add to its death saves. The third of a kind settles it."""
    effect = fighter.effect("dying")
    if effect is None:
        return
    so_far = _DeathSaves.of(effect)
    saves = _DeathSaves(so_far.successes + successes, so_far.failures + failures)
    words = f"{saves.successes} saved, {min(saves.failures, 3)} failed"
    fighter.run.note(fighter, f"'s death saves: {words}.")
    effects.change(fighter, replace(saves.stored_in(effect), label=f"dying ({words})"))
    if saves.failures >= 3:
        _die(fighter)
    elif saves.successes >= 3:
        effects.apply(fighter, "stable", forced=True)


def _death_save_degree(rolled: rolls.Rolled, against: int) -> Degree:
    if rolled.natural in (1, 20):
        return "critical_success" if rolled.natural == 20 else "critical_failure"
    return "success" if rolled.total >= against else "failure"


@book.listen(condition="dying", order="last")
def death_save(start: TurnStart) -> None:
    fighter = start.fighter
    rolled = fighter.run.system.roll_save(fighter, "death")
    outcome = rolls.judge(fighter, rolled, 10, "death save", degree=_death_save_degree)
    if outcome.degree == "critical_success":
        damage.heal(fighter, 1)
    elif outcome.won:
        _count(fighter, successes=1)
    else:
        _count(fighter, failures=2 if outcome.degree == "critical_failure" else 1)


@book.listen(trait="lingers", order="last")
def one_that_lingers_dies_unless_it_has_healed(start: TurnStart) -> None:
    if start.fighter.hp <= 0:
        _die(start.fighter)


@book.listen(order="last")
def a_foe_that_has_just_died_passes_its_turn(start: TurnStart) -> None:
    """A character's turn stays, so that its player sees the last death save."""
    start.passes = start.fighter.has("dead") and not is_character(start.fighter.creature)


@book.listen()
def death_and_stability_end_dying(gained: EffectGained) -> None:
    fighter, name = gained.fighter, gained.effect.name
    if name == "dead":
        for each in ("dying", "stable", "unconscious"):
            effects.end(fighter, each)
    elif name == "stable" and (fighter.hp > 0 or fighter.has("dead")):
        effects.end(fighter, name, fighter, " is not dying")
    elif name == "stable":
        effects.end(fighter, "dying")
    elif name == "dying":
        effects.end(fighter, "stable")
        _fall(fighter)


@book.listen(order="last")
def the_dead_have_no_hit_points(gained: EffectGained) -> None:
    if gained.effect.name == "dead":
        damage.drop_to_zero(gained.fighter)


@book.listen()
def one_who_is_spared_lies_stable(lost: EffectLost) -> None:
    """The GM may end `dead` at 0 hit points, as when a blow was meant only to knock it out."""
    fighter = lost.fighter
    if lost.effect.name == "dead" and fighter.hp <= 0:
        _fall(fighter)
        effects.apply(fighter, "stable", forced=True)
