"""Pages of the audit. One request scans a bounded stretch, however long the log."""

from collections import deque

import msgspec
from msgspec.structs import replace

from roundkeeper.events.log.timeline import Span
from roundkeeper.events.model.state import GM
from roundkeeper.events.projections.audit import entry_of, matches
from roundkeeper.events.projections.sight import sight_of
from roundkeeper.events.projections.transition import Transition
from roundkeeper.events.wire.history import AuditEntry, History, HistoryResult
from roundkeeper.server.history.log import Log, windows_back
from roundkeeper.server.history.log_index import arrivals_of, fights_of, notes_on

SCAN = 2000
LIMIT = 500
_PAGE_BYTES = 512 * 1024


async def history_page(log: Log, seat: str, query: History) -> HistoryResult:
    """One page of the audit entries that match a query."""
    limit = min(query.limit, LIMIT)
    last = log.head.seq if query.before is None else min(query.before - 1, log.head.seq)
    first, until = await _lifetime(log, seat, query)
    last = min(last, until)
    if query.after is None and query.before is not None:
        return await _backwards(log, seat, query, limit, (first, last))
    entries: list[AuditEntry] = []
    size, reached = 0, max(query.after or 0, first - 1)
    async for transition in log.walk(reached + 1, min(last, reached + SCAN)):
        if entry := await _entry(log, seat, query, transition):
            if len(entries) == limit or size > _PAGE_BYTES:
                break
            entries.append(entry)
            size += _size(entry)
        reached = transition.commit.seq
    return HistoryResult(entries, reached < last, reached)


async def _lifetime(log: Log, seat: str, query: History) -> Span:
    """The commits in which `query.creature` is the id of one creature, though others have had it.

    That creature is the latest to have it, or with `query.fight` the latest in that fight.
    """
    first, last = 1, log.head.seq
    arrivals = (await arrivals_of(log, query.creature))[1:] if query.creature else []
    if not (query.creature and arrivals):
        return first, last
    fights = await fights_of(log)
    asked = next((fight.last for fight in fights if fight.fight == query.fight), last)
    if query.fight == 0:
        asked = fights[0].first if fights else last
    for arrival, end in zip(arrivals, [*(seq - 1 for seq in arrivals[1:]), last], strict=True):
        # A namesake that the seat has not seen must not show in what it is told of the other.
        if await _sees(log, seat, query.creature, arrival, end):
            if arrival > asked:
                return first, arrival - 1
            first = arrival
    return first, last


async def _sees(log: Log, seat: str, creature: str, *seqs: int) -> bool:
    if seat == GM:
        return True
    states = [(await log.moment(seq)).encounter for seq in seqs]
    return any(creature in s.creatures and sight_of(s, seat).sees(creature) for s in states)


async def _backwards(log: Log, seat: str, query: History, limit: int, span: Span) -> HistoryResult:
    floor, last = span
    entries: list[AuditEntry] = []
    size, reached = 0, last + 1
    for first, end in windows_back(last, limit + 1, min(SCAN, last - floor + 1)):
        found: deque[AuditEntry] = deque()
        overflowed = False
        async for transition in log.walk(first, end):
            if entry := await _entry(log, seat, query, transition):
                found.append(entry)
                size += _size(entry)
            while (count := len(found) + len(entries)) > limit or (
                size > _PAGE_BYTES and count > 1
            ):
                if not found:
                    break
                size -= _size(found.popleft())
                overflowed = True
        entries[:0] = found
        if overflowed:
            return HistoryResult(entries, True, entries[0].seq)
        reached = first
    return HistoryResult(entries, reached > floor, max(reached, 0))


async def _entry(log: Log, seat: str, query: History, transition: Transition) -> AuditEntry | None:
    commit, encounter = transition.commit, transition.after.encounter
    struck = log.head.is_struck(commit.seq)
    if query.round not in (None, encounter.round) or (query.only == "struck" and not struck):
        return None  # Decided without the cost of wording it.
    if (entry := entry_of(transition, seat, struck)) is None:
        return None
    entry = await with_notes(log, seat, entry)
    if not matches(entry, query):
        return None
    return replace(entry, command=commit.command, events=commit.events) if query.events else entry


async def with_notes(log: Log, seat: str, entry: AuditEntry) -> AuditEntry:
    """The entry with its annotations and corrections, which only the GM is shown."""
    notes = await notes_on(log, entry.seq) if seat == GM else ()
    return replace(entry, notes=notes) if notes else entry


def _size(entry: AuditEntry) -> int:
    return len(msgspec.json.encode(entry))
