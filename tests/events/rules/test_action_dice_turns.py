"""Moves, holds and contests in action-dice, and what the log says of them."""

import pytest

from tests.events.rules.test_action_dice import drone, juno, kira, refusal_of, table

TRIPS = {"dice": {"drone": [8, 8], "kira": [1, 1]}, "answers": {"drone": ["trip"]}}


@pytest.mark.parametrize("action", ["grapple", "shove"])
def test_a_creature_that_is_down_does_not_resist(action):
    played = table(kira(), drone(stats={"athletics": 50, "acrobatics": 50, "might": 50}))
    played.do("damage", targets=["drone"], amount=30)
    played.play("kira", action, target="drone")
    assert "grappled" in played.effects("drone") or played["drone"].at == (2, 0)


@pytest.mark.parametrize("action", ["grapple", "shove"])
def test_a_tiny_creature_cannot_handle_a_gargantuan_one(action):
    played = table(kira(size="tiny"), drone(size="gargantuan"))
    assert refusal_of(played, action, target="drone")[0] == "bad_target"


def test_two_grapples_both_stand():
    played = table(kira(), juno(at=[0, 1], initiative=8), drone())
    for who in ("kira", "juno"):
        played.play(who, "grapple", target="drone", dice={who: [8, 8], "drone": [1, 1]})
        played.do("end_turn")
    played.play("drone", "escape", target="juno", dice={"drone": [8, 8], "juno": [1, 1]})
    assert [(each.name, each.source) for each in played["drone"].effects] == [("grappled", "kira")]


@pytest.mark.parametrize("second", ["dash", "observe"])
def test_a_second_hold_says_that_the_first_is_lost(second):
    played = table(kira())
    played.play("kira", "hold", then="dash", trigger="moves")
    played.play("kira", "hold", then=second, trigger="moves", force=True)
    assert [each.held.action for each in played["kira"].effects] == [second]
    assert sum("it is lost" in line for line in played.texts("red")) == 1


def test_a_second_trip_is_told_in_words_and_halves_again():
    played = table(kira(at=[1, 1], stats={"speed": 8}), drone(), drone(id="bot", at=[0, 0]))
    dice = {"drone": [8, 8], "bot": [8, 8], "kira": [1, 1, 1, 1]}
    answers = {"drone": ["trip"], "bot": ["trip"]}
    played.play("kira", "move", path=[[1, y] for y in range(2, 8)], dice=dice, answers=answers)
    assert played["kira"].at == (1, 3)
    assert "Kira gains the effect tripped twice, until Kira's turn ends." in played.texts()


def test_a_trip_outside_a_fight_lasts_for_that_move():
    played = table(kira(), drone(), start=False)
    played.play("kira", "move", path=[[0, y] for y in range(1, 7)], force=True, **TRIPS)
    assert (played["kira"].at, played.effects("kira")) == ((0, 3), [])


def test_one_who_is_knocked_prone_on_the_way_goes_on_at_half_speed():
    bola = {
        "id": "bola",
        "damage": 1,
        "range": 9,
        "held": True,
        "effects": [{"condition": "prone"}],
    }
    played = table(kira(), drone(at=[3, 3], items=[bola], initiative=20))
    played.play("drone", "hold", then="attack", trigger={"kind": "approaches", "within": 2})
    played.do("end_turn")
    path = [[0, 1], *([x, 1] for x in range(1, 6))]
    played.play("kira", "move", path=path, answers={"drone": ["release_held"]})
    assert (played["kira"].at, played.effects("kira")) == ((2, 1), ["prone"])


def test_cover_that_is_two_cells_off_is_too_far_to_hide_in():
    played = table(kira(), drone(at=[5, 0]), terrain={"cover": [[2, 0]]})
    assert refusal_of(played, "hide")[0] == "forbidden"


def test_the_log_says_where_a_dropped_item_lies():
    played = table(kira(items=["cutter"]))
    played.play("kira", "drop", to=[1, 1])
    assert "hull cutter" in played.texts()[-1]
    assert "1, 1" in played.texts()[-1]


def test_one_whom_the_gm_still_hides_is_not_said_to_be_in_plain_sight():
    sniper = drone(at=[5, 0], initiative=20, hidden=True, traits=["obscured"])
    played = table(kira(), sniper)
    played.play("drone", "hide", dice={"drone": [8, 8]})
    played.play("drone", "improvised", target="kira", dice={"drone": [1]})
    assert (played["drone"].hidden, played["drone"].hidden_from) == (True, ())
    assert not any("in plain sight" in line for line in played.texts())
