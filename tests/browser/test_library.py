"""The library, as a table's GM and as the host."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.browser.playing import Screen, skirmish
from tests.browser.story import button, upload
from tests.browser.tables import Table, packs_on

SPIT = {"kind": "action", "id": "spit", "range": 4, "text": "A gob of <b>pitch</b>."}
SPIT |= {"cost": 2, "effects": [{"damage": "1d6", "types": ["fire"]}]}
GOBLIN = {"kind": "creature", "id": "goblin", "name": "Goblin", "hp": 7, "abilities": ["spit"]}
GOBLIN |= {"size": "small", "stats": {"power": 1, "agility": 3}, "items": ["shiv"]}
GOBLIN |= {"resistances": ["fire"], "immunities": ["poison"], "vulnerabilities": ["cold"]}
WARREN = [
    SPIT,
    GOBLIN,
    {"kind": "item", "id": "shiv", "damage": "1d4"},
    {"kind": "creature", "id": "boss", "name": "Goblins' Boss", "like": "goblin", "hp": 21},
    *({"kind": "creature", "id": f"newt{n:03}", "hp": 1} for n in range(100)),
]

DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    const drop = new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true});
    document.querySelector("dialog[open]").dispatchEvent(drop);
}"""

pytestmark = pytest.mark.usefixtures("empty_library")


def pack_of(definitions):
    return json.dumps({"rules": "five-ap", "definitions": definitions})


def search(page, text):
    page.get_by_label("Search the library").fill(text)


def test_a_gm_imports_adds_saves_edits_and_shares(visit, site, new_table):
    table = new_table(skirmish())
    gm, player = Screen(visit(table.link())), Screen(visit(table.link("red")))
    page, block = gm.page, gm.page.locator(".stat-block")
    hits = page.locator(".library-hit b")

    gm.tool("Library")
    gm.pane("Packs")
    gm.button("Import a pack")
    spoiled = [SPIT | {"range": []}, GOBLIN | {"hitpoints": 1}]
    page.get_by_label("Pack file").set_input_files(upload("warren.json", pack_of(spoiled)))
    expect(page.get_by_role("alert").get_by_role("listitem")).to_contain_text(["spit", "goblin"])
    page.get_by_label("Pack file").set_input_files(upload("warren.json", pack_of(WARREN)))
    expect(hits).to_have_count(40)
    hits.last.scroll_into_view_if_needed()
    expect(hits).to_have_count(80)

    search(page, "3 GOBLINS")
    expect(hits).to_have_text(["Goblin", "Goblins' Boss"])
    page.keyboard.press("Enter")
    expect(button(page, "Add 3")).to_be_focused()
    for words in "Hit points 7", "Agility 3", "Vulnerabilities Cold", "2 AP", "1d6", SPIT["text"]:
        expect(block).to_contain_text(words)
    expect(block).to_contain_text("Defences Armor 0")
    inspect(page, "library-entry")
    button(page, "Add 3").dblclick()
    gm.fill(gm.dock, Put_the_other_2_round_it=True)
    gm.pick_cell((1, 1))
    expect(player.entry("Goblin 3")).to_be_visible()
    expect(gm.action("Attack")).to_be_visible()
    assert len(table.view()["creatures"]) == 6 and list(table.view()["packs"]) == ["warren"]

    table.ok("edit", kind="creature", target="goblin-1", set={"max_hp": 9})
    gm.press(gm.entry("Goblin 1"))
    gm.button("Save to a pack")
    gm.buttons("Save")
    expect(page.get_by_role("alert")).to_contain_text("different version of the creature 'goblin'")
    gm.buttons("Replace the pack's")
    expect(page.locator("dialog[open]")).to_have_count(0)

    gm.tool("Add creatures")
    search(page, "goblin")
    expect(block).to_contain_text("Hit points 9")
    gm.buttons("Edit")
    gm.fill(Hit_points=12)
    page.keyboard.press("Escape")
    gm.buttons("Continue")
    goblin = {"pack": "warren", "kind": "creature", "entry": "goblin"}
    theirs = table.result("get_entry", **goblin)
    large = theirs["definition"] | {"size": "large"}
    table.ok("put_entry", pack="warren", definition=large, version=theirs["version"])
    gm.buttons("Save")
    expect(page.get_by_role("alert")).to_contain_text("Someone else changed this")
    gm.buttons("Save")
    expect(block).to_contain_text("Hit points 12")
    expect(block).to_contain_text("Large")

    gm.buttons("Rename")
    gm.fill(Name="<i>Gob</i>")
    gm.buttons("Rename")
    expect(block.get_by_role("heading", level=3)).to_have_text("<i>Gob</i>")
    gm.buttons("Upgrade")
    expect(button(page, "Upgrade")).to_have_count(0)
    gm.buttons("Delete <i>Gob</i>", "Goblins' Boss creature", "Delete Goblins' Boss")
    gm.buttons("Delete for good")
    expect(hits.filter(has_text="Boss")).to_have_count(0)

    gm.fill(Kind="Item")
    search(page, "shiv")
    gm.buttons("Ana")
    expect(button(gm.dialog, "Ana")).to_have_attribute("aria-pressed", "true")
    assert [each["id"] for each in table.view()["creatures"]["ana"]["items"]] == ["sword", "shiv"]

    gm.pane("Packs")
    expect(gm.dialog).to_contain_text("The library's is newer")
    inspect(page, "library-packs")
    with page.expect_download() as saving:
        gm.buttons("Export warren")
    shared = json.loads(Path(saving.value.path()).read_text())["definitions"]
    assert [each["hp"] for each in shared if each.get("name") == "<i>Gob</i>"] == [12]
    assert len(shared) == len(WARREN) - 1
    gm.buttons("Delete warren", "Delete for good")
    expect(gm.dialog).to_contain_text("No longer in the library")
    assert packs_on(site) == {}


