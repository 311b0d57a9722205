"""Rows of styled text, measured in terminal cells. Users' text is made printable on its way out."""

import re
import sys
from collections.abc import Iterable
from itertools import zip_longest

from prompt_toolkit import print_formatted_text
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.utils import get_cwidth

from roundkeeper.events.projections.printable import printable

Row = list[tuple[str, str]]
"""Pairs of a style and a text."""

PLAIN, STRONG, FAINT = "", "bold", "ansibrightblack"
GOOD, BAD, NOTABLE, FRIENDLY = "ansigreen", "ansired", "ansiyellow", "ansicyan"


def plain(row: Row) -> str:
    return printable("".join(text for _, text in row)).rstrip()


def width_of(row: Row) -> int:
    return sum(get_cwidth(printable(text)) for _, text in row)


def fitted(row: Row, width: int, fill: str = PLAIN) -> Row:
    """Exactly `width` cells: padded in the style `fill`, or cut with an ellipsis."""
    too_long = width_of(row) > width > 0
    room, kept = width - too_long, []
    for style, text in row:
        head, rest = _split(printable(text), room)
        kept.append((style, head))
        room -= get_cwidth(head)
        if rest:
            break
    return [*kept, (fill, "…" * too_long + " " * room)]


def wrapped(row: Row, width: int) -> list[Row]:
    """Break a row to fit a width. Later rows are indented past any leading number or space."""
    if width_of(row) <= width:
        return [row]
    margin = re.match(r" *(?:#?\d+  +)?", plain(row))
    indent = min(len(margin[0]) if margin else 0, width // 2)
    rows: list[Row] = [[]]
    room = width
    for style, text in row:
        for word in re.findall("[^ ]+| +", printable(text)):
            while (size := get_cwidth(word)) > room:
                if size > width - indent or word.isspace():
                    head, word = _split(word, room)
                    rows[-1].append((style, head))
                    word = word.lstrip()
                rows.append([(PLAIN, " " * indent)])
                room = max(width - indent, 2)
            rows[-1].append((style, word))
            room -= size
    return [row for row in rows if plain(row)]


def beside(left: list[Row], right: list[Row], width: int) -> list[Row]:
    return [[*fitted(a or [], width), *(b or [])] for a, b in zip_longest(left, right)]


def columns(cells: list[list[str]], indent: str = "  ") -> list[Row]:
    """A table whose first row holds the headings."""
    widths = [max(width_of([(PLAIN, c)]) for c in column) for column in zip(*cells, strict=True)]
    rows = []
    for number, line in enumerate(cells):
        row = [(PLAIN, indent)]
        for cell, width in zip(line, widths, strict=True):
            row += fitted([(PLAIN if number else FAINT, cell)], width + 2)
        rows.append(row)
    return rows


def formatted(rows: Iterable[Row]) -> FormattedText:
    parts = []
    for row in rows:
        parts += [*((style, printable(text)) for style, text in row), (PLAIN, "\n")]
    return FormattedText(parts[:-1])


def show(rows: list[Row]) -> None:
    """Print to stdout, in colour if that is a terminal."""
    if rows and sys.stdout.isatty():
        print_formatted_text(formatted(rows))
    elif rows:
        print("\n".join(map(plain, rows)), flush=True)


def _split(text: str, width: int) -> tuple[str, str]:
    for index, character in enumerate(text):
        if (width := width - get_cwidth(character)) < 0:
            return text[:index], text[index:]
    return text, ""
