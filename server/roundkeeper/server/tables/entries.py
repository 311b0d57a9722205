"""A commit as the store takes it."""

from roundkeeper.events.log.commits import Commit
from roundkeeper.server.stores.interface import Entry


def key_of(seat: str, command_id: str) -> str:
    """What makes a resend a resend. No seat's name holds a line break, so keys cannot collide."""
    return f"{seat}\n{command_id}"


def entry_of(commit: Commit, data: bytes) -> Entry:
    return Entry(commit.seq, commit.previous, commit.hash, key_of(commit.seat, commit.id), data)
