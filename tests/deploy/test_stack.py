"""The compose file's nodes, Redis and proxy, with the shipped configs."""

import asyncio
import json
import os
import subprocess

import pytest
from websockets.exceptions import InvalidStatus

from tests.deploy.stack import HOST_KEY, PASSWORD, Stack
from tests.support.wire import eventually


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    with Stack(tmp_path_factory.mktemp("stack")) as stack:
        yield stack.up()


async def new_table(stack):
    async with await stack.browser() as host:
        return (await host.result("create", key=HOST_KEY, demo="five-ap"))["tokens"]


def test_the_page_is_served_over_tls_and_metrics_are_not(stack):
    status, headers, page = stack.get("/")
    assert (status, page[:15].lower()) == (200, b"<!doctype html>")
    assert "Strict-Transport-Security" in headers and "Content-Security-Policy" in headers
    assert [stack.get(path)[0] for path in ("/readyz", "/metrics", "/metrics?x")] == [200, 404, 404]
    assert stack.get("/metrics", plain_port=stack.nodes[0].port)[0] == 200
    status, headers, _ = stack.get("/page.js", plain_port=stack.http_port)
    assert (status, headers["Location"]) == (308, "https://127.0.0.1/page.js")


async def test_a_page_from_another_origin_is_refused(stack):
    with pytest.raises(InvalidStatus, match="403"):
        await stack.browser(origin="https://elsewhere.example")


async def test_one_table_is_played_on_both_nodes_and_the_logs_hold_no_secret(stack):
    tokens = await new_table(stack)
    seats = [await stack.browser(token) for token in tokens.values()]
    seq = (await seats[0].ok("damage", targets=["ana"], amount=5))["seq"]
    for seat in seats:
        async with seat:
            await seat.reaches(seq)
            assert seat.view["creatures"]["ana"]["hp"] == 17
    for node in stack.nodes:
        log = node.log.read_text()
        events = {json.loads(line)["event"] for line in log.splitlines()}
        assert "joined" in events and "store_at_risk" not in events
        assert not [secret for secret in (HOST_KEY, PASSWORD, *tokens.values()) if secret in log]


async def test_play_goes_on_while_the_nodes_are_restarted_in_turn(stack):
    token = (await new_table(stack))["gm"]
    for hp, node in zip((21, 20), stack.nodes, strict=True):
        assert await asyncio.to_thread(node.stop) == 0
        for _ in stack.nodes:  # the proxy tries each first once
            async with await stack.browser(token) as gm:
                await gm.ok("damage", id=f"down-to-{hp}", targets=["ana"], amount=1)
                assert gm.view["creatures"]["ana"]["hp"] == hp
        await eventually(node.start().listens)


async def test_the_health_checks_follow_redis_and_its_data_outlives_a_crash(stack):
    service, node = stack.services["redis"], stack.nodes[0]
    _, program, *arguments = service["healthcheck"]["test"]

    def redis_healthy(variables):
        command = [program, "-p", str(stack.redis.port), *arguments]
        return not subprocess.run(command, env=os.environ | variables).returncode

    token = (await new_table(stack))["gm"]
    assert node.healthy() and redis_healthy(service["environment"])
    assert not redis_healthy({}), "Redis must ask for its password"
    stack.redis.kill()
    assert not node.healthy() and not redis_healthy(service["environment"])
    stack.redis.start()
    await eventually(node.healthy)
    async with await stack.browser(token) as gm:
        assert gm.view["round"] == 1
