"""The stream reader, on logs that are written straight into Redis."""

import asyncio
import json
from contextlib import aclosing
from pathlib import Path
from secrets import token_hex

import pytest

from roundkeeper.events.model.refusal import Refusal
from roundkeeper.server.stores.redis.keys import keys_of
from roundkeeper.server.stream import follow
from tests.events.mischief import planted_table, play
from tests.support.redis import RedisProcess
from tests.support.wire import PATIENCE

FORMAT_1 = Path(__file__).parents[2] / "logs" / "format-1" / "five-ap.jsonl"


class Stream:
    def __init__(self, redis, commits):
        self.url, self.table, self.length = redis.url, token_hex(6), 0
        keys = keys_of(self.table)
        self.key = keys.log
        self.client = (redis.owners[keys.slot] if hasattr(redis, "owners") else redis).client
        self.add(*commits)

    def add(self, *commits):
        with self.client.pipeline(transaction=False) as pipe:
            for data in commits:
                self.length += 1
                pipe.xadd(self.key, {"commit": data}, id=self.length)
            pipe.execute()

    def reader(self):
        return aclosing(follow(self.url, self.table, "group"))


async def take(reader, count):
    async with asyncio.timeout(PATIENCE):
        return [await anext(reader, None) for _ in range(count)]


@pytest.fixture(scope="module")
def table():
    table = planted_table("five-ap", 1)
    for commit in play(table, 1, 240):
        if commit.seq % 20 == 0:
            table.do("rewind", to=commit.seq - 13)
            table.do("redo")
    return table


def change_at(table, seq):
    before, after = table.moments[seq - 1], table.moments[seq]
    turned = [n for n in range(1, seq) if before.is_struck(n) != after.is_struck(n)]
    return tuple(filter(after.is_struck, turned)), tuple(filter(before.is_struck, turned))


@pytest.mark.parametrize("redis", ["lone_redis", "redis_cluster"])
async def test_each_restart_resumes_and_knows_what_rewinds_did(redis, table, request):
    stream, seq = Stream(request.getfixturevalue(redis), table.log), 1
    while seq < len(table.log):
        async with stream.reader() as reader:
            entries = await take(reader, min(37, len(table.log) - seq + 1))
        # The last was never acknowledged, so the next reader begins with it.
        assert [entry.seq for entry in entries] == list(range(seq, seq + len(entries)))
        seq = entries[-1].seq
        for entry in entries:
            assert entry.commit == json.loads(table.log[entry.seq - 1])
            assert (entry.struck, entry.restored) == change_at(table, entry.seq)
    assert sum(bool(change_at(table, n)[1]) for n in range(1, seq)) > 5
    assert stream.client.xpending(stream.key, "group")["pending"] == 1


async def test_a_group_may_start_in_mid_log(lone_redis, table):
    stream = Stream(lone_redis, table.log)
    seq = max(n for n in range(1, stream.length) if change_at(table, n)[1])
    stream.client.xgroup_create(stream.key, "group", seq - 1)
    async with stream.reader() as reader:
        [entry] = await take(reader, 1)
    assert (entry.seq, entry.struck, entry.restored) == (seq, *change_at(table, seq))


async def test_older_formats_are_read_and_a_newer_one_stays_pending(lone_redis):
    old = [line for line in FORMAT_1.read_bytes().splitlines() if b'"nonce"' in line]
    stream = Stream(lone_redis, [*old, b'{"format":99}'])
    async with stream.reader() as reader:
        assert [entry.commit["format"] for entry in await take(reader, len(old))] == [1] * len(old)
        with pytest.raises(Refusal, match="format 99"):
            await take(reader, 1)
    assert stream.client.xpending(stream.key, "group")["pending"] == 1


async def test_it_waits_out_an_outage_and_a_lost_group_and_ends_with_the_table(tmp_path, table):
    with RedisProcess(tmp_path) as redis:
        stream = Stream(redis, table.log[:1])
        async with stream.reader() as reader:
            await take(reader, 1)
            waiting = asyncio.create_task(take(reader, 1))
            while stream.client.xpending(stream.key, "group")["pending"]:
                await asyncio.sleep(0.01)
            redis.kill()
            await asyncio.to_thread(redis.start)
            stream.add(table.log[1])
            assert (await waiting)[0].seq == 2
            stream.client.xgroup_destroy(stream.key, "group")
            assert [entry.seq for entry in await take(reader, 2)] == [1, 2]
            stream.client.unlink(stream.key)
            assert await take(reader, 1) == [None]
        async with stream.reader() as reader:
            assert await take(reader, 1) == [None]
        assert redis.client.keys() == []
    for url, code in ((redis.url, "unavailable"), ("http://nowhere", "bad_request")):
        with pytest.raises(Refusal) as caught:
            await anext(follow(url, stream.table, "group"))
        assert caught.value.code == code
