"""The JSON Schemas take what the readers take, and find the usual mistakes."""

import asyncio
import json
import re
import textwrap
from functools import cache
from pathlib import Path
from urllib.request import urlopen

import pytest
import yaml
from jsonschema import Draft7Validator

from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.rules.built_in import _Loader
from roundkeeper.server.files.encounters import read_encounter
from roundkeeper.server.files.rosters import read_roster
from roundkeeper.server.files.schemas import SCHEMA_FILES, schema_text
from roundkeeper.server.library.importing import read_pack
from tests.support.command import run

ROOT = Path(__file__).parents[3]
EXAMPLE = re.compile(r"^ *```yaml\n(?s:(.*?))^ *```|(?<=\n\n)((?: {4}.*\n)+)", re.M)


@cache
def validator(kind):
    return Draft7Validator(json.loads(schema_text(kind)))


def faults(kind, document):
    return [f"{e.json_path}: {e.message[:200]}" for e in validator(kind).iter_errors(document)]


def loaded(text):
    """As an editor reads it, in YAML 1.2, where `on` and `yes` are text."""
    return yaml.load(text, _Loader)


@pytest.mark.parametrize(("name", "kind"), SCHEMA_FILES.items())
async def test_the_published_copies_are_current(name, kind, server):
    text = run("schema", kind).out
    mend = f"Run: roundkeeper schema {kind} > docs/{name}"
    is_current = (ROOT / "docs" / name).read_text() == text
    assert is_current, mend
    with await asyncio.to_thread(urlopen, f"{server.url.rstrip('/')}/{name}") as reply:
        assert json.load(reply) == json.loads(text)
        assert reply.headers["Access-Control-Allow-Origin"] == "*"


def test_a_field_is_described_by_its_docstring():
    schema = validator("pack").schema
    Draft7Validator.check_schema(schema)
    hp = schema["definitions"]["CreatureDefinition"]["properties"]["hp"]
    assert hp["description"].startswith("A number, dice that are rolled for each copy")


def test_every_scenario_demo_and_built_in_pack_is_valid():
    files = [*ROOT.glob("tests/scenarios/*/*.yaml"), *ROOT.glob("events/**/*.yaml")]
    packs = set(ROOT.glob("events/**/pack.yaml"))
    assert len(packs) == 5
    found = {
        str(file): faults("pack" if file in packs else "encounter", loaded(file.read_text()))
        for file in files
    }
    assert {file: each for file, each in found.items() if each} == {}


def examples():
    for page in (ROOT / "README.md", *ROOT.glob("docs/**/*.md")):
        for found in EXAMPLE.finditer(page.read_text()):
            try:
                value = loaded(textwrap.dedent(found[1] or found[2]))
            except yaml.YAMLError:
                assert not found[1], f"{page.name} has bad YAML"
                continue
            if isinstance(value, list) and all("kind" in each for each in value):
                value = {"definitions": value}
            if isinstance(value, dict) and "kind" in value:
                value = {"definitions": [value]}
            if isinstance(value, dict) and value.keys() & {"rules", "definitions", "creatures"}:
                yield page.name, {"rules": "five-ap"} | value


def test_every_example_in_the_docs_is_valid():
    found = [(page, faults("encounter", example)) for page, example in examples()]
    assert len(found) > 10 and [each for each in found if each[1]] == []


def with_creature(fields):
    return f"rules: five-ap\ncreatures: [{{name: Imp, {fields}}}]"


@pytest.mark.parametrize(
    "fields",
    [
        "hp: 2d6+2, size: Large, hidden: yes, count: '2'",
        "hp: 3, initiative: 12.5, at: [1, 2], side: 2, notes: null, traits: ~",
        "hp: 3, items: [sword, {id: fork, damage: 1d4, held: On}]",
        "hp: 3, features: [{kind: Pool, id: ki, max: 2}]",
    ],
)
def test_loose_spellings_that_the_reader_takes_are_valid(fields):
    assert read_encounter(text := with_creature(fields)).creatures
    assert faults("encounter", loaded(text)) == []


@pytest.mark.parametrize(
    "fields",
    [
        "hitpoints: 3", "size: big", "hidden: maybe", "count: 0", "count: two", "at: [1]",
        "traits: undead", "stats: {power: high}", "items: [{damage: 1d4}]", "features: [{id: a}]",
        "features: [{kind: spel, id: a}]", "features: [{kind: pool, id: a, max: 1, range: 2}]",
        "features: [{kind: action, id: a, effects: [{dammage: 2}]}]",
    ],
)  # fmt: skip
def test_a_mistake_that_the_reader_refuses_is_invalid(fields):
    with pytest.raises(Refusal):
        read_encounter(text := with_creature(fields))
    assert faults("encounter", loaded(text))


def test_a_pack_may_be_a_bare_list_and_is_no_encounter():
    assert not faults("pack", [{"kind": "condition", "id": "slow"}])
    assert faults("pack", [{"kind": "condition"}])
    assert faults("pack", loaded(with_creature("hp: 3")))


def test_every_reader_passes_over_the_schema_key():
    heading, creatures = {"$schema": "x.json", "rules": "five-ap"}, [{"name": "Imp", "hp": 3}]
    assert not faults("pack", heading) and not faults("encounter", heading)
    text = json.dumps(heading | {"creatures": creatures})
    assert read_encounter(text).creatures == read_roster(text, "five-ap") != ()
    assert read_pack(json.dumps(heading)).rules == "five-ap"
