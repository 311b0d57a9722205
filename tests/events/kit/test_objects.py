"""Doors, levers, traps and things on the floor, and what stands between two creatures."""

import pytest

from roundkeeper.events.rules.kit import Act, objects, parameters, places
from tests.events.cast import ANA, MAP, NO_REACTIONS, ORC, refusal, skirmish


@pytest.mark.parametrize(
    ("thing", "says", "after"),
    [
        ({"kind": "door"}, "opens.", {"open": True}),
        ({"kind": "door", "open": True}, "closes.", {"open": False}),
        ({"kind": "door", "locked": True}, "is locked.", {"open": False}),
        ({"kind": "door", "open": True, "at": [1, 0]}, "will not close.", {"open": True}),
        ({"kind": "container", "open": True, "at": [1, 0]}, "closes.", {"open": False}),
        ({"active": True}, "is switched off.", {"active": False}),
        ({"active": False}, "is switched on.", {"active": True}),
        ({"active": False, "disabled": True}, "does nothing.", {"active": False}),
    ],
)
def test_working_an_object_changes_it_and_says_how(thing, says, after):
    table = skirmish(ANA, ORC, objects=[{"id": "it", "at": [0, 1]} | thing])
    table.play("ana", "interact", target="it")
    assert table.texts()[-1].endswith(says)
    assert {name: getattr(table.encounter.objects["it"], name) for name in after} == after


def test_a_trapped_chest_goes_off_once_and_only_when_it_is_worked():
    chest = {"id": "chest", "kind": "container", "at": [0, 1], "effects": [{"damage": 3}]}
    table = skirmish(ANA, ORC, objects=[chest], settings=NO_REACTIONS)
    table.play("ana", "move", to=[0, 1])
    assert table["ana"].hp == 20
    for _ in range(2):
        table.play("ana", "interact", target="chest")
        assert table["ana"].hp == 17


def test_a_hidden_trap_is_shown_by_going_off_but_not_by_the_gm_placing_someone_on_it():
    pit = {"id": "pit", "kind": "trap", "at": [0, 2], "hidden": True}
    table = skirmish(ANA, ORC, objects=[pit], settings=NO_REACTIONS)
    for at in ([0, 2], [0, 1]):
        table.do("adjust", creature="ana", set={"at": at})
    assert "pit" not in table.view("red").get("objects", {})
    table.play("ana", "move", to=[0, 2])
    assert "pit" in table.view("red")["objects"]
    assert table.texts("red")[-1].endswith("goes off on Ana.")


def test_a_dropped_item_lies_underfoot_and_is_kept_apart_from_its_twin_when_taken(book, toy):
    @book.action(parameters.target())
    def snatch(act: Act):
        act.declare()
        piles.append(pile := objects.drop(act.target, act.target.weapons[0]))
        objects.take(act.me, pile, pile.items[0])

    piles = []
    table = toy(ANA, ORC)
    table.play("ana", "snatch", target="orc")
    assert (piles[0].at, piles[0].items[0].held) == ((1, 0), False)
    assert (table["orc"].items, table.encounter.objects) == ((), {})
    assert len({item.id for item in table["ana"].items}) == 2
    assert {item.title for item in table["ana"].items} == {"sword"}


@pytest.mark.parametrize(("hidden", "refused"), [(False, True), (True, False)])
def test_a_refusal_never_gives_away_a_hidden_object_in_the_way(hidden, refused):
    screen = {"id": "screen", "solid": True, "at": [1, 0], "hidden": hidden}
    table = skirmish(ANA, ORC | {"at": [2, 0]}, objects=[screen])
    assert table.options("ana", seat="red")["attack"].available != refused


@pytest.mark.parametrize(("size", "seen"), [("medium", False), ("large", True)])
def test_a_large_creature_is_in_sight_if_any_of_its_cells_is(size, seen):
    ground = MAP | {"walls": [[1, 0]]}
    table = skirmish(ANA, ORC | {"at": [2, 0], "size": size}, map=ground)
    assert table.options("ana")["attack"].available == seen


def test_the_cells_near_a_creature_stop_at_walls_and_at_the_edge_of_the_map(book, toy):
    @book.action(parameters.cell(lambda act: places.cells_near(act.me, 2)))
    def point(act: Act):
        act.within(act.args.to, 2)
        act.declare()

    table = toy(ANA, map={"width": 2, "height": 3, "walls": [[0, 1], [1, 1]]})
    assert set(table.options("ana")["point"].arguments[0].cells) == {(0, 0), (1, 0)}
    assert "off the map" in refusal(table, actor="ana", action="point", to=[2, 0]).message


def test_one_who_is_off_the_map_is_in_reach_of_everyone():
    away = {key: value for key, value in ORC.items() if key != "at"}
    table = skirmish(ANA, away, map=MAP | {"walls": [[5, 5]]}, settings=NO_REACTIONS)
    table.play("ana", "attack", target="orc", dice={"ana": [1, 1]})
    table.do("end_turn")
    table.play("orc", "attack", target="ana", dice={"orc": [1, 2]})
    assert (table["orc"].hp, table["ana"].hp) == (16, 17)
