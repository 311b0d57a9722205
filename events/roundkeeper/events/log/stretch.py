"""Finding a past step in the log, and what it rolled."""

from collections.abc import Sequence

from roundkeeper.events.log import events as ev
from roundkeeper.events.log.appeals import is_appeal
from roundkeeper.events.log.commits import Commit
from roundkeeper.events.log.timeline import Moment, advance
from roundkeeper.events.model.refusal import Refusal

Rolled = ev.DiceRolled | ev.ContestResolved


def require_commit(head: Moment, seq: int) -> None:
    if not 1 <= seq <= head.seq:
        raise Refusal(
            "bad_request", f"There is no commit {seq}; the log runs from 1 to {head.seq}."
        )


def require_in_play(head: Moment, seq: int) -> None:
    """Refuse a commit that cannot be part of a step in play."""
    require_commit(head, seq)
    if seq == 1:
        raise Refusal("bad_request", "Commit 1 opened the table, and is no step to amend.")
    if head.is_struck(seq):
        raise Refusal("stale", f"Commit {seq} is struck: it is no longer in play.")


def is_marker(commit: Commit) -> bool:
    """Whether a commit is no play: an undo, either end of an amendment, or a player's request."""
    retries = any(type(event) is ev.ActionRetried for event in commit.events[:2])
    rewinds = commit.rewinds_to is not None and not retries
    return rewinds or commit.ends_batch or is_appeal(commit)


def step_base(commit: Commit, after: Moment) -> int:
    """The seq of the moment just before the step that holds a commit, given the one after it."""
    if is_marker(commit):
        raise Refusal(
            "bad_request",
            f"Commit {commit.seq} is an undo, an amendment or a request, and no step of play.",
        )
    if type(commit.events[0]) is ev.PromptAnswered and after.flow:
        return after.flow.base
    return commit.rewinds_to or commit.seq - 1


def step_rolls(past: Moment, commits: Sequence[Commit]) -> dict[int, Rolled]:
    """The rolls and outcomes of the step that `commits` begin with, by their `index`."""
    moment = advance(past, commits[0])
    flow = moment.flow
    if flow is None or flow.base != past.seq:  # It rolled nothing, or came in another's pause.
        events = enumerate(commits[0].events)
        return {place: event for place, event in events if isinstance(event, Rolled)}
    for commit in commits[1:]:
        if not moment.encounter.prompts:
            break
        moment = advance(moment, commit)
        if moment.flow is None or moment.flow.base != past.seq:
            break
        flow = moment.flow
    found = ((place, flow.record[place]) for place in flow.rolls())
    return {place: event for place, event in found if isinstance(event, Rolled)}
