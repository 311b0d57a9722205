"""Dice notation, and throws of it with faces from any source."""

import re
from collections.abc import Callable
from functools import lru_cache

from roundkeeper.events import limits
from roundkeeper.events.frozen import Frozen
from roundkeeper.events.refusal import Refusal

Draw = Callable[[int], int]
"""Gives the face of the next die, from its number of sides."""

_TERM = re.compile(
    r"""\s*(?P<signs>(?:[+-]\s*){0,2})
    (?:(?P<count>\d*)d(?P<sides>\d+|%)\s*(?P<explodes>!)?
       \s*(?:(?P<pick>kh|kl|k|dl|dh)(?P<many>\d*))?
      |(?P<number>\d+))\s*""",
    re.VERBOSE | re.ASCII | re.IGNORECASE,
)


class Term(Frozen):
    count: int
    sides: int
    keep: int
    sign: int = 1
    highest: bool = True
    explodes: bool = False


class Notation(Frozen):
    text: str
    terms: tuple[Term, ...]
    constant: int

    @property
    def maximum(self) -> int:
        """The highest total, if no die explodes."""
        return self.constant + sum(t.keep * (t.sides if t.sign > 0 else -1) for t in self.terms)

    @property
    def rough_mean(self) -> float:
        """The mean, if no die explodes or is dropped."""
        return self.constant + sum(t.sign * t.keep * (t.sides + 1) / 2 for t in self.terms)


class Plan(Frozen):
    """A notation thrown `repeats` times, of which the best or the worst counts."""

    notation: Notation
    repeats: int = 1
    best: bool = True

    @property
    def sides(self) -> tuple[int, ...]:
        return tuple(t.sides for t in self.notation.terms for _ in range(t.count)) * self.repeats


class Throw(Frozen):
    dice: tuple[tuple[int, int], ...]
    dropped: tuple[int, ...]
    total: int


@lru_cache(maxsize=1024)
def parse(amount: str | int) -> Notation:
    """Read a number, or notation such as `2d6+3`, `d%`, `2d20kh1`, `4d6 dl1` or `1d6!`."""
    text = str(amount).strip()
    if len(text) > limits.NOTATION_LENGTH:
        raise Refusal("too_large", f"Dice take at most {limits.NOTATION_LENGTH} characters.")
    terms, constant, place = [], 0, 0
    while place < len(text) or not place:
        found = _TERM.match(text, place)
        if not found or (place and not found["signs"]):
            rest = text[place:]
            raise Refusal("bad_request", f"Cannot read {rest!r} as dice. Try something like 2d6+3.")
        place = found.end()
        sign = -1 if found["signs"].count("-") == 1 else 1
        if found["number"]:
            constant += sign * int(found["number"])
        else:
            terms.append(_term(found, sign))
    if sum(term.count for term in terms) > limits.DICE_PER_ROLL:
        raise Refusal("too_large", f"A roll has at most {limits.DICE_PER_ROLL} dice.")
    if abs(constant) > limits.NUMBER:
        raise Refusal("too_large", f"A number can be at most {limits.NUMBER:,}.")
    return Notation("".join(text.lower().split()), tuple(terms), constant)


def _term(found: re.Match[str], sign: int) -> Term:
    count = int(found["count"] or 1)
    sides = 100 if found["sides"] == "%" else int(found["sides"])
    if count < 1 or sides < 1:
        raise Refusal("bad_request", "A roll needs at least one die, with at least one side.")
    if sides > limits.DIE_SIDES:
        raise Refusal("too_large", f"A die has at most {limits.DIE_SIDES} sides.")
    if found["explodes"] and sides == 1:
        raise Refusal("bad_request", "A one-sided die would explode for ever.")
    pick = (found["pick"] or "").lower()
    many = int(found["many"] or 1)
    keep = count if not pick else many if pick[0] == "k" else count - many
    if not 1 <= keep <= count:
        raise Refusal("bad_request", f"{found[0].strip()} must keep from 1 to {count} dice.")
    return Term(count, sides, keep, sign, pick not in ("kl", "dh"), bool(found["explodes"]))


def with_advantage(notation: Notation, net: int, *, adds_die: bool) -> Plan:
    """Each point of `net` either adds a die and drops one, or throws the whole roll again."""
    if not net:
        return Plan(notation)
    first = notation.terms[0]
    if adds_die and first.keep == first.count and first.sign > 0:
        more = Term(first.count + abs(net), first.sides, first.keep, 1, net > 0, first.explodes)
        return Plan(Notation(notation.text, (more, *notation.terms[1:]), notation.constant))
    return Plan(notation, 1 + abs(net), net > 0)


def throw(plan: Plan, draw: Draw) -> Throw:
    dice: list[tuple[int, int]] = []
    dropped: list[int] = []
    if plan.repeats == 1:
        total = _throw_once(plan.notation, draw, dice, dropped)
        return Throw(tuple(dice), tuple(dropped), total)
    tries = []
    for _ in range(plan.repeats):
        start = len(dice)
        tries.append((_throw_once(plan.notation, draw, dice, dropped), range(start, len(dice))))
    total, kept = (max if plan.best else min)(tries, key=lambda tried: tried[0])
    lost = (index for index in range(len(dice)) if index not in kept or index in dropped)
    return Throw(tuple(dice), tuple(lost), total)


def _throw_once(
    notation: Notation, draw: Draw, dice: list[tuple[int, int]], dropped: list[int]
) -> int:
    """Add the dice, and the places of those that do not count, to the lists."""
    total = notation.constant
    for term in notation.terms:
        chains = []  # An exploding die and the dice that it adds are kept or dropped as one.
        for _ in range(term.count):
            start = len(dice)
            worth = face = draw(term.sides)
            dice.append((term.sides, face))
            while term.explodes and face == term.sides and len(dice) < 2 * limits.DICE_PER_ROLL:
                face = draw(term.sides)
                dice.append((term.sides, face))
                worth += face
            chains.append((worth, start, len(dice)))
            total += term.sign * worth
        if term.keep < term.count:
            chains.sort(key=lambda chain: chain[0], reverse=term.highest)
            for worth, start, end in chains[term.keep :]:
                total -= term.sign * worth
                dropped.extend(range(start, end))
    dropped.sort()
    return total


def throw_typed(plan: Plan, faces: list[int]) -> Throw:
    """Throw with faces read off real dice, taking them from the front of the list."""

    def draw(sides: int) -> int:
        if not faces:
            raise Refusal("bad_request", f"A face is missing for a d{sides}.")
        if not 1 <= faces[0] <= sides:
            raise Refusal("bad_request", f"A d{sides} cannot show {faces[0]}.")
        return faces.pop(0)

    return throw(plan, draw)
