"""Which of the costlier parts of the vocabulary a table uses, so that others pay for none."""

from collections.abc import Iterator
from itertools import chain
from operator import attrgetter
from typing import Literal

from roundkeeper.events.model.definitions import Condition, When
from roundkeeper.events.model.parts import parts
from roundkeeper.events.rules.kit.identity_cache import by_identity
from roundkeeper.events.rules.kit.run import Run

Demand = Literal["aura", "moved", "suffered", "targets_held"]

_FEATURES, _ITEMS, _EFFECTS = attrgetter("features"), attrgetter("items"), attrgetter("effects")


def table_uses(run: Run, demand: Demand) -> bool:
    """Whether any definition, feature, item or trap at the table has an aura, or reads this."""
    state = run.state
    creatures = state.creatures.values()
    data = chain((run.system.conditions, state.definitions), map(_FEATURES, creatures))
    if demand != "aura":
        things = chain(chain.from_iterable(map(_ITEMS, creatures)), state.objects.values())
        data = chain(data, map(_EFFECTS, things))
    return any(demand in _demands_of(each) for each in filter(None, data))


@by_identity
def _demands_of(data: object) -> frozenset[Demand]:
    return frozenset(_search(data))


def _search(data: object) -> Iterator[Demand]:
    for part in parts(data, object):
        if isinstance(part, Condition) and part.aura is not None:
            yield "aura"
        if isinstance(part, When) and part.moved:
            yield "moved"
        if isinstance(part, When) and part.suffered:
            yield "suffered"
        if isinstance(part, str) and "targets_held" in part:
            yield "targets_held"
