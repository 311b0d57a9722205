"""An evening by the page alone: exploring, the fights that come of it, and the time between."""

from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.browser.playing import Screen, dragging, never_reacts, skirmish


def crypt():
    """Red's two creatures are with the orc. Bo and the rats are in rooms of their own."""
    ground = {"width": 30, "height": 20, "edges": [[[7, 0], [7, 20]], [[0, 7], [7, 7]]]}
    potion = {"id": "potion", "traits": ["consumable"], "effects": [{"heal": 5}]}
    encounter = skirmish(bo={"at": [1, 9]}, map=ground, settings={"fog": "sight"})
    encounter["creatures"][0]["items"].append(potion)
    encounter["creatures"] += [
        {"name": "Hound", "player": "red", "hp": 9, "at": [1, 1], "initiative": 2},
        {"name": "Rat", "hp": 3, "count": 3, "at": [20, 10], "initiative": 15},
    ]
    return encounter


def test_a_player_explores_and_repeats_in_the_fight_the_attack_that_began_it(new_table, visit):
    table = new_table(crypt())
    never_reacts(table, "orc", "ana")
    gm, red = Screen(visit(table.link())), Screen(visit(table.link("red"), phone=True))
    expect(red.status).to_have_text("Exploring")
    expect(red.dock.locator(".action").first).to_have_text("Move")
    expect(red.dock).not_to_contain_text("AP")
    table.ok("damage", targets=["ana"], amount=7)
    red.act("Potion")
    expect(red.dock).to_contain_text("18/20 HP")

    gm.button("Freeze")
    expect(red.status).to_contain_text("Movement is frozen")
    expect(red.action("Move")).to_contain_text("Cannot move")
    gm.button("Freeze")

    red.act("Attack", "Orc")
    expect(red.status).to_contain_text("Waiting for the GM")
    gm.answer("Refuse it")
    red.act("Attack", "Orc")
    expect(gm.prompt).to_contain_text("Does a fight start?")
    gm.answer("Start a fight")
    expect(red.status).to_contain_text("Your turn, Ana")
    red.button("Sword on Orc")
    red.confirm()
    expect(gm.log).to_contain_text("Ana attacks Orc")
    expect(red.dock).not_to_contain_text("Before the fight")

    table.ok("leave_fight", creatures=["hound"])
    red.fill(red.dock, Act_as="Hound")
    expect(red.dock.get_by_role("button", name="End turn")).to_have_count(0)
    expect(red.dock.locator(".action:not(.barred)").first).to_have_text("Move")


def test_the_gm_picks_the_fighters_runs_a_group_and_lets_time_pass(new_table, visit):
    table = new_table(crypt())
    ends = {"on": "turn_start", "creature": "ana", "count": 600}
    table.ok("apply_effect", targets=["ana"], name="lucky", ends=ends)
    gm = Screen(visit(table.link()))
    gm.button("Start fight")
    expect(gm.dialog).to_contain_text("is seen by")
    gm.button("All", gm.dialog.get_by_role("region", name="Others"))
    gm.dialog.get_by_label("Hound").uncheck()
    gm.dialog.get_by_label("Like foes share a turn").check()
    table.ok("remove", creature="orc")
    expect(gm.dialog).to_contain_text("5 of 6 will fight")
    inspect(gm.page, "who-fights")
    gm.submit("Start")

    gm.button("End turn")
    order = gm.page.get_by_role("list", name="Turn order")
    gm.button("Play Rat 3 now", order)
    expect(gm.status).to_contain_text("Rat 3’s turn")
    gm.fill(gm.dock, Play_another_member_now="Rat 2")
    expect(gm.status).to_contain_text("Rat 2’s turn")
    gm.button("Not in the fight (1)")
    inspect(gm.page, "group")
    gm.button("Bring Hound into the fight")
    gm.button("End the group’s turn")
    expect(gm.status).to_contain_text("Bo’s turn")
    gm.tool("Initiative")
    gm.buttons("Move Rat × 3 earlier", "Close")
    expect(order.locator("li").first).to_have_text("Rat × 3")
    assert table.view()["order"][3:] == ["ana", "bo", "hound"]

    table.ok("leave_fight", creatures=["rat-1"])
    table.ok("damage", targets=["rat-2", "rat-3"], amount=99)
    gm.button("End it")
    expect(gm.status).to_contain_text("Exploring")
    expect(gm.entry("Ana")).to_contain_text("Lucky")
    gm.button("Time")
    gm.button("An hour")
    gm.submit("Let it pass")
    expect(gm.entry("Ana")).not_to_contain_text("Lucky")

    gm.press(gm.entry("Bo"))
    expect(gm.dock.get_by_label("Act as")).to_have_value("bo")
    gm.button("Sight and light")
    gm.fill(**{"Darkvision, in cells": 6})
    gm.submit("Save")
    assert table.view()["creatures"]["bo"]["stats"]["darkvision"] == 6


def test_an_item_goes_to_its_bearer_and_a_blow_that_went_first_is_not_offered_again(
    new_table, visit
):
    potion = {"id": "potion", "traits": ["consumable"], "effects": [{"heal": 5}]}
    encounter = skirmish("action-dice", ana={"hp": 10, "max_hp": 20})
    encounter["creatures"][0]["items"] = [*encounter["creatures"][0]["items"], potion]
    table = new_table(encounter)
    never_reacts(table, "orc", "ana")
    red = Screen(visit(table.link("red")))
    red.act("Interact", "Potion")
    expect(red.log).to_contain_text("uses the potion")
    expect(red.dock).to_contain_text("15/20 HP")

    red.act("Attack", "Orc")
    expect(red.status).to_contain_text("Waiting for the GM")
    table.ok("answer", prompt=next(iter(table.view()["prompts"])), choice="first")
    expect(red.status).to_contain_text("Your turn, Ana")
    expect(red.dock).not_to_contain_text("Before the fight")


def test_a_bystander_keeps_its_drag_and_its_view_whatever_the_fight_does(new_table, visit):
    encounter = skirmish(bo={"at": [55, 35]}, map={"width": 60, "height": 40})
    table = new_table(encounter)
    table.ok("start", creatures=["ana", "orc"])
    blue = Screen(visit(table.link("blue")))
    spot = blue.point((55, 35))
    with dragging(blue, (55, 35), (54, 33)):
        table.end_turn()
        expect(blue.status).to_contain_text("Orc")
        assert blue.point((55, 35)) == spot
        table.ok("end_fight")
        expect(blue.log).to_contain_text("The fight ends")
    expect(blue.log).to_contain_text("Bo moves")
    assert table.view()["creatures"]["bo"]["at"] == [54, 33]


def test_the_gm_on_a_phone_reads_who_acts_and_pulls_a_lever_that_nobody_is_near(new_table, visit):
    lever = {"id": "lever", "kind": "device", "at": [0, 0], "works": ["gate"]}
    gate = {"id": "gate", "kind": "door", "at": [8, 6], "locked": True}
    table = new_table(skirmish(ana={"name": "Brunhild"}, objects=[lever, gate]))
    gm = Screen(visit(table.link(), phone=True))
    assert gm.dock.get_by_label("Act as").bounding_box()["width"] > 110
    gm.pick_cell((0, 0))
    inspect(gm.page, "lever")
    gm.button("Operate")
    expect(gm.log).to_contain_text("Gate opens.")
    assert table.view()["objects"]["gate"]["open"]
