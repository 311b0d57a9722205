"""Reading and setting an argument by its name, whether all actions share it or it is one's own."""

from typing import Any

from msgspec.structs import replace

from roundkeeper.events.model.declarations import Arguments

NO_ARGUMENTS = Arguments()
_FIELDS = Arguments.__struct_fields__
_SHARED = frozenset(_FIELDS) - {"values"}


def is_own(name: str) -> bool:
    """Whether an argument of this name travels in `values`."""
    return name not in _SHARED


def given(args: Arguments, name: str) -> Any:
    """The value of an argument, or None if it was left out."""
    if name in _SHARED:
        return getattr(args, name)
    return args.values.get(name) if args.values else None


def with_value(args: Arguments, name: str, value: Any) -> Arguments:
    """The same arguments, with one of them set."""
    if name in _SHARED:
        return replace(args, **{name: value})
    return replace(args, values={**(args.values or {}), name: value})


def arguments_of(args: Arguments) -> Arguments:
    """The arguments alone, without what a command or a query adds to them."""
    return Arguments(**{n: value for n in _FIELDS if (value := getattr(args, n)) is not None})
