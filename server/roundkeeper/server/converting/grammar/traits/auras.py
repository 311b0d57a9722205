"""Traits that act on those who are near: at a death, at the start of a turn, or on being hit."""

from roundkeeper.events.model.definitions import When
from roundkeeper.server.converting.grammar.draft import both
from roundkeeper.server.converting.grammar.phrases import found, phrase
from roundkeeper.server.converting.grammar.rules import Grammar, Unread
from roundkeeper.server.converting.grammar.traits.draft import TraitDraft

RULES: Grammar[TraitDraft] = Grammar()
phrase("unattended", "that aren't being worn or carried")
phrase(
    "explodes",
    "when SELF dies, it explodes(?: in an? (?:burst|cloud|blast|shower|flash) of <words>)?",
)
phrase(
    "all_near", "each creature within <feet> of (?:it|SELF)", lambda words: found("feet", words)[0]
)


@RULES.rule("<explodes>")
def explodes(draft: TraitDraft) -> None:
    draft.reaction("dies", targets="self")


@RULES.rule("(?P<explodes><explodes>,? and )?<all_near> (?P<rest>.+)")
def bursts(draft: TraitDraft, explodes: str | None, all_near: int, rest: str) -> None:
    if explodes:
        draft.reaction("dies", targets="self")
    if draft.last("dies").area is not None:
        raise Unread
    draft.change_last("dies", area=all_near)
    rest = rest.replace("must then", "must")
    draft.says(f"the target {rest}")


@RULES.rule(
    "an? <condition> creature can repeat the save on each of its turns, (?P<rest>ending .+)"
)
def repeats_the_save(draft: TraitDraft, rest: str) -> None:
    """The text leaves open when in the turn, so it is at the end, as for any other."""
    draft.goes_on(f"the target can repeat the save at the end of each of its turns, {rest}")


RULES.describes(
    "flammable objects <unattended> in that area are ignited",
    "the explosion ignites flammable objects in that area <unattended>"
    "(?:, and it destroys SELF's weapons)?",
)


@RULES.rule(
    "at the start of each of (?:SELF's|its) turns, <all_near> (?P<rest>.+?)"
    "(?:, and flammable objects in the aura <unattended> ignite)?"
)
def burns_those_near(draft: TraitDraft, all_near: int, rest: str) -> None:
    draft.reaction("turn_start", f"the target {rest}", targets="self", area=all_near)


@RULES.rule(
    "(?:an?|any|each) <kind>(?P<hostile> hostile to SELF)? that starts its turn within <feet> of "
    "SELF (?P<rest>.+?)(?P<awake>, unless SELF is incapacitated)?"
)
def afflicts_those_near(
    draft: TraitDraft, kind: When, hostile: str | None, feet: int, rest: str, awake: str | None
) -> None:
    if awake:
        kind = both(kind, When(unless=When(of="self", has=("incapacitated",))))
    draft.reaction(
        "turn_start", f"the target {rest}", whose="other", range=feet,
        targets="enemy" if hostile else "creature", when=None if kind == When() else kind,
    )  # fmt: skip


@RULES.rule(
    "a creature that (?:touches SELF or (?:that )?hits it|hits SELF) with a melee attack while "
    "within <feet> of it (?P<rest>.+)"
)
def hurts_attackers(draft: TraitDraft, feet: int, rest: str) -> None:
    draft.reaction("attacked", f"the target {rest}", range=feet, when=When(tags=("melee",)))
