"""The small parts of a description: names, lists, distances, rolls and tests."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from msgspec.structs import replace

from roundkeeper.events.model.definitions import Ability, Check, Definition, Interval, Item, When
from roundkeeper.events.model.naming import singular

if TYPE_CHECKING:
    from roundkeeper.events.rules.kit.system import System

INTERVALS: dict[Interval, str] = {
    "turn": "each turn",
    "round": "each round",
    "fight": "each fight",
    "short_rest": "between rests",
    "long_rest": "between long rests",
}
_ENDINGS = {
    "moved": "moving",
    "attacked": "attacking",
    "cast": "casting a spell",
    "damaged": "taking damage",
    "healed": "being healed",
    "rested": "resting",
    "short_rest": "a short rest",
    "used": "being used",
    "apart": "parting from its source",
    "warded_off": "keeping a condition off",
    "betrayed": "harm from its source's side",
    "source_out": "its source going down",
}
_INITIALS = re.compile(r"\b(?:[b-df-hj-np-tv-xz]{2}|ac|ap)\b")
"""Two letters that spell no word."""


class Words:
    """How one table or pack speaks: its system's units, and the titles of what it defines."""

    def __init__(
        self, rules: System, definitions: Iterable[Definition | Ability | Item] = ()
    ) -> None:
        self.rules, self.length = rules, rules.length
        self._titles = {key: pool.label for key, pool in rules.pools.items()}
        self._titles |= {each.id: each.title for each in definitions}

    def title(self, name: str) -> str:
        """What to call the thing with this id."""
        return self._titles.get(name) or plain(name)

    def titles(self, names: Iterable[str], joint: str = "and") -> str:
        return listed(map(self.title, names), joint)

    def points(self, pools: dict[str, int]) -> list[str]:
        """Each cost that is not nothing, as in `2 AP`."""
        titled = ((amount, self.title(pool)) for pool, amount in pools.items() if amount)
        return [f"{amount} {singular(name) if amount == 1 else name}" for amount, name in titled]


def plain(name: object) -> str:
    """An id or an amount, with spaces for its underscores and capitals for `pd` and the like."""
    text = re.sub(r"\bdamage\.(\w+)", r"\1 damage", str(name))
    text = text.replace("_", " ").replace("target.", "the target's ")
    return _INITIALS.sub(lambda found: found[0].upper(), text)


def listed(parts: Iterable[object], joint: str = "and") -> str:
    """`a, b and c`. Parts that are empty or false are left out."""
    *most, last = [str(each) for each in parts if each] or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


def counted(number: object, noun: str) -> str:
    return f"{plain(number)} {noun}{'s' * (number != 1)}"


def signed(amount: int | str) -> str:
    text = plain(amount).strip()
    return text if text.startswith(("-", "+")) else f"+{text}"


def save(check: Check) -> str:
    """`a DC 12 Agility save`, or `a Dex save against your spell DC`."""
    stat = plain(check.save)
    name = f"{stat[:1].upper()}{stat[1:]} save"
    if check.dc is not None and not check.plus:
        return f"a DC {check.dc} {name}"
    number = f"your {plain(check.stat)}" if check.dc is None else check.dc
    return f"{'an' if name[0] in 'AEIOU' else 'a'} {name} against {number}{_plus(check)}"


def _plus(check: Check) -> str:
    return f" plus {plain(check.plus)}" if check.plus else ""


def roll(check: Check) -> tuple[str, str, str]:
    """Who rolls what, and the headings for what follows if the ability works and if not."""
    if check.save:
        return f"the target makes {save(check)}", "if it fails", "if it succeeds"
    against = check.defence or listed(check.against, "or")
    number = f"the target's {plain(against)}" if against else check.dc
    terms = plain(check.stat or "") + ("" if check.bonus is None else signed(check.bonus))
    return f"roll {terms} against {number}{_plus(check)}", "on a success", "on a failure"


def advantages(check: Check, words: Words) -> str:
    """When its roll has advantage or disadvantage, as words to follow `roll`."""
    tests = zip(words.rules.advantage_words, (check.advantage, check.disadvantage), strict=True)
    return "".join(f", with {word}{provided(when, words)}" for word, when in tests if when)


def endings(happenings: Iterable[str]) -> str:
    """`moving or taking damage`."""
    return listed((_ENDINGS.get(each, plain(each)) for each in happenings), "or")


def test(when: When, words: Words) -> str:
    """A clause to follow "if"."""
    return listed(_clauses(when, words)) or "anything happens"


def _clauses(when: When, words: Words) -> Iterator[object]:
    is_own = when.of == "self"
    who, be, have = ("you", "are", "have") if is_own else ("the target", "is", "has")
    giver = f" by {'the target' if is_own else 'you'}" * when.mine
    yield when.has and f"{who} {be} {words.titles(when.has, 'or')}{giver}"
    yield when.traits and f"{who} {have} the trait {words.titles(when.traits, 'or')}"
    yield when.immune and f"{who} {be} immune to {words.titles(when.immune, 'or')}"
    yield when.largest and f"{who} {be} {when.largest} or smaller"
    if when.suffered:
        turn = f"{'your' if is_own else 'its'} last turn"
        yield f"{who} {have} taken {listed(when.suffered, 'or')} damage since {turn}"
    yield when.sees and f"{who} can see {'the target' if is_own else 'you'}"
    yield when.who and f"the target is {'you' if when.who == 'self' else f'an {when.who}'}"
    yield when.within is not None and f"the target is within {words.length(when.within)}"
    yield when.ally_beside and "an ally is beside the target"
    yield when.moved and f"you have come {words.length(when.moved)} towards the target this turn"
    yield when.tags and f"it is tagged {words.titles(when.tags)}"
    yield when.types and f"the damage is {listed(when.types, 'or')}"
    yield when.outcome and f"the roll is a {listed(map(plain, when.outcome), 'or')}"
    if when.advantage is not None:
        yield f"the roll has {words.rules.advantage_words[not when.advantage]}"
    yield when.fighting is not None and f"{'a' if when.fighting else 'no'} fight is under way"
    yield plain(when.compare)
    yield "either " * (len(when.any) > 1) + " or ".join(test(each, words) for each in when.any)
    yield when.unless and f"it is not so that {test(when.unless, words)}"


def provided(when: When | None, words: Words) -> str:
    """Words that end a clause with "if" or "unless", led by a space. With no test, nothing."""
    if when is None:
        return ""
    if when.unless is None:
        return f" if {test(when, words)}"
    rest = listed(_clauses(replace(when, unless=None), words))
    return f"{rest and f' if {rest},'} unless {test(when.unless, words)}"
