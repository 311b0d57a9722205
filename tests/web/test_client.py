"""Runs the TypeScript tests, and the manual's example, against the real server."""

import os
import re
import subprocess
from pathlib import Path

from tests.support.wire import create_table

HERE = Path(__file__).parent
ROOT = HERE.parents[1]


def deno(command, *arguments, **variables):
    config = ROOT / "clients" / "web" / "deno.json"
    options = ["--quiet", "--frozen", f"--config={config}", "--allow-net=127.0.0.1"]
    done = subprocess.run(
        ["deno", command, *options, *arguments],
        env=os.environ | {"NO_COLOR": "1", "NO_PROXY": "127.0.0.1"} | variables,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_typescript_tests_pass(server):
    settings = {"SERVER_URL": server.url, "HOST_KEY": server.host_key}
    assert " 0 failed" in deno("test", "--no-check", "--allow-env", HERE, **settings)


async def test_the_manuals_example_checks_and_runs(server, tmp_path):
    manual = (ROOT / "docs" / "typescript-client.md").read_text(encoding="utf-8")
    example = re.search(r"```ts\n(.*?)```", manual, re.S)[1]
    script = tmp_path / "example.ts"
    script.write_text(example.replace("./clients/", f"{ROOT.as_uri()}/clients/"), encoding="utf-8")
    created = await create_table(server, demo="five-ap")
    output = deno("run", "--check", script, server.link(created["tokens"]["gm"]))
    assert "Ambush at the ford, round 1" in output
    assert "2d6" in output
