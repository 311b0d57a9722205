"""What the telling of each event works with."""

from collections.abc import Callable
from typing import Any, TypeVar, get_type_hints

from msgspec import Struct

from roundkeeper.events.log.events import DiceRolled
from roundkeeper.events.model.state import Encounter
from roundkeeper.events.projections.sight import Sight
from roundkeeper.events.wire.views import Line, LineKind


class Teller(Struct, gc=False):
    """An event finds `before` and `earlier_sight`, and leaves `state` and `sight`."""

    seq: int
    sender: str
    before: Encounter
    state: Encounter
    earlier_sight: Sight
    sight: Sight
    reader: str = ""
    lines: list[Line] = []
    last_roll: DiceRolled | None = None
    last_move: tuple[str, bool, int] | None = None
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
        if self.sight.gm:
            return True
        creature = self.state.creatures.get(who) if who else None
        return creature is not None and self.sight.knows(creature)


_Telling = TypeVar("_Telling", bound=Callable[..., None])
TELLINGS: dict[type, Callable[[Teller, Any], None]] = {}


def telling(function: _Telling) -> _Telling:
    """An event with no telling gets no line."""
    TELLINGS[get_type_hints(function)["event"]] = function
    return function


def plain(name: str) -> str:
    return name.replace("_", " ")
