"""Searching, reading and editing the library of a running server."""

import asyncio

import pytest
from msgspec.structs import replace

from roundkeeper.clients import connect_host
from roundkeeper.events.rules.registry import built_in_pack, system
from roundkeeper.events.wire import (
    ActionDefinition,
    Condition,
    Consequence,
    CreatureDefinition,
    CreatureSpec,
)
from roundkeeper.server.library.contents import built_in_with_stock
from tests.server.library.samples import file_of, refusal_of
from tests.support.server import WITHOUT_REDIS
from tests.support.wire import create_table

NAMES = ["Hobgoblin", "Red Dragon", "Young Red Dragon", "Goblin Boss", "Goblin", "Éowyn's Sjø-Orm"]


@pytest.fixture
async def imps(library, name):
    await library.import_pack(file_of(), pack=name)
    return name


def ids(entries):
    return [each.entry for each in entries]


async def test_a_search_finds_words_in_any_order_and_puts_the_best_first(library, name):
    entries = [{"kind": "creature", "id": f"n{n}", "name": e, "hp": 7} for n, e in enumerate(NAMES)]
    entries.append({"kind": "condition", "id": "bane", "text": "Hurts any goblin."})
    await library.import_pack(file_of(entries), pack=name)

    async def found(text, **filters):
        return [hit.name for hit in (await library.search(text, pack=name, **filters)).hits]

    assert await found("gob") == ["Goblin", "Goblin Boss", "Hobgoblin", "bane"]
    assert await found("DRAGON red") == ["Red Dragon", "Young Red Dragon"]
    assert await found("sjo eowyns") == await found("ÉOWYN") == [NAMES[-1]]
    assert await found("gob", kinds=["condition"]) == ["bane"]
    assert await found("red gob") == await found("*") == await found("gob", rules="dc20") == []
    assert await found("", offset=2, limit=2) == ["Goblin", "Goblin Boss"]
    page = await library.search("gob", pack=name, limit=1)
    assert (page.total, page.hits[0].summary) == (4, "7 HP")


async def test_a_plural_finds_the_singular_unless_it_is_a_name_itself(library, name):
    names = ["Wolf", "Wolf Rider", "Harpy", "Witch", "Swordsman", "Horse", "Bo", "Boss", "Rat"]
    entries = [{"kind": "creature", "id": each, "hp": 1} for each in (*names, "Swarm of Rats")]
    await library.import_pack(file_of(entries), pack=name)
    for typed, wanted in {
        "WOLVES": ["Wolf", "Wolf Rider"],
        "wolf riders": ["Wolf Rider"],
        "harpies": ["Harpy"],
        "witches": ["Witch"],
        "swordsmen": ["Swordsman"],
        "horses": ["Horse"],
        "bosses": ["Boss"],
        "bos": ["Boss"],
        "rats": ["Rat", "Swarm of Rats"],
        "swarms of rats": ["Swarm of Rats"],
        "wols": [],
    }.items():
        assert ids((await library.search(typed, pack=name)).hits) == wanted, typed


def test_a_systems_stock_creatures_are_listed_with_its_built_in_pack(monkeypatch):
    own = built_in_pack("five-ap").definitions
    hidden = next(each.id for each in own if isinstance(each, CreatureDefinition))
    stock = CreatureSpec(id="newt", hp=2), CreatureSpec(id=hidden, hp=1)
    monkeypatch.setattr(type(system("five-ap")), "creatures", stock)
    shown = built_in_with_stock.__wrapped__("five-ap").definitions
    assert shown == (*own, CreatureDefinition(id="newt", hp=2))


