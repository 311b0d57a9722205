"""A program written for the release. It plays a short fight and prints what it saw, as JSON."""

import asyncio
import json
import sys

import roundkeeper.clients
from roundkeeper.clients import Refusal, connect, connect_host
from roundkeeper.events.definitions import Condition, Consequence, Item, SpellDefinition
from roundkeeper.events.specs import CreatureSpec, EncounterSpec
from roundkeeper.events.state import Map
from roundkeeper.events.wire import access, commands, history, queries
from roundkeeper.events.wire.messages import Update

SWORD = Item("sword", damage=3, cost=2, held=True)
ENCOUNTER = EncounterSpec(
    rules="five-ap",
    map=Map(8, 8),
    creatures=(
        CreatureSpec(name="Ana", player="red", hp=20, at=(2, 2), initiative=18, items=(SWORD,)),
        CreatureSpec(name="Orc", hp=30, at=(3, 2), initiative=12, items=(SWORD,)),
    ),
    settings={"reactions": "never"},
)
HOMEBREW = (
    Condition("singed", "It smoulders."),
    SpellDefinition(
        "spark", everyone=True, range=3, effects=(Consequence(damage=4, condition="singed"),)
    ),
)


async def fight(gm, red):
    await gm.send(commands.Define(HOMEBREW))
    await gm.send(commands.Start())
    await red.until(lambda view: view.turn)
    offered = await red.ask(queries.Options(actor="ana"))
    odds = await gm.ask(queries.Odds(actor="ana", action="spark", target="orc"))
    await red.send(commands.Act(actor="ana", action="spark", target="orc"))
    try:
        refused = await red.send(commands.Act(actor="orc", action="attack", target="ana"))
    except Refusal as refusal:
        refused = refusal.code
    await red.send(commands.SetStanding("ana", "ask"))
    await red.send(commands.EndTurn(red.view.turn.id))
    await gm.send(commands.Act(actor="orc", action="attack", target="ana"))
    [(id, prompt)] = (await red.until(lambda view: view.prompts)).prompts.items()
    await red.send(commands.Answer(prompt=id, choice="pass"))
    while red.view.prompts:
        await red.send(commands.Answer(prompt=next(iter(red.view.prompts)), choice="pass"))
    await gm.until(lambda view: gm.seq >= red.seq)
    return {
        "spark offered": any(each.id == "spark" and each.available for each in offered.actions),
        "expected damage": odds.expected_damage,
        "refused": refused,
        "prompt": prompt.kind,
        "hp": {id: creature.hp for id, creature in gm.view.creatures.items()},
        "orc's effects": [each.name for each in gm.view.creatures["orc"].effects],
    }


async def exported(client, format="jsonl"):
    pieces = [await client.ask(history.Export(format=format))]
    while pieces[-1].next:
        pieces.append(await client.ask(history.Export(format=format, resume=pieces[-1].next)))
    return [piece.text for piece in pieces]


async def records(host, gm, red):
    audit = await gm.ask(history.History(after=0))
    await red.ask(history.History(after=0))
    await gm.ask(queries.Steps())
    await gm.ask(history.Statistics())
    causes = await gm.ask(history.Explain(creature="orc"))
    copy = await host.import_log(await exported(gm))
    async with connect(host.link(copy.tokens["gm"])) as other:
        same = other.view == gm.view == await gm.ask(history.ViewAt(gm.seq))
    return {
        "commands": [each.type for each in audit.commits][1:4],
        "explained": bool(causes.causes),
        "fights": len(await gm.ask(history.Fights())),
        "verified": (await gm.ask(history.Verify())).done == gm.seq,
        "seats": sorted(link.seat for link in await gm.ask(access.Links())),
        "transcript": "Orc" in "".join(await exported(red, "markdown")),
        "the copy is the same": same,
    }


async def demos(host):
    """Every system's reference, demo and list of actions must be readable too."""
    table = await host.create("five-ap")
    async with connect(host.link(table.tokens["gm"])) as gm:
        systems = await gm.ask(queries.Rules())
    for rules in systems:
        async with connect(host.link((await host.create(rules)).tokens["gm"])) as gm:
            for creature in gm.creatures:
                await gm.ask(queries.Options(actor=creature))
    return {"systems": sorted(systems)}


async def main(link):
    async with connect_host(link) as host:
        tokens = (await host.create(ENCOUNTER)).tokens
        async with connect(host.link(tokens["gm"])) as gm, connect(host.link(tokens["red"])) as red:
            news = red.news()
            seen = await fight(gm, red) | await records(host, gm, red) | await demos(host)
        lines = [line async for each in news if isinstance(each, Update) for line in each.log]
    seen["heard damage"] = any(line.kind == "damage" for line in lines)
    print(json.dumps(seen | {"client": roundkeeper.clients.__file__}))


asyncio.run(main(sys.argv[1]))
