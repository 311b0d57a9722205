"""Keeping one table's heavy commands from taking the whole of a node."""

import asyncio
from time import perf_counter

HEAVY_SECONDS = 0.02


class FairShare:
    """Times the work in a `with` block. After heavy work, `rest` leaves others as long."""

    __slots__ = ("_began", "rest_until")

    def __init__(self) -> None:
        self.rest_until = 0.0
        """0 when no rest is owed."""

    def __enter__(self) -> None:
        self._began = perf_counter()

    def __exit__(self, *_: object) -> None:
        now = perf_counter()
        if now - self._began > HEAVY_SECONDS:
            self.rest_until = max(self.rest_until, now) + now - self._began

    async def rest(self) -> None:
        await asyncio.sleep(max(0, self.rest_until - perf_counter()))
        self.rest_until = 0.0
