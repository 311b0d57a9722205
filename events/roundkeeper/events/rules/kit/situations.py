"""The moment in which data is read: what the names in an amount mean, and whether a test holds."""

import operator
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Self

from roundkeeper.events import dice
from roundkeeper.events.board import SIZES
from roundkeeper.events.log.events import Modifier
from roundkeeper.events.model.definitions import Degree, Trait, When
from roundkeeper.events.model.naming import name_key, spelled_as
from roundkeeper.events.model.state import Period
from roundkeeper.events.rules.kit import places
from roundkeeper.events.rules.kit.fighter import Fighter

SIGN = re.compile(r"\s(<=|>=|<|>|=)\s")
"""What stands between the two amounts of a `compare`."""
_LEVELS = ("spell_level", "their_spell_level")
OWN_NAMES = ("targets_held", "margin", "extra", "damage", "hp", "max_hp", *_LEVELS)
"""The names in an amount that are neither stats nor pools."""
SUFFERED, BEGAN, RUN_UP = "suffered ", "began", "ran from "
"""What the tallies start with that `suffered` and `moved` read."""
_SIGNS = {
    "<=": operator.le, ">=": operator.ge, "<": operator.lt, ">": operator.gt, "=": operator.eq,
}  # fmt: skip


@dataclass(slots=True)
class Situation:
    """Who is doing what to whom, as far as an amount or a `When` can ask."""

    me: Fighter | None
    """The user of an ability, or the bearer of a condition. A trap has none."""
    target: Fighter | None = None
    tags: Collection[str] = ()
    types: Collection[str] = ()
    outcome: Degree | None = None
    advantage: int = 0
    margin: int = 0
    """By how much the roll was made or missed."""
    extra: int = 0
    """The steps by which the ability was boosted."""
    damage: int = 0
    """What the ability has dealt so far or, in a reaction, the damage that set it off."""
    spell_level: int = 0
    """The level at which the ability is cast."""
    their_spell_level: int = 0
    """In a reaction: the level at which the action that set it off is cast."""
    ability: str = ""
    """The id of the ability that is being used."""
    damage_by_type: Mapping[str, int] | None = None
    """The parts of `damage`, which amounts read as `damage.fire`."""

    @classmethod
    def around(cls, me: Fighter) -> Self:
        """As a creature finds itself: facing whoever acts or, if it acts itself, its target."""
        act = me.run.act
        if act is None:
            return cls(me)
        other = act.aim if act.me == me else act.me
        return cls(me, other if isinstance(other, Fighter) else None, (act.action.id, *act.tags))

    def value(self, name: str) -> int:
        """What a name in an amount stands for: `might`, `target.hp`, `margin` and so on."""
        whose, dot, rest = name.partition(".")
        if dot and whose.lower() == "damage":
            parts = self.damage_by_type or {}
            return parts.get(spelled_as(rest, tuple(parts)), 0)
        who, name = (self.target, rest) if dot and whose.lower() == "target" else (self.me, name)
        name = _spelled(name, who)
        is_level = name in _LEVELS and not (who and name in who.creature.stats)
        if is_level or name in ("margin", "extra", "damage"):
            number: int = getattr(self, name)
            return number
        if who is None:
            return 0
        if name == "targets_held":
            return _targets_held(who, self.ability)
        creature = who.creature
        if name in ("hp", "max_hp") or (name in creature.pools and name not in creature.stats):
            if who.run.guard:
                who.run.guard(who, name)
            return {**creature.pools, "hp": creature.hp, "max_hp": creature.max_hp}[name]
        return who.stat(name)

    def amount(self, amount: str | int) -> tuple[str | int, list[Modifier]]:
        """Dice with no names left in them, and the named terms that are added to those."""
        return dice.resolve(amount, self.value)

    def number(self, amount: str | int) -> int:
        """An amount that has no dice."""
        plain, terms = self.amount(amount)
        return dice.parse(plain).maximum + sum(each for _, each in terms)

    def holds(self, when: When | None) -> bool:
        """Whether a test holds. With none, it does."""
        if when is None:
            return True
        return (
            set(when.tags).issubset(self.tags)
            and not (when.types and set(when.types).isdisjoint(self.types))
            and self._roll_fits(when)
            and self._creature_fits(when)
            and self._places_fit(when)
            and self._parties_fit(when)
            and (when.fighting is None or when.fighting == self._is_a_fight())
            and (not when.compare or self._compares(when.compare))
            and (not when.any or any(map(self.holds, when.any)))
            and not (when.unless and self.holds(when.unless))
        )

    def _is_a_fight(self) -> bool:
        anyone = self.me or self.target
        return bool(anyone and anyone.run.state.round)

    def _roll_fits(self, when: When) -> bool:
        plain = (self.outcome or "").removeprefix("critical_")
        if when.outcome and self.outcome not in when.outcome and plain not in when.outcome:
            return False
        if when.advantage is None:
            return True
        return self.advantage > 0 if when.advantage else self.advantage < 0

    def _creature_fits(self, when: When) -> bool:
        if not (when.has or when.traits or when.largest or when.suffered or when.immune):
            return True
        who, other = (self.me, self.target) if when.of == "self" else (self.target, self.me)
        return (
            who is not None
            and (not when.has or _bears(who, when, other))
            and (not when.traits or _has_trait(who, when.traits))
            and (not when.suffered or any(who.tally(*suffering(each)) for each in when.suffered))
            and (not when.immune or _is_immune(who, when.immune))
            and (not when.largest or who.size <= SIZES.index(when.largest))
        )

    def _places_fit(self, when: When) -> bool:
        if when.within is None and not (when.ally_beside or when.moved):
            return True
        me, target = self.me, self.target
        if me is None or target is None:
            return False
        return (
            (when.within is None or places.in_range(me, target, when.within))
            and (not when.ally_beside or any(_threatens(each, me, target) for each in me.others()))
            and (not when.moved or _ground_gained(me, target) >= when.moved)
        )

    def _parties_fit(self, when: When) -> bool:
        if not (when.who or when.sees):
            return True
        me, target = self.me, self.target
        if me is None or target is None:
            return False
        is_so = me == target if when.who == "self" else me.is_enemy(target) == (when.who == "enemy")
        looker, other = (me, target) if when.of == "self" else (target, me)
        return (not when.who or is_so) and (not when.sees or me.run.system.sees(looker, other))

    def _compares(self, text: str) -> bool:
        left, sign, right = SIGN.split(text)
        return bool(_SIGNS[sign](self.number(left), self.number(right)))


