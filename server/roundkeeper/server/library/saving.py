"""Copying into a pack: a table's creatures and homebrew, or another pack's entries."""

import re

from msgspec.structs import replace

from roundkeeper.events.dice.sources import KeyedDice
from roundkeeper.events.engine.homebrew import definition_named
from roundkeeper.events.model.catalogue import Index
from roundkeeper.events.model.definitions import (
    CreatureDefinition,
    Definition,
    Trait,
    find,
    key_of,
    kind_of,
)
from roundkeeper.events.model.naming import did_you_mean
from roundkeeper.events.model.packs import Pack
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import PARTY, Creature, Encounter
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import max_hp
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.registry import system
from roundkeeper.events.wire.library import SaveToPack
from roundkeeper.server.library.contents import Contents
from roundkeeper.server.library.editing import as_imported, checked, listed


def saved(
    contents: Contents, source: Encounter | Contents, request: SaveToPack
) -> tuple[Pack, list[Definition], list[Definition]]:
    """The pack with the target and all that it refers to; what was saved; and what clashed."""
    pack = contents.pack
    if pack.rules != (rules := rules_of(source)):
        raise Refusal("bad_request", f'"{pack.name}" is for {pack.rules}, not for {rules}.')
    if isinstance(source, Contents):
        target = source.entry(request.kind or "creature", request.target)
        # Every pack may name what the built-in one has.
        needed = [] if source.is_built_in else source.index.closure([target])
    else:
        target = _target(source, request)
        named = Index(source.definitions.values()).closure([target])
        needed = [each for each in named if not _is_at_hand(each, source, contents)]
    target = replace(target, id=request.entry or target.id)
    wanted = [target, *(e for e in needed if (kind_of(e), e.id) != (kind_of(target), target.id))]
    entries = {id(each): each for each in pack.definitions}
    done, clashes = [], []
    for each in map(as_imported, wanted):
        there = contents.index.namesake(each)
        if there is not None and there != each:
            clashes.append(there)
            if request.on_clash == "keep":
                continue
        entries[id(there or each)] = each
        done.append(each)
    if clashes and request.on_clash == "refuse":
        message = f'"{pack.name}" has a different version of {listed(clashes)}.'
        raise Refusal("conflict", f"{message} Replace or keep what it has.")
    return checked(contents, list(entries.values())), done, clashes


def rules_of(source: Encounter | Contents) -> str:
    return source.pack.rules if isinstance(source, Contents) else source.rules


def _target(table: Encounter, request: SaveToPack) -> Definition:
    if request.kind:
        return definition_named(table, request.kind, request.target)
    if creature := table.creatures.get(request.target):
        return fresh(creature, table)
    hint = did_you_mean(request.target, table.creatures)
    raise Refusal("bad_target", f"There is no creature {request.target!r}.{hint}")


def _is_at_hand(definition: Definition, table: Encounter, contents: Contents) -> bool:
    """Whether it is an unchanged copy of what a name in this pack means anyway."""
    source = table.borrowed.get(key_of(definition, table.definitions))
    if contents.index.namesake(definition) is not None:
        return source == contents.pack.name
    return source == table.rules or definition in system(table.rules).abilities


def fresh(creature: Creature, table: Encounter) -> CreatureDefinition:
    """A creature as it would be before any fight. A copy loses its number: Imp 2 is an Imp."""
    key, name = creature.id, creature.name
    if (copy := re.fullmatch(r"(.+)-([0-9]+)", key)) and name.endswith(f" {copy[2]}"):
        key, name = copy[1], name.removesuffix(f" {copy[2]}").strip() or name
    # A condition is its own if its kind of creature starts with it, or if it is a trait.
    kind = find(CreatureDefinition, key, table.definitions)
    traits = {each.id for each in table.definitions.values() if isinstance(each, Trait)}
    lasting = [e.name for e in creature.effects if e.name in traits and not (e.source or e.ends)]
    usual_side = PARTY if creature.player else "foes"
    return CreatureDefinition(
        id=key,
        name=name,
        text=kind.text if kind else "",
        side=None if creature.side == usual_side else creature.side,
        player=creature.player,
        hp=max_hp.usual(creature),
        size=creature.size,
        traits=creature.traits,
        pools=_full_pools(creature, table),
        stats=creature.stats,
        items=tuple(replace(each, hidden_from=()) for each in creature.items),
        abilities=creature.abilities,
        conditions=tuple(dict.fromkeys((*(kind.conditions if kind else ()), *lasting))),
        bot=creature.bot,
        notes=creature.notes,
        portrait=creature.portrait,
        features=creature.features,
        resistances=creature.resistances,
        immunities=creature.immunities,
        vulnerabilities=creature.vulnerabilities,
    )


def _full_pools(creature: Creature, table: Encounter) -> dict[str, int]:
    """The pools that it would not have unless they were listed. The rest fill as it joins."""
    rested = replace(creature, hp=creature.max_hp, effects=(), pools={})
    alone = replace(table, creatures={creature.id: rested}, order=(creature.id,), zones={})
    rules = system(table.rules)
    fighter = Fighter(Run(rules, alone, KeyedDice(b"", 0)), creature.id)
    implied = set(fighter.pool_names())
    return {
        pool: rules.pool_size(fighter, pool) if fighter.pool_definition(pool) else left
        for pool, left in creature.pools.items()
        if pool not in implied
    }
