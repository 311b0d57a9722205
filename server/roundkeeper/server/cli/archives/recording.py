"""A player's export, which is a snapshot and updates, indexed in a temporary database."""

import sqlite3
from collections.abc import Callable, Iterable
from typing import Any

import msgspec

from roundkeeper.events.log.decoding import convert_stored, stored_decoder
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.projections.patch import apply_patch
from roundkeeper.events.wire.history import AuditEntry, History, HistoryResult, ViewAt
from roundkeeper.events.wire.messages import Snapshot, Update
from roundkeeper.events.wire.views import View
from roundkeeper.server.history.jsonl import UNREADABLE, Lines, Trailer, tag_of

_VIEW_EVERY = 100
_MARK = """UPDATE updates SET struck = ?
    WHERE seq BETWEEN ? AND ? AND json_extract(CAST(entry AS TEXT), '$.log[0].kept') IS NULL"""
_SCHEMA = "CREATE TABLE updates (seq INTEGER PRIMARY KEY, patch, view, entry, struck DEFAULT 0)"
_decode_line: Callable[[bytes], Snapshot | Update | Trailer] = stored_decoder(
    Snapshot | Update | Trailer
)
_encode = msgspec.json.encode


def is_recording(start: bytes) -> bool:
    """Whether a file is a player's export, going by its first bytes, which may end mid-line."""
    return b'{"type":"snapshot"' in start[:30] or tag_of(start.partition(b"\n")[0]) == "snapshot"


class Recording:
    def __init__(self) -> None:
        self._db = sqlite3.connect("")
        self._db.execute(_SCHEMA)
        self._view: dict[str, Any] = {}
        self._step = self._count = self.last = 0

    def close(self) -> None:
        self._db.close()

    def load(self, pieces: Iterable[bytes]) -> None:
        lines, ended = Lines(), False
        for line in (line for piece in pieces for line in lines.feed(piece)):
            if ended:
                raise lines.refusal("there is more after the log's closing line.")
            try:
                ended = self._take(line)
            except (*UNREADABLE, ValueError, OverflowError) as error:
                kind = tag_of(line) or "line"
                raise lines.refusal(
                    f"this {kind[:20]} is damaged or cut short ({error})."
                ) from None
        if not ended:
            raise lines.cut_off()

    def _take(self, line: bytes) -> bool:
        match message := _decode_line(line):
            case Snapshot() if not self._view:
                self._view = msgspec.json.decode(line)["view"]
            case Update() if self._view and message.seq > self.last:
                self._add(message)
            case Trailer() if message.count == self._count > 0:
                return True
            case Trailer():
                raise ValueError(f"it counts {message.count} updates, not {self._count}")
            case _:
                raise ValueError("it is out of order")
        return False

    def _add(self, update: Update) -> None:
        if not any(self._view.get(key) for key in ("prompts", "waiting", "waiting_for_gm")):
            self._step = update.seq
        self._view = apply_patch(self._view, update.patch)
        view = convert_stored(self._view, View)
        turn = view.turn.id if view.turn else None
        entry = AuditEntry(
            update.seq, False, 0, self._step, view.fight, view.round, update.log, turn
        )
        whole = None if self._count % _VIEW_EVERY else _encode(self._view)
        row = (update.seq, _encode(update.patch), whole, _encode(entry))
        self._db.execute("INSERT INTO updates VALUES (?, ?, ?, ?, 0)", row)
        marks = [(1, *span) for span in update.struck] + [(0, *span) for span in update.restored]
        self._db.executemany(_MARK, marks)
        self._count, self.last = self._count + 1, update.seq

    async def ask(self, query: object) -> View | HistoryResult:
        if isinstance(query, ViewAt):
            return self._view_at(min(query.seq or self.last, self.last))
        if isinstance(query, History):
            return self._page(query)
        raise Refusal("bad_request", "That needs a link, or a GM's export. This is a player's.")

    def _view_at(self, seq: int) -> View:
        nearest = "SELECT seq, view FROM updates WHERE seq <= ? AND view NOTNULL ORDER BY seq DESC"
        if (found := self._db.execute(nearest, (seq,)).fetchone()) is None:
            raise Refusal("bad_request", f"This export starts after commit {seq}.")
        view = msgspec.json.decode(found[1])
        since = "SELECT patch FROM updates WHERE seq > ? AND seq <= ? ORDER BY seq"
        for (patch,) in self._db.execute(since, (found[0], seq)):
            view = apply_patch(view, msgspec.json.decode(patch))
        return convert_stored(view, View)

    def _page(self, query: History) -> HistoryResult:
        backwards = query.after is None and query.before is not None
        select = "SELECT entry, struck FROM updates WHERE seq > ? AND seq < ? ORDER BY seq"
        bounds = (query.after or 0, min(query.before or self.last + 1, self.last + 1))
        cursor = self._db.execute(select + " DESC" * backwards, bounds)
        entries = [
            msgspec.structs.replace(
                msgspec.json.decode(entry, type=AuditEntry), struck=bool(struck)
            )
            for entry, struck in cursor.fetchmany(query.limit)
        ]
        more, reached = cursor.fetchone() is not None, entries[-1].seq if entries else 0
        return HistoryResult(entries[::-1] if backwards else entries, more, reached)
