"""A single Redis: what is kept in it, what it costs, and what happens when it fails."""

import asyncio
import signal

import pytest
from msgspec.structs import replace

from roundkeeper.server.stores.interface import APPENDED, STAGING_SECONDS, StoreError, Unavailable
from roundkeeper.server.stores.redis.keys import keys_of
from tests.server.stores.logs import SECRET, entries, entry, heard, info_of, new_table, watched
from tests.support.certificates import self_signed
from tests.support.redis import RedisProcess, wait_until
from tests.support.relay import LossyRelay


@pytest.fixture
def redis(tmp_path):
    with RedisProcess(tmp_path / "redis") as redis:
        yield redis


async def test_a_log_is_a_stream_of_json_numbered_by_seq(lone_redis, connect):
    table = await new_table(store := await connect(lone_redis.url))
    await store.append(table, entry(2))
    assert lone_redis.client.xrange(f"roundkeeper:{{table:{table}}}:log") == [
        (b"1-0", {b"commit": b'{"seq":1}'}),
        (b"2-0", {b"commit": b'{"seq":2}'}),
    ]


async def test_a_lone_node_appends_for_all_tables_in_one_call_and_publishes_nothing(redis, connect):
    store = await connect(redis.url)
    tables = [await new_table(store) for _ in range(20)]
    for table in tables:
        await watched(store, table)
    redis.client.config_resetstat()
    await asyncio.gather(*(store.append(table, entry(2)) for table in tables))
    calls = redis.client.info("commandstats")
    assert (calls["cmdstat_eval"]["calls"], calls["cmdstat_xadd"]["calls"]) == (1, 20)
    assert "cmdstat_spublish" not in calls


async def test_staged_keys_expire_until_they_are_published(lone_redis, connect):
    store = await connect(lone_redis.url)
    await store.stage("staged", [entry(1)])
    await store.save_snapshot("staged", 1, 1, b"state")
    keys = lone_redis.client.keys("*{table:staged}*")
    assert [0 < lone_redis.client.ttl(key) <= STAGING_SECONDS for key in keys] == [True] * 3
    await store.publish(info_of("staged"), SECRET, {"gm": "token"})
    assert [lone_redis.client.ttl(key) for key in keys] == [-1] * 3
    await store.delete("staged")
    assert lone_redis.client.keys("*{table:staged}*") == []


async def test_a_dead_nodes_presence_lapses(lone_redis, connect):
    table = await new_table(store := await connect(lone_redis.url))
    signals = await watched(store, table)
    lone_redis.client.hset(keys_of(table).presence, "dead-node", '1000 {"red":1}')
    assert await store.presence(table) == {}
    await store.set_presence(table, {"gm": 1})
    assert await heard(signals, "presence") == ["presence"]


async def test_service_and_wake_ups_return_after_a_restart(redis, connect):
    store, other = await connect(redis.url), await connect(redis.url)
    table = await new_table(store)
    signals = await watched(store, table)
    await other.append(table, entry(2))
    await heard(signals, "log")
    redis.kill()
    for call in store.ping, lambda: store.append(table, entry(3)), lambda: watched(store, "more"):
        with pytest.raises(Unavailable):
            await call()
    redis.start()
    assert await heard(signals, "presence") == ["log", "access", "presence"]
    assert await other.append(table, entry(3)) == APPENDED
    assert await heard(signals, "log") == ["log"]


async def test_a_lost_reply_is_unavailable_and_the_resend_finds_the_commit(lone_redis, connect):
    async with LossyRelay(lone_redis) as relay:
        table = await new_table(store := await connect(relay.url))
        await store.append(table, entry(2))
        relay.losing = "cut"
        with pytest.raises(Unavailable):
            await store.append(table, entry(3))
        relay.losing = None
        assert await store.append(table, entry(3)) == 3
        assert len(await store.read(table, 1, 9)) == 3


