"""What scripts cannot show of srd5's movement: bots' turns, previews, forms and refusals."""

from random import Random

import pytest

from roundkeeper.events.analysis.bots.playing import bot_answer, bot_turn
from roundkeeper.events.analysis.moves import preview_move
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.wire.commands import EndTurn
from roundkeeper.events.wire.queries import PreviewMove
from tests.support.table import Table

MAP = {"width": 30, "height": 5}
HIT = {"kind": "action", "check": {"bonus": 99, "defence": "ac"}}
AXE = HIT | {"id": "axe", "tags": ["attack", "weapon", "melee"], "success": [{"damage": 9}]}
DART = HIT | {"id": "dart", "tags": ["attack", "ranged"], "range": 29, "success": [{"damage": 1}]}
TWICE = {"kind": "action", "id": "multiattack", "routines": [["axe", "axe"]]}
ORC = {"id": "orc", "hp": 30, "at": [0, 2], "initiative": 20, "features": [AXE]}


def ana(x, **fields):
    return {"id": "ana", "player": "red", "hp": 30, "at": [x, 2], "initiative": 9} | fields


def orcs_turn(table):
    """The actions that the sensible bot takes before it ends its turn."""
    taken, rng = [], Random(0)
    while len(taken) < 10:
        if prompt := next(iter(table.encounter.prompts.values()), None):
            table.send(bot_answer(table.moment, prompt, "sensible", rng), "@bot")
        elif isinstance(command := bot_turn(table.encounter, "sensible", rng), EndTurn):
            break
        else:
            table.send(command, "@bot")
            taken.append(command.action)
    return taken


@pytest.mark.parametrize(
    ("x", "features", "actions", "ends_at"),
    [
        (7, [AXE], ["move", "axe"], 6),
        (8, [AXE], ["move", "dash"], 7),
        (20, [AXE], ["move", "dash"], 12),
        (7, [AXE, DART], ["move", "axe"], 6),
        (7, [AXE, DART | {"success": [{"damage": 7}]}], ["move", "axe"], 6),
        (20, [AXE, DART], ["move", "dart"], 6),
    ],
)
def test_a_bot_closes_in_and_dashes_only_with_nothing_better(x, features, actions, ends_at):
    table = Table("srd5", ORC | {"features": features}, ana(x), map=MAP)
    assert orcs_turn(table) == actions
    assert table["orc"].at[0] == ends_at


@pytest.mark.parametrize(("darts", "actions"), [(0, ["move"]), (2, [])])
def test_with_its_action_spent_only_a_melee_bot_walks_up_to_its_foe(darts, actions):
    features = [AXE, *(DART | {"id": f"dart_{n}"} for n in range(darts))]
    table = Table("srd5", ORC | {"features": features}, ana(6), map=MAP)
    table.do(actor="orc", action="search")
    assert orcs_turn(table) == actions


def test_a_bot_moves_between_its_attacks():
    bo = ana(5, id="bo", hp=5, player=None, side="party")
    first = ana(1, hp=5, player=None, side="party")
    table = Table("srd5", ORC | {"features": [AXE, TWICE]}, first, bo, map=MAP)
    assert orcs_turn(table) == ["axe", "move", "axe"]
    assert table["ana"].hp == table["bo"].hp == 0


def test_a_bot_stands_up_and_goes_on_with_what_is_left():
    table = Table("srd5", ORC | {"conditions": ["prone"]}, ana(4), map=MAP)
    assert orcs_turn(table) == ["stand", "move", "axe"]


@pytest.mark.parametrize(("x", "actions"), [(1, ["axe"]), (3, ["escape", "move"])])
def test_a_held_bot_escapes_unless_it_can_strike(x, actions):
    table = Table("srd5", ORC, ana(x), map=MAP)
    table.do("apply_effect", targets=["orc"], name="grappled", level=1)
    assert orcs_turn(table) == actions


def test_a_frightened_bot_stays_back():
    table = Table("srd5", ORC, ana(4), map=MAP)
    table.do("apply_effect", targets=["orc"], name="frightened", source="ana")
    assert orcs_turn(table) == ["dodge"]


def test_a_bot_takes_halved_speed_for_a_bane():
    touch = {"kind": "action", "id": "touch", "cost": 0, "uses": 1, "per": "round"}
    touch["effects"] = [{"condition": "touched", "rounds": 9}]
    touched = {"kind": "condition", "id": "touched", "stats": {"speed_doublings": -1}}
    orc = ORC | {"features": [AXE, touch]}
    table = Table("srd5", orc, ana(1, features=[AXE]), map=MAP, definitions=[touched])
    orcs_turn(table)
    assert [who for who in ("orc", "ana") if "touched" in table.effects(who)] == ["ana"]


def test_a_bot_forces_a_locked_door():
    ground = MAP | {"walls": [[1, y] for y in (0, 1, 3, 4)]}
    door = {"id": "gate", "kind": "door", "at": [1, 2], "locked": True, "dc": 1}
    table = Table("srd5", ORC, ana(5), map=ground, objects=[door])
    assert orcs_turn(table) == ["interact", "move"]
    assert table["orc"].at[0] == 4


