"""Breaks the rules' code in small ways, and lists the breaks that no fast test notices."""

import argparse
import gc
import os
import pickle
import random
import resource
import signal
import sys
import time
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from types import FunctionType

import pytest
from _pytest.runner import runtestprotocol

from roundkeeper.events.rules import registry
from tests.mutants.changes import apply, mutants_of

RULES = Path(registry.__file__).parent
TARGETS = [RULES / "kit", RULES / "recording.py", RULES / "systems/five_ap"]
TESTS = [
    "tests/scenarios", "tests/events/kit", "tests/events/engine", "tests/events/rules",
    "tests/events/test_homebrew.py", "tests/events/test_odds.py",
    "tests/events/projections/test_secrets.py", "tests/events/projections/test_wording.py",
]  # fmt: skip
SLOW = 0.25
"""A test that takes more CPU seconds than this, while traced, is left out."""


def forked(work, *args, seconds):
    """The result of some work in a copy of this process, or None if it hung or crashed."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            signal.setitimer(signal.ITIMER_PROF, seconds)
            resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
            with open(writing, "wb") as pipe:
                pickle.dump(work(*args), pipe)
        finally:
            os._exit(0)
    os.close(writing)
    with open(reading, "rb") as pipe:
        result = pipe.read()
    os.waitpid(child, 0)
    return pickle.loads(result) if result else None


def passes(test):
    test.repr_failure = lambda error: "failed"  # Describing a failure costs more than most tests.
    return not any(report.failed for report in runtestprotocol(test, log=False))


def coverage(tests, files):
    """For each line, the fast and passing tests that run it, the quickest first."""
    runs = []

    def trace(frame, event, arg):
        if frame.f_code.co_filename in files:
            lines.add((frame.f_code.co_filename, frame.f_lineno))
            return trace
        return None

    for number, test in enumerate(tests):
        lines, began = set(), time.process_time()
        sys.settrace(trace)
        passed = passes(test)
        sys.settrace(None)
        if not passed:
            print(f"FAILS UNCHANGED {test.nodeid}", flush=True)
        elif (took := time.process_time() - began) < SLOW:
            runs.append((took, number, lines))
    covering = defaultdict(list)
    for _, number, lines in sorted(runs):
        for line in lines:
            covering[line].append(number)
    return covering


class Campaign:
    """A pytest plug-in that runs the collected tests against each mutant in turn."""

    def __init__(self, mutants, most):
        self.mutants, self.most = mutants, most

    def pytest_runtestloop(self, session):
        self.tests, self.functions = session.items, defaultdict(list)
        for module in {test.module for test in self.tests}:
            if hasattr(module, "load_encounter"):  # Reading a scenario is slower than playing it.
                module.load_encounter = cache(module.load_encounter)
        covering = coverage(self.tests, {str(mutant.path) for mutant in self.mutants})
        for each in gc.get_objects():
            if type(each) is FunctionType:
                self.functions[each.__code__.co_filename].append(each)
        gc.disable()
        verdicts, kills = Counter(), defaultdict(Counter)
        for mutant in self.mutants:
            line = mutant.node.lineno
            numbers = covering[str(mutant.path), line]
            numbers = sorted(numbers, key=lambda number: -kills[mutant.path][number])
            verdict, failed = "UNREACHED", None
            if numbers:
                failed = forked(self.first_failure, mutant, numbers[: self.most], seconds=8)
                verdict = "SURVIVED" if failed == [] else "KILLED"
                kills[mutant.path].update(failed or ())
            verdicts[verdict] += 1
            killer = self.tests[failed[0]].path.name if failed else "-"
            print(f"{verdict} {line} {killer} {mutant}", flush=True)
        print(dict(verdicts))
        return True

    def first_failure(self, mutant, numbers):
        apply(mutant, self.functions[str(mutant.path)])
        return next(([number] for number in numbers if not passes(self.tests[number])), [])


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.mutants", description=__doc__)
    parser.add_argument("targets", nargs="*", type=Path, default=TARGETS, help="files or folders")
    parser.add_argument("--sample", type=int, help="try only this many, picked with a fixed seed")
    parser.add_argument("--most", type=int, help="run at most this many tests on a mutant")
    parser.add_argument("--again", type=Path, help="try only what this earlier output left alive")
    args = parser.parse_args()
    paths = [path for each in args.targets for path in sorted(each.rglob("*.py")) or [each]]
    mutants = [mutant for path in paths for mutant in mutants_of(path.resolve())]
    if args.again:
        lines = args.again.read_text().splitlines()
        alive = {each.split(" ", 3)[3] for each in lines if each.startswith(("SURV", "UNREACHED"))}
        mutants = [mutant for mutant in mutants if str(mutant) in alive]
    if args.sample:
        picked = random.Random(1).sample(range(len(mutants)), min(args.sample, len(mutants)))
        mutants = [mutants[at] for at in sorted(picked)]
    print(f"{len(mutants)} mutants", flush=True)
    quiet = ["-qq", "-s", "--tb=no", "--assert=plain", "-p", "no:cacheprovider"]
    return pytest.main([*quiet, *TESTS], plugins=[Campaign(mutants, args.most)])


if __name__ == "__main__":
    sys.exit(main())
