"""Limits on how often a thing may be done."""

import time
from collections import Counter

BURST_SECONDS = 2
FAILURE_WINDOW_SECONDS = 60


class Allowance:
    """A token bucket: `rate` a second, and a burst after a lull. A rate of 0 allows all."""

    __slots__ = ("_checked", "_left", "_most", "_rate")

    def __init__(self, rate: float) -> None:
        self._rate = rate
        self._left = self._most = max(1, rate * BURST_SECONDS)
        self._checked = 0.0

    def spend(self, now: float) -> bool:
        if not self._rate:
            return True
        self._left = min(self._most, self._left + (now - self._checked) * self._rate)
        self._checked = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class Failures:
    """Counts wrong tokens and keys by address. The counts are cleared every minute."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._counts: Counter[str] = Counter()
        self._since = time.monotonic()

    def one_too_many(self, address: str) -> bool:
        """Count a failure, and say whether the address is now over its limit."""
        if time.monotonic() - self._since > FAILURE_WINDOW_SECONDS:
            self._counts.clear()
            self._since = time.monotonic()
        self._counts[address] += 1
        return self._counts[address] > self._limit
