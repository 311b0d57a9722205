"""The long run: `python -m tests.faults`. It prints a table, and exits with 1 on any finding."""

import argparse
import asyncio
import sys
import tempfile
from collections import Counter
from functools import partial
from math import ceil
from pathlib import Path

from tests.faults.campaign import campaign
from tests.faults.faults import SUFFERS

COLUMNS = {
    "faults": "Faults",
    "acknowledged": "Acknowledged",
    "refused": "Refused",
    "unavailable": "Got `unavailable`",
    "unanswered": "Got no reply",
    "views": "Views compared",
    "lost": "Lost in a failover",
    "findings": "Findings",
}


def read_options():
    names = [layout.__name__ for layout in SUFFERS]
    parser = argparse.ArgumentParser(prog="python -m tests.faults", description=__doc__)
    parser.add_argument("--commands", type=int, default=100_000, help="to acknowledge, at least")
    parser.add_argument("--faults", type=int, default=200, help="at least")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tables", type=int, default=4)
    parser.add_argument("--layouts", nargs="+", choices=names, default=names)
    options = parser.parse_args()
    if min(options.faults, options.tables) < 1:
        parser.error("--faults and --tables must be at least 1")
    return options


def print_row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def print_counts(name, counts):
    print_row(name, *(f"{counts[column]:,}" for column in COLUMNS))


def main():
    options = read_options()
    layouts = [layout for layout in SUFFERS if layout.__name__ in options.layouts]
    kinds = sum(len(SUFFERS[layout]) for layout in layouts)
    rounds = ceil(options.faults / kinds)
    tell, total = partial(print, file=sys.stderr), Counter()
    print_row("Layout", *COLUMNS.values())
    print_row("---", *["--:"] * len(COLUMNS))
    for layout in layouts:
        with tempfile.TemporaryDirectory(prefix="roundkeeper-faults-") as folder:
            outcome = asyncio.run(
                campaign(
                    layout(Path(folder)),
                    options.seed,
                    tables=options.tables,
                    rounds=rounds,
                    commands_per_fault=ceil(options.commands / (rounds * kinds)),
                    tell=tell,
                )
            )
        for kind, detail in outcome.findings:
            tell(f"{layout.__name__}: {kind}: {detail}")
        outcome.counts["findings"] = len(outcome.findings)
        print_counts(f"`{layout.__name__}`", outcome.counts)
        total += outcome.counts
    print_counts("All", total)
    return 1 if total["findings"] else 0


if __name__ == "__main__":
    sys.exit(main())
