"""Read a spell's heading and prose."""

from roundkeeper.events.model.definitions import SpellDefinition
from roundkeeper.server.converting.stat_blocks import Reading, Spell


def read_spell(spell: Spell) -> Reading:
    """Return the spell as `shared[0]`, followed by the conditions that it gives."""
    text = f"{spell.text} {spell.higher_level}".strip()[:2000]
    made = SpellDefinition(
        spell.id,
        spell.name,
        text,
        level=spell.level,
        concentration=spell.concentration,
        manual=text,
    )
    return Reading(shared=(made,), abilities=(spell.id,))
