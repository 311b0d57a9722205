"""Reading dice notation, such as `2d6+3`."""

import re
from functools import lru_cache

from roundkeeper.events.model import capacity
from roundkeeper.events.model.frozen import Frozen
from roundkeeper.events.model.refusal import Refusal

_TERM = re.compile(
    r"""\s*(?P<signs>(?:[+-]\s*){0,2})
    (?:(?P<count>\d*)d(?P<sides>\d+|%)\s*(?P<explodes>!)?
       \s*(?:(?P<pick>kh|kl|k|dl|dh)(?P<many>\d*))?
      |(?P<number>\d+))\s*""",
    re.VERBOSE | re.ASCII | re.IGNORECASE,
)


class Term(Frozen):
    """Some dice of one size within a notation, of which `keep` count."""

    count: int
    sides: int
    keep: int
    sign: int = 1
    highest: bool = True
    explodes: bool = False


class Notation(Frozen):
    """Dice notation that has been read: its dice, and the number that is added to them."""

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


@lru_cache(maxsize=1024)
def parse(amount: str | int) -> Notation:
    """Read a number, or notation such as `2d6+3`, `d%`, `2d20kh1`, `4d6 dl1` or `1d6!`."""
    text = str(amount).strip()
    if len(text) > capacity.NOTATION_LENGTH:
        raise Refusal("too_large", f"Dice take at most {capacity.NOTATION_LENGTH} characters.")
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
    if sum(term.count for term in terms) > capacity.DICE_PER_ROLL:
        raise Refusal("too_large", f"A roll has at most {capacity.DICE_PER_ROLL} dice.")
    if abs(constant) > capacity.NUMBER:
        raise Refusal("too_large", f"A number can be at most {capacity.NUMBER:,}.")
    return Notation("".join(text.lower().split()), tuple(terms), constant)


def _term(found: re.Match[str], sign: int) -> Term:
    count = int(found["count"] or 1)
    sides = 100 if found["sides"] == "%" else int(found["sides"])
    if count < 1 or sides < 1:
        raise Refusal("bad_request", "A roll needs at least one die, with at least one side.")
    if sides > capacity.DIE_SIDES:
        raise Refusal("too_large", f"A die has at most {capacity.DIE_SIDES} sides.")
    if found["explodes"] and sides == 1:
        raise Refusal("bad_request", "A one-sided die would explode for ever.")
    pick = (found["pick"] or "").lower()
    many = int(found["many"] or 1)
    keep = count if not pick else many if pick[0] == "k" else count - many
    if not 1 <= keep <= count:
        raise Refusal("bad_request", f"{found[0].strip()} must keep from 1 to {count} dice.")
    return Term(count, sides, keep, sign, pick not in ("kl", "dh"), bool(found["explodes"]))
