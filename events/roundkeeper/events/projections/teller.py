"""What the telling of each event works with."""

from collections.abc import Callable
from typing import Any, TypeVar, get_type_hints

from roundkeeper.events.events import DiceRolled
from roundkeeper.events.projections.sight import Sight
from roundkeeper.events.state import Encounter
from roundkeeper.events.wire.views import Line, LineKind


class Teller:
    """An event finds `before` and `earlier_sight`, and leaves `state` and `sight`."""

    __slots__ = (
        "before", "earlier_sight", "last_move", "last_roll", "lines", "reader", "sender", "seq",
        "sight", "state",
    )  # fmt: skip

    def __init__(
        self, seq: int, sender: str, state: Encounter, sight: Sight, reader: str = ""
    ) -> None:
        self.seq = seq
        self.sender = sender
        self.reader = reader
        self.state = self.before = state
        self.sight = self.earlier_sight = sight
        self.lines: list[Line] = []
        self.last_roll: DiceRolled | None = None
        self.last_move: tuple[str, bool, int] | None = None
        """Who made the latest move, whether it was forced, and how many lines there were then."""

    def say(self, text: str, kind: LineKind = "note") -> None:
        self.lines.append(Line(self.seq, text, kind))

    def confide(self, text: str, kind: LineKind = "note") -> None:
        """A line for the GM alone."""
        if self.sight.gm:
            self.say(text, kind)

    def name(self, key: str) -> str:
        return self.sight.name(key, self.state)

    def knows(self, who: str | None) -> bool:
        creature = self.state.creatures.get(who) if who else None
        return self.sight.knows(creature) if creature else self.sight.gm


_Telling = TypeVar("_Telling", bound=Callable[..., None])
TELLINGS: dict[type, Callable[[Teller, Any], None]] = {}


def telling(function: _Telling) -> _Telling:
    """An event with no telling gets no line."""
    TELLINGS[get_type_hints(function)["event"]] = function
    return function


def plain(name: str) -> str:
    return name.replace("_", " ")
