"""Routines: attacks that are declared one by one, or all at once, for one price."""

from random import Random

import pytest

from roundkeeper.events.analysis.bots.playing import bot_turn
from roundkeeper.events.model.refusal import Refusal
from tests.events.cast import MAP, NO_REACTIONS, refusal
from tests.support.table import Table


def blow(id, damage, **more):
    return {"kind": "action", "id": id, "tags": ["attack"], "success": [{"damage": damage}], **more}


ROAR = {
    "kind": "action", "id": "roar", "targets": "self", "area": 9, "effects": [{"damage": 1000}]
}  # fmt: skip
SURGE = {
    "kind": "action", "id": "surge", "cost": 0, "uses": 1, "targets": "self",
    "effects": [{"pools": {"action": 1}}],
}  # fmt: skip
PARTS = [blow("claw", 1), blow("bite", 10), blow("spit", 100, range=8), SURGE]


def lair(*routines, rules="srd5", at=(1, 0), parts=(), beast=(), **fields):
    whole = {"kind": "action", "id": "frenzy", "routines": routines, **fields}
    features = list({each["id"]: each for each in (whole, *PARTS, *parts)}.values())
    beast = {"id": "beast", "hp": 90, "at": [0, 0], "initiative": 9, **dict(beast)}
    ana = {"id": "ana", "player": "red", "hp": 5000, "at": at, "initiative": 1}
    return Table(rules, beast | {"features": features}, ana, map=MAP, settings=NO_REACTIONS)


def use(table, *actions, **fields):
    for each in actions:
        aim = {} if each in ("roar", "surge") else {"target": "ana"}
        table.do(actor="beast", action=each, **aim, **fields)


def taken(table):
    return 5000 - table["ana"].hp


def refused(table, action):
    return refusal(table, actor="beast", action=action, target="ana")


def test_steps_come_in_any_order_with_moves_between_and_one_more_is_refused():
    table = lair(["bite", "claw", "claw"])
    use(table, "claw")
    table.do(actor="beast", action="move", to=[1, 1])
    options = table.options("beast")
    assert (options["bite"].cost, options["spit"].available) == ({}, False)
    use(table, "bite")
    why = refused(table, "bite")
    assert (why.code, why.message.partition(".")[0]) == ("cannot_afford", "Frenzy has no Bite left")
    use(table, "claw")
    assert (taken(table), refused(table, "claw").code) == (12, "cannot_afford")


def test_an_earlier_step_gives_up_a_place_that_only_a_later_one_can_fill():
    table = lair([["claw", "bite"], "claw"])
    use(table, "claw", "bite")
    assert (taken(table), refused(table, "claw").code) == (11, "cannot_afford")


def test_two_routines_do_not_mix():
    table = lair(["claw", "bite"], ["spit", "spit"])
    use(table, "spit")
    assert refused(table, "bite").code == "cannot_afford"


def test_what_is_in_no_routine_begins_none_and_a_step_that_spreads_does():
    alone, first = (lair(each, parts=[ROAR]) for each in (["bite", "claw"], ["roar", "bite"]))
    use(alone, "roar")
    use(first, "roar", "bite")
    assert (refused(alone, "bite").code, taken(first)) == ("cannot_afford", 1010)


def test_a_second_action_begins_a_new_routine_and_so_does_the_next_turn():
    table = lair(["claw", "claw"])
    use(table, "claw", "claw", "surge", "claw", "claw")
    assert refused(table, "claw").code == "cannot_afford"
    table.do("end_turn")
    table.do("end_turn")
    use(table, "claw")
    assert (taken(table), table["beast"].pools["action"]) == (5, 0)


def test_a_forced_step_begins_no_routine_and_undo_gives_a_step_back():
    table = lair(["claw", "claw"])
    use(table, "claw", "claw")
    table.do("undo")
    use(table, "claw")
    use(table, "claw", force=True)
    assert (taken(table), refused(table, "claw").code) == (3, "cannot_afford")


def test_amending_the_first_step_away_makes_the_second_pay():
    table = lair(["claw", "bite"])
    use(table, "claw", "bite")
    table.do("amend", seq=table.commits[-2].seq, drop=True)
    use(table, "claw")
    assert (taken(table), table["beast"].pools["action"]) == (11, 0)


def test_a_step_keeps_its_own_limits_and_its_add_ons_cost_extra():
    venom = {"kind": "addon", "id": "venom", "cost": 0, "pools": {"bonus": 1}}
    parts = [blow("bite", 10, recharge=6), venom | {"success": [{"damage": 500}]}]
    table = lair(["bite", "bite", "claw"], parts=parts)
    use(table, "bite")
    assert refused(table, "bite").code == "already_used"
    use(table, "claw", values={"addons": ["venom"]})
    assert (taken(table), table["beast"].pools["bonus"]) == (511, 0)


