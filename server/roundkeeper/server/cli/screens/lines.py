"""The live table as plain lines, for pipes, scripts and screen readers."""

import asyncio
import sys
import threading
from collections.abc import AsyncIterator
from contextlib import suppress

from roundkeeper.clients import Client, News
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.server.cli.drawing.rows import show
from roundkeeper.server.cli.drawing.table import prompt_rows
from roundkeeper.server.cli.output import complain
from roundkeeper.server.cli.screens.scrollback import Scrollback
from roundkeeper.server.cli.table_commands.interpreter import LEAVING, Interpreter


async def print_news(client: Client, scrollback: Scrollback, news: AsyncIterator[News]) -> None:
    """Print log lines and notices as they arrive, and each prompt once, when it opens."""
    shown: set[str] = set()
    while True:
        view = client.view
        for id in sorted(view.prompts.keys() - shown):
            show(prompt_rows(view.prompts[id], view))
        shown = set(view.prompts)
        show(scrollback.hear(await anext(news)))


async def obey_lines(interpreter: Interpreter) -> bool:
    """Carry out each line of stdin, and say whether all of them were accepted."""
    accepted = True
    async for line in _stdin():
        if line.strip().lower() in LEAVING:
            break
        try:
            show(await interpreter.take(line))
        except Refusal as refusal:
            complain(refusal.message)
            accepted = False
    return accepted


async def _stdin() -> AsyncIterator[str]:
    """Yield the lines of stdin. A daemon thread reads them, since a read cannot be cancelled."""
    loop, lines = asyncio.get_running_loop(), asyncio.Queue[bytes]()

    def read() -> None:
        # Read unbuffered: Python aborts at exit if this thread holds a buffer's lock.
        with suppress(RuntimeError), open(sys.stdin.fileno(), "rb", 0, closefd=False) as raw:
            for line in raw:
                loop.call_soon_threadsafe(lines.put_nowait, line)
            loop.call_soon_threadsafe(lines.put_nowait, b"")

    threading.Thread(target=read, daemon=True).start()
    while line := await lines.get():
        yield line.decode("utf-8-sig", "replace")
