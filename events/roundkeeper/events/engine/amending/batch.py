"""The new branch of an amendment, as it grows by one commit at a time."""

from collections.abc import Sequence

from msgspec.structs import replace

from roundkeeper.events.engine.deciding import Context, Decided, Replaying, decide, sealed
from roundkeeper.events.log import events as ev
from roundkeeper.events.log.timeline import Moment
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import GM
from roundkeeper.events.rules.earlier import Earlier
from roundkeeper.events.wire.commands import Command


class Batch:
    """Each method but `keep` only works a commit out, so that a refusal changes nothing."""

    def __init__(self, head: Moment, context: Context) -> None:
        self.moment = head
        self.earlier = Earlier()
        """What the step that is being played again did the first time."""
        self.seqs: dict[int, int] = {}
        """The new commit that stands for each old one."""
        self._first = head.seq + 1
        self._context = context

    def opening(self, command: Command, rewound: ev.Rewound, past: Moment) -> Decided:
        context = replace(self._context, replaying=Replaying(self._first))
        return sealed(self.moment, GM, command, [rewound], context, past)

    def deciding(self, seat: str, command: Command, stands_for: int | None) -> Decided:
        left = self.earlier.left
        try:
            return decide(self.moment, seat, self._own(command), self._context_for(stands_for))
        except Refusal:
            self.earlier.left = left
            raise

    def copying(
        self, seat: str, command: Command, events: Sequence[ev.Event], stands_for: int | None
    ) -> Decided:
        """A commit whose events are given, and not decided."""
        try:
            context = self._context_for(stands_for)
            return sealed(self.moment, seat, self._own(command), events, context)
        except LookupError:
            raise Refusal("bad_target", "What it changed is no longer there.") from None

    def keep(self, decided: Decided) -> Decided:
        self.moment = decided.moment
        if decided.commit.stands_for:
            self.seqs.setdefault(decided.commit.stands_for, decided.commit.seq)
        return decided

    def _own(self, command: Command) -> Command:
        """No client can guess the nonce, so none can have used this id."""
        return replace(command, id=f"@{self._context.nonce}-{self.moment.seq + 1}")

    def _context_for(self, stands_for: int | None) -> Context:
        return replace(self._context, replaying=Replaying(self._first, stands_for, self.earlier))
