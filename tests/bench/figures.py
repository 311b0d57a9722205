"""Samples, gathered by name."""

import statistics
import sys
from collections import defaultdict


class Figures:
    """`figures["relay", "one", "p50_ms"]` is the median of the samples with that name."""

    def __init__(self):
        self.samples = defaultdict(list)

    def add(self, *name, **values):
        """A value may be a dictionary of further names."""
        for key, value in values.items():
            if isinstance(value, dict):
                self.add(*name, key, **value)
            else:
                self.samples[*name, key].append(value)

    def __getitem__(self, name):
        if name not in self.samples:
            raise KeyError(name)
        return statistics.median(self.samples[name])

    def lines(self):
        """Every figure as its median [least-most]."""
        rows = defaultdict(list)
        for (*row, key), values in self.samples.items():
            spread = f" [{brief(min(values))}-{brief(max(values))}]" if len(values) > 1 else ""
            rows[" ".join(row)].append(f"{key}={brief(statistics.median(values))}{spread}")
        return [f"{row}: {', '.join(cells)}" for row, cells in rows.items()]


def brief(number):
    return f"{number:,.{0 if number >= 100 else 1 if number >= 10 else 2}f}"


def progress(*words):
    print(*words, file=sys.stderr, flush=True)
