"""The phrases that rules are made of, such as `<feet>` and `<damage>`, and what each one means.

A phrase matches words as `wording.plain` spells them. Every repetition in one is bounded.
"""

import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, get_args

from roundkeeper.events.model.definitions import Area, Check, Consequence, Size, When
from roundkeeper.events.rules.systems.srd5.stats import DAMAGE_TYPES, SCORES
from roundkeeper.server.converting.stat_blocks import MONSTER_TYPES, SCORE_NAMES

CONDITIONS = (
    "blinded", "charmed", "deafened", "frightened", "grappled", "incapacitated", "invisible",
    "paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned", "unconscious",
)  # fmt: skip
CREATURE_TYPES = (
    *MONSTER_TYPES,
    "demon", "devil", "dwarf", "elf", "gnome", "goblinoid", "halfling", "orc", "shapechanger",
)  # fmt: skip
NUMBERS = {
    "a": 1, "an": 1, "one": 1, "once": 1, "two": 2, "twice": 2, "three": 3, "four": 4, "five": 5,
    "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10, "eleven": 11, "twelve": 12,
}  # fmt: skip
_MINUTES = {"minute": 1, "hour": 60, "day": 24 * 60}
_PLURALS = {"monstrosities": "monstrosity", "dwarves": "dwarf", "elves": "elf"}


class Phrase(NamedTuple):
    """A regular expression with no named groups, and what makes a value of the words it matched."""

    pattern: str
    meaning: Callable[[str], Any] = str


PHRASES: dict[str, Phrase] = {}
SLOT = re.compile(r"(?<!\?P)<([a-z_]+)(?::([a-z_]+))?>")
"""`<feet>`, or `<feet:width>` to give its value another name."""


def phrase(name: str, pattern: str, meaning: Callable[[str], Any] = str) -> None:
    """Define `<name>`. Its pattern may use the phrases that are defined before it."""
    PHRASES[name] = Phrase(
        SLOT.sub(lambda slot: f"(?:{PHRASES[slot[1]].pattern})", pattern), meaning
    )


def found(name: str, words: str) -> list[Any]:
    """The value of each `<name>` in these words."""
    pattern, meaning = PHRASES[name]
    return [meaning(each[0]) for each in re.finditer(rf"\b(?:{pattern})(?!\w)", words)]


def list_of(item: str, joint: str = "and|or") -> str:
    """The pattern of "a", "a and b" and "a, b, or c"."""
    return rf"(?:{item})(?:(?:, (?:{item})){{0,12}},? (?:{joint}) (?:{item}))?"


def _any(words: Iterable[str]) -> str:
    return "|".join(sorted(words, key=len, reverse=True))


def _number(words: str) -> int:
    return NUMBERS.get(words) or int(words)


def _amount(words: str) -> int | str:
    """The dice if there are any, and not the average that is printed before them."""
    amount = words.rpartition("(")[2].strip(")").replace(" ", "")
    if "d" not in amount:
        return int(re.split("[ (]", words)[0])
    return "1" * amount.startswith("d") + amount


def _damage(words: str) -> tuple[Consequence, ...]:
    return tuple(found("blow", words))


def _blow(words: str) -> Consequence:
    amount, kind = words.removesuffix(" damage").rsplit(" ", 1)
    return Consequence(damage=_amount(amount.removesuffix(" points of")), types=(kind,))


def _save(words: str) -> Check:
    """With no DC, as in a spell, it is against its user's."""
    (score,) = found("score", words)
    dc = re.search(r"\d+", words)
    return Check(save=score, dc=int(dc[0])) if dc else Check(save=score, stat="spell_dc")


def _time(words: str) -> Consequence:
    number, unit = words.removesuffix("s").split()
    if unit == "round":
        return Consequence(rounds=_number(number))
    minutes = _number(number) * _MINUTES[unit]
    return Consequence(rounds=10) if minutes == 1 else Consequence(minutes=minutes)


def _shape(words: str) -> Area:
    length, *width = found("feet", words)
    if re.match(r"\d+ feet wide", words):
        length, width = width[0], [length]
    if "line" in words:
        return Area(line=length, width=max(width[0], 1) if width else 1)
    if "cone" in words:
        return Area(cone=length)
    return Area(cube=length) if "cube" in words else Area(radius=length)


phrase("number", rf"[1-9]\d{{0,3}}|{_any(NUMBERS)}", _number)
phrase("bonus", r"[+-] ?\d{1,2}", lambda words: int(words.replace(" ", "")))
phrase("feet", r"\d{1,4} feet", lambda words: int(words.split()[0]) // 5)  # In cells.
phrase("dice", r"(?:[1-9]\d?)?d[1-9]\d{0,2}(?: ?[+-] ?\d{1,3}(?:d[1-9]\d?)?){0,3}", _amount)
phrase("amount", r"\d{1,4} ?\(<dice>\)|<dice>|\(<dice>\)|\d{1,4}(?: \(\d ?\+ ?\d\))?", _amount)
phrase("damage_type", _any(DAMAGE_TYPES))
phrase("damage_types", list_of("<damage_type>"), lambda words: tuple(found("damage_type", words)))
phrase("blow", "<amount>(?: points of)? <damage_type>(?: damage|(?= plus |$))", _blow)
phrase("damage", "<blow>(?:(?:, <blow>){0,3},? (?:plus|and) <blow>){0,4}", _damage)
phrase("score", _any((*SCORE_NAMES, *SCORES)), lambda words: words[:3])
phrase(
    "save",
    r"(?:an? |(?=dc))(?:successful )?(?:dc ?\d{1,2} )?<score> save(?: \(dc ?\d{1,2}\))?",
    _save,
)
phrase("how_made", "(?:(?:melee|ranged) )?(?:weapon )?attack", lambda words: tuple(words.split()))
phrase("condition", _any(CONDITIONS))
phrase("size", _any(get_args(Size)))
phrase("largest", "<size> or smaller", lambda words: When(largest=found("size", words)[0]))
phrase(
    "creature_type",
    f"{_any(_PLURALS)}|(?:{_any(CREATURE_TYPES)})s?",
    lambda words: _PLURALS.get(words, words.removesuffix("s")),
)
phrase(
    "creature_types",
    list_of("(?:an? )?<creature_type>", "and|or|nor"),
    lambda words: tuple(found("creature_type", words)),
)
phrase("time", "<number> (?:round|minute|hour|day)s?", _time)  # A `Consequence` with its timer.
phrase(
    "shape",
    "<feet>(?: long)?(?:,? (?:by |and )?<feet> wide)? line(?: that is <feet> wide)?"
    "|<feet> wide,? <feet> long line|line (?:that is )?<feet> long and <feet> wide"
    "|<feet> (?:cone|cube|radius(?: sphere|,? <feet> (?:high|tall) cylinder)?)",
    _shape,
)
phrase(
    "until_cured",
    "until (?:(?:it is )?(?:removed|freed|lifted|cured) by (?:the|a) "
    "(?:(?:lesser|greater) restoration|remove curse) spell or (?:other|similar) magic"
    "|magic such as the (?:lesser|greater) restoration spell removes the [a-z]{1,20})",
)
phrase("target", "(?:the|that|an?|each) (?:affected )?(?:target|creature|victim)")
phrase("words", "[a-z'-]{1,30}(?: [a-z'-]{1,30}){0,3}?")  # A name. Its rule must look it up.
