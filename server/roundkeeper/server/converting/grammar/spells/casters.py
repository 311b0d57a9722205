"""Reads what a Spellcasting entry says: its caster's numbers, and its lists of spells."""

import re
from collections.abc import Collection
from copy import deepcopy
from dataclasses import dataclass, field

from roundkeeper.events.model.definitions import Interval
from roundkeeper.server.converting.grammar.phrases import phrase
from roundkeeper.server.converting.grammar.rules import Grammar, Unread
from roundkeeper.server.converting.grammar.wording import plain, sentences

_NTH = r"(?:st|nd|rd|th)"
_HEADING = re.compile(
    r"(?:^|(?<=\s))(?:(?P<cantrips>cantrips?(?: ?\(at[ -]will\))?)|at[ -]will"
    r"|(?P<uses>[1-9]) ?/ ?(?P<per>day|short rest|long rest|rest)(?P<each> each)?"
    rf"|(?P<level>[1-9]){_NTH}(?P<up_to> ?- ?[1-9]{_NTH})?[ -]level ?"
    rf"\((?P<slots>[1-9]) (?:(?P<slot_level>[1-9]){_NTH}[ -]level )?slots?\)) ?:",
    re.IGNORECASE,
)
_ITEM = re.compile(r"(?:[^,()]|\([^()]{0,200}\)){1,300}")
_NAME = re.compile(r"(?:and )?([^\W\d_][\w'/ -]{0,59}?)[ *+\u2020]*(?:\((.*)\))?[ .*+\u2020-]*")
_MOST_WORDS = 7
"""In the name of a spell."""
_MOST_SPELLS = 100


@dataclass(frozen=True)
class Listed:
    """One spell of a list."""

    name: str
    note: str = ""
    """What stood in brackets after it."""
    level: int | None = None
    """The level that it is listed under. An innate spell has none."""
    uses: int | None = None
    per: Interval = "long_rest"
    is_shared: bool = False
    """Whether the spells of its line have their uses in common."""
    is_alone: bool = False
    """Whether it is the entry's one spell, so that the entry's own limit is its limit."""


@dataclass
class Caster:
    """What an entry says."""

    stats: dict[str, int] = field(default_factory=dict)
    score: str = ""
    spells: list[Listed] = field(default_factory=list)
    refills_on_short_rest: bool = False
    unread: list[str] = field(default_factory=list)


_RULES: Grammar[Caster] = Grammar()
phrase("caster", "SELF|it")
phrase("casting_ability", "(?:innate )?spell ?casting (?:ability|modifier)")
phrase("spell_names", r"[a-z'/ ,-]{3,200}?")
_RULES.describes(
    "<caster>",
    r"(?:requiring|requires|needs|using|with) (?:no|only) (?:[a-z]{1,9},? ){0,4}components"
    "(?: to cast (?:its|these|the) spells)?",
    "(?:has|knows) (?:the )?following (?:[a-z]{1,12} )?spells(?: prepared)?:?",
    "(?:can (?:innately )?cast|casts) (?:one of )?the following (?:[a-z]{1,12} )?spells:?",
    "(?:requiring|needs) (?:no|only) (?:[a-z]{1,9},? ){0,4}components:",
)


@_RULES.rule(rf"is an? (?P<level>\d{{1,2}}){_NTH}[ -]level (?:spell ?caster|caster)")
def _has_a_level(caster: Caster, level: str) -> None:
    caster.stats["caster_level"] = int(level)


_NUMBERS = (
    r"(?: \((?:spell )?(?:save )?dc (?P<dc>\d{1,2})"
    r"(?:[,;] <bonus> to hit(?: with spell attacks)?)?\):?)?"
)


@_RULES.rule(
    f"(?:SELF's|its) <casting_ability> is <score>{_NUMBERS}",
    f"(?:using|uses|that uses) <score> as (?:the|its) <casting_ability>:?{_NUMBERS}",
)
def _has_numbers(caster: Caster, score: str | None, dc: str | None, bonus: int | None) -> None:
    caster.score = score or caster.score
    caster.stats |= {"spell_dc": int(dc)} if dc else {}
    caster.stats |= {} if bonus is None else {"spell_attack": bonus}


@_RULES.rule("can (?:innately )?cast <spell_names> at will")
def _casts_at_will(caster: Caster, spell_names: str) -> None:
    # "And" parts two spells, unless it is within a name such as "detect evil and good".
    names = re.split(r", (?:and )?| and (?!(?:good|water|drink|disease|wards)\b)", spell_names)
    caster.spells += [Listed(_as_a_name(each)) for each in names]


@_RULES.rule(f"can innately cast (?!the following|one of)<spell_names>{_NUMBERS}(?=,|$)")
def _casts_one_spell(caster: Caster, spell_names: str, dc: str | None, bonus: int | None) -> None:
    caster.spells.append(Listed(_as_a_name(spell_names), is_alone=True))
    _has_numbers(caster, None, dc, bonus)


@_RULES.rule("regains (?:its|all) expended spell slots when it finishes a short or long rest")
def _refills_on_a_short_rest(caster: Caster) -> None:
    caster.refills_on_short_rest = True


def read_caster(text: str, names: Collection[str]) -> Caster:
    """Read an entry, in which the creature goes by these names."""
    headings = list(_HEADING.finditer(text))[:_MOST_SPELLS]
    ends = [*(each.start() for each in headings), len(text)]
    caster = _with_prose(Caster(), text[: ends[0]], names)
    for heading, end in zip(headings, ends[1:], strict=True):
        line, _, rest = text[heading.end() : end].strip().partition("\n")
        line, _, more = line.partition(". ")
        _add_list(caster, heading, line)
        caster = _with_prose(caster, f"{more}\n{rest}", names)
    return caster


def _with_prose(caster: Caster, text: str, names: Collection[str]) -> Caster:
    for sentence in filter(None, (each.strip("-* ") for each in sentences(text)[:_MOST_SPELLS])):
        attempt = deepcopy(caster)
        try:
            list(_RULES.read(plain(sentence, names).removesuffix(":"), attempt))
        except Unread:
            attempt.spells = caster.spells  # Its numbers stand, but its spells may have a proviso.
            attempt.unread.append(sentence)
        caster = attempt
    return caster


def _add_list(caster: Caster, heading: re.Match[str], line: str) -> None:
    level = 0 if heading["cantrips"] else None
    if heading["slots"]:
        slot = heading["slot_level"] or heading["level"]
        caster.stats[f"max_slot_{slot}"] = int(heading["slots"])
        level = int(slot if heading["up_to"] else heading["level"])
    uses = int(heading["uses"]) if heading["uses"] else None
    per: Interval = "short_rest" if heading["per"] in ("short rest", "rest") else "long_rest"
    items = [each.strip() for each in _ITEM.findall(line) if each.strip(" .-*")]
    is_shared = bool(uses) and not heading["each"] and len(items) > 1
    for item in items:
        found = _NAME.fullmatch(item)
        if found and found[1].count(" ") < _MOST_WORDS and len(caster.spells) < _MOST_SPELLS:
            caster.spells.append(Listed(found[1], found[2] or "", level, uses, per, is_shared))
        else:
            caster.unread.append(f"{heading[0]} {item}")


def _as_a_name(words: str) -> str:
    if words.count(" ") >= _MOST_WORDS or len(words) > 60 or "," in words:
        raise Unread
    return words
