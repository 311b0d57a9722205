"""An attack gets the same from dc20 whether it is a weapon's, an action's or a spell's."""

import pytest

from roundkeeper.events.model.refusal import Refusal
from tests.events.rules.test_dc20 import ANA, BO, ORC
from tests.support.table import Table

BLEEDS = {"condition": "bleeding"}
MEANS = {
    "weapon": ("attack", {}),
    "action": ("strike", {}),
    "spell": ("spell", {"option": "bolt"}),
}


def duel(reach, *, at, cover=(), orc=None, bo=(0, 9), first=None, **more):
    """Ana has a weapon, an action and a spell, each of 2 damage and a bleeding wound."""
    data = {
        "targets": "enemy",
        "range": reach,
        "tags": ["attack"],
        "check": {"stat": "attack", "defence": "pd"},
        "success": [{"damage": 2}, BLEEDS],
    } | more
    weapon = {"id": "arm", "damage": 2, "held": True, "effects": [BLEEDS]}
    weapon |= {"range": reach} if reach > 1 else {}
    played = Table(
        "dc20",
        ANA | {"items": [weapon], "abilities": ["strike", "bolt"], "stats": {"attack": 0}},
        BO | {"at": bo, "initiative": 30},
        ORC | {"at": at, "stats": {"pd": 8} | (orc or {})},
        map={"width": 10, "height": 10, "cover": cover},
        definitions=[
            data | {"kind": "action", "id": "strike"},
            data | {"kind": "spell", "id": "bolt"},
        ],
    )
    if first:
        played.play("bo", target="orc", **first)
    played.do("end_turn")
    return played


HELP = {"action": "help", "ally": "ana"}
FEINT = {"action": "feint", "dice": {"bo": [15], "orc": [5]}}
FAR = {"reach": 9, "at": [5, 0]}
CASES = {
    "a natural 20 against cover": (FAR | {"cover": [[5, 0]]}, [20], 6),
    "cover turns a hit": (FAR | {"cover": [[5, 0]]}, [9], 0),
    "flanking": ({"reach": 1, "at": [1, 0], "bo": [2, 0]}, [6], 2),
    "an adjacent enemy": ({"reach": 9, "at": [1, 0]}, [19, 7], 0),
    "a help die": (FAR | {"bo": [0, 1], "first": HELP}, [5, 8], 3),
    "a feint": (FAR | {"first": FEINT}, [2, 8], 3),
    "dr on a plain hit": (FAR | {"orc": {"dr": 1}}, [12], 1),
    "no dr on a heavy hit": (FAR | {"orc": {"dr": 1}}, [13], 3),
}


@pytest.mark.parametrize("means", MEANS)
@pytest.mark.parametrize("case", CASES)
def test_every_kind_of_attack_deals_the_same_and_applies_its_effects(case, means):
    (scene, faces, damage), (action, arguments) = CASES[case], MEANS[means]
    played = duel(**scene)
    played.play("ana", action, target="orc", dice={"ana": faces}, **arguments)
    assert played["orc"].hp == 20 - damage
    assert ("bleeding" in played.effects("orc")) == bool(damage)


@pytest.mark.parametrize("case", CASES)
def test_every_kind_of_attack_has_the_same_odds(case):
    played = duel(**CASES[case][0])
    weapon, *others = (
        played.odds("ana", action, target="orc", **arguments)
        for action, arguments in MEANS.values()
    )
    assert len(weapon.damage) > 2
    assert all((each.outcomes, each.damage) == (weapon.outcomes, weapon.damage) for each in others)


def test_an_abilitys_own_critical_result_replaces_the_bonus_for_a_natural_20():
    played = duel(**FAR, orc={"pd": 20}, critical_success=[{"damage": 5}])
    played.play("ana", "strike", target="orc", dice={"ana": [20]})
    assert played["orc"].hp == 15


def test_an_ability_that_is_no_attack_ignores_cover_heavy_hits_and_dr():
    played = duel(**FAR, cover=[[5, 0]], orc={"dr": 1}, tags=[])
    played.play("ana", "strike", target="orc", dice={"ana": [8]})
    played.play("ana", "strike", target="orc", dice={"ana": [20, 20]})
    assert played["orc"].hp == 16


def test_the_charmed_cannot_catch_the_charmer_in_an_actions_area():
    played = duel(**FAR, area=1)
    played.do("apply_effect", targets=["ana"], name="charmed", source="orc")
    with pytest.raises(Refusal, match="is charmed"):
        played.do(actor="ana", action="strike", to=[4, 0])
