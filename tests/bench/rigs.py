"""A fresh server and its store on one core, and the load generator on another."""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from roundkeeper.server.stores.folder import SQLITE, record_store
from tests.bench.workload import workload
from tests.support.redis import HOST, free_port

HERE = Path(__file__).resolve().parent
SERVER_CORE, LOAD_CORE = sorted(os.sched_getaffinity(0))[:2]
HOST_KEY = "benchmark"
ENV = {name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ}
ENV |= {"NODE_ENV": "production", "ROUNDKEEPER_HOST_KEY": HOST_KEY}

ROUNDKEEPER = (sys.executable, "-m", "roundkeeper.server")
_RELAY = (sys.executable, HERE / "peers/relay.py", "{port}", "--redis-port", "{redis}")
# The rate limit is still checked, but set out of reach.
_SERVE = ("serve", "--port", "{port}", "--redis", f"redis://{HOST}:{{redis}}", "--rate-limit", 1e6)

SERVERS = {
    # name: its client in the load generator, and its command line
    "roundkeeper": ("roundkeeper", (*ROUNDKEEPER, *_SERVE)),
    "roundkeeper-sqlite": (
        "roundkeeper",
        (*ROUNDKEEPER, "serve", "--port", "{port}", "--data", ".", "--rate-limit", 1e6),
    ),
    "boardgame.io": ("bgio", ("node", HERE / "peers/bgio.mjs", "{port}")),
    "colyseus": ("colyseus", ("node", HERE / "peers/colyseus.mjs", "{port}")),
    "colyseus-at-once": (
        "colyseus",
        ("node", HERE / "peers/colyseus.mjs", "{port}", "--immediate"),
    ),
    "relay": ("relay", _RELAY),
    "relay-batched": ("relay", (*_RELAY, "--batched")),
}


@dataclass
class Rig:
    client: str
    port: int
    server: int
    store: int | None
    redis_url: str

    def load(self, scenario, **job):
        """Run one of the scenarios in load/main.mjs, and give its figures."""
        job = vars(self) | workload() | {"scenario": scenario, "key": HOST_KEY} | job
        command = pinned(LOAD_CORE, "node", HERE / "load/main.mjs")
        output = subprocess.check_output(
            command, input=json.dumps(job).encode(), env=ENV, timeout=300
        )
        return json.loads(output)


def pinned(core, *command):
    return ["taskset", "-c", str(core), *map(str, command)]


def scratch():
    """Beside the code, as the system's temporary folder may be in memory, where fsync is free."""
    return tempfile.TemporaryDirectory(dir=HERE, prefix="scratch-")


@contextmanager
def rig(name, *options):
    client, command = SERVERS[name]
    port, redis, store = free_port(), free_port(), None
    with ExitStack() as stack:
        folder = Path(stack.enter_context(scratch()))
        if name == "roundkeeper-sqlite":
            record_store(folder, SQLITE)
        elif client in ("roundkeeper", "relay"):
            durable = "--appendonly", "yes", "--appendfsync", "always", "--save", ""
            line = "redis-server", "--bind", HOST, "--port", redis, *durable
            line += "--auto-aof-rewrite-percentage", 0
            store = stack.enter_context(_serving(line, redis, folder))
        line = [str(word).format(port=port, redis=redis) for word in (*command, *options)]
        server = stack.enter_context(_serving(line, port, folder))
        yield Rig(client, port, server, store, f"redis://{HOST}:{redis}")


@contextmanager
def _serving(command, port, folder):
    log = folder / f"{port}.log"
    with log.open("wb") as output:
        process = subprocess.Popen(
            pinned(SERVER_CORE, *command), cwd=folder, env=ENV, stdout=output, stderr=output
        )
    try:
        give_up = time.monotonic() + 60
        while not _listening(port):
            if process.poll() is not None or time.monotonic() > give_up:
                raise RuntimeError(f"{command} did not start:\n{log.read_text()}")
            time.sleep(0.05)
        yield process.pid
    finally:
        process.kill()
        process.wait()


def _listening(port):
    """Whether something listens on `port`. Fails unless that is on loopback alone."""
    tables = Path("/proc/net").glob("tcp*")
    rows = [line.split() for path in tables for line in path.read_text().splitlines()[1:]]
    found = {row[1][:-5] for row in rows if row[3] == "0A" and row[1].endswith(f":{port:04X}")}
    if found - {"0100007F"}:
        raise RuntimeError(f"port {port} is open beyond loopback")
    return bool(found)
