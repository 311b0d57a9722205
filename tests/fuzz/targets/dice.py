"""Dice notation. An input is a byte that picks the advantage, and then the text."""

from contextlib import suppress
from math import prod

from roundkeeper.events import dice
from roundkeeper.events.dice.distributions import ways_to_roll
from roundkeeper.events.dice.sources import KeyedDice
from roundkeeper.events.model import limits
from roundkeeper.events.model.refusal import Refusal
from tests.fuzz.mutation import scramble
from tests.fuzz.sources import words_of

LONGEST = 160
RAW_SHARE = 0.5
TOKENS = (
    "d", "D", "d%", "!", "kh", "kl", "k", "dl", "dh", "+", "-", "+-", " ", "\t", "\xa0", "٣", "²",
    "0", "1", "2", "20", "99", "200", "1000", "1000000000", "+1d2", "-200d2kh1", "+d1000", "d1",
)  # fmt: skip


def seeds(source):
    words = words_of(source)
    for field in ("notation", "damage", "heal", "amount"):
        yield from (b"\n" + text.encode() for text in words.get(field, ()))


def mutate(data, rng):
    data = scramble(data, rng, TOKENS)
    return rng.randbytes(1) + data[1:] if rng.random() < 0.2 else data


def run(data, timed):
    with timed(), suppress(Refusal):
        notation = dice.parse(data[1:].decode(errors="replace"))
        _check_reading(notation)
        if notation.terms:
            plan = dice.with_advantage(notation, data[0] % 21 - 10, adds_die=data[0] > 127)
            _check_throws(plan, data)


def _check_reading(notation):
    try:
        again = dice.parse(notation.text)
    except Refusal as refusal:
        raise AssertionError("the text in the log is refused") from refusal
    assert again == notation, "the text in the log means another roll"
    assert sum(term.count for term in notation.terms) <= limits.DICE_PER_ROLL


def _check_throws(plan, data):
    keyed = KeyedDice(data[:64], 0).throw(plan, None, "")
    throws = keyed, dice.throw(plan, lambda sides: 1), dice.throw(plan, lambda sides: sides)
    for thrown in throws:
        assert all(1 <= face <= sides for sides, face in thrown.dice), "a face is impossible"
        assert set(thrown.dropped) < set(range(len(thrown.dice))), "every die is dropped"
        faces = [face for _, face in thrown.dice]
        assert dice.throw(plan, lambda sides, faces=faces: faces.pop(0)) == thrown
    with suppress(Refusal):
        dice.throw_typed(plan, list(data))
    ways = dict(ways_to_roll(plan))
    assert sum(ways.values()) == prod(plan.sides), "the chances do not add up to one"
    assert all(ways.get(thrown.total) for thrown in throws), "a total that was thrown has no chance"
