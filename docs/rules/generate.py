"""Write each rule system's page from its declarations: `python docs/rules/generate.py`."""

from pathlib import Path

import msgspec

from roundkeeper.events.model.definitions import CreatureDefinition
from roundkeeper.events.rules.catalog import catalog
from roundkeeper.events.rules.registry import built_in_pack, system
from roundkeeper.events.wire.queries import RuleEntry, SystemEntry

SYSTEMS = ("five-ap", "action-dice", "three-action", "dc20", "srd5", "freeform")


def page(key: str) -> str:
    rules: SystemEntry = catalog()[key]
    settings = [
        (_code(name), _value(each.default), _codes(each.choices), each.text)
        for name, each in rules.settings.items()
    ]
    conditions = [(_code(name), text) for name, text in rules.conditions.items()]
    parts = (
        "<!-- Made by generate.py from the rules' declarations. Edit those instead. -->",
        f"# {rules.name}",
        *_preface(key, rules),
        f"```sh\nroundkeeper serve --demo --rules {key}\n```",
        "## Core rules",
        rules.text.strip(),
        f"In files, the pools are {_codes(rules.pools)}"
        + (f" and the stats are {_codes(rules.stats)}." if rules.stats else "."),
        _entries("Actions", rules.actions),
        _entries("Reactions", rules.reactions),
        _table("Conditions", ("Condition", "Effect"), conditions),
        _table("Settings", ("Setting", "Default", "Choices", "Meaning"), settings),
        _stock("Gear", rules.gear),
        _stock("Abilities", rules.abilities),
        _stock("Creatures", {each.id: each for each in system(key).creatures}),
        _pack(key),
    )
    return "\n\n".join(filter(None, parts)) + "\n"


def _preface(key: str, rules: SystemEntry) -> tuple[str, ...]:
    """Whose game it is. `freeform` is nobody's, and `srd5` alone is used under a licence."""
    shared = "[playing.md](../playing.md) has what all systems share."
    if key == "freeform":
        return (f"{rules.credit} {shared}",)
    stock = "" if key == "srd5" else "Gear and creatures are ours. "
    where = "is silent or we simplify it" if key == "srd5" else "is silent"
    return (
        f"{rules.credit} Roundkeeper is not affiliated with that game or its makers.",
        f"(R) marks a ruling of ours where the game {where}, and (R: `name`) one that is a"
        f" [setting](#settings). The rest is the game's own rule, in our words. {stock}{shared}",
    )


def _entries(title: str, entries: dict[str, RuleEntry]) -> str:
    rows = [(_code(key), e.cost, _codes(e.arguments), e.text) for key, e in entries.items()]
    return _table(title, (title[:-1], "Cost", "Arguments", "Rule"), rows)


def _pack(key: str) -> str:
    """Each creature of the system's built-in pack, with the line that its author wrote."""
    source = f"../../events/roundkeeper/events/rules/systems/{key.replace('-', '_')}/pack.yaml"
    rows = [
        (_code(each.id), each.title, " ".join(each.text.split()))
        for each in built_in_pack(key).definitions
        if isinstance(each, CreatureDefinition)
    ]
    table = _table("Characters and foes", ("Id", "Name", "How it plays"), rows)
    return table and (
        f"{table}\n\nAdd one with `like: ID`. Their numbers and abilities are in the"
        f" [built-in pack]({source}), which is also an example to copy for [your own](../packs.md)."
    )


def _stock(title: str, stock: dict) -> str:
    rows = []
    for key, each in stock.items():
        fields = msgspec.to_builtins(each)
        text = fields.pop("text", "")
        shown = {name: value for name, value in fields.items() if name not in ("id", "name")}
        rows.append((_code(key), f"{text} `{_flow(shown)}`" if shown else text))
    return _table(title, ("Id", "What it is"), rows)


def _flow(value: object) -> str:
    """As it would be written in YAML, on one line."""
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key}: {_flow(each)}' for key, each in value.items())}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_flow, value))}]"
    return str(value).lower() if isinstance(value, bool) else str(value)


def _table(title: str, headings: tuple[str, ...], rows: list) -> str:
    lines = (" | ".join(cell.replace("|", "\\|").strip() for cell in row) for row in rows)
    body = "\n".join(f"| {line} |" for line in lines)
    return body and f"## {title}\n\n| {' | '.join(headings)} |\n{'|---' * len(headings)}|\n{body}"


def _code(name: str) -> str:
    return f"`{name}`"


def _codes(names) -> str:
    return ", ".join(map(_code, names))


def _value(value: object) -> str:
    return _code(_flow(value))


if __name__ == "__main__":
    for each in SYSTEMS:
        Path(__file__).with_name(f"{each}.md").write_text(page(each), encoding="utf-8")
