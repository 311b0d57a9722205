"""What a bot gives up by spending limited uses, slots and points, in hit points."""

from dataclasses import dataclass

from roundkeeper.events.model.definitions import Ability
from roundkeeper.events.rules.kit import pools
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew.resources import uses_left
from roundkeeper.events.rules.kit.homebrew.slots import slots_for

_ALL_THAT_IS_LEFT = 0.2
"""The share of a turn that it asks for the last of something that does not come back."""


@dataclass(frozen=True, slots=True)
class Prices:
    """One bot's prices. What the next turn brings back costs nothing."""

    me: Fighter
    turn: float
    """What one of its turns is worth."""

    def of_ability(self, ability: Ability, extra: int) -> float:
        """The price of an ability that is boosted by so many steps."""
        price = self.of_pools(pools_for(self.me, ability, extra))
        if slots_for(ability, self.me.run.system.slots):  # Higher slots are worth keeping.
            price += self.of_a_use(2) * extra
        if ability.uses is not None and ability.per not in ("turn", "round"):
            price += self.of_a_use(uses_left(self.me, ability) or 1)
        return price

    def of_a_use(self, left: int) -> float:
        """The price of one of so many uses."""
        return self.turn * _ALL_THAT_IS_LEFT / left

    def of_pools(self, cost: dict[str, int]) -> float:
        """The price of points from pools."""
        return sum(
            amount * self.of_a_use(max(self.me.pool(pool), 1))
            for pool, amount in cost.items()
            if pools.refill_of(self.me, pool) not in pools.BY_TURNS
        )


def pools_for(me: Fighter, ability: Ability, extra: int) -> dict[str, int]:
    """What an ability takes from pools when it is boosted by so many steps."""
    cost = dict(ability.pools)
    if levels := slots_for(ability, me.run.system.slots):
        cost[levels[min(levels) + extra]] = 1
    for pool, amount in ability.boost.pools.items() if ability.boost and extra else ():
        cost[pool] = cost.get(pool, 0) + amount * extra
    return cost
