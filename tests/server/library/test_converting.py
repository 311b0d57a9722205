"""Importing other tools' files, which the server converts."""

import json

import pytest

from roundkeeper.clients import Refusal
from roundkeeper.clients.library import upload
from roundkeeper.events.wire.library import ImportPack, JoinedFile
from tests.support.command import roundkeeper
from tests.support.foreign_files import creature, monster, saved, spell


def as_bytes(document):
    return json.dumps(document, ensure_ascii=False).encode()


async def test_more_files_than_a_connection_has_uploads_make_one_pack(library, name):
    files = {f"{n}.json": as_bytes([monster(name=f"Éel {n}")]) for n in range(5)}
    files["padded.json"] = as_bytes(spell()) + b" " * 2**20
    made = await library.convert(files, pack=name, rules="freeform")
    assert (made.rules, made.conversion.creatures, made.conversion.spells) == ("freeform", 5, 1)
    assert (await library.get(name, "creature", "éel-4")).definition.hp == 45


async def test_packs_of_our_own_are_not_joined_and_sizes_must_add_up(library, server, name):
    own = as_bytes({"rules": "srd5"})
    with pytest.raises(Refusal, match="one at a time"):
        await library.convert({"a.json": own, "b.json": own}, pack=name)
    sent = await upload(library._channel, server.host_key, own, None)
    request = ImportPack(upload=sent, files=(JoinedFile("a", 3),), key=server.host_key)
    with pytest.raises(Refusal, match="must add up"):
        await library._channel.request(request)


async def test_library_import_converts_and_reports(server, name, tmp_path):
    file = saved(tmp_path / "marsh.json", [creature(Description="Its portrait hangs here.")])
    link = f"{server.url}/#host={server.host_key}"
    outcome = await roundkeeper("library", "import", file, "--server", link, "--name", name)
    assert "bog-lurker: Croon" in outcome.out
    assert "for srd5: 1 creature" in outcome.out
