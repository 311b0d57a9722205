"""Encounter files, in YAML, JSON or TOML."""

from pathlib import Path

from msgspec.structs import replace

from roundkeeper.events.model.specs import EncounterSpec
from roundkeeper.server.files.documents import parse
from roundkeeper.server.files.faults import refusing
from roundkeeper.server.files.shapes import fit
from roundkeeper.server.files.spellings import spelled_alike
from roundkeeper.server.files.text import bounded, load_text


def read_encounter(text: str, name: str = "") -> EncounterSpec:
    """Read untrusted text. What only the rules can judge is refused when a table opens with it."""
    with refusing(name):
        spec = fit(parse(bounded(text, name), name), EncounterSpec)
    return replace(spec, creatures=spelled_alike(spec.creatures, spec.rules))


def load_encounter(path: Path | str) -> EncounterSpec:
    return read_encounter(load_text(path), str(path))
