"""Traits of a creature's body: its light, its flight, and what harms or slows it."""

from roundkeeper.events.model.definitions import Consequence, Occasion
from roundkeeper.server.converting.grammar.rules import Grammar
from roundkeeper.server.converting.grammar.traits.draft import TraitDraft

RULES: Grammar[TraitDraft] = Grammar()


@RULES.sentence(
    "SELF sheds bright light in a <feet> radius and dim light (?:for|in) an additional <feet:dim>"
)
def sheds_light(draft: TraitDraft, feet: int, dim: int) -> None:
    draft.always(stats={"light": feet + dim})


@RULES.sentence(
    "SELF (?:doesn't|does not) provoke (?:an )?opportunity attacks? when it flies out of an "
    "enemy's reach"
)
def flies_by(draft: TraitDraft) -> None:
    draft.traits.append("flyby")


@RULES.sentence("SELF can't regain hit points(?P<temporary> or gain temporary hit points)?")
def never_heals(draft: TraitDraft, temporary: str | None) -> None:
    draft.always(prevents=("healing", "temp_hp") if temporary else ("healing",))


@RULES.sentence(
    "SELF can occupy another creature's space and vice versa, and SELF can move through any "
    "opening large enough for a tiny <look>(?: <look>)?"
)
def is_a_swarm(draft: TraitDraft) -> None:
    draft.traits.append("swarm")


@RULES.sentence(
    "if SELF takes <damage_types> damage, (?:it partially freezes; )?its speed is reduced by "
    "<feet> until the end of its next turn"
)
def is_slowed(draft: TraitDraft, damage_types: tuple[str, ...], feet: int) -> None:
    draft.after_damage(damage_types, draft.condition(stats={"speed": -5 * feet}))


@RULES.sentence("SELF takes <damage> (?:if|when) it (?P<edge>starts|ends) its turn in <places>")
def is_harmed_by_a_place(
    draft: TraitDraft, damage: tuple[Consequence, ...], edge: str, places: list[str]
) -> None:
    trigger: Occasion = "turn_start" if edge == "starts" else "turn_end"
    draft.reaction(trigger, targets="self", when=draft.is_in(places), effects=damage)


@RULES.sentence(
    "SELF can't enter a residence without an invitation from one of the occupants",
    "if a piercing weapon made of wood is driven into SELF's heart while .+",
    "SELF is destroyed if a piercing weapon made of wood is driven into its heart while .+",
)
def is_for_the_gm(draft: TraitDraft) -> None:
    draft.leave_to_the_gm()


RULES.describes(
    "^SELF has the following flaws:$",
    "^(?:forbiddance|harmed by running water|stake to the heart|sunlight hypersensitivity)$",
)
