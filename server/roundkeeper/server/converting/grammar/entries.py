"""Reads a stat block's actions, legendary actions and reactions."""

import re
from typing import Any

from msgspec.structs import replace

from roundkeeper.events.model.definitions import (
    ActionDefinition,
    Area,
    Consequence,
    Definition,
    ReactionDefinition,
)
from roundkeeper.server.converting.grammar.attacks import read_attack
from roundkeeper.server.converting.grammar.borrowing import borrowed
from roundkeeper.server.converting.grammar.draft import Draft, walk
from roundkeeper.server.converting.grammar.effects import read_effects
from roundkeeper.server.converting.grammar.forms import in_its_form, is_in_form
from roundkeeper.server.converting.grammar.multiattacks import read_multiattack
from roundkeeper.server.converting.grammar.reactions import REACTIONS
from roundkeeper.server.converting.grammar.repertoire import Named, Repertoire
from roundkeeper.server.converting.grammar.rules import Pattern
from roundkeeper.server.converting.grammar.wording import id_of, names_of, plain, sentences
from roundkeeper.server.converting.stat_blocks import Entry, Reading, StatBlock

_ONE_OF = Pattern("SELF uses one of the following(?: <looks>)?:?")
_OPTION = re.compile(r"(?:- )?([A-Z][\w' -]{1,40})[.:] (.+)")
_LONGEST = 4000
"""No entry that is understood is anywhere near this many characters."""


def read_entry(entry: Entry, block: StatBlock) -> Reading:
    """The abilities that an entry comes to. What was not understood is in their `manual`."""
    names = names_of(block)
    reading = _by_itself(entry, block, names) or _with_others(entry, block, names)
    reading = reading or Reading(features=(_ability(entry, manual=entry.text or entry.name),))
    if entry.proviso and not is_in_form(entry.proviso, block, names):
        features = (
            replace(each, manual=f"({entry.proviso}.) {each.manual}".strip())
            for each in reading.features
            if isinstance(each, ActionDefinition | ReactionDefinition)
        )
        return replace(reading, features=tuple(features))
    return reading


def _by_itself(entry: Entry, block: StatBlock, names: frozenset[str]) -> Reading | None:
    """An entry that names no other, with an ability for each way of using it."""
    if len(entry.text) > _LONGEST:
        return None
    if options := _options(entry, names):
        return _one_of(entry, options, block, names)
    if not (first := _draft(entry, block, names)):
        return None
    others = (_draft(entry, block, names, each) for each in dict.fromkeys(first[0].variants))
    ways = [first, *filter(None, others)]
    shares = entry.id if len(ways) > 1 and (entry.uses or entry.recharge) else None
    return Reading(
        features=tuple(
            _ability(
                _as_variant(entry, draft.variant), manual=left, shares=shares, **_fields(draft)
            )
            for draft, left in ways
        ),
        shared=tuple({k: v for draft, _ in ways for k, v in draft.shared.items()}.values()),
    )


def _draft(
    entry: Entry, block: StatBlock, names: frozenset[str], variant: str = ""
) -> tuple[Draft, str] | None:
    def blank() -> Draft:
        return Draft(
            f"{block.id[:35]}_{entry.id[:40]}", entry.name, block, variant=variant, needs_ends=True
        )

    if entry.kind == "reaction":
        draft, left = read_effects(entry.text, blank(), names, REACTIONS)
        return (draft, left) if "trigger" in draft.fields and draft.steps else None
    if attack := read_attack(entry.text, blank(), names):
        return attack
    draft, left = read_effects(entry.text, blank(), names)
    is_aimed = "range" in draft.fields or "area" in draft.fields
    if not is_aimed and all(step.entry.to == "self" for step in walk(draft.steps)):
        draft.set(targets="self")
    elif not is_aimed or draft.fields.get("area") == 0:
        return None
    return (draft, left) if draft.steps else None


def _fields(draft: Draft) -> dict[str, Any]:
    """What its user does after a burst round itself must wait until all in it have rolled."""
    fields, entries, area = draft.fields, draft.consequences(), draft.fields.get("area")
    if not (isinstance(area, Area) and area.radius and fields.get("targets") == "self"):
        return draft.ability_fields()
    if not entries[-1].does:
        return draft.ability_fields()
    is_one = len(entries) == 2 and entries[0].when is None
    burst = entries[0] if is_one else Consequence(success=entries[:-1])
    burst = replace(burst, to="self", area=area.radius, when=area.when)
    return fields | {"area": None, "effects": (burst, entries[-1])}


