"""A creature as a rule sees it: always as it is now."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING, TypeVar

from roundkeeper.events.board import SIZES
from roundkeeper.events.board.sight import perceives
from roundkeeper.events.log.events import Marked, PoolsSet
from roundkeeper.events.log.reducers import mark_place
from roundkeeper.events.model import limits
from roundkeeper.events.model.definitions import (
    Ability,
    Condition,
    Feature,
    Item,
    PoolDefinition,
)
from roundkeeper.events.model.fights import in_fight
from roundkeeper.events.model.maps import Point
from roundkeeper.events.model.state import (
    GM,
    Creature,
    Effect,
    Mention,
    Period,
    Phrase,
    Standing,
    Thing,
)
from roundkeeper.events.rules.kit import repertoire
from roundkeeper.events.rules.kit.stats import Stat, work_out
from roundkeeper.events.rules.recording import Gone

if TYPE_CHECKING:
    from roundkeeper.events.rules.kit.run import Run

_Kind = TypeVar("_Kind", bound=Feature | Ability)
_BY_TURNS = ("turn", "own_turn", "round")


class Fighter:
    """A creature at the table. Whatever a rule has done so far, it reads as it is now."""

    __slots__ = ("id", "run")

    def __init__(self, run: Run, who: str) -> None:
        self.run = run
        self.id = who

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Fighter) and other.id == self.id

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def creature(self) -> Creature:
        """Its stored state."""
        try:
            return self.run.state.creatures[self.id]
        except KeyError:
            raise Gone from None

    @property
    def name(self) -> str:
        """Its name, for refusals and labels. In a log line, pass the fighter itself."""
        return self.creature.name

    @property
    def hp(self) -> int:
        """Its hit points."""
        return self.creature.hp

    @property
    def at(self) -> Point | None:
        """Its top-left cell, if it is on the map."""
        return self.creature.at

    @property
    def size(self) -> int:
        """0 for tiny, up to 5 for gargantuan."""
        return SIZES.index(self.creature.size)

    @property
    def seat(self) -> str:
        """The seat that controls it."""
        return self.creature.player or GM

    @property
    def is_active(self) -> bool:
        """Whether it is this creature's turn."""
        turn = self.run.state.turn
        return turn is not None and turn.creature == self.id

    @property
    def in_fight(self) -> bool:
        """Whether it is in a fight that is under way. If not, it has no turns and acts freely."""
        return in_fight(self.run.state, self.id)

    def is_enemy(self, other: Fighter) -> bool:
        """Whether the two are on different sides."""
        return self.creature.side != other.creature.side

    def others(self) -> list[Fighter]:
        """Every other creature, in turn order."""
        return [other for other in self.run.everyone() if other.id != self.id]

    def enemies(self) -> list[Fighter]:
        """The creatures on other sides, in turn order."""
        side, creatures = self.creature.side, self.run.state.creatures
        return [other for other in self.run.everyone() if creatures[other.id].side != side]

    def perceives(self, other: Fighter | Thing | Creature) -> bool:
        """Whether it knows that the other is there. Walls matter only under fog."""
        subject = other.creature if isinstance(other, Fighter) else other
        return perceives(self.run.state, self.creature, subject)

    def stat(self, name: str) -> int:
        """A stat as it stands now, with all that changes it."""
        return work_out(self, name).total

    def terms(self, name: str) -> Stat:
        """A stat with the named terms that make it up."""
        return work_out(self, name)

    def best(self, *stats: str) -> str:
        """The name of the highest of these stats."""
        return stats[0] if len(stats) == 1 else max(stats, key=self.stat)

    def pool(self, name: str) -> int:
        """What it has left in a pool. One that it has only just come by is full."""
        left = self.creature.pools.get(name)
        if left is None:
            has_it = name in self.run.system.pools or name in self.pool_names()
            return self.run.system.pool_size(self, name) if has_it else 0
        return left

    def pool_definition(self, name: str) -> PoolDefinition | None:
        """Its own definition of a pool, or else the table's, if there is one."""
        return repertoire.pool_definition(self, name)

    def pool_names(self) -> Collection[str]:
        """The system's pools, and the defined ones that it lists or that its abilities spend."""
        return repertoire.pool_names(self)

    def full_pools(self) -> dict[str, int]:
        """What each of its pools holds when it is full."""
        return {name: self.run.system.pool_size(self, name) for name in self.pool_names()}

    def set_pool(self, name: str, value: int, reason: str = "") -> None:
        """Set a pool. With a `reason`, the log has a line for it."""
        if self.creature.pools.get(name) != value:
            self.run.emit(PoolsSet(self.id, {name: min(max(value, 0), limits.NUMBER)}, reason))

    def tally(self, name: str, period: Period = "turn") -> int:
        """A number that a rule keeps about this creature. It is 0 again after its period.

        Outside a fight, a turn and a round last only for one action.
        """
        place, key = mark_place(self.id, name, period)
        if period in _BY_TURNS and not self.in_fight:
            return self.run.passing_tallies.get((place, key), 0)
        return self.run.state.marks.get(place, {}).get(key, 0)

    def set_tally(self, name: str, value: int, period: Period = "turn") -> None:
        """Set a tally, which lasts for its period."""
        if period in _BY_TURNS and not self.in_fight:
            self.run.passing_tallies[mark_place(self.id, name, period)] = value
        elif value != self.tally(name, period):
            self.run.emit(Marked(self.id, name, period, value))

    def tallies(self, prefix: str, period: Period = "turn") -> dict[str, int]:
        """The tallies of a period whose names start like this, by the rest of their names."""
        place, start = mark_place(self.id, prefix, period)
        marks = self.run.state.marks.get(place, {})
        return {key.removeprefix(start): n for key, n in marks.items() if key.startswith(start)}

    def clear_tallies(self, prefix: str, period: Period) -> None:
        """Set to 0 the tallies of a period whose names start like this."""
        for rest in self.tallies(prefix, period):
            self.set_tally(prefix + rest, 0, period)

    def count(self, name: str, period: Period = "turn", by: int = 1) -> None:
        """Add to a tally."""
        self.set_tally(name, self.tally(name, period) + by, period)

    def effects(self, name: str, source: Fighter | None = None) -> list[Effect]:
        """The effects of this name that it bears, from anyone or from one source."""
        return [
            effect
            for effect in self.creature.effects
            if effect.name == name and (source is None or effect.source == source.id)
        ]

    def effect(self, name: str, source: Fighter | None = None) -> Effect | None:
        """The first effect of this name that it bears, if any."""
        found = self.creature.effects and self.effects(name, source)
        return found[0] if found else None

    def has(self, *names: str) -> bool:
        """Whether it has any of these, as an effect or a trait, or from an aura or a zone."""
        effects = self.creature.effects
        if effects and any(effect.name in names for effect in effects):
            return True
        if self.run.is_plain and not (effects and repertoire.has_inclusions(self.run.system)):
            return False
        return any(each.id in names for _, each in self.conditions())

    def bearers(self, name: str) -> list[Fighter]:
        """Those who bear an effect of this name that came from this creature."""
        return [
            Fighter(self.run, other.id)
            for other in self.run.affected()
            if any(effect.name == name and effect.source == self.id for effect in other.effects)
        ]

    def conditions(self) -> list[tuple[Effect, Condition]]:
        """All whose rules apply to it, once each: effects, traits, and auras and zones it is in.

        Only an effect that it really bears has an `id`.
        """
        if self.run.is_plain:
            return list(self.borne().values()) if self.creature.effects else []
        return repertoire.conditions(self)

    def borne(self) -> dict[str, tuple[Effect, Condition]]:
        """Its own effects that have rules, and its traits, by id. An aura is here as defined."""
        return repertoire.borne(self)

    def definitions(self, kind: type[_Kind]) -> list[_Kind]:
        """Its abilities, traits or pools: those that it lists or is granted, and its features."""
        return repertoire.definitions(self, kind)

    def prevented(self, *tags: str) -> str | None:
        """The name of a condition that stops it doing something with any of these tags."""
        for effect, condition in self.conditions():
            if condition.prevents and not set(tags).isdisjoint(condition.prevents):
                return effect.name
        return None

    @property
    def is_helpless(self) -> bool:
        """Whether conditions stop it from both acting and reacting, so that it cannot resist."""
        return bool(self.prevented("action") and self.prevented("reaction"))

    def standing(self, reaction: str) -> Standing:
        """Whether it is to be asked about a reaction, or takes it `always` or `never`."""
        answers = self.creature.standing
        return answers.get(reaction) or answers.get("*") or self.run.setting("reactions")

    def item(self, item_id: str | None) -> Item | None:
        """The item with this id, if it carries it."""
        return next((item for item in self.creature.items if item.id == item_id), None)

    @property
    def held(self) -> list[Item]:
        """The items in its hands."""
        return [item for item in self.creature.items if item.held]

    @property
    def weapons(self) -> list[Item]:
        """The weapons in its hands."""
        return [item for item in self.creature.items if item.held and item.damage is not None]

    @property
    def free_hands(self) -> int:
        """How many of its two hands are empty."""
        return 2 - sum(item.hands for item in self.held)


Part = str | int | Fighter | Thing | Mention
"""A piece of a sentence. A creature or an object is named only to those who can see it."""


def phrase(*parts: Part) -> Phrase:
    """A sentence as the log stores it."""
    return tuple(str(part) if isinstance(part, str | int) else Mention(part.id) for part in parts)
