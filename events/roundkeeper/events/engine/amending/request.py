"""Checking an amendment, and finding the part of the log that it needs."""

from msgspec.structs import replace

from roundkeeper.events.log import events as ev
from roundkeeper.events.log.stretch import Rolled, require_in_play
from roundkeeper.events.log.timeline import Moment
from roundkeeper.events.model import limits
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import GM
from roundkeeper.events.wire import commands as do

Change = do.Amendment | do.Override
"""The requests that play part of the log again."""
_NOT_PLAY = (do.TimeTravel, do.Amendment, do.Override, do.Flag, do.TakeBack, do.Settle)


def amended_seq(head: Moment, seat: str, request: Change) -> int:
    """Check a request, and give the seq of a commit of the step that it changes."""
    if seat != GM:
        raise Refusal("forbidden", "Only the GM can do that.")
    if isinstance(request, do.Override):
        if (request.total is None) == (request.outcome is None):
            raise Refusal("bad_request", "Give either a new `total` or a new `outcome`.")
        if head.flow is None:
            raise Refusal("bad_request", f"The latest action has no {_what(request)} to change.")
        return head.in_play(head.flow.base + 1)[0][0]
    _require_one_change(request)
    require_in_play(head, request.seq)
    since = sum(last - first + 1 for first, last in head.in_play(request.seq))
    if since > limits.AMENDED_COMMITS:
        raise Refusal(
            "too_large",
            f"Commit {request.seq} is {since:,} commits back, and an amendment reaches "
            f"{limits.AMENDED_COMMITS:,}. Use `correct` instead.",
        )
    return request.seq


def _require_one_change(request: do.Amendment) -> None:
    given = (request.instead, request.before or None, request.total, request.outcome)
    if request.drop + sum(each is not None for each in given) != 1:
        raise Refusal(
            "bad_request", "Give one of `drop`, `instead`, `before`, `total` and `outcome`."
        )
    if request.index is not None and request.total is None and request.outcome is None:
        raise Refusal("bad_request", "`index` goes with `total` or `outcome`.")
    if any(isinstance(c, _NOT_PLAY) for c in (request.instead, *request.before)):
        raise Refusal(
            "bad_request", "An amendment cannot hold an undo, redo, rewind, override or request."
        )
    if isinstance(request.conflicts, dict) and not all(map(str.isdecimal, request.conflicts)):
        raise Refusal("bad_request", "The keys of `conflicts` are the seqs of conflicts.")


def changed_roll(rolls: dict[int, Rolled], request: Change) -> tuple[Rolled, Rolled]:
    """The roll or outcome that a request names, as it was and as the GM wants it."""
    kind = ev.DiceRolled if request.outcome is None else ev.ContestResolved
    places = [place for place, event in rolls.items() if type(event) is kind]
    step = "the latest action" if isinstance(request, do.Override) else "that step"
    if not places:
        raise Refusal("bad_request", f"{step.capitalize()} has no {_what(request)} to change.")
    index = places[-1] if request.index is None else request.index
    if index not in places:
        raise Refusal("stale", f"That is not one of {step}'s {_what(request)}s.")
    change = {"total": request.total} if request.outcome is None else {"outcome": request.outcome}
    return rolls[index], replace(rolls[index], overridden=True, **change)


def _what(request: Change) -> str:
    return "roll" if request.outcome is None else "outcome"