def test_a_bot_takes_its_opportunity_attack():
    table = Table("srd5", ORC, ana(1, initiative=30), map=MAP)
    table.do(actor="ana", action="move", to=[3, 2])
    table.send(bot_answer(table.moment, table.prompt("orc"), "sensible", Random(0)), "@bot")
    assert (table["ana"].hp, table["ana"].at) == (21, (3, 2))


@pytest.mark.parametrize("fog", ["off", "sight"])
def test_a_preview_gives_the_feet_and_who_is_provoked(fog):
    table = Table("srd5", ORC, ana(1, initiative=30), map=MAP, settings={"fog": fog})
    away, round_it, dashed, far = (
        preview_move(table.encounter, "red", PreviewMove("ana", to))
        for to in ((4, 2), (1, 1), (13, 2), (14, 2))
    )
    assert (away.cost, [each.creature for each in away.provokes]) == ({"movement": 15}, ["orc"])
    assert (round_it.cost, round_it.provokes) == ({"movement": 5}, ())
    assert (dashed.action, dashed.length, dashed.cost) == ("dash", "60 ft", {"action": 1})
    assert far.why_not.message == "That move takes 65 ft; Ana can go 30 ft."


def test_a_move_asks_for_a_cell_on_a_map_and_for_feet_off_one():
    def form(action, **scene):
        table = Table("srd5", ORC, ana(1), **scene)
        return [each.name for each in table.options("orc")[action].arguments]

    assert form("move", map=MAP) == ["to"]
    assert form("move") == ["amount", "leaving"]
    assert form("dash", map=MAP) == []


@pytest.mark.parametrize(("tags", "cells"), [([], 6), (["half_speed"], 3)])
def test_an_abilitys_move_goes_so_far_and_no_farther(tags, cells):
    lunge = {"kind": "action", "id": "lunge", "targets": "self", "tags": tags}
    lunge["effects"] = [{"to": "self", "does": ["move"]}]
    table = Table("srd5", ORC | {"features": [lunge]}, ana(20), map=MAP)
    table.do(actor="orc", action="lunge")
    assert max(x for x, _ in table.prompt("orc").choices[0].arguments[0].cells) == cells
    with pytest.raises(Refusal, match="not one of those offered"):
        table.answer("orc", "use", to=[cells + 1, 2])
    table.answer("orc", "use", to=[cells, 2])
    assert table["orc"].at == (cells, 2)


def test_a_readied_area_spell_is_aimed_as_it_is_released():
    burst = {"kind": "spell", "id": "burst", "level": 1, "range": 12, "area": 1}
    burst["effects"] = [{"damage": 4}]
    caster = ana(9, initiative=30, features=[burst], stats={"max_slot_1": 1})
    table = Table("srd5", ORC, caster, map=MAP)
    table.do(actor="ana", action="ready", trigger="moves", then="burst", seat="red")
    table.do("end_turn")
    table.do(actor="orc", action="move", to=[2, 2])
    assert (1, 2) in next(e.cells for e in table.prompt("ana").choices[0].arguments if e.cells)
    table.answer("ana", "release_readied", to=[1, 2], seat="red")
    assert table["orc"].hp == 26


def test_a_search_finds_an_object_whose_dc_it_meets():
    latch = {"id": "latch", "kind": "device", "at": [3, 3], "hidden": True, "dc": 13}
    table = Table("srd5", ORC, ana(9), map=MAP, objects=[latch], start=False)
    for face, finders in ((12, ()), (13, ("ana",))):
        table.play("ana", "search", option="investigation", dice={"ana": [face]})
        assert table.encounter.objects["latch"].found_by == finders


def test_one_who_is_only_incapacitated_can_still_move():
    table = Table("srd5", ORC | {"conditions": ["incapacitated", "prone"]}, ana(9), map=MAP)
    table.do(actor="orc", action="stand")
    table.do(actor="orc", action="move", to=[3, 2])
    assert table["orc"].at == (3, 2)
    with pytest.raises(Refusal, match="incapacitated"):
        table.do(actor="orc", action="dash")


def test_opening_a_door_uncovers_one_who_hid_behind_it():
    ground = MAP | {"walls": [[1, y] for y in (0, 1, 3, 4)]}
    door = {"id": "gate", "kind": "door", "at": [1, 2]}
    table = Table("srd5", ORC, ana(5, initiative=30), map=ground, objects=[door])
    table.play("ana", "hide", dice={"ana": [20]})
    table.do("end_turn")
    assert table["ana"].hidden_from == ("orc",)
    table.do(actor="orc", action="interact", target="gate")
    assert table["ana"].hidden_from == ()


def test_a_creature_can_start_hidden():
    table = Table("srd5", ana(5), ORC | {"conditions": ["hidden"]}, map=MAP)
    assert table["orc"].hidden_from == ("ana",)
