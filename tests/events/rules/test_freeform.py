"""What freeform's scenarios cannot say."""

from random import Random

import pytest

from roundkeeper.events.analysis.bots.playing import bot_turn
from roundkeeper.events.model.refusal import Refusal
from tests.support.table import Table

ANA = {"name": "Ana", "player": "red", "hp": 9, "stats": {"initiative": 3}}


@pytest.mark.parametrize(("dice", "initiative"), [("0", 3), ("2d1+4", 9)])
def test_initiative_is_the_tables_dice_and_the_stat(dice, initiative):
    table = Table("freeform", ANA, settings={"initiative_dice": dice})
    assert table["ana"].initiative == initiative


@pytest.mark.parametrize(
    "settings", [{"check_dice": "twenty"}, {"initiative_dice": "d20+"}, {"check_dice": "d20+luck"}]
)
def test_a_setting_that_cannot_work_is_refused_by_name(settings):
    with pytest.raises(Refusal, match=next(iter(settings))):
        Table("freeform", ANA, settings=settings)


def test_a_bot_keeps_to_one_move_a_turn():
    claw = {"id": "claw", "damage": 1}
    ghoul = {"name": "Ghoul", "hp": 9, "at": [0, 0], "initiative": 99, "items": [claw]}
    ghoul["stats"] = {"stride": 3}
    table = Table("freeform", ghoul, ANA | {"at": [9, 0]}, map={"width": 10, "height": 1})
    for _ in range(2):
        table.send(bot_turn(table.encounter, "sensible", Random(0)), "@bot")
    assert (table["ghoul"].at, table.encounter.turn.creature) == ((3, 0), "ana")


def test_a_first_strike_is_ruled_on_and_then_starts_the_fight():
    ana = ANA | {"items": [{"id": "knife", "damage": 2}]}
    table = Table("freeform", ana, {"name": "Orc", "hp": 9}, start=False)
    table.do(seat="red", actor="ana", action="attack", target="orc")
    table.answer("ana", "first")
    assert table.view("red")["waiting_for_gm"]
    table.answer("ana", "hit")
    assert (table["orc"].hp, table.encounter.round) == (7, 1)
