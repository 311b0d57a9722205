"""What one fight leaves to the next."""

import pytest

from tests.events.cast import ANA, BO, ORC, refusal, skirmish


def second_fight():
    table = skirmish()
    table.do("damage", targets=["orc", "bo"], amount=99)
    table.do("end_fight")
    table.do("add", creatures=[{"id": "wolf", "hp": 9}])
    table.do("start")
    return table


def who_gets_turns(table):
    seen = set()
    for _ in range(8):
        seen.add(table.encounter.turn.creature)
        table.do("end_turn")
    return seen


def test_a_fallen_foe_takes_no_part_in_the_next_fight_but_a_fallen_hero_has_a_place():
    table = second_fight()
    assert table["orc"].initiative is None
    assert sorted(table.view()["order"]) == ["ana", "bo", "wolf"]
    assert who_gets_turns(table) == {"ana", "wolf"}
    table.do("roll_initiative")
    assert table["orc"].initiative is None


@pytest.mark.parametrize(
    "revival",
    [
        {"type": "heal", "targets": ["orc"], "amount": 5},
        {"type": "adjust", "creature": "orc", "set": {"hp": 5}},
    ],
)
def test_one_that_the_gm_revives_joins_at_once(revival):
    table = second_fight()
    table.do(**revival)
    assert "orc" in table.view()["order"]
    assert "orc" in who_gets_turns(table)


def test_a_fight_needs_someone_alive():
    table = skirmish(ORC | {"initiative": None, "hp": 0}, start=False)
    assert refusal(table, "start").message == "There is nobody left alive to fight."


def test_a_rest_does_not_raise_the_dead():
    table = skirmish(
        ANA | {"hp": 1, "max_hp": 9}, BO | {"hp": 0, "max_hp": 9, "conditions": ["dead"]}
    )
    table.do("rest")
    assert (table["ana"].hp, table["bo"].hp) == (9, 0)


def test_what_is_forced_before_a_fight_leaves_its_pools_full():
    zap = {
        "kind": "action",
        "id": "zap",
        "everyone": True,
        "targets": "self",
        "pools": {"mana": 1},
        "effects": [{"heal": 1}],
    }
    table = skirmish(ANA, ORC | {"pools": {"mana": 2}}, start=False, definitions=[zap])
    table.do(actor="orc", action="move", to=[3, 3], force=True)
    table.do(actor="orc", action="zap", force=True)
    table.do("start")
    assert table["orc"].pools == {"ap": 5, "mana": 1}


def test_an_unavailable_action_shows_its_real_price_and_reason():
    table = skirmish(ORC | {"initiative": 20}, ANA)
    attack = table.options("ana", seat="red")["attack"]
    assert (attack.cost, attack.why_not.message) == ({"ap": 2}, "It is not Ana's turn.")
    table.do("apply_effect", targets=["ana"], name="unconscious")
    assert table.options("ana", seat="red")["attack"].why_not.message == "Ana is unconscious."


def test_a_price_does_not_give_away_a_hidden_foe():
    alone, stalked = skirmish(ANA, start=False), skirmish(ANA, ORC | {"hidden": True}, start=False)
    assert alone.options("ana", seat="red") == stalked.options("ana", seat="red")
