"""A game with no rule system: a creature made by form, and the system's credit."""

from playwright.sync_api import expect

from tests.browser.playing import Screen


def test_a_creature_gets_a_pool_of_any_name_and_the_credit_is_shown(new_table, visit):
    table = new_table({"rules": "freeform"})
    gm = Screen(visit(table.link()))
    gm.tool("Add creatures")
    gm.button("Custom creature")
    gm.dialog.get_by_text("Stats, gear and notes").click()
    gm.fill(Name="Harvey", Hit_points=12, Another_pool="Sanity")
    gm.buttons("Add this pool")
    gm.fill(Sanity=55)
    gm.submit("Add")
    expect(gm.entry("Harvey")).to_contain_text("55 Sanity")
    expect(gm.action("Attempt")).to_be_visible()

    gm.button("Freeform")
    expect(gm.dialog).to_contain_text("For any game that has no rule system here.")
