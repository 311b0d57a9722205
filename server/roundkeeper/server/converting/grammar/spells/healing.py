"""Spells that restore or grant hit points, or that cure."""

from roundkeeper.events.model.definitions import Consequence
from roundkeeper.server.converting.grammar.clauses import harm
from roundkeeper.server.converting.grammar.phrases import found, list_of, phrase
from roundkeeper.server.converting.grammar.rules import Grammar
from roundkeeper.server.converting.grammar.spells.aims import aim
from roundkeeper.server.converting.grammar.spells.draft import SpellDraft

RULES: Grammar[SpellDraft] = Grammar()
phrase("each_turn", "at the start of each of (?:its|SELF's) turns")


@RULES.rule(
    "(?:regains? (?:(?:a number of )?hit points equal to <sum>|<sum> hit points?)"
    "|(?P<temporary>gains?) (?:temporary hit points equal to <sum>|<sum> temporary hit points))"
    "(?: <each_turn>)?"
)
def hit_points(
    draft: SpellDraft, sum: int | str, temporary: str | None, each_turn: str | None
) -> None:
    here, entry = draft.here, Consequence(heal=sum)
    if temporary:
        entry = Consequence(temp_hp=sum)
    own = draft.grant().entry.condition if temporary and draft.timer else None
    if each_turn:
        draft.ongoing("turn_start")
    draft.add(entry).change(lasts_with=own, **{"to": "target"} if each_turn else {})
    draft.here = here


@RULES.rule(
    "which are lost when the spell ends",
    "^when the spell ends, <target> loses any remaining temporary hit points from this spell$",
)
def they_are_lost(draft: SpellDraft) -> None:
    draft.last(lambda entry: entry.temp_hp and entry.lasts_with)


@RULES.rule("regain hit points equal to (?P<half>half )?the amount of <damage_type> damage dealt")
def feeds(draft: SpellDraft, half: str | None, damage_type: str) -> None:
    harm.feeds(draft, half, damage_type)


phrase(
    "afflictions",
    list_of("(?:any |all )?(?:blindness|deafness|paralysis|diseases|curses)", "and"),
    lambda words: found(
        "ailments", words.replace("diseases", "disease").replace("curses", "curse")
    ),
)


@RULES.rule("this spell (?:also )?ends <afflictions> affecting <target>")
def cures(draft: SpellDraft, afflictions: list[list[str]]) -> None:
    harm.cured(draft, [name for each in afflictions for name in each])


@RULES.rule("^at SELF's touch, all <afflictions> affecting one creature(?: or object)? end$")
def cures_by_touch(draft: SpellDraft, afflictions: list[list[str]]) -> None:
    aim(draft, "touch")
    cures(draft, afflictions)
