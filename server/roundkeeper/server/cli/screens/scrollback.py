"""The rows of a live table's log pane: log lines, replies to what was typed, and notices."""

from collections import deque
from collections.abc import Iterator

from roundkeeper.clients import Client, News, Status
from roundkeeper.events.wire.history import History
from roundkeeper.events.wire.messages import Notice, Snapshot, Update
from roundkeeper.events.wire.views import Line
from roundkeeper.server.cli.archives.archive import Archive
from roundkeeper.server.cli.drawing.rows import NOTABLE, Row
from roundkeeper.server.cli.drawing.table import ARCHIVED, line_row

_KEPT = 2000
_RECALLED = 50
_OFFLINE = "The connection is lost. Trying again…"


class Scrollback:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._items: deque[Line | Row] = deque(maxlen=_KEPT)
        self._struck: set[int] = set()
        self._recalled_to = 0
        self._archived = client.archived

    def newest_first(self) -> Iterator[Row]:
        return map(self._row, reversed(self._items))

    def add(self, rows: list[Row]) -> None:
        self._items += rows

    async def recall(self) -> list[Row]:
        """Start with the latest lines from before this seat joined."""
        self._recalled_to = self._client.seq
        lines = await self._latest_lines()
        self._items += lines
        return list(map(self._row, lines))

    def hear(self, news: News) -> list[Row]:
        """Take in some news, and give the rows that it adds."""
        added: list[Line | Row] = []
        match news:
            case Update():
                self._mark(news)
                added += (line for line in news.log if line.seq > self._recalled_to)
            case Notice():
                added.append([(NOTABLE, news.message)])
                if news.code == "tail_lost":
                    self._recalled_to = 0
            case Snapshot() if news.archived != self._archived:
                self._archived = news.archived
                added.append([(NOTABLE, ARCHIVED if news.archived else "Play can go on again.")])
            case Status():
                added.append([(NOTABLE, "Connected again." if news.online else _OFFLINE)])
        self._items += added
        return list(map(self._row, added))

    async def catch_up(self) -> None:
        """Fetch which lines are struck, since there may have been a rewind while offline."""
        await self._latest_lines()

    async def _latest_lines(self) -> list[Line]:
        entries = await Archive.of(self._client).latest(History(), _RECALLED)
        self._struck -= {entry.seq for entry in entries}
        self._struck |= {entry.seq for entry in entries if entry.struck}
        return [line for entry in entries for line in entry.log]

    def _mark(self, update: Update) -> None:
        if update.struck or update.restored:
            seqs = {item.seq for item in self._items if isinstance(item, Line)}
            struck, restored = (
                {seq for seq in seqs if any(low <= seq <= high for low, high in spans)}
                for spans in (update.struck, update.restored)
            )
            self._struck = (self._struck & seqs | struck) - restored

    def _row(self, item: Line | Row) -> Row:
        if not isinstance(item, Line):
            return item
        return line_row(item, struck=item.seq in self._struck and not item.kept)
