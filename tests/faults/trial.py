"""Fights in full swing on one layout, for faults to fall on."""

import asyncio
import random
import re
from collections import Counter
from contextlib import asynccontextmanager, suppress

from tests.faults.checker import replay, view_at
from tests.faults.clients import PATIENCE, Player, Viewer
from tests.faults.moves import ENCOUNTER
from tests.faults.record import Record
from tests.support.wire import create_table

_SEATS = ("gm", "red", "blue", "spectator")
_COMPLAINT = re.compile(r'^.*(?:"level": ?"error"|Traceback).*$', re.M)


async def until(condition, what):
    try:
        async with asyncio.timeout(PATIENCE):
            while not condition():
                await asyncio.sleep(0.01)
    except TimeoutError:
        raise AssertionError(f"gave up waiting for {what}") from None


@asynccontextmanager
async def trial_on(layout, seed, tables):
    """Play for the length of the block. Afterwards the trial's records are ready to check."""
    async with layout, asyncio.TaskGroup() as tasks:
        trial = Trial(layout, random.Random(seed))
        for _ in range(tables):
            await trial.add_table()
        connections = [tasks.create_task(client.stay_connected()) for client in trial.clients]
        plays = [tasks.create_task(player.play()) for player in trial.players]
        await trial.play_on()
        yield trial
        for player in trial.players:
            player.playing = False
        await until(lambda: all(play.done() for play in plays), "the last replies")
        await trial.close_records()
        for connection in connections:
            connection.cancel()
        for node in layout.nodes:
            assert not (errors := _COMPLAINT.findall(node.stderr)), f"a node logged {errors[0]}"


class Trial:
    def __init__(self, layout, rng):
        self.layout, self.rng = layout, rng
        self.records, self.clients = [], []

    @property
    def players(self):
        return [client for client in self.clients if isinstance(client, Player)]

    def seated(self, seat):
        """That seat's client at each table."""
        return [client for client in self.clients if client.seat == seat]

    @property
    def counts(self):
        return sum((record.counts for record in self.records), Counter())

    async def add_table(self):
        """A table's seats start on different nodes, so its commands race."""
        created = await create_table(self.layout.nodes[0], ENCOUNTER)
        self.records.append(record := Record(created["table"]))
        ports = self.layout.ports
        for seat in _SEATS:
            first = len(self.clients) % len(ports)
            kind = Viewer if seat == "spectator" else Player
            token, rng = created["tokens"][seat], random.Random(self.rng.random())
            self.clients.append(kind(record, seat, token, ports[first:] + ports[:first], rng))

    async def play_on(self, acknowledged=0):
        """Wait until every client is served at its own port, and the total reaches a number."""
        await self.all_served()
        await asyncio.gather(*(client.go_home() for client in self.clients))
        await self.all_served()
        while (so_far := self.counts["acknowledged"]) < acknowledged:
            await until(lambda: self.counts["acknowledged"] > so_far, "play to go on")

    async def all_served(self):
        goals = [(player, player.answered + 3) for player in self.players]
        await until(lambda: all(p.answered >= goal for p, goal in goals), "service to return")
        await until(lambda: all(c.joined.is_set() for c in self.clients), "everyone to join")

    async def close_records(self):
        """Let the last updates arrive. No client is asked to join again, which would hide a gap."""
        expected = {}
        for record in self.records:
            record.log = await asyncio.to_thread(self.layout.log_of, record.table)
            head = (await asyncio.to_thread(replay, record.log))[-1]
            expected |= {(record.table, seat): view_at(head, seat) for seat in _SEATS}
        with suppress(AssertionError):  # the checker says whose view is wrong
            await until(
                lambda: all(c.view == expected[c.record.table, c.seat] for c in self.clients),
                "the last updates",
            )
        for client in self.clients:
            client.record.last_views.append((client.seat, client.view))
