"""Traits, auras and resistances: their odds, their words and their secrets."""

from random import Random

import pytest
from icepool import d

from roundkeeper.events.analysis.bots.fights import play_out
from roundkeeper.events.analysis.stats import stats
from roundkeeper.events.log.events import Marked
from roundkeeper.events.wire.queries import Stats, Term
from tests.events.cast import ANA, BO, MAP, NO_REACTIONS, ORC, attack, refusal, skirmish
from tests.events.test_odds import contest, exact, oracle
from tests.support.table import Table

SYSTEMS = ["five-ap", "action-dice", "three-action", "dc20", "srd5", "freeform"]
ZAP = {"kind": "action", "id": "zap", "cost": 0, "range": 5, "tags": ["repeatable"]}
FLAME = ZAP | {"effects": [{"damage": 7, "types": ["fire"]}]}


def trait(name="knack", **fields):
    return {"kind": "trait", "id": name, **fields}


def having(creature, *features):
    return creature | {"features": features}


def terms(table, stat, seat="gm"):
    return stats(table.encounter, seat, Stats("ana")).stats[stat].terms


@pytest.mark.parametrize("rules", SYSTEMS)
@pytest.mark.parametrize(
    ("lists", "taken"),
    [
        ({"resistances": ["cold"]}, 7),
        ({"resistances": ["Fire", "all"]}, 3),
        ({"vulnerabilities": ["fire"]}, 14),
        ({"vulnerabilities": ["fire"], "immunities": ["fire"]}, 0),
    ],
)
def test_every_system_has_the_three_lists(rules, lists, taken):
    table = Table(rules, having(ANA, FLAME), ORC | lists, settings=NO_REACTIONS)
    table.play("ana", "zap", target="orc")
    assert table["orc"].hp == 18 - taken


def test_a_foes_resistance_is_in_the_gms_log_and_odds_and_not_in_a_players():
    orc = having(ORC, trait("scales", resistances=["fire"]))
    table = skirmish(having(ANA, FLAME), orc, settings=NO_REACTIONS)
    odds = [table.odds("ana", "zap", target="orc", seat=seat) for seat in ("gm", "red")]
    assert [each.expected_damage for each in odds] == [3, 7]
    table.play("ana", "zap", target="orc")
    assert "(7 - 4 fire resistance from scales)" in table.texts()[-1]
    assert table.texts("red")[-1] == "Orc is hit for 7 fire damage from Zap."


def test_what_a_reaction_takes_off_is_not_resisted_as_well():
    ward = {"kind": "reaction", "id": "ward", "trigger": "damaged", "targets": "self"}
    orc = having(ORC, ward | {"effects": [{"reduce": 3}]}) | {"resistances": ["fire"]}
    both = ZAP | {"effects": [*FLAME["effects"], {"damage": 5, "types": ["cold"]}]}
    table = skirmish(having(ANA, both), orc)
    table.play("ana", "zap", target="orc", answers={"orc": ["ward"]})
    assert table["orc"].hp == 18 - 2 - 5


def test_only_the_gm_and_falling_get_past_immunity_to_a_condition():
    sleep = ZAP | {"effects": [{"condition": "unconscious"}]}
    orc = ORC | {"immunities": ["unconscious", "favor"]}
    table = skirmish(having(ANA, sleep), orc, settings=NO_REACTIONS)
    table.play("ana", "zap", target="orc")
    assert table.effects("orc") == []
    assert table.texts("red")[-1] == "Orc is immune to the effect unconscious."
    table.do("apply_effect", targets=["orc"], name="favor")
    table.do("damage", targets=["orc"], amount=18)
    table.do("end_fight")
    assert table.effects("orc") == ["favor", "unconscious"]


