"""The one place where a stat is worked out: a base, and named changes to it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from roundkeeper.events.log.events import Modifier
from roundkeeper.events.model.definitions import When
from roundkeeper.events.rules.kit.listeners import Stage
from roundkeeper.events.rules.kit.vocabulary import SENSES

if TYPE_CHECKING:
    from roundkeeper.events.rules.kit.fighter import Fighter

Formula = int | str | tuple[int | str, ...] | Callable[["Fighter"], int | Iterable[Modifier]]
"""What a stat is when a creature does not give it: a number, another stat, a sum of those, or a
function that gives a number or named terms."""


class Stat(Stage):
    """One stat of one creature, as it stands now. Listeners on it may `add` changes."""

    fighter: Fighter
    name: str
    base: int
    """As the creature gives it, or else by the system's formula."""
    made_of: tuple[Modifier, ...] = ()
    """The terms of `base`, if it came from a formula that has any."""
    changes: tuple[Modifier, ...] = ()
    """What conditions and the like add to `base`."""

    def add(self, source: str, amount: int) -> None:
        """Add a named change."""
        if amount:
            self.changes += ((source, amount),)

    @property
    def total(self) -> int:
        """The number in force."""
        return self.base + sum(n for _, n in self.changes) if self.changes else self.base

    @property
    def modifiers(self) -> list[Modifier]:
        """Its terms, as a roll adds them."""
        return [(self.name, self.base), *self.changes]


class Proviso(Stage):
    """A condition would change a stat, but has a `when`. The kit says here whether that holds."""

    fighter: Fighter
    when: When
    holds: bool = False


class Floor(Stage):
    """A condition has `at_least` for a stat. A listener works out the amount, and raises it."""

    stat: Stat
    source: str
    amount: int | str

    @property
    def subject(self) -> Fighter:
        """Whose stat it is."""
        return self.stat.fighter


def work_out(fighter: Fighter, name: str) -> Stat:
    """A stat with its terms. Rules get it from `Fighter.stat` and `Fighter.terms`."""
    run, creature = fighter.run, fighter.creature
    if guard := run.guard:
        guard(fighter, name)
        run.guard = None  # Knowing a derived stat does not take knowing its parts.
        try:
            return work_out(fighter, name)
        finally:
            run.guard = guard
    base = creature.stats.get(name)
    if base is None:
        stat = _by_formula(fighter, name, run.system.stat_defaults.get(name, 0))
    else:
        stat = Stat(fighter, name, base)
    conditions = fighter.conditions() if creature.effects or not run.is_plain else ()
    for _, condition in conditions:
        if name in condition.stats and _applies(fighter, condition.when):
            stat.add(condition.title, condition.stats[name])
    if name in SENSES:
        _add_gear(stat)
    run.announce(stat)
    for _, condition in conditions:
        if name in condition.at_least and _applies(fighter, condition.when):
            run.announce(Floor(stat, condition.title, condition.at_least[name]))
    return stat


def _add_gear(stat: Stat) -> None:
    """Two lamps shine no farther than one, so the best item raises the stat to its own number."""
    for item in stat.fighter.creature.items:
        if (item.held or not item.hands) and (more := getattr(item, stat.name) - stat.total) > 0:
            stat.add(item.title, more)


def _applies(fighter: Fighter, when: When | None) -> bool:
    if when is None:
        return True
    fighter.run.announce(proviso := Proviso(fighter, when))
    return proviso.holds


def _by_formula(fighter: Fighter, name: str, formula: Formula) -> Stat:
    if callable(formula):
        value = formula(fighter)
    elif isinstance(formula, int):
        value = formula
    else:
        terms = (formula,) if isinstance(formula, str) else formula
        value = [
            (each, fighter.stat(each)) if isinstance(each, str) else ("", each) for each in terms
        ]
    if isinstance(value, int):
        return Stat(fighter, name, value)
    made_of = tuple(value)
    return Stat(fighter, name, sum([amount for _, amount in made_of]), made_of)
