"""Data folders written by earlier releases' servers open whole, and their tables play on."""

from zipfile import ZipFile

import pytest

from tests.logs.playing import differences, play
from tests.logs.saved import DATA_FOLDERS, STORES, manifest_of, name_of
from tests.support.command import roundkeeper
from tests.support.story import exported


@pytest.mark.parametrize("archive", DATA_FOLDERS, ids=name_of)
async def test_a_saved_data_folder_opens_and_plays_on(start_server, connect, tmp_path, archive):
    with ZipFile(archive) as files:
        files.extractall(tmp_path / "data")
    server = start_server("--data", tmp_path / "data", env=STORES[archive.stem])
    manifest = manifest_of(archive)
    key, host = manifest["host_key"], await connect(server)
    listed = {
        each["table"]: each.get("archived", False) for each in await host.result("tables", key=key)
    }
    assert listed == {each["table"]: each["archived"] for each in manifest["tables"].values()}

    for name, table in manifest["tables"].items():
        seats = {seat: await connect(server, token) for seat, token in table["tokens"].items()}
        for seat, wire in seats.items():
            assert not differences(table["views"][seat], wire.view), f"{name}, as {seat}"
        gm = seats["gm"]
        assert gm.cursor == table["cursor"]
        if "picture" in table:
            assert await gm.result("picture", seq=gm.view["picture"]) == table["picture"]
        if table["archived"]:
            assert await gm.refused("close_prompts") == "archived"
            await host.ok("archive_table", key=key, table=table["table"], archived=False)

        old_seq, old_log = gm.seq, await exported(gm)
        for saved in table["plays"]:
            assert await play(gm, saved["moves"]) == saved["outcome"], f"{name}: {saved['moves']}"
        assert not differences(table["views"]["gm"], await gm.result("view_at", seq=old_seq))

        log = await exported(gm)
        assert log.splitlines()[:old_seq] == old_log.splitlines()[:old_seq]
        (tmp_path / "log.jsonl").write_bytes(log.encode())
        for source in (tmp_path / "log.jsonl", server.link(table["tokens"]["gm"])):
            verified = await roundkeeper("verify", source)
            assert (verified.status, verified.err) == (0, "")
        await host.ok("import", key=key, text=log, first=True, last=True, check_only=True)
