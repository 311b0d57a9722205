"""`roundkeeper roster`."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import replace

from roundkeeper.events.analysis.memory_table import MemoryTable
from roundkeeper.events.dice.sources import KeyedDice
from roundkeeper.events.engine.building import creatures_from
from roundkeeper.events.engine.packs.borrowing import borrow
from roundkeeper.events.model.definitions import (
    Ability,
    Condition,
    CreatureDefinition,
    CreatureSpec,
    find,
)
from roundkeeper.events.model.packs import Pack, Packs
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.specs import EncounterSpec
from roundkeeper.events.model.state import Creature, Encounter
from roundkeeper.events.rules.kit.likeness import whole
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.registry import system
from roundkeeper.server.cli.arguments import AsJson
from roundkeeper.server.cli.conversion_report import skipped_lines
from roundkeeper.server.cli.output import complain, counted, say, say_json, say_table
from roundkeeper.server.cli.pack_files import offline_packs
from roundkeeper.server.converting.importing import pack_from
from roundkeeper.server.converting.sources import is_foreign
from roundkeeper.server.files.encounters import Beside, load_encounter
from roundkeeper.server.files.rosters import brings_homebrew, is_pack, read_roster_with_notes
from roundkeeper.server.files.text import load_text
from roundkeeper.server.library.importing import load_pack

_AT_ONE_TABLE = 50
_NUMBERS = ("hp", "size", "stats", "resistances", "immunities", "vulnerabilities")


def roster(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="CSV, TSV, YAML, JSON or TOML.")],
    rules: Annotated[str, typer.Option(metavar="ID", help="The rule system that it is for.")],
    as_json: AsJson = False,
) -> None:
    """Read a roster, a pack or a file to convert, and print its creatures."""
    text = load_text(file)
    if is_foreign(text) or is_pack(text, str(file)):
        pack, notes = _pack_in(file, text, rules)
        specs, tables = _kinds_in(pack, file)
    else:
        specs, notes = read_roster_with_notes(text, rules, str(file), find=Beside(file).find)
        has_homebrew = brings_homebrew(text, str(file))
        tables = [_opened(file) if has_homebrew else _seated(specs, rules)]
        specs = tuple(_with_numbers(each, tables[0]) if each.like else each for each in specs)
    creatures = [each for table in tables for each in table.creatures.values()]
    if as_json:
        for note in notes:
            complain(note)
        say_json(specs)
        return
    headings = ("Id", "Name", "Side", "Player", "HP", "At", "Stats", "Items")
    say_table([headings, *map(_row, creatures)])
    say(f"{counted(len(creatures), 'creature')} for {rules}.")
    for note in (*notes, *(line for table in tables for line in _left_to_gm(table))):
        say(note)


def _pack_in(file: Path, text: str, rules: str) -> tuple[Pack, tuple[str, ...]]:
    """A pack, or one made from another tool's file, and a note on each entry that is left out."""
    if not is_foreign(text):
        return load_pack(file, rules).pack, ()
    pack, report = pack_from([(str(file), text)], rules)
    return pack, tuple(skipped_lines(report)) if report else ()


def _kinds_in(pack: Pack, file: Path) -> tuple[tuple[CreatureSpec, ...], list[Encounter]]:
    """The kinds of creature in a pack, and tables with one of each."""
    kinds = [each for each in pack.definitions if isinstance(each, CreatureDefinition)]
    if not kinds:
        raise Refusal("bad_request", f"{file}: it lists no creatures.")
    packs = Packs.of({"listed": pack})
    tables = []
    for first in range(0, len(kinds), _AT_ONE_TABLE):
        likes = tuple(CreatureSpec(like=each.id) for each in kinds[first : first + _AT_ONE_TABLE])
        spec = EncounterSpec(rules=pack.rules, packs=("listed",), creatures=likes)
        tables.append(MemoryTable(spec, 0, packs).encounter)
    fields = CreatureSpec.__struct_fields__
    specs = (CreatureSpec(**{name: getattr(each, name) for name in fields}) for each in kinds)
    return tuple(specs), tables


def _with_numbers(spec: CreatureSpec, table: Encounter) -> CreatureSpec:
    """A creature with the numbers that it takes from its `like`."""
    run = Run(system(table.rules), table, KeyedDice(b"", 0))
    borrow(run, (spec,))
    filled = whole(spec, run)
    return replace(spec, **{name: getattr(filled, name) for name in _NUMBERS})


def _seated(specs: Sequence[CreatureSpec], rules: str) -> Encounter:
    creatures = creatures_from(specs, Encounter(rules=rules))
    return Encounter(rules=rules, creatures={each.id: each for each in creatures})


def _opened(file: Path) -> Encounter:
    spec = load_encounter(file)
    return MemoryTable(spec, 0, offline_packs(spec, file)).encounter


def _left_to_gm(table: Encounter) -> Iterator[str]:
    """A line for each creature that has abilities or traits with a `manual` part."""
    for creature in table.creatures.values():
        names, known = (*creature.abilities, *creature.traits), table.definitions
        listed = [find(Ability, name, known) or find(Condition, name, known) for name in names]
        parts = (
            each for each in (*creature.features, *listed) if isinstance(each, Ability | Condition)
        )
        if titles := [each.title for each in parts if each.manual]:
            yield f"{creature.name}, left wholly or partly to the GM: {', '.join(titles)}."


def _row(creature: Creature) -> tuple[object, ...]:
    wounded = creature.hp != creature.max_hp
    items = (f"{i.title} ({i.damage})" if i.damage else i.title for i in creature.items)
    return (
        creature.id,
        creature.name + (" (hidden)" if creature.hidden else ""),
        creature.side,
        creature.player or "",
        f"{creature.hp}/{creature.max_hp}" if wounded else creature.hp,
        "{},{}".format(*creature.at) if creature.at else "",
        ", ".join(f"{name} {value}" for name, value in creature.stats.items()),
        ", ".join(items),
    )
