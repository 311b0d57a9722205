"""Reads a stat block's traits, by what they say and not by their names."""

from roundkeeper.events.model.definitions import Trait
from roundkeeper.server.converting.grammar.clauses import (
    conditions,
    grapples,
    harm,
    hindrances,
    saves,
    subjects,
)
from roundkeeper.server.converting.grammar.draft import key_of
from roundkeeper.server.converting.grammar.effects import read_text
from roundkeeper.server.converting.grammar.rules import Grammar, Unread
from roundkeeper.server.converting.grammar.traits import (
    advantages,
    auras,
    blows,
    bonus_actions,
    enduring,
    nature,
)
from roundkeeper.server.converting.grammar.traits.draft import TraitDraft
from roundkeeper.server.converting.grammar.wording import names_of
from roundkeeper.server.converting.stat_blocks import Entry, Reading, StatBlock

_RULES: Grammar[TraitDraft] = Grammar(
    *(each.RULES for each in (advantages, auras, blows, bonus_actions, enduring, nature)),
    *(each.RULES for each in (subjects, harm, saves, conditions, hindrances, grapples)),
)
_LONGEST = 2000


def read_trait(entry: Entry, block: StatBlock) -> Reading:
    """The rules that a trait comes to.

    A sentence that is not understood might limit any other, so it leaves the whole to the GM.
    """
    draft = TraitDraft(key_of(entry, block), entry.name, block, entry=entry)
    try:
        if len(entry.text) > _LONGEST:
            raise Unread
        read_text(entry.text, draft, names_of(block), _RULES)
        return draft.reading()
    except Unread:
        return Reading(features=(Trait(entry.id, entry.text, name=entry.name, manual=entry.text),))
