"""Reads a stat block's actions, legendary actions and reactions."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec import json
from msgspec.structs import replace

from roundkeeper.events.model.definitions import (
    ActionDefinition,
    Area,
    Condition,
    Consequence,
    Definition,
    ReactionDefinition,
    When,
)
from roundkeeper.server.converting.grammar.attacks import read_attack
from roundkeeper.server.converting.grammar.borrowing import at_one_held, borrowed, striking_back
from roundkeeper.server.converting.grammar.clauses.looks import is_a_plain_deed
from roundkeeper.server.converting.grammar.draft import Draft, key_of, walk
from roundkeeper.server.converting.grammar.effects import read_effects
from roundkeeper.server.converting.grammar.forms import is_in_form
from roundkeeper.server.converting.grammar.multiattacks import as_routines, read_multiattack
from roundkeeper.server.converting.grammar.multiattacks.plan import Plan
from roundkeeper.server.converting.grammar.multiattacks.second_hits import on_a_second_hit
from roundkeeper.server.converting.grammar.reactions import REACTIONS
from roundkeeper.server.converting.grammar.repertoire import Named, Repertoire, hits_with, spells_of
from roundkeeper.server.converting.grammar.rules import Pattern
from roundkeeper.server.converting.grammar.wording import id_of, names_of, plain, sentences
from roundkeeper.server.converting.stat_blocks import Entry, Reading, StatBlock
from roundkeeper.server.converting.text_abilities import entry_as_text

_Ability = ActionDefinition | ReactionDefinition
_ONE_OF = Pattern("SELF uses one of the following(?: <looks>)?:?")
_OPTION = re.compile(r"(?:- )?([A-Z][\w'-]{1,20}(?: (?:of |the )*[A-Z][\w'-]{1,20}){0,3})[.:] (.+)")
_NAMES_OTHERS = re.compile(r"\b(?:makes?|uses?|attacks|casts)\b")
_FLYING = Condition("flying", "The GM gives this to a creature that is in the air.")
_MAGIC = re.compile(r"(?<![a-z-])magical(?:ly)?\b")
_LONGEST = 4000
"""No entry that is understood is anywhere near this many characters."""


class _Ways(NamedTuple):
    """An ability for each way of using an entry, and the conditions that they give."""

    abilities: tuple[_Ability, ...]
    shared: tuple[Definition, ...] = ()


def read_entry(
    entry: Entry, block: StatBlock, spells: Mapping[str, Reading] | None = None
) -> Reading:
    """The abilities that an entry comes to. What was not understood is in their `manual`."""
    names = names_of(block)
    ways = _by_itself(entry, block, names) or _with_others(entry, block, names, spells or {})
    if not ways:
        return entry_as_text(entry, has_bonus_actions=True)
    abilities, shared = ways
    if len(abilities) > 1 and (entry.uses or entry.recharge):
        abilities = tuple(replace(each, shares=entry.id) for each in abilities)
    if entry.proviso and not is_in_form(entry.proviso, block):
        limit = f"({entry.proviso}.)"
        abilities = tuple(replace(e, manual=f"{limit} {e.manual}".strip()) for e in abilities)
    return Reading(features=abilities, shared=shared)


def _unread(entry: Entry) -> _Ways:
    features = entry_as_text(entry, has_bonus_actions=True).features
    return _Ways(tuple(each for each in features if isinstance(each, _Ability)))


def _together(parts: Iterable[_Ways]) -> _Ways:
    abilities, shared = list[_Ability](), dict[str, Definition]()
    for part in parts:
        abilities += part.abilities
        shared |= {each.id: each for each in part.shared}
    return _Ways(tuple(abilities), tuple(shared.values()))


def _by_itself(entry: Entry, block: StatBlock, names: frozenset[str]) -> _Ways | None:
    """An entry that names no other."""
    if len(entry.text) > _LONGEST:
        return None
    if entry.kind != "reaction" and (options := _options(entry, block, names)):
        return _together(_by_itself(each, block, names) or _unread(each) for each in options)
    if not (first := _draft(entry, block, names)):
        return None
    others = (_draft(entry, block, names, each) for each in dict.fromkeys(first[0].variants))
    return _together(
        _Ways(
            (_ability(_as_variant(entry, draft.variant), manual=left, **_fields(draft)),),
            tuple(draft.shared.values()),
        )
        for draft, left in (first, *filter(None, others))
    )


def _draft(
    entry: Entry, block: StatBlock, names: frozenset[str], variant: str = ""
) -> tuple[Draft, str] | None:
    """One way of using an entry and what is left to the GM, or None if nothing is understood."""
    blank = Draft(key_of(entry, block), entry.name, block, variant=variant)
    if entry.kind == "reaction":
        draft, left = read_effects(entry.text, blank, names, REACTIONS)
        return (draft, left) if "trigger" in draft.fields and draft.steps else None
    if attack := read_attack(entry.text, blank, names):
        return attack
    draft, left = read_effects(entry.text, blank, names)
    if draft is blank:
        draft, left = _after_its_opening(entry.text, blank, names)
    if _MAGIC.search(entry.text) and any(step.entry.check for step in walk(draft.steps)):
        draft.tag("magical")
    is_aimed = "range" in draft.fields or "area" in draft.fields
    if not is_aimed and all(step.entry.to == "self" for step in walk(draft.steps)):
        draft.set(targets="self")
    elif not is_aimed or draft.fields.get("area") == 0:
        return None
    return (draft, left) if draft.steps else None


def _after_its_opening(text: str, blank: Draft, names: frozenset[str]) -> tuple[Draft, str]:
    """Show the GM a first sentence that may do more, but cannot limit the save that follows it."""
    first, *rest = sentences(text) or [""]
    is_round_itself = rest and "of SELF" in plain(rest[0], names)  # "It" might be something else.
    if is_round_itself and is_a_plain_deed(plain(first, names)):
        draft, left = read_effects(" ".join(rest), blank, names)
        if "area" in draft.fields and any(step.entry.check for step in draft.steps):
            return draft, f"{first} {left}".strip()
    return blank, text


def _fields(draft: Draft) -> dict[str, Any]:
    """What its user does after a burst round itself must wait until all in it have rolled."""
    entries, area = draft.consequences(), draft.fields.get("area")
    is_burst = isinstance(area, Area) and area.radius and draft.fields.get("targets") == "self"
    if not (area and is_burst and entries[-1].does):
        return draft.ability_fields()
    is_one = len(entries) == 2 and entries[0].when is None
    burst = entries[0] if is_one else Consequence(success=entries[:-1])
    burst = replace(burst, to="self", area=area.radius, when=area.when)
    return draft.fields | {"area": None, "effects": (burst, entries[-1])}


def _as_variant(entry: Entry, variant: str) -> Entry:
    if not variant:
        return entry
    name = f"{entry.name[:45]} ({variant[:30].replace('_', ' ')})"
    return replace(entry, id=f"{entry.id[:45]}_{variant[:30]}", name=name)


def _options(entry: Entry, block: StatBlock, names: frozenset[str]) -> list[Entry]:
    """The named paragraphs after "uses one of the following", each with an id that is free."""
    first, *lines = entry.text.split("\n")
    if _ONE_OF.read(plain(first, names)) is None:
        return []
    taken, options = {each.id for each in block.entries}, []
    for number, line in enumerate(lines, 1):
        if not (found := _OPTION.fullmatch(line)):
            return []
        key = f"{entry.id[:60]}_{number}" if id_of(found[1]) in taken else id_of(found[1])
        taken.add(key)
        options.append(replace(entry, id=key, name=found[1], text=found[2]))
    return options


def _with_others(
    entry: Entry, block: StatBlock, names: frozenset[str], spells: Mapping[str, Reading]
) -> _Ways | None:
    """A multiattack, or any other entry that is one of the creature's actions."""
    if len(entry.text) > _LONGEST or not _NAMES_OTHERS.search(entry.text):
        return None
    others = [each for each in repertoire_of(block).actions if each.ways[0].id != entry.id]
    own = Repertoire(others, spells_of(block, spells) if "cast" in entry.text.lower() else ())
    if fields := (striking_back if entry.kind == "reaction" else at_one_held)(
        entry.text, own, names
    ):
        return _Ways((_ability(entry, **fields),))
    if entry.kind == "reaction":
        return None
    if entry.kind == "action" and not entry.is_bonus:
        plan = read_multiattack(entry.text, block, own)
        return _multiattack(entry, block, plan) if plan else None
    choices = borrowed(entry.text, own, names)
    abilities = [_ability(_as_variant(entry, key), **fields) for key, fields in choices.items()]
    if abilities:  # The first has the entry's id, and its name too unless it is one of several.
        name = abilities[0].name if len(abilities) > 1 else entry.name
        abilities[0] = replace(abilities[0], id=entry.id, name=name)
    return _Ways(tuple(abilities)) if abilities else None


