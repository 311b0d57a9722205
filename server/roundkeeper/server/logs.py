"""The server's own log: one JSON object a line, on stderr."""

import io
import logging
import os
from contextlib import suppress
from typing import TextIO, cast

import structlog
from structlog.typing import Processor


class _Stderr(io.TextIOBase):
    """Writes to stderr, unbuffered.

    A line that cannot be written is dropped, so that a full disk does not stop play.
    """

    def write(self, text: str) -> int:
        with suppress(OSError):
            os.write(2, text.encode())
        return len(text)


def configure_logs(level: str) -> None:
    threshold = logging.getLevelNamesMapping()[level.upper()]
    processors: list[Processor] = [
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        structlog.processors.format_exc_info,
    ]
    stderr = cast(TextIO, _Stderr())
    render = structlog.processors.JSONRenderer()
    structlog.configure(
        processors=[*processors, render],
        wrapper_class=structlog.make_filtering_bound_logger(threshold),
        logger_factory=structlog.WriteLoggerFactory(stderr),
        cache_logger_on_first_use=True,
    )
    handler = logging.StreamHandler(stderr)
    handler.setFormatter(structlog.stdlib.ProcessorFormatter(render, foreign_pre_chain=processors))
    # Below `warning`, libraries write out whole frames, and frames hold tokens.
    logging.basicConfig(handlers=[handler], level=max(threshold, logging.WARNING), force=True)
