"""The `sheet` and `pools` queries."""

import msgspec
import pytest

from roundkeeper.events.analysis.sheets import pools_of_all, sheet
from roundkeeper.events.dice.sources import KeyedDice
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.rules.kit import Pool, Rulebook, System
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.kit.stat_groups import groups_of
from roundkeeper.events.wire.sheets import PoolEntry, Sheet
from tests.support.table import Table

ANA = {"name": "Ana", "player": "red", "hp": 20, "at": [0, 0], "initiative": 20}
ORC = {"name": "Orc", "hp": 20, "at": [1, 0], "initiative": 1}
MAP = {"width": 9, "height": 9}
DREAD = {
    "kind": "trait", "id": "dread", "text": "Whispers.", "aura": 2, "affects": "enemy",
    "stats": {"pd": -3}, "vulnerabilities": ["psychic"],
}  # fmt: skip


def sheet_of(table, seat="red", who="ana"):
    return sheet(table.encounter, seat, Sheet(who))


def stat(found, group, name):
    stats = next(each.stats for each in found.groups if each.id == group)
    return next(each for each in stats if each.id == name)


def entry(table, name, seat="red"):
    return next(each for each in sheet_of(table, seat).entries if each.id == name)


def test_numbers_are_grouped_and_in_force():
    cursed = {"kind": "condition", "id": "cursed", "stats": {"pd": -5}}
    ana = ANA | {"stats": {"pd": 14, "might": 3, "sailing": 2}, "conditions": ["cursed"]}
    found = sheet_of(Table("dc20", ana, definitions=[cursed]))
    assert [(each.id, each.roll) for each in found.groups] == [
        ("defences", None), ("offence", None), ("attributes", "check"), ("saves", "save"),
        ("skills", "check"), ("other", None),
    ]  # fmt: skip
    pd = stat(found, "defences", "pd")
    assert (pd.total, pd.changed) == (9, -5)
    assert [(each.name, each.amount) for each in pd.terms] == [("base", 14), ("cursed", -5)]
    assert stat(found, "offence", "save_dc").total == 14
    assert [stat(found, "skills", name).total for name in ("athletics", "sailing")] == [3, 2]


def test_a_defence_is_the_number_that_a_roll_must_meet():
    ana = {"name": "Ana", "player": "red", "hp": 9, "stats": {"dex": 3}}
    found = sheet_of(Table("three-action", ana))
    dex = stat(found, "defences", "dex")
    assert [(each.name, each.amount) for each in dex.terms] == [("base", 10), ("dex", 3)]
    assert (dex.total, stat(found, "saves", "dex").total) == (13, 3)


def test_a_save_shows_what_would_be_added_to_its_roll():
    modifiers = [
        {"tags": ["save"], "bonus": 1, "add": "1d4+might"},
        {"tags": ["stealth"], "advantage": -1},
        {"tags": ["save"], "bonus": 7, "incoming": True},
    ]
    blessed = {"kind": "trait", "id": "blessed", "modifiers": modifiers}
    found = sheet_of(Table("dc20", ANA | {"features": [blessed], "stats": {"might": 2}}))
    save = stat(found, "saves", "agility")
    assert (save.total, save.changed, save.besides) == (3, 3, ("+1d4 (blessed)",))
    assert sum(each.amount for each in save.terms) == 3
    assert stat(found, "attributes", "agility").total == 0
    assert stat(found, "skills", "stealth").besides == ("disadvantage (blessed)",)


def test_a_system_that_names_no_groups_has_only_attributes():
    class Bare(System):
        rulebook, pools, stats = Rulebook(), {"ap": Pool("AP", 1)}, ("grit",)

    state = Table("five-ap", ANA | {"stats": {"sailing": 1}}, map=MAP).encounter
    me = Fighter(Run(Bare(), state, KeyedDice(b"", 0)), "ana")
    assert groups_of(me) == {"attributes": ("grit",), "skills": ("sailing",)}


