"""The commands that need no server: check, rules, roster and simulate."""

import subprocess
import sys
from pathlib import Path

import pytest

from roundkeeper.server.cli.simulate import Rate, rate_of
from tests.support.command import run

DUEL = """\
rules: five-ap
creatures:
  - {name: Zoë, player: red, hp: 20, initiative: 9, items: [{id: axe, damage: 1d6, held: true}]}
  - {name: Rat, hp: 3, initiative: 1}
script:
  - do: {actor: zoë, action: attack, target: rat}
    dice: {zoë: [2]}
    expect: {rat: {hp: 1}}
"""


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {
        "good.yaml": DUEL,
        "wrong.yaml": DUEL.replace("hp: 1}", "hp: 2}"),
        "bad.yaml": DUEL.replace("hp: 3", "hp: some"),
        "alone.yaml": "rules: five-ap\ncreatures: [{name: Rat, hp: 3}]",
        "party.csv": "\ufeffName;HP;Power;Count\r\nRat;3;+2;2\r\n",
        "spoiled.csv": "Name;HP\nAna;20\nRat;three\n",
    }.items():
        Path(name).write_text(text, "utf-8")


def test_check_prints_the_log_and_exits_with_0():
    status, out, _ = run("check", "good.yaml")
    assert (status, "Rat takes 2 damage: 1 HP." in out) == (0, True)


def test_check_exits_with_1_for_an_expectation_that_fails():
    status, out, _ = run("check", "-q", "wrong.yaml")
    assert (status, out) == (1, "FAIL wrong.yaml: Step 1: rat's hp is 1, not 2.\n")


def test_check_exits_with_2_for_a_bad_file_and_still_plays_the_others():
    status, out, err = run("check", "-q", "bad.yaml", "missing.yaml", "good.yaml")
    assert (status, out) == (2, "ok   good.yaml: 1 step\n1 of 3 files passed.\n")
    bad, missing = err.splitlines()
    assert bad.startswith("roundkeeper: bad.yaml, line 4, creatures[1].hp: expected a whole number")
    assert missing == "roundkeeper: missing.yaml: No such file or directory."


def test_names_survive_a_pipe_in_any_locale():
    command = [sys.executable, "-m", "roundkeeper.server", "check", "good.yaml"]
    played = subprocess.run(command, env={"PYTHONIOENCODING": "ascii"}, capture_output=True)
    assert "Zoë's turn.".encode() in played.stdout


def test_help_lists_every_command():
    listed = run("--help").out.partition("Commands:")[2]
    assert [line.split()[0] for line in listed.strip().splitlines()] == [
        *("serve", "check", "rules", "schema", "roster", "convert", "simulate", "play", "watch"),
        *("audit", "export", "import", "replay", "verify", "fork", "library"),
    ]


def test_rules_lists_each_system_with_its_actions_and_reactions():
    systems = run("rules", "--json").json
    assert systems.keys() >= {"five-ap", "action-dice", "three-action", "dc20"}
    assert (len(systems["five-ap"]["actions"]), len(systems["five-ap"]["reactions"])) == (12, 4)
    assert run("rules", "five-ap", "--json").json == {"five-ap": systems["five-ap"]}
    assert "4 reactions: reposition, interrupt, dodge, block" in run("rules").out
    assert "grapple (costs 2; takes target)" in run("rules", "five-ap").out
    status, _, err = run("rules", "five_ap")
    assert (status, "Did you mean 'five-ap'?" in err) == (2, True)


def test_roster_says_what_became_of_an_extra_column(tmp_path):
    (file := tmp_path / "mages.csv").write_text("Name,HP,Class\nAna,5,Wizard")
    note = 'The column "Class" went into'
    assert note in run("roster", file, "--rules", "five-ap").out
    _, out, err = run("roster", file, "--rules", "five-ap", "--json")
    assert (note in out, note in err) == (False, True)


def test_roster_prints_a_table_or_creatures_as_in_an_encounter_file():
    rat = {"name": "Rat", "hp": 3, "count": 2, "stats": {"power": 2}}
    assert run("roster", "party.csv", "--rules", "five-ap", "--json").json == [rat]
    rows = run("roster", "party.csv", "--rules", "five-ap").out.splitlines()
    assert rows[2].split() == ["rat-2", "Rat", "2", "foes", "3", "power", "2"]


def test_a_spoiled_roster_prints_no_creature():
    status, out, err = run("roster", "spoiled.csv", "--rules", "five-ap")
    assert (status, out, "spoiled.csv, row 3, column B (HP)" in err) == (2, "", True)


def test_simulate_counts_wins_rounds_and_casualties():
    report = run("simulate", "good.yaml", "--fights", 20, "--seed", 1, "--json").json
    assert (report["fights"], report["wins"]) == (20, {"party": 20, "foes": 0})
    assert report["win_rates"]["party"] == {"rate": 1, "low": 0.8389, "high": 1}
    assert (report["casualties"], report["rounds"]["min"]) == ({"zoë": 0, "rat": 20}, 1)
    assert "83.9% to 100.0%" in run("simulate", "good.yaml", "--fights", 20, "--seed", 1).out


def test_a_seed_fixes_the_report_and_each_fight_has_dice_of_its_own(tmp_path):
    twins = "[{like: cutpurse, side: left}, {like: cutpurse, side: right}]"
    (tmp_path / "even.yaml").write_text(f"rules: five-ap\ncreatures: {twins}\n")
    first, again = (
        run("simulate", "even.yaml", "--fights", 8, "--seed", 3, "--json") for _ in "12"
    )
    assert first == again
    assert any(0 < count < 8 for count in first.json["casualties"].values())


def test_simulate_plays_a_systems_demo():
    report = run("simulate", "--demo", "five-ap", "--fights", 1, "--seed", 3, "--json").json
    assert (sum(report["wins"].values()), "mother-silt" in report["casualties"]) == (1, True)


def test_the_interval_is_wilsons():
    assert rate_of(50, 100) == Rate(0.5, 0.4038, 0.5962)
    assert rate_of(0, 10) == Rate(0, 0, 0.2775)


def test_simulate_refuses_a_fight_with_one_side():
    status, _, err = run("simulate", "alone.yaml")
    assert (status, "a fight needs two sides" in err) == (2, True)
