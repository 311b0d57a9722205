"""Checks that an imported log holds only states that the engine can play on from.

Anyone can forge a log with a true hash chain. These checks run no rule and apply no limit on input,
so that a log from an earlier release still passes. Each raises a ValueError or a Refusal.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import IO, TypeVar

import msgspec

from roundkeeper.events.engine.building import vet_place
from roundkeeper.events.engine.maps import vet_drawing
from roundkeeper.events.engine.objects import vet_doorways, vet_edge
from roundkeeper.events.engine.validation import vet_dice, vetted_settings
from roundkeeper.events.log import events as ev
from roundkeeper.events.log.commits import Commit
from roundkeeper.events.log.decoding import convert_stored, stored_decoder
from roundkeeper.events.model import capacity, limits
from roundkeeper.events.model.declarations import Arguments
from roundkeeper.events.model.definitions import Ability, CreatureDefinition, Definition, Features
from roundkeeper.events.model.state import Creature, Encounter, Fog, PlacedZone, Prompt, Thing
from roundkeeper.events.rules.registry import system
from roundkeeper.server.library.versions import decode_pack

_T = TypeVar("_T")
_decode_thing = stored_decoder(Thing)
_HASH = re.compile("[0-9a-f]{64}")
_MILLION = 10**6
_FARTHEST = 10_000
_DIGITS = 24
_MANY_DIGITS = re.compile(rb"[0-9]{%d}" % (_DIGITS + 1))
_MOST = {
    "creatures": capacity.CREATURES,
    "objects": capacity.OBJECTS,
    "definitions": capacity.DEFINITIONS,
    "zones": capacity.ZONES,
    "packs": capacity.PACKS,
}


class _Command(msgspec.Struct):
    type: str


def check_events(commit: Commit, data: bytes) -> None:
    """Check a commit by itself, before it is replayed."""
    if len(commit.events) > capacity.COMMIT_EVENTS:
        raise ValueError(f"a commit holds at most {capacity.COMMIT_EVENTS:,} events")
    remark = ev.FreeRolled | ev.Annotated | ev.Appealed | ev.AppealSettled
    if isinstance(commit.events[0], remark) and len(commit.events) > 1:
        # Such a commit is no step, so a replay may or may not look at the rest of it.
        raise ValueError(
            "a request, its answer, a free roll or an annotation must be alone in its commit"
        )
    data.decode()
    msgspec.json.decode(commit.command, type=_Command)
    if _MANY_DIGITS.search(data):
        _check_numbers(msgspec.to_builtins(commit.events, builtin_types=(msgspec.Raw,)))
    for event in commit.events:
        match event:
            case ev.DiceRolled():
                _check_roll(event)
            case ev.FreeRolled():
                _check_roll(event.roll)
            case ev.Moved():
                convert_stored(event.path, limits.Cells)
            case ev.TerrainPainted():
                convert_stored(event.cells, limits.Cells)
            case ev.PromptOpened():
                _check_prompt(event.prompt, commit.seq)
            case ev.PacksSet() if not all(map(_HASH.fullmatch, event.packs.values())):
                raise ValueError("a pack's version must be a SHA-256")
            case ev.PacksSet():
                convert_stored(tuple(event.packs), limits.Names)
            case ev.Defined():
                convert_stored((event.pack,), tuple[limits.Label])
            case ev.RoundStarted() if event.round < 1:
                raise ValueError("rounds are counted from 1")


def check_batch(commit: Commit, begun: int | None) -> None:
    """Check a commit's place in an amendment. `begun` is the first commit of one under way."""
    rewinds = commit.rewinds_to is not None
    if begun and (commit.batch != begun or rewinds):
        raise ValueError(f"it comes in the middle of an amendment, begun by commit {begun}")
    if not begun and commit.batch is not None and not (commit.batch == commit.seq and rewinds):
        raise ValueError("it is part of an amendment that is not under way")
    if commit.stands_for is not None and not (begun and 1 < commit.stands_for < begun):
        raise ValueError(f"it cannot stand for commit {commit.stands_for}")
    for place, event in enumerate(commit.events):
        if type(event) is ev.Amended and (
            place or event.first != begun or not 1 < event.step < event.first
        ):
            raise ValueError("it ends an amendment that is not under way")


