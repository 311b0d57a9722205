"""Small made-up logs. A store never looks inside a commit."""

import asyncio
import secrets

from roundkeeper.server.stores.interface import Entry, TableInfo, Unavailable

SECRET = b"\x00\xff secret"


def entry(seq, key=None):
    previous = f"hash-{seq - 1}" if seq > 1 else ""
    return Entry(seq, previous, f"hash-{seq}", key or f"key-{seq}", b'{"seq":%d}' % seq)


def entries(first, last):
    return [entry(seq) for seq in range(first, last + 1)]


def info_of(table):
    return TableInfo(table, "The ford", "five-ap", created=1)


async def new_table(store, commits=1, table=None):
    table = secrets.token_hex(4) if table is None else table
    await store.stage(table, entries(1, commits))
    assert await store.publish(info_of(table), SECRET, {"gm": "gm-token"})
    return table


async def watched(store, table):
    signals = asyncio.Queue()
    await store.watch(table, signals.put_nowait)
    return signals


async def heard(signals, last):
    """The signals up to and including `last`."""
    found = []
    async with asyncio.timeout(20):
        while last not in found:
            found.append(await signals.get())
    return found


async def once_available(call):
    async with asyncio.timeout(30):
        while True:
            try:
                return await call()
            except Unavailable:
                await asyncio.sleep(0.05)