def _as_variant(entry: Entry, variant: str) -> Entry:
    if not variant:
        return entry
    name = f"{entry.name[:60]} ({variant.replace('_', ' ')})"
    return replace(entry, id=f"{entry.id[:60]}_{variant}", name=name)


def _options(entry: Entry, names: frozenset[str]) -> list[Entry]:
    """The named paragraphs after "uses one of the following"."""
    first, *lines = entry.text.split("\n")
    found = [_OPTION.fullmatch(line) for line in lines if line.strip()]
    if _ONE_OF.read(plain(first, names)) is None or not all(found):
        return []
    return [replace(entry, id=id_of(each[1]), name=each[1], text=each[2]) for each in found if each]


def _one_of(entry: Entry, options: list[Entry], block: StatBlock, names: frozenset[str]) -> Reading:
    taken = {each.id for each in block.entries}
    shares = entry.id if entry.uses or entry.recharge else None
    features: list[ActionDefinition | ReactionDefinition] = []
    shared: list[Definition] = []
    for number, option in enumerate(options, 1):
        if option.id in taken:
            option = replace(option, id=f"{entry.id[:60]}_{number}")
        taken.add(option.id)
        if reading := _by_itself(option, block, names):
            features += [replace(each, shares=shares) for each in _abilities(reading)]
            shared += reading.shared
        else:
            features.append(_ability(option, manual=option.text, shares=shares))
    return Reading(features=tuple(features), shared=tuple(shared))


def _abilities(reading: Reading) -> list[ActionDefinition | ReactionDefinition]:
    return [e for e in reading.features if isinstance(e, ActionDefinition | ReactionDefinition)]


def _with_others(entry: Entry, block: StatBlock, names: frozenset[str]) -> Reading | None:
    """A multiattack, or a legendary or bonus action that is one of the creature's actions."""
    if (
        entry.kind == "reaction"
        or len(entry.text) > _LONGEST
        or not _NAMES_OTHERS.search(entry.text)
    ):
        return None
    own = _repertoire(entry, block, names)
    if entry.kind == "action" and not entry.is_bonus:
        lines = in_its_form([plain(each, names) for each in sentences(entry.text)], block)
        if routines := read_multiattack(lines, own):
            lists = tuple(tuple(p[0] if len(p) == 1 else p for p in each) for each in routines)
            return Reading(features=(_ability(entry, routines=lists),))
        return None
    ways = borrowed(entry.text, own, names)
    shares = entry.id if len(ways) > 1 and (entry.uses or entry.recharge) else None
    features = [
        _ability(_as_variant(entry, key if number else ""), shares=shares, **fields)
        for number, (key, fields) in enumerate(ways.items())
    ]
    return Reading(features=tuple(features)) if features else None


_NAMES_OTHERS = re.compile(r"\b(?:makes?|uses?)\b")


def _repertoire(entry: Entry, block: StatBlock, names: frozenset[str]) -> Repertoire:
    others = [e for e in block.entries if e.kind == "action" and e is not entry and not e.is_bonus]
    readings = ((each, _by_itself(each, block, names)) for each in others[:_MOST_ACTIONS])
    return Repertoire(
        [
            Named(each.name, tuple(_abilities(reading)) if reading else (_ability(each),))
            for each, reading in readings
        ]
    )


_MOST_ACTIONS = 30


def _ability(entry: Entry, **fields: Any) -> ActionDefinition | ReactionDefinition:
    """An ability with an entry's name, text, price and uses."""
    fields |= {"id": entry.id, "name": entry.name, "text": entry.text, "recharge": entry.recharge}
    if entry.uses:
        fields |= {"uses": entry.uses, "per": entry.per}
    if entry.kind == "legendary":
        fields["tags"] = (*fields.get("tags", ()), "legendary")
        price = {"cost": 0, "pools": {"legendary": entry.cost}}
        return ReactionDefinition(**fields | price, trigger="turn_end", whose="other")
    if "trigger" in fields:
        return ReactionDefinition(**fields)
    if entry.kind == "reaction":
        return ActionDefinition(**fields, cost=0, pools={"reaction": 1}, targets="self")
    price = {"cost": 0, "pools": {"bonus": 1}} if entry.is_bonus else {}
    return ActionDefinition(**fields | price)
