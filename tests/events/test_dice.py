from fractions import Fraction

import icepool
import pytest
from icepool import d

from roundkeeper.events import dice, engine
from roundkeeper.events.dice.distributions import ways_to_roll
from roundkeeper.events.dice.sources import KeyedDice
from tests.events.cast import refusal, skirmish


@pytest.mark.parametrize(
    ("text", "faces", "total", "dropped"),
    [
        ("1d8 + -2", [5], 3, ()),
        ("D20+3", [17], 20, ()),
        ("2d20kh1", [4, 15], 15, (0,)),
        ("2d20kl1", [4, 15], 4, (1,)),
        ("4d6 dl1", [3, 1, 6, 4], 13, (1,)),
        ("d%", [100], 100, ()),
        ("1d6!", [6, 6, 2], 14, ()),
        ("2d4-1d6", [4, 4, 5], 3, ()),
    ],
)
def test_notation_is_read_and_every_die_is_kept_on_record(text, faces, total, dropped):
    thrown = dice.throw_typed(dice.Plan(dice.parse(text)), list(faces))
    assert (thrown.total, thrown.dropped) == (total, dropped)
    assert [face for _, face in thrown.dice] == faces


@pytest.mark.parametrize(
    "text", ["1d1!", "999999999d6", "1d0", "2d6 banana?", "", "2d6 3", "2d6+", "1d6kh2", "٣d6", "7"]
)
def test_bad_notation_is_refused_and_never_taken_for_another_roll(text):
    assert refusal(skirmish(), "roll", dice=text).code in ("bad_request", "too_large")


def test_a_roll_shows_each_die_and_marks_the_dropped():
    table = skirmish()
    result = engine.result_of(table.do("roll", seat="red", dice="4d6 dl1"))
    [low] = result["dropped"]
    shown = [f"{face} dropped" if n == low else str(face) for n, face in enumerate(result["faces"])]
    assert table.texts("blue")[-1] == f"red rolls: 4d6dl1 [{', '.join(shown)}] = {result['total']}."


def test_a_secret_roll_is_for_the_roller_and_the_gm():
    table = skirmish()
    commit = table.do("roll", seat="red", dice="d20", secret=True)
    assert [len(table.lines(commit, seat)) for seat in ("gm", "red", "blue")] == [1, 1, 0]


def test_keyed_faces_are_even():
    source, plan = KeyedDice(b"secret", 0), dice.Plan(dice.parse("d6"))
    totals = [source.throw(plan, None, str(n)).total for n in range(6000)]
    assert all(900 < totals.count(face) < 1100 for face in range(1, 7))


@pytest.mark.parametrize(
    ("text", "advantage", "adds_die", "oracle"),
    [
        ("3d6+2", 0, False, 3 @ d(6) + 2),
        ("4d6dl1", 0, False, d(6).highest(4, 3)),
        ("5d8kl2-1d4", 0, False, d(8).lowest(5, 2) - d(4)),
        ("2d8", 1, True, d(8).highest(3, 2)),
        ("1d20", -3, True, d(20).lowest(4, 1)),
        ("2d4", 2, False, icepool.highest([2 @ d(4)] * 3)),
        ("2d4+1", -1, False, icepool.lowest([2 @ d(4) + 1] * 2)),
    ],
)
def test_distributions_agree_with_icepool(text, advantage, adds_die, oracle):
    ways = dict(ways_to_roll(dice.with_advantage(dice.parse(text), advantage, adds_die=adds_die)))
    ours = {total: Fraction(n, sum(ways.values())) for total, n in ways.items()}
    assert ours == {total: oracle.probability(total) for total in oracle}
