"""Conditions, and how long they last."""

from typing import Any

from msgspec.structs import replace

from roundkeeper.events.model.definitions import Check, Condition, Consequence
from roundkeeper.server.converting.grammar.clauses.saves import last_save
from roundkeeper.server.converting.grammar.clauses.subjects import SEES_USER
from roundkeeper.server.converting.grammar.draft import Draft, Step, walk
from roundkeeper.server.converting.grammar.phrases import phrase
from roundkeeper.server.converting.grammar.rules import Grammar, Unread

RULES: Grammar[Draft] = Grammar()
_NOUNS = {"poison": "poisoned", "grapple": "grappled", "curse": "cursed"}
_END_BY_THEMSELVES = ("prone", "grappled", "dead", "stable", "exhaustion")


@RULES.rule(
    "(?:(?:is|are|be|becomes?|falls?|turns?) )?(?:also )?(?:magically )?(?:knocked )?"
    "<condition>(?: (?:by|of) (?:SELF|it))?",
    "(?:has|have|gains?) the <condition> condition",
    "(?:is|are|be|becomes?) (?=restrained)<condition> by (?:the )?<look>(?: of <look>)?(?= for )",
)
def becomes(draft: Draft, condition: str) -> None:
    if condition == "grappled":
        raise Unread  # It needs the DC to escape.
    draft.add(Consequence(condition=condition))


@RULES.rule("(?:gains?|suffers?|takes?) (?:one|1|a) level of exhaustion")
def exhausted(draft: Draft) -> None:
    draft.add(Consequence(condition="exhaustion"))


@RULES.rule("for (?:up to )?<time>")
def lasts(draft: Draft, time: Consequence) -> None:
    """Time the conditions of this sentence."""
    _timed(_untimed(draft.said), time)


@RULES.rule("(?:these effects|this effect|the effect) lasts? (?:for )?<time>")
def effects_last(draft: Draft, time: Consequence) -> None:
    _timed(_untimed(last_save(draft).success), time)


@RULES.rule(
    "until (?:the )?(?P<edge>start|beginning|end) of "
    "(?P<whose>SELF's|its|their|<target>'s) next turn"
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
    "until (?:this|the) (?P<noun>poison|grapple|curse) ends(?=,)",
)
def while_it_lasts(draft: Draft, condition: str | None, noun: str | None) -> None:
    condition = condition or _NOUNS[noun or ""]
    if draft.said and draft.joint == "":
        ends_with(draft, condition, None)
    else:
        draft.go(draft.last(lambda entry: entry.condition == condition).among, during=condition)


@RULES.rule(
    "while <condition>(?: in this way| this way)?",
    "until (?:this|the) (?P<noun>poison|grapple|curse) ends",
)
def ends_with(draft: Draft, condition: str | None, noun: str | None) -> None:
    condition = condition or _NOUNS[noun or ""]
    lead = draft.last(lambda entry: entry.condition == condition)
    for step in _untimed([step for step in draft.said if step is not lead]):
        step.change(lasts_with=condition)


@RULES.rule("for the same duration")
def for_as_long(draft: Draft) -> None:
    ends_with(draft, lead_of(draft).entry.condition, None)


phrase("repeats", "(?:(?:can|may|must) repeat|repeats) (?:the|this|its) save")
phrase("each_turn", "(?:at the end of|on) each of its turns|at the end of its turns?")
phrase(
    "ending_it",
    "[,;]? ending (?:the|this) (?:effect|poison|(?:<condition> )?condition)(?: on itself)?"
    "(?: early)? <succeeds>| to end (?:the|this) (?:effect|condition)(?: early)?",
)


@RULES.rule(
    "<repeats> <each_turn>"
    "(?P<cowed>, with disadvantage if SELF is within line of sight)?<ending_it>",
    "^<each_turn>, (?:it|<target>) <repeats><ending_it>",
)
def repeats_the_save(draft: Draft, cowed: str | None = None) -> None:
    check = last_save(draft).entry.check
    if not (check and check.save):
        raise Unread
    _as_one(draft).change(save_ends=replace(check, disadvantage=SEES_USER if cowed else None))


@RULES.rule(r"\(save ends at (?:the )?end of turn\)")
def save_ends(draft: Draft) -> None:
    repeats_the_save(draft)


@RULES.rule("can (?:make|attempt) <save> <each_turn><ending_it>")
def has_another_save(draft: Draft, save: Check) -> None:
    if save.dc is None:
        raise Unread
    _as_one(draft).change(save_ends=save)


