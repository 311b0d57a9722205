"""What the scenarios cannot say of srd5's pack, and the fields that its spells need."""

from random import Random

import pytest

from roundkeeper.events.analysis.bots.playing import bot_turn
from roundkeeper.events.model.refusal import Refusal
from tests.support.table import Table

HAG = {"name": "Hag", "hp": 60, "initiative": 30, "stats": {"int": 18, "max_slot_1": 9}}
HAG |= {"abilities": ["fire_bolt", "magic_missile", "poison_spray", "sleep"]}


def test_shield_is_offered_against_magic_missile_but_not_other_spells():
    for spell, is_offered in ("magic_missile", True), ("poison_spray", False):
        table = Table("srd5", HAG, {"like": "ilvane", "player": "red", "abilities": ["shield"]})
        table.do(actor="hag", action=spell, target="ilvane")
        assert bool(table.encounter.prompts) == is_offered


def test_shield_is_not_spent_on_an_attack_that_misses():
    table = Table("srd5", HAG, {"like": "ilvane", "player": "red", "abilities": ["shield"]})
    table.do("set_standing", creature="ilvane", answer="always")
    table.play("hag", "fire_bolt", target="ilvane", dice={"hag": [6]})
    assert table["ilvane"].pools["slot_1"] == 4
    table.play("hag", "fire_bolt", target="ilvane", dice={"hag": [7]}, force=True)
    assert (table["ilvane"].pools["slot_1"], table["ilvane"].hp) == (3, 32)


def test_expertise_doubles_proficiency():
    table = Table("srd5", {"like": "fitch"})
    table.do("roll_stat", creature="fitch", stat="stealth")
    assert "+ 4 stealth + 6 Expertise" in table.texts()[-1]


@pytest.mark.parametrize(("hp", "choice"), [(20, "sleep"), (25, "attack")])
def test_a_bot_casts_sleep_only_on_those_whom_it_is_likely_to_take(hp, choice):
    ana = {"name": "Ana", "player": "red", "hp": hp, "initiative": 1}
    table = Table("srd5", HAG | {"abilities": ["sleep"]}, ana)
    assert bot_turn(table.encounter, "sensible", Random(0)).action == choice


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"kind": "spell", "hp_budget": "5d8"}, "nobody to share it among"),
        ({"kind": "spell", "area": 1, "hp_budget": "5d8+mihgt"}, "neither dice nor a stat"),
        ({"kind": "reaction", "trigger": "hit", "also": ["casts"]}, "can only join triggers"),
        ({"kind": "spell", "effects": [{"zone": {"sweeps": False}}]}, "it never moves"),
    ],
)
def test_a_field_that_could_do_nothing_is_refused(fields, why):
    with pytest.raises(Refusal, match=why):
        Table("srd5", HAG, definitions=[{"id": "odd", **fields}])
