"""The host's requests."""

import pytest

from tests.support.group import ANA, ANA_ATTACKS, skirmish


@pytest.fixture
async def host(any_server, connect):
    """Asks with the host key, and gives the result."""
    wire = await connect(any_server)
    return lambda type, **fields: wire.result(type, key=any_server.host_key, **fields)


async def entry_of(host, table):
    return next((entry for entry in await host("tables") if entry["table"] == table), None)


async def test_a_table_is_listed_renamed_and_deleted(host, any_server, connect):
    created = await host("create", encounter=skirmish())
    assert list(created["tokens"]) == ["gm", "blue", "red", "spectator"]
    await host("rename_table", table=created["table"], name="Tuesday")
    entry = await entry_of(host, created["table"])
    assert (entry["name"], entry["rules"], entry["commits"]) == ("Tuesday", "five-ap", 1)
    assert entry["gm_token"] == created["tokens"]["gm"]

    await host("delete_table", table=created["table"])
    assert await entry_of(host, created["table"]) is None
    stranger = await connect(any_server)
    assert await stranger.refused("join", token=entry["gm_token"]) == "unauthorized"


async def test_a_create_sent_again_makes_one_table(host):
    first = await host("create", id="once", demo="five-ap")
    assert await host("create", id="once", demo="five-ap") == first
    assert await host("create", id="twice", demo="five-ap") != first


async def test_an_archived_table_can_be_read_but_not_played(host, any_server, gather):
    group = await gather(any_server)
    await host("archive_table", table=group.id)
    assert await group.red.refused("act", **ANA_ATTACKS) == "archived"
    await group.red.ok("history")
    await host("archive_table", table=group.id, archived=False)
    await group.red.ok("act", **ANA_ATTACKS)


async def test_a_fork_starts_from_a_past_moment(host, any_server, gather, connect):
    group = await gather(any_server)
    then = group.gm.view
    await group.gm.ok("damage", targets=["orc"], amount=5)
    fork = await host("fork", table=group.id, seq=2, name="What if")
    gm = await connect(any_server, fork["tokens"]["gm"])
    assert gm.view == then
    assert (await gm.ok("act", **ANA_ATTACKS))["seq"] == 3
    assert group.hp("orc") == 25


async def test_a_named_fork_has_its_own_title_and_its_bots_wait(host, any_server, gather, connect):
    group = await gather(any_server)
    seq = (await group.gm.ok("adjust", creature="orc", set={"bot": "sensible"}))["seq"]
    fork = await host("fork", table=group.id, seq=seq, name="What if")
    gm = await connect(any_server, fork["tokens"]["gm"])
    assert gm.view == group.gm.view | {"bots_paused": True}
    assert (await gm.result("export", format="markdown"))["text"].startswith("# What if\n")


async def test_an_export_is_imported_in_pieces(host, any_server, gather, connect):
    group = await gather(any_server)
    await group.gm.ok("act", **ANA_ATTACKS)
    text, piece = "", {}
    while not text or piece.get("next"):
        piece = await group.gm.result("export", resume=piece.get("next"))
        text += piece["text"]
    await host("import", text=text[:500], first=True)
    imported = await host("import", text=text[500:], last=True)
    assert (await connect(any_server, imported["tokens"]["gm"])).view == group.gm.view


async def test_a_wrong_key_or_a_bad_encounter_makes_no_table(server, gather, connect):
    group, wire, key = await gather(server), await connect(server), server.host_key
    before = await wire.result("tables", key=key)
    for wrong in "", "é", group.tokens["gm"]:
        assert await wire.refused("create", key=wrong, demo="five-ap") == "unauthorized"
    for bad in {}, {"demo": "chess"}, {"encounter": skirmish(ANA | {"player": "gm"})}:
        assert await wire.refused("create", key=key, **bad) == "bad_request"
    assert await wire.refused("delete_table", key=key, table="{*}") == "not_found"
    assert await wire.refused("import", key=key, text="{}") == "bad_request"
    assert await wire.result("tables", key=key) == before
