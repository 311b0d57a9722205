"""Whom an ability reaches: its targets, its range and its area."""

import re

from msgspec.structs import replace

from roundkeeper.events.model.definitions import (
    Area,
    Consequence,
    When,
)
from roundkeeper.server.converting.grammar.clauses import looks
from roundkeeper.server.converting.grammar.clauses.subjects import HELD, SEES_TARGET
from roundkeeper.server.converting.grammar.draft import Draft, both
from roundkeeper.server.converting.grammar.phrases import found, phrase
from roundkeeper.server.converting.grammar.rules import Grammar, Unread

RULES: Grammar[Draft] = Grammar(looks.RULES)
phrase("area", "area|line|cone|cube|cloud|spray|sphere|cylinder|radius")
phrase("of_it", "(?:of|from) (?:SELF|it|itself)")
phrase("chosen", " of (?:SELF's|its) choice")
phrase("round_it", " (?:centered on|around|originating from) (?:SELF|it|itself)")
phrase(
    "point",
    "a point (?:on the ground )?(?:(?:that )?(?:it|SELF) can see )?"
    "(?:within <feet>(?: <of_it>)?(?: (?:that )?it can see)?|up to <feet> away)",
    lambda words: found("feet", words)[0],
)


def _cover(draft: Draft, area: Area, *tests: When | None) -> None:
    """Make it reach those in an area who pass these tests."""
    when = None
    for test in tests:
        when = both(when, test) if test and test != When() else when
    if draft.steps:
        raise Unread
    draft.fields["area"] = replace(area, when=when)
    draft.subject = "target"


@RULES.rule(
    "(?:(?:<makes_appear> <looks>|<bursts>|<shines>|SELF <gesture>) in|<gives_off>) "
    "an? <shape>(?: of <looks>)?<round_it>?",
    "<gives_off> a line of <looks> that is <feet:length> long and <feet:width> wide",
    "<gives_off> an? <feet:length> line of <looks> that is <feet:width> wide",
    "an? <shape> (?:cloud )?of <looks> extends out from SELF",
)
def spreads(draft: Draft, shape: Area | None, length: int, width: int) -> None:
    area = shape or Area(line=length, width=max(width, 1))
    if not (size := area.cone or area.line or area.cube or area.radius):
        raise Unread
    draft.set(area=area, **{"range": size} if area.cone or area.line else {"targets": "self"})


@RULES.rule("(?:each|every|all) <kind> in an? <shape><round_it>?")
def in_a_shape(draft: Draft, kind: When, shape: Area) -> None:
    if shape.cone or shape.line:
        spreads(draft, shape, 0, 0)
        in_that_area(draft, kind)
    elif shape.radius:
        all_around(draft, kind, None, shape.radius, None)
    else:
        raise Unread


@RULES.rule(
    "(?:(?:each|every|all|any) |^(?=creatures ))<kind> (?:in|within|caught in) "
    "(?:that|the|this) <area>(?: <said_of_it>)?"
)
def in_that_area(draft: Draft, kind: When, said_of_it: When | None = None) -> None:
    if not isinstance(area := draft.fields.get("area"), Area):
        raise Unread
    _cover(draft, area, area.when, kind, said_of_it)


@RULES.rule(
    "(?:(?:each|every|all) |^(?=creatures ))<kind><chosen>?(?: that is| that are)? "
    "(?:within <feet>(?: <of_it>)?|in an? <feet> radius<round_it>?)(?:(?: and)? <said_of_it>)?"
)
def all_around(
    draft: Draft, kind: When, chosen: str | None, feet: int, said_of_it: When | None
) -> None:
    if "area" in draft.fields or "range" in draft.fields or not feet:
        raise Unread
    draft.set(targets="self")
    _cover(draft, Area(radius=feet), kind, said_of_it, When(who="enemy") if chosen else None)


@RULES.rule("(?:<makes_appear> <looks> (?:at|on|to)|SELF (?:chooses|targets)) <point>")
def at_a_point(draft: Draft, point: int) -> None:
    draft.set(range=point, area=0)


