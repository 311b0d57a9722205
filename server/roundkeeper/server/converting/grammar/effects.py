"""Reads a run of sentences that say whom an ability reaches, and what befalls them."""

from collections.abc import Collection
from copy import deepcopy
from typing import TypeVar

from roundkeeper.events.model.definitions import Consequence
from roundkeeper.server.converting.grammar.clauses import CLAUSES
from roundkeeper.server.converting.grammar.clauses.conditions import is_endless
from roundkeeper.server.converting.grammar.draft import Draft, Step, walk
from roundkeeper.server.converting.grammar.rules import Grammar, Unread
from roundkeeper.server.converting.grammar.wording import plain, sentences

_Draft = TypeVar("_Draft", bound=Draft)
_MOST_SENTENCES = 40


def read_effects(
    text: str, draft: Draft, names: Collection[str] = (), grammar: Grammar[Draft] = CLAUSES
) -> tuple[Draft, str]:
    """Give `draft` with the text added to it, and what is left to the GM.

    A sentence that is not understood might limit any other. So if there is one, the draft comes
    back as it was, and the whole text is left.
    """
    attempt = deepcopy(draft, {id(draft.block): draft.block})
    try:
        read_text(text, attempt, names, grammar)
        require_complete(attempt)
    except Unread:
        return draft, text
    return attempt, " ".join(attempt.asides)


def read_text(text: str, draft: _Draft, names: Collection[str], grammar: Grammar[_Draft]) -> None:
    """Add a text to a draft. Raises `Unread`, and then the draft is of no further use."""
    if len(prose := sentences(text)) > _MOST_SENTENCES:
        raise Unread
    for draft.sentence in prose:
        draft.said, draft.before_subject = [], 0
        for joint in grammar.read(plain(draft.sentence, names), draft):
            draft.joint = joint
        if draft.here is not draft.steps or draft.during:
            draft.here, draft.during = None, None  # The next one may or may not be in the branch.


def require_complete(draft: Draft) -> None:
    """Raises `Unread` if the text has left something open, such as how a condition ends."""
    if draft.owed or any(is_endless(step) or leads_nowhere(step) for step in walk(draft.steps)):
        raise Unread


def leads_nowhere(step: Step) -> bool:
    """Whether it is a save or a test of which the text never said what follows."""
    is_bare = step.entry == Consequence(check=step.entry.check, when=step.entry.when)
    return is_bare and not (step.success or step.failure)
