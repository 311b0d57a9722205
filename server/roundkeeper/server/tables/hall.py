"""The tables that this node holds in memory, for as long as anyone uses them."""

import time

from roundkeeper.server.background import spawn
from roundkeeper.server.metrics import Metrics
from roundkeeper.server.settings import Settings
from roundkeeper.server.stores.interface import PRESENCE_SECONDS, Store
from roundkeeper.server.tables.keeper import Keeper


class Hall:
    def __init__(self, store: Store, metrics: Metrics, settings: Settings) -> None:
        self._store = store
        self._metrics = metrics
        self._settings = settings
        self._keepers: dict[str, Keeper] = {}

    def take(self, table: str) -> Keeper:
        """The table's keeper, which stays until it is given back. It may not have loaded yet."""
        keeper = self._keepers.get(table)
        if keeper is None:
            keeper = Keeper(table, self._store, self._metrics, self._settings.bot_pause)
            self._keepers[table] = keeper
            self._metrics.tables += 1
        keeper.users += 1
        return keeper

    def give_back(self, keeper: Keeper) -> None:
        keeper.users -= 1
        keeper.last_used = time.monotonic()

    async def changed(self, table: str) -> None:
        """Act on a change that this node made to a table's details. The store tells the others."""
        keeper = self._keepers.get(table)
        if keeper:
            keeper.plan("access")
            await keeper.chores_done()

    def sweep(self, now: float) -> None:
        for keeper in self._keepers.values():
            if keeper.users:
                if now - keeper.announced > PRESENCE_SECONDS / 2.5:
                    keeper.plan("announce")
            elif now - keeper.last_used > self._settings.idle_seconds:
                keeper.last_used = now
                spawn(self._evict(keeper))
        self._metrics.tables_away = sum(keeper.away for keeper in self._keepers.values())

    async def close(self) -> None:
        """Call it once every connection has gone, so that other nodes hear of that."""
        for keeper in list(self._keepers.values()):
            await keeper.chores_done()
            await keeper.unload()

    async def _evict(self, keeper: Keeper) -> None:
        await keeper.unload()
        table = keeper.table.id
        if not keeper.users and not keeper.loaded and self._keepers.get(table) is keeper:
            del self._keepers[table]
            self._metrics.tables -= 1
