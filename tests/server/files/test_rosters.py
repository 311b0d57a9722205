import json

import pytest
from msgspec import to_builtins

from roundkeeper.events.model.refusal import Refusal
from roundkeeper.server.files.rosters import read_roster, read_roster_with_notes
from tests.events.mischief import SYSTEMS

SWORD = {"id": "sword", "damage": "2d4", "held": True}
CREATURES = [
    {"name": "Zoë", "player": "red", "hp": 20, "stats": {"power": 2}, "items": [SWORD]},
    {"name": "Огр", "side": "foes", "hp": 7, "count": 3, "stats": {"power": -1}},
]
CSV = """\
name,player,side,hp,count,power,weapon,damage
Zoë,red,,20,,2,sword,2d4
Огр,,foes,7,3,-1,,
"""
YAML = """\
- {name: Zoë, player: red, hp: 20, stats: {power: 2}, items: [{id: sword, damage: 2d4, held: yes}]}
- {name: Огр, side: foes, hp: 7, count: 3, stats: {power: -1}}
"""
SAVED = {
    "csv": CSV,
    "tabs": CSV.replace(",", "\t"),
    "a mark, semicolons and CRLF": "\ufeff" + CSV.replace(",", ";").replace("\n", "\r\n"),
    "headings in any case": CSV.replace("name,player,side,hp", " NAME , Player,Side,Hit Points"),
    "signs and decimals": CSV.replace(",2,", ",+2,").replace("-1", "\u22121").replace("20", "20.0"),
    "an exponent": CSV.replace("20", "2.0E+01"),
    "a title and empty rows": "The ford,,\n,,\n" + CSV.replace("\nОгр", "\n,,,\n\nОгр") + ",,\n",
    "accents apart": CSV.replace("ë", "e\u0308"),
    "a side in capitals": CSV.replace("foes", "Foes."),
    "a fence": f"```csv\n{CSV}```\n",
    "yaml": YAML,
    "yaml with capitals": YAML.replace("power", "Power").replace("hp", "HP"),
    "yaml from a web page": YAML.replace(" ", "\xa0"),
    "yaml under a key": "creatures:\n" + YAML,
    "json": json.dumps(CREATURES),
    "json in a fence": f"```json\n{json.dumps(CREATURES)}\n```",
}


def read(text, name=""):
    return json.loads(json.dumps(to_builtins(read_roster(text, "five-ap", name))))


def refusal(text, name=""):
    with pytest.raises(Refusal) as raised:
        read(text, name)
    return raised.value


@pytest.mark.parametrize("text", SAVED.values(), ids=SAVED)
def test_a_roster_gives_the_same_creatures_however_it_was_saved(text):
    assert read(text) == CREATURES


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            CSV.replace(",7,", ",7x,"),
            'row 3, column D (hp): expected a whole number or dice, but found "7x"',
        ),
        ("Title\n\n" + CSV.replace(",7,", ",,"), "row 5, column D (hp): it cannot be empty"),
        (
            CSV.replace("power", "powre"),
            'row 1, column F: "powre" is not a column. Did you mean "power"?',
        ),
        (CSV.replace(",7,", ',"1,200",'), '"1,200" could be thousands or decimals'),
        (CSV.replace("2d4", "2d4 fire"), "row 2: items[0].damage: Cannot read 'fire'"),
        (CSV.replace("red", "GM"), "row 2: player: a player cannot be called 'GM'"),
        (CSV.replace("Огр", '"Огр'), "row 3: a quotation mark is never closed"),
        (CSV + "Total,,,27\n", "row 4, column A (name): this looks like a row of sums"),
        ("name,hp\nZoë,20,tall", 'row 2, column C: "tall" has no heading above it'),
        ("name,hp\n", "it lists no creatures"),
    ],
)
def test_a_bad_cell_is_named(text, message):
    assert message in refusal(text, "party.csv").message


def test_a_bad_value_in_yaml_names_its_line_and_field():
    message = refusal(YAML.replace("count: 3", "count: lots"), "party.yaml").message
    assert message == 'party.yaml, line 2, [1].count: expected a whole number, but found "lots".'


def test_yaml_does_not_turn_a_name_into_false_or_a_number_into_octal():
    assert read("- {name: No, hp: 010}") == [{"name": "No", "hp": 10}]