async def test_a_frozen_redis_times_out_and_its_late_replies_are_not_mistaken(redis, connect):
    table = await new_table(store := await connect(redis.url))
    await store.append(table, entry(2))
    redis.process.send_signal(signal.SIGSTOP)
    calls = store.append(table, entry(3)), store.head(table), watched(store, table)
    outcomes = await asyncio.gather(*calls, return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [Unavailable] * 3
    redis.process.send_signal(signal.SIGCONT)
    assert await store.seats(table) == {"gm": "gm-token"}
    assert await store.append(table, entry(2)) == 2


async def test_a_full_redis_takes_no_half_commit(redis, connect):
    table = await new_table(store := await connect(redis.url))
    redis.client.config_set("maxmemory", 1)
    with pytest.raises(Unavailable, match="out of memory"):
        await store.append(table, entry(2))
    redis.client.config_set("maxmemory", 0)
    assert await store.append(table, entry(2)) == APPENDED


async def test_a_batch_that_fills_redis_on_the_way_is_still_taken_whole(redis, connect):
    table = await new_table(store := await connect(redis.url))
    batch = [replace(each, data=b"x" * 10_000) for each in entries(2, 401)]
    # There is room for the 4 MB request, but not for a copy of it in the stream as well.
    most = redis.client.info("memory")["used_memory"] + 5_500_000
    redis.client.config_set("maxmemory", most)
    assert await store.append(table, *batch) == APPENDED
    assert redis.client.info("memory")["used_memory_peak"] > most
    with pytest.raises(Unavailable, match="out of memory"):
        await store.append(
            table, *[replace(each, data=b"x" * 10_000) for each in entries(402, 801)]
        )
    assert (await store.head(table)).seq == 401
    assert await store.find(table, "key-402") is None


async def test_nothing_is_acknowledged_before_the_replicas_have_it(redis, connect, tmp_path):
    redis.client.config_set("repl-diskless-sync-delay", 0)
    table = await new_table(await connect(redis.url))
    store = await connect(redis.url, replicas=1)
    assert "0 of the 1 replicas" in (await store.warnings())[0]
    calls = store.append(table, entry(2)), store.append(table, entry(2)), store.find(table, "key-1")
    outcomes = await asyncio.gather(*calls, return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [Unavailable] * 3

    with RedisProcess(tmp_path / "replica", "--replicaof", "127.0.0.1", redis.port) as replica:
        wait_until(lambda: redis.client.wait(1, 50) == 1, "the replica")
        assert await store.append(table, entry(2)) == 2
        assert await store.append(table, entry(3)) == APPENDED
        assert replica.client.xlen(keys_of(table).log) == 3
        assert "failover" in (await (await connect(redis.url)).warnings())[0]
        with pytest.raises(StoreError, match="is a replica"):
            await connect(replica.url)


@pytest.mark.parametrize(
    ("setting", "value"),
    [
        ("appendonly", "no"),
        ("appendfsync", "everysec"),
        ("no-appendfsync-on-rewrite", "yes"),
        ("aof-load-truncated", "yes"),
        ("maxmemory-policy", "allkeys-lru"),
    ],
)
async def test_a_setting_that_can_lose_a_log_is_named(redis, connect, setting, value):
    redis.client.config_set(setting, value)
    [warning] = await (await connect(redis.url)).warnings()
    assert setting in warning


async def test_a_redis_that_hides_its_settings_works_with_a_warning(redis, connect):
    redis.client.execute_command(
        "ACL SETUSER app on >pw ~roundkeeper:* &roundkeeper:* +@all -@admin"
    )
    store = await connect(redis.url.replace("//", "//app:pw@") + "/3")
    assert await store.append(await new_table(store), entry(2)) == APPENDED
    assert "does not show its settings" in (await store.warnings())[0]
    assert list(redis.client.info("keyspace")) == ["db3"]


async def test_tls_and_a_password_come_from_the_url(connect, tmp_path):
    with RedisProcess(tmp_path, "--requirepass", "hunter/2", tls=self_signed(tmp_path)) as redis:
        url = redis.url.replace("//", "//:hunter%2F2@", 1)
        store, other = await connect(url), await connect(url)
        signals = await watched(store, table := await new_table(store))
        assert await other.append(table, entry(2)) == APPENDED
        assert await heard(signals, "log") == ["log"]
        assert store.description == f"Redis at 127.0.0.1:{redis.port} over TLS"

        for wrong, cause in (
            (url.replace("%2F2", "3"), "password"),
            (url.split("?")[0], "certificate"),
        ):
            with pytest.raises(StoreError, match=cause) as refusal:
                await connect(wrong)
            assert "hunter" not in str(refusal.value)
