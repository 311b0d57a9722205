"""Resistances, immunities and vulnerabilities: those that always hold, and those with a proviso."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from roundkeeper.events.model.definitions import Trait, When
from roundkeeper.events.rules.registry import system
from roundkeeper.events.rules.systems.srd5.stats import DAMAGE_TYPES
from roundkeeper.server.converting.stat_blocks import StatBlock

_TYPE = f"(?:{'|'.join(DAMAGE_TYPES)})"
_TYPES = rf"{_TYPE}(?:(?:,| and|, and) {_TYPE})*+"
_PLAIN = re.compile(rf"{_TYPES}(?: damage)?")
_NONMAGICAL = re.compile(
    rf"({_TYPES})(?: damage)? from non[- ]?magic(?:al)?"
    r"(?:(?:/|,? (?:and )?)non-?(silver|adamantine)(?:ed)?)? (?:weapon attacks|weapons|attacks)"
    r"(?: (?:that aren't|that are not|not made with|not made of|that aren't made with)"
    r" (silver|adamantine)(?:ed)?(?: weapons)?)?"
)
_TAGS = {"silver": "silvered", "adamantine": "adamantine"}
_SPELLINGS = {"exhausted": "exhaustion"}
_TITLES = {
    "resistances": "Damage resistance",
    "immunities": "Immunity",
    "vulnerabilities": "Damage vulnerability",
}


class Defences(NamedTuple):
    lists: dict[str, tuple[str, ...]]
    """What always holds, under the names of a creature's three lists."""
    traits: tuple[Trait, ...]
    """The rest. One that was not understood has only `manual`."""


def defences_of(block: StatBlock, *, has_tags: bool) -> Defences:
    """`has_tags` is whether the rule system marks attacks as magical, silvered and so on."""
    conditions = {each.id for each in system("srd5").conditions}
    lists: dict[str, tuple[str, ...]] = {}
    traits: list[Trait] = []
    for field, title in _TITLES.items():
        phrases = getattr(block, field)
        phrases += block.condition_immunities if field == "immunities" else ()
        always: list[str] = []
        for phrase in (_SPELLINGS.get(each, each) for each in phrases):
            if _PLAIN.fullmatch(phrase):
                always += re.findall(_TYPE, phrase)
            elif field == "immunities" and phrase in conditions:
                always.append(phrase)
            else:
                text = f"{title}: {phrase}."
                trait = Trait(f"{field}_{len(traits) + 1}", text, name=title)
                types, when = _proviso(phrase) if has_tags else ((), None)
                rule = {field: types, "when": when} if when else {"manual": text}
                traits.append(replace(trait, **rule))
        lists[field] = tuple(dict.fromkeys(always))
    return Defences(lists, tuple(traits))


def _proviso(phrase: str) -> tuple[tuple[str, ...], When | None]:
    if phrase == "damage from spells":
        return ("all",), When(tags=("spell",))
    if not (found := _NONMAGICAL.fullmatch(phrase)):
        return (), None
    tags = ("magical", *(_TAGS[metal] for metal in found.groups()[1:] if metal))
    unless = When(any=tuple(When(tags=(tag,)) for tag in (*tags, "trap")))  # A pit is no attack.
    return tuple(re.findall(_TYPE, found[1])), When(unless=unless)
