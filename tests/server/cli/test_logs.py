"""The commands that read a table's past: export, import, verify, fork, replay and audit."""

import json
from pathlib import Path

import pytest

from tests.support.command import link, roundkeeper
from tests.support.redis import free_port
from tests.support.story import audit, exported, table_ids, tell_story


@pytest.fixture
async def story(gather, server, tmp_path, monkeypatch):
    """With the GM's export in gm.jsonl and red's in red.jsonl."""
    monkeypatch.chdir(tmp_path)
    story = await tell_story(gather, server)
    for seat in ("gm", "red"):
        assert await roundkeeper("export", link(story, seat), "-o", f"{seat}.jsonl") == (0, "", "")
    return story


def spoil(name, old, new):
    text = Path(name).read_text()
    assert old in text
    Path("spoiled.jsonl").write_text(text.replace(old, new, 1))


async def test_export_writes_each_format_to_stdout_or_a_file(story):
    gm = link(story, "gm")
    assert Path("gm.jsonl").read_text() == await exported(story.gm)
    assert (await roundkeeper("export", gm, "--format", "csv")).out == await exported(
        story.gm, "csv"
    )
    assert "holds the GM's secrets" in (await roundkeeper("export", gm, "-o", "report.md")).err
    assert await roundkeeper("export", gm, "--as", "red", "-o", "report.md") == (0, "", "")
    assert Path("report.md").read_text() == await exported(story.red, "markdown")


async def test_an_export_that_fails_leaves_the_old_file(story):
    before = Path("gm.jsonl").read_bytes()
    status, _, err = await roundkeeper(
        "export", f"http://127.0.0.1:{free_port()}/#t", "-o", "gm.jsonl"
    )
    assert (status, "nothing is listening there" in err) == (1, True)
    assert Path("gm.jsonl").read_bytes() == before
    assert sorted(path.name for path in Path().iterdir()) == ["gm.jsonl", "red.jsonl"]


async def test_import_moves_a_table_to_the_other_store(story, sqlite_server, connect):
    arguments = ("import", "gm.jsonl", "--server", sqlite_server.url, "--json")
    made = (await roundkeeper(*arguments, ROUNDKEEPER_HOST_KEY=sqlite_server.host_key)).json
    assert made.keys() == {"table", "tokens"}
    assert (await connect(sqlite_server, made["tokens"]["red"])).view == (await story.views())[
        "red"
    ]
    status, _, err = await roundkeeper(*arguments)
    assert (status, "ROUNDKEEPER_HOST_KEY" in err) == (2, True)


async def test_a_damaged_log_is_refused_by_every_command(story, server):
    spoil("gm.jsonl", '"amount":9', '"amount":1')
    tables, host = await table_ids(server), f"{server.url}/#host={server.host_key}"
    for command in (("import", "--server", host), ("replay", "--json"), ("audit",)):
        status, out, err = await roundkeeper(*command, "spoiled.jsonl")
        assert (status, out, "Line 5: commit 5 was altered" in err) == (2, "", True)
    assert await table_ids(server) == tables
    status, out, _ = await roundkeeper("verify", "spoiled.jsonl")
    assert (status, out[:28]) == (1, "Line 5: commit 5 was altered")


async def test_verify_gives_one_head_for_a_table_and_its_export(story):
    head = json.loads(Path("gm.jsonl").read_text().splitlines()[-1])["head"]
    for source in ("gm.jsonl", link(story, "gm")):
        verdict = f"The chain is whole: 12 commits, ending in {head}.\n"
        assert await roundkeeper("verify", source) == (0, verdict, "")
    for source in ("red.jsonl", link(story, "red")):
        assert (await roundkeeper("verify", source)).status == 1


async def test_fork_prints_the_links_of_a_table_as_it_was(story, server, connect):
    _, out, _ = await roundkeeper(
        "fork", link(story, "gm"), "--at", 5, ROUNDKEEPER_HOST_KEY=server.host_key
    )
    links = dict(line.split() for line in out.splitlines()[1:])
    red = await connect(server, links["red"].partition("#")[2])
    assert (red.seq, red.view["creatures"]["ana"]["hp"]) == (5, 11)


