"""Saving throws, and what depends on them."""

from msgspec.structs import replace

from roundkeeper.events.model.definitions import Check, Consequence, When
from roundkeeper.server.converting.grammar.draft import Draft, Step, walk
from roundkeeper.server.converting.grammar.phrases import found, phrase
from roundkeeper.server.converting.grammar.rules import Grammar, Unread

RULES: Grammar[Draft] = Grammar()
phrase(
    "must_save",
    "(?:(?:must (?:then )?)?(?:succeed(?: on)?|make on|make|attempt)|makes|forcing it to make)",
)
phrase(
    "against", "(?: against (?:(?:this )?magic|poison|disease|being (?:magically )?<condition>))?"
)
phrase("its_save", "(?:the|its|this|that|<target>'s) save")
phrase(
    "fails",
    "on (?:a )?(?:failed save|failure|failed one)|if <its_save> fails"
    "|if (?:it|<target>) fails(?: <its_save>)?",
)
phrase(
    "succeeds",
    "on (?:a )?(?:successful save|success|successful one)|if <its_save> (?:succeeds|is successful)"
    "|if (?:it|<target>) succeeds(?: on <its_save>)?|with a successful save",
)
phrase("who_fails", "(?:<target>|those|creatures) (?:that|who) fails?(?: <its_save>)?")
phrase("who_succeeds", "(?:<target>|those|creatures) (?:that|who) succeeds?(?: on <its_save>)?")
phrase(
    "half",
    "(?:only )?half(?: as much| the| that)?(?: <damage_type>)?(?: damage)?",
    lambda words: tuple(found("damage_type", words)),
)


def last_save(draft: Draft) -> Step:
    """The step that "the save" means."""
    return draft.last(lambda entry: entry.check)


def second_save(draft: Draft) -> Step | None:
    """The condition that gives one more save, if the text has come to what that decides."""
    return next((step for step in walk(last_save(draft).success) if step.save_fails), None)


@RULES.rule("<must_save> <save><against>,? or")
def save_or(draft: Draft, save: Check, against: str) -> None:
    if draft.subject == "self" or (draft.block and save.dc is None):
        raise Unread
    if "magic" in against and "weapon" in draft.fields.get("tags", ()):
        save = replace(save, advantage=When(has=("magic_resistance",)))  # Its blow is not magical.
    elif "magic" in against:
        draft.tag("magical")
    draft.resumable = None
    draft.branch(Consequence(check=save))


@RULES.rule("<must_save> <save><against>")
def saves(draft: Draft, save: Check, against: str) -> None:
    save_or(draft, save, against)
    draft.here = None


@RULES.rule("must succeed on a <score> contest against SELF or")
def contest_or(draft: Draft, score: str) -> None:
    draft.branch(Consequence(check=Check(stat=score, against=(score,))))


@RULES.rule(
    "(?:taking|(?:it |<target> )?takes) <damage> <fails>,? (?:or|and) <half> <succeeds>",
    "<fails>, (?:it|<target>) takes <damage>,? or <half> <succeeds>",
)
def damage_or_half(
    draft: Draft, damage: tuple[Consequence, ...], half: tuple[str, ...] = ()
) -> None:
    save = last_save(draft)
    draft.go(save.success)
    for each in damage:
        draft.add(each)
    on_a_success(draft)
    takes_half(draft, half)
    draft.here, draft.resumable = save.among, None


@RULES.rule(
    "takes? <damage>,? or <half> (?:with|on) <save>",
    "takes? <damage>; <save> (?:halves the damage|reduces the damage by half)",
)
def damage_unless_it_saves(
    draft: Draft, damage: tuple[Consequence, ...], save: Check, half: tuple[str, ...]
) -> None:
    saves(draft, save, "")
    damage_or_half(draft, damage, half or ())


@RULES.rule("taking <damage> <fails>")
def damage_on_a_failure(draft: Draft, damage: tuple[Consequence, ...]) -> None:
    on_a_failure(draft)
    for each in damage:
        draft.add(each)
    draft.here = None


@RULES.rule("<fails>(?=,)", "^<who_fails>")
def on_a_failure(draft: Draft) -> None:
    draft.subject = "target"
    repeated = second_save(draft)
    draft.go(repeated.save_fails if repeated else last_save(draft).success)


@RULES.rule("<succeeds>(?=,)", "^<who_succeeds>")
def on_a_success(draft: Draft) -> None:
    draft.subject = "target"
    draft.go(last_save(draft).failure)
    if second_save(draft):
        draft.here = None  # All that a repeated save can do is to end the effect.


@RULES.rule("takes? <half>")
def takes_half(draft: Draft, half: tuple[str, ...] = ()) -> None:
    save = last_save(draft)
    damage = [step for step in walk(save.success) if step.entry.damage is not None]
    if draft.here is not save.failure or {id(step.among) for step in damage} != {id(save.success)}:
        raise Unread
    if half and any(step.entry.types != half for step in damage):
        raise Unread  # It does not say what becomes of the other types.
    for step in damage:
        draft.add(replace(step.entry, half=True))


@RULES.rule(
    "(?:isn't|is not|aren't) (?:knocked )?(?:<condition>|pushed|pulled)(?: (?:away|back))?"
    "(?: or (?:knocked )?(?:<condition>|pushed))?",
    "(?:suffers no other effects?|doesn't (?:suffer|gain) (?:a level of )?exhaustion)",
    "doesn't (?:ignite|catch (?:on )?fire)",
    "its speed (?:isn't|is not) (?:reduced|halved)",
)
def is_spared(draft: Draft) -> None:
    if draft.here is not last_save(draft).failure:
        raise Unread


@RULES.rule(
    "(?:if <its_save> fails|if (?:it|<target>) fails(?: <its_save>)?|^<who_fails>) "
    "by <number> or more"
)
def fails_badly(draft: Draft, number: int) -> None:
    on_a_failure(draft)
    draft.branch(Consequence(when=When(compare=f"margin >= {number}")))
    draft.resumable = None


@RULES.rule("if <its_save> result is <number> or lower")
def rolls_low(draft: Draft, number: int) -> None:
    check = last_save(draft).entry.check
    if not (check and check.dc):
        raise Unread
    fails_badly(draft, check.dc - number)


@RULES.rule(
    "(?:<succeeds>(?P<ends>,? or (?:if )?the effect (?:ends for it|on it ends))?, (?:it|<target>)"
    "|<target> that (?:succeeds on <its_save>|successfully saves)) "
    "(?:is|becomes) immune to (?:SELF's <words>|this effect) "
    "for (?:the next )?<time>"
)
def then_immune(draft: Draft, ends: str | None, words: str | None, time: Consequence) -> None:
    can_end = any(step.entry.save_ends for step in walk(last_save(draft).success))
    if (words or "") not in draft.name.lower() or not time.minutes or (ends and not can_end):
        raise Unread
    draft.set(then_immune=time.minutes)
