"""Typing abilities that are written as data, and answering their prompts, at `roundkeeper play`."""

import json

from tests.support import spellbook
from tests.support.command import link, roundkeeper


async def play(group, seat, *lines):
    _, out, err = await roundkeeper("play", link(group, seat), typing="\n".join(lines))
    await group.gm.caught_up()
    return out, err


def hp(group):
    return [group.hp(id) for id in ("bo", "orc", "imp")]


async def test_shapes_lists_boosts_add_ons_zones_and_a_boss(server, gather):
    group = await gather(server, spellbook.encounter())
    await play(group, "gm", "set_standing orc never")
    out, err = await play(
        group, "red",
        "odds flames 4,3", "flames 4,3", "darts imp imp orc boost=2", "attack orc heavy_blow",
        "attack orc addons=heavy_blow", "brambles to=7,1", "blink 0 0", "options", "look", "end",
    )  # fmt: skip
    assert hp(group) == [28, 18, 22]
    assert "mana; Ana has 0." in err
    assert len(err.splitlines()) == 1
    assert "before any resistances or traits\n  For Orc alone." in out
    assert "free, no uses left" in out
    assert "  1  ·  ·  ·  ·  ·  · :a :a :a  ·" in out
    assert " :a Brambles  brambles-zone" in out

    assert (await play(group, "gm", "tail_sweep 5,4", "remove brambles"))[1] == ""
    assert hp(group) == [23, 18, 22]
    assert not group.gm.view.get("zones")


async def test_a_spell_has_its_own_form_and_goes_by_its_own_name(server, gather):
    scene = spellbook.encounter("dc20")
    for each in scene["definitions"][:4]:
        each["kind"] = "spell"
    group = await gather(server, scene)
    lines = ("spell darts imp imp boost=1", "darts 1 orc,bo", "flames 1,0")
    assert (await play(group, "red", *lines))[1] == ""
    assert hp(group) == [27, 27, 24]


RIME = {
    "kind": "spell", "id": "rime", "level": 1, "range": 9, "area": 0,
    "effects": [{"damage": "spell_level"}], "manual": "Puddles freeze.", "pools": {"bonus": 1},
}  # fmt: skip
CASTERS = [
    {"name": "Ana", "player": "red", "hp": 9, "at": [0, 0], "initiative": 9, "features": [RIME],
     "stats": {"int": 17, "max_slot_1": 1, "max_slot_3": 1}},
    {"name": "Orc", "hp": 9, "at": [2, 1], "initiative": 1},
]  # fmt: skip


async def test_a_slot_is_typed_and_the_sheet_has_scores_and_what_is_left_to_the_gm(server, gather):
    scene = {"rules": "srd5", "map": {"width": 4, "height": 4}, "creatures": CASTERS}
    group = await gather(server, scene)
    out, err = await play(group, "red", "options", "rime 2 1 slot=3", "look ana", "look")
    assert (group.hp("orc"), err) == (6, "")
    assert "int 17 (+3)" in out
    assert "1 bonus action, 1 level 1 slot, GM rules on part" in out
    assert "slots 1/0/0" in " ".join(out.split())
    assert "Left to the GM: Puddles freeze." in " ".join(out.split())


async def test_a_roster_says_what_is_left_to_the_gm(tmp_path):
    (file := tmp_path / "casters.json").write_text(json.dumps(CASTERS))
    _, out, _ = await roundkeeper("roster", str(file), "--rules", "srd5")
    assert out.splitlines()[-1] == "Ana, left wholly or partly to the GM: Rime."
