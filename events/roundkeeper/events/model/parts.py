"""Looking through, and changing, the parts that lie anywhere within a definition."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, astuple, replace

_Whole = TypeVar("_Whole")
_Part = TypeVar("_Part")


def parts(whole: object, kind: type[_Part]) -> Iterator[_Part]:
    """Each value of a kind, such as `When` or `str`, within another. The outermost come first."""
    if isinstance(whole, kind):
        yield whole
    if isinstance(whole, Struct):
        whole = astuple(whole)
    if isinstance(whole, dict | tuple):
        for each in filter(None, whole.values() if isinstance(whole, dict) else whole):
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