def _multiattack(entry: Entry, block: StatBlock, plan: Plan) -> _Ways:
    whole = _ability(entry, routines=as_routines(plan.routines), manual=plan.left)
    if second := on_a_second_hit(entry, plan):
        return _Ways((replace(whole, manual=""), second[0]), second[1])
    if plan.in_flight:
        flying = When(of="self", has=(_FLYING.id,))
        aloft = _ability(
            _as_variant(entry, "flying"), routines=as_routines(plan.in_flight), when=flying
        )
        return _Ways((whole, aloft), (_FLYING,))
    if plan.must_hit:
        mark = Condition(
            key_of(entry, block), name=f"hit with {plan.must_hit[0].name}", unlisted=True
        )
        marking = ReactionDefinition(
            f"{entry.id[:70]}_hit", name=entry.name, trigger="hits", automatic=True, cost=0,
            when=hits_with(plan.must_hit), effects=(Consequence(condition=mark.id, rounds=1),),
        )  # fmt: skip
        may_go_on = When(any=(When(has=(mark.id,), mine=True), When(tags=("routines",))))
        return _Ways((replace(whole, when=may_go_on), marking), (mark,))
    return _Ways((whole,))


def repertoire_of(block: StatBlock) -> Repertoire:
    """A stat block's actions, for the entries that name them."""
    return Repertoire(_actions(json.encode(block)))


@lru_cache(maxsize=1)
def _actions(encoded: bytes) -> list[Named]:
    """A stat block's actions, read once for all that name them. Only its JSON can be a key."""
    block = json.decode(encoded, type=StatBlock)
    names = names_of(block)
    return [
        Named(each.name, (_by_itself(each, block, names) or _unread(each)).abilities)
        for each in block.entries
        if each.kind == "action" and not each.is_bonus
    ]


def _ability(entry: Entry, **fields: Any) -> _Ability:
    """An ability with an entry's name, text, price and uses."""
    fields |= {"id": entry.id, "name": entry.name, "text": entry.text, "recharge": entry.recharge}
    if entry.uses:
        fields |= {"uses": entry.uses, "per": entry.per}
    if entry.kind == "legendary":
        fields["tags"] = (*fields.get("tags", ()), "legendary")
        pools = {"legendary": entry.cost}
        return ReactionDefinition(**fields, cost=0, pools=pools, trigger="turn_end", whose="other")
    if "trigger" in fields:
        return ReactionDefinition(**fields)
    if entry.is_bonus:
        return ActionDefinition(**fields, cost=0, pools={"bonus": 1})
    return ActionDefinition(**fields)
