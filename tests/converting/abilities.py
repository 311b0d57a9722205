"""What was made of each entry, against its own text and against the same entry in another file."""

import re
from typing import NamedTuple

import msgspec

from roundkeeper.events.dice.distributions import average

_BONUS = re.compile(r"Attack ?: ?([+-] ?\d+) to hit")
_PRINTED = re.compile(r"(\d+)(?: ?\((\d+ ?d\d+(?: ?[+-] ?\d+)?)\))? (\w+)(?: or (\w+))? damage")


class Printed(NamedTuple):
    average: int
    dice: str
    type: str


def parts_of(converted):
    for block, candidate in converted.creatures:
        for entry, part in zip(block.entries, candidate.parts, strict=True):
            yield block, entry, part


def attacks(converted):
    """Each attack that rolls has its printed bonus, and no damage but what is printed.

    One that is fully automated has all of it. Damage with no proviso comes in the printed order.
    """
    for block, entry, part, attack in _attacks(converted):
        printed, damages, wrong = _printed(entry), _damages(part), []
        dealt = [(average(each["damage"]), *each.get("types", ())) for each in damages]
        expected = [(average(each.dice or each.average), each.type) for each in printed]
        bonus = int(_BONUS.search(entry.text)[1].replace(" ", ""))
        if attack.check.bonus != bonus:
            wrong.append(f"it has {attack.check.bonus} to hit")
        is_whole = not part.left_to_gm(block.id)
        is_plain = damages and "when" not in damages[0]
        if is_plain and dealt[:1] != expected[:1]:
            wrong.append(f"it first deals {dealt[:1]}, not {expected[:1]}")
        elif set(dealt) - set(expected) or (is_whole and set(expected) - set(dealt)):
            wrong.append(f"it deals {dealt}, not {expected}")
        yield wrong and f"{block.id}, {entry.name}: {' and '.join(wrong)}"


def averages(converted):
    """The dice that are rolled against the number beside them. They differ only by a misprint."""
    for block, entry, _, _ in _attacks(converted):
        wrong = [
            f"{each.average} for {each.dice}"
            for each in _printed(entry)
            if each.dice and max(average(each.dice), 0) != each.average
        ]
        yield wrong and f"{block.id}, {entry.name}: the file prints {', '.join(wrong)}"


def agreement(first, second):
    """An entry may name others, so it is compared only where both creatures have the same ones."""
    others = {(block.id, entry.id): (block, entry, part) for block, entry, part in parts_of(second)}
    for block, entry, part in parts_of(first):
        twin_block, twin, twin_part = others.get((block.id, entry.id), (None, None, None))
        if twin and _wording(entry) == _wording(twin):
            alike = _rules(part) == _rules(twin_part)
            if alike or _named(entry, block) == _named(twin, twin_block):
                yield not alike and f"{block.id}, {entry.name}: the two files convert differently"


def _attacks(converted):
    for block, entry, part in parts_of(converted):
        rolled = (e for e in part.reading.features if getattr(e, "check", None) and e.check.defence)
        if _BONUS.search(entry.text) and (attack := next(rolled, None)):
            yield block, entry, part, attack


def _printed(entry):
    found = _PRINTED.findall(entry.text)
    return [
        Printed(int(number), dice.replace(" ", ""), type)
        for number, dice, *types in found
        for type in filter(None, types)
    ]


def _damages(part):
    made = msgspec.to_builtins((part.reading.features, part.reading.shared))
    return [each for each in _mappings(made) if "damage" in each]


def _mappings(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _mappings(each)


def _wording(entry):
    text = " ".join(entry.text.split())
    return entry.kind, text, entry.uses, entry.per, entry.recharge, entry.cost, entry.proviso


def _named(entry, block):
    """The other entries that it may rest on. "Makes two melee attacks" rests on every action."""
    return [
        _wording(each)
        for each in block.entries
        if (each.kind == "action" and re.search(r"\b(?:makes|uses)\b", entry.text))
        or each.name.lower() in entry.text.lower()
    ]


def _rules(part):
    made = msgspec.to_builtins(part.reading)
    for each in _mappings(made):
        each.pop("text", None)
        each["manual"] = bool(each.get("manual"))
    return made
