"""Where the server's time goes at 50 tables, sampled by py-spy."""

import re
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.bench.rigs import LOAD_CORE, pinned, rig, scratch

SECONDS = 10
STAGES = {
    # A sample belongs to the first of these that is anywhere in its stack.
    "socket writes": ("write (roundkeeper/server/gateway/sockets.py",),
    "projecting": ("events/projections/",),
    "deciding": ("events/engine.py",),
    "encoding updates": ("server/frames.py",),
    "reading requests": ("buffer_updated", "gateway/decoding.py"),
    "Redis client": ("stores/", "redis/"),
    "hosting": ("server/gateway/", "server/tables/"),
    "event loop and socket reads": ("",),
}


def profile(figures, _):
    """Not in the default run. Prints the busiest functions, and each stage's share."""
    with rig("roundkeeper") as server, scratch() as folder, ThreadPoolExecutor() as threads:
        playing = threads.submit(server.load, "busy", tables=50, seconds=SECONDS + 5)
        time.sleep(4)
        file = Path(folder, "stacks")
        spy = Path(sys.executable).with_name("py-spy"), "record", "--pid", server.server
        spy += "--duration", SECONDS, "--rate", 500, "--nonblocking", "--function"
        spy += "--format", "raw", "--output", file
        subprocess.check_output(pinned(LOAD_CORE, *spy))
        figures.add("profiled", **playing.result()["play"])
        # The server is not stopped to be sampled, so now and then a stack comes out garbled.
        samples = re.findall(r"^([ -~]*) (\d+)$", file.read_text(errors="replace"), re.M)

    total = sum(int(count) for _, count in samples)
    stages, own, within = Counter(), Counter(), Counter()
    for stack, count in samples:
        share, frames = 100 * int(count) / total, stack.split(";")
        stages[next(s for s, marks in STAGES.items() if any(m in stack for m in marks))] += share
        own[frames[-1]] += share
        within.update(dict.fromkeys(frames, share))
    figures.add("profile, %", **stages)
    print("  own %  with callees %")
    for frame, share in own.most_common(60):
        print(f"{share:7.1f} {within[frame]:15.1f}  {frame}")
