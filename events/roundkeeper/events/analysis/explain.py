"""How one number of one creature changed from commit to commit, as a seat saw it."""

from difflib import get_close_matches

from roundkeeper.events.analysis.stats import in_force
from roundkeeper.events.model.naming import spelled_as
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import Encounter
from roundkeeper.events.projections.sight import sight_of
from roundkeeper.events.projections.transition import Transition
from roundkeeper.events.projections.view import view_of
from roundkeeper.events.wire.queries import StatEntry, Term
from roundkeeper.events.wire.views import CreatureView

_FIELDS = ("hp", "max_hp", "temp_hp", "at", "initiative", "health")


class Subject:
    """The number being explained: one field of one creature, in one seat's view."""

    def __init__(self, creature: str, field: str, seat: str) -> None:
        self.terms: tuple[Term, ...] = ()
        """What a stat is made of, once `require` has read it."""
        self._is_stat = False
        self._creature = creature
        self._field = field
        self._seat = seat
        self._inputs: object = None
        self._value: object = None

    def require(self, encounter: Encounter) -> object:
        """The value now. A hidden creature is refused in the same words as a missing one."""
        creature = view_of(encounter, self._seat).creatures.get(self._creature)
        if creature is None:
            raise Refusal("bad_target", "There is no such creature here.")
        stats = self._stats(encounter)
        numbers = _numbers(creature, stats)
        self._field = spelled_as(self._field, numbers)
        if self._field in stats and self._field not in (*_FIELDS, *(creature.pools or ())):
            self._is_stat, self.terms = True, stats[self._field].terms
        if self._field not in numbers:
            near = get_close_matches(self._field, numbers, n=1)
            offer = f'Did you mean "{near[0]}"?' if near else f"Try {', '.join(numbers)}."
            raise Refusal("not_known", f'You know no "{self._field}" of {creature.name}. {offer}')
        return numbers[self._field]

    def change(self, transition: Transition) -> tuple[object, object] | None:
        """The value before and after a commit, if they differ. None stands for not known."""
        before, after = (
            self._read(transition.base.encounter),
            self._read(transition.after.encounter),
        )
        return (before, after) if before != after else None

    def _read(self, encounter: Encounter) -> object:
        creature = encounter.creatures.get(self._creature)
        if creature is None:
            return None
        sight = sight_of(encounter, self._seat)
        inputs = (creature, encounter.facts, sight.sees(creature.id), sight.knows(creature))
        if self._is_stat and sight.knows(creature):  # A rule may make it depend on anything.
            stat = in_force(creature, encounter, sight, self._field).get(self._field)
            return stat.total if stat else 0
        if inputs != self._inputs:  # Most commits are about others, and need no view.
            view = view_of(encounter, self._seat).creatures.get(creature.id)
            self._inputs, self._value = inputs, view and _numbers(view, {}).get(self._field)
        return self._value

    def _stats(self, encounter: Encounter) -> dict[str, StatEntry]:
        creature, sight = encounter.creatures[self._creature], sight_of(encounter, self._seat)
        return in_force(creature, encounter, sight) if sight.knows(creature) else {}


def _numbers(creature: CreatureView, stats: dict[str, StatEntry]) -> dict[str, object]:
    numbers = {name: getattr(creature, name) for name in _FIELDS}
    if creature.pools is not None:
        numbers["temp_hp"] = creature.temp_hp or 0
    known = {name: value for name, value in numbers.items() if value is not None}
    rest = creature.stats | {n: stat.total for n, stat in stats.items()} | (creature.pools or {})
    return known | {name: value for name, value in rest.items() if name not in known}
