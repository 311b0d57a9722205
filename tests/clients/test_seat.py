import asyncio
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from websockets.asyncio.server import serve

from roundkeeper.clients import Refusal, Status, channel, connect
from roundkeeper.events.wire.commands import Act, Damage, Undo
from roundkeeper.events.wire.events import DiceRolled, FreeRolled
from roundkeeper.events.wire.history import History, ViewAt
from roundkeeper.events.wire.messages import Update
from tests.support.command import link
from tests.support.group import ANA_ATTACKS
from tests.support.redis import free_port
from tests.support.relay import LossyRelay
from tests.support.server import WITHOUT_REDIS
from tests.support.wire import eventually

ATTACK = Act(**ANA_ATTACKS)


@pytest.fixture
async def group(server, gather):
    return await gather(server)


@pytest.fixture
async def relay(server):
    async with LossyRelay(server) as relay:
        yield relay


def through(relay, group, seat):
    return f"http://127.0.0.1:{relay.port}/#{group.tokens[seat]}"


async def test_the_view_shows_a_command_by_the_time_it_returns(group):
    async with connect(link(group, "red")) as red:
        assert (red.seat, red.role, red.creatures) == ("red", "player", ("ana",))
        assert (await red.send(ATTACK)).seq == red.seq == 3
        assert red.view.creatures["ana"].pools == {"ap": 3}
        assert red.view == await red.ask(ViewAt())


async def test_a_refusal_is_raised_with_its_code(group):
    async with connect(link(group, "red")) as red:
        with pytest.raises(Refusal) as raised:
            await red.send(Undo())
        assert raised.value.code == "forbidden"


async def test_an_attack_whose_reply_is_lost_is_resent_and_made_once(group, relay):
    async with connect(through(relay, group, "red")) as red:
        await eventually(lambda: "red" in red.presence)  # Or that message is the one that is lost.
        relay.losing = "cut"
        attack = asyncio.create_task(red.send(ATTACK))
        await group.gm.reaches(3)
        await eventually(lambda: not red.online)
        assert not attack.done()
        relay.losing = None
        assert (await attack).seq == await group.gm.caught_up() == 3
        assert red.view.creatures["ana"].pools == {"ap": 3}


async def test_a_silent_link_is_noticed_while_idle(group, relay, monkeypatch):
    assert channel._PING_EVERY + channel._PING_WAIT <= 13
    monkeypatch.setattr(channel, "_PING_EVERY", 0.1)
    monkeypatch.setattr(channel, "_PING_WAIT", 0.5)
    async with connect(through(relay, group, "red")) as red, asyncio.timeout(15):
        statuses = (each async for each in red.news() if isinstance(each, Status))
        relay.losing = "silence"
        assert await anext(statuses) == Status(online=False)
        relay.losing = None
        assert await anext(statuses) == Status(online=True)


async def test_after_a_rewind_while_offline_the_view_and_log_catch_up(group, relay):
    async with connect(through(relay, group, "red")) as red:
        news = red.news()
        relay.losing = "cut"
        await group.gm.ok("damage", targets=["ana"], amount=9)
        assert await anext(n async for n in news if isinstance(n, Status)) == Status(online=False)
        await group.gm.ok("undo")
        await group.gm.ok("damage", targets=["ana"], amount=2)
        relay.losing = None
        missed = []
        async for each in news:
            missed += [line.text for line in each.log] if isinstance(each, Update) else []
            if "Ana takes 2 damage: 18 HP." in missed:
                break
        assert not any("9 damage" in text for text in missed)
        assert red.view == await red.ask(ViewAt())
        assert red.view.creatures["ana"].hp == 18


async def test_commands_sent_while_the_server_is_dead_are_applied_after_a_restart(
    start_server, gather
):
    server = start_server(env=WITHOUT_REDIS)
    async with connect(link(await gather(server), "gm")) as gm:
        server.kill()
        blows = asyncio.gather(*(gm.send(Damage(("orc",), 1)) for _ in range(5)))
        await asyncio.to_thread(server.start)
        assert sorted(ok.seq for ok in await blows) == [3, 4, 5, 6, 7]
        assert gm.view.creatures["orc"].hp == 25


