"""An action that was paused by rules which lacked one of today's listeners is still finished."""

from contextlib import contextmanager

import pytest

from roundkeeper.events.rules.kit import stages
from roundkeeper.events.rules.systems.dc20.system import SYSTEM
from tests.events.rules.test_dc20 import ANA, BO, ORC, SCREEN, table

SWEEP = {
    "kind": "action",
    "id": "sweep",
    "everyone": True,
    "targets": "enemy",
    "area": 1,
    "tags": ["attack"],
    "check": {"stat": "attack", "defence": "pd"},
    "effects": [{"damage": 5}],
}
JEER = {
    "kind": "reaction",
    "id": "jeer",
    "targets": "self",
    "range": 9,
    "effects": [{"temp_hp": 1}],
}


@contextmanager
def older_rules(*unheard):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(SYSTEM, "rules_version", "older")
        patch.setattr(SYSTEM, "listeners", SYSTEM.listeners | dict.fromkeys(unheard, ()))
        yield


@pytest.mark.parametrize("unheard", [stages.RollMade, stages.EffectGained])
def test_an_attack_that_offered_no_help_die_or_left_the_dead_their_ap(unheard):
    imp = ORC | {"id": "imp", "at": [5, 5], "abilities": ["jeer"]}
    bo = BO | {"at": [0, 1], "initiative": 30}
    played = table(
        ANA, bo, ORC | {"hp": 1}, imp, definitions=[SWEEP, JEER | {"trigger": "attacks"}]
    )
    if unheard is stages.RollMade:
        played.play("bo", "help", ally="ana", target="orc")
    played.do("end_turn")
    with older_rules(unheard):
        played.do(actor="ana", action="sweep", target="orc")
    played.answer("imp", "jeer")
    assert (played["imp"].temp_hp, played.effects("orc")) == (1, ["dead"])


def test_a_move_into_sight_that_did_not_end_hiding():
    orc = ORC | {"at": [5, 1], "abilities": ["jeer"]}
    imp = orc | {"id": "imp", "at": [0, 5]}
    played = table(
        ANA | {"at": [2, 2]}, orc, imp, walls=SCREEN, definitions=[JEER | {"trigger": "moves"}]
    )
    played.play("ana", "hide", dice={"ana": [15]})
    with older_rules(stages.Displaced):
        played.do(actor="ana", action="move", to=[4, 5])
    assert played["ana"].hidden_from == ("orc",)
    played.answer("imp", "jeer")
    assert (played["imp"].temp_hp, played["ana"].hidden_from) == (1, ())
