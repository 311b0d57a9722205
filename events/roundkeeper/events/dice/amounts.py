"""Amounts as data gives them, such as `1d8+might` or `1d6[fire]+2`, and ways to rewrite them."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from msgspec.structs import replace

from roundkeeper.events.dice.notation import notation_of, parse, settled
from roundkeeper.events.dice.syntax import Node, read, summands
from roundkeeper.events.dice.terms import is_pick
from roundkeeper.events.model.refusal import Refusal

_LIKELY_VALUES = (1, 2, 10)


@lru_cache(maxsize=1024)
def _names(amount: str) -> tuple[str, ...]:
    try:
        return tuple(dict.fromkeys(node.text for node in read(amount).find("name")))
    except Refusal:
        return ()


def names_in(amount: str | int) -> list[str]:
    """The names that an amount uses, in lower case. One that cannot be read uses none."""
    return [] if isinstance(amount, int) else list(_names(amount))


def has_dice(amount: str | int) -> bool:
    """Whether an amount throws any dice. One that cannot be read is refused."""
    return isinstance(amount, str) and any(read(amount).find("dice"))


def check(amount: str | int) -> None:
    """Refuse an amount that cannot be rolled, before it is known what its names stand for."""
    refusals = []
    for value in _LIKELY_VALUES:
        try:
            parse(resolve(amount, dict.fromkeys(names_in(amount), value).__getitem__)[0])
        except Refusal as refusal:
            refusals.append(refusal)
        else:
            return
    raise refusals[0]


def resolve(
    amount: str | int, value_of: Callable[[str], int]
) -> tuple[str | int, list[tuple[str, int]]]:
    """Dice with no names left in them, and the named terms that are simply added to those.

    `(1+extra)d8+might+level/2` may give `2d8`, with 3 for `might` and 2 for `(level/2)`.
    """
    if isinstance(amount, int) or not (names := _names(amount)):
        return amount, []
    plain, terms = _resolved(amount, tuple([value_of(name) for name in names]))
    return plain, list(terms)


@lru_cache(maxsize=1024)
def _resolved(
    amount: str, values: tuple[int, ...]
) -> tuple[str | int, tuple[tuple[str, int], ...]]:
    value_of = dict(zip(_names(amount), values, strict=True)).__getitem__
    plain, terms = [], []
    for sign, node in summands(read(amount)):
        part = settled(node, value_of)
        if any(node.find("name")) and not any(node.find("dice")):
            shown = f"({node})" if node.kind == "operator" else str(node)
            terms.append((shown, sign * notation_of(part).constant))
        elif str(part) != "0":
            plain.append((sign, part))
    return _sum(plain) or 0, tuple(terms)


def _sum(parts: Iterable[tuple[int, Node]]) -> str:
    # A minus goes before a product's first factor, and -7/2 rounds differently from 0-7/2.
    text = ""
    for sign, node in parts:
        lead = "0" if not text and sign < 0 and node.kind == "operator" else ""
        text += f"{lead}{'+' if sign > 0 else '-'}{node}"
    return text.removeprefix("+")


def by_label(amount: str | int) -> dict[str, str | int]:
    """The parts of an amount under their labels in lower case, and the rest under "".

    `1d8+2+1d6[fire]` gives `1d8+2` and, for `fire`, `1d6[fire]`.
    """
    if isinstance(amount, int) or "[" not in amount:
        return {"": amount}
    groups: dict[str, list[tuple[int, Node]]] = {}
    for sign, node in summands(read(amount)):
        labels = {label.text.lower() for label in node.find("label")}
        groups.setdefault(labels.pop() if len(labels) == 1 else "", []).append((sign, node))
    return {label: _sum(parts) for label, parts in groups.items()}


def doubled(amount: str | int) -> str | int:
    """An amount with all of its dice thrown twice and its numbers unchanged, as for a critical.

    If that would be too many for one roll, each die counts twice instead.
    """
    if isinstance(amount, int):
        return amount
    twice = str(_doubled(read(amount)))
    try:
        parse(twice)
    except Refusal:
        return str(_counted_twice(read(amount)))
    return twice


def _counted_twice(node: Node) -> Node:
    if node.kind != "dice":
        return replace(node, parts=tuple(map(_counted_twice, node.parts)))
    return Node("brackets", "", (Node("operator", "*", (Node("number", "2"), node)),))


def _doubled(node: Node) -> Node:
    if node.kind != "dice":
        return replace(node, parts=tuple(map(_doubled, node.parts)))
    count, sides = node.parts
    if any(is_pick(each) or each.word in ("cs", "cf") for each in node.modifiers):
        return Node("brackets", "", (Node("operator", "+", (node, node)),))
    if count.kind == "number":
        return replace(node, parts=(Node("number", str(2 * int(count.text or 1))), sides))
    twice = Node("operator", "*", (Node("number", "2"), count))
    return replace(node, parts=(Node("brackets", "", (twice,)), sides))
