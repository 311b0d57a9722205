"""Each fault strikes during play, waits for proof that it was felt, and is then repaired."""

import asyncio
import resource
import signal
import subprocess
from contextlib import asynccontextmanager

from tests.faults import layouts
from tests.faults.layouts import log_key, stream
from tests.faults.trial import until
from tests.support.redis import wait_until


async def kill_node(trial):
    await _restart_node(trial, lambda node: node.kill())


async def drain_node(trial):
    def drain(node):
        assert node.stop() == 0

    await _restart_node(trial, drain)


async def _restart_node(trial, end):
    node = trial.rng.choice(trial.layout.nodes)
    await asyncio.to_thread(end, node)
    await asyncio.to_thread(node.start)


async def kill_redis(trial):
    redis = trial.layout.redis_of(trial.rng.choice(trial.records).table)
    async with _store_away(trial):
        await asyncio.to_thread(redis.kill)
    await asyncio.to_thread(_bring_back, redis)


async def fill_redis_disk(trial):
    """A limit on the size of Redis's files makes a write stop part-way, as a full disk does."""
    redis = trial.layout.redis_of(trial.rng.choice(trial.records).table)
    async with _store_away(trial):
        _limit_files(redis.pid, _journal(redis).stat().st_size + trial.rng.randrange(20_000))
    await asyncio.to_thread(_bring_back, redis)


async def tear_redis_write(trial):
    """Redis dies part-way through a write, as in a power cut. Harm shows two starts later."""
    redis = trial.layout.redis
    await asyncio.to_thread(redis.stop)
    await asyncio.to_thread(redis.start, dies_at_size_limit=True)
    await trial.all_served()
    await fill_redis_disk(trial)
    await trial.all_served()
    await kill_redis(trial)


def _journal(redis):
    return max(redis.folder.glob("appendonlydir/*.incr.aof"), key=lambda f: f.stat().st_mtime)


def _bring_back(redis):
    """Start it and, if it refuses, do as docs/operations.md says."""
    wait_until(lambda: not redis.running, "Redis to die")
    try:
        redis.start()
    except AssertionError as log:
        if "Unexpected end of file" not in str(log):
            raise
        fix = ["redis-check-aof", "--fix", _journal(redis)]
        subprocess.run(fix, input=b"y\n", check=True, capture_output=True)
        redis.start()


async def fill_sqlite_disk(trial):
    """The node's own log file is held to the limit too."""
    [node] = trial.layout.nodes
    async with _store_away(trial):
        _limit_files(node.process.pid, len(node.stderr.encode()) + trial.rng.randrange(200))
    _limit_files(node.process.pid, resource.getrlimit(resource.RLIMIT_FSIZE)[0])


def _limit_files(pid, size):
    hard = resource.prlimit(pid, resource.RLIMIT_FSIZE)[1]
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, hard))


@asynccontextmanager
async def _store_away(trial):
    """After the block, commands must get `unavailable` while every client stays connected."""
    joins = [client.joins for client in trial.clients]
    before = trial.counts["unavailable"]
    yield
    await until(lambda: trial.counts["unavailable"] > before, "a command to get unavailable")
    await asyncio.sleep(trial.rng.uniform(0, 0.5))
    still = [client.joins for client in trial.clients if client.joined.is_set()]
    assert still == joins, "a client was disconnected while the store was away"


async def drop_redis_replies(trial):
    """Writes reach Redis, and the node hears nothing, or sees its connection close."""
    proxy = trial.layout.store_proxy
    for proxy.losing in trial.rng.sample(["cut", "silence"], 2):
        async with _store_away(trial):
            pass
        proxy.losing = None
        await trial.play_on()


async def drop_node_replies(trial):
    """Commands reach the node, and their senders are cut off before the answer."""
    proxy, before = trial.layout.client_proxy, trial.counts["unanswered"]
    while trial.counts["unanswered"] == before:
        await trial.play_on()
        proxy.losing = "cut"
        await until(lambda: all(p.port != proxy.port for p in trial.players), "the cuts")
        proxy.losing = None


async def stall_reader(trial):
    """A spectator stops reading, while the GM makes long rulings, until its node drops it."""
    nodes = {node.port: node for node in trial.layout.nodes}
    # Not one behind the proxy, which would go on reading for it.
    spectator = trial.rng.choice([s for s in trial.seated("spectator") if s.port in nodes])
    [gm] = [gm for gm in trial.seated("gm") if gm.record is spectator.record]

    def dropped():
        return nodes[spectator.port].metric("roundkeeper_stalled_readers_total")

    before = await asyncio.to_thread(dropped)
    await spectator.stall()
    joins = spectator.joins
    gm.wordy = True
    limit = gm.answered + 2000
    while await asyncio.to_thread(dropped) == before:
        assert gm.answered < limit, "the stalled reader was never dropped"
        await trial.all_served()
    gm.wordy = False
    spectator.read_on()
    await until(lambda: spectator.joins > joins, "the reader to come back")


async def fail_over(trial):
    """The worst case: the replica falls behind, clients see more commits, and the primary dies."""
    group, gms = trial.layout.group, trial.seated("gm")
    primary, replica = group.primary, group.replica
    safe = [replica.client.xlen(log_key(record.table)) for record in trial.records]
    replica.process.send_signal(signal.SIGSTOP)
    primary.client.client_kill_filter(_type="replica")
    cut = [(gm, primary.client.xlen(log_key(gm.record.table))) for gm in gms]
    await until(lambda: all(gm.seq > seq for gm, seq in cut), "commits that the replica lacks")

    told = [(gm, gm.notices["tail_lost"]) for gm in gms]
    primary.client.client_pause(60_000, all=False)
    for record, seq in zip(trial.records, safe, strict=True):
        record.unreplicated += stream(primary.client, record.table, after=seq)
    primary.kill()
    replica.process.send_signal(signal.SIGCONT)
    await asyncio.to_thread(group.fail_over)
    await asyncio.to_thread(group.rejoin)
    await until(lambda: all(gm.notices["tail_lost"] > n for gm, n in told), "each GM to be told")
    await asyncio.to_thread(group.settle)


async def move_slot(trial):
    """A table in play moves to another shard, a key at a time."""
    layout = trial.layout
    steps = layout.cluster.moving(layout.slot_of(trial.rng.choice(trial.records).table))
    while await asyncio.to_thread(next, steps, "moved") != "moved":
        await asyncio.sleep(trial.rng.uniform(0, 0.1))


SUFFERS = {
    layouts.OneRedis: [
        kill_node,
        drain_node,
        kill_redis,
        drop_redis_replies,
        drop_node_replies,
        fill_redis_disk,
        tear_redis_write,
        stall_reader,
    ],
    layouts.Sentinel: [fail_over],
    layouts.SentinelWaiting: [fail_over],
    layouts.Cluster: [move_slot, kill_redis, kill_node],
    layouts.PrivateRedis: [kill_node, kill_redis, fill_redis_disk],
    layouts.Sqlite: [kill_node, fill_sqlite_disk],
}
"""The faults that each layout is put through."""
