"""Whom a clause is about, and the tests of them that "if" brings in."""

from collections.abc import Callable

from roundkeeper.events.board.geometry import SIZES
from roundkeeper.events.model.definitions import Consequence, Size, When
from roundkeeper.server.converting.grammar.draft import Draft, both, walk
from roundkeeper.server.converting.grammar.phrases import found, list_of, phrase
from roundkeeper.server.converting.grammar.rules import Grammar, Pattern, Unread, called

RULES: Grammar[Draft] = Grammar()
SEES_TARGET = When(of="self", sees=True)
SEES_USER = When(sees=True)
_HEARS = When(unless=When(has=("deafened",)))
HELD = When(has=("grappled",), mine=True)

FELLED = When(compare="target.hp <= 0", unless=When(has=("dead",)))

phrase(
    "sound",
    "moan|roar|song|howl|wail|scream|shriek|screech|utterance|cry|call|bellow|music|melody|voice"
    "|drone|hum|chant|note|shout|cackle|laugh|laughter|whispers?|words?|sound|noise|keening",
)
_QUALITIES: dict[str, Callable[..., When]] = {
    "<largest>": lambda largest: largest,
    "<size> or larger": lambda size: _larger(size),
    "<condition> by (?:SELF|it)": lambda condition: When(has=(condition,), mine=True),
    "(?:SELF|it) is grappling": lambda: HELD,
    list_of("<condition>", "or"): lambda words: When(has=tuple(found("condition", words))),
    "medium or small|small or medium": lambda: both(When(largest="medium"), _larger("small")),
    "hostile|enemy|enemies": lambda: When(who="enemy"),
    "other(?! than)": lambda: When(unless=When(who="self")),
    "(?:other than|isn't|is not|that isn't|that is not) <creature_types>|non-?<creature_types>": (
        lambda creature_types: When(unless=When(traits=creature_types))
    ),
    "(?:not|isn't) <condition> by (?:SELF|it)": (
        lambda condition: When(unless=When(has=(condition,), mine=True))
    ),
    "living": lambda: When(unless=When(traits=("undead", "construct"))),
    "<creature_types>": lambda creature_types: When(traits=creature_types),
    "(?:has|with) <number> hit points or (?:fewer|less)": (
        lambda number: When(compare=f"target.hp <= {number}")
    ),
    "(?:SELF|it) can see": lambda: SEES_TARGET,
    "can see (?:SELF|it|the light)": lambda: SEES_USER,
    "(?:can|able to) hear (?:SELF|it|(?:its|the) (?:magical )?<sound>)": lambda: _HEARS,
    "can see or hear (?:SELF|it)": lambda: When(any=(SEES_USER, _HEARS)),
    "can see and hear (?:SELF|it)": lambda: both(SEES_USER, _HEARS),
    "aware of (?:SELF|it)": lambda: When(unless=When(has=("unconscious",))),
}
"""What can be said of a creature, and the test that each comes to."""
_TESTS = [(Pattern(pattern), test) for pattern, test in _QUALITIES.items()]


def _larger(size: Size) -> When:
    return When(unless=When(largest=SIZES[SIZES.index(size) - 1])) if size != "tiny" else When()


def _described(words: str) -> When:
    """The test for words such as "a large or smaller creature that is grappled by SELF"."""
    when, start = When(), 0
    while start < len(words):
        matches = [(m, *each) for each in _TESTS if (m := each[0].match(words, start))]
        if matches:
            match, pattern, test = max(matches, key=lambda each: each[0].end())
            when, start = (
                both(when, called(test, pattern.values(match) | {"words": match[0]})),
                match.end() + 1,
            )
        else:
            start = (words + " ").index(" ", start) + 1  # A word such as "creature" or "that".
    return when


phrase("quality", "|".join(_QUALITIES))
phrase(
    "kind",
    "(?:<quality>,? ){0,3}(?:creatures?|targets?|enemy|enemies|<creature_types>)"
    "(?: (?:and )?(?:that |who )?(?:is |are )?<quality>){0,4}",
    _described,
)
phrase(
    "said_of_it",
    "(?:that |who )?(?:is )?<quality>(?: and (?:that |who )?(?:is )?<quality>){0,3}",
    _described,
)
phrase("qualities", "(?:is )?<quality>(?: and (?:is )?<quality>){0,3}", _described)


@RULES.rule(
    "<target>(?:'s(?= (?:walking )?speed)| hit by (?:this|the) attack)?",
    "the <condition> (?:target|creature)",
    "an? <condition> (?:target|creature)",
)
def the_target(draft: Draft, condition: str | None) -> None:
    draft.subject, draft.before_subject = "target", len(draft.said)
    if condition and not draft.said:
        given = draft.last(lambda entry: entry.condition == condition)
        draft.go(given.among, during=condition)


@RULES.rule("(?:^|(?<=, and ))an? <largest> (?:target|creature)(?= (?:is|must) )")
def a_target_so_small(draft: Draft, largest: When) -> None:
    if_the_target(draft, largest, None)


@RULES.rule("SELF")
def its_user(draft: Draft) -> None:
    draft.subject = "self"


RULES.describes("it", "magically", "then")


@RULES.rule("in addition|additionally|also")
def in_addition(draft: Draft) -> None:
    if draft.here is None and draft.resumable:
        draft.go(*draft.resumable)


@RULES.rule(
    "if (?:<target>|(?P<it>it)) (?:is an? <kind:when>(?: or a flammable object)?|<qualities:when>)"
)
def if_the_target(draft: Draft, when: When, it: str | None) -> None:
    if it and draft.subject == "self":
        raise Unread
    draft.subject = "target"
    provided(draft, when)


@RULES.rule("^(?:if SELF scores|on) a critical hit(?=,)")
def if_it_is_critical(draft: Draft) -> None:
    if "attack" not in draft.fields.get("tags", ()):
        raise Unread
    draft.go(draft.steps)
    if_the_target(draft, When(outcome=("critical_success",)), None)


RULES.describes(  # An ability's target is never an object.
    "^if <target> is a flammable object that isn't being worn or carried, "
    "it (?:also )?catches fire$"
)


def provided(draft: Draft, when: When) -> None:
    """Make a test govern the clause that it follows, or else the rest of the sentence."""
    if draft.said and not draft.joint:
        governed = draft.said[-1]
        if sum(step.among is governed.among for step in draft.said[draft.before_subject :]) != 1:
            raise Unread  # It might govern both.
        if when != When():
            governed.change(when=both(governed.entry.when, when))
        return
    if draft.here is None:
        if not draft.resumable and any(step.entry.check for step in walk(draft.steps)):
            raise Unread  # It might follow from the save, or from the hit.
        draft.go(*draft.resumable or (draft.steps, None))
    draft.resumable = None
    if when != When():
        draft.branch(Consequence(when=when))
