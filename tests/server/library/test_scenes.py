"""Scenes over the wire: uploaded, prepared at a draft, kept in the library, and played."""

import asyncio
import base64
import json
import secrets
import threading

import pytest

from roundkeeper.clients import connect as connect_seat
from roundkeeper.clients import connect_host
from roundkeeper.events.model.pictures import Backdrop
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.specs import EncounterSpec
from roundkeeper.events.wire.scenes import ReadScene
from roundkeeper.events.wire.uploads import UploadPiece
from roundkeeper.server.gateway.scenes import answer
from roundkeeper.server.gateway.services import Services
from roundkeeper.server.gateway.uploads import Uploads
from roundkeeper.server.library.scenes import Scenes
from roundkeeper.server.pictures.decoding import in_turn
from roundkeeper.server.settings import Settings
from roundkeeper.server.stores.opening import open_store
from tests.events.mischief import SYSTEMS
from tests.support.command import link, roundkeeper
from tests.support.forked import ForkedServer
from tests.support.maps import picture, two_rooms, vtt
from tests.support.server import WITHOUT_REDIS

INN = {
    "rules": "five-ap",
    "name": "The inn",
    "map": {"width": 3, "height": 3},
    "definitions": [{"kind": "creature", "id": "wight", "hp": 13}],
    "creatures": [
        {"name": "Ana", "player": "red", "hp": 7, "max_hp": 20, "at": [0, 0]},
        {"name": "Bo", "player": "blue", "hp": 20, "at": [1, 0]},
    ],
}
CRYPT = """
rules: five-ap
name: The crypt
map: {file: crypt.dd2vtt}
arrival: [[3, 1]]
creatures: [{name: Ogre, hp: 9, at: [6, 3], portrait: ogre.png}]
"""


@pytest.fixture
def title():
    return f"Crypt {secrets.token_hex(4)}"


@pytest.fixture
def inn(connect):
    """`await inn(server)` gives the GM's and a player's connections to a new table."""

    async def open_inn(server):
        made = await (await connect(server)).result("create", key=server.host_key, encounter=INN)
        return [await connect(server, made["tokens"][seat]) for seat in ("gm", "red")]

    return open_inn


@pytest.fixture
def crypt(tmp_path):
    return crypt_in(tmp_path)


@pytest.fixture(scope="module")
def strict_server(tmp_path_factory):
    """It was started with the crypt, and only the host may change its library."""
    crypt = crypt_in(tmp_path_factory.mktemp("crypt"))
    with ForkedServer(crypt, "--library-writers", "host", env=WITHOUT_REDIS) as server:
        yield server


def crypt_in(tmp_path):
    (tmp_path / "crypt.dd2vtt").write_bytes(two_rooms())
    (tmp_path / "ogre.png").write_bytes(picture(colour="green"))
    (tmp_path / "crypt.yaml").write_text(CRYPT)
    return tmp_path / "crypt.yaml"


async def uploaded(wire, data):
    upload = (await wire.result("start_upload", size=len(data)))["upload"]
    await wire.ok("upload_piece", upload=upload, offset=0, data=base64.b64encode(data).decode())
    return upload


async def read_map(wire, data=None):
    upload = await uploaded(wire, data or two_rooms())
    return (await wire.result("read_scene", upload=upload, name="crypt.dd2vtt"))["info"]["scene"]


def places(wire):
    return {key: each.get("at") for key, each in wire.view["creatures"].items()}


async def test_an_uploaded_map_is_one_commit_with_its_doors_and_picture(any_server, inn):
    gm, _ = await inn(any_server)
    stale = {"id": "old", "kind": "door", "edge": [[1, 0], [1, 1]]}
    await gm.ok("place", objects=[stale, {"id": "chest", "at": [2, 2]}])
    before, seq = gm.view, gm.seq
    assert (await gm.ok("set_map", scene=await read_map(gm)))["seq"] == seq + 1
    assert (gm.view["map"]["width"], set(gm.view["objects"])) == (8, {"chest", "door-4-1"})
    assert gm.view["picture"] == seq + 1
    await gm.ok("undo")
    assert [gm.view.get(field) for field in ("map", "objects", "picture")] == [
        before.get(field) for field in ("map", "objects", "picture")
    ]


