"""Checks that commits follow one another unchanged."""

import msgspec

from roundkeeper.events.log.commits import FORMAT, hash_of
from roundkeeper.events.wire.history import VerifyResult
from roundkeeper.server.history.log import Log
from roundkeeper.server.tables.past import PAGE

UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)
_STRETCH = 25 * PAGE


class Broken(Exception):
    def __init__(self, seq: int, cause: str) -> None:
        super().__init__(f"commit {seq} {cause}")
        self.seq = seq


class _Link(msgspec.Struct):
    seq: int
    previous: str
    hash: str


class _Versioned(msgspec.Struct):
    format: int


_decode_link = msgspec.json.Decoder(_Link).decode
_decode_version = msgspec.json.Decoder(_Versioned).decode


class Chain:
    """`seq` and `hash` are those of the last commit that was whole."""

    def __init__(self, seq: int = 0, digest: str = "") -> None:
        self.seq = seq
        self.hash = digest

    def extend(self, data: bytes) -> None:
        seq = self.seq + 1
        try:
            if (version := _decode_version(data).format) > FORMAT:
                cause = f"is in format {version}, and this release reads format {FORMAT}."
                raise Broken(seq, f"{cause} Use a newer Roundkeeper.")
            link = _decode_link(data)
        except UNREADABLE as error:
            raise Broken(seq, f"is damaged or cut short ({error}).") from None
        if hash_of(data) != link.hash or not data.endswith(b',"hash":"%b"}' % link.hash.encode()):
            cause = "was altered: its bytes do not match its hash. Even new spacing does that."
            raise Broken(seq, cause)
        if link.seq != seq:
            cause = "was dropped or moved" if link.seq > seq else "is out of order"
            raise Broken(seq, f"{cause}: commit {link.seq} stands in its place.")
        if link.previous != self.hash:
            raise Broken(seq, "does not follow from the one before it: one of them was replaced.")
        self.seq, self.hash = seq, link.hash


async def verify_stretch(log: Log, after: int) -> VerifyResult:
    total = log.head.seq
    chain = Chain(min(after, total))
    last = min(total, chain.seq + _STRETCH)
    try:
        if chain.seq:
            chain.hash = await _stored_hash(log, chain.seq)
        while chain.seq < last:
            end = min(last, chain.seq + PAGE)
            for data in await log.store.read(log.table, chain.seq + 1, end):
                chain.extend(data)
                await log.pace.rest()
            if chain.seq < end:
                raise Broken(chain.seq + 1, "was dropped.")
        if chain.seq == total and chain.hash != log.head.hash:
            raise Broken(total, "was replaced: it is not the one that the table was playing from.")
    except Broken as broken:
        return VerifyResult(broken.seq - 1, total, False, broken.seq, f"C{str(broken)[1:]}")
    return VerifyResult(last, total, last < total, head=chain.hash)


async def _stored_hash(log: Log, seq: int) -> str:
    try:
        return _decode_link((await log.store.read(log.table, seq, seq))[0]).hash
    except (IndexError, *UNREADABLE):
        raise Broken(seq, "is damaged or was dropped.") from None
