"""Reads a spell: its heading, and then its prose, sentence by sentence.

A sentence that is not understood might limit any other. So if there is one, only the spell's core
is carried out, where that is safe, and the rest is left to the GM.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from roundkeeper.events.model.definitions import Definition, SpellDefinition
from roundkeeper.server.converting.grammar.clauses import (
    conditions,
    harm,
    hindrances,
    saves,
    subjects,
)
from roundkeeper.server.converting.grammar.rules import Grammar, Unread
from roundkeeper.server.converting.grammar.spells import (
    aims,
    blows,
    boons,
    choices,
    endings,
    healing,
    scaling,
    scenery,
    zones,
)
from roundkeeper.server.converting.grammar.spells.draft import SpellDraft
from roundkeeper.server.converting.grammar.spells.finishing import finished
from roundkeeper.server.converting.grammar.spells.heading import (
    is_verbal,
    price_of,
    reach_of,
    timer_of,
)
from roundkeeper.server.converting.grammar.spells.partly_read import Reader, core_of
from roundkeeper.server.converting.grammar.wording import plain, sentences
from roundkeeper.server.converting.stat_blocks import Reading, Spell
from roundkeeper.server.converting.text_abilities import spell_text

_MOST_SENTENCES = 40
_RULES: Grammar[SpellDraft] = Grammar(
    *(each.RULES for each in (aims, blows, healing, boons, choices, endings, zones, scaling)),
    *(each.RULES for each in (subjects, harm, saves, conditions, hindrances)),
    scenery.RULES,
)


def read_spell(spell: Spell) -> Reading:
    """The spell is `shared[0]`. After it come the conditions and actions that it brings."""
    text, extras = spell_text(spell), list[Definition]()
    fields: dict[str, Any] = {"targets": "self", "manual": text}
    if swift := re.search("bonus|reaction", spell.casting_time.lower()):
        fields |= {"cost": 0, "pools": {swift[0]: 1}}
    for reading in (_all_of, core_of):
        with suppress(Unread):
            fields, extras = _understood(spell, reading)
            break
    made = SpellDefinition(
        spell.id, spell.name, text,
        level=spell.level, concentration=spell.concentration, verbal=is_verbal(spell), **fields,
    )  # fmt: skip
    return Reading(shared=(made, *extras), abilities=(spell.id,))


def _understood(
    spell: Spell, reading: Callable[[SpellDraft, list[str], Reader], SpellDraft]
) -> tuple[dict[str, Any], list[Definition]]:
    draft = SpellDraft(
        spell.id[:60], spell.name, fields=price_of(spell), level=spell.level,
        reach=reach_of(spell), timer=timer_of(spell), concentration=spell.concentration,
    )  # fmt: skip
    prose = sentences(f"{spell.text}\n{spell.higher_level}")
    if len(prose) > _MOST_SENTENCES:
        raise Unread
    draft = reading(draft, prose, _read)
    fields, extras = finished(draft)
    return fields | {"manual": " ".join(draft.asides)}, extras


def _all_of(draft: SpellDraft, prose: list[str], read: Reader) -> SpellDraft:
    for sentence in prose:
        read(sentence, draft)
    return draft


def _read(sentence: str, draft: SpellDraft) -> None:
    words = re.sub(r"\byourself\b", "SELF", plain(sentence, {"you"}))
    words = re.sub(r"\byour\b", "SELF's", words)
    if scenery.is_about_objects(words) or choices.is_an_option(draft, sentence):
        return
    draft.sentence, draft.said, draft.subject = sentence, [], "target"
    draft.is_describing = draft.has_described = draft.names_a_creature = False
    before = (len(draft.steps), {**draft.fields}, {*draft.owed})
    for joint in _RULES.read(words, draft):
        draft.joint = joint
        draft.follows_a_creature, draft.names_a_creature = draft.names_a_creature, False
        draft.is_describing &= not (draft.is_lead_in and "," in joint)
    is_idle = draft.has_described and before == (len(draft.steps), draft.fields, draft.owed)
    if is_idle and not scenery.may_only_describe(words, draft.sentences_read):
        raise Unread
    draft.sentences_read += 1
    if draft.here is not draft.base or draft.during:
        draft.here, draft.during = None, None  # The next sentence may or may not be in the branch.
