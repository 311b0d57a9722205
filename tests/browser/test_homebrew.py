"""The GM builds homebrew by form, with no YAML."""

from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.browser.playing import Screen, skirmish, starting
from tests.browser.test_outbox import FAULTY_SOCKETS, plug_in


def homebrew(table):
    view = table.view()
    found = view.get("definitions", {}) | view.get("more_definitions", {})
    return {each["id"]: each for each in found.values()}


def start_from(gm, recipe):
    gm.buttons("New")
    gm.press(gm.dialog.get_by_role("button", name=starting(recipe)))


def save(gm):
    gm.buttons("Save")
    expect(gm.dialog.locator(".listing")).to_be_visible()


def test_recipes_are_changed_given_out_and_played(new_table, visit):
    orc = {"initiative": 30, "stats": {"attack": 0}}
    table = new_table(skirmish("dc20", orc=orc, ana={"stats": {"pd": 10}}))
    page = visit(table.link())
    page.add_init_script(FAULTY_SOCKETS)
    page.reload()
    gm = Screen(page)
    gm.tool("Homebrew")
    start_from(gm, "Concentration")
    gm.fill(Name="HOLD Fast")
    gm.fill(gm.dialog.get_by_role("region", name="Its condition"), Name="Held fast")
    gm.buttons("More for this spell", "Area")
    gm.fill(Shape="Cone")
    gm.buttons("More for this effect", "Only if", "Has a condition")
    gm.page.keyboard.type("prone, Held fast")
    gm.buttons("More for this effect", "Damage")
    gm.page.keyboard.type("lots")
    page.evaluate("localStorage.blocked = 1; sockets.at(-1).close()")
    expect(gm.dialog).to_contain_text("Not connected.")
    gm.buttons("Save")
    expect(gm.dialog.get_by_role("button", name="Saving…")).to_be_visible()
    plug_in(page)
    expect(gm.dialog.locator("[data-path$='success[0].damage'] [role=alert]")).to_be_visible()
    expect(gm.dialog.get_by_label("Damage", exact=True)).to_be_focused()
    inspect(gm.page, "homebrew-refused")
    gm.page.keyboard.press("Escape")
    gm.tool("Homebrew")
    gm.buttons("Continue", "Remove “Damage”")
    save(gm)
    made = homebrew(table)
    save_ends = {"save": "charisma", "stat": "save_dc"}
    assert made["hold_fast"]["area"] == {"cone": 3}
    assert made["hold_fast"]["success"] == [
        {
            "condition": "held_fast",
            "rounds": 10,
            "save_ends": save_ends,
            "when": {"has": ["prone", "held_fast"]},
        }
    ]

    start_from(gm, "Ward yourself")
    gm.fill(Name="Shield")
    gm.dialog.get_by_role("button", name="Save", exact=True).dblclick()
    gm.buttons("Ana")
    expect(gm.dialog.get_by_role("button", name="Ana")).to_have_attribute("aria-pressed", "true")
    assert sorted(homebrew(table)) == ["held_fast", "hold_fast", "shield"]
    gm.buttons("Close")

    table.ok("start")
    table.ok("set_dice", typed=True)
    red = Screen(visit(table.link("red"), phone=True))
    table.ok("act", actor="orc", action="attack", target="ana")
    [prompt] = table.view()["prompts"]
    table.ok("answer", prompt=prompt, faces=[14])
    expect(red.prompt).to_contain_text("14 would hit Ana")
    red.answer("Shield")
    expect(red.prompt).to_have_count(0)
    view = table.view()
    ana = view["creatures"]["ana"]
    assert (view["prompts"], ana["hp"], ana["pools"]["ap"]) == ({}, 20, 3)