def suffering(damage_type: str) -> tuple[str, Period]:
    """The tally that says that a creature has taken damage of a type since its last turn."""
    return SUFFERED + name_key(damage_type), "fight"


def is_near(one: Fighter, other: Fighter, cells: int) -> bool:
    """With no map, everyone is near. With one, a creature that is not on it is near nobody."""
    if places.distance(one, other) is None:
        return one.run.state.map is None
    return places.in_range(one, other, cells)


def _bears(who: Fighter, when: When, other: Fighter | None) -> bool:
    if not when.mine:
        return who.has(*when.has)
    if other is None:
        return False
    from_zones = (effect for effect, _ in who.conditions() if not effect.id)
    borne = (*who.creature.effects, *from_zones)
    return any(each.name in when.has and each.source == other.id for each in borne)


def _targets_held(user: Fighter, ability: str) -> int:
    """How many others bear a condition from this user's use of an ability."""
    return sum(
        any(e.source == user.id and e.data.get("ability") == ability for e in other.effects)
        for other in user.run.affected()
        if other.id != user.id and not user.run.system.is_dead(Fighter(user.run, other.id))
    )


def _has_trait(who: Fighter, names: tuple[str, ...]) -> bool:
    defined = (each.id for each in who.definitions(Trait))
    return _share_a_name(names, (*who.creature.traits, *defined))


def _is_immune(who: Fighter, names: tuple[str, ...]) -> bool:
    """An immunity that has a test of its own is left out, or a test could depend on itself."""
    if who.run.guard:
        who.run.guard(who, "immunities")
    given = (name for _, each in who.conditions() if not each.when for name in each.immunities)
    return _share_a_name(names, (*who.creature.immunities, *given))


def _share_a_name(some: tuple[str, ...], others: tuple[str, ...]) -> bool:
    return not set(map(name_key, some)).isdisjoint(map(name_key, others))


def _threatens(other: Fighter, me: Fighter, target: Fighter) -> bool:
    return (
        other != target
        and not me.is_enemy(other)
        and is_near(other, target, 1)
        and not (other.prevented("action") or me.run.system.is_out(other))
    )


def _ground_gained(me: Fighter, target: Fighter) -> int:
    """How much nearer to the target it is than where its turn, or any run-up in it, began."""
    now = places.distance(me, target)
    if now is None or not me.tally(BEGAN):
        return 0
    if me.run.system.board != "cells":
        return (1 if me.tally(f"{BEGAN} beside {target.id}") else 2) - now
    starts = [(me.tally(f"{BEGAN} x"), me.tally(f"{BEGAN} y"))]
    starts += [(int(x), int(y)) for x, y in map(str.split, me.tallies(RUN_UP))]
    return max(places.distance(me, target, standing_at=each) or 0 for each in starts) - now


def _spelled(name: str, who: Fighter | None) -> str:
    """Names in amounts are stored as they were typed."""
    if who is None:
        return spelled_as(name, OWN_NAMES)
    system, creature = who.run.system, who.creature
    known = (*OWN_NAMES, *system.stats, *system.stat_defaults, *creature.stats, *creature.pools)
    if name in known:
        return name
    return spelled_as(name, (*known, *(stat for _, c in who.conditions() for stat in c.stats)))
