"""Runs the examples in docs/following.md."""

import ast
import asyncio
import os
import re
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from tests.support.group import ANA, ANA_ATTACKS, ORC, skirmish
from tests.support.wire import PATIENCE, Wire

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "following.md").read_text(encoding="utf-8")
OVERLAY, TALLY = re.findall(r"```python\n(.*?)```", MANUAL, re.S)


@asynccontextmanager
async def running(*command, cwd=None):
    """Gives a function that waits for the program's next line. The program is killed after."""
    env = os.environ | {"NO_COLOR": "1", "NO_PROXY": "127.0.0.1"}
    process = await asyncio.create_subprocess_exec(
        *command, stdout=asyncio.subprocess.PIPE, cwd=cwd, env=env
    )

    async def line():
        return (await asyncio.wait_for(process.stdout.readline(), PATIENCE)).decode().strip()

    try:
        yield line
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def test_the_overlay_sees_the_partys_natural_20_and_not_a_foes(server, gather):
    group = await gather(server, {**skirmish(ANA, ORC), "rules": "dc20"})
    gm, link = group.gm, server.link(group.tokens["spectator"])
    await gm.ok("set_dice", seat="gm", typed=True)
    await gm.ok("set_dice", seat="red", typed=True)

    async def attack(actor, target, face):
        await gm.ok("give_turn", creature=actor)
        await gm.ok("act", actor=actor, action="attack", target=target, force=True)
        await gm.ok("answer", prompt=next(iter(gm.view["prompts"])), faces=[face])
        if gm.view["prompts"]:
            await gm.ok("close_prompts")

    async with running(sys.executable, "-c", OVERLAY, link) as line:
        assert await line() == "Watching Skirmish"
        await attack("orc", "ana", 20)
        await attack("ana", "orc", 20)
        assert await line() == "Natural 20: ana's attack"


async def test_the_typescript_overlay_checks_and_runs(server, gather, tmp_path):
    group = await gather(server)
    example = re.search(r"```ts\n(.*?)```", MANUAL, re.S)[1]
    script = tmp_path / "overlay.ts"
    script.write_text(example.replace("./clients/", f"{ROOT.as_uri()}/clients/"), encoding="utf-8")
    config = f"--config={ROOT / 'clients' / 'web' / 'deno.json'}"
    deno = "deno", "run", "--quiet", "--frozen", "--check", config, "--allow-net=127.0.0.1"
    async with running(*deno, script, server.link(group.tokens["spectator"])) as line:
        assert await line() == "live"
        await group.gm.ok("damage", targets=["orc"], amount=4)
        assert await line() == "orc: 4 damage"


async def test_the_tally_stays_right_through_undo_redo_amend_and_a_crash(
    server, shared_redis, gather, tmp_path
):
    group = await gather(server)
    command = sys.executable, "-c", TALLY, shared_redis.url, group.id

    async def step(line, type, **fields):
        """After any command, the tally is the HP that the GM sees to be missing."""
        seq = (await group.gm.ok(type, **fields))["seq"]
        head = await group.gm.caught_up()
        while not (text := await line()).startswith(f"{head} "):
            assert text
        lost = {"ana": 20 - group.hp("ana"), "orc": 30 - group.hp("orc")}
        assert ast.literal_eval(text.partition(" ")[2]) == {k: n for k, n in lost.items() if n}
        return seq

    async with running(*command, cwd=tmp_path) as line:
        first = await step(line, "damage", targets=["ana"], amount=3)
        await step(line, "act", **ANA_ATTACKS)
        await step(line, "damage", targets=["orc"], amount=5)
        await step(line, "undo")
    async with running(*command, cwd=tmp_path) as line:
        await step(line, "redo")
        instead = {"type": "damage", "targets": ["ana"], "amount": 7}
        await step(line, "amend", seq=first, instead=instead)
        assert group.hp("ana") == 13
        await step(line, "undo")
        assert group.hp("ana") == 17
        await step(line, "redo")
        assert (await group.gm.result("verify"))["done"] == await group.gm.caught_up()
        exported = await group.gm.result("export", format="jsonl")
        assert exported["text"].count('"nonce"') == await group.gm.caught_up()
        async with await Wire.open(server.ws_url) as host:
            await host.ok("delete_table", key=server.host_key, table=group.id)
        assert await line() == ""
    assert shared_redis.client.keys(f"*{group.id}*:log") == []
