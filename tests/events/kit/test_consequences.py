"""What each field of an ability's, an item's or a trap's effects does."""

import pytest

from tests.events.cast import ANA, BO, NO_REACTIONS, ORC, skirmish
from tests.support.table import Table


def using(*effects, ana=(), orc=(), **fields):
    """A table at which Ana has `charm`, with these effects."""
    charm = {"kind": "action", "id": "charm", "everyone": True, "effects": effects} | fields
    return skirmish(ANA | dict(ana), ORC | dict(orc), BO, definitions=[charm])


def cast(table, **fields):
    table.play("ana", "charm", target="orc", **fields)
    return table


@pytest.mark.parametrize(
    ("pool", "before", "change", "after"),
    [
        ("ap", 2, 1, 3),
        ("ap", 5, 1, 5),
        ("ap", 2, 9, 5),
        ("ap", 7, 1, 7),
        ("ap", 7, -1, 6),
        ("ap", 2, -9, 0),
        ("mp", 2, 9, 11),
    ],
)
def test_a_pool_changes_between_nothing_and_its_size(pool, before, change, after):
    table = using({"pools": {pool: change}}, orc={"pools": {"mp": 0}})
    table.do("adjust", creature="orc", set={"pools": {pool: before}})
    assert cast(table)["orc"].pools[pool] == after


def test_a_cure_ends_the_condition_that_it_names_and_no_other():
    table = using({"cure": "disfavor"}, orc={"conditions": ["disfavor", "favor"]})
    assert cast(table).effects("orc") == ["favor"]


def test_a_fact_goes_to_the_users_player_alone():
    table = cast(using({"fact": "It fears fire."}))
    knows = [any("fears fire" in text for text in table.texts(seat)) for seat in ("red", "blue")]
    assert knows == [True, False]


@pytest.mark.parametrize(("until", "turns"), [("turn_start", 3), ("turn_end", 4)])
def test_a_condition_lasts_until_the_users_next_turn_starts_or_ends(until, turns):
    table = cast(using({"condition": "favor", "rounds": 1, "until": until}))
    for _ in range(turns):
        assert table.effects("orc") == ["favor"]
        table.do("end_turn")
    assert table.effects("orc") == []


def test_a_trap_has_no_user_so_all_its_effects_are_its_victims():
    effects = [
        {"to": "self", "damage": 2},
        {"condition": "disfavor", "rounds": 1, "fact": "Goblin work."},
    ]
    pit = {"id": "pit", "kind": "trap", "at": [1, 1], "effects": effects}
    table = skirmish(objects=[pit])
    table.play("ana", "move", to=[1, 1])
    ana = table["ana"]
    assert (ana.hp, ana.at, ana.effects[0].ends.creature) == (18, (1, 1), "ana")
    assert any("Goblin work." in text for text in table.texts("red"))


def test_damage_to_the_user_is_no_part_of_the_targets_blow():
    table = cast(using({"damage": 3}, {"to": "self", "damage": 1}, {"damage": 4}))
    assert (table["orc"].hp, table["ana"].hp) == (18 - 7, 20 - 1)


def test_a_dodge_spares_the_target_what_follows_but_not_the_user():
    recoil = {"to": "self", "damage": 2, "condition": "favor"}
    table = using({"damage": 1}, recoil, {"condition": "disfavor"}, tags=["attack"])
    cast(table, dice={"orc": [1]}, answers={"orc": ["dodge"]})
    assert (table["orc"].hp, table.effects("orc")) == (18, [])
    assert (table["ana"].hp, table.effects("ana")) == (18, ["favor"])


def test_an_attack_that_deals_nothing_was_not_avoided():
    table = using({"damage": 0, "condition": "disfavor"}, tags=["attack"])
    assert cast(table).effects("orc") == ["disfavor"]


def test_warding_off_the_damage_of_what_is_no_attack_does_not_stop_its_other_effects():
    ward = {"kind": "reaction", "id": "ward", "trigger": "damaged", "targets": "self"}
    table = using({"damage": 2, "condition": "disfavor"})
    table.do("define", definitions=[ward | {"everyone": True, "effects": [{"reduce": 9}]}])
    cast(table, answers={"orc": ["ward"]})
    assert (table["orc"].hp, table.effects("orc")) == (18, ["disfavor"])


CHECKS = {
    "a number": ({"stat": "power", "dc": 12}, lambda n: {"ana": [9 + n]}),
    "a defence": ({"stat": "power", "defence": "agility"}, lambda n: {"ana": [4 + n]}),
    "a contest": (
        {"stat": "power", "against": ["agility"]},
        lambda n: {"ana": [6 + n], "orc": [1]},
    ),
    "a save": ({"save": "agility", "dc": 12}, lambda n: {"orc": [5 - n]}),
}


@pytest.mark.parametrize(("check", "dice"), CHECKS.values(), ids=CHECKS)
@pytest.mark.parametrize(("margin", "hp"), [(0, 17), (1, 13)])
def test_one_pip_decides_each_kind_of_check(check, dice, margin, hp):
    table = using(
        ana={"stats": {"power": 2}},
        orc={"stats": {"agility": 7}},
        check=check,
        success=[{"damage": 5}],
        failure=[{"damage": 1}],
    )
    assert cast(table, dice=dice(margin))["orc"].hp == hp


@pytest.mark.parametrize(("face", "hp"), [(19, 17), (20, 13)])
def test_a_critical_success_takes_the_place_of_a_plain_one(face, hp):
    charm = {
        "kind": "action",
        "id": "charm",
        "everyone": True,
        "check": {"stat": "might", "dc": 15},
    }
    charm |= {"success": [{"damage": 1}], "critical_success": [{"damage": 5}]}
    cast_of_two = [each | {"items": []} for each in (ANA, ORC)]
    table = Table(
        "dc20",
        *cast_of_two,
        map={"width": 4, "height": 4},
        definitions=[charm],
        settings=NO_REACTIONS,
    )
    assert cast(table, dice={"ana": [face]})["orc"].hp == hp


@pytest.mark.parametrize(("face", "hp", "borne"), [(2, 18, []), (1, 16, ["disfavor"])])
def test_a_dodge_also_stops_what_is_written_before_the_damage(face, hp, borne):
    table = using({"condition": "disfavor"}, success=[{"damage": 2}], tags=["attack"])
    cast(table, dice={"orc": [face]}, answers={"orc": ["dodge"]})
    assert (table["orc"].hp, table.effects("orc")) == (hp, borne)


def test_what_cannot_be_dodged_happens_in_the_order_written():
    table = cast(using({"temp_hp": 2}, {"damage": 3}))
    assert (table["orc"].hp, table["orc"].temp_hp) == (17, 0)


@pytest.mark.parametrize("centre", [[7, 7], [2, 0], [1, 2]])
def test_an_area_costs_its_user_the_same_whomever_it_catches(centre):
    table = using({"damage": 1}, {"to": "self", "damage": 5}, area=1, range=9)
    table.play("ana", "charm", to=centre)
    assert table["ana"].hp == 15
