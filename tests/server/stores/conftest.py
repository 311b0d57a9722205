from contextlib import AsyncExitStack

import pytest

from roundkeeper.server.stores.opening import open_store
from tests.support.redis import RedisCluster, RedisProcess


@pytest.fixture(scope="session")
def lone_redis(tmp_path_factory):
    with RedisProcess(tmp_path_factory.mktemp("redis")) as redis:
        yield redis


@pytest.fixture(scope="session")
def redis_cluster(tmp_path_factory):
    with RedisCluster(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster


@pytest.fixture
async def connect():
    """Open a store on a Redis URL, as one more node."""
    async with AsyncExitStack() as stack:
        yield lambda url, **options: stack.enter_async_context(open_store(None, url, **options))
