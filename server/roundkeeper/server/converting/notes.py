"""What else a GM should know of a pack for srd5, besides the entries that are left to them."""

import re
from collections.abc import Iterator, Sequence

from roundkeeper.events.model.definitions import CreatureSpec
from roundkeeper.events.rules.registry import built_in_pack, system
from roundkeeper.server.converting.defences import defences_of
from roundkeeper.server.converting.stat_blocks import StatBlock

_AVERAGE = re.compile(r"\b(\d{1,4}) ?\((\d{1,3})d(\d{1,3})(?: ?([+-]) ?(\d{1,4}))?\)")


def notes_on(
    blocks: Sequence[StatBlock], built_in_spells: Sequence[str], displaced: Sequence[str]
) -> Iterator[str]:
    if built_in_spells:
        yield (
            f"The built-in versions stand in for these spells: {', '.join(built_in_spells)}. "
            "If you have changed the rules of one, rename it."
        )
    if displaced:
        yield (
            "These replace built-in spells, but are worded differently and are not wholly "
            f"understood: {', '.join(displaced)}. Leave them out to use the built-in ones."
        )
    built_in = (*built_in_pack("srd5").definitions, *system("srd5").creatures)
    ids = {each.id for each in built_in if isinstance(each, CreatureSpec)}
    if names := ", ".join(each.name for each in blocks if each.id in ids):
        yield f"Where this pack is used, these replace the built-in creatures: {names}."
    for block in blocks:
        for trait in defences_of(block, has_tags=True).traits:
            if trait.manual:
                yield f"Left to the GM for {block.name}. {trait.manual}"
        yield from _misprints(block)


def _misprints(block: StatBlock) -> Iterator[str]:
    for entry in block.entries:
        for found in _AVERAGE.finditer(entry.text):
            printed, count, sides = map(int, found.group(1, 2, 3))
            average = count * (sides + 1) // 2 + int(f"{found[4] or ''}{found[5] or 0}")
            if printed not in (average, max(average, 1)):
                said = f'"{found[0]}" in {entry.name} of {block.name} averages {average}'
                yield f"{said}. The dice count, and not the number before them."
