"""Chains, amendments and players' requests, typed at the terminal."""

from contextlib import AsyncExitStack

import pytest

from roundkeeper.clients import connect
from roundkeeper.clients.links import address_of
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.wire.history import History, ViewAt
from roundkeeper.events.wire.queries import Rules
from roundkeeper.server.cli.archives.archive import open_archive
from roundkeeper.server.cli.drawing.rows import plain
from roundkeeper.server.cli.table_commands.interpreter import Interpreter
from tests.support.command import link
from tests.support.group import ANA_ATTACKS
from tests.support.story import exported


@pytest.fixture
async def group(server, gather):
    """Ana attacks the orc in commit 3, and it takes 1 more damage in commit 4."""
    group = await gather(server)
    await group.red.ok("act", **ANA_ATTACKS)
    await group.gm.ok("damage", targets=["orc"], amount=1)
    return group


@pytest.fixture
async def type_at(group):
    """`await type_at(seat, line)` gives the reply. Each seat keeps its terminal."""
    async with AsyncExitStack() as stack:
        terminals = {}

        async def take(seat, line):
            if seat not in terminals:
                client = await stack.enter_async_context(connect(link(group, seat)))
                system = (await client.ask(Rules()))[client.view.rules]
                terminals[seat] = client, Interpreter(client, address_of(link(group, seat)), system)
            client, interpreter = terminals[seat]
            await client.ask(ViewAt())
            rows = await interpreter.take(line)
            await group.gm.caught_up()
            return "\n".join(map(plain, rows))

        yield take


async def test_a_chain_says_what_each_seat_can_do_about_it(type_at):
    shown = await type_at("gm", "chain #3")
    for part in ("Ana attacks Orc", "index=", "annotate 3 TEXT", "rewind 2", "amend 3"):
        assert part in shown
    shown = await type_at("red", "chain 3")
    assert "flag 3 TEXT" in shown and "amend" not in shown


async def test_each_form_of_amend_is_previewed_and_waits_for_yes(group, type_at):
    hp = group.hp("orc")
    assert "Orc" in await type_at("gm", "amend 3 drop")
    assert await type_at("gm", "no") == "Nothing was changed."
    for line, left in (
        ('amend 3 drop reason="a cat"', 29),
        ("amend 3 roll 21", 8),
        ("amend 3 instead move 1,1", 29),
        ("amend 3 before damage orc 2; damage orc 3", hp - 5),
    ):
        assert "Type yes" in await type_at("gm", line)
        assert group.hp("orc") == hp
        await type_at("gm", "yes")
        assert group.hp("orc") == left, line
        await type_at("gm", "undo")


async def test_a_conflict_needs_a_choice(group, type_at):
    await group.red.ok("act", **ANA_ATTACKS)
    shown = await type_at("gm", "amend 4 before adjust ana at=9,9")
    assert "Conflict at #5" in shown and "skip 5 · force 5 · stop 5" in shown
    for line in ("yes", "skip 4"):
        with pytest.raises(Refusal, match="conflict"):
            await type_at("gm", line)
    hp = group.hp("orc")
    assert "Chosen: skip" in await type_at("gm", "skip 5")
    await type_at("gm", "yes")
    assert group.hp("orc") > hp


@pytest.mark.parametrize(
    "line",
    ["amend", "amend x drop", "amend 3", "amend 3 before ;", "amend 3 before links", "chain"],
)
async def test_a_line_that_cannot_be_read_says_why(type_at, line):
    with pytest.raises(Refusal, match=r"Type it as|cannot be part"):
        await type_at("gm", line)


async def test_a_take_back_is_granted_in_a_word(group, type_at):
    await type_at("red", "take_back wrong orc")
    assert "Request 5: red asks to take back #3" in await type_at("gm", "look")
    await type_at("gm", "grant just this once")
    assert group.hp("orc") == 29
    assert group.gm.log[-1]["text"] == "The GM lets red take back #3: just this once"


async def test_a_players_export_keeps_a_granted_request_unstruck(group, type_at, tmp_path):
    await type_at("red", "take_back")
    await type_at("gm", "grant")
    (tmp_path / "red.jsonl").write_text(await exported(group.red))
    async with open_archive(str(tmp_path / "red.jsonl"), None) as archive:
        entries = await archive.latest(History(before=6), 3)
    assert [(each.seq, each.struck) for each in entries] == [(3, True), (4, True), (5, False)]


async def test_a_take_back_with_a_conflict_is_settled_only_once_that_is(group, type_at):
    await group.red.ok("end_turn", turn=group.gm.view["turn"]["id"])
    await group.gm.ok("act", actor="orc", action="attack", target="ana")
    await type_at("red", "take_back")
    assert "Conflict at #6" in await type_at("gm", "grant 7")
    await type_at("gm", "skip all")
    assert group.gm.view["appeals"]
    await type_at("gm", "yes")
    assert (group.gm.view["turn"]["creature"], group.gm.view.get("appeals")) == ("ana", None)