@pytest.mark.parametrize("at", [(), ("--at", 5), ("--at", 9)])
async def test_replay_gives_the_view_that_the_table_does(story, at):
    seq = {"seq": at[1]} if at else {}
    for seat, source in (
        ("gm", ["gm.jsonl"]),
        ("gm", [link(story, "gm")]),
        ("red", ["red.jsonl"]),
        ("red", [link(story, "red")]),
        ("red", ["gm.jsonl", "--as", "red"]),
    ):
        view = (await roundkeeper("replay", *source, *at, "--json")).json
        assert view == await story.wires[seat].result("view_at", **seq), source


async def test_replay_into_a_pipe_prints_the_log_and_the_table(story):
    from_link = await roundkeeper("replay", link(story, "red"), "--at", 10)
    assert "   5  Ana takes 9 damage: 11 HP. (struck)\n" in from_link.out
    assert "16/20" in from_link.out
    assert "Orc's turn" not in from_link.out
    assert await roundkeeper("replay", "red.jsonl", "--at", 10) == from_link


async def test_replay_keeps_to_one_fight(story):
    await story.gm.ok("end_fight")
    await story.gm.ok("start")
    gm = link(story, "gm")
    assert (await roundkeeper("replay", gm, "--fight", 1, "--json")).json["fight"] == 1
    assert "Ana attacks" not in (await roundkeeper("replay", gm, "--fight", 2)).out
    assert len((await roundkeeper("audit", gm, "--fights", "--json")).json) == 2


async def test_replay_refuses_what_is_not_there(story):
    spoil("red.jsonl", '{"type":"end"', '{"type":"en')
    for arguments, message in (
        (("gm.jsonl", "--at", 13), "There is no commit 13"),
        (("gm.jsonl", "--as", "rde"), "Use one of: gm, blue, red, spectator"),
        (("gm.jsonl", "--fight", 2), "no fight 2"),
        (("spoiled.jsonl",), "is damaged or cut short"),
        (("missing.jsonl",), "No such file"),
    ):
        status, out, err = await roundkeeper("replay", *arguments)
        assert (status, out, message in err) == (2, "", True), err
    assert (await roundkeeper("replay", link(story, "red"), "--as", "gm")).status == 1


async def test_audit_filters_and_unfolds_from_a_link_or_a_file(story):
    for source in (link(story, "gm"), "gm.jsonl"):
        for options, wanted in (
            (("--creature", "Bo"), [1, 7]),
            (("--only", "struck"), [5]),
            (("--action", "attack", "--seat", "gm", "--round", 1), [4, 12]),
            (("--action", "damage", "--last", 2), [9, 10]),
            (("--search", "#3"), [3, 4]),
            (("--chain", 4), [3, 4]),
        ):
            out = (await roundkeeper("audit", source, *options, "--json")).out
            assert [json.loads(line)["seq"] for line in out.splitlines()] == wanted, options
    out = (await roundkeeper("audit", "gm.jsonl", "--chain", 3, "--events")).out
    for part in ("#3  red: attack", "Note (#8): backstab", "[part of #3]", '"type":"dice_rolled"'):
        assert part in out


async def test_audit_explains_a_number_and_sums_up_a_fight(story):
    out = (await roundkeeper("audit", link(story, "red"), "--explain", "ana.hp")).out
    assert out.endswith("#10  20 → 16  round 1\n    Ana takes 4 damage: 16 HP.\n")
    out = (await roundkeeper("audit", "gm.jsonl", "--stats")).out
    assert ["Zorblax", "0", "11", "0", "7351", "█▇", "7340"] in map(str.split, out.splitlines())


async def test_audit_annotates_and_corrects_only_when_told_to(story):
    gm = link(story, "gm")
    _, out, _ = await roundkeeper("audit", gm, "--annotate", 10, "--note", "disputed\x1b[2J")
    assert "Note (#13): disputed\ufffd[2J" in out
    _, out, _ = await roundkeeper("audit", gm, "--correct", 10)
    assert "HP to 20 (was 16)" in out
    assert await story.gm.caught_up() == 13
    await roundkeeper(
        "audit", gm, "--correct", 10, "--change", "ana hp=+3", "--note", "cover", "-y"
    )
    [correction] = await audit(story.gm, after=13)
    assert (story.hp("ana"), correction["amends"]) == (19, 10)
    assert (await roundkeeper("audit", link(story, "red"), "--correct", 10, "-y")).status == 1
