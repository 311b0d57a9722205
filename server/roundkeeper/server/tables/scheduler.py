"""What a table does by itself: time limits run out, and bots take their turns.

Every node that holds the table tries. The store lets one append; the rest catch up and find
nothing due.
"""

import asyncio
import random
import secrets
from collections.abc import Callable

import structlog
from msgspec.structs import replace

from roundkeeper.events.analysis import automation
from roundkeeper.events.log.commits import Commit, NewerFormat
from roundkeeper.events.model.state import BOT
from roundkeeper.server.stores.interface import APPENDED, Unavailable
from roundkeeper.server.tables.table import Table, TableGone, now_ms

log = structlog.get_logger()

REST_AFTER_FAILURE_MS = 5000
_rng = random.Random()


class Scheduler:
    """Times a table's deadlines and bot moves, and calls `on_due` when one may have come.

    The timer is replaced only by an earlier one, so `on_due` may be called with nothing to do.
    """

    def __init__(self, table: Table, bot_pause: float, on_due: Callable[[], None]) -> None:
        self._table = table
        self._pause = round(bot_pause * 1000)
        self._on_due = on_due
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = 0
        self._bot_at: int | None = None

    def set(self, commit: Commit | None = None) -> None:
        """Work out when to wake next. Call it whenever the log grows, with the new commit."""
        now = now_ms()
        wake = None if self._table.archived else automation.next_wake(self._table.moment, now)
        if wake is None or wake > now:
            self._bot_at = None
        else:
            # A bot leaves a pause before each command, so that people can follow.
            if self._bot_at is None or (commit and commit.seat == BOT):
                self._bot_at = now + self._pause
            wake = min(self._bot_at, self._deadline() or self._bot_at)
        if wake is not None:
            self._wake_at(wake)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    async def act(self) -> None:
        """Submit every time-out that is due, and at most one bot's command.

        The caller must hold the table's lock.
        """
        table = self._table
        try:
            while self._is_due():
                with table.fair_share:
                    due = automation.due(table.moment, now_ms(), _rng)
                if due is None:
                    self._wake_at(now_ms() + REST_AFTER_FAILURE_MS)
                    return
                seat, command = due
                outcome = await table.attempt(seat, replace(command, id=secrets.token_hex(8)))
                lost = outcome != APPENDED
                if (lost and not await table.catch_up()) or seat == BOT:
                    break
        except (Unavailable, TableGone, NewerFormat):
            raise
        except Exception:
            log.exception("automatic_command_failed", table=table.id)
            self._wake_at(now_ms() + REST_AFTER_FAILURE_MS)
        else:
            self.set()

    def _is_due(self) -> bool:
        times = self._bot_at, self._deadline()
        return not self._table.archived and any(time and time <= now_ms() for time in times)

    def _deadline(self) -> int | None:
        prompts = self._table.moment.encounter.prompts.values()
        return min((prompt.deadline for prompt in prompts if prompt.deadline), default=None)

    def _wake_at(self, time: int) -> None:
        if self._timer is None or time < self._timer_at:
            self.stop()
            self._timer_at = time
            self._timer = asyncio.get_running_loop().call_later((time - now_ms()) / 1000, self._go)

    def _go(self) -> None:
        self._timer = None
        self._on_due()
