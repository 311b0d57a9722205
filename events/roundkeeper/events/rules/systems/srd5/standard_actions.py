"""Movement and the actions that everyone has, besides attacking and casting, as one rulebook."""

from roundkeeper.events.rules.kit import Rulebook
from roundkeeper.events.rules.systems.srd5 import (
    grappling,
    handling,
    helping,
    hiding,
    holds,
    moving,
    opportunity,
    readying,
    speed,
)

_PARTS = (speed, moving, opportunity, helping, hiding, readying, grappling, holds, handling)
book = Rulebook(*(each.book for each in _PARTS))
KEYWORDS = ("flyby", "half_speed", "unprovoking", "thieves_tools")
CONDITIONS = (opportunity.DISENGAGED, *helping.CONDITIONS, hiding.HIDDEN, readying.READIED)
