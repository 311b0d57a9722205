"""A program written for the release. It waits for one update in two seats, and prints each."""

import asyncio
import json
import sys

from roundkeeper.clients import connect
from roundkeeper.events.wire import history
from roundkeeper.events.wire.messages import Update


async def watch(client, news):
    update = await anext(each async for each in news if isinstance(each, Update))
    audit = await client.ask(history.History(after=0))
    return {
        "struck": update.struck,
        "hp": client.view.creatures["ana"].hp,
        "the view is right": client.view == await client.ask(history.ViewAt()),
        "amended": any(each.rewound_to == 2 for each in audit.commits),
    }


async def main(first_link, second_link):
    async with connect(first_link) as first, connect(second_link) as second:
        watches = watch(first, first.news()), watch(second, second.news())
        print("watching", flush=True)
        print(json.dumps(await asyncio.wait_for(asyncio.gather(*watches), 30)))


asyncio.run(main(*sys.argv[1:]))
