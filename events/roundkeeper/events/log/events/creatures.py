"""What happens to creatures."""

from roundkeeper.events.log.events.base import Happened, Modifier
from roundkeeper.events.model.definitions import Item
from roundkeeper.events.model.maps import Point
from roundkeeper.events.model.state import Creature, Effect, Phrase


class CreatureAdded(Happened, tag="creature_added"):
    """A creature joined the table, last in the turn order."""

    creature: Creature


class CreatureRemoved(Happened, tag="creature_removed"):
    """A creature left the table, and took its zones with it."""

    creature: str


class CreatureAdjusted(Happened, tag="creature_adjusted"):
    """A creature was replaced by this new state of it. `fields` names what changed."""

    creature: Creature
    fields: tuple[str, ...]


class PoolsSet(Happened, tag="pools_set"):
    """Some of a creature's pools, such as its action points, now hold these amounts."""

    creature: str
    pools: dict[str, int]
    reason: str = ""
    """Left out for a routine refill, which gets no log line."""


class DamageTaken(Happened, tag="damage_taken"):
    """`dealt` reached the creature, `soaked` came off that, and it lost `amount`."""

    creature: str
    dealt: int
    amount: int
    hp: int
    temp_hp: int = 0
    source: str | None = None
    cause: str = ""
    types: tuple[str, ...] = ()
    parts: tuple[Modifier, ...] = ()
    """How `dealt` was made up, when it is more than one number."""
    soaked: tuple[Modifier, ...] = ()
    part_types: tuple[tuple[str, ...], ...] = ()
    """The types of each of `parts`, when they are not all of `types`."""


class Healed(Happened, tag="healed"):
    """A creature regained hit points or gained `temporary` ones. `hp` is the new total."""

    creature: str
    amount: int
    hp: int
    temp_hp: int = 0
    temporary: bool = False
    source: str | None = None


class MaxHpChanged(Happened, tag="max_hp_changed"):
    """A rule set a creature's hit points and their maximum, by no damage or healing."""

    creature: str
    max_hp: int
    hp: int


class Moved(Happened, tag="moved"):
    """A creature moved along `path`, and now stands in its last cell."""

    creature: str
    path: tuple[Point, ...]
    forced: bool = False
    teleported: bool = False


class EffectApplied(Happened, tag="effect_applied"):
    """A creature gained an effect, in place of any with the same id."""

    creature: str
    effect: Effect


class EffectChanged(Happened, tag="effect_changed"):
    """One of a creature's effects was replaced by this new state of it."""

    creature: str
    effect: Effect


class EffectEnded(Happened, tag="effect_ended"):
    """A creature lost the effect with this id."""

    creature: str
    effect: str
    reason: Phrase = ()


class ItemMoved(Happened, tag="item_moved"):
    """An item left `source` and is now, in this state, with `holder`. They may be the same."""

    item: Item
    source: str | None = None
    holder: str | None = None
    was: str | None = None
    """Its id with `source`, if it had to take another."""
