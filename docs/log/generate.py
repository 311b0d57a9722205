"""Writes the JSON Schema of a commit in the current log format, from the msgspec structs.

Run `python docs/log/generate.py` after changing an event, a command or a type within one.
"""

import json
import sys
from pathlib import Path
from typing import Any

import msgspec

from roundkeeper.events.log.commits import FORMAT, Commit
from roundkeeper.events.log.decoding import stored_type
from roundkeeper.events.model import capacity
from roundkeeper.events.wire.commands import Command

RELEASED = {
    1: "f665a8170bd65d0779b7120c14c15ac04de5169992e5f31cd2832e1b87d54f5e",
    2: "66622cc1278a8b2beba06b10c39e94fba4ce8fd7ea4187d525bec05422b91af5",
}
"""The SHA-256 of each released format's schema file. Add a line when a format is released."""

Schema = dict[str, Any]


def path_of(format: int) -> Path:
    return Path(__file__).with_name(f"format-{format}.schema.json")


def schema_of(format: int, commit: Any, command: Any, bounds: dict[str, int]) -> Schema:
    """The schema of `commit`, with `command` as the type of its stored commands."""
    (root, commands), definitions = msgspec.json.schema_components([commit, command])
    for definition in definitions.values():
        definition.pop("description", None)  # Rewording a docstring must not change a format.
    for holder in ("Commit", "ActionRetried"):
        definitions[holder]["properties"]["command"] = {"$ref": "#/$defs/Command"}
    create = {"type": "object", "properties": {"type": {"enum": ["create"]}}, "required": ["type"]}
    definitions["Command"] = {"anyOf": [create, *commands["anyOf"]]}
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A Roundkeeper commit, format {format}",
        **root,
        "x-capacity": bounds,
        "$defs": dict(sorted(definitions.items())),
    }
    return json.loads(msgspec.json.encode(schema))


def current_schema() -> Schema:
    bounds = {name: value for name, value in vars(capacity).items() if name.isupper()}
    return schema_of(FORMAT, stored_type(Commit), stored_type(Command), bounds)


def text_of(schema: Schema) -> str:
    """JSON with a line for each field, so that a change to one is a change to one line."""
    return _laid_out(schema, 0) + "\n"


def _laid_out(value: Any, depth: int) -> str:
    if depth == 4 or not value or not isinstance(value, dict):
        return json.dumps(value, ensure_ascii=False)
    entries = (f"{json.dumps(key)}: {_laid_out(each, depth + 1)}" for key, each in value.items())
    indent = "\n" + " " * depth
    return "{" + ",".join(f"{indent} {entry}" for entry in entries) + indent + "}"


if __name__ == "__main__":
    path, text = path_of(FORMAT), text_of(current_schema())
    if FORMAT not in RELEASED:
        path.write_text(text, encoding="utf-8")
    elif text != path.read_text(encoding="utf-8"):
        sys.exit(
            f"Format {FORMAT} is released, so it cannot change. Add a step to log/upgrades.py."
        )
