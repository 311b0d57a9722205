import csv
import io
import json

import pytest
from msgspec.structs import replace

from roundkeeper.events.log.commits import decode_commit, seal
from roundkeeper.events.log.events import Moved, Rewound
from tests.support.group import ANA, ORC, Group, skirmish
from tests.support.story import answer, audit, exported, import_reply, table_ids
from tests.support.wire import Wire


async def test_an_imported_table_has_every_view_and_the_audit_and_plays_on(
    story, any_server, connect
):
    text = await exported(story.gm)
    copy = Group(connect, any_server, (await import_reply(any_server, text))["result"])
    await copy.rejoin()
    assert copy.tokens.keys() == story.tokens.keys()
    assert set(copy.tokens.values()).isdisjoint(story.tokens.values())
    assert await copy.views() == await story.views()
    for seat, wire in story.wires.items():
        assert await audit(copy.wires[seat]) == await audit(wire)
        for seq in (1, 5, 9):
            assert await copy.wires[seat].result("view_at", seq=seq) == await wire.result(
                "view_at", seq=seq
            )
    assert await exported(copy.gm) == text

    await answer(copy.red, "ana", "pass")
    await copy.gm.caught_up()
    assert (copy.hp("ana") < 16, story.hp("ana")) == (True, 16)


async def test_a_log_may_be_cut_anywhere_and_saved_by_any_editor(story, server):
    text = "\ufeff" + (await exported(story.gm)).replace("\n", "\r\n\r\n").rstrip()
    async with await Wire.open(server.ws_url) as host:
        for start in range(0, len(text), 777):
            ends = {"first": not start, "last": start + 777 >= len(text)}
            piece = text[start : start + 777]
            result = await host.result("import", key=server.host_key, text=piece, **ends)
    assert (result["commits"], "table" in result) == (12, True)


def rechained(lines, index, **changes):
    """A forgery whose hashes all hold, as anyone who has the file can make."""
    forged, previous = [], ""
    for number, line in enumerate(lines[:-1]):
        commit = replace(decode_commit(line), previous=previous, hash="")
        commit, data = seal(replace(commit, **changes) if number == index else commit)
        forged.append(data.decode())
        previous = commit.hash
    return [*forged, json.dumps({"type": "end", "count": len(forged), "head": previous})]


async def test_a_bad_log_is_refused_with_the_line_and_cause_and_leaves_nothing(story, any_server):
    lines = (await exported(story.gm)).splitlines()
    players = (await exported(story.red)).splitlines()
    tables = await table_ids(any_server)
    for bad, message in (
        (
            [*lines[:4], lines[4].replace('"amount":9', '"amount":1'), *lines[5:]],
            "Line 5: commit 5 was altered",
        ),
        (lines[:4] + lines[5:], "Line 5: commit 5 was dropped or moved"),
        ([*lines[:4], lines[5], lines[4], *lines[6:]], "Line 5: commit 5 was dropped or moved"),
        (lines[:5] + lines[4:], "Line 6: commit 6 is out of order"),
        (lines[:11] + lines[12:], "Line 12: commit 12 was dropped"),
        (lines[:-1], "Line 12: the log stops here without its closing line"),
        ([*lines[:6], lines[6][:50]], "Line 7: commit 7 is damaged or cut short"),
        (lines + lines, "Line 14: there is more after"),
        (rechained(lines, 2, format=99), "Line 3: commit 3 is in format 99, and this release"),
        (rechained(lines, 2, format=0), "Line 3: commit 3 is in format 0, which does not"),
        (rechained(lines, 6, nonce="x")[:7] + lines[7:], "Line 8: commit 8 does not follow"),
        (
            rechained(lines, 6, events=(Moved("nobody", ((1, 1),)),)),
            "Line 7: commit 7 cannot be replayed",
        ),
        (rechained(lines, 5, events=(Rewound(9, "undo"),)), "Line 6: commit 6 cannot be replayed"),
        (players, "Line 1: this is a player's export"),
        (["name,hp"], "Line 1: this is not a log"),
        ([], "The log is empty"),
    ):
        reply = await import_reply(any_server, "\n".join(bad))
        assert reply["message"].startswith(message), reply
        assert reply["code"] == "bad_request"
    assert await table_ids(any_server) == tables


async def test_a_fork_starts_from_any_commit_and_leaves_its_source_alone(story, server, connect):
    host = await connect(server)
    made = await host.result("fork", key=server.host_key, table=story.id, seq=5)
    fork = Group(connect, server, made)
    await fork.rejoin()
    assert fork.gm.view == await story.gm.result("view_at", seq=5)
    assert (await exported(fork.gm)).splitlines()[:5] == (await exported(story.gm)).splitlines()[:5]
    await fork.gm.ok("undo")
    assert (fork.hp("ana"), await story.gm.caught_up()) == (20, 12)
    assert await host.refused("fork", key=server.host_key, table=story.id, seq=13) == "bad_request"


async def test_an_export_in_pieces_ends_where_the_log_did_when_it_began(server, gather):
    gm = (await gather(server)).gm
    for _ in range(80):
        await gm.ok("rule", text="x" * 2000)
    first = await gm.result("export")
    await gm.ok("undo")
    rest = await gm.result("export", resume=first["next"])
    assert (0 < first["done"] < 82, rest["done"], "next" in rest) == (True, 82, False)
    reply = await import_reply(server, first["text"] + rest["text"], check_only=True)
    assert reply["result"] == {
        "commits": 82,
        "head": json.loads(rest["text"].splitlines()[-1])["head"],
    }
    assert await gm.refused("export", resume="nonsense") == "bad_request"


@pytest.mark.parametrize("name", ["=1+1", "@SUM(A1)", "-2+3", 'a;=cmd|"x"', "\uff1d1"])
async def test_no_cell_of_a_csv_can_become_a_formula(server, gather, name):
    group = await gather(server, skirmish(ANA | {"name": name, "player": "+red"}, ORC))
    await group.wires["+red"].ok("roll", dice="1d6")
    text = await exported(group.gm, "csv")
    for delimiter in ",;":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.startswith(tuple("=+-@\uff1d"))]
    texts = [row["text"].replace("'", "") for row in csv.DictReader(io.StringIO(text))]
    assert f"{name} joins with 20 HP." in texts


async def test_the_report_has_rounds_struck_lines_and_totals(story):
    report = await exported(story.gm, "markdown")
    assert report.startswith("# Skirmish\n")
    assert "\n## Fight 1: Skirmish\n\n### Round 1\n" in report
    assert "- ~~Ana takes 9 damage: 11 HP.~~ (struck)" in report
    assert "| Zorblax | foes | 0 | 11 | 0 | 0 | 7340 |" in report


async def test_a_name_cannot_become_markup_in_the_report(server, gather):
    group = await gather(server, skirmish(ANA | {"name": "<b>[a](http://x) *|"}, ORC))
    report = await exported(group.red, "markdown")
    assert r"- &lt;b&gt;[a\]\(http\://x) \*\| joins with 20 HP." in report
    assert "<b>" not in report
