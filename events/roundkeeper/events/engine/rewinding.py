"""Undo, redo, rewind, and the GM's changing of a roll, which is a rewind and a second try."""

from msgspec.structs import replace

from roundkeeper.events.engine.pauses import run_again
from roundkeeper.events.log.events import (
    ActionRetried,
    ContestResolved,
    DiceRolled,
    Event,
    Rewound,
)
from roundkeeper.events.log.stretch import require_commit
from roundkeeper.events.log.timeline import Moment
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import GM
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.recording import Diverged, Gone
from roundkeeper.events.wire.commands import Command, Override, Redo, Rewind, TimeTravel, Undo


def past_needed(moment: Moment, seat: str, command: Command) -> int | None:
    """The seq of the moment that `decide` must be given as `past`, if any."""
    if seat != GM:
        return None
    if isinstance(command, TimeTravel):
        return _destination(moment, command)
    return moment.flow.base if type(command) is Override and moment.flow else None


def _destination(moment: Moment, command: TimeTravel) -> int:
    if isinstance(command, Rewind):
        require_commit(moment, command.to)
        return command.to
    if isinstance(command, Undo) and command.only and not _is_last(moment, command.only):
        raise Refusal("stale", "That is no longer the last thing that happened, so it was kept.")
    to = moment.redo if isinstance(command, Redo) else moment.step - 1
    if to < 1:
        verb = "redo" if isinstance(command, Redo) else "undo"
        raise Refusal("bad_request", f"There is nothing to {verb}.")
    return to


def _is_last(moment: Moment, seq: int) -> bool:
    """Whether a commit began the last step, or is part of the amendment that is the last step."""
    first, last = moment.batch or (moment.step, moment.step)
    return first <= seq <= last


def travel(moment: Moment, command: TimeTravel) -> list[Event]:
    epoch = moment.epoch + command.fresh_dice
    event = Rewound(
        _destination(moment, command), "rewind", epoch, command.fresh_dice, command.reason
    )
    if isinstance(command, Undo | Redo):
        event = replace(event, kind="undo" if isinstance(command, Undo) else "redo")
    return [event]


def override(run: Run, moment: Moment, past: Moment | None, command: Override) -> list[Event]:
    if (command.total is None) == (command.outcome is None):
        raise Refusal("bad_request", "Give either a new `total` or a new `outcome`.")
    flow = moment.flow
    kind, what = (DiceRolled, "roll") if command.outcome is None else (ContestResolved, "outcome")
    places = [n for n in flow.rolls() if type(flow.record[n]) is kind] if flow else []
    if not (flow and past and places) or past.encounter != flow.before:
        raise Refusal("bad_request", f"The latest action has no {what} to change.")
    index = places[-1] if command.index is None else command.index
    if index not in places:
        raise Refusal("stale", f"That is not one of the latest action's {what}s.")
    change = {"total": command.total} if command.outcome is None else {"outcome": command.outcome}
    record = [*flow.record[:index], replace(flow.record[index], overridden=True, **change)]
    try:
        rest = run_again(run, flow, record, len(record))
    except (Diverged, Gone):
        raise Refusal("bad_request", "That action cannot be replayed. Undo it instead.") from None
    rewound = Rewound(flow.base, "override", moment.epoch, reason=command.reason)
    return [rewound, ActionRetried(flow.seat, flow.command, flow.format), *record, *rest]