def test_the_host_keeps_the_library_and_supplies_an_encounters_packs(visit, site):
    host = visit(site.link(f"host={site.host_key}"), phone=True)
    host.get_by_role("button", name="From a file").click()
    encounter = {
        "rules": "five-ap",
        "packs": ["packs/warren.yaml"],
        "creatures": [{"like": "boss"}],
    }
    padded = json.dumps(encounter) + "\n" * 4_100_000
    host.get_by_label("File", exact=True).set_input_files(upload("den.json", padded))
    host.get_by_label("File of the pack warren").set_input_files(upload("x", pack_of(WARREN[:4])))
    expect(host.get_by_label("File of the pack warren")).to_have_count(0)
    button(host, "Create table").click()
    table = Table.at(site, host.get_by_label("GM link", exact=True).input_value())
    assert [each["hp"] for each in table.view()["creatures"].values()] == [21]
    table.close()
    button(host, "Close").click()

    button(host, "Open the library").click()
    expect(host.locator(".library-hit").first).to_be_visible()
    host.evaluate(DROP, ["WARREN.json", pack_of(WARREN[:3])])
    button(host, "Replace it").click()
    expect(host.locator(".library-hit")).to_have_count(3)
    inspect(host, "library-host")
    button(host, "New entry").click()
    button(host, "New condition").click()
    host.get_by_label("Name", exact=True).fill("Tarred")
    button(host, "Save").click()
    expect(host.locator(".stat-block")).to_contain_text("Tarred")

    button(host, "Back to the list").click()
    host.get_by_label("Pack", exact=True).select_option("dc20")
    host.locator(".library-hit", has_text="Creature").first.click()
    expect(button(host, "Copy to a pack")).to_be_visible()
    expect(button(host, "Edit")).to_have_count(0)
    button(host, "Copy to a pack").click()
    host.get_by_label("Name of the new pack").fill("Mine")
    button(host, "Save").click()
    expect(button(host, "Edit")).to_be_visible()
    assert packs_on(site) == {"WARREN": 4, "Mine": 1}
