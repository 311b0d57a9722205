"""A seat's screen, worked by what it says and shows, as a person would."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.inspection import SETTLE

CELL_CENTRE = """([x, y]) => {
    const world = document.querySelector(".pane-board .map-world");
    const cell = parseFloat(world.style.fontSize);
    const point = new DOMMatrix(world.style.transform)
        .transformPoint({x: (x + 0.5) * cell, y: (y + 0.5) * cell});
    const map = world.parentElement.getBoundingClientRect();
    return [map.left + point.x, map.top + point.y];
}"""
IS_ON_THE_MAP = "([x, y]) => !!document.elementFromPoint(x, y)?.closest('.map')"


def starting(words):
    return re.compile(rf"^\s*{re.escape(words)}\b")


class Screen:
    """On a touch screen every press is a tap. `presses` counts them."""

    def __init__(self, page):
        self.page = page
        self.presses = 0
        self.touch = page.evaluate("navigator.maxTouchPoints > 0")
        self.dock = page.get_by_role("region", name="Act", exact=True)
        self.status = page.locator(".status").first
        self.log = page.locator(".log-lines").first
        self.dialog = page.locator("dialog[open]").last
        self.prompt = page.locator(".prompt.urgent").first
        expect(self.status).to_be_visible()

    def press(self, locator):
        self.presses += 1
        locator.tap() if self.touch else locator.click()

    def button(self, name, within=None):
        self.press((within or self.page).get_by_role("button", name=name, exact=True))

    def buttons(self, *names):
        """Press these in turn, each in whichever dialog is then on top."""
        for name in names:
            self.button(name, self.dialog)

    def pane(self, name):
        self.press(self.page.get_by_role("tab", name=name, exact=True))

    def point(self, cell):
        """Where a cell is on the screen, once the map has come to rest."""
        before, now = None, ()
        while now != before:
            self.page.evaluate(SETTLE)
            before, now = now, self.page.evaluate(CELL_CENTRE, cell)
        return now

    def pick_cell(self, cell):
        self.presses += 1
        point = self.point(cell)
        self.page.touchscreen.tap(*point) if self.touch else self.page.mouse.click(*point)

    def bring_on_screen(self, cell):
        """Show the whole map, if a cell is off the screen or under a button."""
        if not self.page.evaluate(IS_ON_THE_MAP, self.point(cell)):
            self.button("Show the whole map")

    def drag(self, start, end):
        self.page.mouse.move(*self.point(start))
        self.page.mouse.down()
        self.page.mouse.move(*self.point(end), steps=3)
        self.page.mouse.up()

    def action(self, name):
        """An action's button. "Attack" finds the first weapon's, which is named for the weapon."""
        named = self.page.locator("b, .action-kind", has_text=re.compile(rf"^\s*{name}$"))
        return self.dock.locator(".action").filter(has=named).first

    def unfold(self):
        self.press(self.dock.locator(".menu-fold[aria-expanded=false]"))

    def choose(self, name):
        """Open an action's form, once the action is available."""
        self.dock.locator(".action").first.wait_for()
        for page in self.dock.locator(".spell-pages button").all()[::-1]:
            if not self.action(name).count():
                self.press(page)
                expect(page).to_have_attribute("aria-pressed", "true")
        if not self.action(name).count() and self.dock.locator("[aria-expanded=false]").count():
            self.unfold()
        self.press(self.action(name).and_(self.page.locator(":not(.barred)")))

    def pick(self, label):
        """Pick one value of an argument, unless the form has picked it already."""
        chip = self.dock.get_by_role("button", name=label, exact=True)
        if chip.get_attribute("aria-pressed") != "true":
            self.press(chip)

    def confirm(self):
        self.press(self.dock.locator(".confirm"))
        expect(self.dock.locator(".confirm")).to_have_count(0)

    def act(self, name, *picks):
        self.choose(name)
        for each in picks:
            self.pick(each) if isinstance(each, str) else self.pick_cell(each)
        self.confirm()

    def answer(self, label):
        self.press(self.prompt.get_by_role("button", name=starting(label)))

    def entry(self, name):
        """A creature's row in the turn order."""
        named = self.page.locator(
            "b > bdi:first-child", has_text=re.compile(f"^{re.escape(name)}$")
        )
        return self.page.locator(".pane-order, .scene-order").locator(".entry").filter(has=named)

    def tool(self, name):
        """Open one of the GM's tools."""
        self.pane("GM")
        self.button(name, self.page.locator(".gm-tools"))

    def fill(self, within=None, **fields):
        """Fill in fields by label. An underscore is a space."""
        for label, value in fields.items():
            field = (within or self.dialog).get_by_label(label.replace("_", " "), exact=True).first
            if isinstance(value, bool):
                field.set_checked(value)
            elif field.evaluate("(element) => element.tagName") == "SELECT":
                field.select_option(label=value)
            else:
                field.fill(str(value))

    def submit(self, verb):
        self.button(verb, self.dialog.locator(".dialog-foot"))
        expect(self.page.locator("dialog[open]")).to_have_count(0)


@contextmanager
def dragging(screen, start, end):
    """Hold a drag over its last cell, by finger or by mouse, and then let go."""
    (x, y), (last_x, last_y) = screen.point(start), screen.point(end)
    if screen.touch:
        device = screen.page.context.new_cdp_session(screen.page)

        def touch(type, *points):
            device.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": list(points)})

        touch("touchStart", {"x": x, "y": y})
        touch("touchMove", {"x": last_x, "y": last_y})
        yield
        touch("touchEnd")
    else:
        screen.page.mouse.move(x, y)
        screen.page.mouse.down()
        screen.page.mouse.move(last_x, last_y, steps=3)
        yield
        screen.page.mouse.up()


def skirmish(rules="five-ap", *, ana=None, bo=None, orc=None, **fields):
    """Ana, the orc and Bo, in that order, with the orc between the two."""
    sword = {"id": "sword", "damage": 3, "cost": 1, "held": True}
    places = {"map": {"width": 9, "height": 7}}
    if rules == "three-action":
        places = {"melees": [["ana", "orc", "bo"]]}
    creatures = [
        {"name": "Ana", "player": "red", "at": [3, 3], "initiative": 18} | (ana or {}),
        {"name": "Orc", "at": [4, 3], "initiative": 12} | (orc or {}),
        {"name": "Bo", "player": "blue", "at": [5, 3], "initiative": 6} | (bo or {}),
    ]
    for creature in creatures:
        if "map" not in places:
            del creature["at"]
    creatures = [{"hp": 20, "items": [sword]} | creature for creature in creatures]
    return {"rules": rules, "name": "Skirmish", "creatures": creatures} | places | fields


def never_reacts(table, *creatures):
    for creature in creatures:
        table.ok("set_standing", creature=creature, answer="never")
