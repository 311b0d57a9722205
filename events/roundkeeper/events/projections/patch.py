"""JSON Merge Patches (RFC 7396) from one view to the next, made from the parts that changed."""

from collections.abc import Callable, Mapping
from itertools import compress
from operator import is_not
from typing import Any

from msgspec import to_builtins

from roundkeeper.events.model.state import Creature, Encounter, Map
from roundkeeper.events.projections import view
from roundkeeper.events.projections.sight import Sight, sight_of

Patch = dict[str, Any]
_PARTS: dict[str, Callable[[Encounter, Sight], object]] = {
    "objects": view.objects_view,
    "facts": view.facts_view,
    "definitions": view.definitions_view,
}


def apply_patch(target: Patch, patch: Patch) -> Patch:
    """A new document. `target` is left as it was, and shares what did not change."""
    result = dict(target)
    for key, value in patch.items():
        if value is None:
            result.pop(key, None)
        elif isinstance(value, dict):
            old = result.get(key)
            result[key] = apply_patch(old if isinstance(old, dict) else {}, value)
        else:
            result[key] = value
    return result


def _difference(old: Patch, new: Patch) -> Patch:
    patch: Patch = dict.fromkeys(key for key in old if key not in new)
    for key, value in new.items():
        was = old.get(key)
        if value != was:
            both = isinstance(value, dict) and isinstance(was, dict)
            patch[key] = _difference(old[key], value) if both else value
    return patch


def _between(old: Mapping[str, object], new: Mapping[str, object]) -> Patch:
    """Parts that are empty are left out of a view."""
    old, new = ({key: part for key, part in each.items() if part} for each in (old, new))
    return _difference(to_builtins(old), to_builtins(new))


class Patches:
    """Between any two states. What several seats see alike is worked out once."""

    def __init__(self, before: Encounter, after: Encounter) -> None:
        self._before, self._after = before, after
        old, new = before.creatures, after.creatures
        self._recast = old.keys() != new.keys() or any(
            old[who].name != new[who].name for who in new
        )
        self._map = _map_patch(before.map, after.map)
        self._creatures: dict[tuple[Sight, Sight], Patch] = {}

    def for_seat(self, seat: str) -> Patch:
        before, after = self._before, self._after
        was, now = sight_of(before, seat), sight_of(after, seat)
        frames = view.frame_of(before, was, seat), view.frame_of(after, now, seat)
        patch = _difference(*map(to_builtins, frames)) | self._map
        for name, part in _PARTS.items():
            parts = part(before, was), part(after, now)
            if parts[0] != parts[1]:
                patch |= _between({name: parts[0]}, {name: parts[1]})
        outlooks = was.outlook(before), now.outlook(after)
        if outlooks not in self._creatures:
            self._creatures[outlooks] = self._creatures_patch(*outlooks)
        return patch | self._creatures[outlooks]

    def _creatures_patch(self, was: Sight, now: Sight) -> Patch:
        old, new = self._before.creatures, self._after.creatures
        everyone = self._recast or was != now
        olds, news = {}, {}
        for who in new | old:
            first, last = old.get(who), new.get(who)
            if first is last and not everyone:
                continue
            seen = first and was.sees(who) and view.creature_view(first, self._before, was)
            shown = last and now.sees(who) and view.creature_view(last, self._after, now)
            if seen != shown:
                olds[who], news[who] = seen, shown
        creatures = _between(olds, news)
        return {"creatures": creatures} if creatures else {}


def _map_patch(old: Map | None, new: Map | None) -> Patch:
    if old is new:
        return {}
    if old is None or new is None:
        return {"map": view.map_view(new)}
    fields = {name: getattr(new, name) for name in new.__struct_fields__}
    changed = {
        name: sorted(value) if isinstance(value, frozenset) else value
        for name, value in fields.items()
        if value != getattr(old, name)
    }
    return {"map": changed} if changed else {}


Change = tuple[Creature, Creature, Patch, Patch]
"""A creature before and after, and its patch for those who only see it and those who know it."""


def creature_changes(before: Encounter, after: Encounter) -> list[Change]:
    """For a routine commit, which leaves the same creatures in the same order. Effects aside."""
    olds, news = before.creatures.values(), after.creatures.values()
    changes = []
    for old, new in compress(zip(olds, news, strict=True), map(is_not, olds, news)):
        seen: Patch = {} if new.at == old.at else {"at": new.at}
        numbers: Patch = {}
        if new.hp != old.hp:
            numbers["hp"] = new.hp
            health = view.health_of(new.hp, new.max_hp)
            if health != view.health_of(old.hp, new.max_hp):
                seen["health"] = health
        if new.temp_hp != old.temp_hp:
            numbers["temp_hp"] = new.temp_hp
        if new.pools != old.pools:
            had = old.pools
            numbers["pools"] = {name: n for name, n in new.pools.items() if had.get(name) != n}
        changes.append((old, new, seen, seen | numbers))
    return changes


def routine_patch(
    before: Encounter, after: Encounter, changes: list[Change], sight: Sight
) -> Patch:
    """For a commit whose events are all in `lines.ROUTINE`."""
    patch: Patch = {}
    creatures = {}
    for old, new, fields, known in changes:
        if new.id in sight.unseen:
            continue
        if sight.knows(new):
            fields = known
        elif sight.learned and new.hp != old.hp and "hp" in sight.stats_of(new.id):
            fields = fields | {"hp": new.hp}
        if new.effects is not old.effects:
            effects = view.effects_view(new, after, sight)
            if effects != view.effects_view(old, before, sight):
                fields = fields | {"effects": effects or None}
                if after.definitions:
                    patch |= _between(
                        {"definitions": view.definitions_view(before, sight)},
                        {"definitions": view.definitions_view(after, sight)},
                    )
        if fields:
            creatures[new.id] = fields
    if creatures:
        patch["creatures"] = creatures
    if after.turn is not before.turn and (turn := view.turn_view(after, sight)):
        patch["turn"] = {"id": turn.id, "creature": turn.creature}
    if after.round != before.round:
        patch["round"] = after.round
    if after.prompts is not before.prompts:
        asked = view.questions_view(before, sight), view.questions_view(after, sight)
        # A prompt never changes while it is open, so there is no need to look inside one.
        was, now = asked[0].pop("prompts"), asked[1].pop("prompts")
        patch |= _difference(*asked)
        if was.keys() != now.keys():
            opened = {key: each for key, each in now.items() if key not in was}
            patch["prompts"] = dict.fromkeys(was.keys() - now.keys()) | opened
    return patch
