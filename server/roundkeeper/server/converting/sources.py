"""A file of another tool, told apart by what it holds, as stat blocks and spells."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from roundkeeper.events.model import limits
from roundkeeper.events.wire.converting import Skipped
from roundkeeper.server.converting.formats import five_e_database, improved_initiative
from roundkeeper.server.converting.formats.headings import label
from roundkeeper.server.converting.stat_blocks import Source, Spell, StatBlock
from roundkeeper.server.files.documents import parse
from roundkeeper.server.files.faults import Fault, refusing
from roundkeeper.server.files.text import bounded, load_text

_Reader = Callable[[dict[str, Any]], StatBlock | Spell]
_READERS: tuple[tuple[set[str], _Reader], ...] = (
    ({"hit_points", "hit_dice", "challenge_rating"}, five_e_database.read_monster),
    ({"casting_time", "higher_level"}, five_e_database.read_spell),
    ({"HP", "AC", "Abilities"}, improved_initiative.read_creature),
    ({"CastingTime", "School"}, improved_initiative.read_spell),
)
"""Each reader, after the fields that only its kind of entry has."""
_FOREIGN_FIELD = re.compile(r'"(?:HP|CastingTime|casting_time|hit_points)\\?"')
_AS_JSON = "any.json"
"""These tools write only JSON, whatever a file has been called since."""
_OF_ANOTHER_KIND = (
    "it holds no monsters or spells of 5e-database, and no creatures, players or backup of "
    "Improved Initiative."
)
_DEPTH = 8
"""No field that is read lies deeper."""


def load_source(path: Path | str) -> Source:
    return read_source(load_text(path), str(path))


def read_source(text: str, name: str) -> Source:
    """Refuses a file that is not JSON. One of another kind is skipped, as is a bad entry."""
    with refusing(name):
        entries = _entries(parse(bounded(text, name), _AS_JSON))
        if not any(_reader(fields) for _, fields in entries):
            return Source(name=name, skipped=(Skipped(name, Path(name).name, _OF_ANOTHER_KIND),))
        if len(entries) > limits.PACK_ENTRIES:
            cause = f"it has more than {limits.PACK_ENTRIES:,} entries, which no pack can hold."
            raise Fault(cause, code="too_large")
    read, skipped = [], []
    for place, fields in entries:
        try:
            read.append(_read(fields))
        except Fault as fault:
            skipped.append(Skipped(name, _name(fields) or label(place), fault.cause))
    return Source(
        name=name,
        blocks=tuple(each for each in read if isinstance(each, StatBlock)),
        spells=tuple(each for each in read if isinstance(each, Spell)),
        skipped=tuple(skipped),
    )


def is_foreign(text: str) -> bool:
    """Whether a file is surely another tool's, and not a pack or a roster of our own."""
    if not _FOREIGN_FIELD.search(text):
        return False
    try:
        entries = _entries(parse(bounded(text, ""), _AS_JSON))
    except Fault:
        return False
    return any(
        isinstance(fields.get("HP"), dict)
        or not fields.keys().isdisjoint(("CastingTime", "casting_time"))
        or fields.keys() >= {"hit_points", "armor_class"}
        for _, fields in entries
        if isinstance(fields, dict)
    )


def _entries(document: Any) -> list[tuple[str, Any]]:
    """Each entry, after what to call it if it has no name."""
    if isinstance(document, dict):
        if improved_initiative.is_backup(document):
            return list(improved_initiative.backed_up(document))
        document = improved_initiative.combatants(document) or document.get("results", document)
    listed = document if isinstance(document, list) else [document]
    inside = map(improved_initiative.stat_block_in, listed)
    return [(f"Entry {number}", fields) for number, fields in enumerate(inside, 1)]


def _reader(fields: Any) -> _Reader | None:
    keys = fields.keys() if isinstance(fields, dict) else set()
    return next((reader for marks, reader in _READERS if not marks.isdisjoint(keys)), None)


def _read(fields: Any) -> StatBlock | Spell:
    if (reader := _reader(fields)) is None:
        raise Fault("it is neither a creature nor a spell.")
    if not _name(fields):
        raise Fault("it has no name.")
    try:
        return reader(_without_nulls(fields))
    except msgspec.ValidationError as error:
        cause, _, field = str(error).replace("`", "").partition(" - at $.")
        cause = f"{cause[:1].lower()}{cause[1:200]}."
        raise Fault(f"{field[:80]}: {cause}" if field else cause) from None


def _name(fields: Any) -> str:
    name = fields.get("name", fields.get("Name")) if isinstance(fields, dict) else None
    return label(name[:1000]) if isinstance(name, str) else ""


def _without_nulls(value: Any, depth: int = 0) -> Any:
    """These tools write `null` for what was left blank. Half a character becomes `?`."""
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    if depth < _DEPTH and isinstance(value, list):
        return [_without_nulls(each, depth + 1) for each in value if each is not None]
    if depth < _DEPTH and isinstance(value, dict):
        given = ((key, each) for key, each in value.items() if each is not None)
        return {_without_nulls(key): _without_nulls(each, depth + 1) for key, each in given}
    return value
