"""A commit as the store takes it."""

from roundkeeper.events.log.commits import Commit
from roundkeeper.server.stores.interface import Entry


def key_of(seat: str, command_id: str) -> str:
    """The key by which the store recognises a command that is sent again.

    No seat's name holds a line break, so the keys of different seats cannot collide.
    """
    return f"{seat}\n{command_id}"


def entry_of(commit: Commit, data: bytes) -> Entry:
    return Entry(commit.seq, commit.previous, commit.hash, key_of(commit.seat, commit.id), data)
