"""Movement and the actions that everyone has, besides attacking and casting, as one rulebook."""

from roundkeeper.events.rules.kit import Rulebook
from roundkeeper.events.rules.systems.srd5 import holds, moving, opportunity, speed

book = Rulebook(speed.book, moving.book, opportunity.book, holds.book)
CONDITIONS = (opportunity.DISENGAGED,)