def test_odds_with_a_bonus_die_and_a_typed_part_are_exact():
    modifiers = [
        {"tags": ["check"], "add": "-1d4"},
        {"tags": ["damage"], "add": "1d6+power", "types": ["fire"]},
    ]
    ana = having(ANA, trait(modifiers=modifiers)) | {"stats": {"power": 2}}
    table = skirmish(ana, ORC | {"resistances": ["fire"]})
    grapple = table.odds("ana", "grapple", target="orc").outcomes
    assert exact(grapple) == contest(d(20) + 2 - d(4) > d(20))
    damage = table.odds("ana", "attack", target="orc").damage
    assert exact(damage) == oracle(2 @ d(4) + (d(6) + 2) // 2)


def test_added_damage_is_rolled_once_for_an_area_and_halved_with_it():
    blast = ZAP | {"check": {"save": "agility", "dc": 10}, "targets": "enemy"}
    blast |= {"area": 1, "success": [{"damage": 4}], "failure": [{"damage": 4, "half": True}]}
    ana = having(ANA, blast, trait(modifiers=[{"tags": ["damage"], "add": "1d6"}]))
    table = skirmish(ana, ORC, ORC | {"id": "imp", "at": [2, 0]}, settings=NO_REACTIONS)
    table.play("ana", "zap", target="orc", dice={"orc": [1], "imp": [20], "ana": [6]})
    assert (table["orc"].hp, table["imp"].hp) == (8, 13)


def test_a_stat_shows_its_trait_only_while_a_test_holds_even_one_on_itself():
    desperate = trait("desperate", stats={"power": 3}, when={"compare": "hp < 10"})
    modest = trait("modest", stats={"power": 1}, when={"compare": "Power = 0"})
    table = skirmish(having(ANA, desperate, modest), ORC)
    assert terms(table, "power") == (Term("base", 0), Term("modest", 1))
    table.do("damage", targets=["ana"], amount=11)
    assert Term("desperate", 3) in terms(table, "power")


def test_an_amount_may_name_a_pool():
    spend = ZAP | {"effects": [{"damage": "Fury+1"}]}
    table = skirmish(having(ANA, spend) | {"pools": {"fury": 4}}, ORC, settings=NO_REACTIONS)
    table.play("ana", "zap", target="orc")
    assert table["orc"].hp == 13


def test_an_aura_adds_its_sources_stat_and_stops_at_a_wall():
    aura = trait("valor", aura=2, modifiers=[{"tags": ["damage"], "add": "power"}])
    bo = having(BO, aura) | {"stats": {"power": 3}, "at": [0, 2]}
    for walls, mean in ([], 8), ([[0, 1]], 5):
        table = skirmish(ANA, ORC, bo, map=MAP | {"walls": walls})
        assert table.odds("ana", "attack", target="orc").expected_damage == mean


@pytest.mark.parametrize("secret", [{"hidden": True}, {"hidden": False}])
def test_an_aura_that_is_hidden_or_secret_works_and_is_never_named(secret):
    dread = trait("dread", aura=3, affects="enemy", damage=1, stats={"power": -2})
    dread |= {"modifiers": [{"tags": ["damage"], "bonus": -1}], "secret": not secret["hidden"]}
    ghost = {"id": "ghost", "hp": 5, "at": [2, 2], "initiative": 1, "traits": ["dread"]} | secret
    table = skirmish(ANA, ORC, ghost, definitions=[dread], settings=NO_REACTIONS)
    assert table["ana"].hp == 19
    assert len(terms(table, "power")) == 2
    assert terms(table, "power", "red") == (Term("base", 0),)
    assert table.odds("ana", "attack", target="orc", seat="red").expected_damage == 5
    table.play("ana", "attack", target="orc", dice={"ana": [2, 2]})
    assert table["orc"].hp == 15
    assert "dread" not in f"{table.texts('red')} {table.view('red')}".lower()


def test_a_zones_condition_applies_only_inside_it():
    web = {"kind": "condition", "id": "webbed", "prevents": ["attack"]}
    spin = ZAP | {"area": 0, "effects": [{"zone": {"condition": "webbed"}, "rounds": 3}]}
    table = skirmish(having(ANA, spin), ORC, definitions=[web], settings=NO_REACTIONS)
    table.play("ana", "zap", target="orc")
    table.do("end_turn")
    refused = refusal(table, actor="orc", action="attack", target="ana")
    assert refused.message == "Orc is held back by webbed."
    table.play("orc", "move", to=[1, 1])
    attack(table, "orc", "ana")
    assert table["ana"].hp < 20


@pytest.mark.parametrize("bearer", ["ana", "bo"])
def test_a_player_is_offered_what_a_condition_or_an_aura_grants(bearer):
    gift = {"kind": "condition", "id": "gifted", "abilities": ["zap"], "aura": 1}
    table = skirmish(definitions=[gift, FLAME], settings=NO_REACTIONS)
    assert "zap" not in table.options("ana", seat="red")
    table.do("apply_effect", targets=[bearer], name="gifted")
    assert "zap" in table.options("ana", seat="red")
    assert "zap" in table.view("red")["definitions"]
    table.play("ana", "zap", target="orc", seat="red")
    assert table["orc"].hp == 11


def test_a_table_that_asks_nothing_of_the_past_records_none_of_it():
    table = skirmish(having(ANA, FLAME), ORC, settings=NO_REACTIONS)
    table.play("ana", "zap", target="orc")
    table.do("end_turn")
    assert not [e for commit in table.commits for e in commit.events if type(e) is Marked]


def test_studying_a_creature_reads_its_lists():
    orc = having(ORC, trait(immunities=["prone"])) | {"immunities": ["fire"]}
    table = Table("dc20", ANA, orc)
    answers = {"ana": ["immunities"]}
    table.play("ana", "analyze_creature", target="orc", dice={"ana": [15]}, answers=answers)
    assert "Orc's immunities: fire, prone" in [each["text"] for each in table.view("red")["facts"]]


def test_a_bonus_die_is_typed_apart_and_keeps_its_face_in_an_amendment():
    ana = having(ANA, trait(modifiers=[{"tags": ["check"], "add": "1d4"}]))
    table = skirmish(ana, ORC, settings=NO_REACTIONS)
    table.do("set_dice", seat="red", typed=True)
    table.do("set_standing", creature="orc", reaction="defence", answer="always")
    seq = table.do(actor="ana", action="grapple", target="orc").seq
    table.answer("ana", "roll", faces=[3])
    table.answer("ana", "roll", faces=[10])
    stronger = {"type": "adjust", "creature": "ana", "set": {"stats": {"power": 2}}}
    table.do("amend", seq=seq, before=[stronger])
    rolled = [text for text in table.texts() if text.startswith("Ana rolls power")]
    assert "3 knack" in rolled[-1]
    assert "= 15" in rolled[-1]


@pytest.mark.parametrize(("kind", "hp"), [("fire", 9), ("cold", 11)])
def test_a_bonus_may_depend_on_the_type_of_a_spells_damage(kind, hp):
    affinity = trait(modifiers=[{"tags": ["damage"], "bonus": 2, "when": {"types": [kind]}}])
    table = skirmish(having(ANA, FLAME, affinity), ORC, settings=NO_REACTIONS)
    table.play("ana", "zap", target="orc")
    assert table["orc"].hp == hp


@pytest.mark.parametrize("rules", SYSTEMS)
def test_bots_fight_to_the_end_among_auras_pools_and_recharges(rules):
    heat = trait("heat", aura=9, affects="enemy", damage="1d4", types=["fire"])
    luck = trait("luck", aura=9, abilities=["zap"], modifiers=[{"add": "1d4"}])
    pool = {"kind": "pool", "id": "sp", "max": 1, "refill": "round"}
    definitions = [heat, luck, pool, FLAME | {"pools": {"sp": 1}, "recharge": 4}]
    bare = {"items": [], "traits": ["heat", "luck"], "resistances": ["fire"], "hp": 40}
    scene = {} if rules == "three-action" else {"map": MAP}
    table = Table(rules, ANA | bare, ORC | bare, definitions=definitions, start=False, **scene)
    for _ in play_out(table, "sensible", Random(1)):
        pass
    assert min(table["ana"].hp, table["orc"].hp) <= 0
    assert any("Zap recharges" in text for text in table.texts())
