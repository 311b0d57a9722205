"""What a spell changes for as long as it lasts: stats, rolls, senses and defences."""

import re
from typing import Any

from msgspec.structs import replace

from roundkeeper.events.model.definitions import Condition, Consequence, RollModifier, When
from roundkeeper.server.converting.grammar.phrases import CONDITIONS, list_of, phrase
from roundkeeper.server.converting.grammar.rules import Grammar, Unread
from roundkeeper.server.converting.grammar.spells.draft import SpellDraft

RULES: Grammar[SpellDraft] = Grammar()
_ATTACK_ROLLS = ("attack", "check")
_AS_FAR_AS_IT_SEES = 250
_IN_SUNLIGHT = Condition("in_sunlight", "The GM gives this to a creature in sunlight.")
phrase("favor", "(?:dis)?advantage", lambda words: -1 if words.startswith("dis") else 1)
phrase(
    "thralls", list_of("<condition>|possessed"), lambda words: tuple(re.findall(r"\w+ed\b", words))
)
phrase("whose", "its|SELF's|<target>'s")


def _benefit(draft: SpellDraft, **rules: Any) -> None:
    draft.owed.discard("a benefit")
    draft.grant(**rules)


# Stats


@RULES.rule("(?:ha(?:s|ve) |gains? )?an? <bonus> bonus to ac")
def armor_class(draft: SpellDraft, bonus: int) -> None:
    draft.grant(stats={"ac": bonus})


@RULES.rule("<whose> ac can't be less than <number>(?:, regardless of [a-z ]{1,30} it is wearing)?")
def least_armor_class(draft: SpellDraft, number: int) -> None:
    draft.grant(at_least={"ac": number})


@RULES.rule("<whose> speed increases by <feet>")
def more_speed(draft: SpellDraft, feet: int) -> None:
    draft.grant(stats={"speed": 5 * feet})


@RULES.rule(
    "gains? an? (?P<way>fly|swim|climb|burrow)m?ing speed "
    "(?:of <feet>|equal to <whose> walking speed)"
)
def another_speed(draft: SpellDraft, way: str, feet: int | None) -> None:
    draft.owed.discard(way)
    draft.grant(at_least={way: 5 * feet if feet else "speed"})


@RULES.rule(
    "gains the ability to move up, down, and across vertical surfaces and upside down along "
    "ceilings, while leaving its hands free"
)
def clings(draft: SpellDraft) -> None:
    """The board has no height, so all that this comes to is the climbing speed that it promises."""
    draft.owed.add("climb")


@RULES.rule(
    r"^for the duration, each creature SELF choose within <feet> of SELF \(including SELF\) has a "
    r"<bonus> bonus to <score> \((?P<skill>stealth|perception|athletics|acrobatics)\) checks"
)
def skill_aura(draft: SpellDraft, feet: int, bonus: int, skill: str) -> None:
    if draft.reach or draft.steps:
        raise Unread
    draft.grant(aura=feet, stats={skill: bonus})


# Senses and light


@RULES.rule(
    "ha(?:s|ve) (?P<sense>darkvision|truesight|blindsight)(?P<ethereal>, notices secret doors "
    "hidden by magic, and can see into the ethereal plane, all)? out to a range of <feet>"
)
def a_sense(draft: SpellDraft, sense: str, feet: int) -> None:
    _benefit(draft, at_least={sense: feet})


@RULES.rule("sees? invisible creatures and objects as if they were visible")
def sees_the_invisible(draft: SpellDraft) -> None:
    _benefit(draft, at_least={"see_invisible": _AS_FAR_AS_IT_SEES})


@RULES.rule("sheds? dim light in an? <feet> radius")
def glows(draft: SpellDraft, feet: int) -> None:
    draft.grant(at_least={"light": feet})


@RULES.rule("^for the duration, <looks> shines in SELF's hand$")
def holds_a_light(draft: SpellDraft) -> None:
    draft.owed.add("how far it shines")


@RULES.rule(
    "^(?:<thing>|(?P<it>it)) sheds bright light in an? <feet> radius and dim light for an "
    "additional <feet:dim>$"
)
def its_caster_shines(draft: SpellDraft, it: str | None, feet: int, dim: int) -> None:
    if it:
        draft.settle("how far it shines")
    if draft.reach:
        raise Unread
    draft.on_caster["at_least"] = {"light": feet + dim}


@RULES.rule("^this light is sunlight$")
def is_sunlight(draft: SpellDraft) -> None:
    """Traits such as Sunlight Sensitivity test for the condition that the aura includes."""
    if "at_least" not in draft.on_caster:
        raise Unread
    draft.shared[_IN_SUNLIGHT.id] = _IN_SUNLIGHT
    cells, key = draft.on_caster["at_least"]["light"], f"sunlight_of_{draft.id}"
    draft.shared[key] = Condition(
        key, name="Sunlight", aura=cells, affects="creature", includes=(_IN_SUNLIGHT.id,)
    )
    draft.auras.append(key)
    draft.on_caster["includes"] = (_IN_SUNLIGHT.id,)


# Rolls


