"""Every way to read the past, against a table with planted secrets."""

import re

import pytest

from tests.support.group import ORC_ATTACKS
from tests.support.story import SECRETS, answer, audit, exported, seqs

_NOT_CONTENT = re.compile(r'\\?"(id|time|cursor|table|next)\\?":\\?"?[0-9a-f-]{8,}')
"""Random ids, hashes and times, in which any four digits may turn up."""


def secrets_in(frames):
    text = _NOT_CONTENT.sub("", "\n".join(frames))
    return {secret for secret in SECRETS if secret in text}


async def read_everything(wire, **as_seat):
    await wire.ok("history", **as_seat)
    await wire.ok("history", before=99, **as_seat)
    for seq in range(1, await wire.caught_up() + 1):
        await wire.ok("view_at", seq=seq, **as_seat)
    for field in ("hp", "power", "at", "health"):
        for creature in ("ana", "orc"):
            await wire.ask("explain", creature=creature, field=field, **as_seat)
    await wire.ok("statistics", **as_seat)
    await wire.ok("fights", **as_seat)
    for format in ("jsonl", "markdown", "csv"):
        await exported(wire, format, **as_seat)


async def test_the_gm_gets_every_secret(story):
    gm = await story.join("gm", projections=[])
    await read_everything(gm)
    assert secrets_in(gm.frames) == set(SECRETS)


@pytest.mark.parametrize("seat", ["red", "blue", "spectator"])
async def test_no_secret_is_in_any_byte_that_another_seat_gets(story, seat):
    late = await story.join(seat)
    await read_everything(late)
    assert secrets_in(late.frames + story.wires[seat].frames) == set()


async def test_a_hidden_creature_that_reacts_and_attacks_stays_out_of_every_exit(story):
    gm = story.gm
    await answer(story.red, "ana", "pass")
    await gm.ok("adjust", creature="zorblax", set={"at": [4, 2], "side": "lurkers"})
    await gm.ok("act", **ORC_ATTACKS)
    await answer(gm, "zorblax", "interrupt")
    await gm.ok("give_turn", creature="zorblax")
    await gm.ok("act", **ORC_ATTACKS | {"actor": "zorblax"})
    await answer(story.red, "ana", "pass")
    await read_everything(story.red)
    assert (await gm.result("statistics"))["creatures"]["zorblax"]["dealt"] > 0
    assert secrets_in(story.red.frames) == set()
    assert await seqs(story.red, action="interrupt") == []


async def test_the_gm_looking_as_a_player_gets_what_the_player_does(story):
    for query, fields in (
        ("history", {}),
        ("view_at", {"seq": 5}),
        ("explain", {"creature": "ana"}),
        ("statistics", {}),
        ("export", {"format": "jsonl"}),
        ("export", {"format": "csv"}),
        ("export", {"format": "markdown"}),
    ):
        own = await story.red.result(query, **fields)
        assert await story.gm.result(query, as_seat="red", **fields) == own
        assert await story.gm.result(query, **fields) != own


async def test_revealing_a_creature_does_not_reveal_its_past(story):
    await story.gm.ok("reveal", creature="zorblax")
    await story.red.caught_up()
    assert "zorblax" in story.red.view["creatures"]
    assert await seqs(story.red, creature="zorblax") == [13]
    assert "zorblax" not in (await story.red.result("view_at", seq=12))["creatures"]
    assert (await story.red.result("statistics"))["creatures"]["zorblax"]["taken"] == 0
    causes = (await story.red.result("explain", creature="zorblax", field="at"))["causes"]
    assert [cause["seq"] for cause in causes] == [13]


async def test_filters_and_refusals_tell_nothing_of_what_is_hidden(story):
    red = story.red
    assert await seqs(red, creature="zorblax") == await seqs(red, only="notes") == []
    assert await seqs(red, action="damage") == []
    assert {8, 9}.isdisjoint(entry["seq"] for entry in await audit(red))
    hidden, absent = [await red.ask("explain", creature=id) for id in ("zorblax", "nobody")]
    assert hidden | {"id": ""} == absent | {"id": ""}
    assert await red.refused("explain", creature="orc") == "not_known"


async def test_what_is_the_gms_alone_is_forbidden(story):
    for query, fields in (
        ("history", {"events": True}),
        ("history", {"as_seat": "gm"}),
        ("export", {"as_seat": "gm"}),
        ("view_at", {"as_seat": "blue"}),
        ("verify", {}),
        ("preview_correction", {"seq": 3}),
    ):
        assert await story.red.refused(query, **fields) == "forbidden"


async def test_the_gms_export_holds_no_token_or_key(story):
    text = await exported(story.gm)
    assert not [key for key in (*story.tokens.values(), story.server.host_key) if key in text]
