"""What a player does with no connection waits in sight, and happens once and in order."""

from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.browser.playing import Screen, never_reacts, skirmish

FAULTY_SOCKETS = """{
    // While `blocked` is stored, no socket opens. A socket marked `deaf` hears nothing more.
    window.sockets = [];
    window.WebSocket = class extends WebSocket {
        constructor(url) {
            super(url);
            sockets.push(this);
            const mute = (event) => event.stopImmediatePropagation();
            this.addEventListener("message", (event) => this.deaf && mute(event));
            this.addEventListener("open", (event) => {
                if (!localStorage.blocked) return;
                mute(event);
                this.close();
            });
        }
    };
}"""


def seated(visit, new_table):
    table = new_table(skirmish(orc={"hp": 200}))
    never_reacts(table, "ana", "orc", "bo")
    table.ok("start")
    page = visit(table.link("red"), phone=True)
    page.add_init_script(FAULTY_SOCKETS)
    page.reload()
    red = Screen(page)
    expect(red.action("Attack")).to_be_visible()
    return table, red


def unplug(page):
    page.evaluate("localStorage.blocked = 1; sockets.at(-1).close()")
    expect(page.get_by_text("Offline.")).to_be_visible()


def plug_in(page):
    page.evaluate("delete localStorage.blocked; dispatchEvent(new Event('online'))")


def waiting(page):
    return page.get_by_role("region", name="Waiting to be sent").get_by_role("listitem")


def commands_since(table, seq):
    return [entry["type"] for entry in table.result("history", after=seq)["commits"]]


def test_actions_taken_offline_wait_in_sight_and_then_happen_in_order(visit, new_table):
    table, red = seated(visit, new_table)
    page, before = red.page, table.ok("view_at")["seq"]
    unplug(page)
    red.act("Attack", "Orc")
    red.act("Move", [3, 2])
    red.act("Attack", "Orc")
    red.button("End turn")
    labels = ["Ana: Attack", "Ana: Move", "Ana: Attack", "End turn"]
    expect(waiting(page)).to_contain_text(labels)
    inspect(page, "waiting")
    red.press(waiting(page).nth(2).get_by_role("button"))

    page.reload()
    expect(waiting(page)).to_contain_text(["Ana: Attack", "Ana: Move", "End turn"])
    assert commands_since(table, before) == []
    plug_in(page)
    expect(red.status).to_contain_text("Orc’s turn")
    expect(waiting(page)).to_have_count(0)
    assert commands_since(table, before) == ["act", "act", "end_turn"]
    assert table.view()["creatures"]["ana"]["at"] == [3, 2]


def test_a_late_action_is_dropped_aloud_and_silence_is_noticed(visit, new_table):
    table, red = seated(visit, new_table)
    page = red.page
    unplug(page)
    red.act("Attack", "Orc")
    for _ in range(3):
        before = table.end_turn()["seq"]
    plug_in(page)
    toast = page.locator(".toast")
    expect(toast).to_contain_text("Ana: Attack")
    expect(toast).to_contain_text("The turn that it was meant for is over.")
    assert commands_since(table, before) == []

    # The answer is slow, and comes when another form is open.
    page.evaluate("sockets.at(-1).deaf = true")
    red.choose("Attack")
    red.pick("Orc")
    red.press(red.dock.locator(".confirm"))
    page.keyboard.press("Escape")
    red.choose("Move")
    expect(waiting(page)).to_contain_text("on its way")
    plug_in(page)
    expect(waiting(page)).to_have_count(0)
    assert commands_since(table, before) == ["act"]
    expect(red.dock.get_by_role("form", name="Move")).to_be_visible()

    # Silence is noticed soon after waking, and within 15 s while idle, by the page's clock.
    page.clock.install()
    page.reload()
    expect(red.action("Attack")).to_be_visible()
    for wake, milliseconds in (("dispatchEvent(new Event('pageshow'))", 2000), ("", 15_000)):
        page.wait_for_timeout(300)
        page.evaluate(f"localStorage.blocked = 1; sockets.at(-1).deaf = true; {wake}")
        page.clock.run_for(milliseconds)
        expect(page.get_by_text("Offline.")).to_be_visible(timeout=2000)
        plug_in(page)
        expect(page.get_by_text("Offline.")).to_be_hidden()
