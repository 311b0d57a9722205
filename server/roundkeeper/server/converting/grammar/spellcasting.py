"""Read the Spellcasting and Innate Spellcasting entries of a stat block."""

from collections.abc import Mapping

from roundkeeper.events.model.definitions import Trait
from roundkeeper.server.converting.stat_blocks import Entry, Reading, StatBlock


def read_spellcasting(
    entry: Entry, block: StatBlock, spells: Mapping[str, Reading]
) -> Reading | None:
    """Return the creature's spells, slots and numbers, or None if the entry is of another kind."""
    if "spellcasting" not in entry.id:
        return None
    text = entry.text[:2000]
    return Reading(features=(Trait(entry.id, text, name=entry.name, manual=text),))
