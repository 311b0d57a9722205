from types import SimpleNamespace

import pytest

from roundkeeper.events.rules import registry
from roundkeeper.events.rules.kit import EncounterSpec, Pool, Rulebook, System
from tests.support.table import Table


@pytest.fixture
def book():
    return Rulebook()


@pytest.fixture
def toy(book, monkeypatch):
    """`toy(*creatures, system={...})` starts a fight in a system made of the test's `book`."""
    installed = registry._installed()

    def start(*creatures, system=(), **scene):
        usual = {
            **dict.fromkeys(("id", "name", "credit", "text"), "toy"),
            "rulebook": book,
            "pools": {"ap": Pool("AP", 9)},
            "stats": ("brawn", "guard", "wits"),
            "demo": EncounterSpec(rules="toy"),
        }
        rules = type("Toy", (System,), usual | dict(system))()
        monkeypatch.setitem(installed, "toy", SimpleNamespace(load=lambda: rules))
        registry.system.cache_clear()
        return Table("toy", *creatures, **{"map": {"width": 12, "height": 12}} | scene)

    yield start
    registry.system.cache_clear()
