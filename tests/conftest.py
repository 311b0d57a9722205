"""Fixtures for every test that needs a running server."""

from contextlib import AsyncExitStack, ExitStack

import pytest

from tests.support.redis import RedisProcess
from tests.support.server import ServerProcess
from tests.support.wire import Wire


@pytest.fixture(scope="session")
def shared_redis(tmp_path_factory):
    """One Redis for all tests that leave it running."""
    redis = RedisProcess(tmp_path_factory.mktemp("redis"))
    redis.start()
    yield redis
    redis.stop()


@pytest.fixture(scope="session")
def server(shared_redis):
    """One server for all tests that leave it running. Each makes tables of its own."""
    with ServerProcess("--redis", shared_redis.url, "--bot-pause", "0.05") as process:
        yield process


@pytest.fixture
def start_server():
    """Start servers, with the arguments of `ServerProcess`, that last for this test."""
    with ExitStack() as stack:
        yield lambda *args, env=None: stack.enter_context(ServerProcess(*args, env=env))


@pytest.fixture
async def connect():
    """`await connect(server, token)` gives a joined `Wire` that lasts for this test."""
    async with AsyncExitStack() as stack:

        async def open_wire(server, token=None, **join):
            return await stack.enter_async_context(await Wire.open(server.ws_url, token, **join))

        yield open_wire
