"""The CPU time and peak memory of each command on a long log, and the server's. Linux only.

Run it as `python -m tests.server.history.measure [COMMITS...]`.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

import msgspec

from roundkeeper.events import engine
from roundkeeper.events.analysis.bots.playing import bot_answer, bot_turn, standing_sides
from roundkeeper.events.model.state import GM
from roundkeeper.events.rules.registry import system
from roundkeeper.events.wire.commands import EndFight, Heal, Start, Undo
from tests.support.server import ServerProcess


def write_log(path, commits):
    """Bots fight the five-ap demo again and again, with an undo in every 500 commits."""
    rng, context = Random(0), engine.Context(bytes(32), 1_700_000_000_000, "nonce")
    decided = engine.open_table(system("five-ap").demo, "1", context)
    recent = {}
    with path.open("wb") as file:
        for seq in range(2, commits + 2):
            file.write(decided.data + b"\n")
            moment = recent[seq - 1] = decided.moment
            recent.pop(seq - 50, None)
            command = msgspec.structs.replace(_next_command(moment, rng), id=str(seq))
            past = recent.get(engine.past_needed(moment, GM, command))
            decided = engine.decide(moment, GM, command, context, past)
        file.write(msgspec.json.encode({"type": "end", "count": commits, "head": moment.hash}))


def _next_command(moment, rng):
    state = moment.encounter
    if moment.seq % 500 == 250:
        return Undo(fresh_dice=True)
    if prompt := next(iter(state.prompts.values()), None):
        return bot_answer(moment, prompt, "sensible", rng)
    if state.round:
        return bot_turn(state, "sensible", rng) if len(standing_sides(state)) > 1 else EndFight()
    hurt = tuple(id for id, creature in state.creatures.items() if creature.hp < creature.max_hp)
    return Heal(hurt, 100) if hurt else Start()


def usage_of(pid):
    """A running process's CPU seconds and peak megabytes so far."""
    ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK"), int(peak) >> 10


def measure(commits, folder):
    log, out = folder / "gm.jsonl", folder / "out"
    write_log(log, commits)
    print(f"\n{commits:,} commits, {log.stat().st_size / 2**20:.0f} MB")
    with ServerProcess() as server:

        def run(label, *arguments):
            spent, _ = usage_of(server.process.pid)
            with out.open("wb") as file:
                command = [sys.executable, "-m", "roundkeeper.server", *map(str, arguments)]
                _, status, usage = os.wait4(subprocess.Popen(command, stdout=file).pid, 0)
            assert status == 0, label
            seconds, peak = usage_of(server.process.pid)
            own = f"{usage.ru_utime + usage.ru_stime:5.1f} s {usage.ru_maxrss >> 10:4} MB"
            print(f"{label:22}{own}   server {seconds - spent:5.1f} s {peak:4} MB")

        run("import", "import", log, "--server", f"{server.url}/#host={server.host_key}", "--json")
        tokens = msgspec.json.decode(out.read_bytes())["tokens"]
        gm, red = server.link(tokens["gm"]), server.link(tokens["red"])
        run("export jsonl", "export", gm)
        run("export markdown", "export", gm, "--format", "markdown")
        run("export csv", "export", gm, "--format", "csv")
        run("export jsonl, player", "export", red, "-o", folder / "red.jsonl")
        run("verify file", "verify", log)
        run("verify link", "verify", gm)
        run("audit --only struck", "audit", gm, "--only", "struck")
        run("replay link --at", "replay", gm, "--at", commits // 2, "--json")
        run("replay file", "replay", log, "--json")
        run("replay file, player", "replay", folder / "red.jsonl", "--json")
        run("fork", "fork", gm, "--server", f"{server.url}/#host={server.host_key}")


if __name__ == "__main__":
    for count in sys.argv[1:] or (1000, 100_000):
        with tempfile.TemporaryDirectory() as folder:
            measure(int(count), Path(folder))
