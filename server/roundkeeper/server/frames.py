"""Encodes a message as a websocket frame, once, however many sockets it is sent to."""

import struct

import msgspec

from roundkeeper.events.wire.messages import ServerMessage

_encode = msgspec.json.Encoder().encode
_short = struct.Struct("!BB").pack
_medium = struct.Struct("!BBH").pack
_long = struct.Struct("!BBQ").pack
_FINAL_TEXT = 0x81


def frame_of(message: ServerMessage) -> bytes:
    """Build one unmasked text frame (RFC 6455, section 5.2).

    The same bytes suit every connection, because the server offers no extension such as
    compression.
    """
    payload = _encode(message)
    size = len(payload)
    if size < 126:
        return _short(_FINAL_TEXT, size) + payload
    if size < 65536:
        return _medium(_FINAL_TEXT, 126, size) + payload
    return _long(_FINAL_TEXT, 127, size) + payload
