"""Damage, healing, death and being moved."""

from roundkeeper.events.model.definitions import Consequence
from roundkeeper.server.converting.grammar.draft import Draft
from roundkeeper.server.converting.grammar.rules import Grammar

RULES: Grammar[Draft] = Grammar()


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
    "(?:(?:is|be) )?(?:pushed|knocked back) (?:back )?(?:up to )?<feet>"
    "(?: (?:straight |directly )?(?:away(?: from (?:SELF|it))?|back))?"
)
def pushed(draft: Draft, feet: int) -> None:
    draft.add(Consequence(push=feet))


@RULES.rule("(?:(?:is|be) )?pulled (?:up to )?<feet> (?:straight )?(?:toward|closer to) SELF")
def pulled(draft: Draft, feet: int) -> None:
    draft.add(Consequence(pull=feet))
