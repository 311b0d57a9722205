import pytest

from tests.events.cast import ANA, BO, NO_REACTIONS, ORC, attack, faces, refusal, skirmish


@pytest.mark.parametrize(
    "request_", [{"type": "undo"}, {"type": "redo"}, {"type": "rewind", "to": 1}]
)
@pytest.mark.parametrize("seat", ["red", "spectator"])
def test_only_the_gm_goes_back(request_, seat):
    assert refusal(skirmish(), seat=seat, **request_).code == "forbidden"


def test_a_condition_that_ran_out_is_back_with_the_time_it_had():
    table = skirmish()
    table.do(
        "apply_effect", targets=["ana"], name="dazed", ends={"on": "turn_end", "creature": "ana"}
    )
    had = table["ana"].effects
    table.do("end_turn")
    assert table.effects("ana") == []
    table.do("undo")
    assert table["ana"].effects == had


def test_damage_at_turn_start_is_taken_once_each_time():
    table = skirmish()
    table.do("adjust", creature="orc", set={"hp": 20})
    before = table.do("apply_effect", targets=["orc"], name="burning", damage=2).seq
    seen = []
    for request in ({"type": "end_turn"}, {"type": "rewind", "to": before}, {"type": "end_turn"}):
        table.do(**request)
        seen.append(table["orc"].hp)
    assert seen == [18, 20, 18]


def test_a_removed_creature_comes_back_whole():
    table = skirmish()
    table.do("damage", targets=["orc"], amount=5)
    table.do("apply_effect", targets=["orc"], name="dazed", rounds=2)
    views = [table.view(seat) for seat in ("gm", "red")]
    table.do("remove", creature="orc")
    table.do("undo")
    assert [table.view(seat) for seat in ("gm", "red")] == views


def test_rewinding_is_no_way_to_fish_for_dice():
    table = skirmish({**ANA, "items": [{"id": "club", "damage": "9d100", "held": True}]}, ORC, BO)
    first = faces(attack(table))
    table.do("undo")
    table.do(actor="ana", action="move", to=[1, 1])
    table.do("roll", dice="9d100")
    if table.encounter.prompts:
        table.do("close_prompts")
    assert faces(attack(table)) == first
    table.do("undo", fresh_dice=True)
    fresh = faces(attack(table))
    assert fresh != first
    table.do("rewind", to=2)
    assert faces(attack(table)) == fresh, "no rewind lowers the epoch"


def test_a_known_roll_cannot_be_spent_on_another_target():
    club = {"id": "club", "damage": "9d100", "held": True}
    table = skirmish({**ANA, "items": [club]}, ORC, BO, settings=NO_REACTIONS)
    first = faces(attack(table))
    assert faces(attack(table)) != first
    table.do("rewind", to=2)
    assert faces(attack(table, target="bo")) != first


def test_a_fight_ended_by_accident_goes_on():
    table = skirmish()
    before = table.encounter
    table.do("end_fight")
    assert "turn" not in table.view()
    table.do("undo")
    assert table.encounter == before


def test_undo_takes_an_action_with_its_answers_and_keeps_going_back():
    table = skirmish()
    states = [table.encounter]
    for _ in range(2):
        attack(table)
        table.do("roll", dice="d6")
        table.answer("orc", "block")
        if table.encounter.prompts:
            table.answer("orc", "pass")
        states.append(table.encounter)
    for wanted in (1, 0):
        table.do("undo")
        assert table.encounter == states[wanted]
    for wanted in (1, 2):
        table.do("redo")
        assert table.encounter == states[wanted]
    assert "nothing to redo" in refusal(table, "redo").message


def test_a_new_step_ends_the_chance_to_redo_but_a_free_roll_does_not():
    table = skirmish(settings=NO_REACTIONS)
    attack(table)
    table.do("undo")
    table.do("roll", dice="d6")
    table.do("redo")
    table.do("undo")
    table.do("end_turn")
    assert refusal(table, "redo").code == "bad_request"


def test_rewinding_to_a_struck_commit_brings_its_branch_back():
    table = skirmish(settings=NO_REACTIONS)
    struck = attack(table).seq
    table.do("undo")
    other = table.do("end_turn").seq
    assert table.moment.is_struck(struck)
    table.do("rewind", to=struck)
    assert table.encounter == table.moments[struck].encounter
    assert (table.moment.is_struck(struck), table.moment.is_struck(other)) == (False, True)


def test_the_opening_of_a_table_cannot_be_undone():
    table = skirmish(start=False)
    assert "nothing to undo" in refusal(table, "undo").message
    for to in (0, 2):
        assert refusal(table, "rewind", to=to).code == "bad_request"


def test_a_prompt_comes_back_with_its_id_and_a_fresh_time_limit():
    table = skirmish(settings={"prompt_seconds": 30})
    opened = attack(table).seq
    prompt = table.prompt("orc")
    table.do("close_prompts")
    table.now = 100_000
    table.do("rewind", to=opened)
    assert (table.prompt("orc").id, table.prompt("orc").deadline) == (prompt.id, 130_000)
    table.answer("orc", "block")
    assert table["orc"].pools["ap"] == 4
