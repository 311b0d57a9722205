"""A websocket that reconnects by itself, and the requests that are waiting on it."""

import asyncio
import random
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.frames import CloseCode

from roundkeeper.clients.links import Address
from roundkeeper.events.model.frozen import Frozen
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.wire.messages import Ok

FIRST_DELAY = 0.1
LONGEST_DELAY = 3.0
_PING_EVERY = 4.0
_PING_WAIT = 8.0
"""With a second to close the socket, a silent link is noticed within 13 seconds."""
_LARGEST_MESSAGE = 64 * 2**20
_STEADY_SECONDS = 5
_PASSING = ("unavailable", "rate_limited")

Message = dict[str, Any]
Exchange = Callable[[msgspec.Struct], Awaitable[Ok]]


class Status(Frozen):
    """The connection dropped, or came back."""

    online: bool


@dataclass
class _Waiting:
    frame: bytes
    reply: asyncio.Future[Ok]


class Channel:
    """Sends requests and matches their replies, across reconnections.

    `greet` runs first on each new connection. `hear` is given everything that is not a reply.
    """

    def __init__(
        self,
        address: Address,
        patience: float | None,
        greet: Callable[[Exchange], Awaitable[None]] | None = None,
        hear: Callable[[Message | Status | Refusal], None] = lambda _: None,
    ) -> None:
        self._address = address
        self._patience = patience
        self._greet = greet
        self._hear = hear
        self._socket: ClientConnection | None = None
        self._waiting: dict[str, _Waiting] = {}
        self._usable = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._was_online = False
        self.ending: Refusal | None = None

    @property
    def online(self) -> bool:
        return self._usable.is_set() and self.ending is None

    async def open(self) -> None:
        """Connect. It tries only once, so that a wrong address fails at once instead of hanging."""
        self._task = asyncio.create_task(self._stay_connected())
        await self._usable.wait()
        if self.ending:
            raise self.ending

    async def close(self) -> None:
        self.end(Refusal("closed", "The connection is closed."))
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    def end(self, reason: Refusal) -> None:
        """Stop for good. Every request from now on is refused with the reason."""
        if self.ending is None:
            self.ending = reason
            self._usable.set()
            self._fail_waiting(reason)
            self._hear(reason)

    async def request(self, request: msgspec.Struct, *, resend: bool = True) -> Ok:
        """Send a request and return its `ok`. Resends keep its id, and stop after `patience`."""
        request = _with_id(request)
        clock = asyncio.get_running_loop().time
        delay, give_up = FIRST_DELAY, None
        while True:
            if not self._usable.is_set():
                if give_up is None and self._patience is not None:
                    give_up = clock() + self._patience
                try:
                    async with asyncio.timeout_at(give_up):
                        await self._usable.wait()
                except TimeoutError:
                    raise self._unreachable("it has not come back") from None
            try:
                return await self._exchange(request)
            except Refusal as refusal:
                if refusal.code not in (_PASSING if resend else ("rate_limited",)) or self.ending:
                    raise
                if give_up is None and self._patience is not None:
                    give_up = clock() + self._patience
                if give_up is not None and clock() >= give_up:
                    raise
            if self.online:
                await asyncio.sleep(delay)
                delay = min(2 * delay, LONGEST_DELAY)

    async def _exchange(self, request: Any) -> Ok:
        if self.ending:
            raise self.ending
        if self._socket is None:
            raise self._unreachable("the connection dropped")
        request = _with_id(request)
        if request.id in self._waiting:
            raise Refusal("bad_request", "A request with that id is still waiting for its answer.")
        reply = asyncio.get_running_loop().create_future()
        waiting = self._waiting[request.id] = _Waiting(msgspec.json.encode(request), reply)
        try:
            with suppress(ConnectionClosed):  # The reader sees it too, and fails the reply.
                await self._socket.send(waiting.frame, text=True)
            return await waiting.reply
        finally:
            del self._waiting[request.id]

    async def _stay_connected(self) -> None:
        clock = asyncio.get_running_loop().time
        delay = FIRST_DELAY
        while self.ending is None:
            began = clock()
            try:
                await self._connect_once()
                failure = self._unreachable("it closed the connection")
            except Refusal as refusal:
                failure = refusal
            except (OSError, WebSocketException) as error:
                refused = isinstance(error, ConnectionRefusedError)
                cause = "nothing is listening there" if refused else str(error) or "it timed out"
                failure = self._unreachable(cause)
            except Exception as error:
                failure = Refusal("protocol", f"The server's message could not be read: {error}.")
            if failure.code not in (*_PASSING, "too_large") or not self._was_online:
                self.end(failure)
                return
            # Only a connection that lasted resets the delay. Otherwise a server that accepts and
            # then closes would be retried in a tight loop.
            steady = clock() - began > _STEADY_SECONDS
            delay = FIRST_DELAY if steady else min(2 * delay, LONGEST_DELAY)
            await asyncio.sleep(delay * random.uniform(0.5, 1))

    async def _connect_once(self) -> None:
        async with connect(
            self._address.socket,
            proxy=None if self._address.is_loopback else True,
            max_size=_LARGEST_MESSAGE,
            ping_interval=_PING_EVERY,
            ping_timeout=_PING_WAIT,
            close_timeout=1,
        ) as socket:
            self._socket = socket
            reader = asyncio.create_task(self._read(socket))
            try:
                if self._greet:
                    await self._greet(self._exchange)
                if not reader.done():
                    self._usable.set()
                    if self._was_online:
                        self._hear(Status(online=True))
                    self._was_online = True
                await reader
            finally:
                reader.cancel()
                await asyncio.gather(reader, return_exceptions=True)

    async def _read(self, socket: ClientConnection) -> None:
        explained = False
        try:
            while self.ending is None:
                message = msgspec.json.decode(await socket.recv(decode=False), type=Message)
                explained = message.get("code") == "too_large" and "id" not in message
                self._receive(message)
        except ConnectionClosed as closed:
            # If the server said why before it closed, a request sent since is not to blame.
            if closed.rcvd and closed.rcvd.code == CloseCode.MESSAGE_TOO_BIG and not explained:
                self._fail_largest(Refusal("too_large", "That is too large to send."))
        finally:
            self._socket = None
            if self.online:
                self._usable.clear()
                self._hear(Status(online=False))
            self._fail_waiting(self._unreachable("the connection dropped"))

    def _receive(self, message: Message) -> None:
        kind = message.get("type")
        if kind not in ("ok", "error"):
            self._hear(message)
        elif "id" not in message:
            # An error with no id means that a frame was too large or too deeply nested to read.
            self._fail_largest(Refusal(message["code"], message["message"]))
        elif (waiting := self._waiting.get(message["id"])) and not waiting.reply.done():
            if kind == "ok":
                waiting.reply.set_result(Ok(message["id"], message["seq"], message.get("result")))
            else:
                waiting.reply.set_exception(Refusal(message["code"], message["message"]))

    def _fail_largest(self, refusal: Refusal) -> None:
        if unanswered := [w for w in self._waiting.values() if not w.reply.done()]:
            max(unanswered, key=lambda waiting: len(waiting.frame)).reply.set_exception(refusal)

    def _fail_waiting(self, refusal: Refusal) -> None:
        for waiting in self._waiting.values():
            if not waiting.reply.done():
                waiting.reply.set_exception(refusal)

    def _unreachable(self, cause: str) -> Refusal:
        return Refusal("unavailable", f"Cannot reach the server at {self._address.page}: {cause}.")


def _with_id(request: Any) -> Any:
    return request if request.id else msgspec.structs.replace(request, id=secrets.token_hex(12))
