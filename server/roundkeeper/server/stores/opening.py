"""Choosing a store from the server's options, and opening it."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import platformdirs

from roundkeeper.server.stores.folder import (
    PRIVATE_REDIS,
    REDIS_FOLDER,
    SHARED_REDIS,
    SQLITE,
    SQLITE_FILE,
    locked,
    record_store,
    recorded_store,
    wrong_store,
)
from roundkeeper.server.stores.interface import Store, StoreError
from roundkeeper.server.stores.redis.private import find_redis, private_redis
from roundkeeper.server.stores.redis.store import RedisStore
from roundkeeper.server.stores.sqlite import SqliteStore


@asynccontextmanager
async def open_store(
    data: Path | None, redis_url: str | None, *, replicas: int = 0
) -> AsyncIterator[Store]:
    """Open the Redis at a URL, or else the store in a data folder, by default the user's own.

    Raises `StoreError` with one line for the operator.
    """
    async with AsyncExitStack() as stack:
        try:
            if redis_url:
                store = await _open_shared(stack, data, redis_url, replicas)
            elif replicas:
                raise StoreError("Waiting for replicas needs a Redis given by --redis.")
            else:
                data = data or platformdirs.user_data_path("roundkeeper", appauthor=False)
                store = await _open_folder(stack, data)
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", None) or error
            raise StoreError(f"Cannot use the data folder {data}: {cause}.") from None
        yield store


def _made(data: Path) -> Path:
    folder = data.expanduser().resolve()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


async def _open_shared(stack: AsyncExitStack, data: Path | None, url: str, replicas: int) -> Store:
    """Open a Redis that was given by URL.

    The data folder holds no tables in this case, so it is not locked, and several nodes may be
    given the same one.
    """
    folder = data and _made(data)
    kind = folder and recorded_store(folder)
    if folder and kind and kind != SHARED_REDIS:
        raise wrong_store(folder, kind, "Leave out --redis")
    store = await RedisStore.connect(url, replicas=replicas)
    stack.push_async_callback(store.close)
    if folder and not kind:
        record_store(folder, SHARED_REDIS)
    return store


async def _open_folder(stack: AsyncExitStack, data: Path) -> Store:
    folder = _made(data)
    stack.enter_context(locked(folder))
    kind, program = recorded_store(folder), find_redis()
    if kind is None:
        kind = PRIVATE_REDIS if program else SQLITE
        record_store(folder, kind)
    store: Store
    if kind == SHARED_REDIS:
        raise wrong_store(folder, kind, "Give --redis")
    if kind == SQLITE:
        file = folder / SQLITE_FILE
        file.touch(0o600)
        store = SqliteStore(file)
    elif program is None:
        raise wrong_store(folder, kind, "Put redis-server 7.0 or later on PATH")
    else:
        url = await stack.enter_async_context(private_redis(program, folder / REDIS_FOLDER))
        store = await RedisStore.connect(url)
        store.description = f"private Redis in {folder}"
    stack.push_async_callback(store.close)
    return store
