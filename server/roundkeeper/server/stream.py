"""Follows a table's Redis stream through a consumer group. Only `follow` and `Entry` are public."""

import asyncio
from bisect import bisect_right
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

import msgspec

from roundkeeper.events.log.commits import Commit, decode_commit
from roundkeeper.events.log.timeline import Span, spans_without
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.server.stores.interface import StoreError, Unavailable
from roundkeeper.server.stores.redis.client import Client
from roundkeeper.server.stores.redis.connections import FAILURES, unavailable
from roundkeeper.server.stores.redis.keys import keys_of
from roundkeeper.server.stores.redis.urls import read_url

__all__ = ["Entry", "follow"]


_CONSUMER = "reader"
_PAGE = 200
_BLOCK_MS = 500
_RETRY_SECONDS = 0.25


class Entry(msgspec.Struct, frozen=True):
    """One commit of the stream, and what it did to the commits before it."""

    seq: int
    commit: dict[str, Any]
    """Its JSON in the shape of the latest format, whichever format it is stored in."""
    struck: tuple[int, ...] = ()
    """The seqs that it took out of play."""
    restored: tuple[int, ...] = ()
    """The seqs that it brought back into play."""


async def follow(url: str, table: str, group: str) -> AsyncGenerator[Entry, None]:
    """Give each commit that the consumer group has not handled, in order, and wait for more.

    A commit is acknowledged when the next is asked for, so one whose handling fails is given again
    to the group's next reader. It ends when there is no such table. It raises `Refusal` if Redis
    cannot be used at the start, and waits out any later outage.
    """
    try:
        stream = _Stream(Client(read_url(url), replicas=0), table, group)
    except StoreError as error:
        raise Refusal("bad_request", str(error)) from None
    try:
        while True:
            try:
                if not await stream.join():
                    return
                async with aclosing(stream.entries()) as entries:
                    async for entry in entries:
                        yield entry
            except Unavailable as error:
                if not stream.has_read:
                    raise Refusal("unavailable", f"Redis cannot be used: {error}") from None
                await asyncio.sleep(_RETRY_SECONDS)
    finally:
        await stream.client.close()


class _Stream:
    """A table's stream, as one consumer group reads it."""

    def __init__(self, client: Client, table: str, group: str) -> None:
        self.client = client
        self.has_read = False
        self._keys = keys_of(table)
        self._group = group

    async def join(self) -> bool:
        """Make the group if it is missing, and say whether the table is there."""
        try:
            await self.client.topology.refresh()
        except FAILURES as error:
            raise unavailable(error) from error
        if not await self._call("EXISTS", self._keys.log):
            return False
        try:
            await self._call("XGROUP", "CREATE", self._keys.log, self._group, 0)
        except Unavailable as error:
            if not str(error).startswith("BUSYGROUP"):
                raise
        return True

    async def entries(self) -> AsyncGenerator[Entry, None]:
        """Those given before and not acknowledged, then new ones.

        Losing the table or the group raises `Unavailable`, as losing the connection does.
        """
        # Each pass learns the rewinds afresh, as a failover may have replaced the log's tail.
        rewinds, start = _Rewinds(), "0"
        while True:
            reply = await self._call(
                *("XREADGROUP", "GROUP", self._group, _CONSUMER, "COUNT", _PAGE),
                *("BLOCK", _BLOCK_MS, "STREAMS", self._keys.log, start),
            )
            self.has_read = True
            page = reply[0][1] if reply else []
            if not page:
                start = ">"
            for id, (_, data) in page:
                yield await self._entry(decode_commit(data), rewinds)
                await self._call("XACK", self._keys.log, self._group, id)

    async def _entry(self, commit: Commit, rewinds: "_Rewinds") -> Entry:
        fields = msgspec.json.decode(msgspec.json.encode(commit))
        if commit.rewinds_to is None:
            rewinds.note(commit)
            return Entry(commit.seq, fields)
        # What a rewind changes depends on the earlier ones, which another run may have read.
        while rewinds.known < commit.seq:
            first = rewinds.known + 1
            page = await self._call("XRANGE", self._keys.log, first, commit.seq, "COUNT", _PAGE)
            if not page:
                raise Unavailable("The table was deleted.")
            for _, (_, data) in page:
                rewinds.note(decode_commit(data))
            if rewinds.known < first:
                raise Refusal("damaged", f"The stored log has lost commit {first}. Verify it.")
        before, after = rewinds.struck_at(commit.seq - 1), rewinds.struck_at(commit.seq)
        return Entry(commit.seq, fields, _seqs(after, before), _seqs(before, after))

    async def _call(self, *command: bytes | str | int) -> Any:
        return await self.client.call(self._keys.slot, *command)


class _Rewinds:
    """The rewinds among a log's first `known` commits."""

    def __init__(self) -> None:
        self.known = 0
        self._jumps: list[tuple[int, int]] = []
        """The seq of each, and the seq that it went back to."""

    def note(self, commit: Commit) -> None:
        """Take in a commit, if it is the next."""
        if commit.seq == self.known + 1:
            self.known = commit.seq
            if commit.rewinds_to is not None:
                self._jumps.append((commit.seq, commit.rewinds_to))

    def struck_at(self, seq: int) -> tuple[Span, ...]:
        """The commits out of play just after `seq`: those that its branch of the log jumps over."""
        spans = []
        while count := bisect_right(self._jumps, seq, key=lambda jump: jump[0]):
            rewind, to = self._jumps[count - 1]
            if to + 1 < rewind:
                spans.append((to + 1, rewind - 1))
            seq = min(to, rewind - 1)
        return tuple(reversed(spans))


def _seqs(spans: tuple[Span, ...], but: tuple[Span, ...]) -> tuple[int, ...]:
    return tuple(seq for low, high in spans_without(spans, but) for seq in range(low, high + 1))
