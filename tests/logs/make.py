"""Saves logs and data folders in the format that this checkout writes, by playing the scenes.

Run it as `python -m tests.logs.make`. What it saves stands for what users keep, so a file that
exists is never made again: every later release must open it. In format-N/ it writes:

- SYSTEM/SCENE.jsonl, a log, and SYSTEM/SCENE.json, with the GM's view that the log ends on and its
  `plays`. A play is some `moves` that followed commit `after`, and their `outcome`. The log can be
  cut at each commit in `cuts`, and the rest of the moves must then have that outcome.
- STORE.zip, a data folder, and STORE.json, with each table's links, views and plays.
"""

import asyncio
import json
from contextlib import AsyncExitStack
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from tests.logs.playing import outcome
from tests.logs.saved import STORES, cut
from tests.logs.staging import Stage, moves_of, read_scenes
from tests.support.server import WITHOUT_REDIS, ServerProcess
from tests.support.story import exported
from tests.support.wire import Wire, create_table

PAUSED = (
    "five-ap/campaign",
    "action-dice/held-attack",
    "three-action/readied",
    "dc20/spell-duel",
)
"""The scenes that a data folder holds, each at the first pause of its last step."""
ARCHIVED = "dc20/shove"
TIME_TRAVEL = [{"type": "undo"}] * 2 + [{"type": "redo"}] * 2 + [{"type": "rewind", "to": 2}]
STORED = ("store", "tables.sqlite*", "redis/appendonlydir/*")
"""The other files of a data folder are locks, and notes about the machine."""


async def record(stage, moves):
    """Send moves, and give them as a play."""
    play = {"after": stage.gm.seq, "moves": []}
    for move in moves:
        await stage.send(move)
        play["moves"].append(move)
    return play | {"outcome": outcome(stage.gm.view)}


def cuts_of(play, commits, worth_beginning):
    """The commits from which the rest of a play goes the same way with any dice secret."""
    first = play["after"] + (0 if worth_beginning else 1)
    end = play["after"] + len(play["moves"])
    made = [each for each in commits[play["after"] :] if "events" in each]
    if len(made) > len(play["moves"]):  # A log cannot be cut inside an amendment or an override.
        end = play["after"] + 1
    for commit in made:
        for event in commit["events"]:
            by_server = event["type"] == "dice_rolled" and event["dice"] and not event.get("typed")
            if by_server or event["type"] == "action_cancelled":
                first = commit["seq"]
    return list(range(first, end))


async def save_scene(server, scene, path):
    async with AsyncExitStack() as stack:
        stage, plays = await Stage.open(server, scene, stack), []
        for step in scene["steps"]:
            # With no effect standing and no past to go back to, a play needs nothing of the log.
            worth_beginning = step["do"].get("type") in (
                "amend",
                "override",
                "undo",
                "redo",
            ) or any(each.get("effects") for each in stage.gm.view["creatures"].values())
            play = await record(stage, moves_of(step, stage))
            log = await exported(stage.gm)
            commits = [json.loads(line) for line in log.splitlines()]
            if cuts := cuts_of(play, commits, worth_beginning):
                plays.append({"cuts": cuts} | play)
        last = plays[-1]["cuts"][-1]
        views = await stage.views(last, ["gm"])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(cut(log, last).encode())
    write_json(path.with_suffix(".json"), {"plays": plays, "views": views})


async def set_table(server, scene, stack):
    """Play a scene up to its last step's first pause. Give the stage, and the moves to come."""
    stage = await Stage.open(server, scene, stack)
    *earlier, last = scene["steps"]
    for step in earlier:
        await record(stage, moves_of(step, stage))
    # A snapshot is kept at each hundredth commit and at each rewind.
    while stage.gm.view.get("picture") and stage.gm.seq < 100:
        await stage.send({"type": "roll", "dice": "1d6"})
    await stage.send({"type": "damage", "targets": ["bo"], "amount": 2})  # A step to undo later.
    await stage.send(last["do"])
    await record(stage, [{"type": "undo"}, {"type": "redo"}])
    moves = moves_of(last, stage)
    next(moves)
    return stage, moves


async def save_folder(scenes, store, path):
    with ServerProcess(env=STORES[store]) as server:
        stages, tables = {}, {}
        async with AsyncExitStack() as stack:
            host = await stack.enter_async_context(await Wire.open(server.ws_url))
            for name in (*PAUSED, ARCHIVED):
                stage, _ = stages[name] = await set_table(server, scenes[name], stack)
                table = tables[name] = {
                    "table": stage.table,
                    "tokens": stage.tokens,
                    "archived": name == ARCHIVED,
                    "cursor": stage.gm.cursor,
                    "views": await stage.views(stage.gm.seq, stage.tokens),
                }
                if picture := stage.gm.view.get("picture"):
                    table["picture"] = await stage.gm.result("picture", seq=picture)
                if name == ARCHIVED:
                    await host.ok("archive_table", key=server.host_key, table=stage.table)
        server.stop()
        data = server.folder / "data"
        with ZipFile(path, "w", ZIP_DEFLATED) as archive:
            for file in sorted(file for pattern in STORED for file in data.glob(pattern)):
                archive.write(file, file.relative_to(data))
        server.start()
        async with AsyncExitStack() as stack:
            host = await stack.enter_async_context(await Wire.open(server.ws_url))
            archived = tables[ARCHIVED]["table"]
            await host.ok("archive_table", key=server.host_key, table=archived, archived=False)
            for name, (stage, moves) in stages.items():
                await stage.join(server, stack)
                plays = (moves, *([move] for move in TIME_TRAVEL))
                tables[name]["plays"] = [await record(stage, each) for each in plays]
        write_json(path.with_suffix(".json"), {"host_key": server.host_key, "tables": tables})


def write_json(path, value):
    path.write_bytes(f"{_laid_out(value)}\n".encode())


def _laid_out(value, indent=""):
    """JSON with a line for each move, each creature of an outcome and each view."""
    flat, inner = json.dumps(value, ensure_ascii=False, separators=(",", ":")), indent + " "
    if len(flat) < 140 or isinstance(value, str) or "rules" in value:
        return flat
    if isinstance(value, list):
        return "[\n" + ",\n".join(inner + _laid_out(each, inner) for each in value) + "]"
    fields = (f"{inner}{json.dumps(key)}: {_laid_out(each, inner)}" for key, each in value.items())
    return "{\n" + ",\n".join(fields) + "}"


async def written_format(server):
    made = await create_table(server, demo="five-ap")
    async with await Wire.open(server.ws_url, made["tokens"]["gm"]) as gm:
        return json.loads((await exported(gm)).splitlines()[0])["format"]


async def main():
    scenes = read_scenes()
    with ServerProcess(env=WITHOUT_REDIS) as server:
        folder = Path(__file__).parent / f"format-{await written_format(server)}"
        for name, scene in scenes.items():
            if not (path := folder / f"{name}.jsonl").exists():
                print(f"Saving {name}")
                await save_scene(server, scene, path)
    for store in STORES:
        if not (path := folder / f"{store}.zip").exists():
            print(f"Saving {path.name}")
            await save_folder(scenes, store, path)


if __name__ == "__main__":
    asyncio.run(main())
