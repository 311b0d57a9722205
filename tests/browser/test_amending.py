"""The GM changes an earlier step from its line in the log."""

import re

from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.browser.playing import Screen, never_reacts, skirmish

SPEAR = {"id": "spear", "damage": "1d4+2", "cost": 1, "reach": 2, "held": True}
FANGS = {"id": "fangs", "damage": 2, "cost": 1, "held": True}


def health(table):
    return {id: each["hp"] for id, each in table.view()["creatures"].items()}


def three_turns_on(new_table):
    """Ana hit the orc with a blow that would have felled the goblin, and all have acted since."""
    encounter = skirmish(ana={"items": [SPEAR]})
    goblin = {"name": "Goblin", "hp": 3, "at": [3, 4], "initiative": 3, "items": [FANGS]}
    encounter["creatures"].append(goblin)
    table = new_table(encounter)
    never_reacts(table, "ana", "bo", "orc", "goblin")
    table.ok("start")
    table.ok("act", by="red", actor="ana", action="attack", target="orc")
    table.end_turn()
    table.ok("act", actor="orc", action="attack", target="ana")
    table.end_turn()
    table.ok("act", by="blue", actor="bo", action="attack", target="orc")
    table.end_turn()
    table.ok("act", actor="goblin", action="attack", target="ana")
    return table


def test_the_gm_amends_an_old_attack_while_two_players_watch(visit, new_table):
    table = three_turns_on(new_table)
    played = health(table)
    blow = 17 - played["orc"]
    gm = Screen(visit(table.link()))
    red, blue = (Screen(visit(table.link(seat), phone=True)) for seat in ("red", "blue"))

    red.pane("Log")
    blue.pane("Log")
    red.press(red.log.locator(".line-damage").first)
    expect(red.dialog).to_contain_text("Ana attacks Orc")
    expect(red.dialog.get_by_role("button", name="Amend")).to_have_count(0)
    red.button("Close", red.dialog)

    gm.page.get_by_role("log").press("ArrowUp")
    gm.page.keyboard.press("ArrowUp")
    gm.page.keyboard.press("Enter")
    expect(gm.dialog).to_contain_text("Goblin attacks Ana")
    gm.page.keyboard.press("Escape")

    gm.press(gm.log.locator(".line-action").first)
    expect(gm.dialog).to_contain_text("Ana attacks Orc")
    gm.button("Amend", gm.dialog)
    preview = gm.dialog.get_by_role("region", name="Preview")

    gm.pane("Roll")
    gm.fill(New_total=11)
    expect(preview).to_contain_text(re.compile(r"Orc.*\b6\b"))
    gm.pane("Drop")
    expect(preview).to_contain_text(re.compile(r"Orc.*\b17\b"))
    gm.pane("Before")
    gm.button("Damage", gm.dialog)
    gm.button("Bo", gm.dialog)
    gm.fill(Amount=7)
    gm.button("And something else", gm.dialog)
    gm.button("Terrain", gm.dialog)
    expect(preview).to_contain_text(re.compile(r"Bo.*\b13\b"))
    gm.button("Place", gm.dialog)
    gm.fill(Who="Bo")
    # From two cells above Ana, Bo could not have reached the orc.
    ana = gm.dialog.locator(".token").filter(has_text="An").bounding_box()
    gm.page.mouse.click(ana["x"] + ana["width"] / 2, ana["y"] - 1.7 * ana["height"])
    conflict = preview.get_by_role("group", name="Bo uses attack")
    expect(preview).to_contain_text(f"Orc has {played['orc'] + 3} HP")
    gm.button("Force it", conflict)
    expect(preview).not_to_contain_text("Orc has")
    inspect(gm.page, "amend-before")

    gm.pane("Replace")
    gm.button("Goblin", gm.dialog)
    expect(preview).to_contain_text("Goblin is down.")
    table.ok("damage", targets=["orc"], amount=1)
    expect(preview).to_contain_text(re.compile(r"Orc.*\b16\b"))
    gm.fill(Why="she meant the goblin")
    played["orc"] -= 1
    assert health(table) == played
    gm.submit("Apply")

    assert health(table) == played | {"orc": played["orc"] + blow, "goblin": 0}
    for screen in gm, red, blue:
        expect(screen.log.locator(".line-action").first).to_contain_text("Ana attacks Goblin")
        expect(screen.log.locator(".line-rewind")).to_contain_text("The GM amends")
        expect(screen.log).not_to_contain_text("Ana attacks Orc")
    expect(gm.log).to_contain_text("she meant the goblin")
    gm.button("Undo this")
    for screen in red, blue:
        expect(screen.log.locator(".line-action").first).to_contain_text("Ana attacks Orc")
        expect(screen.log).not_to_contain_text("Ana attacks Goblin")
    assert health(table) == played

    table.ok("redo")
    red.press(red.log.get_by_role("button", name="lines taken back").first)
    expect(red.log.locator("s").first).to_contain_text("Ana attacks Orc")
    gm.tool("Timeline")
    expect(gm.dialog.locator(".timeline-commits .replayed").first).to_be_visible()
    inspect(gm.page, "amend-timeline")
