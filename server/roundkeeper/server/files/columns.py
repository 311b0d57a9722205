"""What the columns of a roster mean, and the creature that one row of them makes."""

import re
from typing import Any, Literal, NamedTuple

from msgspec import inspect

from roundkeeper.events import dice
from roundkeeper.events.model.definitions import CreatureSpec, Item
from roundkeeper.events.model.limits import Coordinate, Number
from roundkeeper.events.model.numbers import hit_points
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.wire.queries import SystemEntry
from roundkeeper.server.files.documents import Bare
from roundkeeper.server.files.faults import Fault, quoted, suggestion
from roundkeeper.server.files.scalars import key_of
from roundkeeper.server.files.shapes import conform, shape_of

_WEAPON_FIELDS = ("damage", "cost", "reach", "range", "increment", "hands", "types")
_OTHER_NAMES = {
    "creature": "name",
    "character": "name",
    "hitpoints": "hp",
    "maxhitpoints": "maxhp",
    "init": "initiative",
    "quantity": "count",
    "qty": "count",
    "position": "at",
    "armour": "armor",
    "armorclass": "ac",
    "armourclass": "ac",
    "weaponname": "weapon",
    "damagetype": "types",
    "damagetypes": "types",
    "dmg": "damage",
    "note": "notes",
    "currenthp": "hp",
    "hpmax": "maxhp",
    "resistance": "resistances",
    "damageresistances": "resistances",
    "immunity": "immunities",
    "damageimmunities": "immunities",
    "conditionimmunities": "immunities",
    "vulnerability": "vulnerabilities",
    "damagevulnerabilities": "vulnerabilities",
    "strength": "str",
    "dexterity": "dex",
    "constitution": "con",
    "intelligence": "int",
    "wisdom": "wis",
    "charisma": "cha",
}
_NO_VALUE = ("-", "\u2013", "\u2014", "n/a", "na", "null", "none")
_OWN_STAT = re.compile(r"stats?[.: ]\s*(.+)", re.IGNORECASE)
_OWN_NOTE = re.compile(r"notes?:\s*(.+)", re.IGNORECASE)


class Column(NamedTuple):
    """Which part of a creature a column fills in, and the type of its values."""

    part: Literal["creature", "stats", "pools", "weapon", "cell", "notes", "nothing"]
    field: str
    shape: inspect.Type


def _shapes(struct: type) -> dict[str, inspect.Type]:
    shape = shape_of(struct)
    assert isinstance(shape, inspect.StructType)
    return {field.name: field.type for field in shape.fields}


