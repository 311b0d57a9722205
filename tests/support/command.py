"""The `roundkeeper` command, run in this process, which spares each test Python's start-up."""

import asyncio
import io
import json
import os
import sys
import tempfile
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from roundkeeper.server.cli import main
from tests.support.server import clean_environment


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert (self.status, self.err) == (0, "")
        return json.loads(self.out)


def run(*arguments, typing="", **variables):
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    with tempfile.TemporaryFile("w+", encoding="utf-8") as stdin:
        stdin.write(typing)
        stdin.seek(0)
        with (
            patch.multiple(sys, argv=["roundkeeper", *map(str, arguments)], stdin=stdin),
            patch.dict(os.environ, clean_environment(**variables), clear=True),
            redirect_stdout(out),
            redirect_stderr(err),
        ):
            try:
                status = main()
            except SystemExit as exit:
                status = exit.code
    return Outcome(status or 0, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())


async def roundkeeper(*arguments, **options):
    """From an asynchronous test: a command runs an event loop of its own."""
    return await asyncio.to_thread(run, *arguments, **options)


def link(group, seat):
    return group.server.link(group.tokens[seat])
