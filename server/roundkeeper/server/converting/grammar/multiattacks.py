"""Multiattacks, as `routines`: the sets of actions that a creature may make for one action."""

from dataclasses import dataclass, field
from itertools import combinations

from roundkeeper.events.model.definitions import When
from roundkeeper.events.model.definitions.abilities import Routine
from roundkeeper.server.converting.grammar.phrases import phrase
from roundkeeper.server.converting.grammar.repertoire import Repertoire, calls
from roundkeeper.server.converting.grammar.rules import Grammar, Unread

Place = tuple[str, ...]
"""The actions that may fill one place in a routine."""
_MOST = 20
"""Routines, and places in each."""


@dataclass
class Plan:
    """A multiattack while it is being read."""

    own: Repertoire
    routines: list[list[Place]] = field(default_factory=lambda: [[]])
    """The last is the one that is being described."""
    total: int | None = None
    """How many attacks "makes three attacks:" has said that each routine has."""
    how: str = ""
    """Whether it said `melee` or `ranged`."""
    listed: int = 0
    """How many of them have been listed since."""
    stem: list[Place] = field(default_factory=list)
    """What comes before any of this sentence's choices, such as a Frightful Presence."""
    is_open: bool = True
    """Whether it is clear which routine a further attack would belong to."""
    has_used: bool = False
    """Whether it has named something that it "uses", which an "or" may or may not replace."""

    def place(self, names: list[str], how: str = "") -> Place:
        """A place for any of the actions with these names."""
        groups = [calls(self.own.named(name), how) for name in names]
        if not all(groups):
            raise Unread
        return tuple(call for group in groups for call in group)

    def any_attack(self, how: str = "") -> Place:
        """A place for any attack, or any `melee` or `ranged` one."""
        if not (groups := self.own.attacks(how)):
            raise Unread
        return tuple(call for group in groups for call in group)

    def add(self, place: Place, times: int = 1) -> None:
        """Add places to the routine that is being described."""
        if times > _MOST or not self.is_open:
            raise Unread
        self.routines[-1] += [place] * times

    def close(self) -> None:
        """End a list of attacks. They must come to the number that was announced."""
        if self.total is not None and self.total != self.listed:
            raise Unread
        self.total, self.how, self.listed = None, "", 0


RULES: Grammar[Plan] = Grammar()
phrase("how", "melee|ranged")
phrase("by", "(?:with|using)(?: its| an?| the)?|to")


def read_multiattack(lines: list[str], own: Repertoire) -> tuple[Routine, ...]:
    """The routines that some plain sentences allow. There are none unless all are understood."""
    plan = Plan(own)
    try:
        for words in lines:
            for _ in RULES.read(words.replace(" -- ", ": "), plan):
                if len(plan.routines) > _MOST:
                    raise Unread
            plan.close()
            plan.stem, plan.is_open = list(plan.routines[-1]), len(plan.routines) == 1
    except Unread:
        return ()
    sizes = [len(each) for each in plan.routines]
    fits = min(sizes) > 0 and max(sizes) > 1 and max(*sizes, len(sizes)) <= _MOST
    lists = (tuple(p[0] if len(p) == 1 else p for p in each) for each in plan.routines)
    return tuple(lists) if fits else ()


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
    "(?:an? |one |its )?(?:use of (?:its )?)?<name:new>(?: attack)?",
    "substitute (?:one|an?) <name:new> attack for one(?: of its)? <names> attacks?",
    "(?P<any>each) of which it can replace with "
    "(?:one|an?) (?:use of (?:its )?)?<name:new>(?: attack)?",
)
def replaces(
    plan: Plan, new: str, names: list[str] | None, how: str | None, any: str | None
) -> None:
    old = plan.place(names) if names else plan.any_attack(how or "")
    _replace(plan, plan.place([new]), old, _MOST if any else 1)


@RULES.rule("makes? (?:one|an?) <name:new> attack <instead> its <number> <name:old> attacks")
def replaces_several(plan: Plan, new: str, number: int, old: str) -> None:
    kept = [place for place in plan.routines[-1] if not _same(place, plan.place([old]))]
    if len(plan.routines) > 1 or len(plan.routines[-1]) - len(kept) != number:
        raise Unread
    plan.routines.append([*kept, plan.place([new])])


@RULES.rule("when its <name> is available(?=, it can use)")
def when_available(plan: Plan, name: str) -> None:
    plan.own.named(name)


@RULES.rule("only one of which can be (?:an? |with its )<name>(?: attack)?")
def only_one(plan: Plan, name: str) -> None:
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


@RULES.rule("^if SELF is grappling a creature, (?:SELF|it) can also use its <name> once$")
def with_a_creature_held(plan: Plan, name: str) -> None:
    if any(way.when != When(has=("grappled",), mine=True) for way in plan.own.named(name)):
        raise Unread  # Otherwise it could be used with nobody held.
    plan.add(plan.place([name]))
