"""Throwing dice, with faces from any source."""

from collections.abc import Callable

from roundkeeper.events.dice.notation import Notation, Term
from roundkeeper.events.model import limits
from roundkeeper.events.model.frozen import Frozen
from roundkeeper.events.model.refusal import Refusal

Draw = Callable[[int], int]
"""Gives the face of the next die, from its number of sides."""


class Plan(Frozen):
    """A notation thrown `repeats` times, of which the best or the worst counts."""

    notation: Notation
    repeats: int = 1
    best: bool = True

    @property
    def sides(self) -> tuple[int, ...]:
        return tuple(t.sides for t in self.notation.terms for _ in range(t.count)) * self.repeats


class Throw(Frozen):
    """The dice that fell, as sides and face; the places of those that do not count; the total."""

    dice: tuple[tuple[int, int], ...]
    dropped: tuple[int, ...]
    total: int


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
    """Throw the dice of a plan, drawing each face as it is needed."""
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
