"""A short seeded run of each target, without atheris, and proof that the checks can fail."""

from contextlib import nullcontext
from random import Random

import pytest
from msgspec.structs import replace

from roundkeeper.events.engine.handlers import HANDLERS
from roundkeeper.events.log.commits import Unreadable
from roundkeeper.events.log.events import MapSet
from roundkeeper.events.model.maps import Map
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.projections.feed import Feed
from roundkeeper.events.wire.commands import Rule
from roundkeeper.server.tables.table import Table
from tests.fuzz.sources import SOURCES, SYSTEMS
from tests.fuzz.targets import converting, dice, files, logs, wire

RULING = b'five-ap/demo 2\n0 {"type":"rule","text":"So be it."}'


@pytest.mark.parametrize(
    ("target", "inputs"),
    [(converting, 8), (dice, 500), (files, 150), (logs, 50), (wire, 50)],
    ids=["converting", "dice", "files", "logs", "wire"],
)
def test_mutated_inputs_get_only_clean_refusals(target, inputs):
    rng = Random(1)
    pool = [data for source in SOURCES[: len(SYSTEMS)] for data in target.seeds(source)]
    for _ in range(inputs):
        data = target.mutate(rng.choice(pool), rng)[: target.LONGEST]
        pool.append(data)
        try:
            target.run(data, nullcontext)
        except Exception as error:
            error.add_note(f"The input was {data!r}")
            raise


def test_an_exception_that_the_server_survives_is_a_finding(monkeypatch):
    monkeypatch.setitem(HANDLERS, Rule, lambda run, command: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        wire.run(RULING, nullcontext)


def test_a_commit_that_cannot_be_read_back_is_a_finding(monkeypatch):
    too_wide = MapSet(Map(10**6, 1))
    monkeypatch.setitem(HANDLERS, Rule, lambda run, command: run.emit(too_wide))
    with pytest.raises(Unreadable):
        wire.run(RULING, nullcontext)


def test_a_refusal_that_changes_the_table_is_a_finding(monkeypatch):
    async def command(table, sender, command):
        table.moment = replace(table.moment, epoch=9)
        raise Refusal("forbidden", "No.")

    monkeypatch.setattr(Table, "command", command)
    with pytest.raises(AssertionError, match="a refusal changed"):
        wire.run(RULING, nullcontext)


def test_a_wrong_patch_is_a_finding(monkeypatch):
    monkeypatch.setattr(Feed, "updates", lambda *args: [])
    with pytest.raises(AssertionError, match="a patched view differs"):
        wire.run(b'five-ap/demo 2\n0 {"type":"end_fight"}', nullcontext)
