"""The exact distribution of a roll's total."""

from collections import Counter
from functools import lru_cache
from math import comb

from roundkeeper.events.dice import Plan, Term
from roundkeeper.events.model.refusal import Refusal

_MOST_WORK = 400_000


def too_complex() -> Refusal:
    return Refusal("too_complex", "This is too complex to give exact odds for.")


@lru_cache(maxsize=256)
def ways_to_roll(plan: Plan) -> tuple[tuple[int, int], ...]:
    """Each total, lowest first, and the number of equally likely throws that give it."""
    ways = {plan.notation.constant: 1}
    work = 0
    for term in plan.notation.terms:
        spread = term.keep * term.sides
        dropping = term.count * (term.keep < term.count) + 1
        work += spread * (term.count * term.sides * dropping + len(ways))
        if term.explodes or work > _MOST_WORK:
            raise too_complex()
        ways = _sum(ways, {term.sign * total: n for total, n in _term(term).items()})
    totals, so_far = [], 0
    for total in sorted(ways, reverse=not plan.best):
        # The best of several throws is this total if none is better, and not all are worse.
        totals.append((total, (so_far + ways[total]) ** plan.repeats - so_far**plan.repeats))
        so_far += ways[total]
    return tuple(sorted(totals))


def _sum(first: dict[int, int], second: dict[int, int]) -> dict[int, int]:
    ways: Counter[int] = Counter()
    for a, a_ways in first.items():
        for b, b_ways in second.items():
            ways[a + b] += a_ways * b_ways
    return ways


def _term(term: Term) -> dict[int, int]:
    faces = range(term.sides, 0, -1) if term.highest else range(1, term.sides + 1)
    if term.keep == term.count:
        ways = {0: 1}
        for _ in range(term.count):
            ways = _sum(ways, dict.fromkeys(faces, 1))
        return ways
    # Deal the dice out to the faces, the kept end first: (dice dealt, total kept) -> ways.
    dealt = Counter({(0, 0): 1})
    for face in faces:
        before, dealt = dealt, Counter()
        for (used, total), n in before.items():
            for more in range(term.count - used + 1):
                kept = min(more, max(term.keep - used, 0))
                dealt[used + more, total + kept * face] += n * comb(term.count - used, more)
    return {total: n for (used, total), n in dealt.items() if used == term.count}
