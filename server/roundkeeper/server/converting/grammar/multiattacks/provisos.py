"""What may replace a multiattack's attacks, and what limits them."""

from itertools import combinations

from roundkeeper.server.converting.grammar.clauses.subjects import HELD
from roundkeeper.server.converting.grammar.forms import form_of
from roundkeeper.server.converting.grammar.multiattacks.plan import MOST, Place, Plan
from roundkeeper.server.converting.grammar.phrases import phrase
from roundkeeper.server.converting.grammar.rules import Grammar, Unread

RULES: Grammar[Plan] = Grammar()


def _same(place: Place, other: Place) -> bool:
    return not {each.split()[0] for each in place}.isdisjoint(each.split()[0] for each in other)


def _replace(plan: Plan, new: Place, old: Place, most: int) -> None:
    """Let `new` fill up to so many of the places that `old` can."""
    plan.close()
    routines, is_used = [], False
    for routine in plan.routines:
        fitting = [n for n, place in enumerate(routine) if _same(place, old)]
        is_used |= bool(fitting)
        firsts = {routine[n]: n for n in fitting}.values()
        for chosen in [fitting] if most > 1 or not fitting else [[n] for n in firsts]:
            routines.append(
                [tuple(dict.fromkeys(p + new)) if n in chosen else p for n, p in enumerate(routine)]
            )
    if not is_used:
        raise Unread
    plan.routines = routines


phrase("instead", "(?:in place of|instead of)")


@RULES.rule(
    "(?:use (?:its |the )?<name:new>|make (?:one|an?) <name:new> attack) <instead> "
    "(?:its|one|an?|one of its|(?P<any>any|each)) (?:(?:<how> |<names> )?attacks?|<names>)",
    "replace (?:one|(?P<any>any|each))(?: of (?:those|these|its|the))?"
    "(?: <how>| <names>)? attacks? with "
    "(?:an? |one |its )?(?:use of (?:its )?)?<name:new>(?: or <name:other>)?(?: attack)?",
    "substitute (?:one|an?) <name:new> attack for one(?: of its)? <names> attacks?",
    "(?P<any>each) of which it can replace with "
    "(?:one|an?) (?:use of (?:its )?)?<name:new>(?: attack)?",
)
def replaces(
    plan: Plan, new: str, other: str | None, names: list[str] | None, how: str | None,
    any: str | None,
) -> None:  # fmt: skip
    old = plan.place(names) if names else plan.any_attack(how or "")
    _replace(plan, plan.place([new, other] if other else [new]), old, MOST if any else 1)


@RULES.rule("makes? (?:one|an?) <name:new> attack <instead> its <number> <name:old> attacks")
def replaces_several(plan: Plan, new: str, number: int, old: str) -> None:
    kept = [place for place in plan.routines[-1] if not _same(place, plan.place([old]))]
    if len(plan.routines) > 1 or len(plan.routines[-1]) - len(kept) != number:
        raise Unread
    plan.routines.append([*kept, plan.place([new])])


@RULES.rule(
    "replace <number> (?:of (?:its|the) )?<name:old> attacks with (?:one|an?) "
    "(?:use of (?:its )?)?<name:new>(?: attack)?$"
)
def trades_several(plan: Plan, number: int, old: str, new: str) -> None:
    """If it has more than that many, it still trades only once."""
    plan.close()
    given_up = [plan.place([old])] * number
    kept = [place for place in plan.routines[-1] if place != given_up[0]]
    spare = len(plan.routines[-1]) - len(kept) - number
    if len(plan.routines) > 1 or spare < 0:
        raise Unread
    plan.routines.append([*kept, *given_up[:1] * spare, plan.place([new])])


@RULES.sentence("while flying, (?:SELF|it) can use its <name> <instead> one other attack")
def replaces_in_flight(plan: Plan, name: str) -> None:
    on_the_ground = plan.routines
    _replace(plan, plan.place([name]), plan.any_attack(), 1)
    plan.routines, plan.in_flight = on_the_ground, plan.routines


@RULES.sentence(
    "if (?:that|the|this) attack hits, (?:SELF|it) can (?:then )?make (?:one|an?) <name> attack "
    "against the same target"
)
def follows_a_hit(plan: Plan, name: str) -> None:
    if [len(each) for each in plan.routines] != [1]:
        raise Unread
    [[first]] = plan.routines
    plan.must_hit = tuple(w for each in plan.own.actions for w in each.ways if w.id in first)
    if not plan.must_hit:
        raise Unread
    plan.add(plan.place([name]))


@RULES.rule("when its <name> is available(?=, it can use)")
def when_available(plan: Plan, name: str) -> None:
    plan.own.named(name)


@RULES.rule(
    "only one of which can be (?:an? |with its )<name>(?: attack)?",
    "(?<=but )(?:it )?can use (?:its )?<name>(?: attack)? only once",
)
def only_one(plan: Plan, name: str) -> None:
    is_known = any(name.split()[0][:-1] in each.name.lower() for each in plan.own.actions)
    if form_of(plan.block) and not is_known and " " not in name:
        return  # It has that attack only in another form.
    limited = plan.place([name])
    first, *rest = plan.routines[-1] or [()]
    others = tuple(each for each in first if not _same((each,), limited))
    if not others or others == first or any(each != first for each in rest):
        raise Unread
    plan.routines[-1] = [first, *[others] * len(rest)]


@RULES.rule("<number> (?:<how> )?attacks, each (?:one )?with a different weapon")
def all_different(plan: Plan, number: int, how: str | None) -> None:
    weapons = plan.own.attacks(how or "")
    if plan.routines != [[]] or not number <= len(weapons) <= 8:
        raise Unread
    plan.routines = [list(each) for each in combinations(weapons, number)]


@RULES.rule("^if it has an? <name:drawn> drawn, it can also make an? <name> attack$")
def with_the_other_hand(plan: Plan, drawn: str, name: str) -> None:
    """It may draw that weapon, but then has no second hand for the others."""
    if drawn != name or len(plan.routines) > 1:
        raise Unread
    one_handed = [tuple(c for c in place if "_two_handed" not in c) for place in plan.routines[0]]
    plan.routines.append([*one_handed, plan.place([name])])


@RULES.rule(
    "^if (?:SELF|it) is grappling a creature, (?:SELF|it) can (?:also )?use its <name> once$"
)
def with_a_creature_held(plan: Plan, name: str) -> None:
    if any(way.when != HELD for way in plan.own.named(name)):
        raise Unread  # Otherwise it could be used with nobody held.
    plan.add(plan.place([name]))
