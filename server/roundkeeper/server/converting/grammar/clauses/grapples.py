"""Grapples that come with a hit, and the limits that they put on the one who holds."""

from msgspec.structs import replace

from roundkeeper.events.model.definitions import Consequence, When
from roundkeeper.server.converting.grammar.clauses.subjects import HELD
from roundkeeper.server.converting.grammar.draft import Draft, Step, both
from roundkeeper.server.converting.grammar.phrases import phrase
from roundkeeper.server.converting.grammar.rules import Grammar, Unread

RULES: Grammar[Draft] = Grammar()
phrase("escape", r"\(escape dc ?\d{1,2}\)", lambda words: int(words[:-1].partition("dc")[2]))
phrase("another", "(?:(?:another|a different) (?:target|creature)|other (?:targets|creatures))")


def _grapple(draft: Draft) -> Step:
    return draft.last(lambda entry: entry.condition == "grappled")


def _has_room(most: int) -> When:
    return When(any=(When(compare=f"targets_held < {most}"), HELD))


def _is_this_attack(draft: Draft, words: str) -> None:
    """A limit on "bite" or "talons" is understood only in the attack of that name."""
    if words != "attack" and words.removesuffix("s") != draft.name.lower().removesuffix("s"):
        raise Unread


def _while_holding(draft: Draft, words: str) -> None:
    _is_this_attack(draft, words)
    if "grappled" not in (draft.during, *(step.entry.condition for step in draft.said[-1:])):
        raise Unread


@RULES.rule("(?:(?:is|be|becomes?) )?(?:also )?grappled(?: by SELF)? <escape>")
def grappled(draft: Draft, escape: int) -> None:
    draft.add(Consequence(condition="grappled", level=escape))


@RULES.rule("(?:is|be|becomes?) grappled <escape> and restrained$")
def grappled_and_restrained(draft: Draft, escape: int) -> None:
    grappled(draft, escape)
    draft.add(Consequence(condition="restrained")).change(lasts_with="grappled")


@RULES.rule(
    "SELF can't use (?:(?:its|this|the) )?(?!(?:the )?same)<words>(?: attack)? "
    "(?:on|against) <another>",
    "SELF can't make <words> attacks against <another>",
    "SELF can't (?!use)<words> <another>",
    "SELF can <words> only the grappled (?:creature|target)",
)
def no_other_target(draft: Draft, words: str) -> None:
    _while_holding(draft, words)
    draft.require(_has_room(1))


@RULES.rule("(?<=only the grappled creature and )has advantage on attack rolls to do so")
def has_the_advantage(draft: Draft) -> None:
    draft.fields["check"] = replace(draft.fields["check"], advantage=HELD)


@RULES.rule("SELF can automatically hit <target> with its <words>(?=$|,| and )")
def hits_automatically(draft: Draft, words: str) -> None:
    _while_holding(draft, words)
    if draft.is_variant("held"):
        draft.fields["check"] = None
        draft.require(HELD)
        draft.steps[:] = [step for step in draft.steps if step.entry.damage is not None]
        draft.here = []  # The hold stays as it is, so what else is said of it is dropped.


@RULES.rule(
    "SELF has <number> <words>, each of which can grapple (?:only )?one (?:target|creature)"
)
def has_several_limbs(draft: Draft, number: int, words: str) -> None:
    _is_this_attack(draft, words)
    hold = _grapple(draft)
    hold.change(when=both(hold.entry.when, _has_room(number)))


@RULES.rule(
    "(?:if|(?<=and )) ?SELF (?:isn't|is not) (?:already )?"
    "(?:grappling|constricting) a(?:nother)? (?:creature|target)",
    "(?:if|(?<=and )) ?SELF doesn't (?:already )?have a(?:nother)? (?:creature|target) grappled",
    "(?:if|(?<=and )) ?SELF doesn't (?:already )?have <number> other creatures? grappled",
)
def if_it_has_room(draft: Draft, number: int | None) -> None:
    hold = _grapple(draft)
    if draft.said[-1:] != [hold]:
        raise Unread
    hold.change(when=both(hold.entry.when, _has_room(number or 1)))


@RULES.rule(
    "SELF can (?:grapple (?:only |up to |no more than )?<number> (?:creature|target)s?"
    "|have (?:only |up to |no more than )?<number> (?:creature|target)s? grappled)"
    " at (?:a|one) time"
)
def holds_so_many(draft: Draft, number: int) -> None:
    """The limit is counted for each attack, so it must be the only one that grapples."""
    if not draft.block or sum("escape DC" in each.text for each in draft.block.entries) != 1:
        raise Unread
    has_several_limbs(draft, number, "attack")


@RULES.rule("^instead of dealing damage, SELF can grapple <target> <escape>$")
def grapples_instead(draft: Draft, escape: int) -> None:
    if any(step.entry.damage is None for step in draft.steps):
        raise Unread
    if draft.is_variant("grapple"):
        draft.steps.clear()
        grappled(draft, escape)


@RULES.rule(
    "(?:(?:is|be) )?restrained by (?:webbing|webs|the web|the net|(?:the )?(?:vines|roots))",
)
def entangled(draft: Draft) -> None:
    draft.add(Consequence(condition="restrained"))
    draft.owed.add("a way out")


@RULES.rule(
    "(?:as an action, the restrained (?:target|creature) can"
    "|^(?:a|the) (?:restrained )?(?:target|creature) can (?:use its|take an) action to) "
    "make a dc <number> strength check, (?:freeing itself|breaking free|"
    "(?:bursting|escaping from|breaking) the (?:webbing|webs?|net|vines|roots)) on a success"
)
def can_burst_free(draft: Draft, number: int) -> None:
    draft.last(lambda entry: entry.condition == "restrained").change(level=number)
    draft.owed.discard("a way out")
