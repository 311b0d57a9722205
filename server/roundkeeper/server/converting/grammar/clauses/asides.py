"""Sentences that stay the GM's, but are known to limit nothing else that their ability does."""

from roundkeeper.events.model.definitions import Consequence
from roundkeeper.server.converting.grammar.clauses.conditions import until_cured
from roundkeeper.server.converting.grammar.clauses.hindrances import LABELS, cursed
from roundkeeper.server.converting.grammar.draft import Draft
from roundkeeper.server.converting.grammar.phrases import phrase
from roundkeeper.server.converting.grammar.rules import Grammar

RULES: Grammar[Draft] = Grammar()
phrase(
    "ailment",
    r"(?:the |a )?(?:<look> ){0,2}(?:disease|fever|plague|rot|pox)(?: \(see [a-z' ]{1,60}\))?",
)

RULES.describes("^being underwater doesn't grant resistance against this damage$")  # It never does.


@RULES.rule(
    "^an? (?:non-evil )?humanoid slain (?:by this attack|in this way)"
    "(?: and then buried in the ground)? rises (?:<time> later|the following night) as an? <words> "
    "under SELF's control(?:, unless the humanoid is restored to life or its body is destroyed)?$",
    "^SELF can have no more than <number> <words> under its control at one time$",
    "(?<=, and )SELF can't use the same <look> on another target$",
    "^if SELF lacks the room to become <size>, it attains the maximum size possible in the space "
    "available$",
    "^if <target> is killed by this damage, it is absorbed into SELF$",
    "^emptying a vial of holy water on <target> also ends the effect on it$",
    "^if SELF scores a critical hit, it rolls damage dice three times, instead of twice$",
    r"^the (?:webbing|web|net) can also be attacked and destroyed \([^()]{1,160}\)$",
    "^the effect (?:also )?ends if the (?:webbing|web|net) is destroyed$",
    "^the (?:webbing|web|net) has ac <number>, <number> hit points, [a-z, ]{1,160} damage$",
    "^<target> that succeeds on the save is immune to the <words> of all [a-z() ]{1,60} "
    "for the next <time>$",
)
def is_the_gms(draft: Draft) -> None:
    if draft.sentence not in draft.asides:
        draft.asides.append(draft.sentence)


@RULES.rule("(?:contracts?|(?:be|becomes?) infected with) <ailment>$")
def infected(draft: Draft) -> None:
    """The save is rolled and the disease is marked. What that does is written elsewhere."""
    draft.shared["diseased"] = LABELS["diseased"]
    draft.add(Consequence(condition="diseased")).is_until_cured = True
    is_the_gms(draft)


@RULES.rule(r"for (?:\d{1,2} \(<dice>\)|<dice>) (?:round|minute|hour|day)s")
def for_a_rolled_time(draft: Draft) -> None:
    """No timer is rolled, so the GM rolls it and ends the condition."""
    until_cured(draft)
    is_the_gms(draft)


@RULES.rule("(?<=and )(?:at risk of suffocating|unable to breathe|can't breathe)")
def smothered(draft: Draft) -> None:
    is_the_gms(draft)


@RULES.rule("be cursed with (?:<words> )?lycanthropy")
def lycanthropy(draft: Draft) -> None:
    cursed(draft)
    draft.said[-1].is_until_cured = True
    is_the_gms(draft)
