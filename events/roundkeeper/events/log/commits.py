"""The stored form of one command's events, and the hash that chains it to the one before."""

from hashlib import sha256

import msgspec

from roundkeeper.events.log.events import Event, Rewound
from roundkeeper.events.model.frozen import Frozen

FORMAT = 2
_SEAL_LENGTH = len(b',"hash":""}') + 64


class Commit(Frozen):
    format: int
    seq: int
    id: str
    seat: str
    time: int
    """Milliseconds since 1970."""
    command: msgspec.Raw
    events: tuple[Event, ...]
    nonce: str
    """Keeps a reader of hashes from guessing at what they may not see."""
    previous: str
    hash: str = ""

    @property
    def rewinds_to(self) -> int | None:
        first = self.events[0] if self.events else None
        return first.to if type(first) is Rewound else None


_encode = msgspec.json.Encoder().encode
decode_commit = msgspec.json.Decoder(Commit).decode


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
    """A place in a log. A failover can reuse a seq, so the hash is part of it."""
    return f"{seq}-{digest[:12]}"
