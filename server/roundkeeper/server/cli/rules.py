"""`roundkeeper rules`."""

import shutil
import textwrap
from typing import Annotated

import typer

from roundkeeper.events.rules.catalog import catalog
from roundkeeper.events.rules.registry import system
from roundkeeper.events.wire.queries import RuleEntry, SystemEntry
from roundkeeper.server.cli.arguments import AsJson
from roundkeeper.server.cli.output import counted, say, say_json


def rules(
    id: Annotated[str | None, typer.Argument(metavar="[ID]", help="A rule system.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the rule systems, or the actions, reactions and settings of one."""
    systems = catalog() if id is None else {id: catalog()[system(id).id]}
    if as_json:
        say_json(systems)
    elif id is not None:
        _describe(systems[id])
    else:
        for key, entry in systems.items():
            say(f"{key}: {entry.name}")
            for noun, ids in (("action", entry.actions), ("reaction", entry.reactions)):
                _paragraph(f"{counted(len(ids), noun)}: {', '.join(ids)}", "  ", "    ")
            say()
        say("`roundkeeper rules ID` gives each rule in full.")


def _describe(entry: SystemEntry) -> None:
    rulings = " (R) marks a ruling of ours." if "(R" in entry.text else ""
    _paragraph(f"{entry.name}. {entry.credit}{rulings}", "", "")
    say()
    for point in entry.text.replace("\n  ", " ").splitlines():
        _paragraph(point, "", "  ")
    _section("Actions", {_heading(*pair): pair[1].text for pair in entry.actions.items()})
    _section("Reactions", {_heading(*pair): pair[1].text for pair in entry.reactions.items()})
    _section("Conditions", entry.conditions)
    settings = {}
    for name, setting in entry.settings.items():
        others = f" One of: {', '.join(setting.choices)}." if setting.choices else ""
        settings[f"{name} = {setting.default}"] = setting.text + others
    _section("Settings", settings)
    say()
    stock = {"Stats": entry.stats, "Gear": entry.gear, "Creatures": entry.creatures}
    for title, names in stock.items():
        _paragraph(f"{title}: {', '.join(names)}", "", "  ")


def _heading(id: str, rule: RuleEntry) -> str:
    arguments = f"; takes {', '.join(rule.arguments)}" if rule.arguments else ""
    return f"{id} (costs {rule.cost}{arguments})"


def _section(title: str, entries: dict[str, str]) -> None:
    say()
    say(title)
    for heading, text in entries.items():
        _paragraph(heading, "  ", "    ")
        _paragraph(text, " " * 6, " " * 6)


def _paragraph(text: str, first: str, rest: str) -> None:
    width = max(min(shutil.get_terminal_size().columns, 100), 20)
    for line in textwrap.wrap(text, width, initial_indent=first, subsequent_indent=rest):
        say(line)