@RULES.rule("<repeats> <each_turn>$")
def repeats_it(draft: Draft) -> None:
    repeats_the_save(draft)
    draft.owed.add("what the repeated save does")


@RULES.rule("must repeat <its_save> at the end of its next turn$")
def repeats_it_once(draft: Draft) -> None:
    repeats_the_save(draft)
    lead = lead_of(draft)
    lead.save_fails.append(Step(Consequence(cure=lead.entry.condition), lead.save_fails))


@RULES.rule("<succeeds>, the effect ends(?: on (?:it|<target>))?$")
def a_success_ends_it(draft: Draft) -> None:
    if not lead_of(draft).entry.save_ends:
        raise Unread
    draft.owed.discard("what the repeated save does")


@RULES.rule("until (?:it|<target>) (?:finishes|completes) a (?P<short>short or )?long rest")
def until_a_rest(draft: Draft, short: str | None) -> None:
    for step in _untimed(draft.said):
        step.change(ends_on=("short_rest" if short else "rested",))


@RULES.rule("(?:^the (?:poison|curse|effect) lasts )?<until_cured>")
def until_cured(draft: Draft) -> None:
    """A condition with no timer stays until something cures it."""
    for step in _untimed(draft.said or list(walk(draft.steps))):
        step.is_until_cured = True


phrase(
    "shaken",
    "(?:someone(?: else)?|another creature) (?:uses|takes|can use) (?:an|its) action to "
    "(?:wake (?:it|<target>)(?: up)?|shake (?:it|<target>) (?:awake|out of its stupor))",
)


@RULES.rule(
    "(?:(?:this|the) effect ends(?: for <target>)? if|<target> wakes(?: up)? if|(?:or )?until) "
    "(?:it|<target>) (?P<hurt>takes) (?:any )?damage"
    "(?P<shaken>,? or (?:if |until )?<shaken:words>)?",
    "^(?P<shaken><shaken:words>)$",
)
def ends_early(draft: Draft, hurt: str | None, shaken: str | None) -> None:
    lasting = [step for step in walk(draft.steps) if _can_last(step)]
    is_of_the_whole = "effect ends" in draft.sentence
    if not lasting or (
        shaken and not is_of_the_whole and lasting[-1].entry.condition != "unconscious"
    ):
        raise Unread
    step = _as_one(draft) if is_of_the_whole else lasting[-1]
    step.change(ends_on=(*["damaged"] * bool(hurt), *["woken"] * bool(shaken)))


def lead_of(draft: Draft) -> Step:
    """The first lasting condition that the last save decides, which "the effect" means."""
    for step in walk(last_save(draft).success):
        if _can_last(step) and not step.entry.lasts_with:
            return step
    raise Unread


def _as_one(draft: Draft) -> Step:
    """Make the conditions that the last save decides end together, and give the one that leads.

    A creature may be immune to any of the usual ones, so a made-up one leads those of a monster.
    """
    lead = lead_of(draft)
    tied = [s for s in lead.among if s is not lead and _can_last(s) and not s.entry.lasts_with]
    timer = _timer(lead.entry)
    if any(step.has_end and _timer(step.entry) != timer for step in tied):
        raise Unread  # "The effect" might be either.
    if tied and draft.block and lead.entry.condition not in draft.shared:
        key = f"{draft.id}_all"
        draft.shared[key] = Condition(key, name=draft.name)
        tied.append(lead)
        lead = Step(Consequence(condition=key, **timer), lead.among)
        lead.among.insert(lead.among.index(tied[-1]), lead)
    for step in tied:
        step.change(lasts_with=lead.entry.condition, **_timer(Consequence()))
    return lead


def is_endless(step: Step) -> bool:
    """Whether it gives a condition of which nothing has said how it ends."""
    entry = step.entry
    has_way_out = entry.save_ends or entry.level or entry.ends_on or step.is_until_cured
    return _can_last(step) and not (step.has_end or has_way_out)


def _can_last(step: Step) -> bool:
    return step.entry.condition not in (None, *_END_BY_THEMSELVES)


def _untimed(steps: list[Step]) -> list[Step]:
    untimed = [step for step in steps if _can_last(step) and not step.has_end]
    if not untimed or any(step.among is not untimed[0].among for step in untimed):
        raise Unread
    return untimed


def _timed(steps: list[Step], time: Consequence) -> None:
    for step in steps:
        step.change(**_timer(time))


def _timer(entry: Consequence) -> dict[str, Any]:
    return {name: getattr(entry, name) for name in ("rounds", "minutes", "until", "timed_by")}
