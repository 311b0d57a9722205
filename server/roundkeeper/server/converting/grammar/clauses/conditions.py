"""Conditions, and how long they last."""

from roundkeeper.events.model.definitions import Consequence
from roundkeeper.server.converting.grammar.clauses.saves import last_save
from roundkeeper.server.converting.grammar.draft import Draft, Step, walk
from roundkeeper.server.converting.grammar.rules import Grammar, Unread

RULES: Grammar[Draft] = Grammar()
_END_BY_THEMSELVES = ("prone", "grappled", "dead", "stable")


@RULES.rule(
    "(?:(?:is|are|be|becomes?|falls?|turns?) )?(?:also )?(?:magically )?(?:knocked )?"
    "<condition>(?: (?:by|of) SELF)?"
)
def becomes(draft: Draft, condition: str) -> None:
    if condition == "grappled":
        raise Unread  # It needs the DC to escape.
    draft.add(Consequence(condition=condition))


@RULES.rule("for (?:up to )?<time>")
def lasts(draft: Draft, time: Consequence) -> None:
    """Time the conditions of this sentence. The first has the timer, and the rest end with it."""
    _timed(_untimed(draft, draft.said), time)


@RULES.rule("(?:these effects|this effect|the effect) lasts? (?:for )?<time>")
def effects_last(draft: Draft, time: Consequence) -> None:
    _timed(_untimed(draft, last_save(draft).success), time)


@RULES.rule(
    "until the (?P<edge>start|beginning|end) of (?P<whose>SELF's|its|their|<target>'s) next turn"
)
def until_next_turn(draft: Draft, edge: str, whose: str) -> None:
    is_users = whose == "SELF's" or (whose == "its" and draft.subject == "self")
    time = Consequence(
        rounds=1,
        until="turn_end" if edge == "end" else "turn_start",
        timed_by="user" if is_users else "bearer",
    )
    lasts(draft, time)


@RULES.rule(
    "while <condition>(?: in this way| this way| by this effect)?(?=,)",
    "until (?:this|the) (?P<noun>poison|grapple) ends(?=,)",
)
def while_it_lasts(draft: Draft, condition: str | None, noun: str | None) -> None:
    condition = condition or {"poison": "poisoned", "grapple": "grappled"}[noun or ""]
    if any(step.entry.condition != condition for step in draft.said):
        ends_with(draft, condition, None)
    else:
        draft.go(draft.last(lambda entry: entry.condition == condition).among, during=condition)


@RULES.rule(
    "while <condition>(?: in this way| this way)?",
    "until (?:this|the) (?P<noun>poison|grapple) ends",
)
def ends_with(draft: Draft, condition: str | None, noun: str | None) -> None:
    condition = condition or {"poison": "poisoned", "grapple": "grappled"}[noun or ""]
    lead = draft.last(lambda entry: entry.condition == condition)
    for step in _untimed(draft, [step for step in draft.said if step is not lead]):
        step.change(lasts_with=condition)


@RULES.rule("for the same duration")
def for_as_long(draft: Draft) -> None:
    ends_with(draft, lead_of(draft).entry.condition, None)


@RULES.rule(
    "(?:can|may) repeat (?:the|this|its) save at the end of each of its turns[,;]? ending "
    "(?:the|this) (?:effect|(?:<condition> )?condition)(?: on itself)?(?: early)? <succeeds>"
)
def repeats_the_save(draft: Draft) -> None:
    lead = lead_of(draft)
    lead.change(save_ends=last_save(draft).entry.check)
    for step in lead.among:
        if step is not lead and _can_last(step) and not step.entry.lasts_with:
            step.change(lasts_with=lead.entry.condition)


def lead_of(draft: Draft) -> Step:
    """The first lasting condition that the last save decides, which "the effect" means."""
    for step in walk(last_save(draft).success):
        if _can_last(step) and not step.entry.lasts_with:
            return step
    raise Unread


def _can_last(step: Step) -> bool:
    return step.entry.condition not in (None, *_END_BY_THEMSELVES)


def _untimed(draft: Draft, steps: list[Step]) -> list[Step]:
    untimed = [step for step in steps if _can_last(step) and not step.has_end]
    if not untimed:
        raise Unread
    return untimed


def _timed(steps: list[Step], time: Consequence) -> None:
    lead, *rest = steps
    lead.change(rounds=time.rounds, minutes=time.minutes, until=time.until, timed_by=time.timed_by)
    for step in rest:
        step.change(lasts_with=lead.entry.condition)
