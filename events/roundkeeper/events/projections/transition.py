"""One commit with the states before and after it, from which history is projected."""

from msgspec import Struct

from roundkeeper.events.log.commits import Commit
from roundkeeper.events.log.events import CreatureAdded, PromptAnswered
from roundkeeper.events.log.timeline import Moment
from roundkeeper.events.projections.lines import lines_of
from roundkeeper.events.projections.sight import sight_of
from roundkeeper.events.projections.telling import events_for
from roundkeeper.events.wire.events import TableEvent
from roundkeeper.events.wire.views import Line


class Transition(Struct, frozen=True, gc=False):
    commit: Commit
    previous: Moment
    """The moment just before it in the log."""
    base: Moment
    """The moment that it builds on, which is not `previous` if it rewinds."""
    after: Moment

    @property
    def step(self) -> int:
        """The seq of the command that it belongs to: its own, unless it answers a prompt."""
        answers = type(self.commit.events[0]) is PromptAnswered
        if answers and self.after.batch and self.after.flow:
            return self.after.flow.base + 1
        return self.after.step if answers else self.commit.seq

    def adds(self, id: str) -> bool:
        """Whether it brings in a creature with this id, which another may have had before."""
        return any(type(e) is CreatureAdded and e.creature.id == id for e in self.commit.events)

    def lines(self, seat: str) -> list[Line]:
        return lines_of(self.commit, self.base, self.after, seat)

    def events(self, seat: str) -> list[TableEvent]:
        return events_for(self.commit, self.base, self.after, sight_of(self.base.encounter, seat))
