"""The current position in a replay, and the ways to move it."""

from collections.abc import AsyncIterator, Callable
from typing import Literal

from roundkeeper.events.wire.history import AuditEntry, History
from roundkeeper.events.wire.views import View
from roundkeeper.server.cli.archives.archive import Archive

Unit = Literal["commit", "action", "turn", "round", "fight"]

_RECENT = 40
_KEYS: dict[Unit, Callable[[AuditEntry], object]] = {
    "commit": lambda entry: entry.seq,
    "action": lambda entry: entry.step,
    "turn": lambda entry: entry.turn,
    "round": lambda entry: (entry.fight, entry.round),
    "fight": lambda entry: entry.fight,
}


class Playhead:
    """A position in an archive, with the view there. It has none until `go` is called.

    Stepping skips the commits that a rewind struck, and requests, unless `with_struck` is set.
    """

    seq: int
    view: View
    recent: list[AuditEntry]
    """The entries up to `seq`."""

    def __init__(self, archive: Archive, first: int = 1, last: int | None = None) -> None:
        self.archive = archive
        self.first = first
        self._last = last
        self.with_struck = False

    @property
    def last(self) -> int:
        return self._last or self.archive.last()

    async def go(self, seq: int) -> None:
        """Move to any commit, even a struck one."""
        view = await self.archive.view_at(seq)
        self.recent = await self.archive.latest(History(before=seq + 1), _RECENT)
        self.seq, self.view = seq, view

    async def scrub(self, share: float) -> None:
        """Move a share of the way through, from 0 to 1, or to the nearest shown commit before."""
        seq = self.first + round(min(max(share, 0), 1) * (self.last - self.first))
        entry = await anext(self._back_from(seq), None)
        await self.go(entry.seq if entry else self.first)

    async def forward(self, unit: Unit) -> bool:
        """Step forward, and say whether there was anywhere to go.

        By `action`, it stops at the end of the next action. By any other unit, it stops at the
        start of the next one.
        """
        key, found = _KEYS[unit], None
        here = await anext(self._back_from(self.seq), None)
        async for entry in self.entries_after(self.seq):
            if unit == "action" and found and key(entry) != key(found):
                break
            found = entry
            if unit != "action" and (here is None or key(entry) != key(here)):
                break
        if found:
            await self.go(found.seq)
        return found is not None

    async def back(self, unit: Unit) -> None:
        """Step back to just before this action or, by any other unit, to its latest start."""
        key, found = _KEYS[unit], None
        async for entry in self._back_from(self.seq - (unit != "action")):
            if found and key(entry) != key(found):
                await self.go(entry.seq if unit == "action" else found.seq)
                return
            found = entry
        await self.go(self.first)

    async def entries_after(self, seq: int) -> AsyncIterator[AuditEntry]:
        async for page in self.archive.pages(History(seq, self.last + 1)):
            for entry in filter(self.shows, page.commits):
                yield entry

    def shows(self, entry: AuditEntry) -> bool:
        # A request to the GM is never struck, but the table at that moment may have been.
        aside = entry.struck or any(line.kept for line in entry.log)
        return entry.seq >= self.first and (self.with_struck or not aside)

    async def _back_from(self, seq: int) -> AsyncIterator[AuditEntry]:
        async for page in self.archive.pages(History(before=seq + 1, limit=_RECENT)):
            for entry in filter(self.shows, reversed(page.commits)):
                yield entry
            if page.next <= self.first:
                return