class Columns:
    """The columns that a roster for one rule system may have."""

    def __init__(self, system: SystemEntry, *, group_heading: str = "initiative_group") -> None:
        creature, item, number = _shapes(CreatureSpec), _shapes(Item), shape_of(Number)
        del creature["stats"], creature["pools"], creature["features"], creature["reset"]
        del creature["portrait"]  # Other tools' sheets have such a column, with addresses in it.
        named = {name: Column("creature", name, shape) for name, shape in creature.items()}
        named[group_heading] = named.pop("group")  # A sheet's "Group" may only name the party.
        named |= {axis: Column("cell", axis, shape_of(Coordinate)) for axis in "xy"}
        named["weapon"] = Column("weapon", "id", item["id"])
        named |= {name: Column("weapon", name, item[name]) for name in _WEAPON_FIELDS}
        named |= {name: Column("pools", name, number) for name in system.pools}
        named |= {name: Column("stats", name, number) for name in system.stats}
        self._names = list(named)
        self.stats = tuple(system.stats)
        for name in (*_WEAPON_FIELDS, "traits"):
            named[f"weapon_{name}"] = Column("weapon", name, item[name])
        self._by_key = {key_of(name): column for name, column in named.items()}
        self._gear = {key_of(name): name for name in system.gear}
        self._stock = {key_of(name): name for name in system.creatures}

    def find(self, heading: str) -> Column | None:
        key = key_of(heading[:200])
        if own := _OWN_STAT.fullmatch(heading):
            return Column("stats", _identifier(own[1]), shape_of(Number))
        if own := _OWN_NOTE.fullmatch(heading):
            return Column("notes", own[1], shape_of(str))
        return self._by_key.get(key) or self._by_key.get(_OTHER_NAMES.get(key, ""))

    @property
    def headings(self) -> dict[str, str]:
        """Each known heading, with the name to suggest for it."""
        usual = {key_of(name): name for name in self._names}
        others = {key: usual[meant] for key, meant in _OTHER_NAMES.items() if meant in usual}
        return usual | {key: name for key, name in others.items() if key not in usual}

    def unknown(self, heading: str) -> str:
        return f"{quoted(heading)} is not a column. {suggestion(heading, self._names)}"

    def value(self, column: Column, text: str) -> Any:
        """What a cell holds, or None if it says that there is nothing."""
        if column.field not in ("name", "id", "notes") and is_blank(text):
            return None
        if column.part in ("notes", "nothing"):
            return f"{column.field}: {text}" if column.part == "notes" else None
        if column.field == "at":
            return conform(_words(text.strip("[]()"), r"[,;\s]+"), column.shape)
        if column.field == "items":
            items = [self._gear.get(key_of(word), word) for word in _words(text, r"[,;|\n]")]
            return conform(items, column.shape)
        if isinstance(column.shape, inspect.CollectionType):
            return conform(_words(text, r"[,;|\n]"), column.shape)
        if column.field == "like":
            text = self._stock.get(key_of(text), text)
        value = conform(text, column.shape)
        if column.field == "hp" and isinstance(value, str):
            try:
                dice.parse(hit_points(value))
            except Refusal as refusal:
                cause = f"expected a whole number or dice, but found {quoted(text)}."
                raise Fault(f"{cause} {refusal.message}") from None
        return value

    def creature(self, values: list[tuple[Column, Any]]) -> dict[str, Any]:
        parts: dict[str, dict[str, Any]] = {}
        notes = []
        for column, value in values:
            if column.part == "notes":
                notes.append(value)
                continue
            part = parts.setdefault(column.part, {})
            is_more = column.field == "immunities" and column.field in part
            part[column.field] = part[column.field] + value if is_more else value
        creature = parts.pop("creature", {})
        if notes:
            creature["notes"] = "\n".join(filter(None, [creature.get("notes"), *notes]))
        if cell := parts.pop("cell", None):
            if len(cell) != 2 or "at" in creature:
                raise Fault('give a place as both "x" and "y", or as "at".')
            creature["at"] = [cell["x"], cell["y"]]
        if weapon := parts.pop("weapon", None):
            creature["items"] = [self._weapon(weapon), *creature.get("items", ())]
        return creature | parts

    def _weapon(self, fields: dict[str, Any]) -> dict[str, Any]:
        name = fields.get("id", "weapon")
        weapon: dict[str, Any] = fields | {"id": _identifier(name), "held": True}
        title = name if "damage" in fields else name.lower()  # A stock weapon has its own name.
        if weapon["id"].replace("_", " ") != title.replace("_", " "):
            weapon["name"] = name
        if "damage" in fields:
            return weapon
        if stock := self._gear.get(key_of(name)):
            return weapon | {"like": stock}
        offer = suggestion(name, self._gear.values())
        raise Fault(f'the weapon {quoted(name)} has no "damage" and is not a stock one. {offer}')


def is_blank(cell: str) -> bool:
    """Whether a cell is empty, or says that there is nothing."""
    return not cell or cell.lower() in _NO_VALUE


def _identifier(name: str) -> str:
    return re.sub(r"\s+", "_", name.strip().lower())


def _words(text: str, separator: str) -> list[Bare]:
    return [Bare(word.strip()) for word in re.split(separator, text) if word.strip()]
