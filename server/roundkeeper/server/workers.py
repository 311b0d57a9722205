"""Further processes on the same port. Each is a node like any other, and ends with the first."""

import asyncio
import multiprocessing
import socket
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from multiprocessing.process import BaseProcess
from pathlib import Path

import structlog
from msgspec.structs import replace

from roundkeeper.server import node
from roundkeeper.server.gateway.services import Services
from roundkeeper.server.logs import configure_logs
from roundkeeper.server.settings import Settings
from roundkeeper.server.stores.interface import StoreError, Unavailable
from roundkeeper.server.stores.opening import open_store

log = structlog.get_logger()

_processes = multiprocessing.get_context("spawn")


@asynccontextmanager
async def serving_with_workers(services: Services, listener: socket.socket) -> AsyncIterator[None]:
    """Serve as worker 0, and keep the others running."""
    url = services.store.url
    if url is None:
        raise StoreError("--workers needs Redis: give --redis, or use one worker.")
    settings = replace(services.settings, redis=url, data=None)
    with tempfile.TemporaryDirectory(prefix="roundkeeper-") as folder:
        pool = _WorkerPool(settings, listener.dup(), Path(folder))
        try:
            await pool.start()
            async with node.serving(services, listener, Path(folder)):
                tending = asyncio.create_task(pool.tend())
                try:
                    yield
                finally:
                    tending.cancel()
                    pool.dismiss()
        finally:
            pool.dismiss()
            await pool.wait()


class _WorkerPool:
    def __init__(self, settings: Settings, listener: socket.socket, counts: Path) -> None:
        self._settings = settings
        self._listener = listener
        self._counts = counts
        self._workers: dict[int, BaseProcess] = {}

    async def start(self) -> None:
        """Start the workers and wait until each serves, so that even the first load is shared."""
        for number in range(1, self._settings.workers):
            self._launch(number)
        for number, process in self._workers.items():
            while process.is_alive() and not (self._counts / f"{number}.json").exists():
                await asyncio.sleep(0.02)

    async def tend(self) -> None:
        while True:
            await asyncio.sleep(1)
            for number, process in self._workers.items():
                if not process.is_alive():
                    log.warning("worker_restarted", worker=number, status=process.exitcode)
                    self._launch(number)

    def dismiss(self) -> None:
        self._listener.close()
        for process in self._workers.values():
            process.terminate()

    async def wait(self) -> None:
        for process in self._workers.values():
            await asyncio.to_thread(process.join, 2 * node.DRAIN_SECONDS)
            process.kill()

    def _launch(self, number: int) -> None:
        arguments = self._settings, self._listener, self._counts, number
        process = self._workers[number] = _processes.Process(target=_work, args=arguments)
        process.start()
        log.info("worker_started", worker=number, pid=process.pid)


def _work(settings: Settings, listener: socket.socket, counts: Path, number: int) -> None:
    configure_logs(settings.log_level)
    try:
        node.run(_serve(settings, listener, counts, number))
    except (StoreError, Unavailable) as error:
        log.error("worker_failed", worker=number, cause=str(error))
        sys.exit(1)


async def _serve(settings: Settings, listener: socket.socket, counts: Path, number: int) -> None:
    stop, parent = node.stop_signal(), multiprocessing.parent_process()
    async with (
        open_store(None, settings.redis, replicas=settings.replicas) as store,
        node.serving(await Services.over(store, settings), listener, counts, number),
    ):
        while parent and parent.is_alive() and not stop.is_set():
            await asyncio.sleep(0.1)
