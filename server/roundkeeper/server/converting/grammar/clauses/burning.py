"""Catching fire, which goes on until someone puts it out."""

from roundkeeper.events.model.definitions import ActionDefinition, Condition, Consequence
from roundkeeper.server.converting.grammar.draft import Draft
from roundkeeper.server.converting.grammar.rules import Grammar, Unread

RULES: Grammar[Draft] = Grammar()
_WHAT_IT_DOES = "what the fire does"
_TEXT = "It is on fire. It can put that out with Douse, and anyone beside it can with Wake."


def _burning(draft: Draft) -> str:
    return f"{draft.id[:70]}_fire"


@RULES.rule("ignites|catch(?:es)? (?:on )?fire")
def ignites(draft: Draft) -> None:
    if draft.subject == "self":
        raise Unread
    draft.add(Consequence(condition=_burning(draft), ends_on=("woken",)))
    draft.owed.add(_WHAT_IT_DOES)


@RULES.sentence(
    "until (?:someone|<target>(?: on fire)?) (?:takes|uses) an action to (?:douse|extinguish) the "
    "(?:fire|flames), (?:it|<target>) takes <damage> at the (?P<edge>start|end) "
    "of each of its turns"
)
def burns(draft: Draft, damage: tuple[Consequence, ...], edge: str) -> None:
    key = _burning(draft)
    draft.last(lambda entry: entry.condition == key)
    douse = ActionDefinition(
        f"{key}_out", "Douse", targets="self", effects=(Consequence(cure=key),)
    )
    draft.shared[douse.id] = douse
    draft.shared[key] = Condition(
        key, _TEXT, name="burning", abilities=(douse.id,), effects=damage,
        on=("turn_end" if edge == "end" else "turn_start",),
    )  # fmt: skip
    draft.owed.discard(_WHAT_IT_DOES)
