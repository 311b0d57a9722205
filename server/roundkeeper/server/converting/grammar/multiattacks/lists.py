"""Which attacks a multiattack has, how many of each, and the choices between them."""

import re

from roundkeeper.server.converting.grammar.multiattacks.plan import Plan
from roundkeeper.server.converting.grammar.phrases import found, phrase
from roundkeeper.server.converting.grammar.rules import Grammar, Unread

RULES: Grammar[Plan] = Grammar()
phrase("by", "(?:with|using)(?: its| an?| the)?|to")


RULES.describes("SELF", "it", "then", "also", "can", "makes?", "either")
RULES.describes("(?:and, )?if (?:it can|available)", "up to", "in any combination")


@RULES.rule("uses? (?:its )?<names>(?: <number>)?")
def uses(plan: Plan, names: list[str], number: int | None) -> None:
    plan.add(plan.place(names), number or 1)
    plan.has_used = True


@RULES.rule(
    "<number> (?:<how> )?<names> attacks?",
    "(?:attacks )?(?=once|twice)<number> with its <names>",
    "<number> (?:<how> )?(?:weapon )?attacks?,? (?:either )?<by> <names>",
)
def so_many_with(plan: Plan, number: int, how: str | None, names: list[str]) -> None:
    plan.add(plan.place(names, how or ""), number)


@RULES.rule("<number> (?:<how> )?(?:weapon )?attacks(?=:|, (?:one|two|three) with)")
def announces(plan: Plan, number: int, how: str | None) -> None:
    plan.close()
    plan.total, plan.how, plan.stem = number, how or "", list(plan.routines[-1])


@RULES.rule("<number> (?:<how> )?(?:weapon )?attacks?(?!:)")
def so_many(plan: Plan, number: int, how: str | None) -> None:
    plan.add(plan.any_attack(how or ""), number)


@RULES.rule("<number> <by> <names>", "<number> (?P<bare>)<names>(?=$|,| and)")
def of_which(plan: Plan, number: int, names: list[str], bare: str | None) -> None:
    if bare is not None and plan.total is None:
        raise Unread
    plan.add(plan.place(names, plan.how), number)
    plan.listed += number


@RULES.rule("or(?= <number> <by>)")
def or_other_attacks(plan: Plan) -> None:
    if plan.total is None:
        raise Unread
    total, how = plan.total, plan.how
    plan.close()
    plan.total, plan.how = total, how
    plan.routines.append(list(plan.stem))


@RULES.rule("^or", "^alternatively")
def or_else(plan: Plan) -> None:
    if plan.has_used:
        raise Unread
    plan.routines.append([])
    plan.stem, plan.is_open = [], True


@RULES.rule("or")
def or_these(plan: Plan) -> None:
    if plan.has_used and not plan.stem:
        raise Unread
    plan.close()
    plan.routines.append(list(plan.stem))


@RULES.rule("casts? (?:one|a) spell")
def casts(plan: Plan) -> None:
    plan.add(tuple(each.id for each in plan.own.castable()))


@RULES.rule(r"(?P<most>1d[2-8]) <names> attacks")
def a_rolled_number(plan: Plan, most: str, names: list[str]) -> None:
    plan.add(plan.place(names), int(most[2:]))
    plan.is_counted_by_gm = True


@RULES.rule("as many <names> attacks as it has <look>")
def one_for_each(plan: Plan, names: list[str], look: str) -> None:
    """A trait says how many it starts with."""
    texts = " ".join(each.text for each in plan.block.entries if each.kind == "trait")
    said = re.search(rf" has (\w{{1,6}}) {look}\.", texts)
    if not (said and (numbers := found("number", said[1]))):
        raise Unread
    plan.add(plan.place(names), numbers[0])
    plan.is_counted_by_gm = True
