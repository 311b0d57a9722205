"""Rosters: lists of creatures, from a spreadsheet or as in an encounter file."""

import re
from collections.abc import Iterator
from pathlib import PurePath
from typing import Any

from roundkeeper.events.engine.building import creatures_from
from roundkeeper.events.engine.faults import FieldFault
from roundkeeper.events.model.definitions import CreatureSpec
from roundkeeper.events.model.frozen import Frozen
from roundkeeper.events.model.needs import needs_of
from roundkeeper.events.model.packs import Pack
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.specs import CreatureSpecs, EncounterSpec
from roundkeeper.events.model.state import Encounter
from roundkeeper.events.rules.catalog import catalog
from roundkeeper.server.files.columns import Columns
from roundkeeper.server.files.documents import line_of, parse
from roundkeeper.server.files.faults import Fault, quoted, refusing, suggestion
from roundkeeper.server.files.named_files import Find, files_named, find_none, put_in
from roundkeeper.server.files.scalars import key_of
from roundkeeper.server.files.shapes import fit
from roundkeeper.server.files.sheets import read_sheet
from roundkeeper.server.files.spellings import spelled_alike
from roundkeeper.server.files.text import bounded

_DOCUMENT = re.compile(
    r"\A(?:\s*+#.*+)*+\s*+(?:-\s|---\s|\{|\[\s*+[\[{\]]|(?:name|id): .*\n\s*\w+: )"
    r"|^(?:creatures|rules) *[:=]",
    re.MULTILINE,
)


class _Roster(Frozen):
    creatures: CreatureSpecs


def read_roster(
    text: str, rules: str, name: str = "", *, homebrew: bool = False
) -> tuple[CreatureSpec, ...]:
    """Read untrusted text. One bad creature refuses them all.

    With `homebrew`, it is for a table that has definitions or packs, so only that can check it all.
    """
    return read_roster_with_notes(text, rules, name, homebrew=homebrew)[0]


def read_roster_with_notes(
    text: str,
    rules: str,
    name: str = "",
    *,
    homebrew: bool = False,
    find: Find = find_none,
) -> tuple[tuple[CreatureSpec, ...], tuple[str, ...]]:
    """The creatures, and a sentence on what became of each column that the rules do not know.

    `find` gives what the files that it names hold.
    """
    systems = catalog()
    if rules not in systems:
        raise Refusal(
            "bad_request", f"There is no rule system {quoted(rules)}. {suggestion(rules, systems)}"
        )
    text = bounded(text, name)
    with refusing(name):
        if _is_document(text, name):
            document = parse(text, name)
            put_in(document, find(files_named(document)))
            placed, notes = list(_read_document(document, rules)), list[str]()
            homebrew = homebrew or _has_homebrew(document)
        else:
            placed, notes = read_sheet(text, Columns(systems[rules]))
        if not placed:
            raise Fault("it lists no creatures.")
        specs = spelled_alike((spec for _, spec in placed), rules)
        plain = [n for n, spec in enumerate(specs) if not (homebrew and any(needs_of(spec)))]
        _check_creatures(tuple(specs[n] for n in plain), [placed[n][0] for n in plain], rules)
    return specs, tuple(notes)


def _is_document(text: str, name: str) -> bool:
    suffix = PurePath(name).suffix.lower()
    if suffix in (".csv", ".tsv"):
        return False
    return suffix in (".yaml", ".yml", ".json", ".toml") or bool(_DOCUMENT.search(text[:10_000]))


def brings_homebrew(text: str, name: str) -> bool:
    """Whether a roster that has been read is an encounter with definitions or packs."""
    text = bounded(text, name)
    return _is_document(text, name) and _has_homebrew(parse(text, name))


def is_pack(text: str, name: str) -> bool:
    """Whether a file has definitions, and no creatures that are at a table."""
    with refusing(name):
        text = bounded(text, name)
        document = parse(text, name) if _is_document(text, name) else None
    keys = set(map(key_of, document)) if isinstance(document, dict) else set()
    return "definitions" in keys and keys <= set(Pack.__struct_fields__)


def _has_homebrew(document: Any) -> bool:
    return isinstance(document, dict) and not {"definitions", "packs"}.isdisjoint(
        map(key_of, document)
    )


def _read_document(document: Any, rules: str) -> Iterator[tuple[str, CreatureSpec]]:
    keys = {key_of(key): key for key in document} if isinstance(document, dict) else {}
    if "rules" in keys:
        encounter = fit(document, EncounterSpec)
        if encounter.rules != rules:
            raise Fault(f"it is written for {quoted(encounter.rules)}, not for {quoted(rules)}.")
        specs = encounter.creatures
    elif keys.keys() & {"name", "id", "like"} and "creatures" not in keys:
        specs = (fit(document, CreatureSpec),)
    elif keys:
        specs = fit(document, _Roster).creatures
    else:
        specs = fit(document, CreatureSpecs)
    listed = document[keys["creatures"]] if "creatures" in keys else document
    for index, spec in enumerate(specs):
        yield line_of(listed, (index,)) or f"creature {index + 1}", spec


def _check_creatures(specs: tuple[CreatureSpec, ...], places: list[str], rules: str) -> None:
    """Build the creatures under the rules, and report the first that is refused, with its place."""

    def refusal_of(count: int) -> Refusal | None:
        try:
            creatures_from(specs[:count], Encounter(rules=rules))
        except Refusal as refusal:
            return refusal
        return None

    good, bad = 0, len(specs)
    if (refusal := refusal_of(bad)) is None:
        return
    while bad - good > 1:
        middle = (good + bad) // 2
        if earlier := refusal_of(middle):
            bad, refusal = middle, earlier
        else:
            good = middle
    code = "too_large" if refusal.code == "too_large" else "bad_request"
    message = refusal.message
    if isinstance(refusal, FieldFault):  # The row already says which creature it is.
        message = f"{refusal.field}: {refusal.cause}"
    raise Fault(re.sub(r"^creatures\[\d+\](?:\.|: )", "", message), places[bad - 1], code)
