"""Results go to stdout; errors and progress go to stderr."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import msgspec

from roundkeeper.events.projections.printable import printable


def say(text: str = "") -> None:
    print(printable(text))


def complain(message: str) -> None:
    sys.stdout.flush()
    print(f"roundkeeper: {printable(message)}", file=sys.stderr)


def say_json(value: object) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(value) + b"\n")


def attended() -> bool:
    """Whether someone is at a terminal, rather than a program at a pipe."""
    return sys.stdin.isatty() and sys.stdout.isatty()


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def say_table(rows: Sequence[Sequence[object]], indent: str = "") -> None:
    """Columns as wide as their widest cell, whatever its script."""
    from rich.cells import cell_len

    cells = [[printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = (c + " " * (w - cell_len(c)) for c, w in zip(row, widths, strict=True))
        print(indent + "  ".join(padded).rstrip())


@contextmanager
def progress(label: str, *, wanted: bool = True) -> Iterator[Callable[[int, int], None]]:
    """Give a function to call with the work done and the total. Only a terminal shows the bar."""
    if not (wanted and sys.stderr.isatty()):
        yield lambda done, total: None
        return

    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
