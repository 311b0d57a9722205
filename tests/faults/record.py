"""What the clients of one table were told, and what its log turned out to hold."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple


class Receipt(NamedTuple):
    """The last word on a command: an `ok` with its seq, or a refusal with its code."""

    seat: str
    id: str
    seq: int | None = None
    code: str | None = None


class Sighting(NamedTuple):
    """The view that a client had patched together on reaching a seq."""

    seat: str
    seq: int
    cursor: str
    view: dict


@dataclass
class Record:
    table: str
    receipts: list[Receipt] = field(default_factory=list)
    sightings: list[Sighting] = field(default_factory=list)
    cursors: set[str] = field(default_factory=set)
    """Of every snapshot and update that any client got."""
    last_views: list[tuple[str, dict]] = field(default_factory=list)
    """Each client's seat and view, once play had stopped."""
    unreplicated: list[bytes] = field(default_factory=list)
    """Commits that a primary had, and its replica perhaps not, when it was killed."""
    log: list[bytes] = field(default_factory=list)
    """Read from the store itself, not through a node."""
    counts: Counter = field(default_factory=Counter)
