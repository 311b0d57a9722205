"""A TCP relay in front of a Redis that can lose replies."""

import asyncio
from contextlib import suppress

from tests.support.redis import HOST, free_port


class LossyRelay:
    """Requests always get through. While `losing` is set, replies do not.

    With "cut", the connection closes in place of the reply; with "silence", nothing comes.
    """

    def __init__(self, redis):
        self.redis_port = redis.port
        self.port = free_port()
        self.url = f"redis://{HOST}:{self.port}"
        self.losing = None
        self.lost = 0
        self.writers = set()

    async def __aenter__(self):
        self.server = await asyncio.start_server(self.serve, HOST, self.port)
        return self

    async def __aexit__(self, *_):
        self.server.close()
        for writer in self.writers:
            writer.close()

    async def serve(self, requests, to_node):
        ends = {to_node}
        with suppress(OSError, asyncio.CancelledError):
            replies, to_redis = await asyncio.open_connection(HOST, self.redis_port)
            ends.add(to_redis)
            self.writers |= ends
            await asyncio.gather(
                self.pass_requests(requests, to_redis), self.pass_replies(replies, to_node)
            )
        self.writers -= ends
        for end in ends:
            end.close()

    async def pass_requests(self, reader, writer):
        while data := await reader.read(1 << 16):
            writer.write(data)
        writer.close()

    async def pass_replies(self, reader, writer):
        # TCP never skips bytes: once a reply is lost, so are all that follow on its connection.
        broken = None
        while broken != "cut" and (data := await reader.read(1 << 16)):
            broken = broken or self.losing
            if broken:
                self.lost += 1
            else:
                writer.write(data)
        writer.close()
