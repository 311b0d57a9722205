"""The page opens a tapped door with the action tagged `operate`, given only its target."""

import pytest

from tests.events.mischief import SYSTEMS
from tests.support.table import Table


@pytest.mark.parametrize("rules", SYSTEMS)
def test_one_action_of_each_system_opens_a_door_given_only_its_target(rules):
    ana = {"name": "Ana", "player": "red", "hp": 9, "at": [1, 1], "initiative": 20}
    orc = {"name": "Orc", "hp": 9, "at": [5, 2], "initiative": 1}
    door = {"id": "door", "kind": "door", "at": [2, 1]}
    table = Table(rules, ana, orc, map={"width": 6, "height": 3}, objects=[door])
    [action] = [each.id for each in table.options("ana").values() if "operate" in each.tags]
    table.do(actor="ana", action=action, target="door", seat="red")
    assert table.encounter.objects["door"].open
