"""Undo, redo and rewind."""

from msgspec.structs import replace

from roundkeeper.events.log.events import (
    Event,
    Rewound,
)
from roundkeeper.events.log.stretch import require_commit
from roundkeeper.events.log.timeline import Moment
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import GM
from roundkeeper.events.wire.commands import Command, Redo, Rewind, TimeTravel, Undo


def past_needed(moment: Moment, seat: str, command: Command) -> int | None:
    """The seq of the moment that `decide` must be given as `past`, if any."""
    return _destination(moment, command) if seat == GM and isinstance(command, TimeTravel) else None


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
