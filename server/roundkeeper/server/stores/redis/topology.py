"""Which server is the primary for a hash slot, as Redis itself reports it."""

import asyncio
from typing import Any

from redis.crc import REDIS_CLUSTER_HASH_SLOTS

from roundkeeper.server.stores.redis.connections import FAILURES, TIMEOUT, Pools
from roundkeeper.server.stores.redis.urls import Address, Target


class Topology:
    """A single Redis, which serves every slot and never moves."""

    sharded = False

    def __init__(self, target: Target, pools: Pools) -> None:
        self._target = target
        self._pools = pools
        self.primaries = {target.seeds[0]}
        self.owners = [target.seeds[0]] * REDIS_CLUSTER_HASH_SLOTS

    async def refresh(self) -> None:
        """Learn of failovers and slot moves. If nobody answers, this raises and nothing changes."""

    async def close(self) -> None:
        await self._pools.close()


class SentinelTopology(Topology):
    async def refresh(self) -> None:
        # A Sentinel that missed a failover still names the old primary, under an older epoch.
        answers = await asyncio.gather(*map(self._ask, self._target.seeds), return_exceptions=True)
        known = [answer for answer in answers if not isinstance(answer, BaseException)]
        if not known:
            assert isinstance(answers[0], BaseException)
            raise answers[0]
        _, primary = max(known)
        if primary not in self.primaries:
            self.primaries = {primary}
            self.owners = [primary] * REDIS_CLUSTER_HASH_SLOTS

    async def _ask(self, sentinel: Address) -> tuple[int, Address]:
        service = self._target.service
        async with asyncio.timeout(TIMEOUT / 2):
            state, (host, port) = await self._pools.ask(
                sentinel,
                ("SENTINEL", "MASTER", service),
                ("SENTINEL", "GET-MASTER-ADDR-BY-NAME", service),
            )
        return int(state[state.index(b"config-epoch") + 1]), (host.decode(), int(port))


class ClusterTopology(Topology):
    sharded = True

    def __init__(self, target: Target, pools: Pools) -> None:
        super().__init__(target, pools)
        self._members = list(target.seeds)

    async def refresh(self) -> None:
        # Ask a different member each time, so that one cut off from the rest cannot mislead us for
        # long.
        for left in reversed(range(len(self._members))):
            member = self._members.pop(0)
            self._members.append(member)
            try:
                async with asyncio.timeout(TIMEOUT / 2):
                    [ranges] = await self._pools.ask(member, ("CLUSTER", "SLOTS"))
            except FAILURES:
                if not left:
                    raise
            else:
                self._learn(ranges, member)
                return

    def _learn(self, ranges: list[Any], asked: Address) -> None:
        primaries, members = set(), set(self._target.seeds)
        for first, last, *nodes in ranges:
            # A member that does not know its own address leaves the host empty.
            addresses = [(host.decode() if host else asked[0], port) for host, port, *_ in nodes]
            self.owners[first : last + 1] = addresses[:1] * (last + 1 - first)
            primaries.add(addresses[0])
            members.update(addresses)
        self.primaries = primaries or self.primaries
        kept = [member for member in self._members if member in members]
        self._members = kept + sorted(members.difference(kept))


def topology_of(target: Target) -> Topology:
    if target.kind == "sentinel":
        return SentinelTopology(target, Pools(target.sentinel_options))
    return (ClusterTopology if target.kind == "cluster" else Topology)(
        target, Pools(target.options)
    )
