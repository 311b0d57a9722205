"""Plain HTTP on the one port, and which browsers may open a socket."""

import pytest
from websockets.asyncio.client import connect
from websockets.datastructures import Headers
from websockets.exceptions import InvalidStatus
from websockets.http11 import Request

from roundkeeper.server.gateway.web import may_connect, page_file


def test_every_response_has_a_strict_policy(server):
    for path in "/", "/healthz", "/nowhere":
        headers = server.get(path)[1]
        policy = headers["Content-Security-Policy"]
        assert "default-src 'self'" in policy
        assert "unsafe" not in policy
        assert headers["X-Content-Type-Options"] == "nosniff"


def test_the_probes_answer(any_server):
    assert any_server.get("/healthz")[::2] == (200, b"ok\n")
    assert any_server.get("/readyz")[::2] == (200, b"ready\n")
    assert any_server.get("/healthz", "HEAD")[::2] == (200, b"")
    assert any_server.get("/healthz", "DELETE")[0] == 405
    assert any_server.get("/ws")[0] == 426


def test_only_the_pages_own_files_are_served(tmp_path):
    (tmp_path / "private.txt").write_text("no")
    page = tmp_path / "page"
    page.mkdir()
    (page / "main.js").write_text("yes")

    def get(path, **headers):
        return page_file(Request(path, Headers(headers)), path, page)

    script = get("/main.js")
    assert (script.status_code, script.body) == (200, b"yes")
    assert "javascript" in script.headers["Content-Type"]
    assert get("/main.js", **{"If-None-Match": script.headers["ETag"]}).status_code == 304
    for path in "/../private.txt", "/%2e%2e/private.txt", f"/{tmp_path}/private.txt", "/*.js":
        assert get(path).status_code == 404


async def test_a_browser_from_another_origin_is_refused(server):
    async with connect(server.ws_url, origin=server.url, proxy=None):
        pass
    with pytest.raises(InvalidStatus, match="403"):
        await connect(server.ws_url, origin="https://elsewhere.example", proxy=None)


@pytest.mark.parametrize(
    ("origin", "host", "allowed"),
    [
        ("https://table.example", "table.example", True),
        ("https://TABLE.example:443", "table.example", True),
        ("http://[::1]:8000", "[::1]:8000", True),
        ("https://public.example", "127.0.0.1:8000", True),
        ("http://public.example", "127.0.0.1:8000", False),
        ("http://table.example:8001", "table.example:8000", False),
        ("https://table.example.elsewhere.example", "table.example", False),
        ("null", "table.example", False),
        ("http://[", "table.example", False),
    ],
)
def test_an_origin_must_be_the_host_or_a_trusted_one(origin, host, allowed):
    headers = Headers(Origin=origin, Host=host)
    assert may_connect(headers, ("https://public.example/table/",)) is allowed


async def test_metrics_count_what_happens(sqlite_server, gather):
    names = "commits_total", "resends_total", 'errors_total{code="forbidden"}'
    names += ("command_seconds_count",)

    def counts():
        return [sqlite_server.metric(f"roundkeeper_{name}") for name in names]

    group = await gather(sqlite_server)
    before = counts()
    for _ in range(2):
        await group.red.ok("roll", id="same", dice="1d6")
    await group.red.refused("undo")
    assert [now - then for now, then in zip(counts(), before, strict=True)] == [1, 1, 1, 2]
    assert sqlite_server.metric("roundkeeper_connections") >= 4
