"""Amounts that name numbers, such as `1d8+might`."""

import re
from collections.abc import Callable

_ADDED = re.compile(r"(^|[+-])\s*(?!d[\d%])([a-z_][\w.]*)\s*(?=$|[+-])", re.IGNORECASE)


def names_in(amount: str | int) -> list[str]:
    """The names that an amount uses."""
    return [found[2] for found in _ADDED.finditer(str(amount))]


def resolve(
    amount: str | int, value_of: Callable[[str], int]
) -> tuple[str | int, list[tuple[str, int]]]:
    """Dice with no names left in them, and the named terms that are simply added to those."""
    if isinstance(amount, int):
        return amount, []
    terms = [
        (name, -value_of(name) if sign == "-" else value_of(name))
        for sign, name in _ADDED.findall(amount)
    ]
    return _ADDED.sub("", amount).strip() or 0, terms
