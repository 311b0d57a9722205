"""Logs longer than one page, window or stretch, read straight from a store."""

import sqlite3
from contextlib import closing

import msgspec
import pytest

from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.projections.view import view_of
from roundkeeper.events.wire import history
from roundkeeper.server.history import audit, chain, summaries
from roundkeeper.server.history.answers import answer
from roundkeeper.server.history.transfer import Importer
from roundkeeper.server.stores.sqlite import SqliteStore
from tests.support.group import ANA, ORC
from tests.support.table import Table


@pytest.fixture(scope="module")
def table():
    """At 452 it rewinds to 152, far beyond the moments that a walk keeps."""
    table = Table("five-ap", ANA | {"hp": 1000}, ORC, start=False)
    table.do("start", id="start")
    for seq in range(3, 601):
        if seq == 452:
            table.do("rewind", to=152, id=str(seq))
        else:
            table.do("damage", targets=["ana" if seq % 2 else "orc"], amount=1, id=str(seq))
    return table


@pytest.fixture
async def store(tmp_path):
    store = SqliteStore(tmp_path / "log.sqlite")
    yield store
    await store.close()


@pytest.fixture
async def ask(store, table):
    importer = Importer(store, "t")
    end = msgspec.json.encode({"type": "end", "count": 600, "head": table.moment.hash})
    await importer.feed(b"\n".join([*table.log, end]))
    head = await importer.finish()
    assert head == table.moment
    return lambda query: answer(store, "t", head, "gm", query)


async def test_any_past_view_is_the_one_that_was_played(ask, table):
    for seq in (1, 100, 151, 300, 451, 452, 599):
        assert await ask(history.ViewAt(seq)) == view_of(table.moments[seq].encounter, "gm")
    with pytest.raises(Refusal, match="the log runs from 1 to 600"):
        await ask(history.ViewAt(601))


async def test_a_request_scans_a_bounded_stretch_and_says_where_to_go_on(ask, monkeypatch):
    monkeypatch.setattr(audit, "SCAN", 250)
    page = await ask(history.History(action="rewind"))
    assert page == history.HistoryResult([], more=True, next=250)
    page = await ask(history.History(page.next, action="rewind"))
    assert [entry.rewound_to for entry in page.commits] == [152]


async def test_an_explanation_keeps_the_latest_causes_across_a_rewind(ask):
    result = await ask(history.Explain("ana"))
    in_play = [*range(3, 153, 2), *range(453, 601, 2)]
    assert [cause.seq for cause in result.causes] == in_play[-summaries.CAUSES :]
    assert (result.value, result.more) == (1000 - len(in_play), True)
    assert (await ask(history.Statistics())).creatures["ana"].taken == len(in_play)


async def test_verify_names_a_commit_that_was_changed_in_the_store(ask, tmp_path, monkeypatch):
    monkeypatch.setattr(chain, "_COMMITS_A_REQUEST", 400)
    first = await ask(history.Verify())
    assert (first.done, first.more, (await ask(history.Verify(400))).more) == (400, True, False)
    with closing(sqlite3.connect(tmp_path / "log.sqlite")) as db, db:
        [(data,)] = db.execute("SELECT data FROM commits WHERE seq = 501")
        db.execute("UPDATE commits SET data = ? WHERE seq = 501", [data.replace(b"ana", b"orc")])
    result = await ask(history.Verify(400))
    assert (result.bad, result.message[:22]) == (501, "Commit 501 was altered")


async def test_a_refused_import_leaves_no_commit_in_the_store(store, table):
    importer = Importer(store, "t")
    await importer.feed(b"\n".join(table.log))
    assert (await store.head("t")).seq >= 400
    with pytest.raises(Refusal, match="cut off"):
        await importer.finish()
    assert (await store.head("t")).seq == 0