async def test_a_scene_is_prepared_unseen_and_played_on_another_node(
    server, other_node, inn, connect, title
):
    gm, player = await inn(server)
    heard = len(player.frames)
    token = (await gm.result("open_draft", scene=await read_map(gm)))["token"]
    draft = await connect(other_node, token)
    assert draft.joined["draft"] and places(draft) == {"ana": None, "bo": None}
    await draft.ok("add", creatures=[{"like": "wight", "at": [6, 2], "hidden": True}])
    await draft.ok("edit", kind="object", target="door-4-1", set={"locked": True})
    await draft.ok("adjust", creature="ana", set={"at": [3, 3]})
    await draft.ok("configure", settings={"fog": "sight"})
    await draft.ok("save_scene", name=title)
    await gm.ok("drop_draft")
    await draft.notice("deleted")
    await player.ok("ping")
    assert len(player.frames) == heard + 1

    before = places(gm)
    await gm.ok("next_scene", scene=title.upper())
    now = places(gm)
    assert (now["ana"], now["wight"]) == ([3, 3], [6, 2])
    assert now["bo"] in ([2, 2], [2, 3], [3, 2]), "beside her, and on her side of the wall"
    assert gm.view["creatures"]["ana"]["hp"] == 7 and gm.view["creatures"]["wight"]["hidden"]
    assert gm.view["objects"]["door-4-1"]["locked"] and gm.view["settings"]["fog"] == "sight"
    await gm.ok("delete_scene", name=title)
    await gm.ok("undo")
    assert (gm.view["name"], places(gm)) == ("The inn", before)
    await gm.ok("redo")
    assert (gm.view["name"], places(gm)) == (title, now)


async def test_a_saved_scene_opens_as_a_draft_that_saves_the_same(any_server, inn, connect, title):
    gm, _ = await inn(any_server)
    await gm.ok("add", creatures=[{"like": "cutpurse", "at": [2, 2], "count": 2}])
    saved = await gm.result("save_scene", name=title)
    draft = await connect(any_server, (await gm.result("open_draft", scene=title))["token"])
    assert places(draft) == places(gm)
    again = await draft.result("save_scene", name=title, replace=True)
    assert again["creatures"] == saved["creatures"] == 2
    await draft.ok("remove", creature="cutpurse-1")
    assert await draft.refused("save_scene", name=title) == "conflict"


async def test_a_table_has_one_draft_which_is_unlisted_and_goes_with_it(any_server, inn, connect):
    (gm, player), key = await inn(any_server), any_server.host_key
    assert await player.refused("open_draft") == "forbidden"
    assert await gm.result("find_draft") is None
    first = await connect(any_server, (await gm.result("open_draft"))["token"])
    token = (await gm.result("open_draft"))["token"]
    await first.notice("deleted")
    assert (await gm.result("find_draft"))["token"] == token
    draft = await connect(any_server, token)
    assert await draft.refused("open_draft") == await draft.refused("links") == "bad_request"
    assert draft.joined["table"] not in json.dumps(await gm.result("tables", key=key))

    await gm.ok("replace_link", seat="gm")
    await draft.notice("revoked")
    draft = await connect(any_server, (await gm.result("find_draft"))["token"])
    await (await connect(any_server)).ok("delete_table", key=key, table=gm.joined["table"])
    await draft.notice("deleted")


async def test_an_encounter_asks_for_the_files_that_it_names(server, inn):
    gm, player = await inn(server)
    assert (await gm.result("read_scene", text=CRYPT))["missing"] == [
        {"path": "crypt.dd2vtt", "kind": "map"},
        {"path": "ogre.png", "kind": "portrait"},
    ]
    face = await gm.result("store_picture", upload=await uploaded(gm, picture()), portrait=True)
    files = {"crypt.dd2vtt": await read_map(gm), "ogre.png": face["hash"]}
    scene = (await gm.result("read_scene", text=CRYPT, files=files))["info"]["scene"]
    assert await player.refused("next_scene", scene=scene) == "forbidden"
    assert await player.refused("next_scene", scene="no such") == "forbidden"
    await gm.ok("next_scene", scene=scene)
    assert gm.view["creatures"]["ogre"]["portrait"] == face["hash"]
    assert places(gm)["ana"] == [3, 1]


async def test_a_path_or_a_bad_scene_is_refused_and_changes_nothing(server, inn):
    gm, _ = await inn(server)
    for fields in {"map": {"file": "a.dd2vtt"}}, {"creatures": [{"portrait": "a.png"}]}:
        reply = await gm.ask("next_scene", encounter={"rules": "five-ap"} | fields)
        assert "opens no paths" in reply["message"]
    assert "opens no paths" in (await gm.ask("read_file", kind="encounter", text=CRYPT))["message"]
    upload = await uploaded(gm, two_rooms()[:-50])
    assert await gm.refused("read_scene", upload=upload, name="a.uvtt") == "bad_request"
    assert await gm.refused("next_scene") == "bad_request"
    assert await gm.refused("next_scene", scene="0" * 64) == "not_found"
    assert await gm.refused("next_scene", scene="a", encounter=INN) == "bad_request"
    assert await gm.caught_up() == 1


