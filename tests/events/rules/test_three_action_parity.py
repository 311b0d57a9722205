"""In three-action, an attack written as data gets all that a weapon gets."""

import pytest

from tests.support.table import Table

HITS = {"check": {"stat": "str", "defence": "dex"}, "everyone": True, "kind": "action"}
FIRE = {"damage": "1d4", "types": ["fire"]}
SLASH = HITS | {"id": "slash", "tags": ["attack", "weapon"], "success": [{"damage": "1d8"}, FIRE]}
BRAND = {"id": "brand", "damage": "1d8", "held": True, "effects": [FIRE]}
either_way = pytest.mark.parametrize("action", ["attack", "slash"])


def scene(*definitions, vex=None):
    return Table(
        "three-action",
        {"id": "vex", "player": "red", "hp": 30, "initiative": 20, "items": [BRAND]} | (vex or {}),
        {"id": "wren", "player": "blue", "hp": 30, "initiative": 15},
        {"id": "brute", "hp": 40, "initiative": 10, "stats": {"armor": 1}},
        {"id": "imp", "hp": 40, "initiative": 5},
        melees=[["vex", "wren", "brute", "imp"]],
        definitions=[SLASH, *definitions],
    )


@either_way
@pytest.mark.parametrize(
    ("faces", "hp", "of_brute", "of_vex"),
    [
        ([10], 40, [], []),
        ([11, 2, 3], 35, [], []),
        ([20, 1], 28, ["prone"], []),
        ([1, 3], 40, [], ["off_balance"]),
    ],
)
def test_each_degree_has_the_same_result(action, faces, hp, of_brute, of_vex):
    table = scene()
    table.play("vex", action, target="brute", dice={"vex": faces})
    assert (table["brute"].hp, table.effects("brute"), table.effects("vex")) == (
        hp,
        of_brute,
        of_vex,
    )


@either_way
def test_a_guard_gives_disadvantage(action):
    table = scene()
    table.do("give_turn", creature="imp")
    table.play("imp", "defend", target="brute")
    table.do("give_turn", creature="vex")
    table.play("vex", action, target="brute", dice={"vex": [19, 5]})
    assert table["brute"].hp == 40


@either_way
def test_help_with_an_attack_gives_advantage_and_its_bonus(action):
    table = scene()
    table.do("give_turn", creature="wren")
    table.play("wren", "help", ally="vex", then="attack", target="brute", dice={"wren": [11]})
    table.do("give_turn", creature="vex")
    table.play("vex", action, target="imp", dice={"vex": [5]})
    table.play("vex", action, target="brute", dice={"vex": [2, 10, 1, 1]})
    assert (table["brute"].hp, table.effects("vex")) == (38, [])


@either_way
def test_a_hidden_attacker_is_seen_in_time_for_a_reaction(action):
    riposte = {"kind": "reaction", "id": "riposte", "everyone": True, "effects": [{"damage": 2}]}
    table = scene(riposte, vex={"conditions": ["hidden"]})
    answers = {"brute": ["riposte"]}
    table.play("vex", action, target="brute", dice={"vex": [11, 1, 1]}, answers=answers)
    assert table["vex"].hp == 28


def test_the_odds_are_the_same():
    weapon, data = (scene().odds("vex", action, target="brute") for action in ("attack", "slash"))
    assert weapon == data
    assert data.expected_damage == pytest.approx(7 * 9 / 20 + 12 / 20)


def test_a_check_that_is_no_attack_has_no_critical_hit():
    table = scene(SLASH | {"id": "jinx", "tags": []})
    table.play("vex", "jinx", target="brute", dice={"vex": [20, 1, 1]})
    assert (table["brute"].hp, table.effects("brute")) == (38, [])


def test_halved_damage_is_half_of_the_maximum():
    table = scene(SLASH | {"id": "graze", "success": [{"damage": "1d8", "half": True}]})
    table.play("vex", "graze", target="brute", dice={"vex": [20, 1]})
    assert table["brute"].hp == 36


def test_in_an_area_only_the_creature_hit_critically_takes_the_maximum():
    table = scene(SLASH | {"id": "sweep", "area": 1, "targets": "enemy"})
    table.play("vex", "sweep", target="brute", dice={"vex": [11, 2, 3, 20, 1]})
    assert (table["brute"].hp, table["imp"].hp, table.effects("imp")) == (35, 28, ["prone"])


def test_an_area_attack_is_fumbled_once():
    table = scene(SLASH | {"id": "sweep", "area": 1, "targets": "enemy"})
    table.play("vex", "sweep", target="brute", dice={"vex": [1, 4, 1]})
    assert table["vex"].pools["reaction"] == 0
