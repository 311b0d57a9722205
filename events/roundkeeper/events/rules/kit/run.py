"""One pass through a rule.

No rule outlives a command. To resume a paused one, it is run again from the state before it began,
with the events that it has caused so far as its `record`. Only what comes after that is new.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import Struct
from msgspec.json import encode

from roundkeeper.events.dice.sources import Dice
from roundkeeper.events.log.events import (
    CreatureAdded,
    CreatureAdjusted,
    DiceRolled,
    Event,
    Noted,
    ObjectPlaced,
)
from roundkeeper.events.log.reducers import reduce
from roundkeeper.events.model import limits
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import GM, Creature, Encounter
from roundkeeper.events.rules.kit.fighter import Fighter, Part, phrase

if TYPE_CHECKING:
    from roundkeeper.events.rules.kit.act import Act
    from roundkeeper.events.rules.kit.system import System

_E = TypeVar("_E")
_FEW = 20
_BULKY = frozenset((CreatureAdded, CreatureAdjusted, ObjectPlaced))
_STANDING = attrgetter("standing")
_EFFECTS = attrgetter("effects")


class Paused(Exception):
    """The rule waits for an answer that the record does not hold yet."""


class Diverged(Exception):
    """The rule no longer does what the record says it did."""


class Run(Struct, eq=False):
    system: System
    state: Encounter
    dice: Dice
    seat: str = GM
    seq: int = 0
    now: int = 0
    events: list[Event] = []
    record: tuple[Event, ...] = ()
    cursor: int = 0
    unchecked: int = 0
    """Answers from this place in the record on are new, and may be refused."""
    disturbed: bool = False
    """Whether the table was changed during one of the rule's pauses."""
    asking: bool = True
    """When false, nobody reacts and every question takes its default."""
    probing: bool = False
    """When true, a rule stops as soon as its declaration is known to be legal."""
    guard: Callable[[Fighter, str], None] | None = None
    """Told of each stat that is read, so that odds can keep secrets."""
    act: Act | None = None
    memory: dict[object, tuple[Encounter, Any]] = {}
    depth: int = 0
    weight: int = 0
    thrown: int = 0

    def emit(self, event: Event) -> None:
        if self.probing:
            raise RuntimeError("A rule must call declare() before it changes anything.")
        if self.cursor == len(self.record):
            self.events.append(event)
            if len(self.events) > _FEW or type(event) in _BULKY:
                self._weigh(event)
        elif self.record[self.cursor] == event:
            self.cursor += 1
        else:
            raise Diverged
        self.state = reduce(self.state, event)

    def _weigh(self, event: Event) -> None:
        """Limits multiply: a short command can give each of 500 creatures 50 rolls of 200 dice."""
        self.weight += len(encode(event))
        self.thrown += len(event.dice) if type(event) is DiceRolled else 0
        for used, most, unit in (
            (len(self.events), limits.COMMAND_EVENTS, "events"),
            (self.weight, limits.COMMAND_BYTES, "bytes of log"),
            (self.thrown, limits.COMMAND_DICE, "dice"),
        ):
            if used > most:
                message = f"That does too much at once: a command's limit is {most:,} {unit}."
                raise Refusal("too_large", message)

    def remembered(self, work: Callable[..., _E], fighter: Fighter, *args: object) -> _E:
        """Work done once for each state, though a survey asks for it at every probe."""
        key = (work, fighter.id, *args)
        if key not in self.memory or self.memory[key][0] is not self.state:
            self.memory[key] = self.state, work(fighter, *args)
        result: _E = self.memory[key][1]
        return result

    def recorded(self, kind: type[_E]) -> _E | None:
        """The next event of the record, which must be of this kind, or None past its end."""
        if self.cursor == len(self.record):
            return None
        event = self.record[self.cursor]
        if not isinstance(event, kind):
            raise Diverged
        return event

    def note(self, *parts: Part, private: bool = False) -> None:
        """Add a sentence to the log. Pass creatures and objects whole, never their names."""
        self.emit(Noted(phrase(*parts), private))

    def setting(self, name: str) -> Any:
        value = self.state.settings.get(name)
        return self.system.all_settings[name].default if value is None else value

    def may_react(self) -> bool:
        """False if no cue could be offered to anyone, which saves making one."""
        if not self.asking or self.depth >= limits.REACTION_DEPTH:
            return False
        if self.state.settings.get("reactions") != "never":
            return True
        return any(map(_STANDING, self.state.creatures.values()))

    def fighter(self, who: str | None) -> Fighter | None:
        return Fighter(self, who) if who is not None and who in self.state.creatures else None

    def everyone(self) -> list[Fighter]:
        """In turn order."""
        return [Fighter(self, who) for who in self.state.order if who in self.state.creatures]

    def affected(self) -> Iterator[Creature]:
        """The creatures that bear any effect."""
        return filter(_EFFECTS, self.state.creatures.values())

    @property
    def active(self) -> Fighter | None:
        return self.fighter(self.state.turn.creature) if self.state.turn else None
