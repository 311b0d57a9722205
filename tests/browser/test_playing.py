"""What players and spectators see and do."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.browser.playing import Screen, never_reacts, skirmish, starting

MARKUP = '<img src=x onerror="alert(1)"><b>Orc</b>'


@pytest.fixture
def fight(new_table):
    """Starts a skirmish in which only Ana reacts."""

    def start(*rules, **fields):
        table = new_table(skirmish(*rules, **fields))
        never_reacts(table, "orc", "bo")
        table.ok("start")
        return table

    return start


def creature(table, id):
    return table.view()["creatures"][id]


def tab_to(page, wanted, key="Tab"):
    expect(wanted).to_be_visible()
    for _ in range(60):
        if wanted.evaluate("(element) => element === document.activeElement"):
            return
        page.keyboard.press(key)
    pytest.fail(f"{key} never reaches {wanted}")


def test_move_attack_react_and_end_the_turn_by_touch_at_360_px(fight, visit):
    table = fight(ana={"at": [1, 3]})
    red = Screen(visit(table.link("red"), phone=True))
    expect(red.action("Move")).to_contain_text("1 AP")
    expect(red.action("Attack")).to_contain_text(re.compile("Unavailable: .* away"))
    inspect(red.page, "player")

    red.choose("Move")
    red.pick_cell((7, 1))
    expect(red.dock.get_by_role("button", name="Pick on the map")).to_be_visible()
    red.pick_cell((3, 3))
    inspect(red.page, "player-move")
    red.confirm()
    assert creature(table, "ana")["at"] == [3, 3]

    red.presses = 0
    red.choose("Attack")
    red.pick_cell((4, 3))
    expect(red.dock.get_by_role("status", name="Odds")).to_contain_text("3.0 damage")
    expect(red.dock).to_contain_text("There is no roll to hit")
    inspect(red.page, "player-attack")
    red.confirm()
    assert (red.presses, creature(table, "orc")["hp"]) == (3, 17)
    expect(red.entry("Orc")).to_contain_text("Hurt")
    expect(red.entry("Orc")).not_to_contain_text("17")

    red.button("End turn")
    expect(red.status).to_contain_text("Orc’s turn")
    red.pane("Log")
    table.ok("act", actor="orc", action="attack", target="ana")
    expect(red.prompt).to_be_in_viewport(ratio=1)
    red.answer("Block")
    expect(red.log.locator(".die")).to_have_count(1)
    assert creature(table, "ana")["pools"]["ap"] == 2


def test_the_same_by_keyboard_alone_while_updates_arrive(fight, visit):
    table = fight(ana={"at": [1, 3]})
    red = Screen(visit(table.link("red")))
    page, keys = red.page, red.page.keyboard
    arrivals = iter(range(1, 20))

    def update():
        """Changes the order, the map, the log and the actions, and waits for it to show."""
        name = f"Rat {next(arrivals)}"
        table.ok("add", creatures=[{"name": name, "hp": 1, "initiative": 1, "at": [8, 0]}])
        expect(red.entry(name)).to_be_visible()
        table.ok("remove", creature=table.view()["order"][-1])
        expect(red.entry(name)).to_have_count(0)

    def press(wanted, key="Tab"):
        tab_to(page, wanted, key)
        update()
        expect(wanted).to_be_focused()
        keys.press("Enter")

    press(page.get_by_role("button", name="Skip to actions"))
    press(red.action("Move"))
    press(page.get_by_role("button", name="Pick on the map"))
    keys.press("ArrowRight")
    update()
    keys.press("ArrowRight")
    expect(page.locator(".map-readout")).to_have_text("3, 3 · can be picked")
    keys.press("Enter")
    expect(page.get_by_role("button", name="Confirm")).to_be_focused()
    keys.press("Enter")
    expect(red.action("Move")).to_be_focused()
    assert creature(table, "ana")["at"] == [3, 3]

    expect(red.action("Attack")).not_to_contain_text("Unavailable")
    press(red.action("Attack"), "Shift+Tab")
    press(page.get_by_role("button", name="Confirm"))
    expect(page.locator(".announcer")).to_contain_text("Ana attacks Orc")

    press(red.dock.locator(".menu-fold"))
    press(red.action("Speak"))
    tab_to(page, page.get_by_label("Words"))
    keys.type("Stand a")
    update()
    keys.type("side!\n")
    expect(red.log).to_contain_text("Stand aside!")
    press(page.get_by_role("button", name="End turn"), "Shift+Tab")
    expect(red.status).to_contain_text("Orc’s turn")

    tab_to(page, page.get_by_label("Dice to roll"))
    keys.type("2d6")
    table.ok("act", actor="orc", action="attack", target="ana")
    expect(page.get_by_role("alert")).to_contain_text("Ana: react?")
    keys.type("+1")
    expect(page.get_by_label("Dice to roll")).to_have_value("2d6+1")
    tab_to(page, red.prompt.get_by_role("button", name=starting("Block")), "Shift+Tab")
    keys.press("Enter")
    expect(red.log).to_contain_text("Ana blocks")
    tab_to(page, red.prompt.get_by_role("button", name=starting("Pass")))
    keys.press("Enter")
    expect(red.dock).to_be_focused()


def test_a_prompt_shows_through_a_dialog_and_can_become_a_standing_answer(fight, visit):
    table = fight(settings={"prompt_seconds": 600})
    table.end_turn()
    red = Screen(visit(table.link("red")))
    red.button("Records")
    table.ok("act", actor="orc", action="attack", target="ana")
    red.button("Go to it")
    expect(red.prompt.get_by_role("timer")).to_have_text(re.compile(r"(600|5\d\d) s"))
    red.prompt.get_by_label("Answer the same way from now on").check()
    red.answer("Block")
    expect(red.prompt).not_to_contain_text("Block")
    red.prompt.get_by_label("Answer the same way from now on").check()
    red.answer("Pass")
    red.pane("Sheet")
    expect(red.page.get_by_label("Standing answer for Block")).to_have_value("always")
    expect(red.page.get_by_label("Standing answer for Dodge")).to_have_value("never")
    red.fill(
        red.page, Standing_answer_for_Interrupt="Never", Standing_answer_for_contests="My best"
    )
    red.pane("Log")
    table.ok("act", actor="orc", action="attack", target="ana")
    expect(red.log.get_by_text("Ana blocks")).to_have_count(2)
    standing = creature(table, "ana")["standing"]
    assert standing == {
        "block": "always",
        "dodge": "never",
        "interrupt": "never",
        "defence": "never",
    }


def test_a_reaction_with_arguments_is_aimed_on_the_map(fight, visit):
    table = fight(orc={"at": [6, 1]})
    table.end_turn()
    red = Screen(visit(table.link("red"), phone=True))
    table.ok("act", actor="orc", action="move", to=[4, 2])
    red.answer("Reposition")
    red.pick_cell((1, 4))
    red.confirm()
    assert creature(table, "ana")["at"] == [1, 4]


def test_real_dice_are_typed_in_and_free_dice_are_shown_one_by_one(fight, visit):
    table = fight(ana={"items": [{"id": "axe", "damage": "2d6", "held": True}]})
    red = Screen(visit(table.link("red")))
    red.fill(red.page, Dice_to_roll="4d6 dl1")
    red.button("Roll")
    expect(red.log.locator(".die")).to_have_count(4)
    expect(red.log.locator(".die.dropped")).to_have_count(1)
    red.fill(red.page, Dice_to_roll="2d6 banana?")
    red.button("Roll")
    expect(red.page.get_by_role("form", name="Dice roller").get_by_role("alert")).to_be_visible()
    expect(red.page.get_by_label("Dice to roll")).to_have_value("2d6 banana?")

    red.page.get_by_label("I roll real dice").click()
    red.act("Attack", "Orc")
    red.fill(red.prompt, **{"d6 #1": 6, "d6 #2": 5})
    inspect(red.page, "typed-dice")
    red.button("Use these")
    expect(red.log).to_contain_text("typed")
    assert creature(table, "orc")["hp"] == 9


def test_a_held_action_takes_a_trigger_that_the_gm_fires(fight, visit):
    table = fight("action-dice")
    red, gm = Screen(visit(table.link("red"))), Screen(visit(table.link()))
    red.choose("Hold")
    red.fill(red.dock, Action="Attack", When="Something else", What_you_wait_for="it sneezes")
    red.confirm()
    table.end_turn()
    gm.press(gm.entry("Ana"))
    expect(gm.page.locator(".sheet")).to_contain_text("it sneezes", ignore_case=True)
    gm.button("It happens")
    red.answer("Release held")
    red.press(red.prompt.locator(".choice").first)
    red.pick("Orc")
    red.confirm()
    expect(red.entry("Orc")).to_contain_text("Hurt")


def test_names_and_notes_stay_text_and_secrets_stay_off_the_page(fight, visit):
    table = fight(orc={"id": "orc", "name": MARKUP}, ana={"notes": MARKUP}, name="W" * 80)
    table.ok("add", creatures=[{"name": "Lurker", "hp": 77, "hidden": True, "at": [0, 0]}])
    table.ok("reveal", creature="orc", text=f"It fears {MARKUP}", to=["ana"])
    table.ok("apply_effect", targets=["ana"], name=MARKUP, rounds=2)
    red = Screen(visit(table.link("red")))
    red.pane("Sheet")
    expect(red.page.locator(".sheet-fact")).to_contain_text(f"It fears {MARKUP}")
    inspect(red.page, "player-sheet")
    spectator = Screen(visit(table.link("spectator")))
    gm = Screen(visit(table.link()))
    gm.pane("Sheet")
    expect(gm.page.locator(".sheet-notes")).to_have_text(MARKUP)
    for screen in (red, spectator, gm):
        expect(screen.entry(MARKUP)).to_be_visible()
        expect(screen.page.locator("img")).to_have_count(0)
        assert ("Lurker" in screen.page.content()) == (screen is gm)
    expect(spectator.dock).to_have_count(0)
    assert "It fears" not in spectator.page.content()
    inspect(spectator.page, "spectator")


def test_the_map_pans_with_one_finger_and_zooms_with_two(fight, visit):
    blue = Screen(visit(fight().link("blue"), phone=True))
    fingers = blue.page.context.new_cdp_session(blue.page)

    def swipe(*strokes):
        for type, end in (("touchStart", 0), ("touchMove", 1)):
            points = [dict(zip("xy", stroke[end], strict=True)) for stroke in strokes]
            fingers.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": points})
        fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def cell_width():
        return blue.point((1, 0))[0] - blue.point((0, 0))[0]

    whole, origin = cell_width(), blue.point((0, 0))
    swipe([blue.point((1, 1)), blue.point((3, 1))])
    assert blue.point((0, 0))[0] == pytest.approx(origin[0] + 2 * whole, abs=2)
    swipe([blue.point((1, 1)), blue.point((0, 1))], [blue.point((3, 1)), blue.point((4, 1))])
    assert cell_width() == pytest.approx(2 * whole, rel=0.05)
    blue.button("Zoom out")
    assert cell_width() < 1.6 * whole
    blue.button("Show the whole map")
    assert blue.point((0, 0)) == pytest.approx(origin)


def test_a_long_log_keeps_few_lines_on_the_page_and_reads_back_to_its_start(fight, visit):
    table = fight()
    for number in range(260):
        table.ok("rule", text=f"Entry {number}.")
    blue = Screen(visit(table.link("blue")))
    expect(blue.log.get_by_text("Entry 259.")).to_be_in_viewport()
    first = blue.log.get_by_text("Entry 0.")
    for _ in range(20):
        if first.count():
            break
        top = blue.log.locator("li").first.inner_text()
        blue.page.get_by_role("log").evaluate("(log) => log.scrollTo(0, 0)")
        expect(blue.log.locator("li").first).not_to_have_text(top)
    first.scroll_into_view_if_needed()
    assert blue.log.locator("li").count() <= 160

    table.ok("damage", targets=["bo"], amount=4)
    expect(blue.entry("Bo")).to_contain_text("16/20")
    expect(first).to_be_in_viewport()
    blue.button("Latest")
    expect(blue.log.locator("li").last).to_contain_text("Bo takes 4")
    expect(blue.log.locator("li").last).to_be_in_viewport()
