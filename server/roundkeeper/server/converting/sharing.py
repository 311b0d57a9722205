"""The spells and conditions that lie in a pack beside its creatures, each with its own id."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from roundkeeper.events.model.definitions import Ability, Condition, Definition, kind_of
from roundkeeper.events.model.naming import name_key, numbered
from roundkeeper.events.model.references import Kind, Route, renamed
from roundkeeper.server.converting.stat_blocks import Reading

_Key = tuple[type, str]
_D = TypeVar("_D", bound=Definition)
_NAMED_AS: dict[Kind, type] = {"condition": Condition, "ability": Ability, "deed": Ability}


class Sharing:
    """Gives another id to a definition whose own already means something else."""

    def __init__(self, existing: Iterable[Definition]) -> None:
        self._taken = {_key(each): each for each in existing}

    def release(self, definition: Definition) -> None:
        """Let the next one with this id have it."""
        self._taken.pop(_key(definition), None)

    def admit(self, readings: Sequence[Reading], owner: str) -> list[Reading]:
        """The readings of one creature or spell, which may name each other's definitions."""
        ids: dict[_Key, str] = {}
        for each in (each for reading in readings for each in reading.shared):
            if self._taken.get(_key(each), each) != each and _key(each) not in ids:
                wanted, number = f"{each.id[:40]}_{owner.replace('-', '_')[:35]}", 1
                new = wanted
                while (kind_of(each), name_key(new)) in self._taken:
                    new = numbered(wanted, number := number + 1, "_")
                ids[_key(each)] = new
        admitted = [_with_ids(each, ids) if ids else each for each in readings]
        for each in (each for reading in admitted for each in reading.shared):
            self._taken.setdefault(_key(each), each)
        return admitted


def _key(definition: Definition) -> _Key:
    return kind_of(definition), name_key(definition.id)


def _with_ids(reading: Reading, ids: dict[_Key, str]) -> Reading:
    def spell(kind: Kind, name: str, _: Route = ()) -> str:
        return ids.get((_NAMED_AS.get(kind, object), name_key(name)), name)

    def moved(each: _D) -> _D:
        new = ids.get(_key(each))
        return replace(each, id=new, name=each.title) if new else each

    return replace(
        reading,
        features=tuple(renamed(each, spell) for each in reading.features),
        shared=tuple(moved(renamed(each, spell)) for each in reading.shared),
        abilities=tuple(spell("condition", spell("ability", each)) for each in reading.abilities),
    )
