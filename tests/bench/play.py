"""The parts that play fights. Servers take turns, so that drift falls on all alike."""

import subprocess
import time
from pathlib import Path

import msgspec

from roundkeeper.events.rules.catalog import catalog
from roundkeeper.events.rules.registry import system
from tests.bench.figures import progress
from tests.bench.rigs import ROUNDKEEPER, SERVER_CORE, pinned, rig, scratch
from tests.bench.workload import workload

SIZES = {
    "usual": {},
    "120 creatures": workload(creatures=120),
    "60 spectators": {"spectators": 60},
    "500 tables": {"tables": 500},
    "200 by 200 map": workload(side=200),
    "reactions asked": workload(reactions="ask"),
}
FIGHTS = 100


def speed(figures, repeat):
    """Commands a second, CPU, latency and bytes, against the peers."""
    for turn in range(repeat):
        for name in "roundkeeper", "boardgame.io", "colyseus-at-once", "relay-batched", "relay":
            progress("speed:", name)
            with rig(name) as server:
                figures.add(name, **server.load("speed"))
            if turn == 0:
                with rig(name) as server:
                    server.load("secrets", decode=True)


def memory(figures, repeat):
    """Memory for an idle table, against the peers."""
    for _ in range(repeat):
        for name in "roundkeeper", "boardgame.io", "colyseus":
            progress("memory:", name)
            with rig(name) as server:
                figures.add(name, **server.load("memory"))


def growth(figures, repeat):
    """The cost at ten times the usual size, and with reactions."""
    for _ in range(repeat):
        for size, job in SIZES.items():
            progress("growth:", size)
            with rig("roundkeeper") as server:
                figures.add(size, **server.load("busy", **{"tables": 50, "seconds": 2} | job))


def crowd(figures, _):
    """1,000 tables with 6,000 connections, each table sending a command every 3 s on average."""
    progress("crowd")
    with rig("roundkeeper") as server:
        figures.add("crowd", **server.load("paced", tables=1000, pause=3000, seconds=30))


def simulate(figures, _):
    """Fights a second in each system's demo, less the time that a run of one fight takes."""
    for rules in catalog():
        progress("simulate:", rules)
        with scratch() as folder:
            file = Path(folder, "demo.json")
            file.write_bytes(msgspec.json.encode(system(rules).demo))
            seconds = _simulated(file, FIGHTS + 1) - _simulated(file, 1)
        figures.add("simulate", **{rules: FIGHTS / seconds})


def _simulated(file, fights):
    command = *ROUNDKEEPER, "simulate", file, "--fights", fights, "--seed", 1, "--json"
    began = time.perf_counter()
    subprocess.check_output(pinned(SERVER_CORE, *command))
    return time.perf_counter() - began
