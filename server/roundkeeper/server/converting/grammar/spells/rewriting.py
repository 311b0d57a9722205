"""Looks through, and changes, the parts that lie anywhere within a definition."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, astuple, replace

_Whole = TypeVar("_Whole")
_Part = TypeVar("_Part", bound=Struct)


def parts(whole: object, kind: type[_Part]) -> Iterator[_Part]:
    """Each struct of a kind within a value, outermost first."""
    if isinstance(whole, kind):
        yield whole
    if isinstance(whole, Struct | tuple):
        for each in astuple(whole) if isinstance(whole, Struct) else whole:
            yield from parts(each, kind)


def rewritten(whole: _Whole, kind: type[_Part], change: Callable[[_Part], _Part]) -> _Whole:
    """A value in which each struct of a kind has been changed."""
    result: Any = whole
    if isinstance(whole, tuple):
        result = tuple(rewritten(each, kind, change) for each in whole)
    elif isinstance(whole, Struct):
        fields = {name: rewritten(each, kind, change) for name, each in asdict(whole).items()}
        result = replace(whole, **fields)
    changed: Any = change(result) if isinstance(result, kind) else result
    same_type: _Whole = changed
    return same_type
