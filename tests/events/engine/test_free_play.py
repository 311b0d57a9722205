"""Outside a fight creatures act freely, and a hostile act asks the GM whether one starts."""

import random
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest

from roundkeeper.events.analysis.automation import due
from roundkeeper.events.analysis.moves import preview_move
from roundkeeper.events.rules import registry
from roundkeeper.events.wire.queries import PreviewMove
from tests.events.cast import ANA, BO, NO_REACTIONS, ORC, attack, faces, refusal
from tests.support.table import Table

SYSTEMS = ("five-ap", "dc20", "three-action", "action-dice", "srd5")
ON_CELLS = ("five-ap", "dc20", "action-dice", "srd5")
BLAST = {
    "kind": "action", "id": "blast", "everyone": True, "range": 9, "area": 1, "uses": 2,
    "effects": [{"damage": 3}],
}  # fmt: skip
MEND = {"kind": "action", "id": "mend", "everyone": True, "range": 9, "effects": [{"heal": 1}]}


def exploring(rules="five-ap", *creatures, **scene):
    scene = {"map": {"width": 120, "height": 6}, "settings": NO_REACTIONS} | scene
    if rules == "three-action":
        scene = scene | {"map": None, "melees": [["ana", "orc"]]}
    return Table(rules, *(creatures or (ANA, ORC, BO)), start=False, **scene)


def move(table, to, actor="ana", seat="red", **fields):
    return table.do(seat=seat, actor=actor, action="move", to=to, **fields)


def move_refused(table, to, seat="red"):
    return refusal(table, seat=seat, actor="ana", action="move", to=to)


@pytest.mark.parametrize("rules", ON_CELLS)
def test_players_move_far_in_any_order_before_a_fight_and_after_one(rules):
    table = exploring(rules)
    for _ in range(2):
        pools = table["ana"].pools
        for x in (30, 2, 40, 3, 50, 4):
            move(table, [x, 2])
            move(table, [x, 4], "bo", "blue")
        assert (table["ana"].at, table["bo"].at, table["ana"].pools) == ((4, 2), (4, 4), pools)
        assert not table.encounter.marks
        table.do("start")
        assert move_refused(table, [30, 2]).code in ("out_of_range", "not_your_turn")
        table.do("end_fight")


def test_a_system_that_knows_nothing_of_free_play_has_it(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[3] / "docs" / "example-system")
    installed = {"brawl": EntryPoint("brawl", "brawl:SYSTEM", "roundkeeper.rules")}
    monkeypatch.setattr(registry, "_installed", lambda: installed)
    table = exploring("brawl")
    for x in (30, 2, 40, 2):
        move(table, [x, 0])
    table.do(seat="red", actor="ana", action="punch", target="orc")
    table.answer("ana", "first")
    assert (table.encounter.round, table["ana"].pools) == (1, {"beats": 3})


def test_a_move_outside_a_fight_goes_100_cells_at_most_and_its_preview_agrees():
    table = exploring()
    previews = [
        preview_move(table.encounter, "red", PreviewMove(actor="ana", to=(x, 2)))
        for x in (100, 101)
    ]
    assert (len(previews[0].path), previews[0].cost) == (100, {})
    assert previews[1].why_not.message == move_refused(table, [101, 2]).message
    move(table, [100, 2])


@pytest.mark.parametrize("rules", SYSTEMS)
def test_attacks_that_the_gm_allows_use_no_budget_and_leave_the_fight_a_full_one(rules):
    tough = ORC | {"hp": 500}
    table, fresh = exploring(rules, ANA, tough, BO), exploring(rules, ANA, tough, BO)
    for _ in range(7):
        assert table.options("ana", seat="red")["attack"].cost == {}
        attack(table, seat="red")
        table.answer("ana", "allow")
    assert table["orc"].hp < 500
    assert not any("earlier" in line for line in table.texts())
    for each in (table, fresh):
        each.do("start")
    assert table["ana"].pools == fresh["ana"].pools
    assert table.encounter.marks == fresh.encounter.marks


