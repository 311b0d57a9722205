"""Where the server's time goes at 50 tables, sampled by py-spy."""

import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.bench.rigs import LOAD_CORE, pinned, rig, scratch

SECONDS = 20
STAGES = {
    # A sample belongs to the first of these that is anywhere in its stack.
    "socket writes": ("Socket.write ",),
    "projecting and encoding": ("events/projections/", "server/frames.py"),
    "deciding": ("events/",),
    "parsing requests": ("buffer_updated", "websockets/", "gateway/decoding.py"),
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
        spy += "--duration", SECONDS, "--rate", 400, "--function"
        spy += "--format", "raw", "--output", file
        subprocess.check_output(pinned(LOAD_CORE, *spy))
        playing.result()
        samples = [line.rsplit(" ", 1) for line in file.read_text().splitlines()]

    # Redis takes the core as soon as a batch is written to it, and that time is not the server's.
    samples = [sample for sample in samples if "StreamWriter.writelines" not in sample[0]]
    total = sum(int(count) for _, count in samples)
    stages, own, within = Counter(), Counter(), Counter()
    for stack, count in samples:
        share, frames = 100 * int(count) / total, stack.split(";")
        stages[next(s for s, marks in STAGES.items() if any(m in stack for m in marks))] += share
        own[frames[-1]] += share
        within.update(dict.fromkeys(frames, share))
    if missing := STAGES.keys() - stages.keys():
        raise RuntimeError(f"no sample fell in {missing}: has the code moved?")
    figures.add("profile, %", **stages)
    print("  own %  with callees %")
    for frame, share in own.most_common(60):
        print(f"{share:7.1f} {within[frame]:15.1f}  {frame}")
