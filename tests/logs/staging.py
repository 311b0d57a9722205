"""Reading the scenes in scenes/, and playing one at a new table.

A scene has `steps`, and may have its own `stage`, `abilities` by creature, `definitions`, and the
seats whose dice are `typed` (by default, all). A step has a command in `do`, and may have `answers`
and `dice` by creature, and commands to send `meanwhile`, at its first pause. Any other prompt gets
its default, and any other die a face just above its middle.
"""

from copy import deepcopy
from pathlib import Path
from string import Template

import yaml

from tests.logs.playing import prompt_for, send
from tests.support.wire import Wire, create_table

FOLDER = Path(__file__).parent / "scenes"


def read_scenes():
    """By `system/name`, each with its `encounter`. A file with `words` gets the shared scenes."""
    shared = FOLDER / "every-system.yaml"
    scenes = {}
    for path in sorted(set(FOLDER.glob("*.yaml")) - {shared}):
        own = yaml.safe_load(path.read_text("utf-8"))
        common = {"scenes": {}, "definitions": []}
        if words := own.get("words"):
            common = yaml.safe_load(Template(shared.read_text("utf-8")).substitute(words))
        for name, scene in (common["scenes"] | own["scenes"]).items():
            encounter = deepcopy(own["stage"] | scene.get("stage", {}))
            encounter |= {"rules": path.stem, "name": name}
            abilities = scene.get("abilities", {})
            for creature in encounter["creatures"]:
                creature["abilities"] = abilities.get(creature["id"], [])
            encounter["definitions"] = scene.get("definitions", []) + _needed(common, abilities)
            scenes[f"{path.stem}/{name}"] = scene | {"encounter": encounter}
    return scenes


def _needed(common, abilities):
    names = {name for each in abilities.values() for name in each}
    used = [each for each in common["definitions"] if each["id"] in names]
    names = {effect.get("condition") for each in used for effect in each.get("success", [])}
    return used + [each for each in common["definitions"] if each["id"] in names]


def moves_of(step, stage):
    """A step's moves, each chosen once the one before it has been sent."""
    answers, dice = deepcopy(step.get("answers", {})), deepcopy(step.get("dice", {}))
    yield step["do"]
    yield from step.get("meanwhile", [])
    while prompt := next(iter(stage.gm.view["prompts"].values()), None):
        who = prompt["creature"]
        move = {"type": "answer", "creature": who}
        if prompt["kind"] == "roll":
            given = dice.get(who, [])
            yield move | {"faces": [given.pop(0) if given else n // 2 + 1 for n in prompt["dice"]]}
            continue
        wanted = answers.get(who) and answers[who][0]
        wanted = {"choice": wanted} if isinstance(wanted, str) else wanted
        if wanted and prompt_for(stage.gm.view, move | wanted):
            del answers[who][0]
            yield move | wanted
        else:
            yield move | {"choice": prompt["default"]}
    assert not any((*answers.values(), *dice.values())), f"{step} leaves {answers} and {dice}."


class Stage:
    """A scene's table, with a connection for each seat."""

    @classmethod
    async def open(cls, server, scene, stack):
        stage = cls()
        made = await create_table(server, scene["encounter"])
        stage.table, stage.tokens = made["table"], made["tokens"]
        await stage.join(server, stack)
        await stage.gm.ok("start")
        for seat in scene.get("typed", ("gm", "red")):
            await stage.gm.ok("set_dice", typed=True, seat=seat)
        return stage

    async def join(self, server, stack):
        self.seats = {
            seat: await stack.enter_async_context(await Wire.open(server.ws_url, token))
            for seat, token in self.tokens.items()
        }
        self.gm = self.seats["gm"]

    async def send(self, move):
        """The player declares Ana's actions and flags lines, and the GM sends the rest."""
        by_player = move.get("actor") == "ana" or move.get("type") == "flag"
        await send(self.seats["red" if by_player else "gm"], move)
        await self.gm.caught_up()

    async def views(self, seq, seats):
        return {seat: await self.gm.result("view_at", seq=seq, as_seat=seat) for seat in seats}
