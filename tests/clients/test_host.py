import pytest

from roundkeeper.clients import Refusal, connect, connect_host


async def test_a_host_makes_renames_archives_and_deletes_a_table(server):
    async with connect_host(server.url, server.host_key) as host:

        async def listed():
            return [(t.name, t.archived) for t in await host.tables() if t.table == made.table]

        made = await host.create("five-ap")
        async with connect(host.link(made.tokens["red"])) as red:
            assert (red.table, red.view.round) == (made.table, 1)
        await host.rename(made.table, "Tuesday")
        await host.archive(made.table)
        assert await listed() == [("Tuesday", True)]
        await host.delete(made.table)
        assert await listed() == []


async def test_a_wrong_key_is_refused(server):
    async with connect_host(f"{server.url}/#host=wrong") as host:
        with pytest.raises(Refusal) as raised:
            await host.tables()
    assert raised.value.code == "unauthorized"
