import pytest

from roundkeeper.events import board
from tests.events.cast import ANA, MAP, NO_REACTIONS, ORC, refusal, skirmish
from tests.support.table import Table


def drawn(*rows, **scene):
    """`#` is a wall, `~` difficult, `a` Ana, `o` the orc and `h` a hidden creature."""
    cells = {}
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            cells.setdefault(mark, []).append([x, y])
    ground = {"width": len(rows[0]), "height": len(rows)}
    ground |= {"walls": cells.get("#", []), "difficult": cells.get("~", [])}
    kinds = {"a": ANA, "o": ORC, "h": {"id": "imp", "hp": 5, "hidden": True, "initiative": 1}}
    creatures = [{**kinds[mark], "at": cells[mark][0]} for mark in kinds if mark in cells]
    return skirmish(*creatures, map=ground, settings=NO_REACTIONS, **scene)


def move(to):
    return {"actor": "ana", "action": "move", "to": to, "seat": "red"}


@pytest.mark.parametrize("stops", [[4], [1, 2, 3, 4]])
def test_four_alternating_diagonals_cost_six_however_they_are_split(stops):
    table = Table("action-dice", ANA, map=MAP, settings={"diagonals": "alternating"})
    assert refusal(table, **move([5, 5])).code == "out_of_range"
    for stop in stops:
        table.do(**move([stop, stop]))
    assert refusal(table, **move([5, 4])).code in ("cannot_move", "out_of_range")


def test_size_counts_toward_distance():
    assert board.distance((0, 0), 3, (3, 1), 1) == 1
    assert board.distance((5, 5), 1, (0, 0), 2) == 4


def test_a_move_goes_round_walls_and_pays_for_difficult_ground():
    table = drawn("a#..", ".~..")
    assert refusal(table, **move([3, 0])).code == "out_of_range"
    assert table.do(**move([2, 0])).events[-1].path == ((1, 1), (2, 0))


def test_nothing_slips_between_walls_that_meet_at_a_corner():
    table = drawn("a#", "#o")
    assert "wall" in refusal(table, actor="ana", action="attack", target="orc").message


def test_a_move_cannot_end_on_someone_or_off_the_map():
    table = drawn("ao.")
    assert [refusal(table, **move(to)).code for to in ([1, 0], [0, 1])] == ["cannot_move"] * 2


def test_a_move_ignores_the_unseen_until_it_meets_them():
    table = drawn("a.h.")
    [cells] = [field.cells for field in table.options("ana", seat="red")["move"].arguments]
    assert cells == ((1, 0), (2, 0), (3, 0))
    table.do(**move([3, 0]))
    assert table["ana"].at == (1, 0)


def test_with_no_map_distance_is_the_gms_call():
    table = skirmish(ANA, {**ORC, "at": [900, 0]}, map=None, settings=NO_REACTIONS)
    table.do(actor="ana", action="attack", target="orc")
    assert table["orc"].hp < 18
