"""Today's public surface as text for people to read."""

from pathlib import Path

from roundkeeper.events import wire
from tests.surface import describe
from tests.surface.python_names import signature_from
from tests.surface.wire_structs import wire_names

LISTING = Path(__file__).with_name("surface.txt")
_KIT_HOMES = (describe.KIT + ".", "roundkeeper.events.model.")


def listing():
    sections = {}
    for key, entry in describe.python_names(_KIT_HOMES).items():
        module, _, name = key.partition(":")
        sections.setdefault(module, []).append(_python_line(name, entry))
    sections[wire.__name__] = sorted(wire.__all__)
    for key in wire_names():
        module, _, name = key.partition(":")
        sections.setdefault(module, []).append(name)
    sections["The wire's structs. [] is a list, [2] a pair and {} a map"] = [
        line for key, entry in describe.structs().items() for line in _struct_lines(key, entry)
    ]
    sections["The TypeScript client"] = [
        name if parameters is None else f"{name}({', '.join(parameters)})"
        for name, parameters in describe.typescript().items()
    ]
    sections["The command line"] = [
        line
        for command, parameters in describe.commands().items()
        for line in (command, *(_option_line(*each) for each in parameters.items()))
    ]
    sections["Other environment variables"] = describe.variables()
    sections["HTTP routes"] = describe.routes()
    parts = (f"## {title}\n\n" + "\n".join(lines) for title, lines in sections.items())
    return "\n\n".join(("# Written by `python -m tests.surface`.", *parts)) + "\n"


def _python_line(name, entry):
    if "parameters" not in entry:
        return name
    return f"{name}{signature_from(entry['parameters'])}" + "  async" * ("async" in entry["kind"])


def _struct_lines(key, entry):
    yield key.partition(":")[2] + (f'  "{entry["tag"]}"' if entry["tag"] else "")
    by_name = {name for name, kind, _ in entry["parameters"] if kind == "KEYWORD_ONLY"}
    for name, field in entry["fields"].items():
        default = "" if field["default"] is None else f" = {field['default']}"
        yield f"    {name}: {' | '.join(field['forms'])}{default}" + "  by name" * (name in by_name)


def _option_line(name, entry):
    facts = [
        " ".join(entry["spellings"]) or name,
        "takes " + (" | ".join(entry["choices"]) or entry["takes"]),
        entry["required"] and "required",
        entry["default"] not in (None, "", "False") and f"default {entry['default']}",
        entry["variable"],
    ]
    return "    " + ", ".join(filter(None, facts))
