"""What action-dice's scenarios cannot say: who sees what, objects, forms and odds."""

import json
from fractions import Fraction

import pytest

from roundkeeper.events.model.refusal import Refusal
from tests.support.table import Table

PISTOL = {"id": "pistol", "damage": "1d6", "range": 10, "held": True}


def kira(**fields):
    return {"id": "kira", "player": "red", "hp": 30, "at": [0, 0], "initiative": 9, **fields}


def juno(**fields):
    return {"id": "juno", "player": "blue", "hp": 30, "at": [0, 2], "initiative": 1, **fields}


def drone(**fields):
    return {"id": "drone", "hp": 30, "at": [1, 0], "initiative": 5, **fields}


def lurker(**fields):
    return {"id": "lurker", "hp": 777, "at": [4, 4], "initiative": 3, "hidden": True, **fields}


def table(*creatures, terrain=None, **scene):
    ground = {"width": 10, "height": 8, **(terrain or {})}
    return Table("action-dice", *creatures, map=ground, **scene)


def everything_told(played, seat):
    return json.dumps([played.view(seat), played.texts(seat)]).lower()


def refusal_of(played, action, **arguments):
    with pytest.raises(Refusal) as caught:
        played.do(actor="kira", action=action, seat="red", **arguments)
    return caught.value.code, caught.value.message


def offered(action, argument):
    field = next(each for each in action.arguments if each.name == argument)
    return list(field.cells) if field.kind == "cell" else [pick.id for pick in field.choices]


def test_a_foe_hides_from_one_player_and_not_from_a_keener_one():
    played = table(
        kira(stats={"observation": 9}),
        juno(),
        drone(at=[5, 0], initiative=20),
        terrain={"cover": [[5, 0]]},
    )
    played.play("drone", "hide", dice={"drone": [4, 4]})
    assert "drone" in played.view("red")["creatures"]
    assert "drone" not in played.view("blue")["creatures"]


def test_hiding_tells_nothing_of_a_watchers_skill_or_of_an_unseen_watcher():
    foes = drone(at=[5, 0], stats={"observation": 4321}), lurker()
    played = table(kira(), *foes, terrain={"cover": [[0, 0]]})
    played.play("kira", "hide", dice={"kira": [4, 4]}, seat="red")
    assert played["kira"].hidden_from == ("lurker",)
    for secret in ("4321", "lurker", "something", "hidden"):
        assert secret not in everything_told(played, "red")


def test_a_wall_between_oneself_and_an_unseen_foe_does_not_make_hiding_legal():
    walls = {"walls": [[2, 2]]}
    with_lurker, without = (
        table(kira(), drone(), *more, terrain=walls) for more in ([lurker()], [])
    )
    assert refusal_of(with_lurker, "hide") == refusal_of(without, "hide")


def test_an_attack_from_hiding_shows_the_victim_who_made_it():
    played = table(kira(), drone(initiative=20, traits=["obscured"], items=[PISTOL]))
    played.play("drone", "hide", dice={"drone": [4, 4]})
    played.do(actor="drone", action="attack", target="kira")
    (prompt,) = played.view("red")["prompts"].values()
    assert "from Drone" in prompt["text"]
    assert "Drone strikes from hiding at Kira." in played.texts("red")


def test_only_the_observer_learns_what_it_finds():
    cache = {"id": "cache", "at": [6, 6], "hidden": True, "dc": 8}
    played = table(kira(), juno(), lurker(), objects=[cache])
    played.play("kira", "observe", dice={"kira": [4, 4], "lurker": [3, 4]}, seat="red")
    red = played.view("red")
    assert [fact["about"] for fact in red["facts"]] == ["lurker", "cache"]
    assert "4, 4" in red["facts"][0]["text"]
    assert "lurker" in red["creatures"]
    assert "cache" in red["objects"]
    for secret in ("lurker", "cache"):
        assert secret not in everything_told(played, "blue")


def test_a_failed_search_reads_the_same_as_one_of_an_empty_room():
    cache = {"id": "cache", "at": [6, 6], "hidden": True, "dc": 9}
    haunted, empty = table(kira(), lurker(), objects=[cache]), table(kira())
    haunted.play("kira", "observe", dice={"kira": [4, 4], "lurker": [4, 4]}, seat="red")
    empty.play("kira", "observe", dice={"kira": [4, 4]}, seat="red")
    assert everything_told(haunted, "red") == everything_told(empty, "red")


def test_a_shove_may_be_aimed_at_an_unseen_creatures_cell_and_goes_nowhere():
    played = table(kira(), drone(), lurker(at=[2, 0]))
    form = played.options("kira", seat="red", action="shove", target="drone")["shove"]
    assert (2, 0) in offered(form, "to")
    faces = {"kira": [8, 8], "drone": [1, 1]}
    played.play("kira", "shove", target="drone", to=[2, 0], dice=faces, seat="red")
    assert played["drone"].at == (1, 0)
    assert "lurker" not in everything_told(played, "red")


def test_a_creature_cannot_trip_one_that_is_hidden_from_it():
    played = table(kira(traits=["obscured"]), drone())
    played.play("kira", "hide", dice={"kira": [4, 4]})
    played.do(actor="kira", action="move", to=[0, 4])
    assert played["kira"].at == (0, 4)


def test_players_see_that_a_foe_holds_an_action_but_not_what_or_for_whom():
    played = table(kira(), drone(initiative=20, items=[PISTOL]))
    played.play("drone", "hold", then="attack", target="kira", trigger="the klaxon sounds")
    effects = played.view("red")["creatures"]["drone"]["effects"]
    assert [effect["name"] for effect in effects] == ["holding"]
    for secret in ("klaxon", "attack"):
        assert secret in everything_told(played, "gm")
        assert secret not in everything_told(played, "red")


