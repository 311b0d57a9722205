"""`roundkeeper play` and `roundkeeper watch`."""

import asyncio

import typer

from roundkeeper.clients import connect
from roundkeeper.clients.links import address_of
from roundkeeper.events.wire.queries import Rules
from roundkeeper.server.cli.arguments import Link, Plain
from roundkeeper.server.cli.drawing.rows import NOTABLE, show
from roundkeeper.server.cli.drawing.table import ARCHIVED, whole_scene
from roundkeeper.server.cli.output import attended
from roundkeeper.server.cli.screens.lines import obey_lines, print_news
from roundkeeper.server.cli.screens.scrollback import Scrollback
from roundkeeper.server.cli.screens.table import TableScreen
from roundkeeper.server.cli.screens.tasks import first_of
from roundkeeper.server.cli.table_commands.interpreter import Interpreter


def play(link: Link, plain: Plain = False) -> None:
    """Take a seat at a table. Type help there.

    Given a pipe, it obeys each line in turn, and exits with 1 if any was refused.
    """
    if asyncio.run(run_seat(link, playing=True, screen=attended() and not plain)) is False:
        raise typer.Exit(1)


def watch(link: Link, plain: Plain = False) -> None:
    """Follow a table as a seat sees it."""
    asyncio.run(run_seat(link, playing=False, screen=attended() and not plain))


async def run_seat(link: str, *, playing: bool, screen: bool) -> bool | None:
    """Join a table and run until the user leaves. Returns False if a piped line was refused."""
    async with connect(link, patience=None if screen else 60) as client:
        news, scrollback, interpreter = client.news(), Scrollback(client), None
        recalled = await scrollback.recall()
        if playing:
            system = (await client.ask(Rules()))[client.view.rules]
            interpreter = Interpreter(client, address_of(link), system)
        if screen:
            await TableScreen(client, scrollback, interpreter).run(news)
            return None
        if attended() or not playing:
            show([*recalled, *whole_scene(client.view)])
            show([[(NOTABLE, ARCHIVED)]] * client.archived)
        printing = print_news(client, scrollback, news)
        return await (first_of(printing, obey_lines(interpreter)) if interpreter else printing)