async def test_a_resent_command_is_known_after_its_scene_is_deleted(server, inn, title):
    gm, _ = await inn(server)
    await gm.ok("save_scene", name=title, scene=await read_map(gm))
    first = await gm.ok("next_scene", id="once", scene=title)
    await gm.ok("delete_scene", name=title)
    assert await gm.ok("next_scene", id="once", scene=title) == first


async def test_a_gm_who_may_not_change_the_library_can_still_prepare(strict_server, inn, connect):
    gm, _ = await inn(strict_server)
    draft = await connect(strict_server, (await gm.result("open_draft"))["token"])
    await draft.ok("set_map", map={"width": 5, "height": 5})
    assert await draft.refused("save_scene", name="Mine") == "forbidden"
    await gm.ok("next_scene", scene=(await draft.result("save_scene"))["scene"])
    assert gm.view["map"]["width"] == 5


async def test_an_export_carries_a_scenes_pictures_to_another_server(
    server, sqlite_server, crypt, title
):
    here, there = (f"{each.url}/#host={each.host_key}" for each in (server, sqlite_server))
    archive = crypt.with_name("crypt.tar")
    for arguments in (
        ("import", crypt, "--scene", "--name", title, "--server", here),
        ("export", title, "--scene", "-o", archive, "--server", here),
        ("delete", title, "--scene", "--server", here),
        ("import", archive, "--server", there),
    ):
        assert (await roundkeeper("library", *arguments)).err == ""
    assert title not in (await roundkeeper("library", "scenes", "--server", here)).out
    async with connect_host(there) as host:
        [info] = (each for each in await host.library.scenes() if each.name == title)
        assert (info.pictures, info.doors, info.creatures) == (2, 1, 1)
        made = await host.create(scene=title)
        async with connect_seat(host.link(made.tokens["gm"])) as gm:
            assert gm.view.picture and gm.view.creatures["ogre"].portrait
        with pytest.raises(Refusal, match="Did you mean"):
            await host.create(scene=title + "x")


async def test_the_terminal_and_serve_send_a_files_map_along(strict_server, gather, crypt, connect):
    server = strict_server
    assert (await connect(server, server.tokens["gm"])).view["picture"] == 1
    (crypt.parent / "crypt.dd2vtt").write_bytes(two_rooms("navy"))
    group = await gather(server, INN)
    typing = f"end_fight\nset_map {crypt.with_suffix('.dd2vtt')}\nnext_scene {crypt}\n"
    assert (await roundkeeper("play", link(group, "gm"), typing=typing)).err == ""
    gm = await connect(server, group.tokens["gm"])
    assert (gm.view["name"], list(gm.view["objects"])) == ("The crypt", ["door-4-1"])


async def test_a_draft_has_its_tables_packs_and_saves_what_was_defined_at_it(
    server, inn, connect, title, name
):
    gm, _ = await inn(server)
    await gm.ok("create_pack", pack=name, rules="five-ap")
    await gm.ok("put_entry", pack=name, definition={"kind": "creature", "id": "imp", "hp": 4})
    await gm.ok("use_packs", packs=[name])
    draft = await connect(server, (await gm.result("open_draft"))["token"])
    await draft.ok("define", definitions=[{"kind": "creature", "id": "lich", "hp": 90}])
    await draft.ok(
        "add", creatures=[{"like": "imp", "conditions": ["prone"], "hp": 2, "max_hp": 4}]
    )
    await draft.ok("save_scene", name=title)
    await gm.ok("define", definitions=[{"kind": "creature", "id": "wight", "hp": 50}])
    await gm.ok("next_scene", scene=title)
    await gm.ok("add", creatures=[{"like": "lich"}, {"like": "wight"}])
    now = gm.view["creatures"]
    assert [now[key]["hp"] for key in ("imp", "lich", "wight")] == [2, 90, 50]
    assert "prone" in json.dumps(now["imp"])


@pytest.mark.parametrize("rules", SYSTEMS)
async def test_the_host_can_prepare_any_systems_demo_again(server, connect, title, rules):
    host, key = await connect(server), server.host_key
    gm = await connect(server, (await host.result("create", key=key, demo=rules))["tokens"]["gm"])
    await gm.ok("save_scene", name=title)
    draft = await connect(server, (await host.result("open_draft", key=key, scene=title))["token"])
    cells = [sorted(filter(None, places(each).values())) for each in (gm, draft)]
    assert cells[0] == cells[1] and draft.view.get("objects") == gm.view.get("objects")
    await host.ok("drop_draft", key=key)


