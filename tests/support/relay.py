"""A TCP relay in front of a Redis or a node, which can lose replies."""

import asyncio
from contextlib import suppress

from tests.support.redis import HOST, free_port


class LossyRelay:
    """Requests always get through. While `losing` is set, replies do not.

    With "cut", the connection closes in place of the reply; with "silence", nothing comes.
    """

    def __init__(self, server):
        self.server_port = server.port
        self.port = free_port()
        self.url = f"redis://{HOST}:{self.port}"
        self.losing = None
        self.lost = 0
        self.writers = set()

    async def __aenter__(self):
        self.listener = await asyncio.start_server(self.serve, HOST, self.port)
        return self

    async def __aexit__(self, *_):
        self.listener.close()
        for writer in self.writers:
            writer.close()

    async def serve(self, requests, to_client):
        ends = {to_client}
        with suppress(OSError, asyncio.CancelledError):
            replies, to_server = await asyncio.open_connection(HOST, self.server_port)
            ends.add(to_server)
            self.writers |= ends
            await asyncio.gather(
                self.pass_requests(requests, to_server), self.pass_replies(replies, to_client)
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
