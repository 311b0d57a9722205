"""A short fight in Firefox and in WebKit, from a file to a file. `tests/engines/run` runs it."""

import json

import pytest

from tests.browser.playing import never_reacts, skirmish
from tests.browser.tables import Table
from tests.engines.driver import launch, until
from tests.support.server import WITHOUT_REDIS, ServerProcess


def made_table(browser, server):
    browser.sees("Open as GM")
    links = "[...document.links].find((link) => link.innerText.includes('Open as GM')).href"
    return Table.at(server, browser.evaluate(links))


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_a_fight_is_uploaded_played_saved_and_imported(name, tmp_path):
    encounter = tmp_path / "skirmish.json"
    encounter.write_text(json.dumps(skirmish()))
    with ServerProcess(env=WITHOUT_REDIS) as server, launch(name, tmp_path) as browser:
        front_page = server.link(f"host={server.host_key}")
        browser.open(front_page)
        browser.click("//button[contains(., 'From a file')]")
        browser.upload(encounter)
        table = made_table(browser, server)
        player = browser.evaluate("document.querySelector('[aria-label=\"red link\"]').value")
        browser.screenshot("created")
        never_reacts(table, "ana", "orc", "bo")

        browser.open(table.link())
        browser.press("Start fight")
        browser.sees("Round 1")

        browser.open(player)
        browser.sees("Your turn")
        browser.click("//button[contains(@class, 'action')][contains(., 'Attack')]")
        browser.screenshot("attack")
        browser.click("//button[contains(@class, 'confirm')]")
        browser.sees("Ana attacks Orc")
        until(lambda: table.view()["creatures"]["orc"]["hp"] == 17)
        browser.press("End turn")
        until(lambda: table.view()["turn"]["creature"] == "orc")

        browser.open(table.link())
        browser.press("Use the dark theme")
        background = "getComputedStyle(document.body).backgroundColor"
        until(lambda: browser.evaluate(background) == "rgb(18, 21, 27)")
        browser.screenshot("table")
        browser.press("Records")
        browser.press("Export")
        browser.press("Save .jsonl")
        log = browser.downloaded(".jsonl")
        browser.screenshot("export")

        browser.open(front_page)
        browser.click("//button[contains(., 'Import a log')]")
        browser.upload(log)
        copy = made_table(browser, server)
        assert copy.tokens != table.tokens and copy.view() == table.view()
        table.close()
        copy.close()