async def test_a_scenes_pictures_last_while_the_library_lists_it(tmp_path):
    async with open_store(tmp_path, None) as store:
        scenes = Scenes(store)
        digest = await store.put_blob(picture(), "a draft")
        spec = EncounterSpec(rules="dc20", name="Crypt", backdrop=Backdrop(digest))
        await scenes.save(spec, over=False)
        await store.release_blob(digest, "a draft")
        await scenes.save(spec, over=False)
        assert await store.blob(digest) == picture()
        await scenes.delete("crypt")
        assert await store.blob(digest) is None
        with pytest.raises(Refusal, match="lacks the picture"):
            await scenes.save(spec, over=False)
        assert await scenes.listed() == []


async def test_reading_a_map_and_decoding_a_picture_do_not_wait_for_each_other(tmp_path):
    data, done = vtt(image=b""), threading.Event()
    async with open_store(tmp_path, None) as store:
        services = await Services.over(store, Settings())
        uploads = Uploads(services.upload_space)
        upload = uploads.start(len(data)).upload
        await uploads.add(UploadPiece(upload=upload, offset=0, data=data))
        decoding = asyncio.create_task(in_turn(lambda: done.wait(5)))
        await asyncio.sleep(0)
        request = ReadScene(upload=upload, name="crypt.dd2vtt", rules="dc20")
        assert (await answer(services, uploads, None, request)).info.width == 8
        done.set()
        assert await decoding
        services.close()


async def test_changing_the_map_shows_players_nothing_through_the_old_doors(server, inn):
    gm, player = await inn(server)
    scene = await read_map(gm)
    await gm.ok("set_map", scene=scene)
    await gm.ok("add", creatures=[{"name": "Lurker", "hp": 5, "at": [5, 1]}])
    await gm.ok("adjust", creature="ana", set={"at": [3, 1]})
    await gm.ok("configure", settings={"fog": "sight"})
    await player.caught_up()
    before, heard = player.view["fog"], len(player.frames)
    await gm.ok("set_map", scene=scene)
    await player.caught_up()
    assert player.view["fog"] == before and "urker" not in "".join(player.frames[heard:])


async def test_the_command_line_sends_a_packs_portraits_along(server, inn, crypt, name):
    pack = crypt.with_name("foes.yaml")
    pack.write_text(
        "rules: five-ap\ndefinitions: [{kind: creature, id: imp, hp: 4, portrait: ogre.png}]"
    )
    gm, _ = await inn(server)
    assert "opens no paths" in (await gm.ask("import_pack", text=pack.read_text()))["message"]
    host = f"{server.url}/#host={server.host_key}"
    assert (
        await roundkeeper("library", "import", pack, "--name", name, "--server", host)
    ).err == ""
    await gm.ok("use_packs", packs=[name])
    await gm.ok("add", creatures=[{"like": "imp"}])
    await gm.ok(
        "add",
        creatures=[{"id": "twin", "hp": 1, "portrait": gm.view["creatures"]["imp"]["portrait"]}],
    )


async def test_a_table_has_the_title_and_fog_that_it_is_given_from_its_first_commit(
    server, inn, connect
):
    gm, _ = await inn(server)
    plain = await read_map(gm)
    info = await gm.result("save_scene", scene=plain, title="Deep", settings={"fog": "sight"})
    assert (info["name"], info["fog"]) == ("Deep", "sight")
    made = await (await connect(server)).result("create", key=server.host_key, scene=info["scene"])
    first = await (await connect(server, made["tokens"]["spectator"])).result("view_at", seq=1)
    assert first["name"] == "Deep" and not first["map"].get("edges") and "objects" not in first
    assert await gm.refused("save_scene", scene=plain, settings={"fog": "thick"}) == "bad_request"


async def test_a_scene_prepared_with_no_thought_of_fog_keeps_the_tables(server, inn, connect):
    gm, _ = await inn(server)
    draft = await connect(
        server, (await gm.result("open_draft", scene=await read_map(gm)))["token"]
    )
    await gm.ok("configure", settings={"fog": "sight"})
    await gm.ok("next_scene", scene=(await draft.result("save_scene"))["scene"])
    assert gm.view["settings"]["fog"] == "sight"


async def test_a_file_whose_name_is_taken_can_still_be_saved(any_server, inn, title):
    gm, _ = await inn(any_server)
    await gm.ok("save_scene", name=title)
    scene = await read_map(gm, two_rooms(f"#{secrets.token_hex(3)}"))
    assert await gm.refused("save_scene", name=title, scene=scene) == "conflict"
    assert (await gm.result("save_scene", name=title, scene=scene, replace=True))["pictures"] == 1
