"""Entries as a GM reads them: a line in a list, and a stat block."""

from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from roundkeeper.events.analysis.descriptions import Words, described, price
from roundkeeper.events.analysis.sheets import sheet
from roundkeeper.events.dice.sources import KeyedDice
from roundkeeper.events.engine.packs.layers import Layers
from roundkeeper.events.model.catalogue import Index, reached
from roundkeeper.events.model.definitions import (
    Ability,
    Condition,
    CreatureDefinition,
    CreatureSpec,
    Definition,
    Item,
    key_of,
)
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import GM, Encounter
from roundkeeper.events.rules.kit import newcomers
from roundkeeper.events.rules.kit.gear import items_from
from roundkeeper.events.rules.kit.likeness import whole
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.registry import built_in, system
from roundkeeper.events.wire.library import Description, PackEntry
from roundkeeper.events.wire.sheets import Sheet
from roundkeeper.server.library.contents import Contents, name_of, version_of

_SUMMARY_LENGTH = 140
_USERS_LISTED = 100
_REFERENCE_BYTES = 2**20


def summary(entry: Definition, words: Words) -> str:
    if isinstance(entry, CreatureDefinition):
        hp = entry.max_hp or entry.hp
        items = (each if isinstance(each, str) else each.name or each.id for each in entry.items)
        has = [*map(words.title, (*items, *entry.abilities)), *(f.title for f in entry.features)]
        parts = [
            f"Like {words.title(entry.like)}" if entry.like else "",
            f"{hp} HP" if hp else "",
            ", ".join([entry.size] * (entry.size != "medium") + [*map(words.title, entry.traits)]),
            ", ".join(has),
        ]
    else:
        parts = [_cost(entry, words), described(entry, words) or entry.text]
    line = " ".join(" · ".join(filter(None, parts)).split())
    return line if len(line) <= _SUMMARY_LENGTH else line[: _SUMMARY_LENGTH - 1].rstrip() + "…"


def in_full(contents: Contents, entry: Definition) -> PackEntry:
    pack, words = contents.pack, contents.words
    run = Run(system(pack.rules), Encounter(rules=pack.rules), KeyedDice(b"", 0))
    merged = entry if contents.is_built_in else Layers(run).merged(entry)
    needed = [each for each in _needed(contents, merged, run) if each is not entry]
    block = _stat_block(merged, needed, run) if isinstance(merged, CreatureDefinition) else None
    parts: list[Definition | Item] = [entry]
    if block:
        parts += [*block.features, *(each for each in block.items if isinstance(each, Item))]
        needed += [each for each in _needed(contents, block, run) if each not in (entry, *needed)]
        words = Words(words.rules, (*needed, *block.features))
    descriptions: dict[tuple[str, str], Description] = {}
    for each in (*parts, *needed):
        kind = str(each.__struct_config__.tag or "item")
        text = described(each, words)
        manual = each.manual if isinstance(each, Ability | Condition) else ""
        found = Description(kind, each.id, each.title, _cost(each, words), text, manual)
        descriptions.setdefault((kind, each.id), found)
    return PackEntry(
        pack=pack.name,
        rules=pack.rules,
        definition=entry,
        version=version_of(entry),
        refers_to=tuple(needed),
        stat_block=block,
        used_by=tuple(map(name_of, contents.users_of(entry)[:_USERS_LISTED])),
        descriptions=tuple(descriptions.values()),
        built_in=contents.is_built_in,
        figures=_figures(block, run) if block else {},
    )


def _figures(block: CreatureSpec, run: Run) -> dict[str, dict[str, int]]:
    """The groups of its sheet that the rules work out, as it would join an empty table."""
    try:
        (creature,) = newcomers.built(run, [replace(block, count=1)])
        newcomers.enter(run, [creature])
        groups = sheet(run.state, GM, Sheet(creature.id)).groups
    except Refusal:
        return {}
    return {
        group.id: {stat.id: stat.total for stat in group.stats}
        for group in groups
        if group.id in ("defences", "offence", "spellcasting", "senses")
    }


def _cost(entry: Definition | Item, words: Words) -> str:
    return price(entry, words) if isinstance(entry, Ability) else ""


def _needed(contents: Contents, value: object, run: Run) -> Iterator[Definition]:
    """What a value names, as far as fits in one answer."""
    layers = contents.index, built_in(run.system).version.index, Index(run.system.abilities)
    size = 0
    for each in reached(
        [value], lambda need: next(filter(None, (layer.meeting(need) for layer in layers)), None)
    ):
        if (size := size + len(msgspec.json.encode(each))) > _REFERENCE_BYTES:
            return
        yield each


def _stat_block(
    entry: CreatureDefinition, needed: list[Definition], run: Run
) -> CreatureSpec | None:
    held: dict[str, Definition] = {}
    for each in (entry, *needed):
        held.setdefault(key_of(each, held), each)
    run.state = replace(run.state, definitions=held)
    try:
        spec = whole(entry, run, "")
        items = items_from(spec.items, run, "items", hands=2)
    except Refusal:
        return None  # The rules have changed under it. It can still be read and mended.
    fields = {name: getattr(spec, name) for name in CreatureSpec.__struct_fields__}
    return replace(CreatureSpec(**fields), id=entry.id, name=entry.title, items=items)
