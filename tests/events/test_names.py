"""Names work in any spelling, and homebrew that could never work is refused."""

import msgspec
import pytest
from msgspec.structs import replace

from roundkeeper.events.model.definitions import Definition
from tests.events.cast import ANA, BO, MAP, NO_REACTIONS, ORC, refusal, skirmish
from tests.support.table import Table

BURNING = {"kind": "condition", "id": "burning", "name": "On fire", "damage": 2}
FIREPOT = {
    "kind": "action",
    "id": "firepot",
    "everyone": True,
    "check": {"save": "Agility", "dc": 12},
    "success": [{"condition": "Burning"}],
}
DOUSE = {"kind": "action", "id": "douse", "everyone": True, "effects": [{"cure": "ON FIRE"}]}


def nimble_orc():
    return skirmish(ANA, ORC | {"stats": {"AGILITY": 3}}, settings=NO_REACTIONS)


def burn_and_douse(table):
    table.play("ana", "firepot", target="orc", dice={"orc": [9]})
    assert table.effects("orc") == []
    table.play("ana", "firepot", target="orc", dice={"orc": [8]})
    assert table.effects("orc") == ["burning"]
    table.play("ana", "douse", target="orc")
    assert table.effects("orc") == []


@pytest.mark.parametrize("order", [(BURNING, FIREPOT, DOUSE), (DOUSE, FIREPOT, BURNING)])
def test_names_match_whichever_is_defined_first(order):
    table = nimble_orc()
    for each in order:
        table.do("define", definitions=[each])
    burn_and_douse(table)


def test_definitions_stored_as_they_were_typed_work():
    table = nimble_orc()
    stored = {each["id"]: msgspec.convert(each, Definition) for each in (BURNING, FIREPOT, DOUSE)}
    table.moments[-1] = replace(
        table.moment, encounter=replace(table.encounter, definitions=stored)
    )
    burn_and_douse(table)


def test_a_creature_and_rulings_take_names_as_the_page_shows_them():
    ward = {"kind": "spell", "id": "w1", "name": "Great Ward", "pools": {"MP": 1}}
    ana = {
        "id": "ana", "hp": 9, "stats": {"Save DC": 13}, "pools": {"MP": 2}, "traits": ["Caster"],
        "abilities": ["great ward"], "items": ["Healing Potion"], "conditions": ["Deaths Door"],
    }  # fmt: skip
    table = Table("dc20", ana, definitions=[ward], start=False)
    table.do("adjust", creature="ana", set={"stats": {"PD": 14}})
    table.do("correct", seq=1, changes=[{"creature": "ana", "pools": {"MP": -1}}])
    table.do("apply_effect", targets=["ana"], name="PRONE", until=["Moved"])
    table.do("reveal", creature="ana", stats=["Save DC"])
    ana = table["ana"]
    assert (ana.stats, ana.pools["mp"]) == ({"max_mp": 2, "save_dc": 13, "pd": 14}, 1)
    assert (ana.traits, ana.abilities, ana.items[0].id) == (("caster",), ("w1",), "potion")
    assert (ana.effects[-1].name, ana.effects[-1].until) == ("prone", ("moved",))
    assert (table.encounter.facts[0].stat, table.encounter.facts[0].value) == ("save_dc", 13)


ACTION = {"kind": "action", "id": "zap"}
CONDITION = {"kind": "condition", "id": "zap"}