def test_uses_and_pools_that_turns_do_not_refill_are_still_spent():
    limited = [
        MEND | {"uses": 1},
        MEND | {"id": "often", "uses": 1, "per": "round"},
        MEND | {"id": "costly", "cost": 8, "pools": {"mana": 2}},
    ]
    table = exploring("five-ap", ANA | {"pools": {"mana": 3}}, BO, definitions=limited)
    for action in ("mend", "often", "often", "costly"):
        table.do(seat="red", actor="ana", action=action, target="bo")
    assert (table["ana"].pools["mana"], table.effects("ana")) == (1, [])
    assert refusal(table, actor="ana", action="mend", target="bo").code == "already_used"
    assert refusal(table, actor="ana", action="costly", target="bo").code == "cannot_afford"


def test_a_trap_stops_a_long_move_and_goes_off():
    pit = {"id": "pit", "kind": "trap", "at": [20, 0], "hidden": True, "effects": [{"damage": 4}]}
    table = exploring("five-ap", ANA, objects=[pit])
    move(table, [40, 0])
    assert (table["ana"].at, table["ana"].hp) == ((20, 0), 16)


def test_a_bot_answers_reactions_for_free_and_does_nothing_else():
    table = exploring("five-ap", ANA, ORC | {"bot": "sensible", "hp": 99}, settings={})
    for _ in range(4):
        assert due(table.moment, 0, random.Random(0)) is None
        attack(table, seat="red")
        assert due(table.moment, 0, random.Random(0)) is None
        table.answer("ana", "allow")
        assert due(table.moment, 0, random.Random(0))[1].prompt == table.prompt("orc").id
        table.answer("orc", "dodge")
        while table.encounter.prompts:
            table.do("close_prompts")
    assert table["orc"].pools["ap"] == 5


@pytest.mark.parametrize(
    ("rules", "action"),
    [("action-dice", "hold"), ("action-dice", "dash"), ("three-action", "ready")],
)
def test_what_needs_a_turn_is_not_offered(rules, action):
    table = exploring(rules)
    why = table.options("ana")[action].why_not.message
    assert "only for a turn in a fight" in why
    assert refusal(table, actor="ana", action=action).message == why


def test_nothing_is_banked_for_the_first_turn():
    table = exploring("action-dice")
    table.do(actor="ana", action="steady_aim")
    assert table.effects("ana") == ["aiming"]
    table.do("start")
    assert table.effects("ana") == []


def test_dc20_sells_no_advantage_where_ap_are_free():
    refused = refusal(exploring("dc20"), actor="ana", action="search", advantage=2)
    assert refused.code == "cannot_afford"


def test_the_fallen_cannot_act():
    table = exploring()
    table.do("damage", targets=["ana"], amount=99)
    assert "nconscious" in move_refused(table, [0, 3]).message


def test_a_repeated_roll_is_fresh_but_neither_undo_nor_anothers_act_rerolls_it():
    traps = [
        {"id": f"t{y}", "kind": "trap", "at": [2, y], "effects": [{"damage": "9d2"}]}
        for y in (0, 1)
    ]
    table = exploring("dc20", ANA | {"hp": 99}, BO | {"hp": 99}, objects=traps)
    hides = [faces(table.do(actor="ana", action="jump", option="long")) for _ in range(6)]
    assert len(set(map(str, hides))) > 3
    first = faces(move(table, [2, 0]))
    table.do("undo")
    move(table, [2, 1], "bo", "blue")
    assert first
    assert faces(move(table, [2, 0])) == first


@pytest.mark.parametrize("rules", SYSTEMS)
@pytest.mark.parametrize(
    ("choice", "strikes", "round"),
    [("start", False, 1), ("first", True, 1), ("allow", True, 0), ("refuse", False, 0)],
)
def test_the_gm_says_what_comes_of_a_hostile_act(rules, choice, strikes, round):
    table = exploring(rules)
    full = table["ana"].pools
    attack(table, seat="red")
    assert table.prompt("ana").kind == "ruling"
    assert table.view("red")["waiting_for_gm"]
    assert table.options("ana", seat="red")["attack"].cost == {}
    assert "waits for the GM" in table.texts("red")[-1]
    assert refusal(table, seat="blue", actor="bo", action="attack", target="orc").code == "waiting"
    answer = table.answer("ana", choice)
    declared = [each for each in answer.events if hasattr(each, "verb")]
    assert (bool(declared), table.encounter.round, table["ana"].pools) == (strikes, round, full)


