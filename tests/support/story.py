"""One eventful fight, and ways to read a table's past over the wire."""

from tests.support.group import ANA, ANA_ATTACKS, BO, ORC, ORC_ATTACKS, SWORD, skirmish
from tests.support.wire import Wire

SECRETS = ("Zorblax", "zorblax", "7351", "7340", "4817", "6029", "backstab", "cheated")
"""A hidden creature's name and HP, the orc's HP and power, and the GM's private words."""

LURKER = {"name": "Zorblax", "hp": 7351, "at": [0, 11], "hidden": True, "initiative": 3}


async def tell_story(gather, server):
    """By seq: 3-4 Ana hits the orc; 5 struck damage; 6 its undo; 7 a burn; 8 a note on 3;
    9-10 the lurker and Ana are hurt; 11 the orc's turn; 12 it attacks, and Ana is asked."""
    orc = ORC | {"hp": 4817, "stats": {"armor": 1, "power": 6029}}
    group = await gather(
        server, skirmish(ANA, orc, BO, LURKER | {"items": [SWORD]}, reactions="ask")
    )
    gm = group.gm
    await group.red.ok("act", **ANA_ATTACKS)
    await answer(gm, "orc", "pass")
    await gm.ok("damage", targets=["ana", "zorblax"], amount=9)
    await gm.ok("undo", reason="cheated")
    await gm.ok("apply_effect", targets=["bo"], name="burning", rounds=3)
    await gm.ok("annotate", seq=3, text="backstab")
    await gm.ok("damage", targets=["zorblax"], amount=11)
    await gm.ok("damage", targets=["ana"], amount=4, reason="backstab by Zorblax")
    await group.end_turn()
    assert (await gm.ok("act", **ORC_ATTACKS))["seq"] == 12
    return group


async def answer(wire, creature, choice=None, **fields):
    await wire.caught_up()
    [prompt] = [id for id, each in wire.view["prompts"].items() if each["creature"] == creature]
    return await wire.ok("answer", prompt=prompt, choice=choice, **fields)


async def exported(wire, format="jsonl", **fields):
    text, piece = "", {"next": None}
    while True:
        piece = await wire.result("export", format=format, resume=piece["next"], **fields)
        text += piece["text"]
        if "next" not in piece:
            return text


async def audit(wire, **filters):
    return (await wire.result("history", **filters))["commits"]


async def seqs(wire, **filters):
    return [entry["seq"] for entry in await audit(wire, **filters)]


async def import_reply(server, text, **fields):
    async with await Wire.open(server.ws_url) as host:
        request = {"key": server.host_key, "text": text, "first": True, "last": True}
        return await host.ask("import", **request, **fields)


async def table_ids(server):
    async with await Wire.open(server.ws_url) as host:
        return {each["table"] for each in await host.result("tables", key=server.host_key)}