@RULES.rule("<makes_appear> (?:<looks> in )?an? <shape>(?: of <looks>)? centered on <point>")
def spreads_from_a_point(draft: Draft, shape: Area, point: int) -> None:
    if not shape.radius:
        raise Unread
    draft.set(range=point, area=shape)


@RULES.rule(
    "each <kind> within <feet> of (?:that point|the point|the flash|the impact)",
    "each <kind> in an? <feet> radius(?: sphere)? centered on (?:that|the) point",
)
def round_the_point(draft: Draft, kind: When, feet: int) -> None:
    if draft.fields.get("area") != 0 or not feet:
        raise Unread
    _cover(draft, Area(radius=feet), kind)


def _choose(draft: Draft, cells: int, *tests: When | None, count: int = 1) -> None:
    if draft.steps or "area" in draft.fields:
        raise Unread
    draft.set(range=cells, count=count)
    draft.subject = "target"
    for test in tests:
        if test and test != When():
            draft.require(test)


@RULES.rule(
    "(?:SELF (?:magically )?(?:targets|chooses|fixes its gaze on"
    "|locks eyes with|(?:gazes|glares|stares|points|<gesture>) at) "
    "|(?:<gives_off>|SELF (?:sends|directs)) <looks> (?:at|toward) |^(?!an? ))"
    "(?:one|an?|up to <number>) <kind><chosen>?(?: that is)? within <feet>(?: <of_it>)?"
    "(?:(?: and)? <said_of_it>)?"
)
def targets(draft: Draft, number: int | None, kind: When, feet: int, said_of_it: When) -> None:
    _choose(draft, feet, kind, said_of_it, count=number or 1)


@RULES.rule("SELF targets one or more <kind> within <feet>(?: <of_it>)?")
def targets_any_number(draft: Draft, kind: When, feet: int) -> None:
    all_around(draft, kind, "of its choice", feet, None)


@RULES.rule(
    "SELF (?:magically )?creates <number> <looks>, each of which can strike a target "
    "(?:SELF|it) can see within <feet>(?: <of_it>)?"
)
def strikes_several(draft: Draft, number: int, feet: int) -> None:
    _choose(draft, feet, SEES_TARGET, count=number)
    draft.set(repeats=True)


@RULES.rule(
    "SELF creates <looks> around itself or another creature it can see within <feet> <of_it>"
)
def itself_or_another(draft: Draft, feet: int) -> None:
    _choose(draft, feet, When(any=(When(who="self"), SEES_TARGET)))


@RULES.rule(
    "SELF (?:touches|kisses) (?:a|one|(?P<other>another)) <kind>"
    "(?P<willing> or a willing creature)?(?: with its <look>)?"
)
def touches(draft: Draft, kind: When, other: str | None, willing: str | None) -> None:
    whom = When(any=(kind, When(who="ally"))) if willing else kind
    _choose(draft, 1, whom, When(unless=When(who="self")) if other else None)


def _longest_reach(draft: Draft) -> int:
    """No creature that it holds can be further off than this."""
    texts = " ".join(entry.text for entry in draft.block.entries) if draft.block else ""
    return max([1, *(int(feet) // 5 for feet in re.findall(r"reach (\d{1,3})", texts))])


@RULES.rule("^one creature grappled by SELF")
def one_that_it_holds(draft: Draft) -> None:
    _choose(draft, _longest_reach(draft), HELD)


@RULES.rule(
    "^each creature grappled by SELF",
    "^SELF slams creatures grappled by it into each other or a solid surface",
)
def all_that_it_holds(draft: Draft) -> None:
    all_around(draft, HELD, None, _longest_reach(draft), None)


@RULES.rule("^SELF pulls each creature grappled by it up to <feet> (?:straight )?toward it")
def reels_in(draft: Draft, feet: int) -> None:
    all_that_it_holds(draft)
    draft.add(Consequence(pull=feet))