async def test_patience_runs_out_with_unavailable(group, relay):
    async with connect(through(relay, group, "red"), patience=0.2) as red:
        relay.losing = "cut"
        with pytest.raises(Refusal) as raised:
            await red.send(ATTACK)
        assert raised.value.code == "unavailable"


async def test_a_revoked_link_ends_the_news_and_every_later_request(group):
    async with connect(link(group, "red")) as red:
        news = red.news()
        await group.gm.ok("revoke_link", seat="red")
        with pytest.raises(Refusal, match="no longer works"):
            async for _ in news:
                pass
        with pytest.raises(Refusal) as raised:
            await red.ask(History())
        assert raised.value.code == "unauthorized"


async def test_a_request_too_large_to_send_is_refused_and_not_resent(group):
    async with connect(link(group, "gm")) as gm:
        with pytest.raises(Refusal) as raised:
            await gm.send(Damage(("orc",), 1, reason="x" * 2**21))
        assert raised.value.code == "too_large"
        assert (await gm.send(Damage(("orc",), 1))).seq == 3


async def test_a_wrong_token_or_address_fails_at_once(server):
    for address, code in (
        (server.url, "unauthorized"),
        (f"http://127.0.0.1:{free_port()}", "unavailable"),
    ):
        with pytest.raises(Refusal) as raised:
            async with connect(f"{address}/#s3cret"):
                pass
        assert raised.value.code == code
        assert "s3cret" not in raised.value.message


async def test_messages_and_fields_from_a_newer_server_are_ignored(group):
    view = group.red.view | {"weather": "rain"}

    async def newer_server(socket):
        id = json.loads(await socket.recv())["id"]
        for message in (
            {"type": "fireworks"},
            {"type": "notice", "code": "new", "message": ""},
            {"type": "snapshot", "seq": 2, "cursor": "", "view": view, "extra": 1},
            {"type": "ok", "id": id, "seq": 2, "result": group.red.joined | {"extra": 1}},
        ):
            await socket.send(json.dumps(message))
        await socket.wait_closed()

    port = free_port()
    async with (
        serve(newer_server, "127.0.0.1", port),
        connect(f"http://127.0.0.1:{port}/#t") as red,
    ):
        assert red.view.creatures["ana"].hp == 20


async def test_events_and_their_fields_from_a_newer_server_are_ignored(group):
    roll = {"type": "dice_rolled", "seq": 3, "label": "luck", "total": 4}
    events = [
        {"type": "fireworks", "seq": 3},
        {"type": "free_rolled", "seq": 3, "seat": "gm", "roll": roll | {"colour": "red"}, "new": 1},
    ]

    async def newer_server(socket):
        join = json.loads(await socket.recv())
        assert "events" in join["projections"]
        for message in (
            {"type": "snapshot", "seq": 2, "cursor": "", "view": group.red.view},
            {"type": "ok", "id": join["id"], "seq": 2, "result": group.red.joined},
        ):
            await socket.send(json.dumps(message))
        id = json.loads(await socket.recv())["id"]
        for message in (
            {"type": "update", "seq": 3, "cursor": "", "patch": {}, "log": [], "events": events},
            {"type": "ok", "id": id, "seq": 3},
        ):
            await socket.send(json.dumps(message))
        await socket.wait_closed()

    port = free_port()
    async with (
        serve(newer_server, "127.0.0.1", port),
        connect(f"http://127.0.0.1:{port}/#t", events=True) as red,
    ):
        news = red.news()
        await red.send(Undo())
        assert (await anext(news)).events == [FreeRolled(3, "gm", DiceRolled(3, "luck", 4))]


async def test_the_example_in_the_docs_plays_a_turn(server):
    page = (Path(__file__).parents[2] / "docs/python-client.md").read_text()
    example = re.search(r"```python\n(.*?)```", page, re.S)[1]
    command = [sys.executable, "-c", example, f"{server.url}/#host={server.host_key}"]
    played = await asyncio.to_thread(subprocess.run, command, capture_output=True, text=True)
    assert (played.stdout, played.stderr) == ("Ana is at (5, 4)\nout_of_range\nMarauder acts\n", "")
