"""A bare client of the wire protocol, which keeps all that it is sent and retries nothing."""

import asyncio
import json
import secrets
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

PATIENCE = 20
"""Seconds after which a wait has failed."""


def merged(target, patch):
    """RFC 7396, written apart from the product's own."""
    if not isinstance(patch, dict):
        return patch
    result = dict(target) if isinstance(target, dict) else {}
    for key, value in patch.items():
        if value is None:
            result.pop(key, None)
        else:
            result[key] = merged(result.get(key), value)
    return result


async def eventually(condition):
    """Poll until `condition()` is true, and give its value."""
    async with asyncio.timeout(PATIENCE):
        while not (value := condition()):
            await asyncio.sleep(0.02)
    return value


class Wire:
    """`frames` is every frame as text, `messages` the same decoded, `view` the patched view."""

    def __init__(self, socket):
        self.socket = socket
        self.frames, self.messages, self.log = [], [], []
        self.view = self.cursor = self.joined = None
        self.seq = 0
        self.closed = False
        self.patience = PATIENCE
        self._arrived = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, ws_url, token=None, **join):
        """Connect and, given a token, join."""
        wire = cls(await connect(ws_url, proxy=None, max_size=None, ping_interval=None))
        if token:
            wire.joined = await wire.result("join", token=token, **join)
        return wire

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self.close()

    async def close(self):
        await self.socket.close()
        await self._reader

    async def send(self, type, /, **fields):
        """Send a request without waiting, and give its id."""
        request = {"type": type, "id": secrets.token_hex(8), **fields}
        await self.socket.send(json.dumps(request))
        return request["id"]

    async def reply(self, id, start=0):
        """The `ok` or `error` with this id, from `messages[start]` on."""
        return await self.until(
            lambda: next((m for m in self.messages[start:] if m.get("id") == id), None)
        )

    async def ask(self, type, /, **fields):
        """Send a request and give its `ok` or `error`."""
        start = len(self.messages)
        return await self.reply(await self.send(type, **fields), start)

    async def ok(self, type, /, **fields):
        reply = await self.ask(type, **fields)
        assert reply["type"] == "ok", reply
        return reply

    async def result(self, type, /, **fields):
        return (await self.ok(type, **fields)).get("result")

    async def refused(self, type, /, **fields):
        """The code of the error that a request must get."""
        reply = await self.ask(type, **fields)
        assert reply["type"] == "error", reply
        return reply["code"]

    async def until(self, condition):
        """Wait until `condition()` is true, and give its value."""
        async with asyncio.timeout(self.patience):
            while not (value := condition()):
                if self.closed:
                    raise ConnectionError("The server closed the connection.")
                self._arrived.clear()
                await self._arrived.wait()
        return value

    async def reaches(self, seq):
        """Wait for a commit that this seat is shown."""
        await self.until(lambda: self.seq >= seq)

    async def caught_up(self):
        """Wait for every update up to the store's head, and give that head's seq."""
        return (await self.ok("view_at"))["seq"]

    async def until_closed(self):
        """Wait for the server to close the connection, and give its close code."""
        await self.until(lambda: self.closed)
        return self.socket.close_code

    async def notice(self, code):
        return await self.until(
            lambda: next((m for m in self.of_type("notice") if m["code"] == code), None)
        )

    def of_type(self, type):
        return [message for message in self.messages if message["type"] == type]

    async def _read(self):
        with suppress(ConnectionClosed):
            async for frame in self.socket:
                message = json.loads(frame)
                self.frames.append(frame)
                self.messages.append(message)
                if message["type"] == "snapshot":
                    self.view = message["view"]
                elif message["type"] == "update":
                    self.view = merged(self.view, message["patch"])
                    self.log += message["log"]
                if "cursor" in message:
                    self.seq, self.cursor = message["seq"], message["cursor"]
                self._arrived.set()
        self.closed = True
        self._arrived.set()


async def create_table(server, encounter=None, **fields):
    """Make a table on a `ServerProcess`, and give `{"table": id, "tokens": {seat: token}}`."""
    if encounter is not None:
        fields["encounter"] = encounter
    async with await Wire.open(server.ws_url) as host:
        return await host.result("create", key=server.host_key, **fields)
