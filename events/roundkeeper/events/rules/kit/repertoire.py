"""Which of the table's definitions a creature has. Rules ask through `Fighter`."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from roundkeeper.events.model.definitions import (
    Ability,
    Condition,
    Feature,
    PoolDefinition,
    Trait,
    find,
)
from roundkeeper.events.model.state import Effect
from roundkeeper.events.rules.kit.listeners import Stage
from roundkeeper.events.rules.kit.vocabulary import Homebrew, homebrew_in

if TYPE_CHECKING:
    from roundkeeper.events.rules.kit.fighter import Fighter
    from roundkeeper.events.rules.kit.system import System

_T = TypeVar("_T")
_Kind = TypeVar("_Kind", bound=Feature | Ability)
_SELECTIONS_KEPT = 2000


class Gathering(Stage):
    """A creature's conditions are being listed. The kit adds those of auras and zones here."""

    fighter: Fighter
    found: dict[str, tuple[Effect, Condition]]


def borne(fighter: Fighter) -> dict[str, tuple[Effect, Condition]]:
    """Its own effects that have rules, and its traits. A feature comes before the table's trait."""
    run, creature = fighter.run, fighter.creature
    found: dict[str, tuple[Effect, Condition]] = {}
    for effect in creature.effects:
        if condition := run.system.condition(run.state, effect.name):
            found.setdefault(condition.id, (effect, condition))
    traits = {each.id: each for each in creature.features if isinstance(each, Trait)}
    if run.state.definitions and (listed := creature.abilities + creature.traits):
        for trait in _selected(fighter, _traits_among, listed):
            traits.setdefault(trait.id, trait)
    for name, trait in traits.items():
        found[name] = Effect("", name, secret=trait.secret), trait
    add_included(fighter, found)
    return found


@cache
def has_inclusions(system: System) -> bool:
    """Whether any of a system's own conditions includes another."""
    return any(each.includes for each in system.conditions)


def add_included(fighter: Fighter, found: dict[str, tuple[Effect, Condition]]) -> None:
    """Add the conditions that these include, and those that they include in turn."""
    run = fighter.run
    including = [
        (effect, condition)
        for effect, condition in found.values()
        if condition.includes and (condition.aura is None or (effect.source and not effect.id))
    ]  # An aura's count for those whom it reaches, and not for its bearer.
    for effect, condition in including:  # The list grows as it is read.
        for name in condition.includes:
            if (more := run.system.condition(run.state, name)) and more.id not in found:
                found[more.id] = Effect("", more.id, effect.source, secret=effect.secret), more
                including.append(found[more.id])


def conditions(fighter: Fighter) -> list[tuple[Effect, Condition]]:
    """What it bears, and what reaches it from auras and zones."""
    if fighter.run.gathering:  # Whether an aura reaches a creature never depends on another aura.
        return [each for each in borne(fighter).values() if each[1].aura is None]
    return fighter.run.remembered(_gather, fighter).copy()


def _gather(fighter: Fighter) -> list[tuple[Effect, Condition]]:
    run = fighter.run
    run.gathering = True
    try:
        run.announce(gathering := Gathering(fighter, borne(fighter)))
    finally:
        run.gathering = False
    add_included(fighter, gathering.found)
    return list(gathering.found.values())


def definitions(fighter: Fighter, kind: type[_Kind]) -> list[_Kind]:
    """Those of a kind that it lists or is granted. A feature replaces one with the same id."""
    run, creature = fighter.run, fighter.creature
    if not (run.state.definitions or creature.features):
        return []
    granted = [name for _, condition in fighter.conditions() for name in condition.abilities]
    had, as_stored = (*creature.abilities, *granted), run.replaying_older_rules
    found = _selected(fighter, _of_a_kind, kind, had, creature.traits, as_stored)
    return [*(found | {e.id: e for e in creature.features if isinstance(e, kind)}).values()]


def _selected(fighter: Fighter, select: Callable[..., _T], *names: object) -> _T:
    """`select(table, *names)`. It is remembered, as play asks for it at every step."""
    table, key = homebrew_in(fighter.run.system, fighter.run.state), (select, *names)
    if (found := table.selections.get(key)) is None:
        if len(table.selections) >= _SELECTIONS_KEPT:
            table.selections.clear()
        found = table.selections[key] = select(table, *names)
    return found


def _traits_among(table: Homebrew, names: tuple[str, ...]) -> list[Trait]:
    found = (find(Condition, name, table.definitions) for name in names)
    return [each for each in found if isinstance(each, Trait)]


def _of_a_kind(
    table: Homebrew,
    kind: type[_Kind],
    had: tuple[str, ...],
    traits: tuple[str, ...],
    as_stored: bool,
) -> dict[str, _Kind]:
    return {
        each.id: each
        for each in (table.stored if as_stored else table.definitions).values()
        if isinstance(each, kind)
        and (each.id in had or (each.everyone if isinstance(each, Ability) else each.id in traits))
    }


def pool_definition(fighter: Fighter, name: str) -> PoolDefinition | None:
    """Its own, or else the table's."""
    for each in fighter.creature.features:
        if each.id == name and isinstance(each, PoolDefinition):
            return each
    shared = fighter.run.state.definitions
    return find(PoolDefinition, name, shared) if shared else None


def _system_pools(fighter: Fighter) -> Collection[str]:
    creature, system = fighter.creature, fighter.run.system
    if not any(pool.rare for pool in system.pools.values()):
        return system.pools
    stats = {*creature.stats, *(name for _, each in fighter.conditions() for name in each.stats)}
    return [
        name
        for name, pool in system.pools.items()
        if not pool.rare or name in creature.pools or f"max_{name}" in stats
    ]


def pool_names(fighter: Fighter) -> Collection[str]:
    """The system's pools first, and then the defined ones that it has."""
    creature, usual = fighter.creature, _system_pools(fighter)
    if not (fighter.run.state.definitions or creature.features):
        return usual
    named = [*creature.pools, *creature.abilities, *creature.traits]
    named += [each.id for each in creature.features]
    for ability in definitions(fighter, Ability):
        named += (*ability.pools, *(ability.boost.pools if ability.boost else ()))
    return dict.fromkeys((*usual, *filter(fighter.pool_definition, named)))
