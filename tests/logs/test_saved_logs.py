"""Logs saved by earlier releases open, show what they showed, and play on."""

import json
from pathlib import Path

import pytest

from tests.support.command import run
from tests.support.story import import_reply

FOLDER = Path(__file__).parent / "format-1"
each_system = pytest.mark.parametrize("rules", ["five-ap", "action-dice", "three-action", "dc20"])


def views_of(rules):
    return json.loads((FOLDER / f"{rules}.views.json").read_text())


@each_system
def test_a_saved_log_replays_to_its_final_views(rules):
    log = FOLDER / f"{rules}.jsonl"
    assert run("verify", log).status == 0
    for seat, view in views_of(rules).items():
        assert run("replay", log, "--as", seat, "--json").json == view


@each_system
async def test_a_saved_log_imports_and_its_open_prompt_can_be_answered(server, connect, rules):
    made = await import_reply(server, (FOLDER / f"{rules}.jsonl").read_text("utf-8"))
    gm = await connect(server, made["result"]["tokens"]["gm"])
    assert gm.view == views_of(rules)["gm"]
    id, prompt = next(iter(gm.view["prompts"].items()))
    await gm.ok("answer", prompt=id, choice=prompt["default"])
    assert id not in gm.view["prompts"]
