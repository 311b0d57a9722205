"""A cached index of a log's fights, arrivals and notes. It reaches only as far back as is asked."""

import asyncio
import re
from collections import OrderedDict
from collections.abc import Iterable
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from roundkeeper.events.log import events
from roundkeeper.events.log.commits import decode_commit
from roundkeeper.events.wire.history import FightEntry, Note
from roundkeeper.server.history.log import Log
from roundkeeper.server.stores.interface import Store
from roundkeeper.server.tables.past import commit_at

_TABLES = 32
_NOTES_PER_COMMIT = 50
_MARKED = re.compile(
    rb'"(?:annotated|amends|creature_added|scene_set|fight_started|fight_ended|round_started'
    rb'|stands_for)"'
)

_Mark = events.SceneSet | events.FightStarted | events.FightEnded | events.RoundStarted


class _LogIndex:
    """The index of commits `first` to `last`."""

    def __init__(self) -> None:
        self.lock = asyncio.Lock()
        self.start_afresh(0, "")

    def start_afresh(self, seq: int, digest: str) -> None:
        self.first, self.last, self.hash = seq + 1, seq, digest
        self.annotations: dict[int, set[int]] = {}
        self.corrections: dict[int, set[int]] = {}
        """These two give, for a commit, those that point at it."""
        self.arrivals: dict[str, set[int]] = {}
        """The commits that added a creature with each id."""
        self.originals: dict[int, int] = {}
        """For each commit that an amendment played again, the one that it stands for."""
        self.stand_ins: dict[int, set[int]] = {}
        self.marks: dict[int, tuple[int, tuple[_Mark, ...]]] = {}

    async def reach(self, log: Log, first: int) -> None:
        head = log.head
        async with self.lock:
            if not await self._still_holds(log):
                self.start_afresh(head.seq, head.hash)
            if self.last < head.seq:
                await self._scan(log, self.last + 1, head.seq)
                self.last, self.hash = head.seq, head.hash
            if first < self.first:
                await self._scan(log, first, self.first - 1)
                self.first = first

    async def _still_holds(self, log: Log) -> bool:
        """A failover can lose a tail and give its seqs to other commits."""
        if self.last == log.head.seq:
            return self.hash == log.head.hash
        stored = await log.store.read(log.table, self.last, self.last) if self.last else []
        return bool(stored) and decode_commit(stored[0]).hash == self.hash

    async def _scan(self, log: Log, first: int, last: int) -> None:
        async for _, page in log.pages(first, last):
            for commit in map(decode_commit, filter(_MARKED.search, page)):
                if marks := tuple(e for e in commit.events if isinstance(e, _Mark)):
                    self.marks[commit.seq] = (commit.time, marks)
                if (original := commit.stands_for) and original < commit.seq:
                    self.originals[commit.seq] = original
                    self.stand_ins.setdefault(original, set()).add(commit.seq)
                for event in commit.events:
                    self._file(event, commit.seq)
                await log.pace.rest()

    def _file(self, event: events.Event, seq: int) -> None:
        match event:
            case events.Annotated():
                self.annotations.setdefault(event.seq, set()).add(seq)
            case events.RulingMade(amends=int(target)):
                self.corrections.setdefault(target, set()).add(seq)
            case events.CreatureAdded():
                self.arrivals.setdefault(event.creature.id, set()).add(seq)


_cache: WeakKeyDictionary[Store, OrderedDict[str, _LogIndex]] = WeakKeyDictionary()


async def _index_of(log: Log, first: int) -> _LogIndex:
    tables = _cache.setdefault(log.store, OrderedDict())
    index = tables.setdefault(log.table, _LogIndex())
    tables.move_to_end(log.table)
    if len(tables) > _TABLES:
        tables.popitem(last=False)
    await index.reach(log, first)
    return index


def _in_play(log: Log, seqs: Iterable[int]) -> list[int]:
    return sorted(seq for seq in seqs if seq <= log.head.seq and not log.head.is_struck(seq))


async def _first_playing(log: Log, seq: int) -> int:
    """The commit that this one stands for, through any number of amendments, or else itself."""
    while original := (await _index_of(log, seq)).originals.get(seq):
        seq = original
    return seq


async def _annotations_of(log: Log, seq: int) -> set[int]:
    """A commit in play has those of every playing of it. A replayed annotation counts once."""
    playings = [seq if log.head.is_struck(seq) else await _first_playing(log, seq)]
    index = await _index_of(log, playings[0])
    if not log.head.is_struck(seq):
        for playing in playings:  # The list grows as it is read.
            playings += index.stand_ins.get(playing, ())
    found = [s for each in playings for s in index.annotations.get(each, ()) if s <= log.head.seq]
    return {await _first_playing(log, source) for source in found}


async def arrivals_of(log: Log, creature: str) -> list[int]:
    """The commits in play that added a creature with this id, in order."""
    return _in_play(log, (await _index_of(log, 1)).arrivals.get(creature, ()))


async def corrections_of(log: Log, seq: int) -> list[int]:
    """The commits in play that correct this one, in order."""
    return _in_play(log, (await _index_of(log, seq)).corrections.get(seq, ()))


async def notes_on(log: Log, seq: int) -> tuple[Note, ...]:
    """A commit's annotations, struck or not, and those corrections of it that are not struck."""
    notes = []
    sources = [*await _annotations_of(log, seq), *await corrections_of(log, seq)]
    for source in sorted(sources)[-_NOTES_PER_COMMIT:]:
        for event in (await commit_at(log.store, log.table, source)).events:
            if isinstance(event, events.Annotated):
                notes.append(Note(source, event.text))
            elif isinstance(event, events.RulingMade) and event.amends:
                text = f"Corrected: {event.reason}" if event.reason else "Corrected."
                notes.append(Note(source, text))
    return tuple(notes)


async def fights_of(log: Log) -> list[FightEntry]:
    """The fights that are not struck. The list holds no secret, so every seat gets the same."""
    marks = (await _index_of(log, 1)).marks
    fights: list[FightEntry] = []
    name, head = "", log.head
    for seq, (_, happened) in sorted(marks.items()):
        for event in () if seq > head.seq or head.is_struck(seq) else happened:
            match event:
                case events.SceneSet():
                    name = event.name
                case events.FightStarted():
                    time, _ = marks.get(await _first_playing(log, seq), marks[seq])
                    fights.append(FightEntry(event.fight, name, seq, head.seq, time, 0, False))
                case events.RoundStarted() if fights:
                    fights[-1] = replace(fights[-1], rounds=event.round)
                case events.FightEnded() if fights:
                    fights[-1] = replace(fights[-1], last=seq, ended=True)
        await log.pace.rest()
    return fights
