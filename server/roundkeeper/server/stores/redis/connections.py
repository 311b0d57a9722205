"""Round trips on redis-py's connections, with no retries and no reply callbacks.

Its clients are not used: they cannot keep `WAIT` on the connection that wrote in a Cluster, and
they send a command again after a lost reply.
"""

import asyncio
from collections.abc import Sequence
from typing import Any

import hiredis
from redis.asyncio.connection import AbstractConnection, BlockingConnectionPool
from redis.exceptions import RedisError, ResponseError

from roundkeeper.server.stores.interface import Unavailable
from roundkeeper.server.stores.redis.urls import Address

TIMEOUT = 2.0
FAILURES = (RedisError, OSError, RuntimeError)
"""What a round trip can raise. A timeout is an OSError; uvloop's closed socket, a RuntimeError."""

Command = Sequence[bytes | str | int]


class Pools:
    """A pool of connections for each server, made when it is first needed."""

    def __init__(self, options: dict[str, Any]) -> None:
        self._options = options
        self._pools: dict[Address, BlockingConnectionPool] = {}

    def _pool(self, address: Address) -> BlockingConnectionPool:
        if address not in self._pools:
            host, port = address
            place: dict[str, Any] = {"host": host, "port": port} if port else {"path": host}
            self._pools[address] = BlockingConnectionPool(
                max_connections=16,
                timeout=None,
                socket_timeout=None,
                socket_connect_timeout=None,
                protocol=2,
                driver_info=None,
                **place,
                **self._options,
            )
        return self._pools[address]

    def dedicated(self, address: Address) -> AbstractConnection:
        """A connection outside the pool, for the caller to keep and to close."""
        connection: AbstractConnection = self._pool(address).make_connection()  # type: ignore[no-untyped-call]
        return connection

    async def ask(self, address: Address, *commands: Command) -> list[Any]:
        """The replies to some commands. The first error among them is raised."""
        pool = self._pool(address)
        connection = await pool.get_connection()  # type: ignore[no-untyped-call]
        try:
            replies = await exchange(connection, commands)
        finally:
            await asyncio.shield(pool.release(connection))
        for reply in replies:
            if isinstance(reply, ResponseError):
                raise reply
        return replies

    async def close(self) -> None:
        for pool in self._pools.values():
            await pool.disconnect()


async def exchange(connection: AbstractConnection, commands: Sequence[Command]) -> list[Any]:
    """Send commands together and read a reply for each, which may be a `ResponseError`."""
    replies: list[Any] = []
    try:
        # redis-py would first inspect every argument in Python, which doubles an append's cost.
        packed = b"".join([hiredis.pack_command(tuple(command)) for command in commands])  # type: ignore[arg-type]
        await connection.send_packed_command(packed, check_health=False)
        for _ in commands:
            try:
                replies.append(await connection.read_response())
            except ResponseError as error:
                replies.append(error)
    except BaseException:
        # Replies still on their way would be taken for those of the next commands.
        await connection.disconnect(nowait=True)
        raise
    return replies


def unavailable(error: BaseException) -> Unavailable:
    return Unavailable(" ".join(str(error).split()) or f"No answer within {TIMEOUT:g} seconds.")
