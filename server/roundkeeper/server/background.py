"""Background tasks whose results nobody awaits."""

import asyncio
from collections.abc import Coroutine

import structlog

log = structlog.get_logger()

_running: set[asyncio.Task[None]] = set()


def spawn(work: Coroutine[object, None, None]) -> asyncio.Task[None]:
    """Start a task, keep it from the garbage collector, and log it if it fails."""
    task = asyncio.create_task(work)
    _running.add(task)
    task.add_done_callback(_finished)
    return task


def _finished(task: asyncio.Task[None]) -> None:
    _running.discard(task)
    if not task.cancelled() and task.exception():
        log.error("task_failed", exc_info=task.exception())


async def cancel_all() -> None:
    for task in _running:
        task.cancel()
    await asyncio.gather(*_running, return_exceptions=True)
