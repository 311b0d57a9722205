from fractions import Fraction

import icepool
import pytest
from icepool import d

from roundkeeper.events import dice, engine
from roundkeeper.events.analysis.script import play_step, read_step
from roundkeeper.events.dice.distributions import average, ways_to_roll
from roundkeeper.events.dice.sources import KeyedDice
from roundkeeper.events.model.refusal import Refusal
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
        ("2d6!kh1", [5, 6, 1], 7, (0,)),
        ("4d6r1k3", [1, 1, 2, 3, 4, 5], 12, (0, 1, 2)),
        ("4D6 D1", [3, 1, 6, 4], 13, (1,)),
        ("2d6ro<3", [3, 1, 4], 5, (0,)),
        ("2d6r<2", [2, 1, 3, 3], 6, (0, 1)),
        ("d6r2r4", [2, 4, 1], 1, (0, 1)),
        ("2d6rr<2", [2, 1, 1, 3], 5, (1, 2)),
        ("(2d6+3)*2", [1, 2], 12, ()),
        ("2 d 6 \xd7 1.5", [1, 2], 4, ()),
        ("3d6/2", [1, 2, 4], 3, ()),
        ("(d6-8)/2", [1], -4, ()),
        ("d6/2*2", [5], 4, ()),
        ("ceil(d6/2)+round(d6/4)+floor(d6/2*2)", [5, 2, 5], 9, ()),
        ("abs(d6-d8)+max(1, d4-3)+min(d4, 2, 3)", [1, 8, 2, 4], 10, ()),
        ("{d8, 2d4}kl1", [5, 1, 2], 3, ()),
        ("4dF", [1, 2, 3, 3], 1, ()),
        ("5d10>7", [6, 7, 8, 1, 10], 3, ()),
        ("3d10<3", [3, 4, 1], 2, ()),
        ("3d10>7f1", [1, 1, 7], -1, ()),
        ("3d10cs>7", [7, 8, 9], 2, ()),
        ("3d10cs>=7df<2", [7, 2, 1], 0, ()),
        ("3d6even", [2, 3, 6], 2, ()),
        ("1d20cs>19cf<2+1", [19], 20, ()),
        ("d6!>5", [5, 6, 4], 15, ()),
        ("d6x>5", [5], 5, ()),
        ("d6xo", [6, 6], 12, ()),
        ("2d6xkh2", [6, 1, 3], 9, (1,)),
        ("d6!p", [6, 6, 1], 11, ()),
        ("d6>5!", [6, 5], 2, ()),
        ("d6>5!!", [6, 5], 1, ()),
        ("3d6min2max5", [1, 3, 6], 10, ()),
        ("(1+2)d(2*2)sd", [4, 1, 2], 7, ()),
        ("(1-2)d6+d4", [2], 2, ()),
        ("(0+1)d6kh2", [2], 2, ()),
        ("/r 1d8[fire]+2 # why", [3], 5, ()),
        ("[[d20\u22121]]", [3], 2, ()),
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
        ("4d6r1k3", 0, False, d(6).reroll([1], depth="inf").highest(4, 3)),
        ("2d6ro<2", 0, False, 2 @ d(6).reroll([1, 2], depth=1)),
        ("8d6/2", 0, False, (8 @ d(6)) // 2),
        ("(2d6+3)*2", 1, True, icepool.highest([(2 @ d(6) + 3) * 2] * 2)),
        ("4dF", 0, False, 4 @ (d(3) - 2)),
        ("5d10>7f1", 0, False, 5 @ d(10).map(lambda face: (face >= 7) - (face == 1))),
        ("3d6xo", 0, False, 3 @ d(6).explode(depth=1)),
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


@pytest.mark.parametrize(
    ("good", "bad", "why"),
    [
        ("d6r<5", "d6r<6", "rerolled for ever"),
        ("d100r<95", "d100r<96", "1 face in 20"),
        ("66d6r<5", "67d6r<5", "over 400 dice"),
        ("d6!>2", "d6!>1", "explode for ever"),
        ("3d6*10", "3d6x10", "never explode"),
        ("3d6x2", "3d6 x 2", "Cannot read 'x 2'"),
        ("8d6d4", "8d6 d4", "Cannot read 'd4'"),
        ("4d6xkh3", "4d6kh3x", "needs x before kh3"),
        ("d6x>4", "d6x2>4", "not supported"),
        ("5d10>7f1", "5d10f1", "needs successes"),
        ("6/(d6+1)", "6/(d6-1)", "divide by zero"),
        ("d6+1/1", "d6+1/0", "divide by zero"),
        ("d1000*1000000", "d1000*1000001", "at most 1,000,000,000"),
        ("(" * 10 + "d6" + ")" * 10, "(" * 11 + "d6" + ")" * 11, "10 deep"),
        ("d6" + "+1" * 49 + " # long", "1d6" + "+1" * 49, "100 characters"),
        ("(100*2)d6", "(100*2+1)d6", "200 dice"),
        ("(4)d6", "(1d4)d6", "cannot be rolled"),
        ("d6*0.5", "d6+0.5", "not a whole number"),
        ("d20[fire]", "d20[20]", "Cannot read"),
    ],
)
def test_each_limit_is_refused_with_its_cause(good, bad, why):
    assert dice.parse(good).terms
    with pytest.raises(Refusal, match=why):
        dice.parse(bad)


def test_dice_that_always_show_one_face_stop_being_rerolled():
    thrown = dice.throw(dice.Plan(dice.parse("d6r1")), lambda sides: 1)
    assert (thrown.total, thrown.marks[-1]) == (2, (2000, "as 2"))


@pytest.mark.parametrize("text", ["d6!", "200d1000k1", "d1000*d1000", "d1000+d100*1000"])
def test_odds_that_are_endless_or_costly_are_refused(text):
    with pytest.raises(Refusal, match="too complex"):
        ways_to_roll(dice.Plan(dice.parse(text)))


@pytest.mark.parametrize(
    ("amount", "plain", "terms"),
    [
        ("1d8+might", "1d8", [("might", 3)]),
        ("1+margin/5", "1", [("(margin/5)", 2)]),
        ("(3+might)d6", "6d6", []),
        ("(might-3)d6", 0, []),
        ("target.hp - DEX", 0, [("target.hp", 7), ("dex", 1)]),
        ("max(1, dex)+damage", 0, [("max(1,dex)", 1), ("damage", 4)]),
        ("d6*dex+Save_DC", "d6*(-1)", [("save_dc", 9)]),
        ("might-d6/2", "0-d6/2", [("might", 3)]),
    ],
)
def test_names_become_numbers_and_those_that_are_added_keep_their_name(amount, plain, terms):
    values = {"might": 3, "margin": 14, "target.hp": 7, "dex": -1, "damage": 4, "save_dc": 9}
    assert dice.resolve(amount, values.__getitem__) == (plain, terms)


def test_an_amount_is_checked_without_knowing_its_names():
    dice.check("d(level)+10/(level-1)")
    with pytest.raises(Refusal, match="for ever"):
        dice.check("d6r<6+level")


@pytest.mark.parametrize(
    ("amount", "twice", "most", "mean"),
    [
        ("d8+3", "2d8+3", 11, 7),
        ("(2d6r1+3)*2-d4[cold]", "(4d6r1+3)*2-2d4[cold]", 29, 19),
        ("4d6k3", "(4d6k3+4d6k3)", 18, 12),
        ("20/d4+5d10>7", "20/2d4+10d10>7", 25, 12),
        ("2d6!", "4d6!", 12, 7),
        ("100d1000", "200d1000", 100_000, 50_050),
        ("101d6+3", "(2*101d6)+3", 609, 356),
    ],
)
def test_any_amount_has_a_double_a_maximum_and_an_average(amount, twice, most, mean):
    assert (dice.doubled(amount), dice.parse(amount).maximum) == (twice, most)
    assert average(amount) == mean


@pytest.mark.parametrize(
    ("typed", "faces", "line"),
    [
        ("2d6r1k1", [1, 2, 5], "rolls: 2d6r1k1 [1 rerolled, 2 dropped, 5] = 5"),
        ("3d10>7f1", [1, 2, 7], "rolls: 3d10>7f1 [1 failure, 2, 7 success] = 0"),
        ("3df", [1, 2, 3], "rolls: 3dF [-1, 0, 1] = 0"),
        ("2d6min2[Holy fire]", [1, 2], "rolls: 2d6min2[Holy fire] [1 as 2, 2] = 4"),
        ("/r d20 + 5 # Stealth", [9], "rolls for Stealth: d20+5 [9] = 14"),
    ],
)
def test_the_log_says_what_became_of_each_die(typed, faces, line):
    table = skirmish()
    step = read_step({"do": {"type": "roll", "dice": typed}, "dice": {"gm": faces}}, "step")
    play_step(table, step, seeded=True, seat="red")
    assert table.texts("blue")[-1] == f"red {line} (typed)."
