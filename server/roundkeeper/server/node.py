"""One server process, from its first connection to its last."""

import asyncio
import gc
import signal
import socket
import sys
import time
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import structlog

from roundkeeper.server import background
from roundkeeper.server.addresses import BACKLOG
from roundkeeper.server.gateway.routes import Gateway
from roundkeeper.server.gateway.services import Services
from roundkeeper.server.gateway.sockets import Socket
from roundkeeper.server.metrics import Exposition

log = structlog.get_logger()

SWEEP_SECONDS = 1
DRAIN_SECONDS = 5
FAREWELL_SECONDS = 1


def run(main: Coroutine[object, None, None]) -> None:
    if sys.platform == "win32":
        asyncio.run(main)
    else:
        import resource

        import uvloop

        with suppress(ValueError, OSError):
            most = min(resource.getrlimit(resource.RLIMIT_NOFILE)[1], 1 << 20)
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
        uvloop.run(main)


def stop_signal() -> asyncio.Event:
    """An event that SIGTERM and Ctrl+C set."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in signal.SIGTERM, signal.SIGINT:
        if sys.platform == "win32":
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        else:
            loop.add_signal_handler(number, stop.set)
    return stop


@asynccontextmanager
async def serving(
    services: Services, listener: socket.socket, counts: Path | None = None, worker: int = 0
) -> AsyncIterator[None]:
    """Serve for the length of the block, then drain. Workers keep their metrics in `counts`."""
    _tune_interpreter()
    exposition = Exposition(services.metrics, counts, worker)
    gateway = Gateway(services, exposition)
    loop = asyncio.get_running_loop()
    server = await loop.create_server(lambda: Socket(gateway), sock=listener, backlog=BACKLOG)
    background.spawn(_sweep(services, gateway, exposition))
    try:
        yield
    finally:
        log.info("draining", connections=services.metrics.connections)
        server.close()
        with suppress(TimeoutError):
            async with asyncio.timeout(DRAIN_SECONDS):
                await gateway.drain()
                await services.tables.close()
        farewell_by = time.monotonic() + FAREWELL_SECONDS
        while gateway.sockets and time.monotonic() < farewell_by:
            await asyncio.sleep(0.01)
        for lingering in list(gateway.sockets):
            lingering.abort()
        await background.cancel_all()
        services.close()


def _tune_interpreter() -> None:
    # Spend less time collecting garbage: what was imported lives for ever, and what a command
    # allocates has no reference cycles.
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
    # While the thread for slow queries is running, the event loop waits this long for each turn at
    # Python's global lock.
    sys.setswitchinterval(0.0005)


async def _sweep(services: Services, gateway: Gateway, exposition: Exposition) -> None:
    """Run the periodic checks of every connection and table, from a single timer."""
    while True:
        now = time.monotonic()
        gateway.sweep(now)
        services.tables.sweep(now)
        exposition.share()
        await asyncio.sleep(SWEEP_SECONDS)
