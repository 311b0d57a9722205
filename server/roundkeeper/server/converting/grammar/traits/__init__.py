"""Reads a stat block's traits, by what they say and not by their names."""

import re

from roundkeeper.events.model.definitions import Trait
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
from roundkeeper.server.converting.grammar.wording import names_of, plain, sentences
from roundkeeper.server.converting.stat_blocks import Entry, Reading, StatBlock

_SENTENCES = Grammar(
    advantages.RULES, auras.RULES, blows.RULES, bonus_actions.RULES, enduring.RULES, nature.RULES
)
"""Each rule matches a whole sentence."""
_LONGEST = 2000


def read_trait(entry: Entry, block: StatBlock) -> Reading:
    """The rules that a trait comes to.

    A sentence that is not understood might limit any other, so it leaves the whole to the GM.
    """
    try:
        return _read(entry, block)
    except Unread:
        return Reading(features=(Trait(entry.id, entry.text, name=entry.name, manual=entry.text),))


def _read(entry: Entry, block: StatBlock) -> Reading:
    if len(entry.text) > _LONGEST:
        raise Unread
    draft, names = TraitDraft(entry, block), _names(entry, block)
    for draft.sentence in sentences(entry.text):
        words = plain(draft.sentence, names)
        if not _SENTENCES.read_whole(words, draft):
            draft.goes_on(words)
    return draft.reading()


def _names(entry: Entry, block: StatBlock) -> set[str]:
    """A trait may shorten its creature's name, as a seahorse's does to "the horse"."""
    nouns = re.findall(r"\bthe ([a-z]{4,})", entry.text.lower())
    return {*names_of(block), *(f"the {n}" for n in nouns if block.name.lower().endswith(n))}