async def test_an_entry_is_copied_to_another_pack_with_what_it_uses(library, imps):
    other = f"{imps} too"
    copied = await library.save(other, "imp", kind="creature", source=imps)
    assert sorted(ids(copied.saved)) == ["embers", "flames", "fork", "imp", "singed"]
    singed = await library.get(other, "condition", "singed")
    await library.put(other, replace(singed.definition, damage=5), singed.version)
    clash = await refusal_of(library.save(other, "imp-lord", kind="creature", source=imps))
    assert clash.code == "conflict" and "'singed'" in clash.message
    await library.save(other, "imp-lord", kind="creature", source=imps, on_clash="keep")
    assert (await library.get(other, "creature", "imp-lord")).stat_block.hp == 30
    assert (await library.get(other, "condition", "singed")).definition.damage == 5

    for hit in (await library.search(pack="dc20", kinds=["creature"], limit=3)).hits:
        copied = await library.save(f"{imps} dc20", hit.entry, kind="creature", source="dc20")
        assert (copied.pack.rules, ids(copied.saved)) == ("dc20", [hit.entry])
    wrong = await refusal_of(library.save(other, hit.entry, kind="creature", source="dc20"))
    assert "is for five-ap, not for dc20" in wrong.message


async def test_an_entry_comes_with_all_that_its_stat_block_needs(library, imps):
    lord = await library.get(imps, "creature", "Imp Lord")
    assert {each.id for each in lord.refers_to} == {"imp", "flames", "fork", "singed", "embers"}
    block = lord.stat_block
    assert (block.hp, block.abilities, block.items[0].damage) == (30, ("flames",), "1d4")
    flames = next(each for each in lord.descriptions if each.entry == "flames")
    assert flames.cost == "1 AP and 1 ember" and "1d6 fire" in flames.text
    assert ids((await library.get(imps, "creature", "imp")).used_by) == ["imp-lord"]
    assert (await refusal_of(library.get(imps, "item", "imp"))).code == "not_found"


async def test_a_stat_block_has_the_defences_that_the_creature_gets_at_a_table(
    server, connect, library, name
):
    tough = {"kind": "trait", "id": "tough", "stats": {"pd": 5}}
    ogre = {"kind": "creature", "id": "ogre", "hp": "2d6", "count": 2, "abilities": ["tough"]}
    await library.import_pack(file_of([tough, ogre], rules="dc20"), pack=name)
    figures = (await library.get(name, "creature", "ogre")).figures
    encounter = {"rules": "dc20", "packs": [name], "creatures": [{"like": "ogre"}]}
    gm = await connect(server, (await create_table(server, encounter))["tokens"]["gm"])
    stats = (await gm.result("stats", creature=next(iter(gm.view["creatures"]))))["stats"]
    assert figures["defences"]["pd"] == stats["pd"]["total"] == figures["defences"]["md"] + 5
    assert figures["offence"]["save_dc"] == stats["save_dc"]["total"]


async def test_an_edit_from_a_stale_form_is_refused(library, imps):
    opened = await library.get(imps, "creature", "imp")
    mine, theirs = replace(opened.definition, hp=8), replace(opened.definition, hp=9)
    taken = await library.put(imps, theirs, opened.version)
    assert await library.put(imps, theirs, opened.version) == taken
    assert (await refusal_of(library.put(imps, mine, opened.version))).code == "stale"
    assert (await refusal_of(library.put(imps, mine))).code == "conflict"
    stale = library.delete(imps, "creature", "imp-lord", opened.version)
    assert (await refusal_of(stale)).code == "stale"
    assert (await library.get(imps, "creature", "imp")).definition.hp == 9


async def test_an_entry_that_cannot_work_is_refused_with_its_field(server, connect, imps):
    wire, bad = await connect(server), {"kind": "item", "id": "axe", "damage": "1d"}
    error = await wire.ask("put_entry", key=server.host_key, pack=imps, definition=bad)
    assert (error["code"], error["field"]) == ("bad_request", "definition.damage")


async def test_an_entry_is_not_deleted_from_under_those_that_use_it(library, imps):
    refusal = await refusal_of(library.delete(imps, "condition", "singed"))
    assert refusal.code == "conflict" and "'flames'" in refusal.message
    for entry in "imp-lord", "imp":
        await library.delete(imps, "creature", entry)
    assert (await library.search(pack=imps, kinds=["creature"])).total == 0


async def test_a_pool_that_an_amount_names_is_not_orphaned(library, name):
    await library.import_pack(file_of([{"kind": "pool", "id": "fury"}], rules="dc20"), pack=name)
    await library.put(name, ActionDefinition("smash", effects=(Consequence(damage="1+fury"),)))
    for edit in library.delete(name, "pool", "fury"), library.rename(name, "pool", "fury", "ire"):
        assert "Smash" in (await refusal_of(edit)).message


