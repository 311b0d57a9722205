"""Loading a table gives the same from snapshots, without them, and after leaving memory."""

from tests.support.wire import eventually


async def test_an_idle_table_leaves_memory_and_comes_back_whole(shared_redis, start_server, gather):
    server = start_server("--redis", shared_redis.url, "--idle-seconds", 0)
    group = await gather(server)
    for n in range(230):
        await group.gm.send("adjust", creature="orc", set={"hp": 1000 + n, "max_hp": 2000})
    await group.gm.ok("rewind", to=150)
    await group.gm.ok("damage", targets=["orc"], amount=100)
    before = await group.views()
    assert group.hp("orc") == 1047

    for forget_snapshots in False, True:
        for wire in group.wires.values():
            await wire.close()
        await eventually(lambda: server.metric("roundkeeper_tables") == 0)
        if forget_snapshots:
            assert shared_redis.client.delete(f"roundkeeper:{{table:{group.id}}}:snapshots")
        await group.rejoin()
        assert await group.views() == before
    await group.gm.ok("rewind", to=220)
    assert group.hp("orc") == 1217
