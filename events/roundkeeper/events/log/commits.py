"""A commit: how it is written, hashed, and read back from any format."""

from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import Annotated

import msgspec

from roundkeeper.events.log.decoding import stored_decoder
from roundkeeper.events.log.events import Amended, Event, Rewound
from roundkeeper.events.log.upgrades import UPGRADES, Upgrade, upgraded
from roundkeeper.events.model import capacity
from roundkeeper.events.model.frozen import Frozen
from roundkeeper.events.model.refusal import Refusal

FORMAT = len(UPGRADES) + 1
"""The format in which commits are written."""
_SEAL_LENGTH = len(b',"hash":""}') + 64
_NOT_DECODED = (msgspec.DecodeError, UnicodeError, RecursionError)


class Commit(Frozen):
    """One command and the events that it caused, always in the shape of the latest format."""

    format: int
    """The format in which it is stored."""
    seq: int
    id: str
    seat: str
    time: int
    """Milliseconds since 1970."""
    command: msgspec.Raw
    events: tuple[Event, ...]
    nonce: str
    """Random, so that nobody can test a guess at a secret commit against its hash."""
    previous: str
    rules_version: Annotated[str, msgspec.Meta(max_length=capacity.NAME_LENGTH)] = "1"
    """The version of the table's rule system that decided it."""
    batch: int | None = None
    """The first commit of the amendment or override that it is part of, which may be itself."""
    stands_for: int | None = None
    """The struck commit that was played again as this one."""
    hash: str = ""

    @property
    def ends_batch(self) -> bool:
        """Whether it is the last commit of an amendment or an override."""
        return bool(self.events) and type(self.events[0]) is Amended

    @property
    def awaits_more(self) -> bool:
        """Whether more of its batch follows, so that the state after it is never the present."""
        return self.batch is not None and not self.ends_batch

    @property
    def rewinds_to(self) -> int | None:
        """The seq of the commit that it goes back to, if it is an undo or another rewind."""
        first = self.events[0] if self.events else None
        return first.to if type(first) is Rewound else None


class Unreadable(Refusal):
    """Stored bytes that are no commit. `cause` ends a sentence that begins "Commit 12"."""

    def __init__(self, cause: str) -> None:
        super().__init__("damaged", f"A commit in this table's log {cause}")
        self.cause = cause


class NewerFormat(Unreadable):
    """A commit that a later release wrote."""

    def __init__(self, stored: int, latest: int) -> None:
        super().__init__(
            f"is in format {stored}, and this release reads formats 1 to {latest}. "
            "Nothing is lost: use a newer Roundkeeper."
        )


class _Versioned(msgspec.Struct):
    format: int


_encode = msgspec.json.Encoder().encode
_decode_version = msgspec.json.Decoder(_Versioned).decode
_decode_latest = stored_decoder(Commit)


def commit_decoder(upgrades: Sequence[Upgrade]) -> Callable[[bytes], Commit]:
    """The function that reads commits, given the steps from format 1 to the latest."""
    latest = len(upgrades) + 1
    steps_from = {
        format: [step for step in upgrades[format - 1 :] if step.changes_anything]
        for format in range(1, latest + 1)
    }
    read_as_stored = frozenset(format for format, steps in steps_from.items() if not steps)
    decode_directly = msgspec.json.Decoder(Commit).decode

    def decode_commit(data: bytes) -> Commit:
        """Read a stored commit of any format, or raise `Unreadable`."""
        try:
            commit = decode_directly(data)
            if commit.format in read_as_stored:
                return commit
        except _NOT_DECODED:
            pass  # It may be in another format, or past a limit that has been lowered since.
        try:
            format = _decode_version(data).format
            if format > latest:
                raise NewerFormat(format, latest)
            if format < 1:
                raise Unreadable(f"is in format {format}, which does not exist.")
            steps = steps_from[format]
            return _decode_latest(upgraded(data, steps) if steps else data)
        # A step takes the older shape for granted, so a forged commit can make it raise anything.
        except (*_NOT_DECODED, LookupError, TypeError, ValueError, AttributeError) as error:
            raise Unreadable(f"is damaged or cut short ({str(error)[:300]}).") from error

    return decode_commit


decode_commit = commit_decoder(UPGRADES)


def seal(commit: Commit) -> tuple[Commit, bytes]:
    """Give a commit its hash, which is taken over its bytes without that last field."""
    body = _encode(commit)
    digest = sha256(body).hexdigest()
    data = b'%b,"hash":"%b"}' % (body[:-1], digest.encode())
    return msgspec.structs.replace(commit, hash=digest), data


def hash_of(data: bytes) -> str:
    """The hash that a commit stored as `data` should name."""
    return sha256(data[:-_SEAL_LENGTH] + b"}").hexdigest()


def cursor_of(seq: int, digest: str) -> str:
    """Names a place in a log. It includes the hash, as a failover can give a seq a new commit."""
    return f"{seq}-{digest[:12]}"
