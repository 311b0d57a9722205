"""A caster with many spells on a phone, and a foe's routine, in a system with slots."""

from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.browser.playing import Screen, dragging

ELEMENTS = ("ash", "brine", "gale", "moss", "rime")
SHAPES = ("mote", "dart", "lance", "storm")
SPELLS = [
    {
        "kind": "spell", "id": f"{element}_{shape}", "level": level, "range": 12,
        "effects": [{"damage": "2*spell_level+1"}],
        **({"cost": 0, "pools": {"bonus": 1}} if element == "gale" else {}),
        **({"manual": "Lichen grows on the target."} if element == "moss" else {}),
    }
    for element in ELEMENTS
    for level, shape in enumerate(SHAPES)
]  # fmt: skip
MAGE = {
    "name": "Ana", "player": "red", "hp": 30, "at": [1, 1], "initiative": 20, "features": SPELLS,
    "items": ["dagger"],
    "stats": {"int": 17, "str": 8, "level": 5, "max_slot_1": 4, "max_slot_2": 3, "max_slot_3": 2},
}  # fmt: skip
PARTS = [
    {"kind": "action", "id": id, "tags": ["attack"], "success": [{"damage": 1}]}
    for id in ("claw", "bite")
]
FRENZY = {"kind": "action", "id": "frenzy", "routines": [["bite", "claw", "claw"]]}
BEAST = {
    "name": "Beast", "hp": 60, "at": [2, 1], "initiative": 5, "stats": {"speed": 20},
    "features": [FRENZY, *PARTS],
}  # fmt: skip


def test_spells_by_level_a_higher_slot_the_sheet_and_a_routine(new_table, visit):
    ground = {"width": 8, "height": 5}
    table = new_table({"rules": "srd5", "map": ground, "creatures": [MAGE, BEAST]})
    table.ok("start")
    red = Screen(visit(table.link("red"), phone=True))

    red.button("1st", red.dock)
    expect(red.dock.locator(".action")).to_have_count(5)
    expect(red.action("Gale dart")).to_contain_text("1 bonus action")
    inspect(red.page, "spell-page")
    red.choose("Moss dart")
    red.pick("Level 3 (2 left)")
    expect(red.dock.get_by_label("Odds")).to_contain_text("7.0 damage")
    expect(red.dock).to_contain_text("Left to the GM: Lichen grows")
    red.confirm()
    assert table.view()["creatures"]["beast"]["hp"] == 53
    expect(red.dock.get_by_role("button", name="3rd").locator(".pips > *")).to_have_count(1)

    red.pane("Sheet")
    sheet = red.page.locator(".sheet")
    expect(sheet.locator(".sheet-scores > li").first).to_contain_text("-1 8")
    expect(sheet.locator(".sheet-pools .spent")).to_have_count(1)
    expect(sheet.get_by_role("heading", name="3rd level")).to_be_attached()
    sheet.locator(".sheet-scores").scroll_into_view_if_needed()
    inspect(red.page, "caster-sheet")

    table.end_turn()
    gm = Screen(visit(table.link()))
    with dragging(gm, [2, 1], [7, 1]):
        pass
    expect(gm.page.get_by_role("button", name="Dash", exact=True)).to_be_visible()
    gm.button("Cancel")
    gm.act("Claw")
    expect(gm.dock.locator(".under-way")).to_have_text("Frenzy, 2 left: Bite or Claw")
    expect(gm.action("Bite")).to_contain_text("Free")
