"""Damage, healing, death and being moved."""

from copy import deepcopy

from msgspec.structs import replace

from roundkeeper.events.model.definitions import Condition, Consequence, When
from roundkeeper.server.converting.grammar.clauses.hindrances import LABELS
from roundkeeper.server.converting.grammar.clauses.subjects import FELLED
from roundkeeper.server.converting.grammar.draft import Draft, Step, negated, walk
from roundkeeper.server.converting.grammar.phrases import list_of, phrase
from roundkeeper.server.converting.grammar.rules import Grammar, Unread

RULES: Grammar[Draft] = Grammar()
_AILMENTS = {
    "curse": "cursed", "disease": "diseased", "poison": "poisoned", "blindness": "blinded",
    "deafness": "deafened", "paralysis": "paralyzed",
}  # fmt: skip
phrase(
    "ailments",
    list_of("|".join(_AILMENTS)),
    lambda words: [name for ailment, name in _AILMENTS.items() if ailment in words],
)


@RULES.rule("takes an (?:extra|additional) <damage>$")
def takes_more(draft: Draft, damage: tuple[Consequence, ...]) -> None:
    """Under a lone "if", it joins the blow before it, so that a critical hit doubles it too."""
    test = draft.steps[-1] if draft.steps else None
    if test and draft.here is test.success and not (test.success or test.entry.check):
        draft.steps.remove(test)
        draft.here = draft.steps
        damage = tuple(replace(each, when=test.entry.when) for each in damage)
    takes(draft, damage)


@RULES.rule("(?:takes?|suffers?) (?:an (?:extra|additional) )?<damage>")
def takes(draft: Draft, damage: tuple[Consequence, ...]) -> None:
    for each in damage:
        draft.add(each)


@RULES.rule("regains? <amount> hit points")
def regains(draft: Draft, amount: int | str) -> None:
    draft.add(Consequence(heal=amount))


@RULES.rule("gains? <amount> temporary hit points")
def gains(draft: Draft, amount: int | str) -> None:
    draft.add(Consequence(temp_hp=amount))


@RULES.rule("dies?")
def dies(draft: Draft) -> None:
    draft.add(Consequence(condition="dead"))


@RULES.rule(
    "(?:(?:is|are|be) )?(?:pushed|shoved|knocked back) (?:back |away )?(?:up to )?<feet>"
    "(?: (?:straight |directly )?(?:away(?: from (?:SELF|it))?|back))?"
)
def pushed(draft: Draft, feet: int) -> None:
    draft.add(Consequence(push=feet))


@RULES.rule(
    "(?:(?:is|are|be) )?pulled (?:up to )?<feet> (?:straight |directly )?(?:toward|closer to) SELF"
)
def pulled(draft: Draft, feet: int) -> None:
    draft.add(Consequence(pull=feet))


@RULES.rule(
    "(?:(?:its|<target>'s) hit point maximum is|(?:has|have) its hit point maximum) reduced by "
    "(?:an amount equal to )?the (?:<damage_type> )?damage (?:taken|dealt|it takes)"
)
def drained(draft: Draft, damage_type: str | None) -> None:
    draft.subject = "target"
    draft.add(Consequence(max_hp=f"-{_damage_so_far(draft, damage_type)}"))
    draft.owed.add("how long the drain lasts")


def _damage_so_far(draft: Draft, kind: str | None) -> str:
    dealt = {each for step in walk(draft.steps) for each in step.entry.types}
    if not dealt or (kind and kind not in dealt):
        raise Unread
    return f"damage.{kind}" if kind and len(dealt) > 1 else "damage"


def _drain(draft: Draft) -> Step:
    return draft.last(lambda entry: entry.max_hp)


@RULES.rule("(?:this|the) reduction lasts until (?:it|<target>) (?:finishes|completes) a long rest")
def until_a_long_rest(draft: Draft) -> None:
    _drain(draft)
    draft.owed.discard("how long the drain lasts")


@RULES.rule("(?:this|the) reduction lasts <until_cured>")
def until_it_is_cured(draft: Draft) -> None:
    draft.shared[draft.id] = Condition(id=draft.id, name=draft.name)
    _drain(draft).change(condition=draft.id)
    _drain(draft).is_until_cured = True
    draft.owed.discard("how long the drain lasts")


@RULES.rule("<target> dies if this(?: effect| attack)? reduces its hit point maximum to 0")
def dies_if_drained(draft: Draft) -> None:
    """A maximum of 0 always kills."""
    _drain(draft)


@RULES.rule("regains hit points equal to that amount")
def feeds_on_the_drain(draft: Draft) -> None:
    if draft.steps and all(step.entry.damage is not None for step in walk(draft.steps)):
        if len(draft.steps) > 1:
            raise Unread  # It might mean the last damage, or all.
        feeds(draft, None, None)
    else:
        regains(draft, str(_drain(draft).entry.max_hp).removeprefix("-"))


@RULES.rule(
    "(?:regains|gains (?P<temporary>temporary)) hit points equal to (?P<half>half (?:of )?)?the "
    "(?:amount of )?(?:<damage_type> )?damage(?: dealt| taken| <target> takes)"
)
def feeds(
    draft: Draft, half: str | None, damage_type: str | None, temporary: str | None = None
) -> None:
    amount = _damage_so_far(draft, damage_type) + "/2" * bool(half)
    (gains if temporary else regains)(draft, amount)


@RULES.rule("^if the <damage_type> damage reduces <target> to 0 hit points(?=,)")
def if_it_drops(draft: Draft, damage_type: str) -> None:
    """That is the damage behind the save, so the target must have been up before it."""
    save = draft.last(lambda entry: entry.check)
    if save.among is not draft.steps or save is not draft.steps[-1]:
        raise Unread
    if {step.entry.types for step in save.success} != {(damage_type,)}:
        raise Unread
    is_down = When(compare="target.hp <= 0")
    already = deepcopy(draft.steps.pop(), {id(draft.steps): draft.steps})
    already.change(when=is_down)
    draft.steps.append(already)
    draft.here, draft.subject = draft.steps, "target"
    save.among = draft.branch(Consequence(when=negated(is_down))).success
    save.among.append(save)
    draft.branch(Consequence(when=FELLED))


@RULES.rule("is stable")
def is_stable(draft: Draft) -> None:
    draft.add(Consequence(condition="stable"))


RULES.describes("(?<=hour, )even after regaining hit points")


@RULES.rule(
    "is (?:freed from|cured of) any <ailments>",
    "(?:the|this) touch removes all diseases and neutralizes all poisons afflicting <target>",
)
def cured(draft: Draft, ailments: list[str] | None) -> None:
    for name in ailments or ("diseased", "poisoned"):
        if name in LABELS:
            draft.shared[name] = LABELS[name]
        draft.add(Consequence(cure=name))
