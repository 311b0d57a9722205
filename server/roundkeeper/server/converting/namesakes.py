"""Creatures and spells that have one name: the same one twice, or two versions."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from roundkeeper.events.model.naming import id_from, name_key
from roundkeeper.events.rules.systems.srd5.stats import SCORES
from roundkeeper.events.wire.converting import Renamed, Skipped
from roundkeeper.server.converting.stat_blocks import Source, Spell, StatBlock

_VERSIONS = 20
"""How many creatures may have one name."""


def distinct_blocks(
    sources: Iterable[Source], skipped: list[Skipped], renamed: list[Renamed]
) -> list[tuple[str, StatBlock]]:
    """Each creature once, after its file's name. The first of a name keeps its id."""
    kept: dict[str, tuple[str, StatBlock]] = {}
    for source in sources:
        for block in source.blocks:
            for number in range(1, _VERSIONS + 1):
                version = _version(block, number) if number > 1 else block
                if (key := name_key(version.id)) not in kept:
                    kept[key] = source.name, version
                    renamed += [Renamed(source.name, block.name, version.id)] * (number > 1)
                    break
                file, there = kept[key]
                if _repeats(block, there, is_one_file=file == source.name):
                    skipped.append(Skipped(source.name, block.name, _already_in(file)))
                    break
            else:
                reason = f"{_VERSIONS} other creatures have its name."
                skipped.append(Skipped(source.name, block.name, reason))
    return list(kept.values())


def distinct_spells(sources: Sequence[Source], skipped: list[Skipped]) -> list[tuple[str, Spell]]:
    """The first spell of each name, after its file's name."""
    kept: dict[str, tuple[str, Spell]] = {}
    for source in sources:
        for spell in source.spells:
            if (key := name_key(spell.id)) in kept:
                skipped.append(Skipped(source.name, spell.name, _already_in(kept[key][0])))
            kept.setdefault(key, (source.name, spell))
    return list(kept.values())


def _already_in(file: str) -> str:
    return f"the pack already has it, from {file}."


def _version(block: StatBlock, number: int) -> StatBlock:
    name = f"{block.name[:60]} (version {number})"
    return replace(block, id=id_from(name), name=name)


def _repeats(later: StatBlock, earlier: StatBlock, *, is_one_file: bool) -> bool:
    """Two tools word one monster differently, so between files only the numbers are compared."""
    if is_one_file:
        return replace(later, id=earlier.id, name=earlier.name) == earlier
    return _numbers(later) <= _numbers(earlier)


def _numbers(block: StatBlock) -> set[object]:
    stats = ((name, block.stats.get(name)) for name in ("ac", *SCORES))
    entries = ((each.id, *re.findall(r"\d+", each.text)) for each in block.entries)
    return {("hp", block.hp), ("character", block.is_character), *stats, *entries}
