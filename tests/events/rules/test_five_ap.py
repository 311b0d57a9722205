"""Edges of five-ap that a scenario cannot state: who is asked, what is held, and what is said."""

import pytest

from tests.events.cast import ANA, BO, NO_REACTIONS, ORC, attack, refusal, skirmish


def offered(table, reaction):
    prompts = table.encounter.prompts.values()
    return {each.creature for each in prompts if reaction in [c.id for c in each.choices]}


def held(table):
    return {item.id for item in table["ana"].items if item.held}


def carrying(*items, **scene):
    return skirmish(ANA | {"items": items}, ORC, **{"settings": NO_REACTIONS} | scene)


@pytest.mark.parametrize(
    ("at", "hidden", "asked"),
    [([2, 1], False, {"bo"}), ([3, 0], False, set()), ([2, 1], True, set())],
)
def test_an_interrupt_takes_an_attacker_that_is_seen_and_within_one_cell(at, hidden, asked):
    table = skirmish(ANA, ORC | {"initiative": 30, "hidden": hidden}, BO | {"at": at})
    attack(table, "orc", "ana")
    assert offered(table, "interrupt") == asked
    if asked:
        assert table.view()["prompts"].popitem()[1]["text"] == "Orc is attacking Ana."


@pytest.mark.parametrize(("damage", "asked"), [(1, set()), (2, {"orc"})])
def test_a_block_is_offered_against_two_damage_but_not_one(damage, asked):
    table = carrying({"id": "club", "damage": damage, "held": True}, settings={})
    attack(table)
    assert offered(table, "block") == asked


@pytest.mark.parametrize(
    ("mover", "to", "asked"),
    [
        ({}, [2, 0], {"ana"}),
        ({}, [3, 0], set()),
        ({"at": [2, 0]}, [1, 0], set()),
        ({"items": []}, [2, 0], set()),
        ({"items": []}, [1, 0], {"ana"}),
        ({"hidden": True}, [2, 0], set()),
        ({"player": "blue"}, [2, 0], set()),
    ],
)
def test_a_reposition_answers_a_seen_enemy_that_has_just_come_within_its_reach(mover, to, asked):
    table = skirmish(ANA, ORC | {"at": [4, 0], "initiative": 30} | mover)
    table.do(actor="orc", action="move", to=to)
    assert offered(table, "reposition") == asked


def test_a_reposition_sets_off_no_other():
    other = ORC | {"id": "imp", "at": [0, 5], "initiative": 1}
    table = skirmish(ANA, ORC | {"at": [4, 0], "initiative": 30}, other)
    table.do(actor="orc", action="move", to=[2, 0])
    table.answer("ana", "reposition", to=[0, 3])
    assert (table["ana"].at, table.encounter.prompts) == ((0, 3), {})


@pytest.mark.parametrize("in_a_fight", [True, False])
@pytest.mark.parametrize(("hp", "borne"), [(1, []), (0, ["unconscious"])])
def test_a_creature_passes_out_at_no_hit_points_and_not_at_one(in_a_fight, hp, borne):
    table = skirmish(ANA, ORC, start=in_a_fight)
    table.do("damage", targets=["orc"], amount=18 - hp)
    if in_a_fight:
        assert table.effects("orc") == []
        table.do("end_turn")
        table.do("end_turn")
    assert table.effects("orc") == borne


def test_only_healing_above_zero_wakes_the_unconscious():
    table = skirmish(ANA, ORC | {"conditions": ["unconscious"]})
    table.do("damage", targets=["orc"], amount=1)
    assert table.effects("orc") == ["unconscious"]
    table.do("adjust", creature="orc", set={"hp": 0})
    assert table.effects("orc") == ["unconscious"]
    table.do("heal", targets=["orc"], amount=1)
    assert table.effects("orc") == []


@pytest.mark.parametrize(("hands", "after"), [(1, {"shield", "axe"}), (2, {"axe"})])
def test_changing_weapons_keeps_a_shield_if_there_is_a_hand_for_it(hands, after):
    table = carrying(
        "vial",
        {"id": "shield", "held": True},
        {"id": "small", "held": True},
        {"id": "axe", "damage": 3, "hands": hands},
    )
    table.play("ana", "equip")
    assert held(table) == after


def test_a_weapon_is_put_away_for_another_even_with_a_hand_free_and_a_shield_can_be_named():
    table = carrying({"id": "small", "held": True}, "medium", "shield")
    table.play("ana", "equip")
    assert held(table) == {"medium"}
    table.play("ana", "equip", item="shield")
    assert "shield" in held(table)


def test_a_door_takes_its_own_key_by_default_and_no_other():
    door = {"id": "door", "kind": "door", "at": [0, 1], "locked": True, "key": "iron"}
    table = carrying("vial", {"id": "brass"}, {"id": "iron"}, objects=[door])
    for item, locked, says in (
        ("brass", True, "does not respond."),
        (None, False, "is unlocked."),
        (None, True, "is locked."),
    ):
        table.play("ana", "use_item", target="door", item=item)
        assert table.encounter.objects["door"].locked == locked
        assert table.texts()[-1].endswith(says)


