"""Defining and deleting a table's own abilities, items and conditions."""

from collections.abc import Iterator

from msgspec.structs import replace

from roundkeeper.events.engine.faults import fault_in
from roundkeeper.events.engine.handlers import handler
from roundkeeper.events.engine.names import vocabulary_of
from roundkeeper.events.engine.validation import vetted
from roundkeeper.events.log import events as ev
from roundkeeper.events.model import limits
from roundkeeper.events.model.definitions import Condition, Definition, ItemDefinition, key_of
from roundkeeper.events.model.naming import did_you_mean, name_key, spelled_as
from roundkeeper.events.model.references import names_in
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import Encounter
from roundkeeper.events.rules.kit import effects
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.kit.vocabulary import Vocabulary
from roundkeeper.events.wire import commands as do

_DELETED = "the GM deletes its rule"


@handler
def define(run: Run, command: do.Define) -> None:
    define_all(run, command.definitions, vocabulary_of(run.state, command.definitions))


def define_all(run: Run, definitions: tuple[Definition, ...], vocabulary: Vocabulary) -> None:
    """A condition that is defined as `Prone` replaces `prone`, which the rules apply."""
    seen = set()
    for place, given in enumerate(definitions):
        where = f"definitions[{place}]"
        definition = vetted(given, vocabulary, given.title, where)
        if isinstance(definition, Condition):
            definition = replace(definition, id=spelled_as(definition.id, _conditions(run)))
        if (key := key_of(definition, run.state.definitions)) in seen:
            raise fault_in(given.title, where, ("id",), f"{definition.id!r} is defined twice.")
        seen.add(key)
        run.emit(ev.Defined(definition))
    if len(run.state.definitions) > limits.DEFINITIONS:
        raise Refusal("too_large", f"A table holds at most {limits.DEFINITIONS} definitions.")


def _conditions(run: Run) -> list[str]:
    known = (*run.system.conditions, *run.state.definitions.values())
    return [each.id for each in known if isinstance(each, Condition)]


def definition_named(state: Encounter, kind: str, name: str) -> Definition:
    own = {e.id: e for e in state.definitions.values() if e.__struct_config__.tag == kind}
    if (found := own.get(spelled_as(name, own))) is None:
        raise Refusal("bad_target", f"There is no {kind} {name!r}.{did_you_mean(name, own)}")
    return found


@handler
def undefine(run: Run, command: do.Undefine) -> None:
    """Where it replaced one of the system's conditions or items, that one takes its place."""
    gone = definition_named(run.state, command.kind, command.target)
    run.asking = False
    if isinstance(gone, Condition):
        if all(each.id != gone.id for each in run.system.conditions):
            _require_unused(gone, _naming_condition(run.state, gone))
            for fighter in run.everyone():
                effects.end(fighter, gone.id, _DELETED)
    elif isinstance(gone, ItemDefinition):
        if all(each.id != gone.id for each in run.system.gear):
            _require_unused(gone, _based_on(run.state, gone))
            _detach_copies(run, gone.id)
    else:
        _take_ability(run, gone.id)
    run.emit(ev.Undefined(gone))


def _require_unused(gone: Definition, users: Iterator[str]) -> None:
    if names := list(dict.fromkeys(users))[:10]:
        message = f"{gone.title} is still used by {', '.join(names)}. Change that first."
        raise Refusal("bad_request", message)


def _naming_condition(state: Encounter, condition: Condition) -> Iterator[str]:
    """The titles of the definitions, carried items and objects that apply or cure it."""
    parts: list[tuple[str, object]] = [(each.title, each) for each in state.definitions.values()]
    parts += [(f"{c.name}'s {i.title}", i) for c in state.creatures.values() for i in c.items]
    parts += [(thing.name or thing.id, thing) for thing in state.objects.values()]
    wanted = ("condition", name_key(condition.id))
    for title, part in parts:
        if any((kind, name_key(name)) == wanted for kind, name, _ in names_in(part)):
            yield title


def _based_on(state: Encounter, item: ItemDefinition) -> Iterator[str]:
    for each in state.definitions.values():
        if isinstance(each, ItemDefinition) and each.like == item.id != each.id:
            yield each.title


def _detach_copies(run: Run, key: str) -> None:
    """Items that were based on a deleted one keep their fields, and are based on nothing."""
    state = run.state
    for who, holder in (state.creatures | state.objects).items():
        for item in holder.items:
            if item.like == key:
                run.emit(ev.ItemMoved(replace(item, like=""), who, who))


def _take_ability(run: Run, key: str) -> None:
    for fighter in run.everyone():
        for effect in fighter.creature.effects:
            if effect.held and effect.held.action == key:
                effects.end(fighter, effect, _DELETED)
        if key in fighter.creature.abilities:
            kept = tuple(each for each in fighter.creature.abilities if each != key)
            run.emit(ev.CreatureAdjusted(replace(fighter.creature, abilities=kept), ("abilities",)))