def test_a_monsters_hostile_act_is_asked_about_unless_the_gm_forces_it():
    table = exploring()
    attack(table, "orc", "ana")
    table.answer("orc", "refuse")
    attack(table, "orc", "ana", force=True)
    assert not table.encounter.prompts
    assert table["ana"].hp < 20


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_grapple_is_hostile_and_healing_a_foe_is_not(rules):
    table = exploring(rules, ANA | {"items": []}, ORC, definitions=[MEND])
    table.do(actor="ana", action="mend", target="orc")
    assert not table.encounter.prompts
    table.do(actor="ana", action="grapple", target="orc")
    assert table.prompt("ana").default == "start"


def test_an_illegal_attack_is_refused_without_troubling_the_gm():
    table = exploring("five-ap", ANA, ORC | {"at": [9, 0]})
    assert refusal(table, seat="red", actor="ana", action="attack", target="orc").code == (
        "out_of_range"
    )


def test_the_question_says_nothing_of_who_lurks_in_an_area():
    seen = []
    for at in ([6, 0], [60, 0]):
        table = exploring("five-ap", ANA, ORC | {"at": at, "hidden": True}, definitions=[BLAST])
        table.do(seat="red", actor="ana", action="blast", to=[6, 1])
        seen.append((table.view("red"), table.texts("red"), table.prompt("ana").default))
    assert seen[0] == seen[1]


def test_a_fight_starts_when_the_gms_time_runs_out():
    table = exploring(settings={"prompt_seconds": 5})
    attack(table, seat="red")
    table.now = 5000
    seat, answer = due(table.moment, table.now, random.Random(0))
    table.send(answer, seat)
    assert (table.encounter.round, table["orc"].hp) == (1, 18)


def test_a_first_blow_that_fells_the_only_foe_starts_no_fight():
    table = exploring("five-ap", ANA, ORC | {"hp": 1}, BO)
    attack(table, seat="red")
    table.answer("ana", "first")
    assert (table["orc"].hp, table.encounter.round) == (0, 0)


def test_an_amendment_keeps_the_gms_answer_and_the_dice():
    table = exploring()
    step = move(table, [0, 4], "bo", "blue")
    attack(table, seat="red")
    table.answer("ana", "first")
    hp = table["orc"].hp
    table.do("amend", seq=step.seq, drop=True)
    assert (table["bo"].at, table["orc"].hp, table.encounter.round) == ((0, 1), hp, 1)


def test_a_bystander_acts_freely_until_it_joins_in():
    table = exploring(definitions=[MEND])
    table.do("start", creatures=["ana", "orc"])
    turn = table.encounter.turn.id
    table.do("end_turn")
    move(table, [60, 3], "bo", "blue", turn=turn)
    far = preview_move(table.encounter, "blue", PreviewMove(actor="bo", to=(5, 3)))
    assert len(far.path) == 55
    move(table, [5, 3], "bo", "blue")
    table.do(seat="blue", actor="bo", action="mend", target="ana")
    assert "bo" in table.view()["order"]
    assert refusal(table, actor="bo", action="mend", target="ana").code == "not_your_turn"


def test_frozen_movement_stops_players_but_not_the_gm_and_outlasts_an_undo():
    blink = MEND | {"id": "blink", "targets": "self", "effects": [{"teleport": 5}]}
    table = exploring(definitions=[blink, MEND])
    move(table, [0, 3])
    table.do("pause", movement=True)
    assert table.texts("red")[-1] == "The GM freezes movement."
    table.do("undo")
    table.do("pause", bots=True)
    assert table.view("red")["movement_paused"]
    frozen = "The GM has frozen movement."
    assert move_refused(table, [0, 4]).message == frozen
    assert refusal(table, seat="red", actor="ana", action="blink", to=[0, 4]).message == frozen
    assert table.options("ana", seat="red")["move"].why_not.message == frozen
    preview = preview_move(table.encounter, "red", PreviewMove(actor="ana", to=(0, 4)))
    assert preview.why_not.message == frozen
    table.do(seat="red", actor="ana", action="mend", target="bo")
    move(table, [0, 4], seat="gm")
    table.do("pause", movement=False)
    move(table, [0, 5])


def test_frozen_movement_holds_a_player_in_a_melee_but_lets_it_stand():
    table = exploring("three-action")
    table.do("apply_effect", targets=["ana"], name="prone")
    table.do("pause", movement=True)
    table.do(seat="red", actor="ana", action="move", option="stand")
    refused = refusal(table, seat="red", actor="ana", action="move", option="leave")
    assert refused.message == "The GM has frozen movement."
