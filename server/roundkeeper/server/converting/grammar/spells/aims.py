"""Whom a spell reaches: its targets, or its area."""

from roundkeeper.events.model import limits
from roundkeeper.events.model.definitions import Area, When
from roundkeeper.server.converting.grammar.clauses.subjects import SEES_TARGET, SEES_USER
from roundkeeper.server.converting.grammar.draft import negated
from roundkeeper.server.converting.grammar.phrases import found, phrase
from roundkeeper.server.converting.grammar.rules import Grammar, Unread
from roundkeeper.server.converting.grammar.spells.draft import SpellDraft

RULES: Grammar[SpellDraft] = Grammar()
_IS_DEAF = When(has=("deafened",))


def _area(words: str) -> Area:
    first, *rest = found("feet", words)
    if "line" in words:
        is_wide_first = words.find("wide") < words.find("long")
        length, width = (rest[0], first) if is_wide_first else (first, rest[0])
        return Area(line=length, width=max(width, 1))
    if "radius" in words:
        return Area(radius=first)
    return Area(cone=first) if "cone" in words else Area(cube=first)


phrase(
    "in_range",
    "(?:within|in) range|(?:that )?SELF (?:(?:try to )?touch|can reach)|within SELF's reach",
)
phrase("lasting", "for the (?:spell's )?duration(?: of the spell)?|until the spell ends")
phrase("chosen_by", "of SELF's choice|SELF (?:choose|designate)|(?:that )?SELF can see")
phrase(
    "its_side",
    "SELF or (?:(?:one|any) of )?"
    "(?:SELF's (?:companions|allies)|creatures (?:that are )?friendly to SELF)",
)
phrase("which", "(?: <chosen_by>){0,2} <in_range>(?: <chosen_by>)?")
phrase("noun", "(?:willing |living )?(?:creature|target|<creature_type>)(?: or (?:an )?object)?")
phrase("nouns", "(?:willing )?(?:creatures|targets|<creature_type>)")
phrase("point", "an? (?:point|location)(?:<which>| SELF specify)|that point")
phrase(
    "area",
    "(?:an? )<feet> (?:radius(?:, <feet> high)?(?: sphere| cylinder)?|cone|cube|square)"
    "|an? <feet> wide, <feet> long line|a line (?:of <looks> )?<feet> long and <feet> wide",
    _area,
)
phrase(
    "placed",
    "(?: of <looks>)?(?: (?:centered on|from|starting f(?:ro|or)m) <point>|(?: on ground)?<which>"
    "| originating from SELF| around SELF)?",
)
phrase("its_area", "(?:the|that|its) (?:affected |spell's )?(?:area|line|cone|cube|cylinder|light)")


def _of_kind(kind: str) -> When:
    return When(traits=(kind, "character") if kind == "humanoid" else (kind,))


def aim(draft: SpellDraft, words: str, count: int = 1) -> None:
    """Have it aimed at the creatures that these words describe."""
    if draft.steps or "area" in draft.fields or draft.fields.get("count", count) != count:
        raise Unread
    is_touch = "touch" in words or "reach" in words
    if not (draft.reach or is_touch) or (is_touch and draft.reach > 1):
        raise Unread
    draft.set(range=draft.reach or 1, count=count)
    draft.subject, draft.is_aimed, draft.names_a_creature = "target", True, True
    draft.is_willing |= "willing" in words
    for kind in found("creature_type", words):
        draft.owed.discard(kind)
        draft.require(_of_kind(kind))
    if "living" in words:
        draft.spared.append(When(traits=("undead", "construct")))
    if "can see" in words:
        draft.require(When(any=(When(who="self"), SEES_TARGET)))


@RULES.rule(
    "(?P<words>(?:(?:SELF )?choose |SELF or )?(?:an?|one|the) <noun><which>)",
    "(?P<words>SELF touch (?:an?|one) <noun>)",
    "(?P<words>(?:SELF )?choose (?:an?|one) <noun>(?: <chosen_by>)?)$",
)
def one_creature(draft: SpellDraft, words: str) -> None:
    aim(draft, words)


@RULES.rule("(?P<words>(?:(?:SELF )?choose )?(?:up to <number>|any number of) <nouns><which>)")
def several_creatures(draft: SpellDraft, words: str, number: int | None) -> None:
    aim(draft, words, number or limits.CREATURES)


@RULES.rule(
    "^choose (?:one (?:creature<which>,? )?or (?:choose )?|up to )<number> creatures<which> "
    "(?:that are |and )?within <feet> of (?:each other|one another)"
)
def neighbours(draft: SpellDraft, number: int, feet: int) -> None:
    aim(draft, draft.sentence, number)
    draft.set(together=feet)


@RULES.rule("^choose up to <number> <nouns> in an? <feet> radius sphere centered on that point")
def some_in_a_sphere(draft: SpellDraft, number: int, feet: int) -> None:
    """Some point in range has them all in its sphere if they are this near to it and each other."""
    aim(draft, "", number)
    draft.fields |= {"range": draft.reach + feet, "together": 2 * feet}


@RULES.rule("^creatures of SELF's choice in that radius when SELF cast this spell")
def some_round_its_caster(draft: SpellDraft) -> None:
    area = draft.fields.pop("area", None)
    if draft.steps or not (area and area.radius) or draft.fields.pop("targets", "") != "self":
        raise Unread
    draft.fields |= {"range": area.radius, "count": limits.CREATURES}


