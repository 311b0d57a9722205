"""The checker must catch what it looks for. A loss and a duplicate are planted in a live Redis."""

import asyncio
import os
from dataclasses import replace

import pytest

from roundkeeper.server.stores.redis.keys import keys_of
from roundkeeper.server.tables.entries import key_of
from tests.faults.checker import check
from tests.faults.layouts import OneRedis, Sqlite
from tests.faults.record import Receipt
from tests.faults.trial import trial_on

PLANTED = {"type": "roll", "id": "planted", "dice": "1d6"}


def kinds(record, **options):
    return {finding.kind for finding in check(record, **options).findings}


async def test_a_commit_that_redis_forgets_is_reported_as_lost(tmp_path):
    async with trial_on(OneRedis(tmp_path), seed=1, tables=1) as trial:
        redis, [gm] = trial.layout.redis, trial.seated("gm")
        [journal] = redis.folder.glob("appendonlydir/*.incr.aof")
        length = journal.read_bytes().rindex(b"EXEC\r\n") + len("EXEC\r\n")
        seq = (await gm.send(PLANTED)).seq
        redis.kill()
        os.truncate(journal, length)
        await asyncio.to_thread(redis.start)
        await trial.play_on()
    findings = check(gm.record, failover_may_lose=True).findings
    assert ("lost", f"gm's planted was acknowledged as commit {seq}") in findings


async def test_a_command_whose_id_redis_forgets_is_reported_as_doubled(tmp_path):
    async with trial_on(OneRedis(tmp_path), seed=1, tables=1) as trial:
        [gm] = trial.seated("gm")
        await gm.send(PLANTED)
        trial.layout.redis.client.hdel(
            keys_of(gm.record.table).index, "#" + key_of("gm", "planted")
        )
        await gm.send(PLANTED)
    assert check(gm.record).findings == [("doubled", "gm's planted is in the log 2 times")]


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    async def play():
        async with trial_on(Sqlite(tmp_path_factory.mktemp("data")), seed=1, tables=1) as trial:
            await trial.play_on(100)
        return trial.records[0]

    record = asyncio.run(play())
    assert kinds(record) == set()
    return record


def test_a_loss_is_excused_only_for_an_unreplicated_commit_and_only_where_allowed(sound):
    cut = replace(sound, log=sound.log[:-3], unreplicated=sound.log[-3:], last_views=[])
    assert kinds(cut) == {"lost"}
    verdict = check(cut, failover_may_lose=True)
    assert (verdict.findings, verdict.lost_in_failover) == ([], 3)
    replicated = replace(cut, unreplicated=sound.log[-2:])
    assert kinds(replicated, failover_may_lose=True) == {"lost", "never stored"}


def test_a_refused_or_unsent_command_in_the_log_is_reported(sound):
    seat, id, *_ = next(receipt for receipt in sound.receipts if receipt.seq)
    others = [receipt for receipt in sound.receipts if receipt.id != id]
    assert kinds(replace(sound, receipts=others)) == {"never sent"}
    refusal = Receipt(seat, id, code="stale")
    assert kinds(replace(sound, receipts=[*others, refusal])) == {"refused but logged"}


def test_an_altered_or_reordered_commit_breaks_the_chain(sound):
    first, second, third, *rest = sound.log
    for start in (first.replace(b"Orc", b"Elf"), second, third), (first, third, second):
        assert kinds(replace(sound, log=[*start, *rest])) == {"broken chain"}


def test_a_view_that_was_ever_wrong_or_ends_out_of_date_is_reported(sound):
    seen = sound.sightings[0]
    wrong = seen._replace(view=seen.view | {"round": 99})
    assert kinds(replace(sound, sightings=[wrong])) == {"wrong view"}
    assert kinds(replace(sound, last_views=[(seen.seat, seen.view)])) == {"wrong view"}
