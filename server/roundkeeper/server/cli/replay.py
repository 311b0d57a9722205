"""`roundkeeper replay`."""

import asyncio
from typing import Annotated

import typer

from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.wire.history import Fights
from roundkeeper.server.cli.archives.archive import Archive, open_archive
from roundkeeper.server.cli.archives.playhead import Playhead
from roundkeeper.server.cli.arguments import AsJson, AsSeat, Plain, Source
from roundkeeper.server.cli.drawing.rows import show
from roundkeeper.server.cli.drawing.table import line_row, whole_scene
from roundkeeper.server.cli.output import attended, say_json
from roundkeeper.server.cli.screens.replay import ReplayScreen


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
            playhead = await _playhead(archive, fight)
            if as_json:
                say_json(await archive.view_at(at or (fight and playhead.last)))
            elif plain or not attended():
                await _print(playhead, at or playhead.last)
            else:
                await playhead.go(at or playhead.first)
                await ReplayScreen(playhead).run()

    asyncio.run(run())


async def _playhead(archive: Archive, number: int | None) -> Playhead:
    if number is None:
        return Playhead(archive)
    for fight in await archive.ask(Fights()):
        if fight.fight == number:
            return Playhead(archive, fight.first, fight.last)
    raise Refusal("bad_request", f"This table has had no fight {number}.")


async def _print(playhead: Playhead, last: int) -> None:
    view = await playhead.archive.view_at(last)
    playhead.with_struck = True
    async for entry in playhead.entries_after(playhead.first - 1):
        if entry.seq > last:
            break
        show([line_row(line, struck=entry.struck) for line in entry.log])
    show([[], *whole_scene(view)])
