"""Flaws in an entry: one of the things that an ability, an item or a trap does."""

from collections.abc import Iterator

from roundkeeper.events.model import limits
from roundkeeper.events.model.definitions import (
    Consequence,
    ReactionDefinition,
)
from roundkeeper.events.model.references import Route
from roundkeeper.events.model.state import ThingSpec

Flaws = Iterator[tuple[Route, str]]
"""Each has the fields that lead to it from the part, and what is wrong."""

_ROLLS = ("rolls", "fails", "hit")
_ONLY_AFTER = {
    "reduce": (("attacked", "damaged"), "being attacked or damaged can reduce damage"),
    "add": (_ROLLS, "a roll can add to one"),
    "reroll": (_ROLLS, "a roll can have it made again"),
    "outcome": (_ROLLS, "a roll can say how it comes out"),
    "cancel": (("targeted", "casts"), "a declared action can cancel it"),
    "stay_at": (("drops",), "`drops` can leave a creature standing"),
}
"""Fields that change what set off a reaction, each with the triggers that it can follow."""
_NEED_A_USER = {
    "push": "push away from",
    "pull": "pull towards",
    "does": "act",
    "summon": "serve",
    "shifts": "shift a zone",
}
_WIDEST_ZONE = 25


def entry_flaws(each: Consequence, owner: object) -> Flaws:
    """`owner` is the ability, item or object that it is in."""
    yield from _amount_flaws(each)
    yield from _timing_flaws(each)
    yield from _condition_flaws(each)
    yield from _zone_flaws(each)
    if each.push and each.to == "self" and each.area is None:
        yield ("push",), "nobody can be pushed away from themselves."
    if each.pull and each.to == "self" and each.area is None:
        yield ("pull",), "nobody can be pulled towards themselves."
    if each.count != 1 and not each.summon:
        yield ("count",), "there is no `summon` to count."
    if each.failure and not (each.check or each.ruling):
        yield ("failure",), "this can never happen, as this effect has no `check` or `ruling`."
    yield from _misplaced(each, owner)


def _amount_flaws(each: Consequence) -> Flaws:
    if all(amount is None for amount in (each.damage, each.heal, each.temp_hp, each.reduce)):
        if each.half:
            yield ("half",), "there is no amount to halve. Give `damage` here too."
        if each.types:
            yield ("types",), "there is no `damage` to be of these types."
    if each.leaves and each.damage is None:
        yield ("leaves",), "there is no `damage` to stop short."


def _timing_flaws(each: Consequence) -> Flaws:
    for name in ("rounds", "minutes", "ends_on"):
        if getattr(each, name) and not (each.condition or each.zone or each.summon):
            yield (name,), "there is no `condition`, `zone` or `summon` to time."
    if each.rounds and each.minutes:
        yield ("minutes",), "give `rounds` or `minutes`, not both."
    if each.minutes > limits.MINUTES:
        yield ("minutes",), f"it is at most {limits.MINUTES:,}. Leave it out for no timer."
    if each.until == "turn_end" and not each.rounds:
        yield ("until",), "with no `rounds` there is no timer. Give `rounds: 1` for the next turn."


def _condition_flaws(each: Consequence) -> Flaws:
    if each.lasts_with and each.condition in (None, each.lasts_with) and each.temp_hp is None:
        yield ("lasts_with",), "give another `condition`, which is to end with this one."
    if each.save_fails and not each.save_ends:
        yield ("save_fails",), "there is no `save_ends` to fail."
    if each.save_ends and not each.condition:
        yield ("save_ends",), "there is no `condition` for the save to end."
    if each.save_ends and not each.save_ends.save:
        yield ("save_ends", "save"), "name the stat that the bearer rolls."
    if each.outlasts and not each.condition:
        yield ("outlasts",), "there is no `condition` to outlast concentration."


def _zone_flaws(each: Consequence) -> Flaws:
    if (zone := each.zone) is None:
        return
    if not (zone.sweeps or zone.follows):
        yield ("zone", "sweeps"), "it never moves, as it does not follow its user."
    if zone.speed and (zone.follows or not zone.condition):
        yield ("zone", "speed"), "to be shifted, it needs a `condition` and cannot follow its user."
    if (each.area or 0) > _WIDEST_ZONE:
        yield ("area",), f"a zone's radius is at most {_WIDEST_ZONE}."
    if _leaves_a_zone(zone.effects):
        yield ("zone", "effects"), "a zone cannot leave another zone."


def _leaves_a_zone(effects: tuple[Consequence, ...]) -> bool:
    return any(each.zone or _leaves_a_zone(each.success + each.failure) for each in effects)


def _misplaced(each: Consequence, owner: object) -> Flaws:
    """What would work in another kind of definition."""
    trigger = owner.trigger if isinstance(owner, ReactionDefinition) else None
    for name, (triggers, words) in _ONLY_AFTER.items():
        value = getattr(each, name)
        if value is not None and value is not False and trigger not in triggers:
            yield (name,), f"only a reaction to {words}. Its trigger is {' or '.join(triggers)}."
    if isinstance(owner, ThingSpec):
        for name, words in _NEED_A_USER.items():
            if getattr(each, name):
                yield (name,), f"a trap has no user to {words}."
        if each.zone and each.zone.follows:
            yield ("zone", "follows"), "a trap has no user to follow."