async def test_a_renamed_entry_is_renamed_wherever_it_is_used(library, imps):
    for kind, old in ("condition", "singed"), ("pool", "embers"), ("item", "fork"):
        await library.rename(imps, kind, old, f"new_{old}")
    imp = await library.get(imps, "creature", "imp")
    await library.put(imps, replace(imp.definition, id="new_imp"), imp.version)
    lord = await library.get(imps, "creature", "imp-lord")
    wanted = {"flames", "new_imp", "new_singed", "new_embers", "new_fork"}
    assert {each.id for each in lord.refers_to} == wanted
    taken = library.rename(imps, "creature", "new_imp", "IMP LORD")
    assert (await refusal_of(taken)).code == "conflict"


async def test_a_pack_is_made_renamed_and_deleted(library, name):
    for each in "a", "b":
        await library.create_pack(f"{name} {each}", "dc20")
    await library.put(f"{name} A", Condition("wet"))
    clash = library.edit_pack(f"{name} a", name=f"{name} B")
    assert (await refusal_of(clash)).code == "conflict"
    await library.edit_pack(f"{name} a", name=f"{name} c", text="Mine.")
    await library.delete_pack(f"{name} b")
    mine = [(p.name, p.text, p.entries) for p in await library.packs("dc20") if name in p.name]
    assert mine == [(f"{name} c", "Mine.", 1)]
    assert all(name not in each.name for each in await library.packs("five-ap"))
    assert (await refusal_of(library.create_pack(name, "chess"))).code == "bad_request"


async def test_two_nodes_edit_one_pack_and_each_sees_it_all(library, other_node, imps):
    async with connect_host(other_node.url, other_node.host_key) as other:
        nodes = library, other.library
        await asyncio.gather(
            *(nodes[n % 2].put(imps, CreatureDefinition(id=f"newt{n}", hp=1)) for n in range(10))
        )
        assert [(await node.search("newt", pack=imps)).total for node in nodes] == [10, 10]


async def test_a_built_in_pack_can_be_read_but_not_changed(library):
    assert [each.name for each in await library.packs("five-ap") if each.built_in] == ["five-ap"]
    for hit in (await library.search(pack="five-ap", limit=200)).hits:
        assert (await library.get(hit.pack, hit.kind, hit.entry)).built_in and hit.summary
    assert hit in (await library.search(hit.name, rules="five-ap")).hits
    for edit in library.put("five-ap", Condition("wet")), library.create_pack("DC20", "dc20"):
        assert (await refusal_of(edit)).code == "forbidden"


async def test_players_and_spectators_can_neither_read_nor_write(server, gather, connect, imps):
    group, stranger = await gather(server), await connect(server)
    for request, fields in (
        ("search_library", {}),
        ("export_pack", {"pack": imps}),
        ("start_upload", {"size": 1}),
        ("delete_pack", {"pack": imps}),
    ):
        assert await group.red.refused(request, **fields) == "forbidden"
        assert await group.spectator.refused(request, **fields) == "forbidden"
        assert await stranger.refused(request, **fields) == "unauthorized"
        assert await stranger.refused(request, key="wrong", **fields) == "unauthorized"
        await group.gm.ok(request, **fields)


async def test_a_host_can_keep_writing_to_themselves(start_server, gather):
    server = start_server("--library-writers", "host", env=WITHOUT_REDIS)
    gm, pack = (await gather(server)).gm, {"pack": "Foes", "rules": "five-ap"}
    assert await gm.refused("create_pack", **pack) == "forbidden"
    await gm.ok("create_pack", key=server.host_key, **pack)
    listing = await gm.result("list_packs")
    assert (listing["packs"][0]["name"], listing["writable"]) == ("Foes", False)


async def test_a_clash_with_a_pack_for_another_system_names_both_systems(library, name):
    await library.import_pack(file_of([], rules="dc20"), pack=name)
    other = library.import_pack(file_of([], rules="srd5"), pack=name)
    clash = await refusal_of(other)
    assert clash.code == "conflict" and "It is for dc20, and this one is for srd5" in clash.message
