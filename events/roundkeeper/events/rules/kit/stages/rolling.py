"""The stages of a roll, and what comes of one."""

from __future__ import annotations

from collections.abc import Callable
from operator import attrgetter
from typing import Literal

from msgspec import Struct

from roundkeeper.events.log.events import Modifier
from roundkeeper.events.model.definitions import Degree, Item
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.listeners import Stage

_TOTAL = attrgetter("total")


class Rolled(Struct, frozen=True):
    """What a roll came to."""

    total: int
    natural: int | None = None
    """The face, if one die counts."""
    modifiers: tuple[Modifier, ...] = ()
    """The named terms that are in the total, beside the dice."""
    advantage: int = 0
    """What it had, all told. Disadvantage is negative."""


class Outcome(Struct, frozen=True):
    """How a roll did against a number."""

    degree: Degree
    total: int
    margin: int
    """How far over. It is never negative on a success, and never positive on a failure."""
    natural: int | None = None
    advantage: int = 0
    """That of the roll."""

    @classmethod
    def of(cls, rolled: Rolled, against: int, degree: Degree) -> Outcome:
        """The outcome of a roll that has been given this degree."""
        margin = rolled.total - against
        margin = max(margin, 0) if degree.endswith("success") else min(margin, 0)
        return cls(degree, rolled.total, margin, rolled.natural, rolled.advantage)

    @property
    def won(self) -> bool:
        """Whether it is a success of any degree."""
        return self.degree in ("success", "critical_success")


class Attack(Struct, eq=False):
    """One attack on one creature, by a rule or by an ability that is data.

    An ability's roll against a defence is one too, even if it lacks the tag `attack`.
    """

    attacker: Fighter
    target: Fighter
    weapon: Item | None = None
    stat: str = ""
    """What the attacker rolls."""
    defence: str = ""
    """The target's stat that the roll must meet. With none, there is no roll to hit."""
    label: str = "attack"
    """What the log calls the outcome."""
    secret: bool = False
    """Whether only the GM sees the roll to hit."""
    modifiers: list[Modifier] = []
    """Added to the damage roll."""
    bonus: list[Modifier] = []
    """Added to the damage of a hit, once. A listener on the roll to hit may add to it."""
    outcome: Outcome | None = None
    """Of the roll to hit, once it is judged."""
    avoided: bool = False
    """Whether it missed in another way than by its roll to hit: its target saved or won a contest,
    or reactions took all its damage in a system where that is as good as a miss."""
    to_hit: int = 0
    """Added to the roll to hit, beside any `stat`."""
    harder_by: int = 0
    """Added to the number that the roll to hit must meet."""

    @property
    def hit(self) -> bool:
        """Whether it hit, or needed no roll."""
        return self.outcome is None or self.outcome.won

    @property
    def critical(self) -> bool:
        """Whether the roll to hit was a critical success."""
        return self.outcome is not None and self.outcome.degree == "critical_success"


class Roll(Stage):
    """A roll about to be made. Listeners add modifiers and advantages.

    A check has the tag `check` and its stat; a resisting roll also has `resist`. A roll by an
    action's actor has that action's id and tags, and `reaction` if it is one.
    """

    roller: Fighter
    tags: set[str]
    target: Fighter | None
    modifiers: list[Modifier]
    advantages: list[Modifier]
    label: str = ""
    """What is rolled. For a check, its stat."""
    attack: Attack | None = None
    """The attack, if this is its roll to hit or one of its rolls for damage."""
    extra_die: bool = False
    """Whether advantage adds a die and drops one. If not, it throws the whole roll again."""
    net: int | None = None
    """The advantage that counts, if a listener has set it aside from the usual sum."""
    maximum: bool = False
    """Whether the dice count as their highest faces, and are not thrown."""
    secret: bool = False
    """Whether only the GM sees it."""
    doubled: bool = False
    """Whether twice as many dice are thrown. Its modifiers count once."""
    fails: str = ""
    """Why it fails outright, if it does. No dice are thrown, and its total is 0."""

    @property
    def subject(self) -> Fighter:
        """The creature that rolls."""
        return self.roller

    def add(self, source: str, amount: int) -> None:
        """Add a named modifier."""
        self.modifiers.append((source, amount))

    def favor(self, source: str, amount: int = 1) -> None:
        """Give advantage or, with a negative amount, disadvantage."""
        self.advantages.append((source, amount))


class RollMade(Stage):
    """Dice have fallen, and nothing is judged yet. A listener may `add` to the total."""

    roll: Roll
    rolled: Rolled
    throw: Callable[[], Rolled] | None = None
    """Throws the same dice again, with the same modifiers."""
    added: tuple[Modifier, ...] = ()
    """What has been added since the dice fell."""
    counts_as: Degree | None = None
    """How it is to be judged, whatever its total."""

    @property
    def subject(self) -> Fighter:
        """The creature that rolled."""
        return self.roll.roller

    def add(self, source: str, amount: int) -> None:
        """Add a named amount to the total."""
        rolled = self.rolled
        terms = (*rolled.modifiers, (source, amount))
        self.rolled = Rolled(rolled.total + amount, rolled.natural, terms, rolled.advantage)
        self.added += ((source, amount),)

    def reroll(self, keep: Literal["new", "higher", "lower"] = "new") -> None:
        """Throw the dice again. What has been added to the total stays."""
        assert self.throw, "Only a roll that the kit made can be made again."
        old, added = self.rolled, self.added
        self.rolled, self.added = self.throw(), ()
        for each in added:
            self.add(*each)
        if keep != "new":
            self.rolled = (max if keep == "higher" else min)(old, self.rolled, key=_TOTAL)


class Judging(Stage):
    """A roll is about to be judged. Listeners may still change it, or the number that it needs."""

    made: RollMade
    against: Callable[[], int]
    """The number to meet, as it stands now."""
    grade: Callable[[], Degree]
    """How the roll would do against that."""
    other: Fighter | None = None
    """The creature whose number it is."""
    secret: bool = False

    @property
    def subject(self) -> Fighter:
        """The creature that rolled."""
        return self.made.roll.roller

    @property
    def outcome(self) -> Outcome:
        """What it would come to if it were judged now."""
        rolled = self.made.rolled
        return Outcome.of(rolled, self.against(), self.made.counts_as or self.grade())


class Hitting(Stage):
    """An attack has hit, or needs no roll to. Its damage has yet to be rolled."""

    attack: Attack

    @property
    def subject(self) -> Fighter:
        """The attacker."""
        return self.attack.attacker