def test_a_held_move_goes_no_further_than_the_movement_that_was_left():
    played = table(kira(), drone(at=[9, 7]))
    played.play("kira", "move", to=[4, 0])
    played.play("kira", "hold", then="move", trigger="now")
    played.do("end_turn")
    played.do("fire_trigger", creature="kira")
    played.answer("kira", "release_held")
    with pytest.raises(Refusal):
        played.answer("kira", "move", to=[7, 0])
    played.answer("kira", "move", to=[6, 0])
    assert played["kira"].at == (6, 0)


def test_a_held_actions_target_cannot_be_changed_on_release():
    played = table(kira(items=[PISTOL]), drone(), juno(), settings={"reactions": "never"})
    played.do("set_standing", creature="kira", answer="ask")
    played.play("kira", "hold", then="attack", target="drone", trigger="now")
    played.do("fire_trigger", creature="kira")
    played.answer("kira", "release_held", target="juno")
    assert played["juno"].hp == 30
    assert played["drone"].hp < 30


def test_trying_to_unlock_tells_nothing_of_a_lock_until_it_is_paid_for():
    doors = (
        {"id": "hatch", "kind": "door", "at": [0, 1], "locked": each} for each in (True, False)
    )
    locked, unlocked = (table(kira(), objects=[door]) for door in doors)
    assert refusal_of(locked, "unlock") == refusal_of(unlocked, "unlock")
    assert locked.options("kira", seat="red") == unlocked.options("kira", seat="red")
    assert offered(locked.options("kira", seat="red")["unlock"], "option") == ["code"]


def test_a_code_opens_its_lock_and_is_not_told_to_others():
    safe = {"id": "safe", "kind": "container", "at": [0, 1], "locked": True, "key": "Orion"}
    played = table(kira(), juno(), objects=[safe])
    played.play("kira", "unlock", text="orion", seat="red")
    assert played.encounter.objects["safe"].open
    assert "orion" not in everything_told(played, "blue")


def test_interacting_works_a_switch():
    played = table(kira(), objects=[{"id": "fan", "kind": "device", "at": [0, 1]}])
    played.play("kira", "interact", target="fan")
    assert not played.encounter.objects["fan"].active


@pytest.mark.parametrize(("face", "hp", "is_open"), [(3, 1, False), (4, 0, True)])
def test_a_throw_damages_an_object_and_breaks_it_at_no_hit_points(face, hp, is_open):
    hatch = {"id": "hatch", "kind": "door", "at": [3, 0], "locked": True, "hp": 4}
    played = table(kira(items=[{"id": "brick", "held": True}]), objects=[hatch])
    played.play("kira", "throw", target="hatch", dice={"kira": [face]})
    struck, brick = played.encounter.objects["hatch"], played.encounter.objects["brick"]
    assert (struck.hp, struck.open) == (hp, is_open)
    assert brick.at == ((3, 0) if is_open else (2, 0))


def test_a_grapple_keeps_a_hand_from_picking_things_up():
    wrench = {"id": "wrench", "kind": "item", "at": [0, 1], "items": [{"id": "wrench"}]}
    played = table(kira(items=[PISTOL]), drone(), objects=[wrench])
    played.play("kira", "grapple", target="drone", dice={"kira": [8, 8], "drone": [1, 1]})
    played.play("kira", "pick_up")
    assert [item.held for item in played["kira"].items] == [True, False]
    assert refusal_of(played, "interact", item="wrench")[0] == "bad_target"


def test_a_launch_offers_the_straight_lines_that_are_clear():
    terrain = {"zero_gravity": [[0, 0]], "walls": [[0, 1]]}
    played = table(kira(), drone(at=[3, 3]), terrain=terrain)
    forms = played.options("kira", seat="red")
    assert sorted(offered(forms["launch"], "to")) == [(1, 0), (1, 1), (2, 0), (2, 2), (3, 0)]
    assert "zero gravity" in forms["move"].why_not.message


def test_a_move_goes_round_zero_gravity():
    played = table(kira(), terrain={"zero_gravity": [[1, 0]]})
    played.play("kira", "move", to=[2, 0])
    assert played["kira"].at == (2, 0)


def test_options_follow_what_has_been_used():
    played = table(kira(items=[PISTOL]), drone())
    played.play("kira", "unarmed", target="drone")
    played.play("kira", "interact")
    forms = played.options("kira", seat="red")
    assert forms["attack"].why_not.code == "already_used"
    assert offered(forms["throw"], "option") == ["toss"]
    assert "attack" not in offered(forms["hold"], "then")
    assert forms["interact"].cost == {"action_dice": 1}
    assert not any(forms["drop"].cost.values())


def test_the_odds_of_a_grapple_give_ties_to_the_actor():
    odds = table(kira(), drone()).odds("kira", "grapple", target="drone")
    ties = Fraction(sum((8 - abs(total - 9)) ** 2 for total in range(2, 17)), 8**4)
    chances = {each.outcome: Fraction(each.exact) for each in odds.outcomes}
    assert chances["success"] == (1 + ties) / 2


def test_the_odds_of_an_aimed_shot_are_those_of_the_better_of_two_rolls():
    played = table(kira(items=[PISTOL]), drone())
    played.play("kira", "steady_aim")
    odds = played.odds("kira", "attack", target="drone", seat="red")
    assert odds.expected_damage == pytest.approx(161 / 36, abs=0.01)


def test_a_player_gets_no_odds_of_a_contest_with_a_foe():
    with pytest.raises(Refusal) as caught:
        table(kira(), drone()).odds("kira", "shove", target="drone", seat="red")
    assert caught.value.code == "not_known"
