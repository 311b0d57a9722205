"""Which fields of homebrew, creatures and commands hold names, and a walk over those names."""

from collections.abc import Callable
from functools import cache
from itertools import compress
from typing import Any, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import astuple, replace

from roundkeeper.events.model.definitions import (
    Ability,
    Boost,
    Check,
    Condition,
    Consequence,
    CreatureSpec,
    Item,
    RollModifier,
    When,
    Zone,
)
from roundkeeper.events.model.specs import CreatureChanges
from roundkeeper.events.model.state import ThingSpec

Kind = Literal[
    "stat", "defence", "pool", "condition", "ability", "happening", "word", "tag", "side", "seat",
    "creature", "item", "deed",
]  # fmt: skip
"""A `word` is a tag, trait or damage type that something has. A `tag` is what a condition matches:
a word, a stat, or the id of an action. A `deed` is an action or a weapon."""
Route = tuple[str | int, ...]
"""The fields and list positions that lead to a value."""
Rename = Callable[[Kind, str, Route], str]
NamesOf = Callable[[object], list[tuple[Kind, str, Route]]]
"""`names_in`, or a function that remembers its answers."""
_T = TypeVar("_T")

_NAMELESS = frozenset((str, int, bool))
"""What holds no name, unless it is in one of the fields below."""
_DEFENCES: dict[str, Kind] = dict.fromkeys(("resistances", "immunities", "vulnerabilities"), "word")
_CREATURE: dict[str, Kind] = {
    "side": "side",
    "player": "seat",
    "traits": "word",
    "pools": "pool",
    "stats": "stat",
    "abilities": "ability",
    "conditions": "condition",
    "like": "creature",
    "items": "item",
    **_DEFENCES,
}
_KINDS: dict[type, dict[str, Kind]] = {
    Consequence: {
        "types": "word",
        "condition": "condition",
        "cure": "condition",
        "shifts": "condition",
        "lasts_with": "condition",
        "ends_on": "happening",
        "pools": "pool",
        "summon": "creature",
        "does": "deed",
    },
    Item: {"types": "word", "traits": "word", "like": "item"},
    ThingSpec: {"items": "item"},
    Check: {"stat": "stat", "defence": "defence", "against": "stat", "save": "stat"},
    Ability: {"options": "word", "pools": "pool", "tags": "word", "routines": "deed"},
    RollModifier: {"tags": "tag", "types": "word"},
    Condition: {
        "stats": "stat",
        "at_least": "stat",
        "prevents": "tag",
        "evades": "stat",
        "types": "word",
        "until": "happening",
        "abilities": "ability",
        "includes": "condition",
        "tags": "word",
        **_DEFENCES,
    },
    When: {
        "has": "condition",
        "traits": "word",
        "suffered": "word",
        "immune": "word",
        "tags": "tag",
        "types": "word",
    },
    Boost: {"pools": "pool"},
    Zone: {"condition": "condition"},
    CreatureSpec: _CREATURE,
    CreatureChanges: _CREATURE,
}


def renamed(value: _T, rename: Rename, route: Route = ()) -> _T:
    """A value with each name in it replaced. If none changes, it is the same object."""
    result: Any = value
    if isinstance(value, tuple):
        items = tuple(renamed(each, rename, (*route, n)) for n, each in enumerate(value))
        result = value if items == value else items
    elif isinstance(value, Struct):
        kinds, changes = _kinds_in(type(value)), {}
        values = astuple(value)
        for field, old in compress(zip(value.__struct_fields__, values, strict=True), values):
            if (kind := kinds.get(field)) or type(old) not in _NAMELESS:
                here = (*route, field)
                new = _names(old, kind, rename, here) if kind else renamed(old, rename, here)
                if new is not old and new != old:
                    changes[field] = new
        result = replace(value, **changes) if changes else value
    same_type: _T = result
    return same_type


def names_in(value: object, route: Route = ()) -> list[tuple[Kind, str, Route]]:
    """Every name within a value, with its kind and where it is."""
    found = []

    def note(kind: Kind, name: str, where: Route) -> str:
        found.append((kind, name, where))
        return name

    renamed(value, note, route)
    return found


@cache
def _kinds_in(struct: type) -> dict[str, Kind]:
    return next((_KINDS[each] for each in struct.__mro__ if each in _KINDS), {})


def _names(value: object, kind: Kind, rename: Rename, route: Route) -> object:
    if isinstance(value, str):
        return rename(kind, value, route)
    if isinstance(value, dict):
        return {rename(kind, name, route): amount for name, amount in value.items()}
    if isinstance(value, tuple):
        return tuple(
            _item(each, rename, (*route, n))
            if isinstance(each, Item)
            else _names(each, kind, rename, route)
            for n, each in enumerate(value)
        )
    return value


def _item(item: Item, rename: Rename, route: Route) -> Item:
    """An item that does nothing by itself is filled in from the one that its id names."""
    if not item.like and item.damage is None and not item.effects:
        item = replace(item, id=rename("item", item.id, (*route, "id")))
    return renamed(item, rename, route)
