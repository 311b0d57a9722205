"""Other tools' files, dropped on the page or chosen where a GM would try them."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.browser.playing import Screen
from tests.browser.proxy import WEBSOCKETS, proxy
from tests.browser.story import upload
from tests.support.foreign_files import CROON, creature, monster, spell
from tests.support.redis import HOST

DROP = """(files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""
LOSE_THE_FIRST_IMPORT = """() => {
    const {send} = WebSocket.prototype, {dataset} = document.body;
    WebSocket.prototype.send = function (frame) {
        if (!dataset.lost && frame.includes('"import_pack"')) dataset.lost = "yes";
        else send.call(this, frame);
    };
}"""

pytestmark = pytest.mark.usefixtures("empty_library")


def test_files_dropped_on_the_table_or_loaded_as_a_roster_are_converted(visit, new_table):
    gm = Screen(visit(new_table({"rules": "srd5"}).link()))
    marked = monster(reactions=[{"name": "x < y & <img src=x>", "desc": CROON}])
    monsters = json.dumps([marked, monster(name="Eel", hit_points=-1)])
    gm.page.evaluate(DROP, [["marsh.json", monsters], ["spells.json", json.dumps([spell()])]])
    expect(gm.dialog.get_by_role("status")).to_contain_text("marsh has 1 creature and 1 spell.")
    rows = ["Eel in marsh.json", "Croon", "x < y & <img src=x>"]
    expect(gm.dialog.get_by_role("listitem")).to_contain_text(rows)
    inspect(gm.page, "converted")
    gm.buttons("Browse the pack")
    expect(gm.page.locator(".library-hit b")).to_have_text(["Bog Lurker", "Hag's Needle"])
    gm.buttons("Close")

    gm.tool("Load a roster")
    party = upload("party.json", json.dumps([creature(Name="Ana", Player="player")]))
    gm.page.get_by_label("Or choose a file").set_input_files(party)
    expect(gm.dialog.get_by_role("status")).to_contain_text("party has 1 creature.")
    gm.buttons("Browse the pack")
    expect(gm.page.locator(".library-hit b")).to_have_text(["Ana"])


def test_an_import_that_is_cut_off_goes_on_when_the_server_is_back(
    visit, site, new_table, tmp_path
):
    token = new_table({"rules": "srd5"}).tokens["gm"]
    with proxy(site, tmp_path, WEBSOCKETS) as port:
        gm = Screen(visit(f"http://{HOST}:{port}/table/#{token}"))
        gm.page.evaluate(LOSE_THE_FIRST_IMPORT)
        gm.page.evaluate(DROP, [["marsh.json", json.dumps([monster()])]])
        expect(gm.page.locator("body")).to_have_attribute("data-lost", "yes")
    expect(gm.dialog).to_contain_text("Not connected.")
    with proxy(site, tmp_path, WEBSOCKETS, port):
        expect(gm.dialog).to_contain_text("marsh has 1 creature.")
