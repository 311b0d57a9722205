"""How a bot weighs a step of a routine: by the steps that it brings, or as free once begun."""

from collections.abc import Sequence

from roundkeeper.events.model.definitions import Ability
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import routines
from roundkeeper.events.rules.kit.homebrew.resources import uses_left
from roundkeeper.events.rules.kit.homebrew.routines import Step

Weighed = tuple[Step, float, int]
"""Something that a bot could do, with its worth and its cost."""


def can_go_on(me: Fighter) -> bool:
    """Whether a routine that it has begun has steps left."""
    return routines.under_way(me) is not None


def within_routines(me: Fighter, means: Sequence[Weighed]) -> list[tuple[float, int]]:
    """The worth and the cost of each, counting the rest of the best routine that it would begin."""
    if not (known := routines.with_routines(me)):
        return [(worth, cost) for _, worth, cost in means]
    best: dict[str, float] = {}
    for step, worth, cost in means:
        for name in step if cost else ():
            best[name] = max(best.get(name, 0), worth)
    once = {each.id for each in me.definitions(Ability) if uses_left(me, each) == 1}

    def weighed(step: Step, worth: float, cost: int) -> tuple[float, int]:
        if not cost:
            return worth, cost
        if ability := next(routines.continued_by(me, step), None):
            return worth, min(cost, routines.still_to_pay(me, ability))
        ways = [(worth, cost)]
        for ability in known:
            for routine in ability.routines:
                if rest := routines.places_left(routine, [step]):
                    more = _worth_of(rest, best, once, spent=once.intersection(step))
                    ways.append((worth + more, max(cost, ability.cost)))
        return max(ways, key=lambda way: way[0] / way[1])

    return [weighed(*each) for each in means]


def _worth_of(
    places: list[tuple[str, ...]], best: dict[str, float], once: set[str], spent: set[str]
) -> float:
    """The best that can fill each place. What has one use left fills only one."""
    total = 0.0
    for place in places:
        name = max(place, key=lambda name: 0 if name in spent else best.get(name, 0))
        total += 0 if name in spent else best.get(name, 0)
        spent = spent | (once & {name})
    return total