@RULES.rule(
    "^<number> <look> then leap from that target to as many as <number:others> other targets, "
    "each of which must be within <feet> of the first target$"
)
def leaps(draft: SpellDraft, number: int, others: int, feet: int) -> None:
    if number != others or draft.fields.get("count") != 1:
        raise Unread
    draft.fields |= {"count": 1 + number, "leaps": feet}


@RULES.rule("^SELF create <number> <looks> and hurl them at targets within range$")
def several_missiles(draft: SpellDraft, number: int) -> None:
    aim(draft, "", number)


@RULES.rule(
    "^SELF can (?:hurl|direct) (?:them|the <look>) at "
    "(?:one target or several|the same target or at different ones)$"
)
def may_repeat(draft: SpellDraft) -> None:
    if draft.fields.get("count", 1) == 1:
        raise Unread
    draft.set(repeats=True)


RULES.describes(
    "<point>",
    "when (?:SELF cast th(?:e|is) spell|the spell is cast)",
    "can be targeted by only one of the <look>$",
)


@RULES.rule("<area><placed>")
def an_area(draft: SpellDraft, area: Area) -> None:
    is_pointed = area.cone or area.line
    size = is_pointed or area.radius or area.cube
    if not size or draft.fields.get("area", area) != area or "count" in draft.fields:
        raise Unread
    if is_pointed and draft.reach:
        raise Unread  # It starts somewhere other than at its caster.
    draft.set(
        area=area,
        **{"range": draft.reach or size} if draft.reach or is_pointed else {"targets": "self"},
    )
    draft.is_aimed = True


@RULES.rule(
    "(?:each|any|a) (?:creature|<creature_type>) (?:standing )?(?:in|within) "
    "(?:<area><placed>|<its_area>|it)"
)
def each_in_it(draft: SpellDraft, area: Area | None, creature_type: str | None = None) -> None:
    if creature_type:
        draft.spared.append(negated(_of_kind(creature_type)))
    if area:
        an_area(draft, area)
    elif draft.asides and draft.reach and not draft.is_aimed:
        aim(draft, "", limits.CREATURES)
        draft.is_listed, draft.fields["range"] = True, 2 * limits.MAP_SIDE
    if not ("area" in draft.fields or draft.is_listed) or any(
        not step.entry.zone for step in draft.steps
    ):
        raise Unread
    draft.here, draft.subject, draft.names_a_creature = draft.steps, "target", True


@RULES.rule("each creature within <feet> of (?:(?P<caster>SELF)|<point>)")
def each_near(draft: SpellDraft, feet: int, caster: str | None) -> None:
    if bool(caster) == bool(draft.reach):
        raise Unread
    each_in_it(draft, Area(radius=feet))


@RULES.rule("<target>(?: targeted by this spell| SELF choose)?", "the <creature_type>")
def the_target(draft: SpellDraft, creature_type: str | None) -> None:
    if not draft.is_aimed or (creature_type and creature_type not in str(draft.fields.get("when"))):
        raise Unread
    draft.subject, draft.names_a_creature = "target", True


@RULES.rule("it|each|they")
def the_same(draft: SpellDraft) -> None:
    if not (draft.is_aimed or draft.is_describing):
        raise Unread
    draft.names_a_creature = not draft.is_describing


@RULES.rule("^(?:it|<target>) must (?:be able to )?see and hear SELF$")
def must_perceive(draft: SpellDraft) -> None:
    draft.spared += [negated(SEES_USER), _IS_DEAF]


@RULES.rule("(?:each|a) (?:creature|target) that can hear SELF(?= must)")
@RULES.rule(r"^if <target> can hear SELF(?: \(though it need not understand SELF\))?(?=,)")
def must_hear(draft: SpellDraft) -> None:
    the_target(draft, None)
    draft.spared.append(_IS_DEAF)


@RULES.rule(
    "^(?:this|the) spell has no effect (?:on|against) (?:the )?<creature_types>$",
    "^<creature_types> (?:aren't|are not) affected by this spell$",
    "^<creature_types> are immune to this (?:spell|effect)$",
)
def spares_kinds(draft: SpellDraft, creature_types: tuple[str, ...]) -> None:
    draft.spared.append(When(traits=creature_types))


@RULES.rule("^creatures that can't be <condition> are immune to this (?:spell|effect)$")
def spares_the_immune(draft: SpellDraft, condition: str) -> None:
    draft.spared.append(When(immune=(condition,)))


@RULES.rule(
    "^a creature with an? <score> score of <number> or (?P<side>less|lower|more|higher) "
    "isn't affected$",
    "^if the (?:target|creature|<creature_type>)'s <score> is <number> or "
    "(?P<side>less|lower|more|higher), the spell fails$",
)
def spares_by_score(draft: SpellDraft, score: str, number: int, side: str) -> None:
    sign = "<=" if side.startswith("l") else ">="
    draft.spared.append(When(compare=f"target.{score} {sign} {number}"))


@RULES.rule("^otherwise(?=, )")
def if_not_spared(draft: SpellDraft) -> None:
    if draft.steps or not draft.spared:
        raise Unread
