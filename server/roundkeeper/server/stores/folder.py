"""A data folder: which store it was made with, and the lock that keeps a second server out."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from roundkeeper.server.stores.interface import StoreError

SQLITE, PRIVATE_REDIS, SHARED_REDIS = "sqlite", "private-redis", "shared-redis"
_NAMES = {SQLITE: "SQLite", PRIVATE_REDIS: "a private Redis", SHARED_REDIS: "a Redis given by URL"}
SQLITE_FILE, REDIS_FOLDER = "tables.sqlite", "redis"


def recorded_store(folder: Path) -> str | None:
    note = folder / "store"
    kind = note.read_text("utf-8-sig", "replace").strip() if note.exists() else ""
    if kind and kind not in _NAMES:
        raise StoreError(f"{note} must name one of these stores: {', '.join(_NAMES)}.")
    # A folder restored from a backup may hold the tables but not the `store` file.
    if not kind and (folder / SQLITE_FILE).exists():
        return SQLITE
    if not kind and (folder / REDIS_FOLDER / "appendonlydir").exists():
        return PRIVATE_REDIS
    return kind or None


def record_store(folder: Path, kind: str) -> None:
    with (folder / "store").open("w", encoding="utf-8") as note:
        note.write(kind + "\n")
        note.flush()
        os.fsync(note.fileno())


def wrong_store(folder: Path, kind: str, remedy: str) -> StoreError:
    return StoreError(
        f"The data folder {folder} keeps its tables in {_NAMES[kind]}. "
        f"{remedy}, or use another folder."
    )


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Lock a data folder against other servers.

    It uses SQLite's file lock, which works on every system and is released if the process dies.
    """
    with closing(sqlite3.connect(folder / "lock", timeout=0)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise StoreError(f"Another server is using the data folder {folder}.") from None
        yield
