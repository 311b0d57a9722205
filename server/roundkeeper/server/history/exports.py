"""Exports, a piece at a time. The first piece fixes the head, so play can go on meanwhile."""

import re
from collections.abc import AsyncIterator, Callable
from datetime import UTC, datetime

import msgspec
from msgspec.structs import replace

from roundkeeper.events.log.commits import cursor_of
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import GM
from roundkeeper.events.projections import reports
from roundkeeper.events.projections.audit import entry_of
from roundkeeper.events.projections.feed import Feed
from roundkeeper.events.projections.view import view_of
from roundkeeper.events.wire.history import Export, ExportResult
from roundkeeper.events.wire.messages import Snapshot, Update
from roundkeeper.server.history.audit import with_notes
from roundkeeper.server.history.jsonl import Trailer
from roundkeeper.server.history.log import Log
from roundkeeper.server.history.log_index import fights_of
from roundkeeper.server.history.summaries import tally_of

_PIECE_LENGTH = 256 * 1024
_PIECE_COMMITS = 2000
_RESUME = re.compile(r"(([0-9]{1,16})-[0-9a-f]{12}):([0-9]{1,16}):([0-9]{1,16})")

_Parts = AsyncIterator[tuple[int, str]]
"""Each commit's seq and its text in the export, which may be empty."""


async def export_piece(log: Log, seat: str, query: Export) -> ExportResult:
    """The first piece of an export, or the piece that `query.resume` asks for."""
    done = written = 0
    if query.resume is not None:
        log, done, written = await _resumed(log, query.resume)
    head = log.head
    write = _WRITERS["stored" if (query.format, seat) == ("jsonl", GM) else query.format]
    parts, length = [], 0
    async for seq, text in write(log, seat, done + 1, min(head.seq, done + _PIECE_COMMITS)):
        done = seq
        if text:
            parts.append(text)
            written += 1
            if (length := length + len(text)) >= _PIECE_LENGTH:
                break
    if done < head.seq:
        resume = f"{cursor_of(head.seq, head.hash)}:{done}:{written}"
        return ExportResult("".join(parts), done, head.seq, resume)
    if query.format == "jsonl":
        parts.append(_line(Trailer(done, head.hash) if seat == GM else Trailer(written)))
    return ExportResult("".join(parts), done, head.seq)


async def _resumed(log: Log, resume: str) -> tuple[Log, int, int]:
    found = _RESUME.fullmatch(resume)
    if not found or not 0 < int(found[3]) < int(found[2]):
        raise Refusal("bad_request", "`resume` must be the `next` of an earlier piece.")
    head = await log.moment(min(int(found[2]), log.head.seq))
    if cursor_of(head.seq, head.hash) != found[1]:
        raise Refusal("stale", "The log has changed since this export began. Start it again.")
    return Log(log.store, log.table, head), int(found[3]), int(found[4])


async def _stored(log: Log, seat: str, first: int, last: int) -> _Parts:
    async for start, page in log.pages(first, last):
        for seq, data in enumerate(page, start):
            yield seq, data.decode(errors="replace") + "\n"


async def _updates(log: Log, seat: str, first: int, last: int) -> _Parts:
    """The messages that the seat would have been sent, had it been there from the start."""
    feed = Feed()
    async for transition in log.walk(first, last):
        commit, after = transition.commit, transition.after
        if commit.seq == 1:
            cursor = cursor_of(1, commit.hash)
            snapshot = Snapshot(1, cursor, view_of(after.encounter, seat))
            yield 1, _line(snapshot) + _line(Update(1, cursor, {}, transition.lines(seat)))
        else:
            past = None if commit.rewinds_to is None else transition.base
            updates = feed.updates(transition.previous, commit, after, [seat], past)
            yield commit.seq, "".join(_line(update) for _, update in updates)


async def _markdown(log: Log, seat: str, first: int, last: int) -> _Parts:
    ending_at = {fight.last: fight for fight in await fights_of(log)}
    async for transition in log.walk(first, last):
        seq, text = transition.commit.seq, ""
        if seq == 1:
            view, info = view_of(log.head.encounter, seat), await log.store.info(log.table)
            if info and info.title:
                view = replace(view, name=info.title)
            text = reports.markdown_title(view, seat, _stamp(transition.commit.time))
        if entry := entry_of(transition, seat, log.head.is_struck(seq)):
            text += reports.markdown_entry(await with_notes(log, seat, entry), transition, seat)
        if fight := ending_at.get(seq):
            text += reports.markdown_summary(await tally_of(log, seat, fight))
        yield seq, text


async def _csv(log: Log, seat: str, first: int, last: int) -> _Parts:
    async for transition in log.walk(first, last):
        seq = transition.commit.seq
        text = reports.CSV_HEADINGS if seq == 1 else ""
        if entry := entry_of(transition, seat, log.head.is_struck(seq)):
            text += reports.csv_rows(await with_notes(log, seat, entry), _stamp(entry.time))
        yield seq, text


_WRITERS: dict[str, Callable[[Log, str, int, int], _Parts]] = {
    "stored": _stored,
    "jsonl": _updates,
    "markdown": _markdown,
    "csv": _csv,
}


def _line(message: object) -> str:
    return msgspec.json.encode(message).decode() + "\n"


def _stamp(time: int) -> str:
    return datetime.fromtimestamp(time // 1000, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
