"""Reads a run of sentences that say whom an ability reaches, and what befalls them."""

from collections.abc import Collection
from copy import deepcopy

from roundkeeper.events.model.definitions import Consequence
from roundkeeper.server.converting.grammar.clauses import CLAUSES
from roundkeeper.server.converting.grammar.clauses.conditions import is_endless
from roundkeeper.server.converting.grammar.draft import Draft, Step, walk
from roundkeeper.server.converting.grammar.rules import Grammar, Unread
from roundkeeper.server.converting.grammar.wording import plain, sentences

_MOST_SENTENCES = 40


def read_effects(
    text: str, draft: Draft, names: Collection[str] = (), grammar: Grammar[Draft] = CLAUSES
) -> tuple[Draft, str]:
    """Give `draft` with the text added to it, and what is left to the GM.

    A sentence that is not understood might limit any other. So if there is one, the draft comes
    back as it was, and the whole text is left.
    """
    block = draft.block
    attempt = deepcopy(draft, {id(block): block})
    try:
        for sentence in sentences(text)[:_MOST_SENTENCES]:
            read_sentence(sentence, attempt, names, grammar)
    except Unread:
        return draft, text
    is_cut_short = attempt.owed or len(sentences(text)) > _MOST_SENTENCES
    if attempt.needs_ends and any(map(is_endless, walk(attempt.steps))):
        return draft, text
    if is_cut_short or any(map(_leads_nowhere, walk(attempt.steps))):
        return draft, text
    return attempt, " ".join(attempt.asides)


def read_sentence(
    sentence: str, draft: Draft, names: Collection[str] = (), grammar: Grammar[Draft] = CLAUSES
) -> None:
    """Add one sentence to a draft. Raises `Unread`, and then the draft is of no further use."""
    draft.sentence, draft.said, draft.before_subject = sentence, [], 0
    for joint in grammar.read(plain(sentence, names), draft):
        draft.joint = joint
    if draft.here is not draft.steps or draft.during:
        draft.here, draft.during = None, None  # The next sentence may or may not be in the branch.


def _leads_nowhere(step: Step) -> bool:
    """Whether it is a save or a test of which the text never said what follows."""
    is_bare = step.entry == Consequence(check=step.entry.check, when=step.entry.when)
    return is_bare and not (step.success or step.failure)
