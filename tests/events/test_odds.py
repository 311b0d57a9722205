from fractions import Fraction

import icepool
import pytest
from icepool import d
from msgspec.structs import replace

from roundkeeper.events.analysis.odds import odds
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import GM
from roundkeeper.events.rules.kit import vocabulary
from roundkeeper.events.wire.queries import Odds
from tests.events.cast import ANA, MAP, ORC, skirmish
from tests.support.table import Table


def exact(chances):
    return {each.outcome: Fraction(each.exact) for each in chances}


def oracle(die):
    return {str(outcome): die.probability(outcome) for outcome in die if die.quantity(outcome)}


def contest(won):
    return oracle(won.map({True: "success", False: "failure"}))


def armed(damage, **fields):
    return {**ANA, "items": [{"id": "arm", "damage": damage, "held": True}], **fields}


def test_five_ap_damage_with_disfavor_and_armor():
    table = skirmish({**ANA, "conditions": ["disfavor"]}, {**ORC, "stats": {"armor": 3}})
    damage = icepool.lowest(2 @ d(4), 2 @ d(4)).map(lambda total: max(total - 3, 1))
    odds = table.odds("ana", "attack", target="orc")
    assert exact(odds.damage) == oracle(damage)
    assert odds.expected_damage == pytest.approx(float(damage.mean()))


def test_five_ap_contest_in_which_the_actor_loses_ties():
    table = skirmish({**ANA, "stats": {"power": 2}}, {**ORC, "stats": {"agility": 3}})
    assert exact(table.odds("ana", "grapple", target="orc").outcomes) == contest(
        d(20) + 2 > d(20) + 3
    )


def test_action_dice_contest_in_which_the_actor_wins_ties():
    table = Table("action-dice", {**ANA, "stats": {"athletics": 4}}, ORC, map=MAP)
    odds = table.odds("ana", "grapple", target="orc")
    assert exact(odds.outcomes) == contest(2 @ d(8) + 4 >= 2 @ d(8))


def test_three_action_degrees_of_success():
    def degree(face):
        margin = face + 4 - 11
        step = (margin > -10) + (margin >= 0) + (margin >= 10) + (face == 20) - (face == 1)
        return ("critical_failure", "failure", "success", "critical_success")[min(max(step, 0), 3)]

    ana, orc = armed("1d8", stats={"str": 4}), {**ORC, "stats": {"dex": 1}}
    odds = Table("three-action", ana, orc, melees=[["ana", "orc"]]).odds(
        "ana", "attack", target="orc"
    )
    degrees = d(20).map(degree)
    assert exact(odds.outcomes) == oracle(degrees)
    by_degree = {"success": d(8) + 2, "critical_success": 10, "failure": 0, "critical_failure": 0}
    assert exact(odds.damage) == oracle(degrees.map(by_degree))


def test_dc20_heavy_hits_with_bought_advantage():
    def damage(face):
        over = face + 4 - 12
        return 0 if over < 0 else 2 + over // 5 + 2 * (face == 20)

    table = Table("dc20", armed(2, stats={"might": 3}), {**ORC, "stats": {"pd": 12}}, map=MAP)
    odds = table.odds("ana", "attack", target="orc", advantage=1)
    assert exact(odds.damage) == oracle(d(20).highest(2, 1).map(damage))


def test_a_player_gets_no_odds_that_rest_on_unlearned_numbers():
    table = skirmish(ANA, {**ORC, "stats": {"armor": 3, "power": 1}})
    odds = table.odds("ana", "attack", target="orc", seat="red")
    assert (odds.before_armor, odds.expected_damage) == (True, 5)
    with pytest.raises(Refusal, match="not learned"):
        table.odds("ana", "grapple", target="orc", seat="red")
    table.do("reveal", creature="orc", stats=["armor", "power", "agility"], to=["ana"])
    for action in ("attack", "grapple"):
        odds = table.odds("ana", action, target="orc", seat="red")
        assert odds.before_resistances == (action == "attack")
        assert replace(odds, before_resistances=False) == table.odds("ana", action, target="orc")


@pytest.mark.parametrize("damage", ["200d1000", "1d6!", "40d100kh20"])
def test_work_is_bounded(damage):
    with pytest.raises(Refusal) as caught:
        skirmish(armed(damage), ORC).odds("ana", "attack", target="orc")
    assert caught.value.code == "too_complex"


def test_asking_again_makes_no_new_copy_of_the_rules_for_caches_to_keep():
    jab = {"kind": "action", "id": "jab", "effects": [{"damage": 1}]}
    table = skirmish({**ANA, "abilities": ["jab"]}, ORC, definitions=[jab])
    sizes = set()
    for _ in range(2):
        odds(table.encounter, GM, Odds(actor="ana", action="jab", target="orc"))
        sizes.add(vocabulary._names_of_system.cache_info().currsize)
    assert len(sizes) == 1
