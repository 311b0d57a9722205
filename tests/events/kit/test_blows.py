"""Damage, healing and the effects of weapons, which are the same in every system."""

import pytest

from roundkeeper.events.rules.kit import Act, Attack, attacks, damage, parameters, stages
from tests.events.cast import ANA, BO, NO_REACTIONS, ORC, attack, skirmish
from tests.support.table import Table

WHIP = {"id": "whip", "damage": 2, "held": True, "effects": [{"condition": "stung"}]}


def duel(rules, damage=2, **scene):
    return Table(
        rules,
        ANA | {"items": [WHIP | {"damage": damage}]},
        ORC | {"items": []},
        map={"width": 4, "height": 4},
        **scene,
    )


@pytest.mark.parametrize("rules", ["dc20", "three-action"])
@pytest.mark.parametrize(("face", "hits"), [(15, True), (2, False)])
def test_a_weapons_effects_follow_a_hit_and_not_a_miss(rules, face, hits):
    table = duel(rules, settings=NO_REACTIONS)
    table.play("ana", "attack", target="orc", dice={"ana": [face]}, force=True)
    assert ("stung" in table.effects("orc")) == hits


@pytest.mark.parametrize(("face", "hp", "borne"), [(1, 17, ["stung"]), (2, 18, [])])
def test_in_action_dice_a_hit_that_is_all_dodged_has_no_effect(face, hp, borne):
    table = duel("action-dice", 3)
    answers = {"orc": ["dodge"]}
    table.play("ana", "attack", target="orc", dice={"orc": [1, face]}, answers=answers)
    assert (table["orc"].hp, table.effects("orc")) == (hp, borne)


@pytest.mark.parametrize(("stops", "borne"), [(True, []), (False, ["stung"])])
def test_the_system_says_whether_a_blow_that_is_all_avoided_still_has_effects(
    book, toy, stops, borne
):
    @book.action(parameters.target(), tags=("attack",))
    def lash(act: Act):
        act.declare()
        attacks.strike(Attack(act.me, act.target, act.me.weapons[0]))

    @book.listen()
    def nothing_gets_through(harm: stages.Harm):
        harm.reduce("a ward", harm.left)

    table = toy(
        ANA | {"items": [WHIP | {"damage": 1}]}, ORC, system={"avoiding_stops_effects": stops}
    )
    table.play("ana", "lash", target="orc")
    assert (table["orc"].hp, table.effects("orc")) == (18, borne)


def test_the_dead_suffer_no_effect_of_a_weapon():
    table = skirmish(ANA | {"items": [WHIP]}, ORC | {"conditions": ["dead"]}, settings=NO_REACTIONS)
    attack(table, force=True)
    assert table.effects("orc") == ["dead"]


def test_two_harms_to_one_creature_are_both_dealt(book, toy):
    @book.action(parameters.target())
    def flurry(act: Act):
        act.declare()
        damage.deal([damage.harm_to(act.target, amount) for amount in (1, 4)])

    table = toy(ANA, ORC)
    table.play("ana", "flurry", target="orc")
    assert table["orc"].hp == 18 - 5


def test_only_the_gm_can_heal_the_dead(book, toy):
    @book.action(parameters.target())
    def mend(act: Act):
        act.declare()
        damage.heal(act.target, 3, source=act.me)

    table = toy(ANA, ORC | {"conditions": ["dead"]}, BO)
    for who in ("orc", "bo"):
        table.do("adjust", creature=who, set={"hp": 1})
        table.play("ana", "mend", target=who)
    assert (table["orc"].hp, table["bo"].hp) == (1, 4)
    assert "Orc is past healing." in table.texts()
    assert table.commits[-1].events[-1].source == "ana"
    table.do("heal", targets=["orc"], amount=3)
    assert table["orc"].hp == 4


@pytest.mark.parametrize(("amount", "borne"), [(0, ["asleep"]), (1, [])])
def test_a_condition_that_lasts_until_damaged_ends_at_the_first_point(amount, borne):
    asleep = {"kind": "condition", "id": "asleep", "until": ["damaged"]}
    club = {"id": "club", "damage": amount, "held": True}
    table = skirmish(
        ANA | {"items": [club]},
        ORC | {"conditions": ["asleep"]},
        definitions=[asleep],
        settings=NO_REACTIONS,
    )
    attack(table)
    assert table.effects("orc") == borne
