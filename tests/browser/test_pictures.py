"""Pictures on the page: tiles that follow the fog, and portraits."""

from PIL import Image
from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.browser.playing import Screen, skirmish
from tests.browser.story import choose_file
from tests.support.pictures import encoded

IS_MAGENTA = """([x, y, wanted]) => {
    const canvas = document.querySelector(".map canvas"), box = canvas.getBoundingClientRect();
    const at = [x - box.x, y - box.y].map((side) => side * canvas.width / box.width);
    const [r, g, b] = canvas.getContext("2d").getImageData(...at, 1, 1).data;
    return (r > g + 50 && b > g + 50) === wanted;
}"""


def choose(screen, label, image):
    choose_file(screen.dialog, label, "picture.png", encoded(image), "image/png")


def painted(screen, cell, wanted=True):
    screen.page.wait_for_function(IS_MAGENTA, arg=[*screen.point(cell), wanted])


def test_a_player_gets_the_picture_as_they_explore_and_loses_it_on_undo(new_table, visit):
    ground = {"width": 9, "height": 7, "edges": [[[6, 0], [7, 7]]]}
    table = new_table(skirmish(map=ground, settings={"fog": "sight"}))
    gm, red = Screen(visit(table.link())), Screen(visit(table.link("red"), phone=True))
    gm.tool("Background")
    choose(gm, "Picture", Image.new("RGB", (1260, 980), "magenta"))
    expect(gm.dialog).to_contain_text("1260 by 980 pixels")
    gm.submit("Use this picture")
    painted(gm, (8, 5))
    painted(red, (4, 5))
    painted(red, (8, 5), False)
    inspect(red.page, "pictures-fog")
    table.ok("edit", kind="creature", target="ana", set={"at": [8, 1]})
    painted(red, (8, 5))
    table.ok("undo")
    painted(red, (8, 5), False)
    painted(red, (4, 5))


def test_the_gm_chooses_a_portrait_and_players_see_it_on_the_token(new_table, visit):
    table = new_table(skirmish())
    gm, red = Screen(visit(table.link())), Screen(visit(table.link("red"), phone=True))
    gm.press(gm.entry("Orc"))
    gm.button("Edit")
    choose(gm, "Portrait", Image.radial_gradient("L").resize((600, 400)))
    expect(gm.dialog.get_by_alt_text("The portrait")).to_be_visible()
    gm.dialog.get_by_alt_text("The portrait").scroll_into_view_if_needed()
    inspect(gm.page, "pictures-portrait")
    gm.submit("Save")
    expect(red.page.locator(".map img")).to_have_js_property("naturalWidth", 256)
