"""Tables worked over a bare socket, to set a scene for the page or to check on it."""

import json
import secrets
from base64 import b64encode
from contextlib import ExitStack

from websockets.sync.client import connect


def ask(socket, type, /, **fields):
    """Send a request that must succeed, and give its `ok`."""
    id = secrets.token_hex(8)
    socket.send(json.dumps({"type": type, "id": id, **fields}))
    while (reply := json.loads(socket.recv(30))).get("id") != id:
        pass
    assert reply["type"] == "ok", reply
    return reply


def open_socket(server):
    return connect(server.ws_url, proxy=None, max_size=None, max_queue=None, ping_interval=None)


def as_host(server, type, /, **fields):
    with open_socket(server) as socket:
        return ask(socket, type, key=server.host_key, **fields).get("result")


def packs_on(site):
    packs = as_host(site, "list_packs")["packs"]
    return {each["name"]: each["entries"] for each in packs if not each.get("built_in")}


class Table:
    def __init__(self, server, created):
        self.server, self.id, self.tokens = server, created["table"], created["tokens"]
        self._sockets, self._open = {}, ExitStack()

    @classmethod
    def at(cls, server, link):
        """The table that a GM's link leads to."""
        return cls(server, {"table": None, "tokens": {"gm": link.partition("#")[2]}})

    def link(self, seat="gm"):
        return self.server.link(self.tokens[seat])

    def ok(self, type, /, *, by="gm", **fields):
        """Make a request from the seat `by`, and give its `ok`."""
        if by not in self._sockets:
            self._sockets[by] = self._open.enter_context(open_socket(self.server))
            ask(self._sockets[by], "join", token=self.tokens[by])
        return ask(self._sockets[by], type, **fields)

    def result(self, type, /, **fields):
        return self.ok(type, **fields).get("result")

    def view(self, seat="gm"):
        return self.result("view_at", by=seat)

    def store_picture(self, data, **fields):
        """Upload a picture's bytes, and give its hash."""
        started = self.result("start_upload", size=len(data))
        upload, size = started["upload"], started["piece_size"]
        for offset in range(0, len(data), size):
            piece = b64encode(data[offset : offset + size]).decode()
            self.ok("upload_piece", upload=upload, offset=offset, data=piece)
        return self.result("store_picture", upload=upload, **fields)["hash"]

    def end_turn(self):
        return self.ok("end_turn", turn=self.view()["turn"]["id"])

    def close(self):
        """Close the sockets. The next request opens another, as it must after a restart."""
        self._sockets.clear()
        self._open.close()
