"""Getting to a table and staying there: links, proxies, plain http and lost connections."""

from playwright.sync_api import expect

from tests.browser.inspection import LAN_HOST, inspect
from tests.browser.proxy import WEBSOCKETS, proxy
from tests.browser.story import AMBUSH
from tests.support.redis import HOST


def title_of(page):
    return page.get_by_role("heading", level=1)


def make_a_demo(page):
    page.get_by_role("button", name="From a demo").click()
    page.get_by_role("radio", name="Five AP").check()
    page.get_by_role("button", name="Create table").click()
    return page.get_by_label("GM link", exact=True)


def test_a_bad_link_and_a_revoked_one_say_so(visit, new_table):
    table = new_table(AMBUSH)
    page = visit(table.link("red")[:-3])
    expect(title_of(page)).to_have_text("This link does not work")
    page.goto(table.link("red"))
    expect(title_of(page)).to_have_text("Ambush at dawn")
    token = table.result("replace_link", seat="red")["token"]
    expect(title_of(page)).to_have_text("This link was revoked")
    inspect(page, "revoked")
    page.goto(table.server.link(token))
    expect(title_of(page)).to_have_text("Ambush at dawn")


def test_the_page_says_what_a_proxy_lacks_and_then_keeps_its_prefix(visit, site, tmp_path):
    with proxy(site, tmp_path, "") as port:
        address = f"http://{HOST}:{port}/table/"
        page = visit(f"{address}#host={site.host_key}")
        expect(title_of(page)).to_have_text("The websocket is not getting through")
        expect(page.get_by_role("main")).to_contain_text("/table/ws")
        inspect(page, "blocked")
        advice = page.locator("pre").inner_text()
    with proxy(site, tmp_path, advice, port):
        assert make_a_demo(page).input_value().startswith(f"{address}#")
        page.get_by_role("link", name="Open as GM").click()
        expect(page.get_by_text("Round 1").first).to_be_visible()
        fetched = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
        assert {f"{address}page.js", f"{address}page.css"} <= set(fetched)
        assert all(url.startswith(address) for url in fetched)


def test_the_page_comes_back_by_itself_with_all_that_it_missed(visit, site, new_table, tmp_path):
    table = new_table(AMBUSH)
    table.ok("start")
    table.ok("damage", targets=["ana"], amount=9)
    with proxy(site, tmp_path, WEBSOCKETS) as port:
        page = visit(f"http://{HOST}:{port}/table/#{table.tokens['red']}")
        log = page.get_by_role("log")
        expect(log).to_contain_text("9 damage")
    expect(page.get_by_text("Offline.")).to_be_visible()
    page.get_by_role("button", name="End turn").click()
    table.ok("undo")
    table.ok("rule", text="The bridge is out.")
    inspect(page, "offline")
    with proxy(site, tmp_path, WEBSOCKETS, port):
        expect(page.get_by_text("Offline.")).to_be_hidden()
        expect(page.get_by_text("Orc’s turn").first).to_be_visible()
        expect(log.get_by_text("The bridge is out.")).to_have_count(1)
        expect(log.locator("s", has_text="9 damage")).to_have_count(1)


def test_plain_http_on_a_lan_sends_commands_and_copies_links(visit, site):
    page = visit(f"http://{LAN_HOST}:{site.port}/#host={site.host_key}")
    assert page.evaluate("[!!navigator.clipboard, !!crypto.randomUUID]") == [False, False]
    link = make_a_demo(page).input_value()
    page.get_by_role("button", name="Copy: GM link").click()
    page.get_by_role("link", name="Open as GM").click()
    page.get_by_role("button", name="End turn").click()
    expect(page.get_by_role("log").locator(".line-turn")).not_to_have_count(1)

    page.go_back()
    page.get_by_role("button", name="Blank").click()
    page.get_by_label("Name", exact=True).press("Control+V")
    assert link.startswith(f"http://{LAN_HOST}:{site.port}/#")
    expect(page.get_by_label("Name", exact=True)).to_have_value(link[:80])


def test_the_policy_stops_inline_code(browser, site):
    page = browser.new_page()
    policy = page.goto(site.url).headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
    violated = page.evaluate("""() => new Promise((tell) => {
        document.addEventListener("securitypolicyviolation", (event) => tell(event.blockedURI));
        const script = document.createElement("script");
        script.textContent = "window.ran = true";
        document.body.append(script);
    })""")
    assert (violated, page.evaluate("'ran' in window")) == ("inline", False)
    page.close()