def test_sides_and_players_take_their_first_spelling():
    rows = read("name,hp,side,player\nA,1,Bandits,Al\nB,1,bandits,AL\nC,1,PARTY,")
    assert [(row["side"], row.get("player")) for row in rows] == [
        ("Bandits", "Al"),
        ("Bandits", "Al"),
        ("party", None),
    ]


def test_a_weapon_keeps_its_name_as_typed():
    [creature] = read("name,hp,weapon,damage\nAna,5,Flame Tongue +1,1d8")
    assert creature["items"][0]["name"] == "Flame Tongue +1"


def test_a_stock_weapon_needs_only_its_name():
    [creature] = read("name,hp,weapon\nAna,5,Rifle")
    assert creature["items"] == [{"id": "rifle", "like": "rifle", "held": True}]


@pytest.mark.parametrize("text", ["name,hp\n" + "Rat,1\n" * 501, "name,hp,count\nA,1,300\nB,1,300"])
def test_too_many_creatures_are_refused(text):
    assert refusal(text).code == "too_large"


def test_columns_that_the_rules_do_not_know_are_kept_and_reported():
    text = """\
#,Name,Class,HP,AC,XP,Remarks,Portrait,Notes,Features
1,Ana,Wizard,20,12,"1,200",Owes Bo 5 gp,,Left-handed,Darkvision
2,Bo,-,9,n/a,300,,,,
"""
    (ana, bo), notes = read_roster_with_notes(text, "five-ap")
    assert (ana.stats, bo.stats, bo.notes) == ({"ac": 12}, {}, "XP: 300")
    assert ana.notes.splitlines() == [
        "Left-handed",
        "Class: Wizard",
        "XP: 1,200",
        "Remarks: Owes Bo 5 gp",
        "Features: Darkvision",
    ]
    assert notes == (
        'The column "#" was left out: its heading has no name.',
        'The column "Class" went into each creature\'s notes.',
        'The column "AC" became a stat of your own, "ac".',
        'The column "XP" went into each creature\'s notes.',
        'The column "Remarks" went into each creature\'s notes.',
        'The column "Portrait" was left out: it is empty.',
        'The column "Features" went into each creature\'s notes.',
    )


def test_only_a_column_that_says_so_makes_creatures_share_an_initiative():
    ana, rat = read_roster("Name,HP,Group,Initiative group\nAna,9,Heroes,\nRat,2,,rats", "dc20")
    assert (ana.group, ana.notes, rat.group) == (None, "Group: Heroes", "rats")


@pytest.mark.parametrize("rules", SYSTEMS)
def test_usual_extra_columns_are_not_taken_for_misspellings(rules):
    extra = "Class,AC,Remarks,Race,CR,XP,Type,Level,Alignment,Height,Age,Gold,Spells,Senses,Role"
    text = f"name,hp,{extra}\nAna,5" + ",1" * 15
    assert read_roster(text, rules)[0].stats.items() >= {("ac", 1), ("type", 1), ("race", 1)}


@pytest.mark.parametrize(
    ("heading", "meant"),
    [
        ("Agilty", "agility"), ("Agi", "agility"), ("Intiative", "initiative"), ("HPP", "hp"),
        ("Hit Pionts", "hp"), ("Resistences", "resistances"), ("Playr", "player"), ("Nmae", "name"),
    ],
)  # fmt: skip
def test_a_near_miss_is_an_error_unless_it_is_marked_as_ones_own(heading, meant):
    assert f'Did you mean "{meant}"?' in refusal(f"name,hp,{heading}\nAna,5,1").message
    assert read(f"name,hp,note: {heading}\nAna,5,1")[0]["notes"] == f"{heading}: 1"


def test_armor_class_may_be_spelled_out():
    [ana] = read_roster("Name,HP,Armor Class,Strength\nAna,5,16,8", "srd5", "")
    assert ana.stats == {"ac": 16, "str": 8}


def test_a_roster_takes_what_a_stat_block_says():
    text = """\
Name;Hit Points;Init;Resistances;Damage Immunities;Condition Immunities;Vulnerabilities
Troll;45 (6d10+12);18,03;cold, acid;poison;prone;fire
Rat;2d6+2;18.5;;;;
"""
    troll, rat = read(text)
    assert troll == {
        "name": "Troll", "hp": "45 (6d10+12)", "initiative": 18.03, "resistances": ["cold", "acid"],
        "immunities": ["poison", "prone"], "vulnerabilities": ["fire"],
    }  # fmt: skip
    assert rat == {"name": "Rat", "hp": "2d6+2", "initiative": 18.5}
