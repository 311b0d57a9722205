"""A player flags a line and asks to take back an action, and the GM answers."""

from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.support.group import ANA_ATTACKS, skirmish


def press(place, name):
    place.get_by_role("button", name=name, exact=True).click()


def test_the_gm_settles_a_flag_and_take_backs_in_a_tap(visit, new_table):
    table = new_table(skirmish())
    table.ok("start")
    table.ok("act", by="red", **ANA_ATTACKS)
    gm, red = visit(table.link()), visit(table.link("red"))
    asks, mine = gm.get_by_label("A player asks"), red.get_by_label("Your request")
    log = red.get_by_label("Log", exact=True).locator(".log-lines")

    # The flag reaches a GM who has a dialog open.
    press(gm, "Records")
    log.get_by_text("Ana attacks Orc").click()
    press(red, "Flag")
    red.get_by_role("radio", name="Orc is hit").check()
    red.get_by_label("What looks wrong?").fill("<b>too little</b>")
    press(red, "Send to the GM")
    over_records = gm.get_by_role("dialog").get_by_label("A player asks")
    expect(over_records).to_contain_text("red flags Orc is hit")
    expect(over_records).to_contain_text("<b>too little</b>")
    over_records.get_by_label("Your answer").fill("It has armor")
    press(over_records, "Dismiss")
    expect(mine).to_contain_text("dismisses red's flag on #3: It has armor")
    gm.keyboard.press("Escape")

    # The last step is undone, and the request is not struck with it.
    press(red, "Ask to take back")
    press(red, "Send to the GM")
    expect(asks).to_contain_text("red asks to take back Ana attacks Orc")
    expect(gm).to_have_title("A player asks · Skirmish · Roundkeeper")
    inspect(gm, "appeal")
    press(asks, "Grant")
    expect(mine).to_contain_text("The GM lets red take back #3.")
    assert table.view()["creatures"]["orc"]["hp"] == 30
    expect(log.locator("li", has_text="red asks to take back")).to_be_visible()
    expect(log.locator("s, del", has_text="red asks to take back")).to_have_count(0)

    # An earlier step is dropped, and what came after it stays.
    again = table.ok("act", by="red", **ANA_ATTACKS)["seq"]
    table.ok("damage", targets=["orc"], amount=5)
    hurt = table.view()["creatures"]["orc"]["hp"]
    table.ok("take_back", by="red")
    press(asks, "Grant")
    expect(mine).to_contain_text("The GM lets red take back")
    expect(asks).to_have_count(0)
    assert table.result("history", after=again - 1, limit=1)["commits"][0]["struck"]
    assert hurt < table.view()["creatures"]["orc"]["hp"] < 30

    # If later play depends on the step, the GM settles that in the Amend dialog.
    table.ok("adjust", creature="ana", set={"at": [6, 5]})
    table.ok("act", by="red", actor="ana", action="move", to=[7, 5])
    table.ok("add", creatures=[{"id": "imp", "hp": 9, "at": [9, 5], "initiative": 1}])
    table.ok("act", **ANA_ATTACKS | {"target": "imp"})
    table.ok("take_back", by="red")
    press(asks, "Grant")
    expect(gm.get_by_role("dialog", name="Amend")).to_contain_text("reaches")
    press(gm, "Apply")
    expect(asks).to_have_count(0)
    assert [table.view()["creatures"]["ana"]["at"], table.view()["creatures"]["imp"]["hp"]] == [
        [6, 5],
        9,
    ]
