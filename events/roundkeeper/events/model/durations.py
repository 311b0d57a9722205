"""Lengths of time, which the rules count in rounds."""

from roundkeeper.events.model.definitions import Consequence
from roundkeeper.events.model.limits import ROUNDS_A_MINUTE
from roundkeeper.events.model.state import Ending

_HOUR = 60 * ROUNDS_A_MINUTE
_UNITS = (("day", 24 * _HOUR), ("hour", _HOUR), ("minute", ROUNDS_A_MINUTE))
SHORT_REST, LONG_REST = _HOUR, 8 * _HOUR


def rounds_of(entry: Consequence) -> int | None:
    """How long what an entry leaves behind lasts, if it has a timer."""
    return entry.rounds or entry.minutes * ROUNDS_A_MINUTE or None


def after_minutes(minutes: int, bearer: str) -> Ending:
    """The ending of an effect that is timed by the clock."""
    return Ending("turn_start", bearer, minutes * ROUNDS_A_MINUTE, by_clock=True)


def duration(rounds: int) -> str:
    """`8 hours` or `3 rounds`, to the nearest whole unit."""
    fitting = (each for each in _UNITS if rounds >= 2 * each[1] or rounds == each[1])
    unit, length = next(fitting, ("round", 1))
    count = round(rounds / length)
    return f"{count} {unit}{'s' * (count != 1)}"
