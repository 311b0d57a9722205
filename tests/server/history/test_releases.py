"""One table across releases: a later one is this code with its source edited."""

import json

import pytest

from roundkeeper.events.log.commits import FORMAT
from roundkeeper.events.rules.registry import system
from tests.events.log.edited import ROOT, edited_core, python
from tests.support.command import roundkeeper
from tests.support.group import ANA, BO, ORC, SWORD, Group, skirmish
from tests.support.server import WITHOUT_REDIS
from tests.support.story import audit, exported, import_reply, table_ids

NEXT_FORMAT = ("log/upgrades.py", r"^\)\n(?=\"\"\"The first)", "    Upgrade(),\n)\n")
NEXT_RULES = ("rules/systems/five_ap/system.py", "rules_version = .*", 'rules_version = "next"')
LOWER_LIMITS = [
    ("model/limits.py", r"^(NAME_LENGTH|TEXT_LENGTH) = .*", r"\1 = 30"),
    ("model/limits.py", r"^(CREATURES|OBJECTS|DEFINITIONS|NOTATION_LENGTH|FACTS) = .*", r"\1 = 2"),
    ("model/limits.py", r"^(MAP_SIDE|NUMBER) = .*", r"\1 = 10"),
]
NEWER = f"is in format {FORMAT + 1}, and this release reads formats 1 to {FORMAT}."


def append_newer_commit(redis, table, seq):
    """Write straight to the store, which wakes no node, and give the prefix of the table's keys."""
    keys = f"roundkeeper:{{table:{table}}}"
    redis.client.xadd(f"{keys}:log", {"commit": json.dumps({"format": FORMAT + 1})}, id=f"{seq}-0")
    redis.client.hset(f"{keys}:index", "head", "0" * 64)
    return keys


def restart_as(server, env):
    server.stop()
    server.env |= env
    server.start()


async def test_lowering_limits_leaves_what_was_stored_readable(
    tmp_path, start_server, gather, connect
):
    server = start_server(env=WITHOUT_REDIS)
    sword = SWORD | {"name": "A sword with a name of great length", "text": "Old. " * 50}
    scene = skirmish(ANA | {"items": [sword]}, ORC, BO, reactions="ask")
    scene["objects"] = [{"id": "chest", "text": "Oak. " * 50, "dc": 15, "items": [sword]}]
    scene["definitions"] = [{"kind": "condition", "id": "cursed", "text": "Woe. " * 50}]
    group = await gather(server, scene)
    await group.end_turn()
    attack = {
        "id": "blow",
        "actor": "orc",
        "action": "attack",
        "target": "ana",
        "reason": "Why. " * 50,
    }
    await group.gm.ok("act", **attack)
    await group.gm.ok("undo")
    await group.gm.ok("redo")  # A rewind leaves a snapshot.
    views, files = await group.views(), {}
    for seat in "gm", "red":
        files[seat] = tmp_path / f"{seat}.jsonl"
        files[seat].write_text(await exported(group.wires[seat]))

    env = edited_core(tmp_path, *LOWER_LIMITS)
    restart_as(server, env)
    await group.rejoin()
    assert await group.gm.refused("set_map", map={"width": 12, "height": 12}) in (
        "bad_request",
        "too_large",
    )
    assert await group.views() == views
    copy = Group(connect, server, (await import_reply(server, files["gm"].read_text()))["result"])
    await copy.rejoin()
    for table in group, copy:
        while prompts := table.gm.view["prompts"]:
            await table.gm.ok("answer", prompt=next(iter(prompts)), choice="pass")
        assert table.hp("ana") < 20, "The paused attack was cancelled, not resumed."
    for seat, source in *files.items(), ("gm", server.link(group.tokens["gm"])):
        replay = python(env, "-m", "roundkeeper.server", "replay", source, "--at", 6, "--json")
        assert json.loads(replay.stdout or "null") == views[seat], replay.stderr


def test_lowering_limits_leaves_snapshots_and_the_schema_alone(tmp_path):
    script = """if True:
        import runpy, sys
        from roundkeeper.events.log.timeline import Moment, decode_snapshot, encode_snapshot
        from roundkeeper.events.model.maps import Map
        from roundkeeper.events.model.state import Encounter
        moment = Moment(encounter=Encounter(map=Map(99, 99, frozenset([(1, 2)]))))
        assert decode_snapshot(encode_snapshot(moment)) == moment
        print(runpy.run_path(sys.argv[1])["current_schema"]())
    """
    before, after = (
        python(env, "-c", script, ROOT / "docs" / "log" / "generate.py")
        for env in ({}, edited_core(tmp_path, *LOWER_LIMITS))
    )
    assert (after.returncode, after.stderr) == (0, "")
    assert after.stdout == before.stdout


