"""How the sensible bot gets to a foe."""

import pytest

from roundkeeper.events.analysis.bots.estimates import benefit
from roundkeeper.events.dice.sources import KeyedDice
from roundkeeper.events.model.definitions import Condition
from roundkeeper.events.rules.kit import Fighter, Run
from roundkeeper.events.rules.registry import system
from tests.events.bots.positions import (
    ON_CELLS,
    choice,
    foe,
    friend,
    me,
    named,
    play_rounds,
    play_turn,
    position,
)
from tests.events.bots.repertoire import CLAW
from tests.support.table import Table

WALL = [[3, y] for y in range(8) if y != 3]
DOOR = {"id": "door", "kind": "door", "at": [3, 3]}
LOCKED = DOOR | {"locked": True, "key": "key"}
TOOL = {"id": "picks", "traits": ["tool"]}


def behind(door, rules, walls=WALL, **fields):
    return position(me(**fields), foe("orc", [5, 3]), rules=rules, walls=walls, objects=[door])


@pytest.mark.parametrize("rules", ON_CELLS)
@pytest.mark.parametrize("player", [None, "red"])
@pytest.mark.parametrize("door", [DOOR, LOCKED])
def test_it_opens_a_door_to_get_at_a_foe(rules, player, door):
    table = behind(door, rules, player=player, items=[CLAW, {"id": "key"}])
    done = play_rounds(table, 3)
    assert table.encounter.objects["door"].open
    assert named(done[-1]) == "attack"


@pytest.mark.parametrize("rules", ["five-ap", "dc20"])
def test_it_picks_a_lock_where_the_system_allows(rules):
    table = behind(LOCKED | {"dc": 5}, rules, items=[CLAW, TOOL])
    play_rounds(table, 3)
    assert table.encounter.objects["door"].open


@pytest.mark.parametrize("rules", ["five-ap", "action-dice"])
@pytest.mark.parametrize(("player", "tries"), [(None, 0), ("red", 1)])
def test_it_gives_up_on_a_lock_as_soon_as_its_seat_knows_of_it(rules, player, tries):
    table = behind(LOCKED, rules, player=player)
    assert [named(each) for each in play_rounds(table, 2)].count("interact") == tries
    assert play_rounds(table, 4) == []


def test_it_stays_put_when_a_map_is_too_large_to_search():
    ground = {"width": 100, "height": 100, "walls": [[50, y] for y in range(100)]}
    assert play_turn(position(me(at=[49, 50]), foe("orc", [53, 50]), map=ground)) == []


def test_it_takes_the_long_way_round_a_door_that_it_found_locked():
    table = behind(LOCKED, "five-ap", walls=WALL[:-1], player="red", at=[2, 3])
    play_rounds(table, 3)
    assert table["orc"].hp < 30


def test_it_leaves_shut_a_door_that_is_not_in_its_way():
    table = behind(DOOR | {"at": [1, 2]}, "five-ap", walls=[])
    assert {named(each) for each in play_turn(table)} == {"move", "attack"}


def thorns_at(centre, mover, rules):
    witch = foe("witch", [7, 3], initiative=30, abilities=["brambles"])
    table = position(mover, witch, rules=rules)
    aim = {"action": "spell", "option": "brambles"} if rules == "dc20" else {"action": "brambles"}
    table.do(actor="witch", to=centre, **aim)
    table.do("end_turn")
    return table


@pytest.mark.parametrize("rules", ON_CELLS)
def test_it_walks_round_a_harmful_zone(rules):
    table = thorns_at([3, 3], me(), rules)
    assert named(play_rounds(table, 2)[-1]) == "attack"
    assert table["me"].hp == 20


def test_an_archer_steps_out_of_a_harmful_zone_and_shoots():
    table = thorns_at([1, 3], me(items=[CLAW | {"range": 9}]), "five-ap")
    assert [named(each) for each in play_turn(table)][:2] == ["move", "attack"]
    (zone,) = table.encounter.zones.values()
    assert table["me"].at not in zone.cells


def test_it_closes_in_if_its_sword_is_far_better_than_its_sling():
    sling = {"id": "sling", "damage": 1, "range": 9, "held": True}
    table = position(me(items=[sling, CLAW]), foe("orc", [4, 3]))
    assert [(named(each), each.item) for each in play_turn(table)][:2] == [
        ("move", None),
        ("attack", "claw"),
    ]


def test_an_archer_with_no_arrows_closes_in():
    bow = {"id": "bow", "damage": 9, "range": 9, "uses": 1, "held": True}
    table = position(me(items=[bow]), foe("orc", [4, 3]))
    assert [named(each) for each in play_turn(table)][:3] == ["attack", "move", "attack"]


def test_it_does_not_stop_in_a_friends_space():
    corridor = {"width": 14, "height": 1}
    others = friend("pal", [5, 0]), foe("orc", [6, 0])
    table = position(me(at=[0, 0]), *others, rules="dc20", map=corridor)
    assert [each.to for each in play_turn(table) if each.to] == [(4, 0)]


@pytest.mark.parametrize("rules", ON_CELLS)
def test_it_walks_into_an_unseen_creature_only_once_a_turn(rules):
    others = foe("lurker", [1, 0], hidden=True), foe("orc", [9, 0])
    corridor = {"width": 14, "height": 1}
    table = position(me(at=[0, 0], player="red"), *others, rules=rules, map=corridor)
    assert [named(each) for each in play_turn(table) if each.to] == ["move"]


@pytest.mark.parametrize(
    ("weapon", "foe_at", "expected"),
    [
        ("shortsword", 5, ["move", "attack"]),
        ("shortsword", 11, ["move", "quick_dash", "move", "attack"]),
        ("shortbow", 1, ["attack"]),
    ],
)
def test_it_buys_more_movement_only_when_it_has_run_out(weapon, foe_at, expected):
    rogue = me("cunning_action", items=[weapon], stats={})
    table = Table("srd5", rogue, foe("orc", [foe_at, 3]), map={"width": 14, "height": 8})
    assert [named(each) for each in play_turn(table)] == expected


@pytest.mark.parametrize(("rules", "speed"), [("srd5", 30), ("dc20", 6)])
def test_a_change_of_speed_counts_by_its_share_in_any_unit(rules, speed):
    table = Table(rules, {"id": "me", "hp": 9, "stats": {"speed": speed}})
    bearer = Fighter(Run(system(rules), table.encounter, KeyedDice(b"", 0)), "me")
    slowed = benefit(Condition("slowed", stats={"speed": -speed // 3}), bearer)
    held = benefit(Condition("held", prevents=("move",)), bearer)
    assert slowed == pytest.approx(held / 3)


def test_it_does_not_walk_up_for_a_free_blow_that_it_may_not_strike():
    stomp = {"kind": "action", "id": "stomp", "cost": 0, "pools": {"bonus": 1}}
    stomp |= {"when": {"has": ["prone"]}, "effects": [{"damage": 20}]}
    archer = me(items=["shortbow"], stats={}, features=[stomp])
    for conditions, first in (([], "attack"), (["prone"], "move")):
        orc = foe("orc", [5, 3], conditions=conditions)
        assert named(choice(Table("srd5", archer, orc, map={"width": 14, "height": 8}))) == first
