"""Data folders, and the private Redis that one may hold."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest
from msgspec.structs import replace
from redis import Redis

from roundkeeper.server.stores.interface import APPENDED, Head, StoreError
from roundkeeper.server.stores.opening import open_store
from tests.server.stores.logs import entries, entry, new_table, once_available

SERVER = """
import asyncio, sys
from pathlib import Path
from roundkeeper.server.stores.opening import open_store
from tests.server.stores.logs import entry, new_table

async def main():
    async with open_store(Path(sys.argv[1]), None) as store:
        await store.append(await new_table(store, 1, "ford"), entry(2))
        print(store.url, flush=True)
        await asyncio.sleep(120)

asyncio.run(main())
"""


@pytest.fixture
def without_redis(monkeypatch):
    @contextmanager
    def hidden():
        with monkeypatch.context() as patch:
            patch.setenv("PATH", "")
            yield

    return hidden


def pid_at(url):
    with Redis.from_url(url) as redis:
        return redis.info()["process_id"]


async def refusal_of(data, url=None, **options):
    with pytest.raises(StoreError) as refusal:
        async with open_store(data, url, **options):
            pass
    assert "\n" not in str(refusal.value)
    return str(refusal.value)


@pytest.mark.parametrize("name", ["data", "a long name, with #? and é " * 5])
async def test_a_private_redis_is_durable_shareable_and_stopped_at_the_end(tmp_path, name, connect):
    async with open_store(tmp_path / name, None) as store:
        assert await store.warnings() == []
        table = await new_table(store)
        assert await (await connect(store.url)).append(table, entry(2)) == APPENDED
        pid = pid_at(store.url)
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)
    async with open_store(tmp_path / name, None) as store:
        assert await store.head(table) == Head(2, "hash-2")


async def test_a_private_redis_that_dies_is_started_again(tmp_path):
    async with open_store(tmp_path, None) as store:
        table, pid = await new_table(store, 3), pid_at(store.url)
        os.kill(pid, signal.SIGKILL)
        assert await once_available(lambda: store.head(table)) == Head(3, "hash-3")
        assert pid_at(store.url) != pid


@pytest.mark.parametrize("kind", ["private-redis", "sqlite"])
async def test_a_killed_servers_folder_is_taken_over(tmp_path, kind, request):
    (tmp_path / "store").write_text(kind)
    command = [sys.executable, "-c", SERVER, tmp_path]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, cwd=request.config.rootpath
    ) as server:
        try:
            url = server.stdout.readline().strip()
            assert "Another server is using" in await refusal_of(tmp_path)
        finally:
            server.kill()
    orphan = kind != "sqlite" and pid_at(url)
    async with open_store(tmp_path, None) as store:
        assert await store.head("ford") == Head(2, "hash-2")
        assert orphan == (store.url is not None and pid_at(store.url))
    assert not list(tmp_path.glob("**/*.sock"))


async def test_a_folder_keeps_to_sqlite_once_redis_is_installed(
    tmp_path, without_redis, lone_redis
):
    with without_redis():
        async with open_store(tmp_path, None) as store:
            table = await new_table(store)
    async with open_store(tmp_path, None) as store:
        assert store.description.startswith("SQLite")
        assert (await store.head(table)).seq == 1
    assert "in SQLite. Leave out --redis" in await refusal_of(tmp_path, lone_redis.url)


async def test_a_folder_made_with_redis_never_falls_back_to_sqlite(
    tmp_path, without_redis, lone_redis
):
    async with (
        open_store(tmp_path / "private", None),
        open_store(tmp_path / "shared", lone_redis.url),
        open_store(tmp_path / "shared", lone_redis.url) as second_node,
    ):
        await second_node.ping()
    with without_redis():
        assert "Put redis-server" in await refusal_of(tmp_path / "private")
    assert "Give --redis" in await refusal_of(tmp_path / "shared")


async def test_a_restored_folder_with_no_note_is_known_by_its_tables(tmp_path, without_redis):
    async with open_store(tmp_path / "redis", None):
        pass
    with without_redis():
        async with open_store(tmp_path / "sqlite", None) as store:
            table = await new_table(store)
        for note in tmp_path.glob("*/store"):
            note.unlink()
        assert "Put redis-server" in await refusal_of(tmp_path / "redis")
    async with open_store(tmp_path / "sqlite", None) as store:
        assert (await store.head(table)).seq == 1


async def test_a_folder_that_cannot_be_used_says_why(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot use the data folder" in await refusal_of(tmp_path / "file")
    assert "needs a Redis" in await refusal_of(tmp_path, replicas=1)
    (tmp_path / "store").write_text("postgres")
    assert "must name one of" in await refusal_of(tmp_path)
    (tmp_path / "store").write_text("sqlite\r\n")
    (tmp_path / "tables.sqlite").write_text("not a database, " * 20)
    assert "not a database" in await refusal_of(tmp_path)


@pytest.mark.parametrize("cut", [1, len("*1\r\n$4\r\nEXEC\r\n"), 30, 500])
async def test_a_half_written_batch_never_displaces_the_one_acknowledged_next(tmp_path, cut):
    async with open_store(tmp_path, None) as store:
        table = await new_table(store)
        await store.append(table, replace(entry(2, "torn"), data=b"torn"), *entries(3, 9))
    [file] = tmp_path.glob("redis/appendonlydir/*.incr.aof")
    os.truncate(file, file.stat().st_size - cut)
    async with open_store(tmp_path, None) as store:
        assert await store.append(table, entry(2)) == APPENDED
    async with open_store(tmp_path, None) as store:
        assert await store.read(table, 2, 9) == [entry(2).data]
        assert await store.find(table, "torn") is None


async def test_damaged_redis_files_are_reported_and_left_alone(tmp_path):
    async with open_store(tmp_path, None) as store:
        await new_table(store)
    [file] = tmp_path.glob("redis/appendonlydir/*.incr.aof")
    file.write_bytes(damaged := file.read_bytes() + bytes(100))
    assert "-check-aof" in await refusal_of(tmp_path)
    assert file.read_bytes() == damaged
