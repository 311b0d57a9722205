"""The released Python client, taken from git, against today's server."""

import asyncio
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest
import websockets
import yaml

from tests.events.twins import scene
from tests.support.group import ANA_ATTACKS
from tests.support.server import clean_environment

RELEASE = "8da521a"
HERE = Path(__file__).parent


@pytest.fixture
def released(tmp_path):
    """The environment in which `python -S` imports the release."""
    packages = ("clients", "events")
    archive = ["git", "archive", RELEASE, *(f"{each}/roundkeeper" for each in packages)]
    source = subprocess.check_output(archive, cwd=HERE.parents[1])
    subprocess.run(["tar", "-x", "-C", tmp_path], input=source, check=True)
    # Without `site`, the libraries can be imported and today's Roundkeeper cannot.
    libraries = {Path(each.__file__).parents[1] for each in (msgspec, websockets)}
    path = os.pathsep.join(map(str, [*(tmp_path / each for each in packages), *libraries]))
    return clean_environment(PYTHONPATH=path)


async def test_a_released_program_watches_an_amendment(server, gather, released):
    group = await gather(server)
    await group.gm.ok("damage", targets=["ana"], amount=7)
    await group.red.ok("act", **ANA_ATTACKS)
    await group.gm.ok("damage", targets=["ana"], amount=1)
    program = sys.executable, "-S", HERE / "released_watcher.py"
    links = [server.link(group.tokens[seat]) for seat in ("gm", "red")]
    watcher = await asyncio.create_subprocess_exec(
        *program, *links, env=released, stdout=subprocess.PIPE
    )
    async with asyncio.timeout(60):
        await watcher.stdout.readline()
        await group.gm.ok("amend", seq=3, drop=True)
        output, _ = await watcher.communicate()
    seen = {"struck": [[3, 5]], "hp": 19, "the view is right": True, "amended": True}
    assert json.loads(output) == [seen, seen]


async def test_a_released_program_reads_a_table_with_every_new_form(server, gather, released):
    file = (HERE / "every_new_form.yaml").read_text("utf-8")
    group = await gather(server, yaml.safe_load(file))
    await group.red.ok("act", actor="ana", action="mire", to=[7, 6])
    await group.red.ok("act", actor="ana", action="call", to=[1, 1])
    await group.red.ok("roll", dice="4d6r1k3+4dF+power # luck")
    while group.gm.view["turn"]["creature"] != "imp":
        await group.end_turn()
    await group.gm.ok("act", actor="imp", action="jab", target="ana")
    links = [server.link(group.tokens[seat]) for seat in ("gm", "red")]
    program = sys.executable, "-S", HERE / "released_reader.py", *links, file

    gm, red = json.loads(await asyncio.to_thread(subprocess.check_output, program, env=released))
    assert gm.pop("file") == ["darts", "call", "jab", "warded"]
    assert gm["definitions"] == ["call", "darts", "jab", "warded"]
    assert set(red["actions"]) >= {"call", "darts", "flames", "jab", "mire"}
    assert (red["asked"], red["initiative"]) == (["ward", "pass"], 18)


async def test_a_released_program_reads_a_table_under_fog(server, gather, released):
    group = await gather(server, scene("five-ap", 1, dark=True), start=False)
    await group.red.ok("act", actor="ana", action="move", to=[5, 2])
    await group.gm.ok("uncover", cells=[[0, 0], [9, 1]])
    links = [server.link(group.tokens[seat]) for seat in ("gm", "red")]
    program = sys.executable, "-S", HERE / "released_reader.py", *links, ""

    gm, red = json.loads(await asyncio.to_thread(subprocess.check_output, program, env=released))
    assert "blink" in gm["definitions"]
    assert "move" in red["actions"]


def test_the_released_example_plays_the_demos_opening(server, released):
    show = ["git", "show", f"{RELEASE}:docs/python-client.md"]
    page = subprocess.check_output(show, cwd=HERE, text=True)
    example = re.search(r"```python\n(.*?)```", page, re.S)[1]
    program = [sys.executable, "-S", "-c", example, server.link(f"host={server.host_key}")]
    output = subprocess.check_output(program, env=released, text=True, timeout=60)
    assert output == "Ana is at (5, 4)\nout_of_range\nMarauder acts\n"


def test_a_released_program_fights_audits_and_exports(server, tmp_path, released):
    program = [sys.executable, "-S", HERE / "released_program.py"]
    output = subprocess.check_output(
        [*program, server.link(f"host={server.host_key}")], env=released
    )

    seen = json.loads(output)
    assert Path(seen.pop("client")).is_relative_to(tmp_path)
    assert seen == {
        "spark offered": True,
        "expected damage": 4,
        "refused": "forbidden",
        "prompt": "reaction",
        "hp": {"ana": 17, "orc": 26},
        "orc's effects": ["singed"],
        "heard damage": True,
        "commands": ["define", "start", "act"],
        "explained": True,
        "fights": 1,
        "verified": True,
        "seats": ["gm", "red", "spectator"],
        "transcript": True,
        "the copy is the same": True,
        "systems": ["action-dice", "dc20", "five-ap", "freeform", "srd5", "three-action"],
    }