def test_a_routines_own_use_is_spent_by_its_second_step():
    table = lair(["claw", "claw", "claw"], uses=1)
    use(table, "claw", "claw", "claw", "surge", "claw")
    assert refused(table, "claw").code == "cannot_afford"


def test_steps_add_up_to_the_routines_cost_where_actions_cost_points():
    parts = [blow("claw", 1, cost=2, tags=["attack", "repeatable"]), blow("surge", 0)]
    table = lair(["claw"] * 3, rules="five-ap", parts=parts, cost=3)
    left = []
    for _ in range(3):
        use(table, "claw")
        left.append(table["beast"].pools["ap"])
    assert left == [3, 2, 2]


def test_a_weapon_is_a_step_by_its_id():
    club = {"id": "cudgel", "damage": 1, "held": True}
    table = lair(["cudgel", "bite"], beast={"items": [club]})
    use(table, "bite", "attack")
    assert refused(table, "attack").code == "cannot_afford"


@pytest.mark.parametrize(("x", "times"), [(1, 3), (4, 2)])
@pytest.mark.parametrize("whole", [False, True])
def test_a_step_may_ask_for_a_melee_or_a_ranged_use(x, times, whole):
    spear = blow("spear", 1, reach=1, range=6)
    table = lair(["spear melee"] * 3, ["spear ranged"] * 2, parts=[spear], at=(x, 0))
    use(table, *(["frenzy"] if whole else ["spear"] * times))
    assert (taken(table), refused(table, "spear").code) == (times, "cannot_afford")


def test_a_slowed_creature_gets_one_step_and_no_bonus_action_beside_it():
    slow = {"kind": "trait", "id": "slow", "prevents": ["routines", "action_and_bonus"]}
    table = lair(["claw", "claw"], parts=[slow, blow("bite", 10, cost=0, pools={"bonus": 1})])
    assert refused(table, "frenzy").code == "forbidden"
    use(table, "claw")
    assert [refused(table, each).code for each in ("claw", "bite")] == [
        "cannot_afford",
        "forbidden",
    ]


@pytest.mark.parametrize(("at", "damage"), [((1, 0), 11), ((5, 0), 200)])
def test_the_whole_action_makes_the_first_routine_that_reaches(at, damage):
    table = lair(["claw", "bite"], ["spit", ["claw", "spit"]], at=at)
    use(table, "frenzy")
    assert (taken(table), refused(table, "spit").code) == (damage, "cannot_afford")


def test_the_whole_action_cannot_follow_a_step_or_be_wasted_out_of_reach():
    table = lair(["claw", "bite"])
    use(table, "claw")
    assert refused(table, "frenzy").code == "cannot_afford"
    assert refused(lair(["roar", "bite"], parts=[ROAR], at=(5, 0)), "frenzy").code == "out_of_range"


def test_a_step_that_the_whole_action_could_not_make_is_still_free():
    table = lair(["spit", "bite"], at=(3, 0))
    use(table, "frenzy")
    table.do(actor="beast", action="move", to=[2, 0])
    use(table, "bite")
    assert taken(table) == 110


def test_a_step_that_another_action_makes_begins_no_routine():
    lunge = {"kind": "action", "id": "lunge", "effects": [{"does": ["claw"]}]}
    table = lair(["claw", "claw"], parts=[lunge])
    use(table, "lunge")
    assert (taken(table), refused(table, "claw").code) == (1, "cannot_afford")


@pytest.mark.parametrize(("breath", "damage"), [(11, 12), (13, 13)])
def test_the_sensible_bot_weighs_a_whole_routine_against_a_breath(breath, damage):
    table = lair(["bite", "claw", "claw"], parts=[blow("spit", breath), SURGE | {"uses": 0}])
    while table.encounter.turn.creature == "beast":
        table.send(bot_turn(table.encounter, "sensible", Random(0)), "gm")
    assert taken(table) == damage


def test_the_sensible_bot_walks_on_to_finish_a_routine():
    parts = [blow("spit", 900, range=8), ROAR | {"uses": 1}, SURGE | {"uses": 0}]
    table = lair(["roar", "bite"], parts=parts, at=(4, 0))
    while table.encounter.turn.creature == "beast":
        table.send(bot_turn(table.encounter, "sensible", Random(0)), "gm")
    assert taken(table) == 1010


@pytest.mark.parametrize(
    ("routine", "why"), [(["frenzy", "claw"], "its own routine"), (["claw", []], "is empty")]
)
def test_a_routine_that_could_not_work_is_refused(routine, why):
    with pytest.raises(Refusal, match=why):
        lair(routine)