@pytest.mark.parametrize(
    ("fields", "groups"),
    [
        ({}, set()),
        ({"abilities": ["fire_bolt"]}, {"spellcasting"}),
        ({"stats": {"spell_dc": 12, "darkvision": 12}}, {"spellcasting", "senses"}),
    ],
)
def test_spellcasting_and_senses_are_shown_only_of_those_who_have_them(fields, groups):
    found = sheet_of(Table("srd5", ANA | fields, map=MAP))
    assert {each.id for each in found.groups} & {"spellcasting", "senses"} == groups


def test_pools_uses_and_rulings_follow_play():
    features = [
        {"kind": "pool", "id": "ki", "name": "Focus", "max": "level+2", "refill": "short_rest"},
        {"kind": "action", "id": "mend", "pools": {"ki": 1}, "uses": 2, "targets": "self",
         "effects": [{"heal": 2}]},
        {"kind": "action", "id": "omen", "text": "Read the birds.", "targets": "self"},
    ]  # fmt: skip
    table = Table("dc20", ANA | {"features": features}, ORC, map=MAP)
    table.play("ana", "mend")
    assert sheet_of(table).pools["ki"] == PoolEntry("Focus", 2, 3, "on any rest", defined=True)
    mend, omen = entry(table, "mend"), entry(table, "omen")
    assert (mend.price, mend.uses_left, mend.uses) == ("1 AP and 1 Focus", 1, 2)
    assert "2" in mend.rules
    assert (mend.ruling, omen.ruling, omen.text) == (False, True, "Read the birds.")
    assert list(pools_of_all(table.encounter, "red")) == ["ana"]
    assert list(pools_of_all(table.encounter, "gm")) == ["ana", "orc"]


def test_a_foes_aura_is_named_and_counted_but_its_text_is_the_gms():
    table = Table("dc20", ANA, ORC | {"features": [DREAD]}, map=MAP)
    assert stat(sheet_of(table), "defences", "pd").changed == -3
    assert sheet_of(table).vulnerabilities == {"psychic": "dread"}
    assert (entry(table, "dread").source, entry(table, "dread").text) == ("orc", "")
    assert entry(table, "dread", "gm").text == "Whispers."


@pytest.mark.parametrize(
    "orc", [{"features": [DREAD], "hidden": True}, {"features": [DREAD | {"secret": True}]}]
)
def test_a_hidden_or_secret_aura_leaves_no_trace(orc):
    table = Table("dc20", ANA, ORC | orc, map=MAP)
    assert sheet_of(table) == sheet_of(Table("dc20", ANA, ORC, map=MAP))
    assert stat(sheet_of(table, "gm"), "defences", "pd").changed == -3


@pytest.mark.parametrize("secret", [False, True])
def test_a_zones_condition_counts_unless_it_is_secret(secret):
    chill = {"kind": "condition", "id": "chill", "stats": {"pd": -2}, "secret": secret}
    mist = {
        "kind": "action", "id": "mist", "range": 5, "area": 1,
        "effects": [{"zone": {"condition": "chill"}, "rounds": 3}],
    }  # fmt: skip
    orc = ORC | {"features": [mist], "initiative": 30}
    table = Table("dc20", ANA, orc, map=MAP, definitions=[chill])
    table.play("orc", "mist", to=[0, 0])
    assert stat(sheet_of(table, "gm"), "defences", "pd").changed == -2
    assert stat(sheet_of(table), "defences", "pd").changed == (0 if secret else -2)
    assert (b"chill" in msgspec.json.encode(sheet_of(table))) != secret


def test_a_foes_sheet_is_refused_and_a_hidden_one_is_missing():
    table = Table("dc20", ANA, ORC, ORC | {"name": "Imp", "at": [4, 4], "hidden": True}, map=MAP)
    for who, code in (("orc", "not_known"), ("imp", "bad_target"), ("nobody", "bad_target")):
        with pytest.raises(Refusal) as refused:
            sheet_of(table, who=who)
        assert refused.value.code == code
