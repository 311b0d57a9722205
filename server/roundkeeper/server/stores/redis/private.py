"""A Redis of the server's own, for a data folder. It needs a Unix-like system.

Redis inherits a lock on a file in its folder. The lock is free exactly when no Redis is writing
there, whoever started it, so a server that was killed finds its Redis again and never starts a
second one on the same files.
"""

import asyncio
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import IO
from urllib.parse import quote

import structlog
from redis.exceptions import BusyLoadingError

from roundkeeper.server.stores.interface import StoreError
from roundkeeper.server.stores.redis.aof_repair import drop_torn_write
from roundkeeper.server.stores.redis.connections import FAILURES, TIMEOUT, Pools
from roundkeeper.server.stores.redis.inspection import OLDEST_VERSION
from roundkeeper.server.stores.redis.urls import read_url

if sys.platform != "win32":
    import fcntl

_LONGEST_SOCKET_PATH = 100
"""In bytes. The limit is 104 on macOS and 108 on Linux."""
_PATIENCE_SECONDS = 15

log = structlog.get_logger()


def find_redis() -> str | None:
    """A recent enough Redis or Valkey on PATH."""
    if sys.platform == "win32":
        return None
    for program in filter(None, map(shutil.which, ("redis-server", "valkey-server"))):
        banner = subprocess.run([program, "--version"], capture_output=True, check=False).stdout
        version = re.search(rb"v=(\d+)", banner)
        if version and int(version[1]) >= OLDEST_VERSION:
            return program
    return None


@asynccontextmanager
async def private_redis(program: str, folder: Path) -> AsyncIterator[str]:
    """Keep a Redis running on the files in `folder`, and give its URL."""
    redis = _PrivateRedis(program, folder)
    try:
        await redis.start()
        supervisor = asyncio.create_task(redis.keep_running())
        try:
            yield redis.url
        finally:
            supervisor.cancel()
            await asyncio.wait([supervisor])
    finally:
        await redis.stop()


class _PrivateRedis:
    def __init__(self, program: str, folder: Path) -> None:
        self._program = Path(program).absolute()
        self._folder = folder
        self._log = folder / "redis.log"
        self._process: subprocess.Popen[bytes] | None = None
        folder.mkdir(mode=0o700, exist_ok=True)
        self._socket = self._place_socket()
        self.url = f"unix://{quote(str(self._socket))}"
        self._pools = Pools(read_url(self.url).options)

    def _place_socket(self) -> Path:
        note = self._folder / "socket-path"
        if self._running():
            return Path(note.read_text("utf-8"))
        socket = self._folder / "redis.sock"
        if len(bytes(socket)) > _LONGEST_SOCKET_PATH:
            socket = Path(tempfile.mkdtemp(prefix="roundkeeper-"), "redis.sock")
        note.write_text(str(socket), "utf-8")
        return socket

    def _lock(self) -> IO[bytes] | None:
        file = (self._folder / "running").open("ab")
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            file.close()
            return None
        return file

    def _running(self) -> bool:
        if self._process and self._process.poll() is None:
            return True
        if lock := self._lock():
            lock.close()
        return lock is None

    async def start(self) -> None:
        """Start Redis unless it runs already, and wait until it has loaded its files."""
        if await self._comes_up():
            return
        if await asyncio.to_thread(
            drop_torn_write, self._program, self._folder, self._last_words()
        ):
            log.warning("torn_write_dropped", folder=str(self._folder))
            if await self._comes_up():
                return
        raise StoreError(f"Redis did not start. {self._log} ends: {self._last_words()}")

    def _last_words(self) -> str:
        return self._log.read_text("utf-8", "replace").strip().rpartition("\n")[2]

    async def _comes_up(self) -> bool:
        if lock := self._lock():
            with lock:
                self._spawn(lock)
        loop = asyncio.get_running_loop()
        deadline = loop.time() + _PATIENCE_SECONDS
        while self._running():
            try:
                await self._send("PING")
            except BusyLoadingError:
                deadline = loop.time() + _PATIENCE_SECONDS
            except FAILURES:
                if loop.time() > deadline:
                    raise StoreError(
                        f"The Redis in {self._folder} runs, but does not answer at {self._socket}."
                    ) from None
            else:
                return True
            await asyncio.sleep(0.01)
        return False

    def _spawn(self, lock: IO[bytes]) -> None:
        self._socket.parent.mkdir(mode=0o700, exist_ok=True)
        settings = {
            "port": "0",
            "unixsocket": str(self._socket),
            "unixsocketperm": "600",
            "appendonly": "yes",
            "appendfsync": "always",
            "aof-load-truncated": "no",
            "save": "",
            "repl-diskless-sync-delay": "0",
            "loglevel": "warning",
        }
        arguments = [part for name, value in settings.items() for part in (f"--{name}", value)]
        with self._log.open("ab") as output:
            # In a session of its own, Ctrl-C does not reach Redis while the server still drains.
            self._process = subprocess.Popen(
                [self._program, *arguments],
                cwd=self._folder,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                pass_fds=[lock.fileno()],
                start_new_session=True,
            )

    async def _send(self, command: str) -> None:
        async with asyncio.timeout(TIMEOUT):
            await self._pools.ask((str(self._socket), 0), (command,))

    async def keep_running(self) -> None:
        while True:
            await asyncio.sleep(0.25)
            try:
                if not self._running():
                    log.warning("private_redis_restarting")
                    await self.start()
            except (StoreError, OSError) as error:
                log.error("private_redis_failed", cause=str(error))
                await asyncio.sleep(2)

    async def stop(self) -> None:
        if self._process:
            self._process.terminate()
        else:
            with suppress(*FAILURES):
                await self._send("SHUTDOWN")
        await self._pools.close()
        with suppress(OSError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                while self._running():
                    await asyncio.sleep(0.01)
            if self._socket.parent != self._folder:
                self._socket.parent.rmdir()
