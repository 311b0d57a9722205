"""Forms with lists, and with arguments that an action names for itself."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import Screen
from tests.support import archery


@pytest.fixture
def table(new_table, archery_server):
    table = new_table(archery.ENCOUNTER, server=archery_server)
    table.ok("start")
    return table


def hp(table):
    return {id: each["hp"] for id, each in table.view()["creatures"].items() if id != "ana"}


def test_a_list_is_picked_in_the_form_and_on_the_map(table, visit):
    red = Screen(visit(table.link("red")))
    picked = red.dock.get_by_role("group", name="Targets").locator("[aria-pressed=true]")
    red.choose("Volley")
    red.pick("Imp")
    red.page.locator(".confirm").dispatch_event("click")
    expect(red.dock.get_by_role("alert")).to_contain_text("Pick at least 2 for “Targets”.")

    red.pick_cell([3, 1])
    expect(picked).to_have_text(["Orc", "Imp"])
    red.button("Orc", red.dock)
    expect(picked).to_have_text(["Imp"])
    red.pick("Orc")
    red.pick("Troll")
    expect(picked).to_have_text(["Orc", "Troll"])
    red.pick("3")
    red.pick("Barbed")
    red.confirm()
    assert hp(table) == {"orc": 22, "troll": 22, "imp": 30}


def test_an_own_cell_and_text_and_an_answer_with_a_list(table, visit):
    red = Screen(visit(table.link("red")))
    red.choose("Signal")
    red.fill(red.dock, Cry="Look out")
    red.pick_cell([2, 1])
    red.confirm()
    expect(red.log).to_contain_text("Look out at (2, 1)")
    red.answer("Some")
    red.pick("Imp")
    red.pick("Orc")
    red.confirm()
    assert hp(table) == {"orc": 29, "troll": 30, "imp": 29}
