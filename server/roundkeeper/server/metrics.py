"""Counts of what a node does. They are plain numbers until Prometheus asks for them."""

import os
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate
from pathlib import Path

import msgspec
from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    HistogramMetricFamily,
    Metric,
)

BUCKETS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5)
GAUGES = {
    "connections": "Open websockets.",
    "tables": "Tables in memory.",
    "tables_away": "Tables in memory whose store does not answer.",
}
COUNTERS = {
    "commits": "Commits appended.",
    "resends": "Commands that had been applied already.",
    "conflicts": "Appends that lost to another node's.",
    "lost_tails": "Times that a log was found to have lost commits.",
    "stalled_readers": "Connections dropped for not reading.",
}


class Metrics(msgspec.Struct):
    connections: int = 0
    tables: int = 0
    tables_away: int = 0
    commits: int = 0
    resends: int = 0
    conflicts: int = 0
    lost_tails: int = 0
    stalled_readers: int = 0
    errors: dict[str, int] = {}
    command_buckets: list[int] = msgspec.field(default_factory=lambda: [0] * (len(BUCKETS) + 1))
    command_seconds: float = 0

    def time_command(self, seconds: float) -> None:
        self.command_buckets[bisect_left(BUCKETS, seconds)] += 1
        self.command_seconds += seconds

    def count_error(self, code: str) -> None:
        self.errors[code] = self.errors.get(code, 0) + 1


class Exposition:
    """Produces the text of /metrics.

    Each worker writes its counts to a file in `folder`, so any of them can report the total.
    """

    def __init__(self, metrics: Metrics, folder: Path | None = None, worker: int = 0) -> None:
        self._metrics = metrics
        self._file = folder / f"{worker}.json" if folder else None
        self._registry = CollectorRegistry()
        self._registry.register(self)
        if not folder:
            ProcessCollector(registry=self._registry)

    def text(self) -> bytes:
        return generate_latest(self._registry)

    def share(self) -> None:
        if self._file:
            with suppress(OSError):  # a full disk must not stop play
                draft = self._file.with_suffix(".draft")
                draft.write_bytes(msgspec.json.encode(self._metrics))
                os.replace(draft, self._file)

    def collect(self) -> Iterator[Metric]:
        workers = [self._metrics]
        if self._file:
            # This worker's counts are read from its file like the others', so that a total never
            # goes down from one scrape to the next.
            self.share()
            files = self._file.parent.glob("*.json")
            workers = [msgspec.json.decode(file.read_bytes(), type=Metrics) for file in files]
        for family, names in (GaugeMetricFamily, GAUGES), (CounterMetricFamily, COUNTERS):
            for name, text in names.items():
                yield family(f"roundkeeper_{name}", text, sum(getattr(w, name) for w in workers))
        errors = CounterMetricFamily("roundkeeper_errors", "Errors sent.", labels=["code"])
        for code, count in sum((Counter(w.errors) for w in workers), Counter[str]()).items():
            errors.add_metric([code], count)
        yield errors
        counts = accumulate(map(sum, zip(*(w.command_buckets for w in workers), strict=True)))
        yield HistogramMetricFamily(
            "roundkeeper_command_seconds",
            "From taking up a command to its ok.",
            buckets=list(zip([*map(str, BUCKETS), "+Inf"], counts, strict=True)),
            sum_value=sum(w.command_seconds for w in workers),
        )
