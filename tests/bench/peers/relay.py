"""The Python floor: validate, compare-and-append to Redis, fan out. Not a product.

There is no authentication, recovery or backpressure, and a refused command closes its socket.
"""

import argparse
import asyncio
import random

import msgspec
import uvloop
from redis.asyncio import Redis
from websockets.asyncio.server import broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.protocol import State

HOST = "127.0.0.1"
GM, SPECTATOR = 0, 5

# For each key: append ARGV[2i] as entry ARGV[2i-1], if it is the next one. Entries are never
# trimmed here, so the length is the version.
APPEND = """
local done = {}
for i, key in ipairs(KEYS) do
  local seq = ARGV[2 * i - 1]
  done[i] = 0
  if redis.call('XLEN', key) + 1 == tonumber(seq) then
    redis.call('XADD', key, seq .. '-0', 'e', ARGV[2 * i])
    done[i] = 1
  end
end
return done
"""


class Creature(msgspec.Struct):
    id: int
    name: str
    monster: bool
    x: int
    y: int
    hp: int | None = 40
    ap: int = 3
    strength: int = 14
    dexterity: int = 12
    constitution: int = 13
    intelligence: int = 10
    wisdom: int = 11
    charisma: int = 9
    armour: int = 13
    speed: int = 30
    initiative: int = 2
    attack: int = 5
    damage: int = 3
    perception: int = 12
    conditions: list[str] = msgspec.field(default_factory=lambda: ["blessed"])


class Move(msgspec.Struct, tag="move"):
    actor: int
    x: int
    y: int


class Attack(msgspec.Struct, tag="attack"):
    actor: int
    target: int


class Event(msgspec.Struct):
    command: Move | Attack
    roll: int = 0
    damage: int = 0


class Update(msgspec.Struct):
    seq: int
    event: Event
    creature: Creature  # the one affected, whole, which makes a frame of about 400 bytes


decode = msgspec.json.Decoder(Move | Attack).decode
encode = msgspec.json.Encoder().encode


class Table:
    def __init__(self, name):
        self.key = f"table:{name}".encode()
        self.seq = 0
        self.lock = asyncio.Lock()
        self.creatures = {i: Creature(i, f"creature-{i}", i >= 4, i, i) for i in range(12)}
        self.audiences = {"gm": set(), "player": set(), "spectator": set()}

    def decide(self, seat, command):
        actor = self.creatures[command.actor]
        if seat != GM and command.actor != seat - 1:
            raise ValueError("not your creature")
        if type(command) is Move:
            if not (0 <= command.x < 30 and 0 <= command.y < 30):
                raise ValueError("off the map")
            return Event(command)
        roll = random.randint(1, 20)
        hit = roll + actor.attack >= self.creatures[command.target].armour
        return Event(command, roll, random.randint(1, 8) + actor.damage if hit else 0)

    def apply(self, event):
        command = event.command
        affected = actor = self.creatures[command.actor]
        actor.ap = actor.ap - 1 or 3
        if type(command) is Move:
            actor.x, actor.y = command.x, command.y
        else:
            affected = self.creatures[command.target]
            affected.hp = max(affected.hp - event.damage, 0) or 40
        self.seq += 1
        return affected


# Ways to append. Each has: await append(key, seq, data) -> whether it was appended.


class Direct:
    """One redis-py call per command, on a pooled connection."""

    def __init__(self, redis, sha):
        self.redis, self.sha = redis, sha

    async def append(self, key, seq, data):
        return (await self.redis.evalsha(self.sha, 1, key, seq, data))[0]


class Batched(Direct):
    """Group commit: whatever queued during the last round trip goes in the next script call."""

    def __init__(self, redis, sha):
        super().__init__(redis, sha)
        self.queue, self.flusher = [], None

    def append(self, key, seq, data):
        future = asyncio.get_running_loop().create_future()
        self.queue.append((key, seq, data, future))
        self.flusher = self.flusher or asyncio.create_task(self.flush())
        return future

    async def flush(self):
        while self.queue:
            batch, self.queue = self.queue, []
            for (*_, future), done in zip(batch, await self.commit(batch), strict=True):
                future.set_result(done)
        self.flusher = None

    async def commit(self, batch):
        values = (value for item in batch for value in item[1:3])
        return await self.redis.evalsha(self.sha, len(batch), *(item[0] for item in batch), *values)


def send_each(connections, payload):
    broadcast(connections, payload, text=True)


def send_framed_once(connections, payload):
    """Valid without extensions, for payloads of 126 to 65,535 bytes."""
    frame = b"\x81\x7e" + len(payload).to_bytes(2, "big") + payload
    for connection in connections:
        if connection.protocol.state is State.OPEN:
            connection.transport.write(frame)


async def main(args):
    redis = Redis(host=HOST, port=args.redis_port)
    store = (Batched if args.batched else Direct)(redis, await redis.script_load(APPEND))
    send = send_framed_once if args.batched else send_each
    tables = {}

    def fan_out(table, event, creature):
        public = msgspec.structs.replace(creature, hp=None) if creature.monster else creature
        for role, connections in table.audiences.items():
            view = creature if role == "gm" else public
            send(connections, encode(Update(table.seq, event, view)))

    async def handle(connection):
        _, name, seat = connection.request.path.split("/")
        seat = int(seat)
        table = tables.get(name) or tables.setdefault(name, Table(name))
        audience = table.audiences[{GM: "gm", SPECTATOR: "spectator"}.get(seat, "player")]
        audience.add(connection)
        try:
            while True:
                command = decode(await connection.recv(decode=False))
                async with table.lock:
                    event = table.decide(seat, command)
                    if not await store.append(table.key, table.seq + 1, encode(event)):
                        raise RuntimeError("lost the compare-and-append")
                    fan_out(table, event, table.apply(event))
        except ConnectionClosed:
            pass
        finally:
            audience.discard(connection)

    async with serve(handle, HOST, args.port, compression=None) as server:
        await server.serve_forever()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("port", type=int)
    parser.add_argument("--redis-port", type=int, required=True)
    parser.add_argument("--batched", action="store_true", help="group commits, and frame once")
    uvloop.run(main(parser.parse_args()))
