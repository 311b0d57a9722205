"""What the GM hides is in no byte that a player or a spectator is sent."""

import re

from tests.support.group import ANA, ANA_ATTACKS, BO, ORC, skirmish

LURKER = {"name": "Zyxwraith", "hp": 918273, "at": [5, 5], "initiative": 15, "hidden": True}


def heard_by(*wires):
    """Without hashes, ids and times, whose digits could be any."""
    text = "\n".join(frame for wire in wires for frame in wire.frames)
    return re.sub(r"[0-9a-f]{12,}", "", text).lower()


async def ask_about_everything(wire):
    head = await wire.caught_up()
    for seq in range(1, head + 1):
        await wire.ok("view_at", seq=seq)
    for format in "jsonl", "markdown", "csv":
        piece = await wire.result("export", format=format)
        while piece.get("next"):
            piece = await wire.result("export", format=format, resume=piece["next"])
    for query in "history", "statistics", "fights":
        await wire.ok(query)
    await wire.ask("options", actor="ana")
    await wire.ask("options", actor="orc")
    await wire.ask("odds", **ANA_ATTACKS)
    await wire.ask("explain", creature="orc")
    for query in "steps", "links", "verify":
        assert await wire.refused(query) == "forbidden"
    assert await wire.refused("view_at", as_seat="gm") == "forbidden"
    assert await wire.refused("history", events=True) == "forbidden"


async def test_a_hidden_monster_is_in_no_byte_that_a_player_gets(any_server, gather):
    group = await gather(any_server, skirmish(ANA, ORC, BO, LURKER))
    gm = group.gm
    await group.red.ok("act", **ANA_ATTACKS)
    await group.end_turn()
    await gm.ok("act", actor="zyxwraith", action="move", to=[5, 6])
    await gm.ok("damage", targets=["zyxwraith", "orc"], amount=1)
    await gm.ok("apply_effect", targets=["ana"], name="chilled", source="zyxwraith")
    await gm.ok("undo")
    await gm.ok("rewind", to=2)
    await group.views()

    late = await group.join("blue", since="1")
    outsiders = group.red, group.spectator, late
    for wire in outsiders:
        await ask_about_everything(wire)
    for secret in "zyxwraith", "918273", "918272":
        assert secret in heard_by(gm)
        assert secret not in heard_by(*outsiders)


async def test_no_reply_gives_away_a_monsters_numbers(server, gather):
    orc = ORC | {"hp": 765432, "stats": {"armor": 876543, "power": 654321, "agility": 543219}}
    group = await gather(server, skirmish(ANA, orc, BO))
    await group.red.ask("odds", **ANA_ATTACKS)
    await group.red.ok("act", **ANA_ATTACKS)
    await group.red.ok("act", actor="ana", action="grapple", target="orc")
    await group.gm.ask("close_prompts")
    assert await group.red.refused("act", **ANA_ATTACKS) == "cannot_afford"
    await ask_about_everything(group.red)
    await group.views()
    for secret in "765432", "765431", "876543", "654321", "543219":
        assert secret in heard_by(group.gm)
        assert secret not in heard_by(group.red, group.blue, group.spectator)


async def test_a_hidden_target_is_refused_as_one_that_does_not_exist(server, gather):
    group = await gather(server, skirmish(ANA, ORC, LURKER | {"at": [2, 3]}))

    async def refusal(target):
        error = await group.red.ask("act", **ANA_ATTACKS | {"target": target})
        return error["code"], error["message"].replace(target, "")

    assert await refusal("zyxwraith") == await refusal("qqqqqqqqq")


async def test_a_commit_that_shows_a_seat_nothing_sends_it_nothing(server, gather):
    group = await gather(server, skirmish(ANA, ORC, LURKER))
    await group.gm.ok("damage", targets=["zyxwraith"], amount=5)
    await group.gm.ok("roll", dice="1d20", secret=True)
    assert await group.red.caught_up() == 4
    assert [update["seq"] for update in group.red.of_type("update")] == [2]


async def test_no_token_or_key_is_in_the_log_or_the_servers_logs(start_server, gather, connect):
    server = start_server("--log-level", "debug")
    group = await gather(server)
    await group.red.ok("act", id="swing", **ANA_ATTACKS)
    new = (await group.gm.result("replace_link", seat="blue"))["token"]
    stranger = await connect(server)
    await stranger.refused("join", token=group.tokens["blue"])
    await stranger.refused("join", token=new, since=5)
    await stranger.refused("tables", key=server.host_key, surplus=1)
    exported = (await group.gm.result("export"))["text"]

    for secret in (*group.tokens.values(), new, server.host_key):
        assert secret.rpartition(".")[2] not in exported + server.stderr
    about = {"event": "committed", "table": group.id, "seat": "red", "command": "swing"}
    assert any(about.items() <= line.items() for line in server.logs)
