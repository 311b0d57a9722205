"""A pack as a JSON file with one entry on each line, given out in pieces."""

import re

import msgspec

from roundkeeper.events.model.packs import Pack
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.wire.library import PackPiece
from roundkeeper.server.library.searching import words_in

_PIECE_BYTES = 256 * 1024
_RESUME = re.compile(r"([0-9a-f]*):([1-9][0-9]{0,8})")


def piece_of(pack: Pack, version: str, resume: str | None) -> PackPiece:
    total = len(pack.definitions)
    done = _place(resume, version, total) if resume else 0
    data = bytearray()
    if not done:
        heading = msgspec.json.encode({"rules": pack.rules, "name": pack.name, "text": pack.text})
        data += heading[:-1] + b',"definitions":['
    while done < total and len(data) < _PIECE_BYTES:
        data += (b",\n" if done else b"\n") + msgspec.json.encode(pack.definitions[done])
        done += 1
    if done == total:
        data += b"\n]}\n"
    after = f"{version}:{done}" if done < total else None
    file_name = "-".join([*words_in(pack.name), "pack"])[-60:] + ".json"
    return PackPiece(data.decode(), file_name, done, total, after)


def file_of(pack: Pack) -> bytes:
    """The whole file at once."""
    pieces = [piece_of(pack, "", None)]
    while resume := pieces[-1].next:
        pieces.append(piece_of(pack, "", resume))
    return "".join(each.text for each in pieces).encode()


def _place(resume: str, version: str, total: int) -> int:
    found = _RESUME.fullmatch(resume)
    if found and found[1] != version:
        raise Refusal("stale", "The pack was changed as it was being exported. Start again.")
    if not found or int(found[2]) >= total:
        raise Refusal("bad_request", '"resume" must be the `next` of the piece before.')
    return int(found[2])
