"""`roundkeeper library`: a running server's packs and scenes."""

import asyncio
import os
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
import typer

from roundkeeper.clients import connect, connect_host
from roundkeeper.clients.library import Library
from roundkeeper.clients.links import address_of
from roundkeeper.events.model import limits
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.wire.library import PackInfo
from roundkeeper.events.wire.scenes import SceneInfo
from roundkeeper.server.cli.arguments import AsJson, whole_or_nothing
from roundkeeper.server.cli.conversion_report import say_report, totals
from roundkeeper.server.cli.output import complain, counted, progress, say, say_json, say_table
from roundkeeper.server.cli.pack_files import send_scene
from roundkeeper.server.converting.sources import is_foreign
from roundkeeper.server.files.encounters import is_self_contained, load_scene
from roundkeeper.server.files.text import text_of
from roundkeeper.server.library.importing import load_pack

T = TypeVar("T")

Server = Annotated[
    str,
    typer.Option(
        metavar="URL",
        help="A GM's link, the host's link, or the server's address with ROUNDKEEPER_HOST_KEY set.",
    ),
]
PackName = Annotated[str, typer.Argument(metavar="PACK", help="The pack's or scene's name.")]
IsScene = Annotated[bool, typer.Option("--scene", help="It is a scene, not a pack.")]

library = typer.Typer(
    help="List, import, export and delete a server's packs and scenes.",
    no_args_is_help=True,
    rich_markup_mode=None,
)


@library.command("list")
def list_(server: Server, as_json: AsJson = False) -> None:
    """List the packs."""
    packs = _run(server, lambda shelf: shelf.packs())
    if as_json:
        say_json(packs)
    elif packs:
        say_table([(p.name, p.rules, _size(p), "built in" * p.built_in) for p in packs])
    else:
        say("There are no packs.")


@library.command()
def scenes(server: Server, as_json: AsJson = False) -> None:
    """List the scenes."""
    listed = _run(server, lambda shelf: shelf.scenes())
    if as_json:
        say_json(listed)
    elif listed:
        say_table([(each.name, each.rules, _contents(each)) for each in listed])
    else:
        say("There are no scenes.")


@library.command("import")
def import_(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="A pack, a scene or a file to convert."),
    ],
    server: Server,
    name: Annotated[str | None, typer.Option(help="What to call it in the library.")] = None,
    rules: Annotated[str, typer.Option(metavar="ID", help="If the file does not say.")] = "",
    replace: Annotated[bool, typer.Option("--replace", help="Replace one of that name.")] = False,
    as_json: AsJson = False,
    scene: IsScene = False,
) -> None:
    """Add a pack or a scene from a file, once all of it has been checked."""
    if scene or is_self_contained(file.name):
        _import_scene(file, server, name, rules, over=replace, as_json=as_json)
        return
    try:
        data = file.read_bytes()
    except OSError as error:
        raise Refusal("bad_request", f"{file}: {error.strerror}.") from None
    file_name = file.name.encode(errors="replace").decode()
    portraits: dict[str, bytes] = {}
    # Only with portraits is it worth reading here as well as on the server.
    if b"portrait" in data.lower() and not is_foreign(text_of(data, str(file))):
        read, portraits = load_pack(file, rules)
        data, file_name = msgspec.json.encode(read), f"{Path(file_name).stem}.json"

    async def send(shelf: Library) -> PackInfo:
        for portrait in portraits.values():
            await shelf.store_picture(portrait)
        with progress("Importing") as advance:
            return await shelf.import_pack(
                data, file_name, pack=name, rules=rules, replace=replace, progress=advance
            )

    pack = _run(server, send)
    if as_json:
        say_json(pack)
    elif pack.conversion:
        say_report(pack.conversion)
        say(f'Imported "{pack.name}" for {pack.rules}: {totals(pack.conversion)}')
    else:
        say(f'Imported "{pack.name}" for {pack.rules}: {_size(pack)}.')


def _import_scene(
    file: Path, server: str, name: str | None, rules: str, *, over: bool, as_json: bool
) -> None:
    scene = load_scene(file, rules)

    async def keep(shelf: Library) -> SceneInfo:
        with progress("Importing") as advance:
            sent = await send_scene(shelf, scene, file, over=over, progress=advance)
        title = name or scene.spec.name or file.stem[: limits.NAME_LENGTH]
        return await shelf.save_scene(title, scene=sent, replace=over)

    info = _run(server, keep)
    if as_json:
        say_json(info)
    else:
        say(f'Imported the scene "{info.name}" for {info.rules}: {_contents(info)}.')


@library.command()
def export(
    pack: PackName,
    server: Server,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="In place of stdout.")
    ] = None,
    scene: IsScene = False,
) -> None:
    """Write a pack as a JSON file, or a scene with its pictures as a tar archive."""

    async def fetch(shelf: Library) -> None:
        with (
            whole_or_nothing(output) as file,
            progress("Exporting", wanted=not file.isatty()) as advance,
        ):
            if scene:
                async for data in shelf.export_scene(pack, advance):
                    file.write(data)
            else:
                async for text in shelf.export_pack(pack, advance):
                    file.write(text.encode())

    _run(server, fetch)


@library.command()
def delete(pack: PackName, server: Server, scene: IsScene = False) -> None:
    """Take a pack or a scene out of the library. Tables keep what they have used of it."""
    _run(server, lambda shelf: shelf.delete_scene(pack) if scene else shelf.delete_pack(pack))
    say(f'Deleted "{pack}".')


def _contents(scene: SceneInfo) -> str:
    ground = f"{scene.width} by {scene.height} cells" if scene.width else "no map"
    return f"{ground}, {counted(scene.doors, 'door')}, {counted(scene.creatures, 'creature')}"


def _size(pack: PackInfo) -> str:
    return f"{pack.entries:,} {'entry' if pack.entries == 1 else 'entries'}"


def _run(server: str, work: Callable[[Library], Awaitable[T]]) -> T:
    async def connected() -> T:
        async with _library_at(server) as shelf:
            return await work(shelf)

    try:
        return asyncio.run(connected())
    except Refusal as refusal:
        *lines, last = refusal.message.split("\n")  # An import has a line for each bad entry.
        for line in lines:
            complain(line)
        raise Refusal(refusal.code, last) from None


@asynccontextmanager
async def _library_at(server: str) -> AsyncIterator[Library]:
    secret, key = address_of(server).secret, os.environ.get("ROUNDKEEPER_HOST_KEY", "")
    if not secret and not key:
        ways = "Give --server a GM's link or the host's link, or set ROUNDKEEPER_HOST_KEY."
        raise Refusal("bad_request", f"The library is for GMs and the host. {ways}")
    seated = secret and not secret.startswith("host=")
    async with connect(server) if seated else connect_host(server, key) as client:
        yield client.library
