"""One TCP connection: an HTTP request, then perhaps a websocket.

The websockets library's protocol core does the parsing. Its asyncio layer is not used, as that
costs each connection two tasks and each message a framing of its own.
"""

import asyncio
import time
from collections import deque
from typing import Protocol, cast

from websockets.exceptions import PayloadTooBig
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import State
from websockets.server import ServerProtocol

from roundkeeper.events.wire.messages import Error, Notice
from roundkeeper.server.frames import frame_of
from roundkeeper.server.gateway.decoding import too_long
from roundkeeper.server.settings import Limits

HANDSHAKE_SECONDS = 10
CLOSING_SECONDS = 10
QUIET_SECONDS = 20
"""After this long a peer is pinged, and after twice as long again it is dropped."""

_READ = bytearray(16 * 1024)
"""Every socket reads into this. It is small, so that no read takes long to parse."""
_READ_AHEAD = 32 * 1024
_FRAME_WEIGHT = 1024
"""The size counted for even the shortest frame. Reading pauses once `_READ_AHEAD` is queued."""
_UNREAD = 256 * 1024
"""While this many bytes wait to be sent to a peer, its further requests are left unread."""


class Listener(Protocol):
    """What a socket needs of the gateway that accepted it."""

    limits: Limits
    sockets: set["Socket"]

    def requested(self, socket: "Socket", request: Request) -> None: ...

    def stalled(self, socket: "Socket") -> None: ...


class Socket(asyncio.BufferedProtocol):
    """One connection. `receive` gives its messages, and `write` sends ready-made frames."""

    def __init__(self, listener: Listener) -> None:
        self.open = False
        """Whether it is a websocket that may be written to."""
        self.address = ""
        self.check_at = time.monotonic() + min(HANDSHAKE_SECONDS, listener.limits.join_timeout)
        self._listener = listener
        # A frame a little too long is still read, so that its error can carry its id.
        self._protocol = ServerProtocol(max_size=2 * listener.limits.max_frame)
        self._loop = asyncio.get_running_loop()
        self._inbox: deque[Frame] = deque()
        self._partial: Frame | None = None
        self._weight = 0
        self._paused = False
        self._waiter: asyncio.Future[None] | None = None
        self._silences = 0
        self._taking = True

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(self._listener.limits.max_backlog)
        self.address = (transport.get_extra_info("peername") or ("",))[0]
        self._listener.sockets.add(self)

    def connection_lost(self, error: Exception | None) -> None:
        self.open = False
        self._listener.sockets.discard(self)
        self._wake()

    def get_buffer(self, sizehint: int) -> bytearray:
        return _READ

    def buffer_updated(self, nbytes: int) -> None:
        protocol = self._protocol
        protocol.receive_data(_READ[:nbytes])
        self._silences = 0
        for event in protocol.events_received():
            if isinstance(event, Frame):
                self._take(event)
            elif isinstance(event, Request):
                self._listener.requested(self, event)
        if writes := protocol.data_to_send():
            if isinstance(protocol.parser_exc, PayloadTooBig):
                refusal = too_long(self._listener.limits)
                self.write(frame_of(Error(refusal.code, refusal.message)))
            self._send(writes)
        if self._weight > _READ_AHEAD and self.open and not self._paused:
            self._paused = True
            self._transport.pause_reading()
        self._wake()

    def pause_writing(self) -> None:
        """Drop a peer that has left `max_backlog` bytes unread.

        The asyncio transport calls this. No close frame is sent, since the peer would not read it.
        """
        if self.open:
            self._listener.stalled(self)
            self.abort()

    async def receive(self) -> Frame | None:
        """The next whole message, or None when there will be no more."""
        if self._inbox:
            # Yield between requests, so that one client's flood cannot starve the others.
            await asyncio.sleep(0)
        while self.open and self._taking and self._transport.get_write_buffer_size() > _UNREAD:
            await asyncio.sleep(0.02)
        while not self._inbox:
            self._weight = 0
            if self._paused and not self._transport.is_closing():
                self._paused = False
                self._transport.resume_reading()
            if not self.open or not self._taking:
                return None
            self._waiter = self._loop.create_future()
            await self._waiter
        return self._inbox.popleft()

    def write(self, frames: bytes) -> None:
        if self.open:
            self._transport.write(frames)

    def upgrade(self, request: Request) -> bool:
        """Answer a request for a websocket, and say whether it now is one."""
        self.respond(self._protocol.accept(request))
        self.open = self._protocol.state is State.OPEN
        self.check_at = time.monotonic() + QUIET_SECONDS
        return self.open

    def respond(self, response: Response) -> None:
        if not self._protocol.eof_sent:
            self._protocol.send_response(response)
            self._send(self._protocol.data_to_send())
            self.check_at = time.monotonic() + 3 * QUIET_SECONDS  # for a slow download

    def dismiss(self, notice: Notice) -> None:
        self.write(frame_of(notice))
        self.close(CloseCode.POLICY_VIOLATION, notice.code)

    def stop_taking(self) -> None:
        """Drop the requests not yet taken up, and any that follow. It can still be written to."""
        self._taking = False
        self._inbox.clear()
        self._wake()

    def close(self, code: CloseCode, reason: str) -> None:
        self.stop_taking()
        if self.open:
            self._protocol.send_close(code, reason)
            self._send(self._protocol.data_to_send())

    def abort(self) -> None:
        self.open = False
        self.stop_taking()
        self._transport.abort()

    def check(self, now: float) -> None:
        """Ping a quiet peer, or drop one that has timed out. Call it once `check_at` has passed."""
        self._silences += 1
        self.check_at = now + QUIET_SECONDS
        if not self.open or self._silences > 3:
            self.abort()
        elif self._silences > 1:
            self._protocol.send_ping(b"")
            self._send(self._protocol.data_to_send())

    def _take(self, frame: Frame) -> None:
        self._weight += len(frame.data) + _FRAME_WEIGHT
        if frame.opcode >= Opcode.CLOSE:
            return
        if self._partial:
            cast(bytearray, self._partial.data).extend(frame.data)
            if frame.fin:
                frame, self._partial = self._partial, None
        elif not frame.fin:
            self._partial = Frame(frame.opcode, bytearray(frame.data))
        if self.open and self._taking and not self._partial:
            self._inbox.append(frame)

    def _send(self, writes: list[bytes]) -> None:
        for data in writes:
            if self._transport.is_closing():
                break
            if data:
                self._transport.write(data)
            else:
                self._transport.write_eof()
        if self.open and self._protocol.close_expected():
            self.open = False
            self.check_at = time.monotonic() + CLOSING_SECONDS

    def _wake(self) -> None:
        waiter, self._waiter = self._waiter, None
        if waiter and not waiter.done():
            waiter.set_result(None)
