"""A whole screen: the heading, the tracker beside the map, the log, and what lies below it."""

import time
from collections.abc import Collection, Iterable

from roundkeeper.events.model.declarations import Choice, Field
from roundkeeper.events.model.maps import Point
from roundkeeper.events.model.naming import amount_of
from roundkeeper.events.wire.views import Line, PromptView, View
from roundkeeper.server.cli.drawing.board import board, board_size
from roundkeeper.server.cli.drawing.rows import (
    BAD,
    FAINT,
    FRIENDLY,
    GOOD,
    NOTABLE,
    PLAIN,
    STRONG,
    Row,
    beside,
    fitted,
    width_of,
    wrapped,
)
from roundkeeper.server.cli.drawing.tracker import tracker

_LINE_STYLES = {
    "turn": STRONG,
    "reaction": FRIENDLY,
    "damage": BAD,
    "heal": GOOD,
    "effect": NOTABLE,
    "ruling": "ansimagenta",
    "rewind": "ansimagenta",
}
_NARROWEST_TRACKER, _WIDEST_TRACKER = 34, 64
ARCHIVED = "This table is archived, so it can be read but not played."
_ASKING = "bg:ansiyellow ansiblack"


def line_row(line: Line, *, struck: bool = False) -> Row:
    if struck:
        return [(FAINT, f"{line.seq:>4}  "), (f"{FAINT} strike", line.text), (FAINT, " (struck)")]
    return [(FAINT, f"{line.seq:>4}  "), (_LINE_STYLES.get(line.kind, PLAIN), line.text)]


def situation(view: View) -> str:
    """The round, whose turn it is, and who is awaited."""
    if view.turn is None:
        words = ["Exploring"]
    else:
        active = view.creatures.get(view.turn.creature or "")
        whose = f"{active.name}'s turn" if active else "Someone unseen acts"
        words = [f"Round {view.round}", whose]
    awaited = [view.creatures[id].name for id in view.waiting if id in view.creatures]
    if awaited := awaited + ["the GM"] * view.waiting_for_gm:
        words.append(f"waiting for {', '.join(awaited)}")
    if view.movement_paused:
        words.append("movement frozen")
    if view.turn and view.bots_paused and any(c.bot != "none" for c in view.creatures.values()):
        words.append("bots paused")
    return " · ".join(words)


def heading(view: View, status: str, width: int) -> Row:
    """Draw the top row. If it does not fit, the scene's name is what gets cut."""
    right = [("reverse", f" {status} ")]
    left = [(f"reverse {STRONG}", f" {situation(view)}")]
    room = max(width - width_of(right), 0)
    if view.name and width_of(named := [*left, ("reverse", f"   {view.name}")]) <= room:
        left = named
    return fitted(left, room, "reverse") + right


def scene(
    view: View, width: int, height: int, pan: Point = (0, 0), reachable: Collection[Point] = ()
) -> list[Row]:
    """The tracker beside the map, in at most `height` rows."""
    room = min(board_size(view)[0], width - _NARROWEST_TRACKER - 1)
    if room < 12:
        return tracker(view, width, height)
    left = min(width - room - 1, _WIDEST_TRACKER)
    return beside(tracker(view, left, height), board(view, room, height, pan, reachable), left + 1)


def whole_scene(view: View) -> list[Row]:
    """Draw the tracker and the board at full size, for output that need not fit a screen."""
    rows = [[(STRONG, situation(view))], *tracker(view, 100, 3 * len(view.creatures))]
    asked = (appeal_row(id, view) for id in view.appeals)
    return [*rows, *board(view, *board_size(view)), *asked]


def appeal_row(id: str, view: View) -> Row:
    """A player's open request, by the number that settles it."""
    appeal = view.appeals[id]
    verb = "flags" if appeal.kind == "flag" else "asks to take back"
    text = f" Request {id}: {appeal.seat} {verb} #{appeal.seq}, “{appeal.quote.removesuffix('.')}”"
    text += " (already taken back)" * appeal.struck + (f": {appeal.text}" if appeal.text else "")
    return [(NOTABLE, text)]


def log_pane(
    newest_first: Iterable[Row], width: int, height: int, back: int = 0
) -> tuple[list[Row], int]:
    """Draw a dividing line and the log, scrolled `back` rows up from its end.

    Also returns how far it really scrolled, which is less if the log is short.
    """
    room = max(height - 1, 0)
    rows: list[Row] = []
    for row in newest_first:
        if len(rows) > room + back:
            break
        rows[:0] = wrapped(row, width)
    back = max(min(back, len(rows) - room), 0)
    shown = rows[max(len(rows) - back - room, 0) : len(rows) - back]
    title = f"── Log: {back} more below (PgDn) " if back else "── Log "
    padding: list[Row] = [[]] * (room - len(shown))
    return [[(FAINT, title.ljust(width, "─"))], *shown, *padding][:height], back


def price(cost: dict[str, int]) -> str:
    return ", ".join(amount_of(pool, count) for pool, count in cost.items() if count)


def placeholder(field: Field) -> str:
    word = "X,Y" if field.kind == "cell" else field.name.upper() + "..." * field.many
    return word if field.required and not field.when else f"[{word}]"


def prompt_rows(prompt: PromptView, view: View, others: int = 0) -> list[Row]:
    """The question, and what to type."""
    creature = view.creatures.get(prompt.creature)
    name = creature.name if creature else prompt.creature
    question = (
        f" {prompt.text}" if prompt.text.startswith(f"{name} ") else f" {name}: {prompt.text}"
    )
    if prompt.deadline is not None:
        question += f" ({max(round(prompt.deadline / 1000 - time.time()), 0)} s left)"
    if others:
        question += f" (and {others} more to answer)"
    if prompt.kind == "roll":
        ways = f' Type the faces, with spaces between, or "{prompt.default}" to have them rolled.'
    else:
        numbered = enumerate(prompt.choices, 1)
        ways = " " + "   ".join(f"{number})\u00a0{_choice(each)}" for number, each in numbered)
    return [[(f"{_ASKING} {STRONG}", question)], [(_ASKING, ways)]]


def prompt_pane(prompt: PromptView, view: View, others: int, width: int) -> list[Row]:
    rows = prompt_rows(prompt, view, others)
    return [fitted(part, width, _ASKING) for row in rows for part in wrapped(row, width)]


def _choice(choice: Choice) -> str:
    needs = "".join(f" {placeholder(field)}" for field in choice.arguments)
    label = choice.label if choice.label.lower() != choice.id.replace("_", " ") else ""
    notes = ", ".join(filter(None, (label, price(choice.cost))))
    return choice.id + needs + (f" ({notes})" if notes else "")
