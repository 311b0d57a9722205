"""Dice notation at the table: free rolls with stats, typed faces, odds and the record."""

import icepool
import pytest

from roundkeeper.events import engine
from roundkeeper.events.model.state import DiceLayout, DieRule
from tests.events.cast import ANA, BO, MAP, NO_REACTIONS, ORC, SWORD, attack, refusal, skirmish
from tests.events.mischief import SYSTEMS
from tests.events.test_odds import exact, oracle
from tests.support.table import Table

STRONG = {"stats": {"power": 3}}


def total(table, dice, **fields):
    return engine.result_of(table.do("roll", dice=dice, **fields))["total"]


def armed(damage, **orc):
    ana = ANA | STRONG | {"items": [SWORD | {"damage": damage}]}
    return skirmish(ana, ORC | {"hp": 50} | orc, settings=NO_REACTIONS)


def test_a_free_roll_reads_the_seats_only_creature_as_it_stands_now():
    giant = {"kind": "condition", "id": "giant", "stats": {"power": 2}}
    table = skirmish(ANA, ORC, BO | STRONG, definitions=[giant])
    assert total(table, "d1+Power # lift", seat="blue") == 4
    assert table.texts("red")[-1] == "blue, as Bo, rolls for lift: d1 [1] + 3 power = 4."
    table.do("apply_effect", targets=["bo"], name="giant")
    assert total(table, "d1+power", seat="blue") == 6


def test_of_several_creatures_it_reads_the_named_one_or_else_the_active_one():
    table = skirmish(ANA | STRONG, ORC, BO | {"player": "red"})
    assert total(table, "d1+power", seat="red") == 4
    assert total(table, "d1+power", seat="red", creature="bo") == 1
    table.do("end_turn")
    assert "which `creature`" in refusal(table, "roll", seat="red", dice="d1+power").message


def test_a_slip_and_anothers_creature_are_refused():
    table = skirmish()
    assert "Did you mean 'power'?" in refusal(table, "roll", seat="red", dice="d20+powr").message
    assert refusal(table, "roll", seat="red", dice="d20+power", creature="orc").code == "forbidden"
    assert refusal(table, "roll", seat="red", dice="d20+target.hp").code == "bad_request"


@pytest.mark.parametrize(("hidden", "who"), [(False, "The GM, as Orc,"), (True, "The GM")])
def test_players_see_only_the_total_of_a_roll_with_a_foes_stats(hidden, who):
    table = skirmish(ANA, ORC | STRONG | {"hidden": hidden})
    total(table, "d1+power", creature="orc")
    assert table.texts("red")[-1] == f"{who} rolls: 4."
    assert table.texts()[-1] == "The GM, as Orc, rolls: d1 [1] + 3 power = 4."


def test_typed_dice_ask_for_each_reroll():
    table = armed("2d6ro<2+dF")
    table.do("set_dice", seat="red", typed=True)
    attack(table, seat="red")
    rules = DieRule((0, 1), reroll_once=(1, 2)), DieRule((2,), fate=True)
    assert table.prompt("ana").layout == DiceLayout(rules=rules)
    short = refusal(table, "answer", prompt=table.prompt("ana").id, faces=[2, 5, 3])
    assert "missing" in short.message
    table.answer("ana", seat="red", faces=[2, 1, 5, 3])
    assert table["orc"].hp == 50 - (1 + 5 + 1)


def test_odds_follow_the_arithmetic_of_a_weapon():
    odds = armed("(2d6r1+power)/2").odds("ana", "attack", target="orc")
    assert exact(odds.damage) == oracle((2 @ icepool.Die(range(2, 7)) + 3) // 2)


def test_a_critical_takes_the_maximum_of_any_expression():
    ana = ANA | {"items": [{"id": "axe", "damage": "(2d6r1+1)*2-d4", "held": True}]}
    table = Table("three-action", ana, ORC | {"hp": 90}, melees=[["ana", "orc"]])
    damage = table.odds("ana", "attack", target="orc").damage
    assert max(int(each.outcome) for each in damage) == 25


def test_a_label_gives_its_part_of_the_damage_a_type():
    table = armed("1d8+1d6[Fire]", immunities=["fire"])
    table.play("ana", "attack", target="orc", dice={"ana": [4, 6]})
    assert table["orc"].hp == 50 - 4


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_weapons_names_and_labels_count_in_every_system(rules):
    def damage(amount, **orc):
        axe = {"id": "axe", "damage": amount, "held": True}
        ana = ANA | {"stats": {"rage": 2}, "items": [axe]}
        scene = {"melees": [["ana", "orc"]]} if rules == "three-action" else {"map": MAP}
        table = Table(rules, ana, ORC | {"hp": 90} | orc, **scene)
        return table.odds("ana", "attack", target="orc").damage

    assert damage("(rage)d4+rage") == damage("2d4+2")
    assert damage("2d4+3[fire]", immunities=["fire"]) == damage("2d4")


def test_a_critical_on_an_object_reads_the_names_in_a_weapon():
    ana = ANA | {"stats": {"str": 2}, "items": [{"id": "axe", "damage": "d8+str", "held": True}]}
    table = Table("three-action", ana, ORC, objects=[{"id": "gate", "kind": "door", "hp": 50}])
    table.play("ana", "attack", target="gate", dice={"ana": [20]})
    assert table.encounter.objects["gate"].hp == 50 - (8 + 2 + 1)
