"""Splits a typed line into words, and converts a word to the type that a field wants."""

import re
from typing import Any, NamedTuple

from msgspec import inspect

from roundkeeper.events.model import limits
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.server.files.documents import Bare, parse
from roundkeeper.server.files.faults import Fault, quoted

_WORD = re.compile(
    r"""(?:(?P<key>[^\W\d][\w.]*)=)?
    (?:"(?P<double>[^"]*)"(?!\S) | '(?P<single>[^']*)'(?!\S) | (?P<nested>[\[{]) | (?P<bare>
       \(\s*-?\d+\s*,\s*-?\d+\s*\) | -?\d+,\ -?\d+(?!\S) | \S+ ))""",
    re.VERBOSE,
)
_CELL = r"[(\[]?\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*[)\]]?"
_AREA = re.compile(f"{_CELL}(?:-{_CELL})?")


class Word(NamedTuple):
    """`key=text`, or just `text`."""

    text: str
    key: str = ""

    def __str__(self) -> str:
        return f"{self.key}={self.text}" if self.key else self.text


def split(line: str) -> list[Word]:
    """Split a line into words. Quotes and brackets group; an apostrophe inside a word does not."""
    words, place = [], 0
    while found := _WORD.search(line, place):
        place = _closing(line, found.end()) if found["nested"] else found.end()
        text = line[found.start("nested") : place] if found["nested"] else found["bare"]
        words.append(Word(text or found["double"] or found["single"] or "", found["key"] or ""))
    return words


def _closing(line: str, start: int) -> int:
    depth = 1
    for part in re.finditer(r'"[^"]*"|[\[\]{}]', line[start:]):
        depth += (part[0] in "[{") - (part[0] in "]}")
        if not depth:
            return start + part.end()
    return len(line)


def cell_in(text: str) -> list[int] | None:
    found = re.fullmatch(_CELL, text)
    return [int(found[1]), int(found[2])] if found else None


def value_of(text: str, shape: inspect.Type) -> Any:
    """Convert typed text for a field. Lists take commas, a cell is `3,4`, brackets hold YAML."""
    shapes = shape.types if isinstance(shape, inspect.UnionType) else (shape,)
    if any(isinstance(each, inspect.TupleType) for each in shapes) and (cell := cell_in(text)):
        return cell
    if text[:1] in ("[", "{") and not isinstance(shape, inspect.StrType):
        return parse(text, "typed.yaml")
    if text.lower() == "none" and any(isinstance(each, inspect.NoneType) for each in shapes):
        return None
    if isinstance(listed := shapes[0], inspect.CollectionType):
        if isinstance(listed.item_type, inspect.TupleType):
            return [cell for area in text.replace(", ", ",").split() for cell in _cells(area)]
        return [Bare(word.strip()) for word in text.split(",") if word.strip()]
    return text if isinstance(shape, inspect.StrType) else Bare(text)


def _cells(area: str) -> list[list[int]]:
    """`1,2` is one cell, and `1,2-3,4` the rectangle between two."""
    if not (found := _AREA.fullmatch(area)):
        raise Fault(f"{quoted(area)} is not a cell such as 3,4 or an area such as 3,4-6,4.")
    x, y, far_x, far_y = map(int, (*found.group(1, 2), found[3] or found[1], found[4] or found[2]))
    if max(abs(far_x - x), abs(far_y - y)) >= limits.MAP_SIDE:
        raise Refusal("too_large", f"A map is at most {limits.MAP_SIDE} cells on a side.")
    columns, rows = (range(min(a, b), max(a, b) + 1) for a, b in ((x, far_x), (y, far_y)))
    return [[column, row] for column in columns for row in rows]
