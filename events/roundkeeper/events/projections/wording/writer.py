"""What the wording of each event works with: one seat's lines, and the state around the event."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar, get_type_hints

from msgspec import Struct

from roundkeeper.events.log.events import DiceRolled, Event, Modifier
from roundkeeper.events.log.reducers import fold
from roundkeeper.events.log.timeline import Moment
from roundkeeper.events.model.state import Encounter
from roundkeeper.events.projections.sight import Sight
from roundkeeper.events.wire.views import Line, LineKind


class Playback(Struct, gc=False):
    """A commit's events, read in order. States between them are worked out only when asked for."""

    events: tuple[Event, ...]
    start: Moment
    end: Encounter
    state: Encounter
    """The state after the first `folded` events."""
    folded: int = 0
    place: int = 0
    """The index of the event that is being worded."""

    def state_at(self, place: int) -> Encounter:
        """The state after this many events. Ask for places in rising order."""
        if place == len(self.events):
            return self.end
        if place > self.folded:
            self.state, self.folded = fold(self.state, self.events[self.folded : place]), place
        return self.state

    def before(self) -> Encounter:
        """The state that the present event found."""
        return self.state_at(self.place)

    def earlier_events(self) -> tuple[Event, ...]:
        """What led up to the present event, from the start of the action that it belongs to."""
        flow = self.start.flow
        paused = flow.record if flow and self.start.encounter.prompts else ()
        return paused + self.events[: self.place]


class Writer(Struct, gc=False):
    """Collects one seat's lines for one commit."""

    seq: int
    sender: str
    playback: Playback
    scene: Encounter
    """The state at the latest change of sight. Read names and sides in it, but no numbers."""
    sight: Sight
    earlier_scene: Encounter
    """The state just before that change."""
    earlier_sight: Sight
    lines: list[Line] = []
    last_roll: DiceRolled | None = None
    last_move: tuple[str, bool, int] | None = None
    """Who made the latest move, whether it was forced, and how many lines there were then."""

    def say(self, text: str, kind: LineKind = "note") -> None:
        self.lines.append(Line(self.seq, text, kind))

    def tell_gm(self, text: str, kind: LineKind = "note") -> None:
        """Add a line only if the reader is the GM."""
        if self.sight.gm:
            self.say(text, kind)

    def name(self, key: str) -> str:
        return self.sight.name(key, self.scene)

    def knows(self, who: str | None) -> bool:
        """Whether the reader may be told this creature's numbers."""
        if self.sight.gm:
            return True
        creature = self.scene.creatures.get(who) if who else None
        return creature is not None and self.sight.knows(creature)


_Wording = TypeVar("_Wording", bound=Callable[..., None])
WORDINGS: dict[type, Callable[[Writer, Any], None]] = {}


def wording(function: _Wording) -> _Wording:
    """Register the function that words the type of its `event`. Other events get no line."""
    WORDINGS[get_type_hints(function)["event"]] = function
    return function


def plain(name: str) -> str:
    return name.replace("_", " ")


def terms(parts: Iterable[Modifier]) -> str:
    """Named amounts as they follow a first number: " + 2 power - 1 cover"."""
    return "".join(
        [f" {'-' if n < 0 else '+'} {abs(n)}{source and ' '}{plain(source)}" for source, n in parts]
    )


def listed(value: object) -> str:
    """A setting or a field of a creature, in words."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return ", ".join(map(str, value)) or "none"
    return "none" if value is None else str(value)
