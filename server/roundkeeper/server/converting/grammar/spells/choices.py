"""Spells whose caster chooses among several effects."""

import re

from roundkeeper.events.model.definitions import Consequence
from roundkeeper.server.converting.grammar.rules import Grammar
from roundkeeper.server.converting.grammar.spells.draft import SpellDraft
from roundkeeper.server.converting.grammar.wording import id_of

RULES: Grammar[SpellDraft] = Grammar()


@RULES.rule("ha(?:s|ve) resistance to one damage type of SELF's choice: <damage_types>$")
def resists_one(draft: SpellDraft, damage_types: tuple[str, ...]) -> None:
    here, name = draft.here, draft.name[:60]
    for each in damage_types:
        draft.here, draft.name = here, f"{name} ({each})"
        draft.option(each)
        draft.grant(resistances=(each,))
    draft.name = name


@RULES.rule(r"(?:is|be|becomes?) either <condition:one> or <condition:other> \(SELF's choice\)")
def either(draft: SpellDraft, one: str, other: str) -> None:
    here = draft.here
    for each in (one, other):
        draft.here = here
        draft.option(each)
        draft.add(Consequence(condition=each))
    draft.here = None


@RULES.rule("^choose one of the following effects; <target> gains that effect <lasting>$")
def offers_options(draft: SpellDraft) -> None:
    draft.set(options=())
    draft.here = None


def is_an_option(draft: SpellDraft, sentence: str) -> bool:
    """Whether a sentence is the title of an option, as "Cat's Grace." is. If so, go on under it."""
    if "options" not in draft.fields or not re.fullmatch(r"(?:[A-Z][a-z']+[ .]){1,3}", sentence):
        return False
    draft.here = draft.steps
    draft.base = draft.option(id_of(sentence)).success
    draft.name = sentence.rstrip(".")
    return True
