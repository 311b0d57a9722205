"""One command at a time, sent to the primary that has its slot."""

import asyncio
from typing import Any

from redis.exceptions import AskError, MovedError, TryAgainError

from roundkeeper.server.stores.interface import Unavailable
from roundkeeper.server.stores.redis.connections import (
    FAILURES,
    TIMEOUT,
    Command,
    Pools,
    unavailable,
)
from roundkeeper.server.stores.redis.topology import topology_of
from roundkeeper.server.stores.redis.urls import Address, Target

_REPLICA_WAIT_MS = 1000


class Client:
    def __init__(self, target: Target, replicas: int) -> None:
        self.pools = Pools(target.options)
        self.topology = topology_of(target)
        self.replicas = replicas
        self.wait: list[Command] = [("WAIT", replicas, _REPLICA_WAIT_MS)] if replicas else []
        """What to send after a write that is to be acknowledged."""

    async def call(self, slot: int, *command: bytes | str | int, replicated: bool = False) -> Any:
        """Run a command on the primary that serves a hash slot.

        A Cluster's redirection means that the command did not run, so it is safe to follow.
        """
        wait = self.wait if replicated else []
        try:
            async with asyncio.timeout(TIMEOUT):
                replies = await self._follow(slot, [command, *wait])
        except FAILURES as error:
            raise unavailable(error) from error
        if wait:
            self.require_replicas(replies[1])
        return replies[0]

    async def _follow(self, slot: int, commands: list[Command]) -> list[Any]:
        importing: Address | None = None
        pause = 0.0
        while True:
            address = importing or self.topology.owners[slot]
            try:
                if importing:
                    return (await self.pools.ask(address, ("ASKING",), *commands))[1:]
                return await self.pools.ask(address, *commands)
            except MovedError as moved:
                self.topology.owners[slot], importing = (moved.host or address[0], moved.port), None
            except AskError as ask:
                importing = ask.host or address[0], ask.port
            except TryAgainError:
                importing = None
            await asyncio.sleep(pause)
            pause = min(pause + 0.005, 0.05)

    async def ask(self, address: Address, *command: bytes | str | int) -> Any:
        """Ask one server about itself."""
        try:
            async with asyncio.timeout(TIMEOUT):
                return (await self.pools.ask(address, command))[0]
        except FAILURES as error:
            raise unavailable(error) from error

    def require_replicas(self, reached: object) -> None:
        if not isinstance(reached, int) or reached < self.replicas:
            raise Unavailable(
                f"Replicas that have the write: {reached}, of {self.replicas} needed."
            )

    async def close(self) -> None:
        await self.pools.close()
        await self.topology.close()
