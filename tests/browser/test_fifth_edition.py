"""A round of fifth edition against imported monsters: the GM on a laptop, a player on a phone."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.browser.playing import Screen
from tests.browser.test_library import DROP


def monster(name, hp, ac, **fields):
    """An invented monster, in the shape of 5e-database's."""
    scores = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
    return {
        "index": name.lower().replace(" ", "-"),
        "name": name,
        "size": "Medium",
        "type": "fey",
        "armor_class": [{"type": "natural", "value": ac}],
        "hit_points": hp,
        "speed": {"walk": "30 ft."},
        "challenge_rating": 2,
        **dict.fromkeys(scores, 12),
        **fields,
    }


MULTIATTACK = {"name": "Multiattack", "desc": "The lurker makes two claw attacks."}
CLAW = {
    "name": "Claw",
    "desc": "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. "
    "Hit: 7 (1d8 + 3) slashing damage.",
}
SPELLCASTING = {
    "name": "Spellcasting",
    "desc": "The hexer is a 5th-level spellcaster. Its spellcasting ability is Intelligence (spell "
    "save DC 12, +4 to hit with spell attacks). The hexer has the following wizard spells "
    "prepared:\n\n- Cantrips (at will): fire bolt\n- 3rd level (2 slots): counterspell",
}
MONSTERS = [
    monster("Mire Lurker", 37, 13, actions=[MULTIATTACK, CLAW]),
    monster("Reed Hexer", 27, 11, special_abilities=[SPELLCASTING]),
]
PARTY = {
    "rules": "srd5",
    "name": "The reed beds",
    "map": {"width": 12, "height": 7},
    "creatures": [
        {"like": "maud", "player": "red", "at": [1, 4], "initiative": 30},
        {"like": "ilvane", "player": "red", "at": [1, 2], "initiative": 25},
    ],
}

pytestmark = pytest.mark.usefixtures("empty_library")


def add(gm, name, cell):
    """Add a creature from the open library, and put it on the map."""
    gm.page.get_by_label("Search the library").fill(name)
    expect(gm.page.locator(".stat-block")).to_contain_text(name)
    gm.buttons("Add")
    expect(gm.dock).to_contain_text(name)
    gm.pick_cell(cell)
    expect(gm.page.get_by_text("not on the map")).to_have_count(0)


def roll(screen, **faces):
    """Type the faces of real dice."""
    screen.fill(screen.prompt, **faces)
    screen.button("Use these")


def effects(table, creature):
    return {each["name"] for each in table.view()["creatures"][creature].get("effects", ())}


def test_imported_monsters_meet_shield_counterspell_and_concentration(new_table, visit):
    table = new_table(PARTY)
    gm, red = Screen(visit(table.link())), Screen(visit(table.link("red"), phone=True))

    gm.tool("Library")
    gm.page.evaluate(DROP, ["marsh.json", json.dumps(MONSTERS)])
    expect(gm.dialog.get_by_role("status")).to_contain_text("2 creatures")
    gm.button("Browse the pack")
    add(gm, "Mire Lurker", [2, 3])
    gm.tool("Add creatures")
    add(gm, "Reed Hexer", [9, 3])
    for creature, initiative in ("mire-lurker", 10), ("reed-hexer", 5):
        table.ok("adjust", creature=creature, set={"initiative": initiative})
    table.ok("start")
    gm.pane("Log")
    for seat in "gm", "red":
        table.ok("set_dice", by=seat, typed=True)

    expect(gm.entry("Maud")).to_contain_text("1 bonus action")
    expect(gm.entry("Ilvane")).to_contain_text("1 reaction")
    expect(gm.entry("Ilvane")).not_to_contain_text("bonus action")
    red.act("Bless", "Maud", "Ilvane")
    gm.answer("Pass")
    expect(red.dock.get_by_role("button", name="Stop concentrating")).to_be_attached()
    red.button("End turn")

    # The hexer counters a Fireball. Ilvane keeps her reaction, and nobody is burned.
    expect(red.action("Quarterstaff")).to_be_visible()  # Her actions have replaced Maud's.
    expect(red.action("Move")).to_contain_text("By distance")
    expect(red.dock).not_to_contain_text("Recover a level")
    red.choose("Fireball")
    red.pick_cell([8, 3])
    red.confirm()
    expect(gm.prompt).to_contain_text("Ilvane is casting Fireball")
    gm.answer("Counterspell")
    expect(gm.log).to_contain_text("Counterspell on Ilvane (1 reaction, 1 level 3 slot)")
    expect(red.prompt).to_contain_text("Reed Hexer is casting Counterspell")
    red.answer("Pass")
    expect(gm.log).to_contain_text("Ilvane's Fireball fails.")
    red.button("End turn")

    # A 16 would hit her armor class of 13, and Shield makes that 18.
    gm.act("Claw", "Ilvane")
    roll(gm, d20=11)
    expect(red.prompt).to_contain_text("16 would hit Ilvane")
    inspect(red.page, "fifth-shield")
    red.answer("Shield")

    # The second claw hits Maud, whose save of 2 + 3 + 4 for Bless falls short of 10.
    gm.act("Claw", "Maud")
    roll(gm, d20=15)
    roll(gm, d8=5)
    roll(red, d4=4)
    roll(red, d20=2)
    expect(gm.log).to_contain_text("concentration is broken")
    assert (effects(table, "maud"), effects(table, "ilvane")) == (set(), {"shielded"})

    table.end_turn()
    table.end_turn()
    expect(red.status).to_contain_text("Round 2")
    creatures = table.view()["creatures"]
    assert [each["hp"] for each in creatures.values()] == [35, 32, 37, 27]
    slots = [creatures[who]["pools"]["slot_3"] for who in ("ilvane", "reed-hexer")]
    assert slots == [1, 1]
