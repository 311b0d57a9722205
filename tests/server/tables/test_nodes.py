"""Two nodes on one Redis serve the same table."""

import asyncio

from tests.support.group import ANA, ANA_ATTACKS, ORC, skirmish


async def test_a_command_on_one_node_reaches_viewers_on_the_other(server, other_node, gather):
    group = await gather(server)
    far = await group.join("red", other_node)
    await group.red.ok("act", **ANA_ATTACKS)
    undo = await group.gm.ok("undo")
    await asyncio.gather(far.reaches(undo["seq"]), group.red.reaches(undo["seq"]))
    assert far.of_type("update") == group.red.of_type("update")[-2:]


async def test_commands_that_race_on_two_nodes_all_count(server, other_node, gather):
    group = await gather(server)
    tabs = group.gm, await group.join("gm", other_node)

    async def wound(tab):
        return [(await tab.ok("damage", targets=["orc"], amount=1))["seq"] for _ in range(14)]

    here, there = await asyncio.gather(*map(wound, tabs))
    assert sorted(here + there) == list(range(3, 31))
    await group.views()
    assert group.hp("orc") == 2


async def test_one_command_sent_to_both_nodes_lands_once(server, other_node, gather):
    group = await gather(server)
    tabs = group.gm, await group.join("gm", other_node)
    for n in range(10):
        command = {"id": f"wound-{n}", "targets": ["orc"], "amount": 1}
        here, there = await asyncio.gather(*(tab.ok("damage", **command) for tab in tabs))
        assert here == there
    await group.views()
    assert group.hp("orc") == 20


async def test_a_node_that_is_behind_does_not_refuse_a_legal_command(server, other_node, gather):
    group = await gather(server)
    far = await group.join("gm", other_node)
    for n in range(10):
        await group.gm.ok("add", creatures=[{"id": f"rat{n}", "hp": 2}])
        await far.ok("remove", creature=f"rat{n}")


async def test_a_deadline_acts_once(server, other_node, gather):
    group = await gather(server, skirmish(reactions="ask", prompt_seconds=1))
    far = await group.join("gm", other_node)
    await group.prompt_for_ana()
    await far.until(lambda: far.view["creatures"]["ana"]["hp"] < 20)
    await group.views()
    commits = (await far.result("history"))["commits"]
    assert [commit["seat"] for commit in commits[4:]] == ["@clock"]


async def test_a_bot_takes_its_turn_once_and_waits_after_an_undo(server, other_node, gather):
    group = await gather(server, skirmish(ANA, ORC | {"bot": "sensible"}))
    far = await group.join("gm", other_node)
    await group.end_turn()
    await far.until(lambda: far.view["round"] == 2)
    view = (await group.views())["gm"]
    assert view["turn"]["creature"] == "ana"
    assert 4 <= group.hp("ana") <= 18

    await far.ok("undo")
    assert (far.view["turn"]["creature"], far.view["bots_paused"]) == ("orc", True)
    await far.ok("pause", bots=False)
    await far.until(lambda: far.view["round"] == 2)


async def test_revoking_a_link_cuts_it_off_on_every_node(server, other_node, gather, connect):
    group = await gather(server)
    far = await group.join("red", other_node)
    await group.gm.ok("revoke_link", seat="red")
    for wire in group.red, far:
        await wire.notice("revoked")
        assert await wire.until_closed() == 1008
    stranger = await connect(other_node)
    assert await stranger.refused("join", token=group.tokens["red"]) == "unauthorized"
    await group.blue.ok("roll", dice="1d6")


async def test_deleting_a_table_closes_it_on_every_node(server, other_node, gather, connect):
    group = await gather(server)
    far = await group.join("red", other_node)
    await (await connect(server)).ok("delete_table", key=server.host_key, table=group.id)
    for wire in group.gm, far:
        await wire.notice("deleted")
        await wire.until_closed()


async def test_presence_counts_connections_on_every_node(server, other_node, gather):
    group = await gather(server)
    watcher = await group.join("blue", projections=["view", "presence"])

    def reds():
        return [message["seats"].get("red") for message in watcher.of_type("presence")][-1:]

    far = await group.join("red", other_node)
    await watcher.until(lambda: reds() == [2])
    await far.close()
    await watcher.until(lambda: reds() == [1])
    assert group.gm.of_type("presence") == []
