"""What is wrong with a file, and where."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from roundkeeper.events.model.refusal import Refusal

Route = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""


class Fault(Exception):
    def __init__(self, cause: str, place: str = "", code: str = "bad_request") -> None:
        super().__init__(cause)
        self.cause = cause
        self.place = place
        self.code = code
        self.route: Route = ()


@contextmanager
def refusing(name: str) -> Iterator[None]:
    """Turn a fault into a refusal that reads "file, line, field: cause"."""
    try:
        yield
    except Fault as fault:
        route = "".join(f"[{s}]" if isinstance(s, int) else f".{s[:40]}" for s in fault.route)
        place = ", ".join(part for part in (name, fault.place, route.lstrip(".")) if part)
        message = f"{place}: {fault.cause}" if place else fault.cause
        if not name and (fault.place or not place):
            message = message[0].upper() + message[1:]
        raise Refusal(fault.code, message.encode(errors="replace").decode()) from None


def quoted(text: str) -> str:
    return f'"{text[:40]}…"' if len(text) > 40 else f'"{text}"'


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word or, if none is near, all of them."""
    words = list(known)
    if near := get_close_matches(word[:80].lower(), words, n=1):
        return f'Did you mean "{near[0]}"?'
    return f"Use one of: {', '.join(words)}."