def _check_numbers(value: object) -> None:
    if isinstance(value, int) and abs(value) >= 10**_DIGITS:
        raise ValueError(f"a number has more than {_DIGITS} digits")
    if isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            _check_numbers(each)


def _check_roll(roll: ev.DiceRolled) -> None:
    for sides, face in roll.dice:
        if not 1 <= face <= sides <= capacity.DIE_SIDES:
            raise ValueError(f"a d{sides} cannot show {face}")
    if not all(0 <= place < len(roll.dice) for place, _ in roll.marks):
        raise ValueError("a mark is on a die that was not thrown")


def _check_prompt(prompt: Prompt, seq: int) -> None:
    # An id begins with the seq that opened it, and patches count on its never being used again.
    if (opened := re.match(r"[0-9]+", prompt.id)) and int(opened[0]) > seq:
        raise ValueError("a question has the id of a later one")
    if all(choice.id != prompt.default for choice in prompt.choices):
        raise ValueError("a question does not offer its own default")
    for field in (field for choice in prompt.choices for field in choice.arguments):
        if not (field.own or field.name in Arguments.__struct_fields__):
            raise ValueError(f'an answer has no argument "{field.name}"')
        if field.maximum is not None and (field.minimum or 0) > field.maximum:
            raise ValueError(f'no number would do for "{field.name}"')


def check_pack(file: IO[bytes]) -> None:
    """Hold a pack's entries to the same checks as the copies that a table may make of them."""
    pack = decode_pack(file.read())
    if len(pack.definitions) > capacity.PACK_ENTRIES:
        raise ValueError(f"a pack holds at most {capacity.PACK_ENTRIES:,} entries")
    for definition in pack.definitions:
        _check_definition(definition)


def check_state(before: Encounter, after: Encounter) -> None:
    """Check the state after a commit. `before` has passed, so only what changed is checked."""
    for name, most in _MOST.items():
        if len(getattr(after, name)) > most:
            raise ValueError(f"a table holds at most {most} {name}")
    _check_turns(before, after)
    rules = system(after.rules)
    if after.settings is not before.settings:  # noqa: SIM102
        if vetted_settings(after.settings, rules) != after.settings:
            raise ValueError("a setting that is a list is given as text")
    for definition in _changed(before.definitions, after.definitions):
        _check_definition(definition)
    if after.map and after.map is not before.map:
        vet_drawing(after.map)
    if any(thing.edge for thing in _changed(before.objects, after.objects)):
        vet_doorways(after.objects.values(), "objects")
    for thing in _changed(before.objects, after.objects):
        vet_edge(after.map, thing, thing.id)
        vet_dice(_decode_thing(msgspec.json.encode(thing)), thing.id)
        if thing.id in after.creatures:
            raise ValueError(f'an object has the id of the creature "{thing.id}"')
    had = before.creatures if after.map is before.map else {}
    for creature in _changed(had, after.creatures):
        _check_creature(had.get(creature.id), creature, after)
    for zone in _changed(before.zones, after.zones):
        _check_zone(zone, after)
    for fog in _changed(before.fog, after.fog):
        _check_fog(fog, after)
    named = [who for melee in after.melees for who in melee]
    for who in named + [prompt.creature for prompt in after.prompts.values()]:
        if who not in after.creatures:
            raise ValueError(f'there is no creature "{who}"')


def _changed(before: Mapping[str, _T], after: Mapping[str, _T]) -> Iterator[_T]:
    if after is not before:
        yield from (each for key, each in after.items() if before.get(key) is not each)


