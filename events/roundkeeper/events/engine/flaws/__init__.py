"""The parts of a definition that fit their types but could never do anything, and why."""

from msgspec import Struct

from roundkeeper.events.engine.flaws.abilities import ability_flaws
from roundkeeper.events.engine.flaws.entries import Flaws, entry_flaws
from roundkeeper.events.model.definitions import (
    Ability,
    Area,
    Check,
    Condition,
    Consequence,
    Trait,
    When,
)
from roundkeeper.events.model.state import ThingSpec
from roundkeeper.events.rules.kit.system import System

_SHAPES = ("radius", "cone", "line", "cube")


def flaws_of(part: Struct, owner: object, rules: System) -> Flaws:
    """`owner` is the ability, item or object that the part is in."""
    match part:
        case Ability():
            yield from ability_flaws(part, rules)
        case Area():
            yield from _area_flaws(part)
        case Check():
            yield from _check_flaws(part, has_user=not isinstance(owner, ThingSpec))
        case Consequence():
            yield from entry_flaws(part, owner)
        case When(mine=True, has=()):
            yield ("mine",), "there is no condition in `has` for this to be about."
        case Condition():
            yield from _condition_flaws(part, rules)


def _area_flaws(area: Area) -> Flaws:
    if sum(getattr(area, shape) is not None for shape in _SHAPES) != 1:
        yield (), "give one of `radius`, `cone`, `line` and `cube`."
    for shape in _SHAPES[1:]:
        if getattr(area, shape) == 0:
            yield (shape,), "it must be at least 1."
    if area.width != 1 and area.line is None:
        yield ("width",), "only a `line` has a width."


def _check_flaws(check: Check, *, has_user: bool) -> Flaws:
    bare_dc = check.dc is not None and not check.save
    if sum(map(bool, (bare_dc, check.defence, check.against, check.save))) != 1:
        yield (), "give one of `dc`, `defence`, `against` and `save`."
    if check.bonus is not None and (check.save or check.against):
        yield ("bonus",), "it is only for a roll against a `dc` or a `defence`."
    if check.plus and check.against:
        yield ("plus",), "a contest has no number to add to."
    if check.save and check.dc is not None:
        return
    if not has_user:
        yield (), "a trap has no stats of its own. Give a `save` and a `dc`."
    if check.stat is None and check.bonus is None:
        yield ("stat",), "name the user's stat that this check rests on."


def _condition_flaws(condition: Condition, rules: System) -> Flaws:
    if isinstance(condition, Trait) and condition.until:
        yield ("until",), "a trait never ends. Make it a condition."
    if condition.on and not condition.effects:
        yield ("on",), "there are no `effects` to come then."
    if condition.types and condition.damage is None:
        yield ("types",), "there is no `damage` to be of these types."
    if "used" not in condition.until:
        for place, each in enumerate(condition.modifiers):
            if not (each.bonus or each.advantage or each.add or each.maximum):
                yield ("modifiers", place), "give a `bonus`, an `advantage` or something to `add`."
    elif not condition.modifiers and all(condition.id != own.id for own in rules.conditions):
        yield ("until",), "it has no `modifiers` to be used."
