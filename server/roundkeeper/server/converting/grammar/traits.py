"""Reads a stat block's traits."""

from roundkeeper.events.model.definitions import Trait
from roundkeeper.server.converting.stat_blocks import Entry, Reading, StatBlock


def read_trait(entry: Entry, block: StatBlock) -> Reading:
    """The rules that a trait comes to. What was not understood is in their `manual`."""
    return Reading(features=(Trait(entry.id, entry.text, name=entry.name, manual=entry.text),))