def test_a_kind_of_creature_keeps_what_the_form_does_not_show(new_table, visit):
    bite = {"kind": "action", "id": "bite", "area": 1, "effects": [{"damage": 2}]}
    wolf = {"kind": "creature", "id": "wolf", "hp": 7, "at": [0, 0], "items": ["small"]}
    table = new_table(skirmish(definitions=[wolf | {"features": [bite]}]))
    before = homebrew(table)["wolf"]
    gm = Screen(visit(table.link(), phone=True))
    gm.tool("Homebrew")
    gm.buttons("Edit the creature Wolf")
    gm.fill(Hit_points="2d6+1")
    gm.buttons("Add feature", "Boss action")
    table.ok("edit", kind="creature_kind", target="wolf", set={"size": "large"})
    expect(gm.dialog.get_by_label("Size")).to_have_value("large")
    save(gm)
    after = homebrew(table)["wolf"]
    assert [each["id"] for each in after["features"]] == ["bite", "tail_lash", "boss_actions"]
    assert after | {"features": after["features"][:1]} == before | {"hp": "2d6+1", "size": "large"}

    gm.buttons("Duplicate the creature Wolf")
    save(gm)
    gm.buttons("Edit the creature Wolf copy")
    gm.fill(Name="Warg")
    gm.buttons("Back", "Delete the creature Wolf copy")
    expect(gm.dialog.locator(".listing > li")).to_have_count(1)
    gm.buttons("Continue")
    expect(gm.dialog).to_contain_text("has been deleted")
    save(gm)
    assert homebrew(table) == {"wolf": after, "warg": after | {"id": "warg", "name": "Warg"}}


def test_a_trap_calls_for_a_save(new_table, visit):
    table = new_table(skirmish())
    gm = Screen(visit(table.link()))
    gm.tool("Place an object")
    gm.fill(Name="Darts", Kind="Trap")
    gm.press(gm.dialog.get_by_text("Lock, trap and contents"))
    gm.buttons("Add effect", "A save or a roll")
    gm.fill(DC=14)
    failed = gm.dialog.get_by_role("group", name="If the save fails")
    gm.button("Add effect", failed)
    gm.button("Damage", failed)
    gm.fill(failed, Damage="1d4")
    gm.submit("Place")
    assert table.view()["objects"]["darts"]["effects"] == [
        {"check": {"save": "agility", "dc": 14}, "success": [{"damage": "1d4"}]}
    ]


def test_a_fifth_edition_monster_shows_all_its_fields_and_keeps_them(new_table, visit):
    held = {"condition": "restrained", "lasts_with": "grappled", "minutes": 60}
    bite = {"kind": "action", "id": "bite", "tags": ["attack"], "manual": "It also drools."}
    bite |= {"check": {"bonus": 5, "defence": "ac"}, "success": [{"max_hp": "-damage"}, held]}
    routine = {"kind": "action", "id": "frenzy", "routines": [["bite", ["bite", "shove"]]]}
    toad = {"kind": "creature", "id": "toad", "hp": 7, "features": [bite, routine]}
    table = new_table({"rules": "srd5", "definitions": [toad]})
    gm = Screen(visit(table.link(), phone=True))
    gm.tool("Homebrew")
    gm.buttons("Edit the creature Toad")
    gm.press(gm.dialog.get_by_text("Frenzy · Action"))
    routines = gm.dialog.get_by_role("textbox", name="Several actions for one")
    expect(routines).to_have_value("bite, bite or shove")
    routines.fill("bite, bite\nshove or bite")
    gm.press(gm.dialog.get_by_text("Bite · Action"))
    expect(gm.dialog.get_by_role("textbox", name="Left to the GM")).to_have_value("It also drools.")
    gm.fill(Bonus_to_the_roll="6", For_minutes="90")
    inspect(gm.page, "homebrew-monster-attack")
    save(gm)
    bite["check"]["bonus"], held["minutes"] = 6, 90
    routine["routines"] = [["bite", "bite"], [["shove", "bite"]]]
    assert homebrew(table)["toad"]["features"] == [bite, routine]
