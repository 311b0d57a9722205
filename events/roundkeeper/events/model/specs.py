"""Encounters and creatures as people write them."""

from typing import Annotated, Any

from msgspec import UNSET, Meta, UnsetType

from roundkeeper.events.model import capacity, limits
from roundkeeper.events.model.capacity import Stored
from roundkeeper.events.model.definitions import Definition, Items
from roundkeeper.events.model.frozen import Frozen
from roundkeeper.events.model.limits import Cell, Count, Label, Name, Names, Number, Numbers, Text
from roundkeeper.events.model.state import Bot, Map, Size, ThingSpec


class CreatureSpec(Frozen, kw_only=True):
    """A creature as written in a file. It needs `hp` and a `name` or `id`, or a stock `like`."""

    id: Name | None = None
    name: Name | None = None
    like: Name | None = None
    side: Name | None = None
    player: Name | None = None
    hp: Number | None = None
    max_hp: Count | None = None
    temp_hp: Count = 0
    at: Cell | None = None
    size: Size = "medium"
    hidden: bool = False
    count: Annotated[int, Meta(ge=1, le=limits.CREATURES), Stored(ge=1, le=capacity.CREATURES)] = 1
    initiative: Number | None = None
    traits: Names = ()
    pools: Numbers = {}
    stats: Numbers = {}
    items: Items = ()
    abilities: Names = ()
    conditions: Annotated[
        tuple[Name, ...],
        Meta(max_length=limits.EFFECTS_PER_CREATURE),
        Stored(max_length=capacity.EFFECTS_PER_CREATURE),
    ] = ()
    bot: Bot = "none"
    notes: Text = ""


class CreatureChanges(Frozen, kw_only=True):
    """The fields that `adjust` sets. `pools` and `stats` change only the names given."""

    name: Name | UnsetType = UNSET
    side: Name | UnsetType = UNSET
    player: Name | UnsetType | None = UNSET
    hp: Number | UnsetType = UNSET
    max_hp: Count | UnsetType = UNSET
    temp_hp: Count | UnsetType = UNSET
    at: Cell | UnsetType | None = UNSET
    size: Size | UnsetType = UNSET
    hidden: bool | UnsetType = UNSET
    hidden_from: Names | UnsetType = UNSET
    initiative: Number | UnsetType | None = UNSET
    traits: Names | UnsetType = UNSET
    pools: Numbers | UnsetType = UNSET
    stats: Numbers | UnsetType = UNSET
    items: Items | UnsetType = UNSET
    abilities: Names | UnsetType = UNSET
    bot: Bot | UnsetType = UNSET
    notes: Text | UnsetType = UNSET


CreatureSpecs = Annotated[
    tuple[CreatureSpec, ...],
    Meta(max_length=limits.CREATURES),
    Stored(max_length=capacity.CREATURES),
]
Things = Annotated[
    tuple[ThingSpec, ...], Meta(max_length=limits.OBJECTS), Stored(max_length=capacity.OBJECTS)
]
Definitions = Annotated[
    tuple[Definition, ...],
    Meta(max_length=limits.DEFINITIONS),
    Stored(max_length=capacity.DEFINITIONS),
]
Melees = Annotated[
    tuple[Names, ...], Meta(max_length=limits.CREATURES), Stored(max_length=capacity.CREATURES)
]


class EncounterSpec(Frozen, kw_only=True):
    """An encounter file. Only `roundkeeper check` reads `seed` and `script`."""

    rules: Name
    name: Label = ""
    settings: limits.Settings = {}
    map: Map | None = None
    melees: Melees = ()
    objects: Things = ()
    definitions: Definitions = ()
    creatures: CreatureSpecs = ()
    seed: int | str | None = None
    script: tuple[dict[str, Any], ...] = ()
