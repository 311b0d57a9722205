"""Texts that are too long for one definition, and so go on in traits."""

import textwrap
from collections.abc import Iterable, Iterator
from typing import TypeVar

from msgspec.structs import replace

from roundkeeper.events.model import limits
from roundkeeper.events.model.definitions import (
    Definition,
    Trait,
)
from roundkeeper.server.converting.stat_blocks import Reading

_D = TypeVar("_D", bound=Definition)
_PART_LENGTH = limits.TEXT_LENGTH - 150
"""It leaves room to say where the text goes on."""


def within_length(reading: Reading) -> Reading:
    """The reading, with what does not fit in each of its texts in traits that follow."""
    features, shared = _all_in_parts(reading.features), _all_in_parts(reading.shared)
    return replace(reading, features=tuple(features), shared=tuple(shared))


def in_parts(whole: _D) -> tuple[_D, tuple[Trait, ...]]:
    """A definition whose text fits, and the traits in which that goes on."""
    text, manual = whole.text, getattr(whole, "manual", "")
    if len(manual) > limits.TEXT_LENGTH:
        text = text or manual
        whole = replace(whole, text=text, manual=f"{_cut(manual)[0]} (See its whole text.)")
    if len(text) <= limits.TEXT_LENGTH:
        return whole, ()
    parts = _cut(text)
    names = [f"{whole.title[:65]}, part {number}" for number in range(2, len(parts) + 1)]
    first, *rest = [*(f'{a} (See "{b}".)' for a, b in zip(parts, names, strict=False)), parts[-1]]
    return replace(whole, text=first), tuple(
        Trait(f"{whole.id[:65]}_part_{number}", part, name=name)
        for number, (part, name) in enumerate(zip(rest, names, strict=True), 2)
    )


def _all_in_parts(definitions: Iterable[_D]) -> Iterator[_D | Trait]:
    for each in definitions:
        first, rest = in_parts(each)
        yield from (first, *rest)


def _cut(text: str) -> list[str]:
    return textwrap.wrap(text, _PART_LENGTH, replace_whitespace=False, break_on_hyphens=False)
