"""Rule systems described as data, from their declarations."""

from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from roundkeeper.events.dice.distributions import average
from roundkeeper.events.dice.sources import KeyedDice
from roundkeeper.events.model import numbers
from roundkeeper.events.model.definitions import Ability, CreatureDefinition, CreatureSpec
from roundkeeper.events.model.state import Encounter
from roundkeeper.events.released.forms import is_readable_by_all, readable_creature
from roundkeeper.events.rules.kit.likeness import whole
from roundkeeper.events.rules.kit.pools import BY_TURNS
from roundkeeper.events.rules.kit.rulebook import Action
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.kit.system import Pool
from roundkeeper.events.rules.registry import built_in_pack, system, system_ids
from roundkeeper.events.wire.queries import RuleEntry, SystemEntry


@cache
def catalog() -> dict[str, SystemEntry]:
    return {key: _describe(key) for key in system_ids()}


def _describe(key: str) -> SystemEntry:
    rules = system(key)
    creatures = (*map(readable_creature, rules.creatures), *_built_in_creatures(key))
    shared = (each for each in built_in_pack(key).definitions if isinstance(each, Ability))
    abilities = (*rules.abilities, *shared)
    groups = rules.stat_groups
    return SystemEntry(
        name=rules.name,
        credit=rules.credit,
        text=rules.text,
        board=rules.board,
        cell=rules.length(1),
        pools={name: pool.label for name, pool in rules.pools.items()},
        stats=rules.stats,
        settings=rules.all_settings,
        actions={each.id: _entry(each) for each in rules.rulebook.actions.values()},
        reactions={each.id: _entry(each) for each in rules.rulebook.reactions.values()},
        conditions={condition.id: condition.text for condition in rules.conditions},
        gear={item.id: item for item in rules.gear},
        abilities={each.id: each for each in abilities if is_readable_by_all(each)},
        creatures={each.id or "": each for each in creatures},
        turn_pools=tuple(name for name, pool in rules.pools.items() if _is_for_turns(pool)),
        own_turn_pools=tuple(
            name
            for name, pool in rules.pools.items()
            if _is_for_turns(pool) and not pool.rare and name != rules.reaction_pool
        ),
        rest_pools=tuple(name for name, pool in rules.pools.items() if pool.for_rests),
        slots=rules.slots,
        customs=rules.customs,
        main_stats=(*groups.get("defences", ()), *groups.get("attributes", ())),
    )


def _is_for_turns(pool: Pool) -> bool:
    """A refill that is a function is a house rule's choice among the moments of a turn."""
    return callable(pool.refill) or pool.refill in BY_TURNS


def _entry(action: Action) -> RuleEntry:
    arguments = tuple(dict.fromkeys(parameter.name for parameter in action.parameters))
    cost = action.cost_text or str(action.cost)
    return RuleEntry(action.name, action.text, cost, action.tags, arguments)


def _built_in_creatures(key: str) -> Iterator[CreatureSpec]:
    """In the types that every release's clients read. `like` supplies the rest of each."""
    kinds = [e for e in built_in_pack(key).definitions if isinstance(e, CreatureDefinition)]
    state = Encounter(rules=key, definitions={each.id: each for each in kinds})
    run = Run(system(key), state, KeyedDice(b"", 0))
    for kind in kinds:
        spec = whole(kind, run)
        hp = None if spec.hp is None else numbers.hit_points(spec.hp)
        if isinstance(hp, str):
            hp = average(hp)
        yield readable_creature(replace(spec, hp=hp, features=()))
