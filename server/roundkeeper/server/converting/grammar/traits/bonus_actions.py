"""Traits that give a creature something to do as a bonus action."""

from roundkeeper.events.model.definitions import Consequence, When
from roundkeeper.server.converting.grammar.rules import Grammar
from roundkeeper.server.converting.grammar.traits.blows import attack_named
from roundkeeper.server.converting.grammar.traits.draft import TraitDraft

RULES: Grammar[TraitDraft] = Grammar()
_LONGEST_REACH = 6


@RULES.sentence(
    "(?:while in <places>, )?SELF (?:can take|takes) <deeds> as a bonus action"
    "(?: on each of its turns)?",
    "on each of its turns, SELF can use a bonus action to take <deeds>",
)
def acts_quickly(draft: TraitDraft, places: list[str] | None, deeds: list[str]) -> None:
    for deed in deeds:
        draft.bonus_action(
            deed if len(deeds) > 1 else "",
            when=draft.is_in(places) if places else None,
            effects=(Consequence(to="self", does=(deed,)),),
        )


@RULES.sentence(
    "as a bonus action, SELF can move up to (?P<half>half )?its speed"
    "(?P<toward> toward (?:a hostile creature|an enemy) (?:that )?it can see)?"
)
def moves(draft: TraitDraft, half: str | None, toward: str | None) -> None:
    move = Consequence(to="self", does=("move",))
    draft.bonus_action(tags=("half_speed",) if half else (), effects=(move,))
    if toward:
        draft.leave_to_the_gm()  # Nothing checks which way it goes.


@RULES.sentence(
    "when SELF reduces a creature to 0 hit points with a melee attack on its turn, (?:SELF|it) can "
    "take a bonus action to move up to half its speed and make (?:a|one) <words> attack"
)
def rampages(draft: TraitDraft, words: str) -> None:
    """Any fall in melee marks it, but a mark from another's turn is gone as its own starts."""
    attack, (mark, marked) = attack_named(draft, words)[0], draft.mark("fresh from a kill")
    deeds = Consequence(to="self", does=("move", attack.id))
    draft.bonus_action(tags=("half_speed",), when=When(of="self", has=marked), effects=(deeds,))
    draft.reaction(
        "drops",
        whose="other",
        range=_LONGEST_REACH,
        targets="self",
        when=When(tags=("melee",)),
        effects=(mark,),
    )
