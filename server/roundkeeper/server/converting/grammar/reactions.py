"""Reactions: the words that say what sets one off, and those that change what did."""

from roundkeeper.events.model.definitions import Consequence, When
from roundkeeper.server.converting.grammar.clauses import CLAUSES
from roundkeeper.server.converting.grammar.clauses.subjects import SEES_TARGET
from roundkeeper.server.converting.grammar.draft import Draft
from roundkeeper.server.converting.grammar.rules import Grammar, Unread

REACTIONS: Grammar[Draft] = Grammar(CLAUSES)


@REACTIONS.rule(
    "^SELF adds \\+?<number> to its ac against (?:one|an?) <how_made> that would hit it"
)
def parries(draft: Draft, number: int, how_made: tuple[str, ...]) -> None:
    """Taking it off the roll comes to the same, and lasts for just this attack."""
    draft.set(trigger="hit", targets="self")
    draft.require(When(tags=how_made))
    draft.add(Consequence(add=-number))


@REACTIONS.rule(
    "^to do so, (?:SELF|it) must (?:be able to )?see the attacker"
    "(?P<armed> and be wielding a (?:melee weapon|shield))?$"
)
def must_see(draft: Draft, armed: str | None) -> None:
    """A monster's weapons are its attacks, and nothing takes those from it."""
    if armed and not (draft.block and any("Melee" in each.text for each in draft.block.entries)):
        raise Unread
    draft.require(SEES_TARGET)


@REACTIONS.rule(
    "^when (?:SELF is hit by an? <how_made>|a creature hits SELF with an? <how_made>), "
    "(?:the attacker|that creature|the attacking creature)"
)
def when_hit(draft: Draft, how_made: tuple[str, ...]) -> None:
    draft.set(trigger="hurt", range=_ANYWHERE)
    draft.require(When(tags=how_made))


_ANYWHERE = 200


@REACTIONS.rule(
    "^when an attacker (?:that )?SELF can see hits it with an attack, (?:SELF|it) (?:can )?halves? "
    "the attack's damage(?: against it)?$"
)
def dodges(draft: Draft) -> None:
    draft.set(trigger="attacked", targets="self")
    draft.require(SEES_TARGET)
    draft.add(Consequence(reduce="damage-damage/2"))
