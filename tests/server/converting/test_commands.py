"""`roundkeeper convert`, the same by import, and the command that proves it."""

import json

import pytest
from msgspec.structs import replace

from roundkeeper.server.converting import packs
from roundkeeper.server.converting.formats import five_e_database
from tests.converting.proof import prove
from tests.support.command import run
from tests.support.foreign_files import CROON, creature, monster, saved, spell

ENCOUNTER = """
rules: srd5
packs: [{pack}]
creatures:
  - {{like: bog-lurker, initiative: 20}}
  - {{name: Ana, player: red, hp: 30, initiative: 1}}
script:
  - do: {{actor: bog-lurker, action: bite, target: ana}}
    dice: {{bog-lurker: [5, 6, 6]}}
    expect: {{ana: {{hp: 15}}}}
"""


@pytest.fixture
def files(tmp_path):
    monsters = [monster(), monster(name="Broken\x1b[2J", armor_class="thick")]
    return saved(tmp_path / "monsters.json", monsters), saved(tmp_path / "spells.json", [spell()])


@pytest.mark.parametrize("name", ["pack.json", "pack.yaml"])
def test_the_pack_is_written_and_plays(files, tmp_path, name):
    report = run("convert", *files, "--rules", "srd5", "-o", tmp_path / name, "--json").json
    assert (report["creatures"], report["spells"], len(report["skipped"])) == (1, 1, 1)
    assert [(e["creature"], e["name"], e["kind"]) for e in report["manual"]] == [
        ("bog-lurker", "Croon", "action")
    ]
    (tmp_path / "fight.yaml").write_text(ENCOUNTER.format(pack=name))
    assert run("check", tmp_path / "fight.yaml").status == 0
    for listed in tmp_path / name, files[0]:
        outcome = run("roster", listed, "--rules", "srd5", "--json")
        assert ('Skipped "Broken' in outcome.err) == (listed == files[0])
        [lurker] = json.loads(outcome.out)
        assert (lurker["hp"], lurker["stats"]["ac"]) == (45, 14)
    like, ana = run("roster", tmp_path / "fight.yaml", "--rules", "srd5", "--json").json
    assert (like["hp"], like["size"], like["stats"]["str"]) == (45, "large", 16)
    assert (like["like"], like["resistances"], ana["hp"]) == ("bog-lurker", ["cold"], 30)


def test_a_file_of_another_kind_is_named_and_the_rest_are_converted(files, tmp_path):
    given = (saved(tmp_path / "gear.json", [{"name": "Rope"}]), *files, "--rules", "srd5")
    report = run("convert", *given, "-o", tmp_path / "pack.json", "--json").json
    assert (report["creatures"], report["skipped"][0]["name"]) == (1, "gear.json")
    alone = run("convert", given[0], "--rules", "srd5", "-o", tmp_path / "none.json")
    assert (alone.status, "holds no monsters" in alone.err) == (2, True)


def test_the_summary_says_what_is_left_and_prints_no_control_codes(tmp_path):
    hostile = monster(actions=[{"name": "Croon\x1b[2J", "desc": CROON}])
    file = saved(tmp_path / "m.json", [hostile, monster(name="Eel", hit_points=None)])
    out = run("convert", file, "--rules", "srd5", "-o", tmp_path / "pack.json").out
    assert "\x1b" not in out
    assert all(each in out for each in ("bog-lurker: Croon", 'Skipped "Eel"', "0 of 1 actions"))


@pytest.mark.parametrize(
    ("more", "rules", "output", "words"),
    [
        ((), "srd5", "link.json", "one of the files to convert"),
        ((), "five-ap", "old.json", "mean nothing"),
        (("missing.json",), "srd5", "old.json", "missing.json: No such file"),
        (("cut.json",), "srd5", "old.json", "cut.json, line 1"),
    ],
)
def test_a_refusal_changes_no_file(files, tmp_path, more, rules, output, words):
    (tmp_path / "link.json").symlink_to(files[0])
    saved(tmp_path / "old.json", {"rules": "srd5"})
    (tmp_path / "cut.json").write_text('[{"name": "Bog')
    before = {each: each.read_bytes() for each in tmp_path.iterdir()}
    given = (*files, *(tmp_path / each for each in more))
    outcome = run("convert", *given, "--rules", rules, "-o", tmp_path / output)
    assert (outcome.status, words in outcome.err) == (2, True)
    assert {each: each.read_bytes() for each in tmp_path.iterdir()} == before


@pytest.fixture
def both(tmp_path):
    documents = {"a.json": [monster()], "b.json": [creature()], "c.json": [spell()]}
    return [saved(tmp_path / name, document) for name, document in documents.items()]


def test_the_proof_passes_sound_files(both, capsys):
    assert prove(both) == []
    out = capsys.readouterr().out
    assert out.count("actions fully automated: 2 of 3") == 2
    assert out.count("automated abilities that were used: 2 of 2") == 2
    assert "entries with one text that convert alike: 3 of 3" in out


def test_the_proof_catches_a_wrong_number_and_a_wrong_attack(both, monkeypatch):
    grammar = packs.read_entry

    def misread(entry, block, spells):
        is_from_5e_database = "walk" in block.text
        text = entry.text.replace("2d6", "3d6") if is_from_5e_database else entry.text
        return grammar(replace(entry, text=text), block, spells)

    monkeypatch.setattr(packs, "read_entry", misread)
    monkeypatch.setattr(five_e_database, "_bonuses", lambda *_: {"con_save": 4})
    assert prove(both, None) == [
        "bog-lurker: sleight_of_hand is 1, not 5",
        "bog-lurker, Bite: it first deals [(13, 'piercing')], not [(10, 'piercing')]",
        "bog-lurker, Bite: the two files convert differently",
    ]
