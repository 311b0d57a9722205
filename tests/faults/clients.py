"""Clients that follow the wire contract to the letter, and write down all that they are told."""

import asyncio
import json
import socket
from collections import Counter, deque
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from tests.faults.moves import long_ruling, next_move
from tests.faults.record import Receipt, Sighting
from tests.support.redis import HOST
from tests.support.wire import merged

PATIENCE = 60
"""Seconds after which a reply, or anything else that is waited for, has failed to come."""
_SIGHTING_EVERY = 20


class Viewer:
    """Watches a table, and joins again at the next port whenever its connection drops."""

    def __init__(self, record, seat, token, ports, rng):
        self.record, self.seat = record, seat
        self.view = self.cursor = self.port = None
        self.seq = self.joins = self.updates = 0
        self.notices = Counter()
        self.joined = asyncio.Event()
        self._token, self._ports, self._rng = token, ports, rng
        self._tries = 0
        self._busy = asyncio.Lock()
        self._socket = self._reply = None

    async def stay_connected(self):
        while True:
            self.port = self._ports[self._tries % len(self._ports)]
            self._tries += 1
            with suppress(OSError, ConnectionClosed, InvalidHandshake):
                await self._connect()
            await asyncio.sleep(0.05)

    async def go_home(self):
        """Join at the first port again, if a fault has driven this client to another."""
        if self.port != self._ports[0]:
            await self._rejoin()

    async def stall(self):
        """On a new connection, as the kernel lets an old one's send buffer grow to megabytes."""
        await self._rejoin()
        self._socket.transport.pause_reading()

    async def _rejoin(self):
        async with asyncio.timeout(PATIENCE), self._busy:
            self._tries = 0
            self.joined.clear()
            self._socket.transport.abort()
            await self.joined.wait()

    def read_on(self):
        self._socket.transport.resume_reading()

    def _tune(self, line):
        """Small buffers, so that a stall reaches the server's own backlog soon."""
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 8192)
        line.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1024)

    async def _connect(self):
        with socket.socket() as line:
            self._tune(line)
            line.connect((HOST, self.port))
            options = {"max_size": None, "max_queue": None, "ping_interval": None}
            self._socket = await connect(f"ws://{HOST}:{self.port}/ws", sock=line.dup(), **options)
        try:
            await self._ask_to_join()
            async for frame in self._socket:
                await self._take(json.loads(frame))
        finally:
            self.joined.clear()
            self._socket.transport.abort()
            if self._reply and not self._reply.done():
                self._reply.set_result(None)

    async def _ask_to_join(self):
        join = {"type": "join", "id": "join", "token": self._token, "since": self.cursor}
        await self._socket.send(json.dumps(join))

    async def _take(self, message):
        match message:
            case {"type": "snapshot"}:
                self._note_view()
                self.view = message["view"]
                self._reach(message)
            case {"type": "update"}:
                assert message["seq"] >= self.seq, f"an update came after a later one: {message}"
                self.view = merged(self.view, message["patch"])
                self._reach(message)
            case {"type": "notice"}:
                self.notices[message["code"]] += 1
            case {"type": "ok", "id": "join"}:
                self.joins += 1
                self.joined.set()
            case {"type": "error", "id": "join"}:
                assert message["code"] == "unavailable", f"a good link was refused: {message}"
                await asyncio.sleep(0.05)
                await self._ask_to_join()
            case {"type": "ok" | "error"}:
                self._reply.set_result(message)

    def _reach(self, message):
        self.seq, self.cursor = message["seq"], message["cursor"]
        self.record.cursors.add(self.cursor)
        self.updates += 1
        if self.updates % _SIGHTING_EVERY == 0:
            self._note_view()

    def _note_view(self):
        if self.view:
            self.record.sightings.append(Sighting(self.seat, self.seq, self.cursor, self.view))


class Player(Viewer):
    """Plays without a break. Now and then it sends an acknowledged command again."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.answered = 0
        self.playing = True
        self.wordy = False
        self._acknowledged = deque(maxlen=50)

    async def play(self):
        rng = self._rng
        while self.playing:
            await self.joined.wait()
            wordy = self.wordy and rng.random() < 0.8
            if move := long_ruling(rng) if wordy else next_move(self.seat, self.view, rng):
                await self._make(move | {"id": f"{rng.getrandbits(64):016x}"})
                if self._acknowledged and rng.random() < 0.02:
                    await self.send(rng.choice(self._acknowledged))
            await asyncio.sleep(rng.uniform(0, 0.01))

    async def _make(self, command):
        refused = (await self.send(command)).code
        self.record.counts["refused" if refused else "acknowledged"] += 1
        if not refused:
            self._acknowledged.append(command)

    async def send(self, command):
        """Send a command under one id until its outcome is known."""
        while (reply := await self._attempt(command)) is None or reply.get("code") == "unavailable":
            self.record.counts["unavailable" if reply else "unanswered"] += 1
            await asyncio.sleep(self._rng.uniform(0, 0.1))
        assert reply["id"] == command["id"], f"{command} got another's reply: {reply}"
        assert reply.get("code") not in ("internal", "damaged"), f"{command} got {reply}"
        receipt = Receipt(self.seat, reply["id"], reply.get("seq"), reply.get("code"))
        self.record.receipts.append(receipt)
        self.answered += 1
        return receipt

    async def _attempt(self, command):
        async with asyncio.timeout(PATIENCE), self._busy:
            while not self.joined.is_set():
                await self.joined.wait()
            self._reply = reply = asyncio.get_running_loop().create_future()
            with suppress(ConnectionClosed):
                await self._socket.send(json.dumps(command))
            return await reply

    def _tune(self, line):
        line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
