"""Checks on homebrew and house rules that types alone cannot make. Each names the field."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec import Struct

from roundkeeper.events import dice
from roundkeeper.events.engine.faults import fault, fault_in
from roundkeeper.events.engine.names import spelled
from roundkeeper.events.model.definitions import (
    Ability,
    AddonDefinition,
    Check,
    Condition,
    Consequence,
    Item,
    ReactionDefinition,
)
from roundkeeper.events.model.limits import Setting
from roundkeeper.events.model.naming import did_you_mean
from roundkeeper.events.model.references import Route
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import ThingSpec
from roundkeeper.events.rules.kit.system import System
from roundkeeper.events.rules.kit.vocabulary import Vocabulary

_T = TypeVar("_T")
_Flaws = Iterator[tuple[Route, str]]
_ONLY_REACTIONS = "only a reaction to being attacked or damaged can reduce damage."
_AMOUNTS = ("damage", "heal", "temp_hp", "reduce")
_RESULTS = ("success", "failure", "critical_success", "critical_failure")
_LARGEST_SETTING = 1_000_000


def vet_dice(value: object, where: str) -> None:
    """Read every amount within a value now, so that none can fail in the middle of a fight."""
    for part, route in _parts(value):
        for field, message, code in _bad_dice(part):
            path = "".join(f"[{s}]" if isinstance(s, int) else f".{s}" for s in (*route, field))
            raise fault(where + path, message, code)


def vetted(value: _T, vocabulary: Vocabulary, title: str, where: str) -> _T:
    """A definition, a creature or an object as the table will keep it, if all of it can work."""
    value = spelled(value, vocabulary, title, where)
    for part, route in _parts(value):
        for field, message, code in _bad_dice(part):
            raise fault_in(title, where, (*route, field), message, code)
        for fields, message in _flaws(part, vocabulary.system):
            raise fault_in(title, where, (*route, *fields), message)
    return value


def _parts(value: object, route: Route = ()) -> Iterator[tuple[Struct, Route]]:
    if isinstance(value, tuple):
        for place, each in enumerate(value):
            yield from _parts(each, (*route, place))
    elif isinstance(value, Struct):
        yield value, route
        for name in value.__struct_fields__:
            if field := getattr(value, name):
                yield from _parts(field, (*route, name))


def _bad_dice(part: Struct) -> Iterator[tuple[str, str, str]]:
    for name in _AMOUNTS:
        if isinstance(amount := getattr(part, name, None), str):
            try:
                dice.parse(dice.resolve(amount, lambda _: 0)[0])
            except Refusal as refusal:
                yield name, refusal.message, refusal.code


def _flaws(part: Struct, rules: System) -> _Flaws:
    """The fields of one part that could never do anything, and why."""
    match part:
        case Ability():
            yield from _ability_flaws(part, rules)
        case Check():
            yield from _check_flaws(part)
        case Consequence():
            yield from _consequence_flaws(part)
        case Condition():
            yield from _condition_flaws(part, rules)
        case Item() | ThingSpec():
            for place, each in enumerate(part.effects):
                if each.reduce is not None:
                    yield ("effects", place, "reduce"), _ONLY_REACTIONS
                if each.push and isinstance(part, ThingSpec):
                    yield ("effects", place, "push"), "a trap has no user to push away from."


def _ability_flaws(ability: Ability, rules: System) -> _Flaws:
    book = rules.rulebook
    if ability.id in (*book.actions, *book.reactions, "pass", "defence", "*"):
        yield ("id",), f"{rules.name} already uses the name {ability.id!r}."
    if any(amount < 0 for amount in ability.pools.values()):
        yield ("pools",), "a cost cannot be less than 0."
    is_alone = ability.targets == "self" and ability.area is None
    if is_alone and ability.check and ability.check.against:
        yield ("check", "against"), "it targets only its user, so there is nobody to contest it."
    is_addon = isinstance(ability, AddonDefinition)
    trigger = ability.trigger if isinstance(ability, ReactionDefinition) else None
    for name in ("effects", *_RESULTS):
        results = getattr(ability, name)
        if results and name in _RESULTS[1:] and not (ability.check or is_addon):
            yield (name,), "this can never happen, as there is no `check`."
        for place, result in enumerate(results):
            if result.reduce is not None and trigger not in ("attacked", "damaged"):
                yield (name, place, "reduce"), _ONLY_REACTIONS


def _consequence_flaws(each: Consequence) -> _Flaws:
    if all(getattr(each, name) is None for name in _AMOUNTS):
        if each.half:
            yield ("half",), "there is no amount to halve. Give `damage` here too."
        if each.types:
            yield ("types",), "there is no `damage` to be of these types."
    if each.rounds and not (each.condition or each.zone or each.summon):
        yield ("rounds",), "there is no `condition` to time."
    if each.until == "turn_end" and not each.rounds:
        yield ("until",), "with no `rounds` there is no timer. Give `rounds: 1` for the next turn."
    if each.push and each.to == "self":
        yield ("push",), "nobody can be pushed away from themselves."


def _condition_flaws(condition: Condition, rules: System) -> _Flaws:
    if "used" not in condition.until:
        for place, each in enumerate(condition.modifiers):
            if not (each.bonus or each.advantage or each.add):
                yield ("modifiers", place), "give a `bonus` or an `advantage`."
    elif not condition.modifiers and all(condition.id != own.id for own in rules.conditions):
        yield ("until",), "it has no `modifiers` to be used."


def _check_flaws(check: Check) -> _Flaws:
    bare_dc = check.dc is not None and not check.save
    if sum(map(bool, (bare_dc, check.defence, check.against, check.save))) != 1:
        yield (), "give one of `dc`, `defence`, `against` and `save`."
    if check.stat is None and not (check.save and check.dc is not None):
        yield ("stat",), "name the user's stat that this check rests on."


def vetted_settings(settings: dict[str, Setting], rules: System) -> dict[str, Setting]:
    vetted = {}
    for name, value in settings.items():
        where, entry = f"settings.{name}", rules.all_settings.get(name)
        if entry is None:
            known = rules.all_settings
            hint = did_you_mean(name, known) or f" It has: {', '.join(known)}."
            raise fault(where, f"{rules.name} has no such setting.{hint}")
        if isinstance(entry.default, tuple) and isinstance(value, str):
            value = tuple(word for part in value.split(",") if (word := part.strip()))
        elif isinstance(entry.default, tuple) and isinstance(value, bool):
            value = entry.default if value else ()
        if type(value) is not type(entry.default):
            kinds = {bool: "true or false", int: "a whole number", str: "text", tuple: "a list"}
            raise fault(where, f"it must be {kinds[type(entry.default)]}.")
        words = value if isinstance(value, tuple) else (value,)
        if entry.choices and any(word not in entry.choices for word in words):
            raise fault(where, f"it must be one of: {', '.join(entry.choices)}.")
        if isinstance(value, int) and not 0 <= value <= _LARGEST_SETTING:
            raise fault(where, f"it must be from 0 to {_LARGEST_SETTING:,}.")
        try:
            rules.check_setting(name, value)
        except Refusal as refusal:
            raise fault(where, refusal.message, refusal.code) from None
        vetted[name] = value
    return vetted
