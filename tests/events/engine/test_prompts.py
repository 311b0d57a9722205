from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from roundkeeper.events.analysis import automation
from roundkeeper.events.log.timeline import decode_snapshot, encode_snapshot
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.rules.registry import system
from tests.events.cast import ANA, BO, ORC, attack, faces, refusal, skirmish


def orcs_attack_among_guards():
    guards = [
        {"id": who, "player": who, "hp": 9, "at": [2, y], "initiative": 1}
        for y, who in enumerate(("x", "y"))
    ]
    table = skirmish(ANA, ORC, {**BO, "at": [1, 1]}, *guards)
    table.do("end_turn")
    attack(table, "orc", "ana")
    return table


@pytest.mark.parametrize("order", list(permutations(("bo", "x", "y"))))
def test_several_answer_one_trigger_in_any_order_and_it_resolves_once(order):
    table = orcs_attack_among_guards()
    for who in order:
        table.answer(who, "interrupt", seat=table[who].player)
    assert [table[who].pools["ap"] for who in order] == [3, 3, 3]
    assert table.texts().count("Orc's attack fails.") == 1
    assert (table["ana"].hp, table.encounter.prompts) == (20, {})


def test_only_those_who_can_afford_a_reaction_are_asked():
    table = skirmish(ANA, {**ORC, "pools": {"ap": 0}})
    attack(table)
    assert table.encounter.prompts == {}
    assert table["orc"].hp < 18


def test_play_waits_while_a_prompt_is_open():
    table = skirmish()
    attack(table)
    assert refusal(table, "end_turn").code == "waiting"
    assert refusal(table, actor="ana", action="speak").code == "waiting"
    assert table.options("ana")["speak"].why_not.code == "waiting"


def test_a_pause_is_only_data():
    table, restarted = skirmish(), skirmish()
    for each in (table, restarted):
        attack(each)
    restarted.moments[-1] = decode_snapshot(encode_snapshot(table.moment))
    assert restarted.answer("orc", "block") == table.answer("orc", "block")


def test_a_bad_answer_leaves_the_prompt_open():
    table = skirmish({**ANA, "at": [5, 0]}, ORC)
    table.do(actor="ana", action="move", to=[3, 0])
    prompt = table.prompt("orc").id
    assert refusal(table, "answer", prompt=prompt, choice="flee").code == "bad_request"
    too_far = refusal(table, "answer", prompt=prompt, choice="reposition", to=[1, 9])
    assert too_far.code == "out_of_range"
    assert refusal(table, "answer", seat="red", prompt=prompt, choice="pass").code == "forbidden"
    table.answer("orc", "reposition", to=[1, 3])
    assert table["orc"].at == (1, 3)
    assert refusal(table, "answer", prompt=prompt, choice="pass").code == "stale"


def test_a_time_limit_resolves_by_default_and_a_late_answer_costs_nothing():
    table = skirmish({**ORC, "initiative": 20}, ANA, settings={"prompt_seconds": 10})
    attack(table, "orc", "ana")
    assert automation.next_wake(table.moment, 0) == 10_000
    assert automation.due(table.moment, 9_999, Random()) is None
    table.now = 10_000
    late = refusal(table, "answer", seat="red", prompt=table.prompt("ana").id, choice="block")
    assert late.code == "stale"
    seat, command = automation.due(table.moment, table.now, Random())
    table.send(command, seat)
    assert "Ana does not react (time ran out)." in table.texts("red")
    assert (table["ana"].pools["ap"], automation.next_wake(table.moment, 0)) == (5, None)


def test_the_gm_can_stop_the_clock_and_start_it_afresh():
    table = skirmish(settings={"prompt_seconds": 10})
    attack(table)
    table.do("pause", time_limits=True)
    assert automation.next_wake(table.moment, 0) is None
    table.now = 60_000
    table.do("pause", time_limits=False)
    assert table.prompt("orc").deadline == 70_000
    table.do("close_prompts")
    assert table["orc"].hp < 18


def test_standing_answers_ask_nobody():
    table = skirmish()
    table.do("set_standing", creature="orc", answer="never")
    table.do("set_standing", creature="orc", reaction="block", answer="always")
    attack(table)
    assert (table.encounter.prompts, table["orc"].pools["ap"]) == ({}, 4)
    assert (
        refusal(table, "set_standing", seat="red", creature="orc", answer="ask").code == "forbidden"
    )


def test_typed_dice_are_asked_for_checked_and_marked():
    table = skirmish(settings={"reactions": "never"})
    table.do("set_dice", seat="red", typed=True)
    attack(table, seat="red")
    prompt = table.prompt("ana")
    assert (prompt.kind, prompt.dice) == ("roll", (4, 4))
    for wrong in ([5, 1], [1], [1, 1, 1]):
        assert refusal(table, "answer", prompt=prompt.id, faces=wrong).code == "bad_request"
    table.answer("ana", faces=[4, 3], seat="red")
    assert table["orc"].hp == 11
    assert "Ana rolls damage: 2d4 [4, 3] = 7 (typed)." in table.texts("blue")


def test_the_gms_corrections_during_a_pause_count():
    table = skirmish()
    [dice] = faces(attack(table))
    table.do("adjust", creature="orc", set={"hp": 10, "stats": {"armor": 1}})
    table.answer("orc", "pass")
    assert table["orc"].hp == 10 - sum(face for _, face in dice) + 1


@pytest.mark.parametrize(
    "request_",
    [
        {"type": "remove", "creature": "orc"},
        {"type": "give_turn", "creature": "bo"},
        {"type": "end_fight"},
    ],
)
def test_an_action_that_cannot_go_on_is_cancelled_and_refunded(request_):
    table = skirmish()
    attack(table)
    table.do(**request_)
    assert (table.encounter.prompts, table["ana"].pools["ap"]) == ({}, 5)
    assert any(text.startswith("The paused action is cancelled") for text in table.texts())


def test_removing_the_last_bystander_who_is_awaited_lets_the_action_go_on():
    table = orcs_attack_among_guards()
    table.answer("bo", "pass")
    table.answer("x", "pass")
    table.do("remove", creature="y")
    assert [prompt.creature for prompt in table.encounter.prompts.values()] == ["ana"]


def test_a_rule_that_has_changed_cancels_its_paused_action(monkeypatch):
    table = skirmish()
    attack(table)
    actions = system("five-ap").rulebook.actions
    monkeypatch.setitem(actions, "attack", replace(actions["attack"], verb="strikes"))
    table.answer("orc", "block")
    assert (table["ana"].pools["ap"], table["orc"].hp) == (5, 18)
    assert "its rule has changed" in table.texts()[-1]


def test_a_pause_cannot_be_made_to_hold_ever_more():
    table = skirmish()
    attack(table)
    with pytest.raises(Refusal, match="Close its prompts"):
        for _ in range(200):
            table.do("rule", text="x" * 2000)
    table.answer("orc", "pass")
    table.do("rule", text="Play on.")
    assert table["orc"].hp < 18


def test_a_defender_chooses_its_skill_until_it_gives_a_standing_answer():
    table = skirmish(settings={"reactions": "never"})
    table.do(actor="ana", action="disarm", target="orc")
    assert [choice.id for choice in table.prompt("orc").choices] == ["agility", "power"]
    table.do("undo")
    table.do("set_standing", creature="orc", reaction="defence", answer="always")
    table.do(actor="ana", action="disarm", target="orc")
    assert not table.encounter.prompts
