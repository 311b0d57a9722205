"""Group commit: the appends that queue during one round trip share the next, and its fsync."""

import asyncio
from collections.abc import Sequence
from typing import Any

from redis.exceptions import AskError, ResponseError, TryAgainError

from roundkeeper.server.stores.interface import APPENDED, Entry, Unavailable
from roundkeeper.server.stores.redis import scripts
from roundkeeper.server.stores.redis.client import Client
from roundkeeper.server.stores.redis.connections import (
    FAILURES,
    TIMEOUT,
    Command,
    exchange,
    unavailable,
)
from roundkeeper.server.stores.redis.keys import Keys
from roundkeeper.server.stores.redis.urls import Address

Pending = tuple[Keys, Sequence[Entry], asyncio.Future[int]]

_TURNS_TO_GATHER = 3
"""How many passes of the event loop to let go by between two round trips.

One pass sends the last batch's updates, one reads new requests and one decides them. Their appends
then share the next fsync, without waiting for a timer.
"""


class Appender:
    """Batches the appends for one Redis primary.

    Each primary has its own queue and connection, so a failed shard holds up no other.
    """

    def __init__(self, client: Client, address: Address, node: bytes) -> None:
        self._client = client
        self._node = node
        self._connection = client.pools.dedicated(address)
        self._loop = asyncio.get_running_loop()
        self._queue: list[Pending] = []
        self._flusher: asyncio.Task[None] | None = None
        self._detours: set[asyncio.Task[None]] = set()

    def append(self, keys: Keys, entries: Sequence[Entry]) -> asyncio.Future[int]:
        future: asyncio.Future[int] = self._loop.create_future()
        self._queue.append((keys, entries, future))
        if self._flusher is None:
            self._flusher = self._loop.create_task(self._flush())
        return future

    async def close(self) -> None:
        if self._flusher:
            await self._flusher
        await asyncio.gather(*self._detours)
        await self._connection.disconnect(nowait=True)

    async def _flush(self) -> None:
        batch: list[Pending] = []
        try:
            while self._queue:
                batch, self._queue = self._queue, []
                await self._commit(batch)
                for _ in range(_TURNS_TO_GATHER if self._queue else 0):
                    await asyncio.sleep(0)
        except Exception as error:
            # Those still queued fail too, or they would wait out a second timeout.
            batch, self._queue = batch + self._queue, []
            _fail(batch, unavailable(error))
            if not isinstance(error, (*FAILURES, Unavailable)):
                raise
        finally:
            self._flusher = None

    async def _commit(self, batch: list[Pending]) -> None:
        client = self._client
        # A Cluster runs a script on one slot only. The scripts still share the round trip.
        groups = [[pending] for pending in batch] if client.topology.sharded else [batch]
        async with asyncio.timeout(TIMEOUT):
            await self._drop_if_closed()
            replies = await exchange(self._connection, [*map(self._script, groups), *client.wait])
        if client.wait:
            client.require_replicas(replies.pop())
        for group, reply in zip(groups, replies, strict=True):
            if isinstance(reply, (AskError, TryAgainError)):
                self._detour(group[0])
            elif isinstance(reply, ResponseError):
                _fail(group, unavailable(reply))
            else:
                for pending, result in zip(group, reply, strict=True):
                    if result > APPENDED and client.wait:
                        self._detour(pending)
                    else:
                        _settle(pending, result)

    async def _drop_if_closed(self) -> None:
        """Notice that Redis hung up while we were idle, when it is still safe to connect anew."""
        try:
            stale = self._connection.is_connected and await self._connection.can_read()
        except FAILURES:
            stale = True
        if stale:
            await self._connection.disconnect(nowait=True)

    def _script(self, group: Sequence[Pending]) -> Command:
        command: list[Any] = [b"EVAL", scripts.APPEND, 2 * len(group)]
        values: list[Any] = [self._node]
        for keys, entries, _ in group:
            command += keys.log, keys.index
            values += entries[0].previous, entries[-1].hash, len(entries)
            for entry in entries:
                values += entry.seq, entry.key, entry.data
        return command + values

    def _detour(self, pending: Pending) -> None:
        task = self._loop.create_task(self._append_alone(pending))
        self._detours.add(task)
        task.add_done_callback(self._detours.discard)

    async def _append_alone(self, pending: Pending) -> None:
        """Retry, outside any batch, an append that wrote nothing.

        Either its hash slot is moving to another server, or it repeats a commit that must be
        confirmed.
        """
        keys, entries, _ = pending
        try:
            [result] = await self._client.call(keys.slot, *self._script([pending]), replicated=True)
            if result > APPENDED and not await find(self._client, keys, entries[0].key):
                raise Unavailable("The commit was lost in a failover.")
        except Unavailable as error:
            _fail([pending], error)
        else:
            _settle(pending, result)


async def find(client: Client, keys: Keys, key: str) -> int | None:
    """Return the seq of the commit with this key, if there is one.

    It waits for the replicas as a write does, because the caller will acknowledge that commit.
    """
    seq = await client.call(keys.slot, "HGET", keys.index, "#" + key)
    if seq and client.wait:
        script = ("EVAL", scripts.FIND_AND_MARK, 1, keys.index, "", key)
        seq = await client.call(keys.slot, *script, replicated=True)
    return int(seq) if seq else None


def _settle(pending: Pending, result: int) -> None:
    future = pending[2]
    if result == scripts.REFUSED:
        _fail([pending], Unavailable("Redis refused the write: it is read-only or out of memory."))
    elif not future.done():
        future.set_result(result)


def _fail(batch: Sequence[Pending], error: Unavailable) -> None:
    for *_, future in batch:
        if not future.done():
            future.set_exception(Unavailable(*error.args))
