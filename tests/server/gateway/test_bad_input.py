"""A bad request gets one error that says what is wrong, and leaves the table as it was."""

import asyncio
import json
import socket
import struct

from roundkeeper.events.wire.commands import COMMANDS, PlayerCommand
from roundkeeper.server.gateway.decoding import TAGS
from tests.support.group import ANA_ATTACKS

MALFORMED = [
    # The frame, the code, the id that the error carries, and words in its message.
    ("", "bad_request", None, "not valid JSON"),
    ("undo", "bad_request", None, "not valid JSON"),
    ('{"type": "undo", "id": "a"', "bad_request", None, "not valid JSON"),
    ("[]", "bad_request", None, "must be an object"),
    ("null", "bad_request", None, "must be an object"),
    (b'{"type": "undo", "id": "a"}', "bad_request", "a", "text frames"),
    ('{"type": "undo"}', "bad_request", None, '"id"'),
    ('{"type": "undo", "id": 7}', "bad_request", None, "id: it must be text"),
    ('{"id": "a"}', "bad_request", "a", 'needs "type"'),
    ('{"type": "udno", "id": "a"}', "bad_request", "a", 'Did you mean "undo"?'),
    ('{"type": "undo", "id": "a", "steps": 2}', "bad_request", "a", 'no field called "steps"'),
    ('{"type": "rewind", "id": "a"}', "bad_request", "a", 'needs "to"'),
    ('{"type": "rewind", "id": "a", "to": "1"}', "bad_request", "a", "must be a whole number"),
    ('{"type": "rewind", "id": "a", "to": -1}', "bad_request", "a", "at least 0"),
    ('{"type": "rewind", "id": "a", "to": 99}', "bad_request", "a", "99"),
    ('{"type": "rewind", "id": "a", "to": 1e999}', "bad_request", "a", "to: "),
    ('{"type": "rule", "id": "a", "text": "\\ud800"}', "bad_request", None, "not valid JSON"),
    ('{"type": "roll", "id": "a", "dice": "2d6 banana?"}', "bad_request", "a", "banana"),
    ('{"type": "join", "id": "a", "token": "x", "since": "?"}', "bad_request", "a", "cursor"),
    ('{"type": "join", "id": "a", "token": "\\r\\n{*}"}', "unauthorized", "a", "link"),
    ('{"type": "rule", "id": "a", "text": "' + "x" * 2001 + '"}', "too_large", "a", "2,000"),
    ('{"type": "rule", "id": "a", "text": ' + "[" * 40 + "]" * 40 + "}", "too_large", "a", "nest"),
    ("[" * 100_000, "too_large", None, "nest"),
]


async def test_each_malformed_frame_gets_one_clear_error(server, gather):
    group = await gather(server)
    before, gm = await group.views(), group.gm
    for frame, code, id, words in MALFORMED:
        start = len(gm.messages)
        await gm.socket.send(frame)
        await gm.ok("options", actor="ana")
        error, _ = gm.messages[start:]
        assert (error["type"], error["code"], error.get("id")) == ("error", code, id), frame[:80]
        assert words in error["message"]
    assert await group.views() == before
    assert await gm.caught_up() == 2


async def test_bytes_that_are_not_utf_8_are_refused(server, connect):
    wire = await connect(server)
    await wire.socket.send(b'{"type": "rules", "id": "\xff"}', text=True)
    [error] = await wire.until(lambda: wire.messages)
    assert error["code"] == "bad_request"


async def test_brackets_in_text_are_not_nesting(server, gather):
    group = await gather(server)
    await group.gm.ok("rule", text='\\"' + "[{" * 100)


async def test_a_request_may_come_in_fragments(server, gather):
    group = await gather(server)
    text = json.dumps({"type": "roll", "id": "a", "dice": "1d6", "label": "é"}, ensure_ascii=False)
    await group.red.socket.send([text[:9], text[9:30], "", text[30:]])
    assert (await group.red.reply("a"))["seq"] == 3
    await (await group.red.socket.ping())


async def test_no_request_with_its_fields_left_out_breaks_the_server(server, gather):
    group = await gather(server)
    for tag in TAGS.values():
        assert (await group.gm.ask(tag)).get("code") != "internal", tag
    await group.views()


async def test_a_seat_can_do_only_what_is_its_own(server, gather, connect):
    group = await gather(server)
    before = await group.views()
    assert await (await connect(server)).refused("act", **ANA_ATTACKS) == "unauthorized"
    assert await group.blue.refused("act", **ANA_ATTACKS) == "forbidden"
    assert await group.red.refused("act", **ANA_ATTACKS, force=True) == "forbidden"
    assert await group.red.refused("rewind", to=1) == "forbidden"
    assert await group.spectator.refused("roll", dice="1d6") == "forbidden"
    for kind in COMMANDS:
        if not issubclass(kind, PlayerCommand):
            assert await group.red.refused(TAGS[kind]) in ("forbidden", "bad_request")
    assert await group.views() == before
    assert await group.gm.caught_up() == 2


async def test_what_is_not_http_is_hung_up_on(server):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(b"\x16\x03\x01 hello\r\n\r\n")
    assert b" 200 " not in await reader.read()
    writer.close()
    assert server.get("/healthz")[0] == 200


async def test_connections_that_are_reset_mid_play_disturb_nobody(server, gather):
    group = await gather(server)
    doomed = [await group.join("spectator") for _ in range(20)]
    for wire in doomed:
        for _ in range(3):
            await group.gm.send("roll", dice="1d6")
        transport = wire.socket.transport
        no_goodbye = struct.pack("ii", 1, 0)
        transport.get_extra_info("socket").setsockopt(
            socket.SOL_SOCKET, socket.SO_LINGER, no_goodbye
        )
        transport.abort()
        await asyncio.sleep(0)
    await group.red.reaches(62)
    assert [update["seq"] for update in group.red.of_type("update")] == list(range(2, 63))
    assert len(group.red.of_type("snapshot")) == 1
