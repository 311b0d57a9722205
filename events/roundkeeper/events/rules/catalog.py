"""Rule systems described as data, from their declarations."""

from functools import cache

from roundkeeper.events.rules.kit.rulebook import Action
from roundkeeper.events.rules.registry import system, system_ids
from roundkeeper.events.wire.queries import RuleEntry, SystemEntry


@cache
def catalog() -> dict[str, SystemEntry]:
    return {key: _describe(key) for key in system_ids()}


def _describe(key: str) -> SystemEntry:
    rules = system(key)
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
        abilities={each.id: each for each in rules.abilities},
        creatures={creature.id or "": creature for creature in rules.creatures},
    )


def _entry(action: Action) -> RuleEntry:
    arguments = tuple(dict.fromkeys(parameter.name for parameter in action.parameters))
    cost = action.cost_text or str(action.cost)
    return RuleEntry(action.name, action.text, cost, action.tags, arguments)