@RULES.rule("ha(?:s|ve) <favor> on (?:<rolls> and )?(?P<death>death) saves")
def death_saves(draft: SpellDraft, favor: int, rolls: list[RollModifier] | None) -> None:
    modifiers = (*(rolls or ()), RollModifier(("save", "death")))
    draft.grant(modifiers=tuple(replace(each, advantage=favor) for each in modifiers))


@RULES.rule("ha(?:s|ve) <favor> on saves against being <condition>")
def saves_against(draft: SpellDraft, favor: int, condition: str) -> None:
    against = When(tags=(condition,))
    draft.grant(modifiers=(RollModifier(("save",), advantage=favor, when=against),))


@RULES.rule(
    "(?:any creature has|other creatures have) <favor> on attack rolls against "
    "(?:it|them|SELF|<target>)"
)
def attacks_on_it(draft: SpellDraft, favor: int) -> None:
    draft.grant(modifiers=(RollModifier(_ATTACK_ROLLS, incoming=True, advantage=favor),))


@RULES.rule(
    "^whenever a target (?P<failed>that fails this save )?makes an attack roll or a save before "
    "the spell ends, the target (?:can|must) roll an? <dice> and (?P<how>add|subtract) the number "
    "rolled (?:to|from) the attack roll or save$"
)
def a_die_on_its_rolls(draft: SpellDraft, failed: str | None, dice: str, how: str) -> None:
    if failed:
        draft.go(draft.last(lambda entry: entry.check).success)
    add = dice if how == "add" else f"-{dice}"
    draft.grant(modifiers=(RollModifier(_ATTACK_ROLLS, add=add), RollModifier(("save",), add=add)))


@RULES.rule(
    "ha(?:s|ve) <favor> on the next (?P<weapon>weapon )?attack roll it makes before the end of "
    "its next turn"
)
def its_next_attack(draft: SpellDraft, favor: int, weapon: str | None) -> None:
    tags = (*_ATTACK_ROLLS, "weapon") if weapon else _ATTACK_ROLLS
    step = draft.grant(modifiers=(RollModifier(tags, advantage=favor),), until=("used",))
    if len(draft.condition_of(step).modifiers) > 1 or step not in draft.said[-1:]:
        raise Unread
    step.change(rounds=1, until="turn_end", timed_by="bearer")


@RULES.rule("<whose> weapon attacks deal an extra <blow>(?: on a hit)?")
def stronger_weapons(draft: SpellDraft, blow: Consequence) -> None:
    draft.grant(modifiers=(RollModifier(("weapon", "damage"), add=blow.damage, types=blow.types),))


@RULES.rule("regains the maximum number of hit points possible from any healing")
def heals_fully(draft: SpellDraft) -> None:
    draft.grant(modifiers=(RollModifier(("healing",), incoming=True, maximum=True),))


RULES.describes(
    "(?:its or )?its carrying capacity doubles",
    "^it also doesn't take damage from falling <feet> or less if it isn't incapacitated$",
)

# Defences


@RULES.rule("ha(?:s|ve) resistance to (?P<plain>nonmagical )?<damage_types> damage")
def resists(draft: SpellDraft, plain: str | None, damage_types: tuple[str, ...]) -> None:
    tested: dict[str, Any] = {"when": When(unless=When(tags=("magical",)))} if plain else {}
    draft.grant(resistances=damage_types, **tested)


@RULES.rule("(?:is|are) immune to being <condition>", "can't be (?P<condition>surprised)")
def is_immune(draft: SpellDraft, condition: str) -> None:
    _benefit(draft, immunities=(condition,))
    if condition in CONDITIONS:
        draft.add(Consequence(cure=condition))


@RULES.rule("is protected against certain types of creatures: <creature_types>$")
def wards_against(draft: SpellDraft, creature_types: tuple[str, ...]) -> None:
    """A repeated save has no other party, but it is tagged with the traits of its source."""
    sources = When(any=tuple(When(tags=(each,)) for each in creature_types))
    draft.grant(when=When(any=(When(traits=creature_types), sources)))
    draft.kinds = creature_types


@RULES.rule("^creatures of those types have <favor> on attack rolls against <target>$")
def they_attack_badly(draft: SpellDraft, favor: int) -> None:
    _against_those(draft, modifiers=(RollModifier(_ATTACK_ROLLS, incoming=True, advantage=favor),))


@RULES.rule("can't be <thralls:banes> by them$")
def they_cannot_afflict(draft: SpellDraft, banes: tuple[str, ...]) -> None:
    _against_those(draft, immunities=banes)


@RULES.rule(
    "^if <target> is already <thralls:banes> by such a creature, <target> has advantage on any "
    "new save against the relevant effect$"
)
def they_are_shaken_off(draft: SpellDraft, banes: tuple[str, ...]) -> None:
    against = When(any=tuple(When(tags=(each,)) for each in banes))
    _against_those(draft, modifiers=(RollModifier(("save",), advantage=1, when=against),))


def _against_those(draft: SpellDraft, **rules: Any) -> None:
    if not draft.kinds:
        raise Unread
    draft.grant(is_tested=True, **rules)
