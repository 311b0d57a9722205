"""Abilities that are data: whom they catch, and how their damage is dealt."""

import pytest

from tests.events.cast import ANA, BO, NO_REACTIONS, ORC, faces, refusal, skirmish


def ability(key, **fields):
    return {"kind": "action", "id": key, "everyone": True, "range": 9} | fields


def rat(number, x, y):
    return {"id": f"rat{number}", "hp": 9, "at": [x, y], "initiative": 1}


def test_an_area_ends_at_its_radius_and_at_walls_and_spares_the_dead():
    rats = rat(1, 7, 5), rat(2, 8, 5), rat(3, 5, 7), rat(4, 4, 5) | {"conditions": ["dead"]}
    burst = ability("burst", area=2, effects=[{"damage": 1}])
    ground = {"width": 12, "height": 12, "walls": [[5, 6]]}
    table = skirmish(ANA, *rats, definitions=[burst], map=ground)
    table.play("ana", "burst", to=[5, 5])
    assert [table[each["id"]].hp for each in rats] == [8, 9, 9, 9]


def test_the_dead_cannot_be_aimed_at():
    table = skirmish(
        ANA, BO | {"conditions": ["dead"]}, definitions=[ability("mend", effects=[{"heal": 3}])]
    )
    assert refusal(table, actor="ana", action="mend", target="bo").message == "Bo is dead."


def test_two_kinds_of_damage_are_one_blow_that_armor_meets_once():
    both = [{"damage": 3, "types": ["fire"]}, {"damage": 4, "types": ["cold"]}]
    table = skirmish(
        ANA,
        ORC | {"stats": {"armor": 2}},
        definitions=[ability("bolt", tags=["attack"], effects=both)],
    )
    table.do(actor="ana", action="bolt", target="orc")
    table.answer("orc", "pass")
    assert (table["orc"].hp, table.encounter.prompts) == (18 - 5, {})
    assert table.commits[-1].events[1].part_types == (("fire",), ("cold",))


def test_a_dodged_attack_has_no_other_effect_whether_it_is_a_weapon_or_data():
    sting = ability(
        "sting",
        tags=["attack"],
        effects=[{"damage": 2, "condition": "stung"}, {"to": "self", "temp_hp": 1}],
    )
    whip = {"id": "whip", "damage": 2, "held": True, "effects": [{"condition": "stung"}]}
    for action in ("attack", "sting"):
        for face, borne in ((2, []), (1, ["stung"])):
            table = skirmish(ANA | {"items": [whip]}, ORC, definitions=[sting])
            table.play(
                "ana", action, target="orc", dice={"orc": [face]}, answers={"orc": ["dodge"]}
            )
            assert table.effects("orc") == borne
            assert table["ana"].temp_hp == (action == "sting")


def test_after_an_undo_the_same_weapon_rolls_the_same_and_another_does_not():
    items = [{"id": key, "damage": "9d20", "held": True} for key in ("axe", "maul")]
    table = skirmish(ANA | {"items": items}, ORC, settings=NO_REACTIONS)
    rolled = []
    for item in (None, "axe", "maul"):
        rolled.append(faces(table.do(actor="ana", action="attack", target="orc", item=item)))
        table.do("undo")
    assert rolled[0] == rolled[1] != rolled[2]


def test_nor_does_another_potion():
    items = [{"id": key, "effects": [{"heal": "9d20"}]} for key in ("red", "blue")]
    table = skirmish(ANA | {"items": items}, ORC)
    first = faces(table.do(actor="ana", action="use_item", item="red"))
    table.do("undo")
    assert faces(table.do(actor="ana", action="use_item", item="blue")) != first


@pytest.mark.parametrize(
    "check", [None, {"stat": "power", "defence": "armor"}, {"stat": "power", "against": ["power"]}]
)
def test_an_area_does_not_give_away_a_hidden_creature_that_it_catches(check):
    burst = ability("burst", area=1, check=check, effects=[{"damage": "1d4"}])
    lurker = rat(1, 5, 5) | {"hidden": True}
    empty, haunted = (skirmish(ANA, *more, definitions=[burst]) for more in ((), (lurker,)))
    for table in (empty, haunted):
        table.play("ana", "burst", to=[5, 5], seat="red")
    assert haunted["rat1"].hp < 9
    assert empty.texts("red") == haunted.texts("red")


def test_two_entries_of_an_area_with_the_same_dice_are_rolled_apart():
    burst = ability("burst", area=1, effects=[{"damage": "1d4"}] * 2)
    table = skirmish(ANA, rat(1, 5, 5), rat(2, 5, 6), definitions=[burst])
    table.play("ana", "burst", to=[5, 5], dice={"ana": [1, 4]})
    assert (table["rat1"].hp, table["rat2"].hp) == (4, 4)


def test_a_secret_door_stops_an_area_for_one_who_does_not_know_of_it():
    door = {"id": "door", "kind": "door", "hidden": True, "at": [5, 6]}
    burst = ability("burst", area=2, effects=[{"damage": 1}])
    table = skirmish(ANA, BO | {"at": [5, 7]}, definitions=[burst], objects=[door])
    table.play("ana", "burst", to=[5, 5])
    assert table["bo"].hp == 20
