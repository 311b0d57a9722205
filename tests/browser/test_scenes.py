"""Scenes by form: prepared at a draft, kept, played, and made into tables."""

import secrets

from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.browser.playing import Screen, skirmish
from tests.browser.story import button, choose_file
from tests.browser.tables import Table, as_host
from tests.support.maps import picture, two_rooms

CRYPT = """
rules: five-ap
name: The crypt
map: {file: maps/crypt.dd2vtt}
creatures:
  - {name: Ana, player: red, hp: 9, at: [1, 1]}
  - {name: Ogre, hp: 9, at: [6, 3], portrait: ogre.png}
"""


def test_a_scene_is_prepared_unseen_while_the_table_can_still_call(visit, new_table):
    table = new_table(skirmish(settings={"fog": "sight"}))
    gm = Screen(visit(table.link()))
    page, bar = gm.page, gm.page.get_by_role("region", name="Draft")
    gm.tool("Next scene")
    gm.button("From a map or a file")
    choose_file(page, "File", "crypt.dd2vtt", two_rooms())
    gm.fill(Name="<b>Crypt</b>")
    gm.button("Prepare it")
    expect(bar).to_contain_text("Players cannot see this")
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Crypt</b>")
    expect(button(page, "Add creatures")).to_be_visible()
    expect(button(page, "Links").or_(button(page, "Start the fight"))).to_have_count(0)
    gm.button("Place the party")
    gm.dock.get_by_label("Put the other 1 round it").check()
    gm.pick_cell((1, 1))
    expect(page.locator(".token")).to_have_count(2)

    rolled = table.ok("roll", by="red", dice="1d6")["seq"]
    assert rolled == 2, "The table has heard nothing of the draft."
    table.ok("flag", by="red", seq=rolled)
    expect(page.get_by_role("alert")).to_contain_text("A player asks")
    inspect(page, "scene-draft")
    gm.button("Go to it")
    expect(page.get_by_role("region", name="A player asks")).to_be_visible()

    gm.tool("Next scene")
    gm.button("Blank scene")
    gm.fill(Name="Another")
    gm.button("Prepare it")
    expect(gm.dialog.get_by_role("alert")).to_contain_text("unfinished draft, “<b>Crypt</b>”")
    gm.buttons("Close", "Go on with it")
    gm.button("Play now")
    gm.button("Play it now")
    expect(bar).to_have_count(0)
    seen = table.view("red")
    assert (seen["name"], seen["creatures"]["ana"]["at"]) == ("<b>Crypt</b>", [1, 1])
    assert seen["settings"]["fog"] == "sight"
    gm.button("Undo this")
    expect(page.get_by_role("heading", level=1)).to_have_text("Skirmish")
    gm.tool("Next scene")
    expect(button(page, "Go on with it")).to_be_visible()


def test_the_host_keeps_a_scene_and_a_table_made_of_it_is_fogged_from_the_first(visit, site):
    page, name = visit(site.link(f"host={site.host_key}")), f"Crypt {secrets.token_hex(3)}"
    old = as_host(site, "read_scene", text="rules: dc20")["info"]["scene"]
    as_host(site, "save_scene", scene=old, name=name.upper())
    button(page, "Scenes").click()
    button(page, "From a map or a file").click()
    choose_file(page, "File", "crypt.yaml", CRYPT.encode())
    choose_file(page, "The map maps/crypt.dd2vtt", "crypt.dd2vtt", two_rooms())
    choose_file(page, "The portrait ogre.png", "ogre.png", picture())
    page.get_by_label("Name", exact=True).fill(name)
    button(page, "Keep in the library").click()
    button(page, "Replace it").click()
    expect(page.get_by_role("list", name="Scenes")).to_contain_text("2 creatures")
    inspect(page, "scene-list")
    button(page, "Close").click()

    page.get_by_role("button", name="From a scene").click()
    page.get_by_label("Scene", exact=True).select_option(name)
    button(page, "Create table").click()
    table = Table.at(site, page.get_by_label("red link", exact=True).input_value())
    first = table.result("view_at", seq=1)
    table.close()
    assert (first["name"], list(first["creatures"])) == (name, ["ana"])
    as_host(site, "delete_scene", name=name)
