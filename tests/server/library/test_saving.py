"""From a table into a pack, and out again at another table."""

import pytest

from tests.events.mischief import SYSTEMS
from tests.server.library.samples import IMPS, file_of
from tests.support.wire import create_table


@pytest.fixture
def table(server, connect):
    async def gm_of(rules="five-ap", **encounter):
        made = await create_table(server, {"rules": rules, **encounter})
        return await connect(server, made["tokens"]["gm"])

    return gm_of


def ids(entries):
    return {each["entry"] for each in entries}


async def test_a_battered_creature_is_saved_fresh_with_all_that_it_uses(table, name):
    worn = {"hp": 2, "max_hp": 7, "temp_hp": 3, "at": [1, 1], "initiative": 4, "hidden": True}
    worn |= {"like": "imp", "count": 2, "conditions": ["singed"], "pools": {"ap": 1, "embers": 0}}
    gm = await table(definitions=IMPS, creatures=[worn], map={"width": 5, "height": 5})
    result = await gm.result("save_to_pack", pack=name, target="imp-2")
    assert ids(result["saved"]) >= {"imp", "flames", "singed", "embers"}
    assert "imp-lord" not in ids(result["saved"])

    again = await table(packs=[name], creatures=[{"like": "imp"}])
    new = await table(definitions=IMPS, creatures=[{"like": "imp"}])
    assert again.view["creatures"] == new.view["creatures"]


@pytest.mark.parametrize("rules", SYSTEMS)
async def test_each_creature_of_a_demo_can_be_saved_and_added(server, connect, table, name, rules):
    made = await create_table(server, demo=rules)
    gm, other = await connect(server, made["tokens"]["gm"]), await table(rules)
    await gm.ok("pause", bots=True)
    for id, creature in list(gm.view["creatures"].items()):
        await gm.ok("save_to_pack", pack=name, target=id, entry=f"my-{id}")
        await other.ok("add", pack=name, creatures=[{"like": f"my-{id}", "id": id}])
        copy = other.view["creatures"][id]
        for field in "max_hp", "side", "player", "abilities":
            assert copy.get(field) == creature.get(field), field


async def test_a_clash_is_reported_and_then_settled_either_way(table, library, name):
    await library.import_pack(file_of([{**IMPS[0], "damage": 5}]), pack=name)
    gm, save = await table(definitions=IMPS), {"pack": name, "kind": "action", "target": "flames"}
    error = await gm.ask("save_to_pack", **save)
    assert error["code"] == "conflict" and "the condition 'singed'" in error["message"]
    assert (await library.search(pack=name)).total == 1
    for choice, damage in ("keep", 5), ("replace", 1):
        result = await gm.result("save_to_pack", **save, on_clash=choice)
        assert (ids(result["clashes"]), result["pack"]["entries"]) == ({"singed"}, 3)
        assert (await library.get(name, "condition", "singed")).definition.damage == damage
    assert "clashes" not in await gm.result("save_to_pack", **save)


async def test_a_save_that_cannot_be_done_makes_no_pack(server, connect, table, library, name):
    gm, host = await table("dc20", creatures=[{"id": "ana", "hp": 3}]), await connect(server)
    save = {"pack": name, "target": "ana"}
    assert await gm.refused("save_to_pack", pack=name, target="nobody") == "bad_target"
    assert await host.refused("save_to_pack", key=server.host_key, **save) == "forbidden"
    await library.create_pack(name, "five-ap")
    assert await gm.refused("save_to_pack", **save) == "bad_request"


async def test_a_kind_of_creature_is_saved_as_it_is_defined(table, library, name):
    gm = await table(definitions=IMPS)
    result = await gm.result("save_to_pack", pack=name, kind="creature", target="imp-lord")
    assert ids(result["saved"]) == {each["id"] for each in IMPS}
    assert (await library.get(name, "creature", "imp-lord")).definition.like == "imp"