@pytest.mark.parametrize(("ruling", "left"), [("works", 0), ("fails", 1)])
def test_an_item_with_no_effect_of_its_own_is_used_up_only_if_the_gm_says_it_works(ruling, left):
    table = carrying({"id": "chalk", "traits": ["consumable"]})
    table.do(actor="ana", action="use_item", text="draws a ward")
    table.answer("ana", ruling)
    assert len(table["ana"].items) == left
    assert table.texts().count("Ana succeeds." if ruling == "works" else "Ana fails.") == 1


def test_with_empty_pockets_the_gm_rules_but_nothing_can_be_used_on_another():
    table = carrying()
    assert (
        refusal(table, actor="ana", action="use_item", target="orc", text="x").code == "bad_target"
    )
    table.do(actor="ana", action="use_item", text="tears a sleeve")
    assert table.prompt("ana").kind == "ruling"


@pytest.mark.parametrize("action", ["speak", "interact", "use_item"])
def test_a_players_words_reach_the_log(action):
    table = carrying("vial")
    table.play("ana", action, text="Cheers")
    assert any("Cheers" in text for text in table.texts("red"))


def test_an_item_named_alone_is_taken_from_the_nearest_seen_place_that_holds_it():
    def pile(key, at, *items, **more):
        return {"id": key, "kind": "item", "at": at, "items": [{"id": i} for i in items]} | more

    piles = [
        pile("far", [5, 5], "coin"),
        pile("secret", [0, 0], "coin", hidden=True),
        pile("other", [0, 0], "bone"),
        pile("near", [0, 1], "rag", "coin"),
    ]
    table = carrying(objects=piles)
    assert refusal(table, actor="ana", action="interact", item="coin", target="far").code == (
        "out_of_range"
    )
    table.play("ana", "interact", item="coin", seat="red")
    assert [item.id for item in table.encounter.objects["near"].items] == ["rag"]


def test_a_tool_disables_what_is_not_locked_and_a_snare_is_set_underfoot():
    table = carrying("snare", {"id": "pin"}, objects=[{"id": "winch", "at": [0, 1]}])
    table.play("ana", "use_tool", item="pin", target="winch")
    table.play("ana", "use_tool")
    things = table.encounter.objects
    assert (things["winch"].disabled, things["snare"].at) == (True, (0, 0))


def crossbow(cost):
    return {"id": "crossbow", "damage": 3, "cost": cost, "range": 2, "held": True}


def next_round(table):
    table.do("end_turn")
    table.do("end_turn")


@pytest.mark.parametrize(("cost", "turns"), [(5, 1), (6, 2), (10, 2), (11, 3)])
def test_a_long_action_takes_a_turn_for_each_five_points(cost, turns):
    table = carrying(crossbow(cost))
    attack(table)
    for _ in range(turns - 1):
        assert table["orc"].hp == 18
        next_round(table)
        table.play("ana", "finish")
    assert (table["orc"].hp, table.effects("ana")) == (15, [])


def test_range_is_checked_when_the_last_point_is_paid():
    far = ORC | {"at": [3, 0]}
    table = skirmish(ANA | {"items": [crossbow(5)]}, far)
    assert refusal(table, actor="ana", action="attack", target="orc").code == "out_of_range"
    table = skirmish(ANA | {"items": [crossbow(6)]}, far)
    attack(table)
    next_round(table)
    assert refusal(table, actor="ana", action="finish").code == "out_of_range"
    assert not table.options("ana")["finish"].available


def test_a_reaction_does_not_abandon_a_long_action():
    table = carrying(crossbow(6), settings={})
    attack(table)
    table.do("end_turn")
    table.do("adjust", creature="ana", set={"pools": {"ap": 1}})
    table.play(
        "orc", "attack", target="ana", dice={"orc": [1, 1], "ana": [8]}, answers={"ana": ["dodge"]}
    )
    assert table.effects("ana") == ["preparing"]


def test_a_reaction_cannot_be_paid_for_over_two_turns():
    ward = {"kind": "reaction", "id": "ward", "everyone": True, "targets": "self"}
    for cost, asked in ((5, {"orc"}), (6, set())):
        table = skirmish(definitions=[ward | {"cost": cost, "effects": [{"reduce": 1}]}])
        attack(table)
        assert offered(table, "ward") == asked


def test_a_grapple_that_has_no_grappler_is_escaped_without_a_roll():
    table = skirmish(ANA | {"conditions": ["grappled"]}, ORC)
    table.play("ana", "escape")
    assert (table.effects("ana"), table["ana"].pools["ap"]) == ([], 3)
