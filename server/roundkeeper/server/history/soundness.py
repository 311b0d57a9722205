"""What the engine takes for granted of a log that it wrote, checked of one that it is given.

No rule is run, so that a log made under older rules still passes. Each check raises a ValueError
or a Refusal.
"""

import re
from collections.abc import Iterator, Mapping
from typing import TypeVar

import msgspec

from roundkeeper.events.engine.building import vet_place
from roundkeeper.events.engine.validation import vet_definition, vet_dice, vetted_settings
from roundkeeper.events.log import events as ev
from roundkeeper.events.log.commits import Commit
from roundkeeper.events.model import limits
from roundkeeper.events.model.declarations import Arguments
from roundkeeper.events.model.state import Creature, Encounter, Prompt, Thing
from roundkeeper.events.rules.registry import system

_T = TypeVar("_T")
_EVENTS = 2 * limits.COMMAND_EVENTS
"""An override repeats the events of the action that it changes."""
_DIGITS = 24
_MANY_DIGITS = re.compile(rb"[0-9]{%d}" % (_DIGITS + 1))
_MOST = {
    "creatures": limits.CREATURES,
    "objects": limits.OBJECTS,
    "definitions": limits.DEFINITIONS,
}


class _Command(msgspec.Struct):
    type: str


def check_events(commit: Commit, data: bytes) -> None:
    """Before they are replayed."""
    if len(commit.events) > _EVENTS:
        raise ValueError(f"a commit holds at most {_EVENTS:,} events")
    if isinstance(commit.events[0], ev.FreeRolled | ev.Annotated) and len(commit.events) > 1:
        # Such a commit is no step, so a replay may or may not look at the rest of it.
        raise ValueError("a free roll or an annotation must be alone in its commit")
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
                msgspec.convert(event.path, limits.Cells)
            case ev.TerrainPainted():
                msgspec.convert(event.cells, limits.Cells)
            case ev.PromptOpened():
                _check_prompt(event.prompt, commit.seq)
            case ev.RoundStarted() if event.round < 1:
                raise ValueError("rounds are counted from 1")


def _check_numbers(value: object) -> None:
    if isinstance(value, int) and abs(value) >= 10**_DIGITS:
        raise ValueError(f"a number has more than {_DIGITS} digits")
    if isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            _check_numbers(each)


def _check_roll(roll: ev.DiceRolled) -> None:
    for sides, face in roll.dice:
        if not 1 <= face <= sides <= limits.DIE_SIDES:
            raise ValueError(f"a d{sides} cannot show {face}")


def _check_prompt(prompt: Prompt, seq: int) -> None:
    # An id begins with the seq that opened it, and patches count on its never being used again.
    if (opened := re.match(r"[0-9]+", prompt.id)) and int(opened[0]) > seq:
        raise ValueError("a question has the id of a later one")
    if all(choice.id != prompt.default for choice in prompt.choices):
        raise ValueError("a question does not offer its own default")
    for field in (field for choice in prompt.choices for field in choice.arguments):
        if field.name not in Arguments.__struct_fields__:
            raise ValueError(f'an answer has no argument "{field.name}"')
        if field.maximum is not None and (field.minimum or 0) > field.maximum:
            raise ValueError(f'no number would do for "{field.name}"')


def check_state(before: Encounter, after: Encounter) -> None:
    """`before` has passed, so only the parts that it does not share are looked at."""
    for name, most in _MOST.items():
        if len(getattr(after, name)) > most:
            raise ValueError(f"a table holds at most {most} {name}")
    _check_turns(before, after)
    rules = system(after.rules)
    if after.settings is not before.settings:  # noqa: SIM102
        if vetted_settings(after.settings, rules) != after.settings:
            raise ValueError("a setting that is a list is given as text")
    for definition in _changed(before.definitions, after.definitions):
        vet_definition(definition, rules, definition.id)
    for thing in _changed(before.objects, after.objects):
        vet_dice(msgspec.json.decode(msgspec.json.encode(thing), type=Thing), thing.id)
        if thing.id in after.creatures:
            raise ValueError(f'an object has the id of the creature "{thing.id}"')
    had = before.creatures if after.map is before.map else {}
    for creature in _changed(had, after.creatures):
        _check_creature(had.get(creature.id), creature, after)
    named = [who for melee in after.melees for who in melee]
    for who in named + [prompt.creature for prompt in after.prompts.values()]:
        if who not in after.creatures:
            raise ValueError(f'there is no creature "{who}"')


def _changed(before: Mapping[str, _T], after: Mapping[str, _T]) -> Iterator[_T]:
    if after is not before:
        yield from (each for key, each in after.items() if before.get(key) is not each)


def _check_turns(before: Encounter, after: Encounter) -> None:
    order, turn = after.order, after.turn
    if order is not before.order or len(after.creatures) != len(before.creatures):  # noqa: SIM102
        if sorted(order) != sorted((*after.creatures, *after.departed)):
            raise ValueError("the turn order must hold each creature once")
    if turn and not after.round:
        raise ValueError("there are no turns outside a fight")
    if after.round and not (turn and turn.creature in after.creatures):
        raise ValueError("a fight must have a creature whose turn it is")


def _check_creature(old: Creature | None, new: Creature, encounter: Encounter) -> None:
    if new.max_hp < 0 or new.temp_hp < 0:
        raise ValueError("`max_hp` and `temp_hp` cannot be less than 0")
    if old is None or new.name is not old.name:
        msgspec.convert((new.id, new.name, new.side), tuple[limits.Name, ...])
        if new.id in encounter.objects:
            raise ValueError(f'a creature has the id of the object "{new.id}"')
    if old is None or new.items is not old.items or new.effects is not old.effects:
        vet_dice(new, new.id)
        if len(new.effects) > limits.EFFECTS_PER_CREATURE:
            raise ValueError(f"a creature bears at most {limits.EFFECTS_PER_CREATURE} effects")
    if new.at and (old is None or new.at is not old.at):
        vet_place(encounter, msgspec.convert(new.at, limits.Cell), "medium", new.id)
