"""What differs between the states before and after a commit, whoever is looking."""

from collections.abc import Iterable, Mapping
from itertools import compress
from operator import is_not
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import astuple

from roundkeeper.events.log import events as ev
from roundkeeper.events.model.state import Creature, Encounter, Thing
from roundkeeper.events.projections.sight import FOGGED_SIGHT_FIELDS, SIGHT_FIELDS

_Subject = TypeVar("_Subject", Creature, Thing)

_TOUCHES: dict[type, str] = {
    ev.ActionDeclared: "actor",
    **dict.fromkeys((
        ev.DamageTaken, ev.EffectApplied, ev.EffectChanged, ev.EffectEnded, ev.Healed,
        ev.MaxHpChanged,
        ev.InitiativeSet, ev.Moved, ev.PoolsSet, ev.StandingSet,
    ), "creature"),
    **dict.fromkeys((
        ev.ContestResolved, ev.DiceRolled, ev.FogChanged, ev.Marked, ev.Noted, ev.PromptAnswered,
        ev.PromptOpened, ev.RoundStarted, ev.RulingMade, ev.TurnStarted, ev.ZoneEnded,
        ev.ZonePlaced,
    ), ""),
}  # fmt: skip
"""The field of each event that names the one creature it can change, or "" if it changes none.

After an event that is not listed, every creature is compared.
"""


class Changes:
    """The differences, found by comparing values. The two states need share no objects."""

    __slots__ = ("after", "before", "creatures", "fields", "objects", "renamed", "shifts_sight")

    def __init__(self, before: Encounter, after: Encounter, events: Iterable[ev.Event]) -> None:
        self.before, self.after = before, after
        self.fields = _changed_fields(before, after)
        """The names of the fields that changed, in the encounter or in any creature or object."""
        self.renamed: set[str] = set()
        """The creatures, objects and definitions that came, went or may be called otherwise."""
        self.creatures: dict[str, frozenset[str]] = {}
        """The creatures that changed, each with the names of the fields that did."""
        self.objects: dict[str, frozenset[str]] = {}
        if "creatures" in self.fields:
            self.creatures = self._compare(before.creatures, after.creatures, _touched(events))
        if "objects" in self.fields:
            self.objects = self._compare(before.objects, after.objects, None)
        if "definitions" in self.fields:
            old, new = before.definitions, after.definitions
            self.renamed.update(d.id for k, d in (old | new).items() if old.get(k) != new.get(k))
        read = FOGGED_SIGHT_FIELDS if after.fog else SIGHT_FIELDS
        self.shifts_sight = not read.isdisjoint(self.fields)
        """Whether some seat's sight may have changed."""

    def _compare(
        self, old: Mapping[str, _Subject], new: Mapping[str, _Subject], keys: Iterable[str] | None
    ) -> dict[str, frozenset[str]]:
        changed = {}
        for key in {**new, **old} if keys is None else keys:
            was, now = old.get(key), new.get(key)
            if was is None or now is None:
                fields = frozenset((was or new[key]).__struct_fields__)
            elif was is now or not (fields := _changed_fields(was, now)):
                continue
            changed[key] = fields
            self.fields |= fields
            if "name" in fields:
                self.renamed.add(key)
        return changed


def _changed_fields(old: Struct, new: Struct) -> frozenset[str]:
    """An object is equal to itself, so only the values that are not shared are compared."""
    changed = []
    for name in compress(old.__struct_fields__, map(is_not, astuple(old), astuple(new))):
        if getattr(old, name) != getattr(new, name):
            changed.append(name)
    return frozenset(changed)


def _touched(events: Iterable[ev.Event]) -> Iterable[str] | None:
    """The creatures that these events can have changed, or None if it may be any."""
    touched: dict[str, None] = {}
    for event in events:
        field = _TOUCHES.get(type(event))
        if field is None:
            return None
        if field:
            touched[getattr(event, field)] = None
    return touched
