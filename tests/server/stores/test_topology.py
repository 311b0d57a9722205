"""Following a Sentinel failover and a Cluster's slot moves."""

import asyncio

import pytest

from roundkeeper.server.stores.interface import APPENDED, Head, StoreError, Unavailable
from roundkeeper.server.stores.redis.keys import keys_of
from tests.server.stores.logs import entry, heard, new_table, once_available, watched
from tests.support.certificates import self_signed
from tests.support.redis import RedisCluster, SentinelGroup


async def test_appends_and_wake_ups_follow_a_sentinel_failover(connect, tmp_path):
    with SentinelGroup(tmp_path, "hunter2", self_signed(tmp_path)) as group:
        store, other = await connect(group.url, replicas=1), await connect(group.url)
        signals = await watched(store, table := await new_table(store))
        assert await once_available(lambda: store.append(table, entry(2))) in (APPENDED, 2)
        with pytest.raises(StoreError, match="No such master"):
            await connect(group.url.replace("/tables", "/typo"))
        with pytest.raises(StoreError, match="is a Sentinel"):
            await connect(group.sentinels[0].url)

        await asyncio.to_thread(group.fail_over)
        group.sentinels[0].kill()
        assert "log" in await heard(signals, "presence")
        assert await once_available(lambda: other.append(table, entry(3))) == APPENDED
        assert await heard(signals, "log") == ["log"]
        assert await store.head(table) == Head(3, "hash-3")


async def test_appends_and_wake_ups_follow_a_slot_as_it_moves(redis_cluster, connect):
    store, other = await connect(redis_cluster.url), await connect(redis_cluster.url)
    signals = await watched(store, table := await new_table(store))
    appends = []
    for seq, _ in enumerate(redis_cluster.moving(keys_of(table).slot), 2):
        # With one of its two keys moved, an append waits for the other.
        appends.append(other.append(table, entry(seq)))
        await asyncio.wait(appends, timeout=0.1)
        assert await store.seats(table) == {"gm": "gm-token"}
    await asyncio.gather(*appends)
    head = (await store.head(table)).seq
    assert head == 1 + [append.result() for append in appends].count(APPENDED) > 2

    await heard(signals, "presence")
    assert await other.append(table, entry(head + 1)) == APPENDED
    assert "log" in await heard(signals, "log")


async def test_a_frozen_shard_holds_up_only_its_own_tables(redis_cluster, connect):
    store = await connect(redis_cluster.url)
    tables = {}
    while len(tables) < 2:
        table = await new_table(store)
        tables[redis_cluster.owners[keys_of(table).slot]] = table
    (shard, stuck), (_, free) = tables.items()
    shard.client.client_pause(10_000, all=False)
    try:
        waiting = store.append(stuck, entry(2))
        assert await store.append(free, entry(2)) == APPENDED
        assert not waiting.done()
    finally:
        shard.client.client_unpause()
    assert await waiting == APPENDED


async def test_a_cluster_needs_its_own_kind_of_url(redis_cluster, lone_redis, connect):
    with pytest.raises(StoreError, match=r"use redis\+cluster://"):
        await connect(redis_cluster.processes[0].url)
    with pytest.raises(StoreError, match="cluster support disabled"):
        await connect(lone_redis.url.replace("redis", "redis+cluster"))


async def test_every_shard_is_reached_with_the_urls_tls_and_password(connect, tmp_path):
    with RedisCluster(tmp_path, "hunter2", self_signed(tmp_path)) as cluster:
        store, other = await connect(cluster.url), await connect(cluster.url)
        unused = set(cluster.processes)
        while unused:
            signals = await watched(store, table := await new_table(store))
            assert await other.append(table, entry(2)) == APPENDED
            assert await heard(signals, "log") == ["log"]
            unused.discard(cluster.owners[keys_of(table).slot])


async def test_one_member_is_enough_to_find_a_cluster(redis_cluster, connect):
    store = await connect(redis_cluster.url.split(",")[0], replicas=1)
    assert len(await store.warnings()) == 3
    table = await new_table(await connect(redis_cluster.url))
    with pytest.raises(Unavailable, match="0, of 1 needed"):
        await store.append(table, entry(2))
