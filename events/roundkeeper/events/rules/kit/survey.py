"""The legal uses of an action, found by putting each to the rule's own checks."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from msgspec.structs import replace

from roundkeeper.events.model.declarations import Arguments, Field, Pick
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import Point
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.parameters import Parameter
from roundkeeper.events.rules.kit.performing import why_not
from roundkeeper.events.rules.kit.places import on_board

_MOST_PROBES = 4000
_MOST_RANDOM_PROBES = 30
_CELLS_TRIED = 3
_TELLING = ("cannot_afford", "already_used", "cannot_move", "forbidden", "out_of_range")
"""Of the refusals of an action's several uses, these best say why it is unavailable."""


@dataclass(slots=True)
class Survey:
    """`start` holds the arguments that are settled. With `rng`, values are tried in any order."""

    start: Act
    rng: Random | None = None
    refusal: Refusal | None = None
    _labels: dict[str, dict[str, str]] = field(default_factory=dict)
    _probes: int = 0

    def uses(self) -> Iterator[Act]:
        """Each legal use, probed. A required cell is filled in with one that will do."""
        try:
            if not self.start.action.any_time:
                self.start.require_turn()
        except Refusal as refusal:
            self._note(refusal)
        else:
            yield from self._complete(self.start.args, self.start.action.parameters)

    def fields(self, uses: list[Act]) -> tuple[Field, ...]:
        """A form that offers the values that these uses have."""
        fields = []
        for parameter in self.start.action.parameters:
            if parameter.kind == "cell" and not on_board(self.start.me):
                continue
            labels = self._labels.get(parameter.name, {})
            used = {getattr(use.args, parameter.name) for use in uses} if labels else set()
            fitting = [use for use in uses if _applies(parameter, use)]
            cells = self._cells(parameter, fitting[0].args) if fitting else []
            given = (getattr(use.args, parameter.name) is not None for use in fitting)
            settled = getattr(self.start.args, parameter.name) is not None
            fields.append(
                Field(
                    parameter.name,
                    parameter.kind,
                    parameter.label,
                    parameter.required or (bool(fitting) and not settled and all(given)),
                    tuple(Pick(key, label) for key, label in labels.items() if key in used),
                    tuple(cells),
                    parameter.minimum,
                    parameter.maximum,
                    parameter.when,
                )
            )
        return tuple(fields)

    def _with(self, args: Arguments) -> Act:
        start = self.start
        return Act(start.me, start.action, args, cue=start.cause, free=start.free)

    def _complete(self, args: Arguments, rest: tuple[Parameter, ...]) -> Iterator[Act]:
        act = self._with(args)
        if not rest:
            self._probes += 1
            if refusal := why_not(act):
                self._note(refusal)
            else:
                yield act
            return
        parameter = rest[0]
        for value in self._values(parameter, act) if _applies(parameter, act) else [None]:
            if self._probes > (_MOST_RANDOM_PROBES if self.rng else _MOST_PROBES):
                return
            given = args if value is None else replace(args, **{parameter.name: value})
            found = False
            for use in self._complete(given, rest[1:]):
                found = True
                yield use
            if found and parameter.kind == "cell":
                return

    def _values(self, parameter: Parameter, act: Act) -> list[object]:
        settled = getattr(act.args, parameter.name) is not None
        values: list[object] = []
        if parameter.picks:
            try:
                picks = {pick.id: pick.label for pick in parameter.picks(act)}
            except Refusal as refusal:
                self._note(refusal)
                picks = {}
            self._labels.setdefault(parameter.name, {}).update(picks)
            values += picks
        if settled:
            return [None]
        if not parameter.required or (parameter.kind == "cell" and not on_board(act.me)):
            values.insert(0, None)
        elif parameter.kind == "cell":
            cells = self._cells(parameter, act.args)
            if self.rng:
                self.rng.shuffle(cells)
            values += cells[:_CELLS_TRIED]
        elif parameter.kind == "number":
            values.append(parameter.minimum)
        elif parameter.kind == "trigger":
            values.append("moves")
        elif parameter.kind == "text":
            values.append("?")
        if not values:
            self._note_lack(parameter, act)
        if self.rng:
            self.rng.shuffle(values)
        return values

    def _note_lack(self, parameter: Parameter, act: Act) -> None:
        if parameter.kind == "creature":
            self._note(Refusal("out_of_range", f"No {parameter.name} is within reach."))
        elif parameter.kind == "cell":
            # The rule may know better why, as when the creature is held or cannot pay.
            self._note(why_not(self._with(replace(act.args, to=act.me.at))))
            self._note(Refusal("cannot_move", "No cell will do."))
        else:
            self._note(Refusal("bad_target", f"There is no {parameter.label.lower()} to choose."))

    def _cells(self, parameter: Parameter, args: Arguments) -> list[Point]:
        try:
            return list(parameter.cells(self._with(args))) if parameter.cells else []
        except Refusal as refusal:
            self._note(refusal)
            return []

    def _note(self, refusal: Refusal | None) -> None:
        def rank(each: Refusal) -> int:
            return _TELLING.index(each.code) if each.code in _TELLING else len(_TELLING)

        if refusal and (self.refusal is None or rank(refusal) < rank(self.refusal)):
            self.refusal = refusal


def _applies(parameter: Parameter, act: Act) -> bool:
    return not parameter.when or act.option in parameter.when
