"""`roundkeeper replay`."""

import asyncio
from typing import Annotated

import typer

from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.wire.history import Fights
from roundkeeper.server.cli.archives.archive import Archive, open_archive
from roundkeeper.server.cli.archives.reel import Reel
from roundkeeper.server.cli.arguments import AsJson, AsSeat, Plain, Source
from roundkeeper.server.cli.drawing.rows import show
from roundkeeper.server.cli.drawing.table import line_row, whole_scene
from roundkeeper.server.cli.output import attended, say_json
from roundkeeper.server.cli.screens.projector import Projector


def replay(
    source: Source,
    at: Annotated[int | None, typer.Option(metavar="SEQ", min=1, help="Stop here.")] = None,
    fight: Annotated[int | None, typer.Option(metavar="N", help="Only this fight.")] = None,
    as_seat: AsSeat = None,
    as_json: AsJson = False,
    plain: Plain = False,
) -> None:
    """Play, pause, step and scrub through a log. With --json, print the view at SEQ or the end."""

    async def run() -> None:
        async with open_archive(source, as_seat) as archive:
            reel = await _reel(archive, fight)
            if as_json:
                say_json(await archive.view_at(at or (fight and reel.last)))
            elif plain or not attended():
                await _print(reel, at or reel.last)
            else:
                await reel.go(at or reel.first)
                await Projector(reel).run()

    asyncio.run(run())


async def _reel(archive: Archive, number: int | None) -> Reel:
    if number is None:
        return Reel(archive)
    for fight in await archive.ask(Fights()):
        if fight.fight == number:
            return Reel(archive, fight.first, fight.last)
    raise Refusal("bad_request", f"This table has had no fight {number}.")


async def _print(reel: Reel, last: int) -> None:
    view = await reel.archive.view_at(last)
    reel.with_struck = True
    async for entry in reel.entries_after(reel.first - 1):
        if entry.seq > last:
            break
        show([line_row(line, struck=entry.struck) for line in entry.log])
    show([[], *whole_scene(view)])
