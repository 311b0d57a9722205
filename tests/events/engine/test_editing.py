"""Partial changes, and deleting homebrew."""

import pytest

from tests.events.cast import ANA, BO, NO_REACTIONS, ORC, SWORD, attack, refusal, skirmish

POTION = {"id": "potion", "traits": ["consumable"], "effects": [{"heal": 2}]}
PIKE = {"kind": "item", "id": "pike", "damage": "1d10", "reach": 2, "types": ["piercing"]}
CLUB = {"kind": "item", "id": "club", "damage": "1d4", "cost": 1}
HEX = {"kind": "condition", "id": "hex", "prevents": ["move"]}
CURSE = {"kind": "spell", "id": "hex", "effects": [{"condition": "hex"}]}
DOOR = {"id": "door", "kind": "door", "at": [1, 1], "items": [POTION]}


def carrying(*items, **scene):
    scene = {"definitions": [PIKE, CLUB], "objects": [DOOR], "settings": NO_REACTIONS} | scene
    return skirmish(ANA | {"items": list(items)}, ORC, BO, **scene)


def edit_items(table, **items):
    table.do("edit", kind="creature", target="ana", set={"items": items})
    return {item.id: item for item in table["ana"].items}


def test_an_item_used_up_just_before_an_edit_stays_gone():
    table = carrying(SWORD, POTION)
    table.do(actor="ana", action="use_item", item="potion", target="ana")
    items = edit_items(table, sword={"cost": 1}, new={"id": "sword", "like": "club"}, potion=None)
    assert [(key, item.damage, item.cost) for key, item in items.items()] == [
        ("sword", "2d4", 1),
        ("sword-2", "1d4", 1),
    ]
    patch = {"items": {"potion": {"cost": 0}}}
    assert refusal(table, "edit", kind="creature", target="ana", set=patch).code == "stale"
    table.do("undo")
    assert [(item.id, item.cost) for item in table["ana"].items] == [("sword", 2)]


def test_an_edit_of_an_object_leaves_its_other_fields_and_tells_players_nothing():
    table = carrying(objects=[DOOR | {"open": True, "dc": 9, "hp": 4}])
    before = table.texts("red")
    table.do("edit", kind="object", target="door", set={"dc": 15, "hp": None}, reason="rust")
    door = table.encounter.objects["door"]
    assert (door.open, door.dc, door.hp, len(door.items)) == (True, 15, None, 1)
    assert not any("rust" in text or "15" in text for text in {*table.texts("red")} - {*before})
    patch = {"kind": "object", "target": "door", "set": {"open": False}}
    assert refusal(table, "edit", seat="red", **patch).code == "forbidden"


def test_a_cleared_field_stays_clear_and_a_new_base_replaces_what_the_old_one_gave():
    table = carrying({"id": "mine", "like": "pike", "weight": 3, "held": True})
    assert edit_items(table, mine={"types": None})["mine"].types == ()
    mine = edit_items(table, mine={"like": "club", "cost": 3})["mine"]
    assert (mine.damage, mine.reach, mine.cost, mine.weight, mine.held) == ("1d4", 1, 3, 3, True)
    mine = edit_items(table, mine={"like": None})["mine"]
    assert (mine.like, mine.damage, mine.cost) == ("", None, 3)


def test_a_defined_item_follows_its_base_even_in_a_circle():
    table = carrying(definitions=[{"kind": "item", "id": "own", "like": "pike"}, PIKE, CLUB])
    assert edit_items(table, a={"id": "own"})["own"].damage == "1d10"
    table.do("edit", kind="item", target="own", set={"like": "club"})
    table.do("edit", kind="item", target="club", set={"like": "own"})
    assert edit_items(table, own=None, a={"id": "own"})["own"].damage == "1d4"


@pytest.mark.parametrize(
    ("kind", "target", "patch", "field"),
    [
        ("creature", "ana", {"hp": None}, "set.hp"),
        ("creature", "ana", {"player": "gm"}, "set.player"),
        ("creature", "ana", {"colour": None}, "set"),
        ("creature", "ana", {"items": ["sword"]}, "set.items"),
        ("creature", "ana", {"items": {"sword": {"damage": "lots"}}}, "set.items.sword.damage"),
        ("creature", "ana", {"items": {"sword": {"like": "pik3"}}}, "set.items.sword.like"),
        ("object", "door", {"id": "gate"}, "set.id"),
        ("object", "door", {"at": [40, 0]}, "set.at"),
        ("item", "pike", {"hands": 3}, "set.hands"),
        ("map", "", {"width": 0}, "set.width"),
    ],
)
def test_a_bad_edit_names_its_field(kind, target, patch, field):
    assert refusal(carrying(SWORD), "edit", kind=kind, target=target, set=patch).field == field


def test_a_smaller_map_keeps_the_terrain_that_fits_and_cancels_a_paused_action():
    table = skirmish(map={"width": 12, "height": 12, "walls": [[3, 3], [11, 3]]})
    attack(table)
    assert table.encounter.prompts
    table.do("edit", kind="map", set={"width": 6})
    assert (table.encounter.map.walls, table.encounter.map.height) == ({(3, 3)}, 12)
    assert not table.encounter.prompts


def test_homebrew_is_renamed_and_deleted_once_nothing_names_it():
    table = skirmish(ANA | {"abilities": ["hex"]}, ORC, definitions=[CURSE, HEX])
    table.do("apply_effect", targets=["orc"], name="hex")
    table.do("edit", kind="spell", target="hex", set={"name": "Evil eye"})
    assert "used by Evil eye" in refusal(table, "undefine", kind="condition", target="hex").message
    table.do("undefine", kind="spell", target="hex")
    assert table["ana"].abilities == ()
    assert list(table.encounter.definitions) == ["hex"]
    table.do("undefine", kind="condition", target="hex")
    assert (table.encounter.definitions, table["orc"].effects) == ({}, ())
    assert "The condition hex is deleted." in table.texts()
    assert not any("is deleted" in text for text in table.texts("red"))
    table.do("undo")
    assert [effect.name for effect in table["orc"].effects] == ["hex"]


def test_copies_outlive_a_deleted_item_and_nothing_is_deleted_in_a_pause():
    table = carrying(SWORD, {"id": "mine", "like": "pike"}, settings={})
    table.do("undefine", kind="item", target="pike")
    assert (table["ana"].items[1].damage, table["ana"].items[1].like) == ("1d10", "")
    attack(table, item="sword")
    assert refusal(table, "undefine", kind="item", target="club").code == "waiting"
