"""A small five-ap fight, and a group with one connection in each of its seats."""

from tests.support.wire import create_table

SWORD = {"id": "sword", "damage": "2d4", "cost": 2, "reach": 2, "held": True}
ANA = {"name": "Ana", "player": "red", "hp": 20, "at": [2, 2], "initiative": 18, "items": [SWORD]}
ORC = {"name": "Orc", "hp": 30, "at": [3, 2], "initiative": 12, "items": [SWORD]}
BO = {"name": "Bo", "player": "blue", "hp": 20, "at": [9, 9], "initiative": 6}

ANA_ATTACKS = {"actor": "ana", "action": "attack", "target": "orc"}
ORC_ATTACKS = {"actor": "orc", "action": "attack", "target": "ana"}


def skirmish(*creatures, **settings):
    """Ana, the orc beside her and Bo, unless others are given. Nobody reacts unless asked for."""
    return {
        "rules": "five-ap",
        "name": "Skirmish",
        "settings": {"reactions": "never", **settings},
        "map": {"width": 12, "height": 12},
        "creatures": list(creatures or (ANA, ORC, BO)),
    }


class Group:
    """`group.gm`, `group.red` and so on are `Wire`s."""

    def __init__(self, connect, server, created):
        self.server = server
        self.id, self.tokens = created["table"], created["tokens"]
        self.wires = {}
        self._connect = connect

    @classmethod
    async def gather(cls, connect, server, encounter=None, start=True):
        group = cls(connect, server, await create_table(server, encounter or skirmish()))
        await group.rejoin()
        if start:
            await group.gm.ok("start")
        return group

    def __getattr__(self, seat):
        return self.wires[seat]

    async def join(self, seat, server=None, **fields):
        """A further connection in a seat."""
        return await self._connect(server or self.server, self.tokens[seat], **fields)

    async def rejoin(self):
        for seat in self.tokens:
            self.wires[seat] = await self.join(seat)

    async def restart(self):
        """Kill the server, start it again and take the same seats."""
        self.server.kill()
        self.server.start()
        await self.rejoin()

    def hp(self, creature):
        return self.gm.view["creatures"][creature]["hp"]

    async def end_turn(self):
        await self.gm.caught_up()
        return await self.gm.ok("end_turn", turn=self.gm.view["turn"]["id"])

    async def prompt_for_ana(self):
        """Have the orc attack, and give the id of the prompt that red is sent."""
        await self.end_turn()
        await self.gm.ok("act", **ORC_ATTACKS)
        return await self.red.until(lambda: next(iter(self.red.view["prompts"]), None))

    async def views(self):
        """Each seat's patched view, checked against what a fresh join gets."""
        for seat, wire in self.wires.items():
            await wire.caught_up()
            async with await self.join(seat) as fresh:
                assert wire.view == fresh.view, seat
        return {seat: wire.view for seat, wire in self.wires.items()}
