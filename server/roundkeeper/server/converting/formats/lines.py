"""The lines at the top of a stat block, which every tool prints in much the same words."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, cast, get_args

from msgspec import Meta

from roundkeeper.events.model.definitions import Size
from roundkeeper.events.rules.systems.srd5.stats import SCORES, SKILLS
from roundkeeper.server.converting.formats.headings import ability_id, with_distinct_ids
from roundkeeper.server.converting.formats.markup import cleaned
from roundkeeper.server.converting.stat_blocks import SCORE_NAMES, Entry
from roundkeeper.server.files.faults import Fault

Score = Annotated[int, Meta(ge=0, le=100)]
Bonus = Annotated[int, Meta(ge=-100, le=100)]
HitPoints = Annotated[int, Meta(ge=1, le=1_000_000)]
SpellLevel = Annotated[int, Meta(ge=0, le=9)]
Line = Annotated[str, Meta(max_length=1000)]
Lines = Annotated[tuple[Line, ...], Meta(max_length=100)]

FEET_A_CELL = 5
PARAGRAPH_LENGTH = 40_000
ENTRIES = 100
"""How many entries one creature may have."""
_PHYSICAL = re.compile(r"\b(?:bludgeoning|piercing|slashing)\b")
_LEGENDARY_COUNT = re.compile(r"can take (\d|one|two|three|four|five) legendary actions?", re.I)
_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}


def size_and_types(line: str) -> tuple[Size, tuple[str, ...]]:
    """Of a line such as "Small humanoid (goblinoid), neutral evil". The alignment is dropped."""
    kind, _, rest = cleaned(line).lower().partition("(")
    subtypes = [] if "," in kind else rest.partition(")")[0].split(",")
    words = re.findall(r"[^\W\d_][\w-]*", kind.partition(",")[0])
    sizes = get_args(Size)
    size = words[0] if words and words[0] in sizes else "medium"
    if words[1:3] == ["swarm", "of"] or words[:2] == ["swarm", "of"]:
        words[-1] = words[-1].replace("ies", "y").removesuffix("s")
    types = [each for each in words if each not in (*sizes, "of", "or")]
    types += [ability_id(each) for each in subtypes if each.strip() and "any " not in each]
    return cast("Size", size), tuple(dict.fromkeys(types))[:10]


def speeds(line: str) -> dict[str, int]:
    """In feet. Those in brackets, which hold only in another form, are left out."""
    found: dict[str, int] = {}
    for part in re.split("[,;]", re.sub(r"\([^()]*+\)", "", cleaned(line).lower())):
        pattern = r"(?:(walk|speed|fly|swim|climb|burrow):? ?)?(\d{1,4})(?!\d) ?(?:ft|feet|'|$)"
        if speed := re.match(pattern, part.strip()):
            mode = "speed" if speed[1] in (None, "walk") else speed[1]
            found.setdefault(mode, int(speed[2]))
    return {"speed": 0} | found if found else {}


def senses(line: str) -> dict[str, int]:
    """In cells, with passive Perception. A sense that only one form has is left out."""
    line = cleaned(line).lower()
    pattern = r"(darkvision|blindsight|truesight):? (\d{1,4})(?!\d)(?![^,]*form only)"
    found = {sense: int(feet) // FEET_A_CELL for sense, feet in re.findall(pattern, line)}
    if passive := re.search(r"passive perception:? (\d{1,2})\b", line):
        found["passive_perception"] = int(passive[1])
    return found


def stat_named(name: str) -> str | None:
    """The stat of a save or a skill: `dex_save` for "Dex" or "Saving Throw: DEX"."""
    key = ability_id(cleaned(name)).removeprefix("saving_throw_").removeprefix("skill_")
    key = key.removesuffix("_save")
    if key in SCORES or key in SCORE_NAMES:
        return f"{key[:3]}_save"
    return key if key in SKILLS else None


def rating(challenge: str) -> float | None:
    """A challenge rating such as "1/4", "0.25" or "13 (10,000 XP)"."""
    found = re.match(r"(\d{1,2}(?:\.\d{1,3})?)(?:/([1-9]))?(?!\d)", challenge.strip())
    return float(found[1]) / int(found[2] or 1) if found else None


def proficiency(challenge: str) -> dict[str, int]:
    """The proficiency bonus that goes with a challenge rating."""
    number = rating(challenge)
    return {} if number is None else {"proficiency": 2 + max(int(number) - 1, 0) // 4}


def other_skills(bonuses: Mapping[str, int]) -> str:
    """Those that the rules have no stat for."""
    others = (name for name in bonuses if not stat_named(name))
    return ", ".join(f"{name.removeprefix('Skill: ')} {bonuses[name]:+}" for name in others)


def saves_and_skills(bonuses: Mapping[str, int]) -> dict[str, int]:
    """Those that the rules have a stat for."""
    return {stat: bonus for name, bonus in bonuses.items() if (stat := stat_named(name))}


def damage_phrases(line: str) -> tuple[str, ...]:
    """A line of resistances, as phrases that each stand alone.

    In "cold, piercing, and slashing from nonmagical attacks", the last words are about the
    weapon types and not about cold. After any other type they are taken to be about the whole list.
    """
    phrases: list[str] = []
    for group in cleaned(line).lower().replace("\n", ";").split(";"):
        parts = [part for each in group.split(",") if (part := each.strip(" ."))]
        bare = [re.fullmatch(r"(?:and )?(\w+)(?: damage)?", part) for part in parts]
        first = next((index for index, word in enumerate(bare) if not word), len(parts))
        if first < len(parts):
            is_physical = _PHYSICAL.search(parts[first])
            while first and (not is_physical or _PHYSICAL.search(parts[first - 1])):
                first -= 1
        phrases += [word[1] for word in bare[:first] if word]
        phrases += filter(None, [", ".join(parts[first:])])
    return tuple(dict.fromkeys(phrases))


def legendary_count(entries: Iterable[Entry], preamble: str = "") -> dict[str, int]:
    """How many legendary actions a round: three, unless the paragraph above them says otherwise."""
    if not (texts := [each.text for each in entries if each.kind == "legendary"]):
        return {}
    found = _LEGENDARY_COUNT.search(" ".join([*texts, cleaned(preamble)]))
    count = found[1].lower() if found else "3"
    return {"max_legendary": _COUNTS.get(count) or int(count)}


def listed(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """A creature's entries, without blank ones or the paragraph above the legendary actions."""
    kept = [
        each
        for each in entries
        if (each.text or each.name != "Unnamed")
        and not (each.kind == "legendary" and _is_preamble(each.text))
    ]
    if len(kept) > ENTRIES:
        raise Fault(f"it has more than {ENTRIES} actions and traits.")
    return with_distinct_ids(kept)


def components(line: str) -> tuple[str, ...]:
    """A spell's `V`, `S` and `M`."""
    return tuple(dict.fromkeys(re.findall(r"\b[VSM]\b", line.partition("(")[0].upper())))


def paragraph(text: str) -> str:
    """The text in plain words. Refused if it is far longer than any in a book."""
    # Some single characters stand for whole phrases, so a text may grow.
    if len(text) > PARAGRAPH_LENGTH or len(text := cleaned(text)) > PARAGRAPH_LENGTH:
        raise Fault(f"it has a text of more than {PARAGRAPH_LENGTH:,} characters.")
    return text


def is_metal(armor: str) -> bool:
    """Whether the words after an armor class name armor that is made of metal."""
    return bool(re.search(r"\b(?:chain|(?:chain)?mail|splint|(?:breast)?plate)\b", armor.lower()))


def described(**lines: str) -> str:
    """Those of the lines that say something, each after its name."""
    said = ((name.replace("_", " ").capitalize(), cleaned(line)) for name, line in lines.items())
    return "\n".join(f"{name}: {line}" for name, line in said if line)


def _is_preamble(text: str) -> bool:
    return bool(_LEGENDARY_COUNT.search(text)) and "choosing from the options" in text
