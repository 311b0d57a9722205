"""Traits that act on those who are near: at a death, at the start of a turn, or on being hit."""

from roundkeeper.events.model.definitions import When
from roundkeeper.server.converting.grammar.phrases import found, phrase
from roundkeeper.server.converting.grammar.rules import Grammar, Unread
from roundkeeper.server.converting.grammar.traits.draft import TraitDraft

RULES: Grammar[TraitDraft] = Grammar()
_HOW_FAR = "how far the burst reaches"
phrase("unattended", "that aren't being worn or carried")
phrase("all_near", "each creature within <feet> of (?:it|SELF)", lambda w: found("feet", w)[0])

RULES.describes(
    "^flammable objects <unattended> in that area are ignited$",
    "^the explosion ignites flammable objects in that area <unattended>"
    "(?:, and it destroys SELF's weapons)?$",
    "flammable objects in the aura <unattended> ignite$",
)


@RULES.rule("^when SELF dies, it (?:explodes|bursts)(?: in <looks>)?(?=$|,? and each)")
def explodes(draft: TraitDraft) -> None:
    draft.reaction("dies", targets="self")
    draft.owed.add(_HOW_FAR)


@RULES.rule("<all_near>")
def bursts(draft: TraitDraft, all_near: int) -> None:
    draft.require_reaction("dies")
    if draft.steps:
        raise Unread
    draft.set(area=all_near)
    draft.owed.discard(_HOW_FAR)


@RULES.rule("^at the start of each of (?:SELF's|its) turns, <all_near>")
def burns_those_near(draft: TraitDraft, all_near: int) -> None:
    draft.reaction("turn_start", targets="self", area=all_near)


@RULES.rule(
    "^(?:an?|any|each) <kind>(?P<hostile> hostile to SELF)? that starts its turn within <feet> of "
    "SELF"
)
def afflicts_those_near(draft: TraitDraft, kind: When, hostile: str | None, feet: int) -> None:
    draft.reaction(
        "turn_start", whose="other", range=feet,
        targets="enemy" if hostile else "creature", when=None if kind == When() else kind,
    )  # fmt: skip


@RULES.rule("(?<=, )unless SELF is incapacitated$")
def only_while_awake(draft: TraitDraft) -> None:
    draft.require_reaction("turn_start")
    draft.require(When(unless=When(of="self", has=("incapacitated",))))


@RULES.rule(
    "^a creature that (?:touches SELF or (?:that )?hits it|hits SELF) with a melee attack while "
    "within <feet> of (?:it|SELF)"
)
def hurts_attackers(draft: TraitDraft, feet: int) -> None:
    draft.reaction("attacked", range=feet, when=When(tags=("melee",)))
