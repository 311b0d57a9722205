"""A view declared field by field, so that one declaration gives both the view and its patches."""

from collections.abc import Callable
from typing import Any

from msgspec import NODEFAULT, Struct
from msgspec.structs import fields

from roundkeeper.events.projections.patch import WHOLE, Patch, change

SIGHT = "@sight"
"""Read by a field that names or leaves out others, and so changes with who is there and seen."""

_REMEMBERED = 1024
"""How many combinations of changed fields keep their list of fields to look at."""

_Show = Callable[..., Any] | None
_Field = tuple[str, _Show, object]
"""A name, the function that gives its value (None to copy it), and the default to leave out."""


class Fields:
    """Fields of a view. Each has a function that gives its value, and says what state it reads.

    All the functions of one `Fields` take the same arguments.
    """

    def __init__(self, view: type[Struct]) -> None:
        self._defaults = {
            each.name: each.default if each.default_factory is NODEFAULT else each.default_factory()
            for each in fields(view)
        }
        self._fields: list[tuple[_Field, frozenset[str]]] = []
        self._reading: dict[frozenset[str], list[_Field]] = {}
        self.reads: frozenset[str] = frozenset()
        """Everything that any of the fields reads."""

    def add(self, name: str, show: _Show, *reads: str) -> None:
        """The field reads the state's field of the same name, and those in `reads`."""
        self._fields.append(((name, show, self._defaults[name]), frozenset((name, *reads))))
        self.reads |= {name, *reads}

    def copy(self, *names: str) -> None:
        """Add fields that are shown just as the first argument holds them."""
        for name in names:
            self.add(name, None)

    def values(self, *arguments: object) -> dict[str, Any]:
        return {
            name: show(*arguments) if show else getattr(arguments[0], name)
            for (name, show, _), _ in self._fields
        }

    def patch(self, changed: frozenset[str], old: tuple[Any, ...], new: tuple[Any, ...]) -> Patch:
        """The patch between the values for two sets of arguments.

        Only the fields that read something in `changed` are looked at.
        """
        reading = self._reading.get(changed)
        if reading is None:
            reading = [field for field, reads in self._fields if reads & changed]
            if len(self._reading) < _REMEMBERED:
                self._reading[changed] = reading
        patch: Patch = {}
        for name, show, default in reading:
            if show:
                was, now = show(*old), show(*new)
            else:
                was, now = getattr(old[0], name), getattr(new[0], name)
            if was == now:
                continue
            if now == default:
                patch[name] = None
            else:
                patch[name] = now if type(was) in WHOLE else change(was, now)
        return patch
