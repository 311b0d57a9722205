"""Cuts a text into sentences, and puts each in the one spelling that the grammar's rules match."""

import re
from collections.abc import Collection

from roundkeeper.events.rules.systems.srd5.stats import DAMAGE_TYPES
from roundkeeper.server.converting.grammar.phrases import NUMBERS
from roundkeeper.server.converting.stat_blocks import StatBlock

_SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[A-Z])|\n")
_OPENS_WITH_ITS_NAME = re.compile(r"The ([a-z-]+(?: [a-z-]+)??) (?:makes|can|exhales) ")
_DOES_AS_A_MONSTER = re.compile(
    r"\bthe ([a-z-]+(?: [a-z-]+)??)(?:'s weapon attacks| (?:has advantage|regains|moves at least"
    r"|fails a|dies, it|magically|can't|can gain|can deal|sheds|doesn't provoke|drops to 1))\b"
)
_NEVER_ITSELF = {"target", "creature", "humanoid", "attack", "effect", "of", "the", *DAMAGE_TYPES}
_SOMEONE_ELSE = {"ally", "attacker", "host", "master", "mount", "rider", "victim", "wearer"}
_IT = {"them": "it", "their": "its", "themselves": "itself", "themself": "itself"}
_THEM = re.compile(rf"\b(?:{'|'.join(_IT)})\b")
_IRREGULAR = {"are": "is", "aren't": "isn't", "have": "has", "don't": "doesn't"}
_PLURAL = re.compile(
    rf"(^SELF|(?<=^if )SELF|(?<=, )SELF|(?<=^when )SELF|\bthey\b)(?: ({'|'.join(_IRREGULAR)}|make"
    r"|attack|use|hit|take|fail|succeed|regain|move|emit|exhale|release|target|die|deal|add)\b)?"
)
"""A subject that may be plural, as for "the rats" or one who is "they", and its verb."""
_SPELLINGS = tuple(
    (re.compile(written), plain)
    for written, plain in (
        (r"[\u2018\u2019]", "'"),
        (r"(?<=\d) ?[\u2013\u2212] ?(?=\d)|\u2212", "-"),
        (r" ?(?:--|[\u2013\u2014]) ?| - (?!\d)", " -- "),
        (r"(?<![a-z])(?:ft\b(?: ?\.)?|foot\b)", "feet"),
        (r"(?<=\d)(?: ?-{1,2} ?)?feet", " feet"),
        (r"(?<=\(\d) (?=d\d)", ""),
        (r"(?<=feet)-(?=[a-z])", " "),
        (r" (?=[.,:;)])|(?<=\() |[. ]$", ""),
        (r"(?<=[a-z]:)(?=\S)|(?<=[a-z],)(?=[a-z])", " "),
        (r"(?<=\d),(?=\d{3})", ""),
        (r"\bsaving throw", "save"),
        (r"\bhp\b", "hit points"),
        (r"\bhit points maximum|\bmaximum hit points(?= (?:is|are) )", "hit point maximum"),
        (r"\b1 hit points\b", "1 hit point"),
        (r"\bcannot\b", "can't"),
        (r"\btowards\b", "toward"),
        (r"\bhis or her\b", "its"),
        (r"\b(?:her|his)(?= next turn)", "SELF's"),  # A target is always "it".
        (r"\b(?:she|he|him)\b", "it"),
        (
            r"\bher\b(?=$|[,;]| (?:and|or|must|that|to|can|is|takes|until|for|within)\b)",
            "it",
        ),
        (r"\b(?:her|his)\b", "its"),
        (r"\b(?:her|him)self\b", "itself"),
    )
)


def sentences(text: str) -> list[str]:
    """A text's sentences, as they were written."""
    lines = "\n".join(" ".join(line.split()) for line in text.splitlines())
    return [each for each in _SENTENCE_END.split(lines) if each.strip(". ")]


def plain(sentence: str, names: Collection[str] = ()) -> str:
    """A sentence in lower case, with no full stop, and with `SELF` for any of its user's `names`.

    "The hag's reach is 5 ft." gives "SELF's reach is 5 feet". A saving throw is a "save", and
    everyone is "it". So are "they", in a stat block.
    """
    words = " ".join(sentence.split()).lower()
    for written, spelled in _SPELLINGS:
        words = written.sub(spelled, words)
    if names:
        longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        words = re.sub(rf"(?<![\w-])(?:{longest_first})(?![\w-])", "SELF", words)
    if names and "you" not in names:  # In a spell, "they" are its targets.
        words = _THEM.sub(lambda each: _IT[each[0]], words.replace("SELF' ", "SELF's "))
        words = _PLURAL.sub(_singular, words)
    return words.strip()


def _singular(plural: re.Match[str]) -> str:
    subject, verb = plural[1].replace("they", "it"), plural[2]
    return f"{subject} {_IRREGULAR.get(verb, f'{verb}s')}" if verb else subject


def names_of(block: StatBlock) -> frozenset[str]:
    """What a stat block may call its creature: "the dragon", "this fiend", "Grukk"."""
    words = re.findall(r"[\w'-]+", block.name.lower())[:8]
    texts = [entry.text.lower() for entry in block.entries]
    nouns = {" ".join(words[a:b]) for b in range(len(words) + 1) for a in range(b)}
    nouns |= {last[n:] for last in words[-1:] for n in range(len(last) - 3)}  # A seahorse: "horse".
    if not any(f"the {word}" in text for word in words for text in texts):
        nouns |= _former_name(texts)
    nouns |= {*block.types, "monster"}
    if any("in the swarm's space" in text for text in texts):
        nouns.add("swarm")
    for entry in block.entries:
        if opening := _OPENS_WITH_ITS_NAME.match(entry.text):
            nouns.add(opening[1])
    names = {
        f"{the} {noun}"
        for noun in nouns - _NEVER_ITSELF - (_SOMEONE_ELSE - {*words})
        for the in ("the", "this")
    }
    proper = {" ".join(words[:length]) for length in range(1, len(words) + 1)} | {*words}
    names |= {
        name
        for name in proper - _NEVER_ITSELF - NUMBERS.keys() - {"it"}
        if any(
            text.startswith((f"{name} makes ", f"{name} can ", f"{name} attacks "))
            for text in texts
        )
    }
    return frozenset(names)


def _former_name(texts: list[str]) -> set[str]:
    """What the texts of a renamed creature still call it, if only one word can be that."""
    called = {noun for text in texts for noun in _DOES_AS_A_MONSTER.findall(text)}
    called = {noun for noun in called if _NEVER_ITSELF.isdisjoint(noun.split())}
    return called if len(called) == 1 else set()


def id_of(name: str) -> str:
    """The id of an action with this name: `fire_breath` for "Fire Breath (Recharge 5-6)"."""
    return "_".join(re.findall(r"[^\W_]+", name.partition("(")[0].lower().replace("'", "")))[:60]
