"""The page is never empty, and is readable, in browsers that are old or strictly set."""

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import SETTLE
from tests.browser.playing import Screen, skirmish

OLD_IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 16_3 like Mac OS X) Version/16.3 Safari/604.1"

HOBBLE = """
    for (const name of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, {get() { throw new DOMException("Blocked"); }});
    }
    delete Map.groupBy;
    delete Element.prototype.checkVisibility;
    for (const name of ["toSorted", "toReversed", "toSpliced", "with"]) {
        delete Array.prototype[name];
    }
"""

FIND_BROKEN_WORDS = """() => {
    const broken = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text; text = texts.nextNode();) {
        for (const word of text.data.matchAll(/\\p{L}+/gu)) {
            const range = new Range();
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            if (new Set([...range.getClientRects()].map(({top}) => top)).size < 2) continue;
            broken.push(`${word[0]} in ${text.parentElement.closest("[class]").className}`);
        }
    }
    return broken;
}"""


@pytest.fixture
def table(new_table):
    table = new_table(skirmish())
    table.ok("start")
    return table


def test_an_old_browser_is_told_and_may_play_with_storage_blocked(visit, site, table):
    page = visit(site.link(""), phone=True, user_agent=OLD_IPHONE)
    expect(page.get_by_role("main")).to_contain_text("needs iOS or Safari 16.4")
    page.add_init_script(HOBBLE)
    page.reload()
    page.get_by_role("button", name="Try anyway").tap()
    page.goto(site.link(f"host={site.host_key}"))
    expect(page.get_by_role("button", name="From a demo")).to_be_visible()
    page.goto(table.link("red"))
    Screen(page).button("End turn")
    expect(page.get_by_text("Orc's turn").first).to_be_attached()
    assert table.view()["turn"]["creature"] == "orc"


def test_a_script_that_does_not_load_and_a_crash_each_get_a_message(browser, table):
    with browser.new_context() as context:
        page = context.new_page()
        page.route("**/page.js", lambda route: route.abort(), times=1)
        page.goto(table.link("red"))
        expect(page.locator("#unstarted")).to_have_css("opacity", "1")
        expect(page.locator("#unstarted")).to_contain_text("Firefox 111")
        page.reload()
        screen = Screen(page)
        expect(page.locator("#unstarted")).to_have_count(0)
        page.evaluate("() => { HTMLDialogElement.prototype.showModal = null; }")
        screen.button("Records")
        expect(page.get_by_role("heading")).to_have_text("This page has stopped working")
        page.get_by_role("button", name="Reload").click()
        expect(screen.status).to_be_visible()


def test_large_text_breaks_no_word(visit, site, table):
    page = visit(site.link(f"host={site.host_key}"), phone=True)
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    expect(page.locator("html")).to_have_css("font-size", "32px")
    expect(page.get_by_text("Skirmish").first).to_be_visible()
    broken = page.evaluate(FIND_BROKEN_WORDS)
    page.goto(table.link())
    screen = Screen(page)
    expect(screen.action("Attack")).to_be_attached()
    for tab in page.locator(".table-tabs").get_by_role("tab").all():
        tab.dispatch_event("click")
        page.evaluate(SETTLE)
        broken += page.evaluate(FIND_BROKEN_WORDS)
    assert not broken, "\n".join(sorted(set(broken)))
