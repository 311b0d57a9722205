"""What `options` says about a creature's own weapons, spells and abilities."""

import pytest

from roundkeeper.events.model.declarations import Arguments
from tests.events.mischief import SYSTEMS
from tests.support.table import Table

WEAPONS = [{"id": "axe", "damage": 2, "held": True}, {"id": "knife", "damage": 1}, {"id": "rope"}]
CHILL = {
    "kind": "spell",
    "id": "chill",
    "success": [{"damage": 2, "types": ["cold"]}],
    "check": {"save": "might", "dc": 12},
}


def table(rules, **ana):
    fields = {"definitions": [CHILL]} if "abilities" in ana else {}
    return Table(rules, {"id": "ana", "hp": 9} | ana, {"id": "orc", "hp": 9}, **fields)


@pytest.mark.parametrize("rules", SYSTEMS)
def test_each_weapon_is_a_variant_of_one_action_whether_held_or_not(rules):
    actions = table(rules, items=WEAPONS).options("ana").values()
    assert [
        (each.id, each.name, each.given, each.meant_for)
        for action in actions
        for each in action.variants
    ] == [
        ("attack", "Axe", Arguments(item="axe"), "foes"),
        ("attack", "Knife", Arguments(item="knife"), "foes"),
    ]


def test_a_creature_with_no_weapon_gets_what_the_rules_offer():
    (variant,) = table("five-ap").options("ana")["attack"].variants
    assert variant.given == Arguments(item="unarmed")


def test_each_spell_says_what_it_does_and_whom_it_is_for():
    chill, knit = table("dc20", abilities=["chill", "knit"]).options("ana")["spell"].variants
    assert (chill.own, chill.given, chill.meant_for) == (True, Arguments(option="chill"), "foes")
    assert chill.text.endswith("a DC 12 Might save. If it fails: 2 cold damage.")
    assert (knit.meant_for, knit.text) == (
        "allies",
        "You, or an ally within 5 Spaces, regain 3 HP.",
    )
