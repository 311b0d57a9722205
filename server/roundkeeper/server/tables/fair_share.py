"""Stops one table's heavy commands from taking all of a node's time."""

import asyncio
from time import perf_counter

HEAVY_SECONDS = 0.02


class FairShare:
    """Times one table's work, which is done in `with` blocks.

    After a heavy block, `rest` waits for as long as the block took, so that other tables get at
    least half of the node's time.
    """

    __slots__ = ("_began", "rest_until")

    def __init__(self) -> None:
        self.rest_until = 0.0
        """When this table may work again, by `perf_counter`. It is 0 if no wait is owed."""

    def __enter__(self) -> None:
        self._began = perf_counter()

    def __exit__(self, *_: object) -> None:
        now = perf_counter()
        if now - self._began > HEAVY_SECONDS:
            self.rest_until = max(self.rest_until, now) + now - self._began

    async def rest(self) -> None:
        await asyncio.sleep(max(0, self.rest_until - perf_counter()))
        self.rest_until = 0.0