def _check_fog(fog: Fog, state: Encounter) -> None:
    if state.map is None:
        raise ValueError("there is fog, but no map")
    for y, runs in (*fog.visible.items(), *fog.explored.items()):
        is_rising = all(a < b for a, b in pairwise((-1, *runs, state.map.width + 1)))
        if not (is_rising and len(runs) % 2 == 0 and 0 <= y < state.map.height):
            raise ValueError(f"row {y} of the fog is not a list of runs of cells on the map")


def _check_definition(definition: Definition) -> None:
    """Less strict than `define`, which refuses homebrew that earlier releases took."""
    vet_dice(definition, definition.id)
    for feature in definition.features if isinstance(definition, CreatureDefinition) else ():
        _check_definition(feature)
    if not isinstance(definition, Ability):
        return
    if any(amount < 0 for amount in definition.pools.values()):
        raise ValueError(f'"{definition.id}" has a cost of less than 0')
    if check := definition.check:
        is_rolled = check.stat is not None or check.bonus is not None
        has_total = is_rolled or (check.save and check.dc is not None)
        if not has_total or not (
            check.dc is not None or check.defence or check.against or check.save
        ):
            raise ValueError(f'the check of "{definition.id}" has no two numbers to compare')


def _check_zone(zone: PlacedZone, encounter: Encounter) -> None:
    convert_stored((zone.id,), limits.Names)
    if len(zone.cells) > capacity.ZONE_CELLS or len(zone.creatures) > capacity.CREATURES:
        raise ValueError(f'the zone "{zone.id}" is too large')
    convert_stored(zone.cells, limits.Cells)
    if zone.toward and max(map(abs, zone.toward)) > 2 * _FARTHEST:
        raise ValueError(f'the zone "{zone.id}" is aimed too far away')
    if not 0 <= zone.extra <= capacity.NUMBER:
        raise ValueError(f'the zone "{zone.id}" cannot be boosted by {zone.extra}')
    if zone.source is not None and zone.source not in encounter.creatures:
        raise ValueError(f'there is no creature "{zone.source}"')
    vet_dice(zone.rules, zone.id)


def _check_turns(before: Encounter, after: Encounter) -> None:
    order, turn = after.order, after.turn
    if order is not before.order or len(after.creatures) != len(before.creatures):  # noqa: SIM102
        if sorted(order) != sorted((*after.creatures, *after.departed)):
            raise ValueError("the turn order must hold each creature once")
    if not after.bystanders.keys() <= after.creatures.keys():
        raise ValueError("a bystander must be a creature at the table")
    if turn and not after.round:
        raise ValueError("there are no turns outside a fight")
    if after.round and not (turn and turn.creature in after.creatures):
        raise ValueError("a fight must have a creature whose turn it is")


def _check_creature(old: Creature | None, new: Creature, encounter: Encounter) -> None:
    if new.max_hp < 0 or new.temp_hp < 0:
        raise ValueError("`max_hp` and `temp_hp` cannot be less than 0")
    if old is None or new.name is not old.name:
        convert_stored((new.id, new.name, new.side), tuple[limits.Name, ...])
        if new.id in encounter.objects:
            raise ValueError(f'a creature has the id of the object "{new.id}"')
    if abs(new.tie_break) > _MILLION:
        raise ValueError("a tie-break is the decimals of an initiative, in millionths")
    if new.summoner == new.id:
        raise ValueError(f'"{new.id}" cannot have summoned itself')
    if new.features and (old is None or new.features != old.features):
        convert_stored(msgspec.to_builtins(new.features), Features)
        for feature in new.features:
            _check_definition(feature)
    if old is None or new.items is not old.items or new.effects is not old.effects:
        vet_dice(new, new.id)
        if len(new.effects) > capacity.EFFECTS_PER_CREATURE:
            raise ValueError(f"a creature bears at most {capacity.EFFECTS_PER_CREATURE} effects")
    if new.at and (old is None or new.at is not old.at):
        convert_stored((new.at,), limits.Cells)
        vet_place(encounter, new.at, "medium", new.id)
