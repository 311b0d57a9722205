"""The stages of a creature's arrival, its effects and its movement."""

from collections.abc import Mapping
from typing import Literal

from roundkeeper.events.model.definitions import Definition, PoolDefinition, find
from roundkeeper.events.model.state import Creature, Effect
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.listeners import Stage


class Joining(Stage):
    """A creature is about to join the table. A listener may replace it with a completed copy."""

    creature: Creature
    definitions: Mapping[str, Definition] = {}
    """The table's."""

    def pool_definition(self, name: str) -> PoolDefinition | None:
        """The newcomer's own definition of a pool, or else the table's."""
        own = (each for each in self.creature.features if isinstance(each, PoolDefinition))
        shared = find(PoolDefinition, name, self.definitions)
        return next((each for each in own if each.id == name), shared)


class EffectGained(Stage):
    """An effect has been applied, by a rule or by the GM."""

    fighter: Fighter
    effect: Effect


class EffectLost(Stage):
    """An effect has ended, for whatever reason."""

    fighter: Fighter
    effect: Effect


class Crossing(Stage):
    """A move is being planned near another creature. Listeners say what its cells allow."""

    fighter: Fighter
    other: Fighter
    passage: Literal["blocked", "free", "difficult"]
    """How the mover may cross them. It starts as `blocked` for an enemy with hit points left."""
    may_share: bool = False
    """Whether the move may end there."""


class StepCost(Stage):
    """A move is being planned. Listeners may change what each step costs."""

    fighter: Fighter
    surcharge: int = 0
    ignores_difficult: bool = False
    """Whether difficult cells cost it no more than others, as when it flies."""


class Pushed(Stage):
    """A creature that is not on a map is pushed. Listeners say what that does."""

    fighter: Fighter


class Displaced(Stage):
    """A creature's place has changed, in any way."""

    fighter: Fighter
    by_gm: bool = False
    """Whether the GM simply put it there, which sets off no trap."""
