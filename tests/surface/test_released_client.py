"""The released Python client, taken from git, against today's server."""

import json
import os
import subprocess
import sys
from pathlib import Path

import msgspec
import websockets

from tests.support.server import clean_environment

RELEASE = "8da521a"
HERE = Path(__file__).parent


def test_a_released_program_fights_audits_and_exports(server, tmp_path):
    packages = ("clients", "events")
    archive = ["git", "archive", RELEASE, *(f"{each}/roundkeeper" for each in packages)]
    source = subprocess.check_output(archive, cwd=HERE.parents[1])
    subprocess.run(["tar", "-x", "-C", tmp_path], input=source, check=True)
    # Without `site`, the libraries can be imported and today's Roundkeeper cannot.
    libraries = {Path(each.__file__).parents[1] for each in (msgspec, websockets)}
    path = os.pathsep.join(map(str, [*(tmp_path / each for each in packages), *libraries]))

    program = [sys.executable, "-S", HERE / "released_program.py"]
    output = subprocess.check_output(
        [*program, server.link(f"host={server.host_key}")], env=clean_environment(PYTHONPATH=path)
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
        "systems": ["action-dice", "dc20", "five-ap", "three-action"],
    }