@pytest.mark.parametrize(
    ("definition", "words"),
    [
        (ACTION | {"check": {"save": "agilty", "dc": 9}}, "Did you mean 'agility'?"),
        (ACTION | {"check": {"stat": "power", "defence": "pd"}}, "Zap, check, defence: there is"),
        (ACTION | {"check": {"stat": "power", "defence": "power or armor"}}, "no stat 'power or"),
        (ACTION | {"pools": {"app": 1}}, "Zap, pools: there is no pool 'app'. Did you mean 'ap'?"),
        (ACTION | {"pools": {"AP": 1, "ap": 2}}, "'AP' and 'ap' are one pool"),
        (ACTION | {"success": [{"damage": "x"}]}, "Zap, the first effect on a success, damage: "),
        (ACTION | {"effects": [{"condition": "grapled"}]}, "Did you mean 'grappled'?"),
        (ACTION | {"effects": [{"damage": 1}, {"half": True}]}, "the second effect, half: "),
        (ACTION | {"effects": [{"types": ["fire"]}]}, "types: there is no `damage`"),
        (ACTION | {"effects": [{"condition": "x", "until": "turn_end"}]}, "no timer"),
        (ACTION | {"effects": [{"push": 1, "to": "self"}]}, "away from themselves"),
        (ACTION | {"targets": "self", "check": {"stat": "power", "against": ["power"]}}, "nobody"),
        ({"kind": "item", "id": "zap", "effects": [{"reduce": 1}]}, "only a reaction"),
        (CONDITION | {"stats": {"armour": 1}}, "Did you mean 'armor'?"),
        (CONDITION | {"until": ["heal"]}, "Did you mean 'healed'?"),
        (CONDITION | {"until": ["used"]}, "no `modifiers`"),
        (CONDITION | {"prevents": ["movement"]}, "Did you mean 'move'?"),
        (CONDITION | {"modifiers": [{"tags": ["attack"]}]}, "the first modifier: give a `bonus`"),
    ],
)
def test_what_could_never_work_is_refused(definition, words):
    refused = refusal(skirmish(), "define", definitions=[definition])
    assert words in refused.message
    assert refused.field.startswith("definitions[0].")


def test_a_table_may_have_numbers_and_labels_of_its_own():
    roar = ACTION | {
        "everyone": True,
        "pools": {"Rage": 1},
        "check": {"stat": "Lore", "defence": "STR and Dex"},
        "effects": [{"condition": "haunted", "pools": {"combo": 1}}],
    }
    finish = {"kind": "action", "id": "finish", "pools": {"Combo": 2}}
    ana = {"id": "ana", "hp": 9, "pools": {"rage": 2}, "stats": {"lore": 1}}
    known = Table("three-action", ana, definitions=[roar, finish]).encounter.definitions
    assert (known["zap"].pools, known["zap"].check.defence) == ({"rage": 1}, "str and dex")
    assert known["zap"].effects[0].pools.keys() == known["finish"].pools.keys()


def test_an_ability_an_item_and_a_condition_may_share_an_id():
    spell = ACTION | {"effects": [{"condition": "zap"}]}
    homebrew = [CONDITION | {"damage": 2}, spell, {"kind": "item", "id": "zap", "damage": 3}]
    table = skirmish(ANA | {"abilities": ["zap"], "items": ["zap"]}, ORC, definitions=homebrew)
    table.play("ana", "zap", target="orc")
    table.do("end_turn")
    assert (table["orc"].hp, table["ana"].items[0].damage) == (16, 3)
    assert "twice" in refusal(table, "define", definitions=[*homebrew, spell]).message


def test_a_side_and_a_seat_have_one_spelling():
    table = skirmish(ANA | {"side": "Party"}, BO | {"player": "RED"}, ORC, start=False)
    table.do("add", creatures=[{"id": "dog", "hp": 3, "side": "PARTY"}])
    table.do("adjust", creature="orc", set={"side": "Party", "player": "Red"})
    cat = {"id": "cat", "hp": 3, "player": "Red"}
    table.do("next_scene", encounter={"rules": "five-ap", "map": MAP, "creatures": [cat]})
    creatures = table.encounter.creatures.values()
    assert [each.side for each in creatures] == ["party"] * 5
    assert {each.player for each in creatures} == {"red", None}


def test_a_table_that_already_has_two_spellings_keeps_them_apart():
    table = skirmish(start=False)
    bo = replace(table["bo"], player="Red", side="Party")
    stored = replace(table.encounter, creatures=table.encounter.creatures | {"bo": bo})
    table.moments[-1] = replace(table.moment, encounter=stored)
    table.do("add", creatures=[{"id": "cy", "hp": 3, "player": "Red", "side": "Party"}])
    assert (table["cy"].player, table["cy"].side, table["ana"].player) == ("Red", "Party", "red")


def test_a_creature_may_have_any_stat_but_a_mistyped_one():
    table = skirmish()
    table.do("adjust", creature="orc", set={"stats": {"luck": 1, "powers": 2}})
    assert table["orc"].stats.items() >= {"luck": 1, "powers": 2}.items()
    assert refusal(table, "adjust", creature="orc", set={"stats": {"armour": 2}}).message == (
        "set.stats: Orc, stats: there is no stat 'armour'. Did you mean 'armor'?"
    )
