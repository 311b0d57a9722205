"""The GM's map tools: importing, aligning, drawing, levers and fog."""

import json
from base64 import b64encode

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.browser.playing import Screen, dragging, skirmish
from tests.browser.story import choose_file
from tests.support.pictures import encoded, fetch


def spot(x, y):
    """`Screen` aims at the middles of cells. This aims it at a point of the map."""
    return x - 0.5, y - 0.5


def drag(screen, start, end):
    with dragging(screen, spot(*start), spot(*end)):
        pass


def expect_walls(screen, table, *wanted):
    """Wait for the map's thin walls, each given as `(x1, y1, x2, y2)` with its lesser end first."""
    for _ in range(200):
        edges = table.view()["map"].get("edges", [])
        if (found := {(*min(edge), *max(edge)) for edge in edges}) == set(wanted):
            break
        screen.page.wait_for_timeout(50)
    assert found == set(wanted)


def squared_paper(width, height, cell, left=0, top=0):
    image = Image.new("RGB", (width, height), "tan")
    pen = ImageDraw.Draw(image)
    for at in range(0, max(width, height), cell):
        pen.line([left + at, 0, left + at, height], "sienna", 2)
        pen.line([0, top + at, width, top + at], "sienna", 2)
    return encoded(image)


def test_draw_a_room_by_touch_with_a_door_a_lever_and_fog(new_table, visit):
    table = new_table(skirmish())
    gm = Screen(visit(table.link(), phone=True, viewport={"width": 820, "height": 1100}))
    gm.tool("Draw on the map")
    for point in (1.1, 0.9), (6, 1), (8, 3), (8, 3):
        gm.pick_cell(spot(*point))
    line = (1, 1, 6, 1), (6, 1, 8, 3)
    expect_walls(gm, table, *line)
    gm.button("Erase")
    drag(gm, (2, 1.1), (4, 0.9))
    expect_walls(gm, table, (1, 1, 2, 1), (4, 1, 6, 1), line[1])
    gm.button("Take back the last change")
    expect_walls(gm, table, *line)
    gm.button("Room")
    with dragging(gm, spot(1, 5), spot(3, 6)):
        gm.page.keyboard.press("Escape")
    drag(gm, (2, 2), (5, 5))
    gm.button("Move")
    drag(gm, (8, 3), (7, 4))
    room = (2, 2, 5, 2), (2, 2, 2, 5), (2, 5, 5, 5), (5, 2, 5, 5)
    expect_walls(gm, table, line[0], (6, 1, 7, 4), *room)

    gm.pane("Doors")
    gm.button("Secret door")
    gm.pick_cell(spot(3.3, 5.1))
    expect(gm.page.get_by_role("img", name="Secret door, shut, secret")).to_be_visible()
    gm.pane("Lights")
    drag(gm, (7.5, 5.5), (7.5, 3.5))
    gm.tool("Place an object")
    gm.fill(Name="Lever", Kind="Device")
    door = gm.dialog.get_by_role("img", name="Secret door")
    door.scroll_into_view_if_needed()
    door.tap(force=True)
    inspect(gm.page, "map-lever")
    gm.submit("Place")

    gm.tool("Fog of war")
    gm.dialog.get_by_label("By hand").check()
    gm.submit("Save")
    gm.button("Room")
    gm.pick_cell((2, 2))
    expect(gm.log).to_contain_text("what the fog covers")
    view = table.view()
    assert view["fog"]["visible"] == {row: [2, 5] for row in "234"}
    assert sorted(view["objects"]["door-3-5"]["edge"]) == [[3, 5], [4, 5]]
    assert view["objects"]["lever"]["works"] == ["door-3-5"]
    assert view["map"]["lights"] == [{"at": [7.5, 5.5], "radius": 2}]
    table.ok("next_scene", encounter={"rules": "five-ap", "map": {"width": 5, "height": 5}})
    expect(gm.dock.get_by_role("group", name="Fog of war")).to_have_count(0)


def test_align_a_picture_twice_then_import_a_map_and_undo_it(new_table, visit):
    table = new_table({"rules": "five-ap"})
    gm = Screen(visit(table.link()))

    def backdrop():
        return json.loads(fetch(table.server, table.tokens["gm"], "backdrop")[2])

    gm.tool("Background")
    choose_file(gm.dialog, "Picture", "hall.png", squared_paper(610, 425, 50, left=10, top=25))
    gm.fill(Pixels_per_square=50, **{"Grid’s left edge": 10})
    gm.submit("Use this picture")
    gm.tool("Background")
    expect(gm.dialog.get_by_label("Squares across", exact=True)).to_have_value("12.2")
    expect(gm.dialog.get_by_text("Loading the picture")).to_have_count(0)
    gm.fill(The_map="Resize it to 12 by 9", **{"Grid’s top edge": 25})
    gm.submit("Use this picture")
    expect(gm.page.get_by_role("application", name="Map, 12 by 8")).to_be_visible()
    assert (backdrop()["cell"], backdrop()["origin"]) == ([50, 50], [10, 25])

    crypt = {
        "resolution": {"map_size": {"x": 6, "y": 4}, "pixels_per_grid": 20},
        "line_of_sight": [[{"x": 3, "y": 0}, {"x": 3, "y": 4}]],
        "image": b64encode(squared_paper(120, 80, 20)).decode(),
    }
    content = json.dumps(crypt).encode()
    gm.tool("Import a map")
    choose_file(gm.dialog, "Map file", "crypt.dd2vtt", content[:-9])
    expect(gm.dialog.get_by_role("alert")).to_contain_text("crypt.dd2vtt")
    choose_file(gm.dialog, "Map file", "crypt.dd2vtt", content)
    expect(gm.dialog).to_contain_text("6 by 4 cells · 1 wall")
    gm.submit("Use this map")
    expect(gm.page.get_by_role("application", name="Map, 6 by 4")).to_be_visible()
    gm.button("Undo this")
    expect(gm.page.get_by_role("application", name="Map, 12 by 8")).to_be_visible()
    assert backdrop()["width"] == 610
