"""The stages of damage."""

from __future__ import annotations

from collections.abc import Callable
from typing import Self

from roundkeeper.events.log.events import Modifier
from roundkeeper.events.model.definitions import Consequence
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.listeners import Stage
from roundkeeper.events.rules.kit.stages.rolling import Attack

TypeTest = Callable[[tuple[str, ...]], bool]
"""Picks out parts of damage by their types."""


class DamagePart(tuple[str, int]):
    """Some damage from one source: a `Modifier` that also has `types`, such as `fire`."""

    types: tuple[str, ...]

    def __new__(cls, source: str, amount: int, types: tuple[str, ...] = ()) -> Self:
        part = tuple.__new__(cls, (source, amount))
        part.types = types
        return part


class Harm(Stage):
    """Damage on its way to a creature. Listeners may `add` to it, and then reactions `reduce` it.

    The kit tags the GM's damage `gm`, an effect's `ongoing` and a trap's `trap`.
    """

    target: Fighter
    source: Fighter | None
    raw: int
    """What was dealt, before anything reduced it."""
    left: int
    """What is still coming."""
    types: tuple[str, ...]
    """The types of all its parts."""
    tags: tuple[str, ...]
    parts: list[Modifier]
    """What makes up `left`. A part that is not a `DamagePart` has all of `types`."""
    taken: int = 0
    """What it finally cost the target."""
    cause: str = ""
    """What the log says that it came from."""
    attack: Attack | None = None
    """The attack whose blow it is."""
    consequence: Consequence | None = None
    """The data that deals it, if it is not dealt by a rule."""
    shortfalls: tuple[DamagePart, ...] = ()
    """For dice that an area shares, by how much each roll fell short of its highest."""
    resisted: dict[tuple[str, ...], int] = {}
    """What resistance and immunity took off the parts of these types. Vulnerability is negative."""
    excess: int = 0
    """The part of `taken` for which the target had no hit points left."""

    @property
    def subject(self) -> Fighter:
        """The creature that is harmed."""
        return self.target

    def types_of(self, part: Modifier) -> tuple[str, ...]:
        """The types of one of its parts."""
        return part.types if isinstance(part, DamagePart) else self.types

    def amount_of(self, wanted: TypeTest) -> int:
        """How much of what is left has the types wanted."""
        amount = sum(part[1] for part in self.parts if wanted(self.types_of(part)))
        return max(min(amount, self.left), 0)

    def left_as(self, damage_type: str) -> int:
        """How much of what is left is of one type."""
        return self.amount_of(lambda types: damage_type in types)

    def taken_as(self, damage_type: str) -> int:
        """How much of what it finally cost the target was of one type."""
        resisted = sum(amount for types, amount in self.resisted.items() if damage_type in types)
        return max(min(self.left_as(damage_type) - resisted, self.taken), 0)

    def add(self, source: str, amount: int, types: tuple[str, ...] | None = None) -> None:
        """Deal more, by default of the same types as the first part."""
        if not amount:
            return
        if types is None:
            types = self.types_of(self.parts[0]) if self.parts else self.types
        if more := tuple(each for each in types if each not in self.types):
            self.parts[:] = [DamagePart(*part, self.types_of(part)) for part in self.parts]
            self.types += more
        self.parts.append(DamagePart(source, amount, types))
        self.raw, self.left = max(self.raw + amount, 0), max(self.left + amount, 0)

    def reduce(
        self, source: str, amount: int, *, leaving: int = 0, of: TypeTest | None = None
    ) -> None:
        """Take some off, in the open. With `of`, it comes only off parts of those types."""
        amount = max(min(amount, self.left - leaving, self.amount_of(of) if of else amount), 0)
        fitting = filter(of, map(self.types_of, self.parts)) if of else iter(())
        self.parts.append(DamagePart(source, -amount, next(fitting, self.types)))
        self.left -= amount


class Soaking(Stage):
    """Reactions are over. Listeners `soak` what the target's own secret numbers take off."""

    harm: Harm
    left: int
    soaked: tuple[Modifier, ...] = ()

    @property
    def subject(self) -> Fighter:
        """The creature that is harmed."""
        return self.harm.target

    def soak(self, source: str, amount: int, *, leaving: int = 0) -> None:
        """Take some off. Only those who see the target's numbers are told."""
        amount = min(amount, self.left - leaving)
        if amount > 0:
            self.soaked += ((source, amount),)
            self.left -= amount


class HpChanged(Stage):
    """A creature has taken damage, been healed, or had its hit points set by the GM."""

    fighter: Fighter
    harm: Harm | None = None
    """The damage, if that was the cause."""


class Landed(Stage):
    """Damage has been taken, by this creature and by all who were harmed along with it."""

    harm: Harm
    hp_before: int
    hp_after: int
    was_dead: bool

    @property
    def subject(self) -> Fighter:
        """The creature that was harmed."""
        return self.harm.target


class Struck(Stage):
    """An attack is over, whether it hit or missed."""

    attack: Attack

    @property
    def subject(self) -> Fighter:
        """The attacker."""
        return self.attack.attacker
