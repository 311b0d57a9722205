"""What a spell changes for as long as it lasts: stats, rolls, senses and defences."""

from typing import Any

from msgspec.structs import replace

from roundkeeper.events.model.definitions import Condition, Consequence, RollModifier, When
from roundkeeper.server.converting.grammar.phrases import CONDITIONS, list_of, phrase
from roundkeeper.server.converting.grammar.rules import Grammar, Unread
from roundkeeper.server.converting.grammar.spells.draft import SpellDraft

RULES: Grammar[SpellDraft] = Grammar()
_ATTACK_ROLLS = ("attack", "check")
_ROLLS = {"attack roll": _ATTACK_ROLLS, "save": ("save",), "ability check": ("ability_check",)}
_AS_FAR_AS_IT_SEES = 250
_IN_SUNLIGHT = Condition("in_sunlight", "The GM gives this to a creature in sunlight.")
phrase("favor", "(?:dis)?advantage", lambda words: -1 if words.startswith("dis") else 1)
phrase(
    "a_roll",
    list_of(f"(?:an? |the )?(?:{'|'.join(_ROLLS)})", "or"),
    lambda words: [each for each in _ROLLS if each in words],
)
phrase(
    "beyond_the_table",
    "notices secret doors(?: hidden by magic)?"
    "|can see (?:through|into) (?:the )?ethereal(?: plane)?",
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
    draft.grant(at_least={way: 5 * feet if feet else "speed"})


# Senses and light


@RULES.rule(
    "(?:ha(?:s|ve)|gains?) (?P<sense>darkvision|truesight|blindsight)"
    "(?:(?:, (?:and )?<beyond_the_table>){1,3}, all)? (?:out )?to (?:a range of )?<feet>"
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
    "^when(?:ever)? <target> (?P<failed>that fails <its_save> )?makes <a_roll:made>"
    "(?: before the spell ends)?, (?:it|<target>) (?:can|must) roll an? <dice> and "
    "(?P<how>add|subtract) (?:it|the result|the number rolled) (?:to|from) <a_roll:same>$"
)
def a_die_on_its_rolls(
    draft: SpellDraft, failed: str | None, made: list[str], same: list[str], dice: str, how: str
) -> None:
    if made != same:
        raise Unread
    if failed:
        draft.go(draft.last(lambda entry: entry.check).success)
    add = dice if how == "add" else f"-{dice}"
    draft.grant(modifiers=tuple(RollModifier(_ROLLS[each], add=add) for each in made))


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
    "(?:doesn't take|takes no) damage from falling(?: <feet> or less)?"
    "(?: if it isn't <condition>)?",
    "<beyond_the_table>",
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
