"""Creatures that the core's tests share. Ana, the orc and Bo act in that order."""

import pytest

from roundkeeper.events.model.refusal import Refusal
from tests.support.table import Table

SWORD = {"id": "sword", "damage": "2d4", "cost": 2, "reach": 2, "held": True}
ANA = {"id": "ana", "player": "red", "hp": 20, "at": [0, 0], "initiative": 18, "items": [SWORD]}
ORC = {"id": "orc", "hp": 18, "at": [1, 0], "initiative": 12, "items": [SWORD]}
BO = {"id": "bo", "player": "blue", "hp": 20, "at": [0, 1], "initiative": 6}
MAP = {"width": 12, "height": 12}
NO_REACTIONS = {"reactions": "never"}


def skirmish(*creatures, **scene):
    return Table("five-ap", *(creatures or (ANA, ORC, BO)), **{"map": MAP} | scene)


def refusal(table, *arguments, **fields):
    """The refusal of a command, which must leave the table as it was."""
    before = table.moment
    with pytest.raises(Refusal) as caught:
        table.do(*arguments, **fields)
    assert table.moment is before
    return caught.value


def attack(table, actor="ana", target="orc", **fields):
    return table.do(actor=actor, action="attack", target=target, **fields)


def faces(commit):
    return [event.dice for event in commit.events if hasattr(event, "dice")]
