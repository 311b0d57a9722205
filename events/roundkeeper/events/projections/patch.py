"""JSON Merge Patches (RFC 7396) from one view to the next, made from the parts that changed."""

from typing import Any

from msgspec import to_builtins

from roundkeeper.events.projections import view
from roundkeeper.events.projections.sight import Sight
from roundkeeper.events.state import Creature, Encounter

Patch = dict[str, Any]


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


def _between(old: dict[str, object], new: dict[str, object]) -> Patch:
    """Parts that are empty are left out of a view."""
    old, new = ({key: part for key, part in each.items() if part} for each in (old, new))
    return _difference(to_builtins(old), to_builtins(new))


def patch_between(before: Encounter, was: Sight, after: Encounter, now: Sight, seat: str) -> Patch:
    """For any two states. A large part is looked at only if it, or who sees it, has changed."""
    old, new = before.creatures, after.creatures
    recast = was != now or old.keys() != new.keys()
    recast = recast or any(old[who].name != each.name for who, each in new.items())
    frames = view.frame_of(before, was, seat), view.frame_of(after, now, seat)
    patch = _difference(*map(to_builtins, frames))
    if before.map is not after.map:
        patch |= _between({"map": view.map_view(before)}, {"map": view.map_view(after)})
    for name, part, changed in (
        ("objects", view.objects_view, before.objects is not after.objects or old is not new),
        (
            "facts",
            view.facts_view,
            before.facts is not after.facts or before.objects is not after.objects,
        ),
        ("definitions", view.definitions_view, True),
    ):
        if changed or recast:
            parts = part(before, was), part(after, now)
            if parts[0] != parts[1]:
                patch |= _between({name: parts[0]}, {name: parts[1]})
    touched = [who for who, each in new.items() if recast or old[who] is not each]
    touched += [who for who in old if who not in new] if recast else ()
    views = [
        {
            who: view.creature_view(state.creatures[who], state, sight)
            for who in touched
            if who in state.creatures and sight.sees(who)
        }
        for state, sight in ((before, was), (after, now))
    ]
    for who in [who for who, each in views[1].items() if views[0].get(who) == each]:
        del views[0][who], views[1][who]
    if creatures := _difference(*map(to_builtins, views)):
        patch["creatures"] = creatures
    return patch


def routine_patch(
    before: Encounter, after: Encounter, changed: list[tuple[Creature, Creature]], sight: Sight
) -> Patch:
    """For a commit whose events are all in `lines.ROUTINE`."""
    patch: Patch = {}
    creatures = {}
    for old, new in changed:
        if new.id in sight.unseen:
            continue
        fields: Patch = {} if new.at == old.at else {"at": new.at}
        known = sight.knows(new)
        if new.hp != old.hp:
            health = view.health_of(new.hp, new.max_hp)
            if health != view.health_of(old.hp, new.max_hp):
                fields["health"] = health
            if known or (sight.learned and "hp" in sight.stats_of(new.id)):
                fields["hp"] = new.hp
        if known:
            if new.temp_hp != old.temp_hp:
                fields["temp_hp"] = new.temp_hp
            if new.pools != old.pools:
                had = old.pools
                fields["pools"] = {name: n for name, n in new.pools.items() if had.get(name) != n}
        if new.effects is not old.effects:
            effects = view.effects_view(new, after, sight)
            if effects != view.effects_view(old, before, sight):
                fields["effects"] = effects or None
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
