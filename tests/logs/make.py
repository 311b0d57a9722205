"""Saves a log for each rule system that has none, with the view that each seat ends on.

A saved log stands for those that users keep, so it is never made again: every release must open it.
Run it as `python -m tests.logs.make`.
"""

import json
from pathlib import Path
from random import Random

from msgspec.structs import replace

from roundkeeper.events.analysis.bots.playing import bot_answer, bot_turn
from roundkeeper.events.analysis.memory_table import MemoryTable
from roundkeeper.events.log.commits import FORMAT
from roundkeeper.events.model.specs import CreatureSpec
from roundkeeper.events.model.state import GM
from roundkeeper.events.projections.view import view_of
from roundkeeper.events.rules.registry import system, system_ids
from roundkeeper.events.wire import commands as c
from tests.support.table import as_json

FOLDER = Path(__file__).parent / f"format-{FORMAT}"


def play(rules):
    """The demo, with both bots and the GM's powers, left with a prompt open."""
    table, rng = MemoryTable(system(rules).demo, rules), Random(rules)
    hero, *_, foe = table.encounter.creatures

    def send(command):
        table.now += 5000
        table.send(replace(command, id=str(len(table.log) + 1)))

    def let_bots_play(commands, bot):
        for _ in range(commands):
            if prompt := next(iter(table.encounter.prompts.values()), None):
                send(bot_answer(table.moment, prompt, bot, rng))
            else:
                send(bot_turn(table.encounter, bot, rng))

    def settle():
        while table.encounter.prompts:
            send(c.ClosePrompts())

    table.now = 1_800_000_000_000
    send(c.Start())
    let_bots_play(12, "sensible")
    send(c.Undo(reason="A slip"))
    send(c.Redo())
    send(c.Rewind(to=8, fresh_dice=True))
    let_bots_play(25, "random")
    settle()
    send(c.Add((CreatureSpec(name="Lürker", hp=9, hidden=True),)))
    send(c.Damage((foe,), "1d4", ("fire",)))
    send(c.Override(total=1, reason="A cocked die"))
    send(c.Correct(len(table.log), (c.Change(foe, hp=1),), "It had cover"))
    send(c.Annotate(3, "Disputed"))
    send(c.Reveal(foe, ("hp",), to=(hero,)))
    send(c.Roll("4d6dl1"))
    send(c.EndFight())
    send(c.Rest())
    send(c.Start())
    settle()
    send(c.ApplyEffect((hero,), "blessed", rounds=10))
    send(c.SetDice(typed=True))
    for _ in range(100):
        if table.encounter.prompts:
            return table
        let_bots_play(1, "sensible")
    raise RuntimeError(f"No prompt opened in {rules}.")


def save(rules, path):
    table = play(rules)
    end = {"type": "end", "count": len(table.log), "head": table.moment.hash}
    path.write_bytes(b"\n".join([*table.log, json.dumps(end).encode(), b""]))
    player = next(each.player for each in table.encounter.creatures.values() if each.player)
    views = (
        f"{json.dumps(seat)}: {json.dumps(as_json(view_of(table.encounter, seat)))}"
        for seat in (GM, player)
    )
    path.with_suffix(".views.json").write_text("{" + ",\n".join(views) + "}\n")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for rules in system_ids():
        if not (path := FOLDER / f"{rules}.jsonl").exists():
            save(rules, path)
            print(f"Saved {path.name}")
