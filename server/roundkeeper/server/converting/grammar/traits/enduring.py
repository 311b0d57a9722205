"""Traits that keep a creature going: regeneration, refusing to fall, and shrugging off harm."""

from roundkeeper.events.model.definitions import Check, Consequence, When
from roundkeeper.server.converting.grammar.phrases import found, list_of, phrase
from roundkeeper.server.converting.grammar.rules import Grammar, Unread
from roundkeeper.server.converting.grammar.traits.draft import TraitDraft

RULES: Grammar[TraitDraft] = Grammar()
phrase("hit_points", r"hit\.? points?")
phrase(
    "banes",
    "<damage_types> damage(?: or damage from holy water)?",
    lambda words: (*found("damage_type", words), *["holy_water"] * ("holy" in words)),
)
phrase(
    "exceptions",
    list_of("<damage_type>|from a critical hit", "or"),
    lambda words: When(
        any=(
            *(When(types=(each,)) for each in dict.fromkeys(found("damage_type", words))),
            *[When(outcome=("critical_success",))] * ("critical" in words),
        )
    ),
)


@RULES.sentence(
    "SELF regains <amount> <hit_points> at the start of (?:its turn|each of its turns)"
    "(?: if (?:it|SELF) (?P<is_up>has at least 1 <hit_points>)?(?: and )?"
    "(?:(?:isn't|is not) in <places>)?)?"
)
def regenerates(
    draft: TraitDraft, amount: int | str, is_up: str | None, places: list[str] | None
) -> None:
    when = When(
        compare="hp < max_hp",
        any=(When(compare="hp >= 1"),) if is_up else (),
        unless=draft.is_in(places) if places else None,
    )
    heals = (Consequence(heal=amount),)
    draft.reaction("turn_start", targets="self", when=when, effects=heals)


@RULES.sentence(
    "if (?:SELF|it) takes <banes>, this trait (?:doesn't|does not) function at the start of "
    "(?:SELF's|its) next turn"
)
def regeneration_stops(draft: TraitDraft, banes: tuple[str, ...]) -> None:
    stopped = draft.condition(f"{draft.entry.name} stopped")
    draft.after_damage(banes, stopped)
    draft.require_reaction("turn_start")
    draft.require(When(unless=When(of="self", has=(stopped,))))


@RULES.sentence(
    "(?:SELF|it) (?:dies|is destroyed) only if it starts its turn with 0 hit points and "
    "(?:doesn't|does not) regenerate"
)
def lingers(draft: TraitDraft) -> None:
    draft.require_reaction("turn_start")
    draft.traits.append("lingers")


@RULES.sentence("(?:if|when) SELF fails a save, it can (?:choose to )?succeed instead")
def chooses_to_succeed(draft: TraitDraft) -> None:
    draft.reaction(
        "fails", automatic=False, tags=("effortless",), when=When(tags=("save",)),
        effects=(Consequence(outcome="success"),),
    )  # fmt: skip


@RULES.sentence(
    "(?:if|when) SELF takes (?:<number> (?:damage or less|or less damage)|damage) that would "
    "reduce it to 0 hit points, it (?:is reduced|drops) to 1 hit point instead"
)
def refuses_to_fall(draft: TraitDraft, number: int | None) -> None:
    when = When(compare=f"damage <= {number}") if number else None
    draft.reaction("drops", targets="self", when=when, effects=(Consequence(stay_at=1),))


@RULES.sentence(
    r"if damage reduces SELF to 0 hit points, it must make an? <score> save with a dc of <number> "
    r"?\+ ?the damage taken(?:, unless the damage is <exceptions>)?"
)
def saves_to_stand(draft: TraitDraft, score: str, number: int, exceptions: When | None) -> None:
    check, when = (
        Check(save=score, dc=number, plus="damage"),
        exceptions and When(unless=exceptions),
    )
    draft.reaction("drops", targets="self", when=when, check=check)


@RULES.sentence("on a success, (?:SELF|it) drops to 1 hit point instead")
def stands(draft: TraitDraft) -> None:
    draft.require_reaction("drops")
    if "check" not in draft.fields:
        raise Unread
    draft.set(failure=(Consequence(stay_at=1),))


@RULES.sentence(
    "whenever SELF is subjected to <damage_type> damage, it takes no damage and (?:instead )?"
    "regains a number of hit points equal to the <damage_type:same> damage dealt"
)
def absorbs(draft: TraitDraft, damage_type: str, same: str) -> None:
    if same != damage_type:
        raise Unread
    heals = (Consequence(heal=f"damage.{damage_type}"),)
    draft.reaction("damaged", targets="self", when=When(types=(damage_type,)), effects=heals)
    draft.always(immunities=(damage_type,))


@RULES.sentence(
    "if SELF is subjected to an effect that allows it to make an? <score> save to take only half "
    "damage, (?:SELF|it) instead takes no damage if it succeeds on the save, and only half damage "
    "if it fails"
)
def evades(draft: TraitDraft, score: str) -> None:
    draft.always(evades=(score,))
