"""How one number of one creature or object changed from commit to commit, as a seat saw it."""

from difflib import get_close_matches

from roundkeeper.events.analysis.stats import in_force
from roundkeeper.events.log.reducers import mark_place
from roundkeeper.events.model.naming import spelled_as
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import Encounter, Thing
from roundkeeper.events.projections.sight import sight_of
from roundkeeper.events.projections.transition import Transition
from roundkeeper.events.projections.view import view_of
from roundkeeper.events.wire.queries import StatEntry, Term
from roundkeeper.events.wire.views import CreatureView

_FIELDS = ("hp", "max_hp", "temp_hp", "at", "initiative", "health")
_OBJECT_FIELDS = ("hp", "dc", "at")
_ITEM_FIELDS = ("uses", "damage", "cost", "reach", "range")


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
        creature = self._shown(encounter)
        if creature is None:
            raise Refusal("bad_target", "There is no such creature here.")
        stats = self._stats(encounter)
        numbers = _numbers(creature, stats) | self._uses_left(creature, encounter)
        self._field = spelled_as(self._field, numbers)
        if self._field in stats and self._field not in (*_FIELDS, *getattr(creature, "pools", ())):
            self._is_stat, self.terms = True, stats[self._field].terms
        if self._field not in numbers:
            near = get_close_matches(self._field, numbers, n=1)
            offer = f'Did you mean "{near[0]}"?' if near else f"Try {', '.join(numbers)}."
            name = creature.name or self._creature
            raise Refusal("not_known", f'You know no "{self._field}" of {name}. {offer}')
        return numbers[self._field]

    def change(self, transition: Transition) -> tuple[object, object] | None:
        """The value before and after a commit, if they differ. None stands for not known."""
        before = None if transition.adds(self._creature) else self._read(transition.base.encounter)
        after = self._read(transition.after.encounter)
        return (before, after) if before != after else None

    def _read(self, encounter: Encounter) -> object:
        creature = encounter.creatures.get(self._creature)
        found = creature or encounter.objects.get(self._creature)
        if found is None:
            return None
        sight = sight_of(encounter, self._seat)
        inputs = (found, encounter.facts, sight.sees(found.id), creature and sight.knows(creature))
        if (
            self._is_stat and creature and sight.knows(creature)
        ):  # A rule may make it depend on anything.
            stat = in_force(creature, encounter, sight, self._field).get(self._field)
            return stat.total if stat else 0
        if (
            inputs,
            spent := self._spent(encounter),
        ) != self._inputs:  # Most commits are about others, and need no view.
            view = self._shown(encounter)
            numbers = _numbers(view, {}) | self._uses_left(view, encounter) if view else {}
            self._inputs, self._value = (inputs, spent), numbers.get(self._field)
        return self._value

    def _spent(self, encounter: Encounter) -> dict[str, int]:
        """What the rules have counted of it since its last rest."""
        return encounter.marks.get(mark_place(self._creature, "", "rest")[0], {})

    def _uses_left(self, shown: CreatureView | Thing, encounter: Encounter) -> dict[str, object]:
        spent = self._spent(encounter)
        return {
            f"{item.id}:uses_left": max(item.uses - spent.get(f"item {item.id}", 0), 0)
            for item in shown.items or ()
            if item.uses is not None
        }

    def _shown(self, encounter: Encounter) -> CreatureView | Thing | None:
        view = view_of(encounter, self._seat)
        return view.creatures.get(self._creature) or view.objects.get(self._creature)

    def _stats(self, encounter: Encounter) -> dict[str, StatEntry]:
        creature, sight = encounter.creatures.get(self._creature), sight_of(encounter, self._seat)
        return in_force(creature, encounter, sight) if creature and sight.knows(creature) else {}


def _numbers(shown: CreatureView | Thing, stats: dict[str, StatEntry]) -> dict[str, object]:
    """Every number on a sheet, by the name under which it is asked for."""
    if isinstance(shown, Thing):
        numbers = {name: getattr(shown, name) for name in _OBJECT_FIELDS}
    else:
        numbers = {name: getattr(shown, name) for name in _FIELDS}
        if shown.pools is not None:
            numbers["temp_hp"] = shown.temp_hp or 0
        rest = shown.stats | {n: stat.total for n, stat in stats.items()} | (shown.pools or {})
        numbers |= {name: value for name, value in rest.items() if numbers.get(name) is None}
        numbers |= {f"{effect.name}:level": effect.level or None for effect in shown.effects}
    for item in shown.items or ():
        numbers |= {f"{item.id}:{name}": getattr(item, name) for name in _ITEM_FIELDS}
    return {name: value for name, value in numbers.items() if value is not None}
