"""The lines above a spell's text: its casting time, its range and its duration."""

from typing import Any

from roundkeeper.events.model.definitions import Consequence, When
from roundkeeper.server.converting.grammar.rules import Pattern, Unread
from roundkeeper.server.converting.grammar.wording import plain
from roundkeeper.server.converting.stat_blocks import Spell

_ACTION = Pattern("(?:1 )?(?P<bonus>bonus )?action")
_LONG = Pattern("<number> (?:minute|hour)s?")
_RANGE = Pattern(r"(?P<own>self(?: \([^()]{1,40}\))?)|(?P<touch>touch)|<feet>")
_DURATION = Pattern("(?:up to )?<time>|(?P<endless>until dispelled)|instant(?:aneous)?")


def price_of(spell: Spell) -> dict[str, Any]:
    """The fields that say what casting it takes. What takes minutes is for between fights."""
    words = plain(spell.casting_time)
    if found := _ACTION.read(words):
        return {"cost": 0, "pools": {"bonus": 1}} if found["bonus"] else {}
    if _LONG.read(words):
        return {"when": When(fighting=False)}
    raise Unread


def is_verbal(spell: Spell) -> bool:
    """Whether it has words. One whose components are not given does."""
    return not spell.components or "v" in map(str.lower, spell.components)


def reach_of(spell: Spell) -> int:
    """Its range in cells. For a range of "self" that is 0."""
    if (found := _RANGE.read(plain(spell.range))) is None:
        raise Unread
    return 0 if found["own"] else max(found["feet"] or 1, 1)


def timer_of(spell: Spell) -> Consequence | None:
    """An entry that lasts for as long as the spell does, or None if that is over at once."""
    if (found := _DURATION.read(plain(spell.duration))) is None:
        raise Unread
    timer: Consequence | None = Consequence() if found["endless"] else found["time"]
    return timer