async def test_a_node_stops_at_a_newer_commit_and_serves_the_rest(
    tmp_path, shared_redis, server, start_server, gather, connect
):
    newer = start_server("--redis", shared_redis.url, env=edited_core(tmp_path, NEXT_FORMAT))
    group, other = await gather(server), await gather(server)
    far = await group.join("gm", newer)
    await far.ok("damage", targets=["orc"], amount=1)
    for wire in group.wires.values():
        assert NEWER in (await wire.notice("draining"))["message"]
        await wire.until_closed()

    host = await connect(server)
    fork = {"key": server.host_key, "table": group.id}
    for reply in (
        await host.ask("join", token=group.tokens["red"]),
        await host.ask("fork", **fork, seq=3),
    ):
        assert (reply["code"], NEWER in reply["message"]) == ("damaged", True)
    await host.ok("fork", **fork, seq=2)
    await other.gm.ok("damage", targets=["orc"], amount=1)
    assert group.id in await table_ids(server)
    assert await far.caught_up() == 3
    assert not [
        line for line in server.logs if line.get("table") == group.id and "exception" in line
    ]


async def test_a_command_that_races_a_newer_commit_is_refused_and_not_stored(
    shared_redis, server, gather
):
    group = await gather(server)
    keys = append_newer_commit(shared_redis, group.id, 3)
    reply = await group.gm.ask("damage", targets=["orc"], amount=1)
    assert (reply["code"], NEWER in reply["message"]) == ("damaged", True)
    assert NEWER in (await group.red.notice("draining"))["message"]
    assert shared_redis.client.xlen(f"{keys}:log") == 3


async def test_a_node_saves_no_snapshot_of_a_table_that_it_cannot_load(
    shared_redis, server, gather, connect
):
    group = await gather(server)
    for _ in range(100):
        await group.gm.ok("roll", dice="1d6")
    # A fork, because no node has it in memory.
    fork = await group.gm.result("fork", key=server.host_key, table=group.id, seq=102)
    keys = append_newer_commit(shared_redis, fork["table"], 103)
    assert shared_redis.client.delete(f"{keys}:snapshots")
    assert await (await connect(server)).refused("join", token=fork["tokens"]["gm"]) == "damaged"
    assert not shared_redis.client.exists(f"{keys}:snapshots")


@pytest.mark.parametrize("env", [{}, WITHOUT_REDIS], ids=["redis", "sqlite"])
async def test_going_back_a_release_closes_only_the_tables_played_since(
    tmp_path, start_server, gather, connect, env
):
    server = start_server(env=env)
    older = {"PYTHONPATH": server.env.get("PYTHONPATH", "")}
    played, idle = await gather(server), await gather(server)
    restart_as(server, edited_core(tmp_path, NEXT_FORMAT))
    await played.rejoin()
    await played.gm.ok("undo")

    restart_as(server, older)
    reply = await (await connect(server)).ask("join", token=played.tokens["gm"])
    assert (reply["code"], NEWER in reply["message"]) == ("damaged", True)
    assert set(await table_ids(server)) == {played.id, idle.id}
    await (await idle.join("gm")).ok("undo")


async def test_each_commit_keeps_its_versions_through_nodes_rewinds_forks_and_imports(
    tmp_path, shared_redis, server, start_server, connect
):
    newer = start_server("--redis", shared_redis.url, env=edited_core(tmp_path, NEXT_RULES))
    saved = (ROOT / "tests" / "logs" / "format-1" / "five-ap.jsonl").read_text("utf-8")
    made = (await import_reply(server, saved))["result"]
    old, token = made["commits"], made["tokens"]["gm"]
    here, there = await connect(server, token), await connect(newer, token)
    await here.ok("roll", dice="1d6")
    await here.ok("roll", dice="1d6")
    await there.ok("rewind", to=2)
    await here.ok("roll", dice="1d6")

    text = await exported(here)
    assert text.splitlines()[:old] == saved.splitlines()[:old]
    fork = await here.result("fork", key=server.host_key, table=made["table"], seq=old + 4)
    copy = (await import_reply(newer, text))["result"]
    (tmp_path / "mixed.jsonl").write_text(text, "utf-8")
    sources = [server.link(each["tokens"]["gm"]) for each in (made, fork, copy)]
    today = system("five-ap").rules_version
    for source in *sources, tmp_path / "mixed.jsonl":
        assert (await roundkeeper("verify", source, "--versions")).out.splitlines()[1:] == [
            f"  Commits 1 to {old}: format 1, rules version 1",
            f"  Commits {old + 1} to {old + 2}: format {FORMAT}, rules version {today}",
            f"  Commits {old + 3} to {old + 3}: format {FORMAT}, rules version next",
            f"  Commits {old + 4} to {old + 4}: format {FORMAT}, rules version {today}",
        ]
    versions = [entry["rules_version"] for entry in await audit(here, after=old - 1)]
    assert versions == ["1", today, today, "next", today]
    assert "rules next" in (await roundkeeper("audit", source, "--last", 2)).out
