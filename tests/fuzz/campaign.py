"""Runs inputs through a target, and keeps one input for each distinct way in which they fail."""

import resource
import signal
import subprocess
import sys
import time
import traceback
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

SLOW_SECONDS = 1
GREEDY_MEGABYTES = 200
_HANG_SECONDS = 10


class Slow(BaseException):
    """Not an Exception, which the server would catch and survive."""


@contextmanager
def timed():
    """Around one piece of the product's work. CPU time, so that a busy machine finds nothing."""
    began = time.process_time()
    signal.signal(signal.SIGPROF, _interrupt)
    signal.setitimer(signal.ITIMER_PROF, _HANG_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
    if (seconds := time.process_time() - began) > SLOW_SECONDS:
        raise Slow(f"it took {seconds:.1f} s")


def _interrupt(number, frame):
    raise Slow(f"it was stopped after {_HANG_SECONDS} s")


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


def judge(target, data):
    peak = peak_megabytes()
    target.run(data, timed)
    assert peak_megabytes() - peak < GREEDY_MEGABYTES, "one input took too much memory"


class Campaign:
    def __init__(self, name, target, folder):
        self.name = name
        self.target = target
        self.folder = folder
        self.executions = 0
        self.findings = set()
        self._began = time.monotonic(), time.process_time()

    @property
    def seconds(self):
        return time.monotonic() - self._began[0]

    @property
    def cpu_seconds(self):
        return time.process_time() - self._began[1]

    def attempt(self, data):
        self.executions += 1
        try:
            judge(self.target, data)
        except (Exception, Slow) as error:
            self._keep(data, error)

    def summary(self):
        return (
            f"{self.name}: {self.executions:,} executions in {self.seconds:.0f} s "
            f"({self.cpu_seconds:.0f} s of CPU), peak {peak_megabytes()} MB, "
            f"{len(self.findings)} findings"
        )

    def _keep(self, data, error):
        last = traceback.extract_tb(error.__traceback__)[-1]
        kind = f"{type(error).__name__} at {Path(last.filename).name}:{last.lineno}"
        if kind in self.findings and not isinstance(error, Slow):
            return
        path = self.folder / f"{self.name}-{sha256(data).hexdigest()[:10]}"
        path.write_bytes(data)
        if isinstance(error, Slow) and not self._fails_alone(path):
            path.unlink()
            return
        self.findings.add(kind)
        print(f"FOUND {path}: {kind}: {str(error)[:200]!r}", flush=True)

    def _fails_alone(self, path):
        """Measuring coverage slows code several times over, so time it again without."""
        command = [sys.executable, "-m", "tests.fuzz", self.name, "--replay", path]
        return subprocess.run(command, capture_output=True).returncode != 0
