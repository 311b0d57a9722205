"""A player's request to the GM, which is a flag or a take-back, and the GM's answer."""

import textwrap

import msgspec

from roundkeeper.events.engine.stored import read_stored
from roundkeeper.events.log.appeals import original_of
from roundkeeper.events.log.commits import Commit
from roundkeeper.events.log.events import ActionRetried, Appeal, Appealed, AppealSettled, Event
from roundkeeper.events.log.timeline import Moment
from roundkeeper.events.model import limits
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import GM
from roundkeeper.events.projections.appeals import in_play
from roundkeeper.events.projections.transition import Transition
from roundkeeper.events.wire.commands import Act, EndTurn, Flag, Settle, TakeBack

_QUOTE_LENGTH = 200


def is_action_of(commit: Commit, seat: str) -> bool:
    """Whether a commit holds an action that this seat declared, or its ending of a turn."""
    source = next((each for each in commit.events[:2] if type(each) is ActionRetried), commit)
    try:
        return source.seat == seat and isinstance(read_stored(source.command), Act | EndTurn)
    except msgspec.DecodeError:
        return False


def ask(
    moment: Moment, seat: str, command: Flag | TakeBack, subject: Transition | None
) -> list[Event]:
    """Open a request. `subject` is the flagged commit or the seat's last action, if it exists."""
    if seat == GM:
        raise Refusal("forbidden", "Only a player asks the GM. You can annotate, undo or amend.")
    mine = [each for each in moment.appeals if each.seat == seat]
    if len(mine) >= limits.OPEN_APPEALS:
        message = f"You have {len(mine)} requests open, which is the most. Wait for an answer."
        raise Refusal("too_large", message)
    lines = subject.lines(seat) if subject else []
    if isinstance(command, Flag):
        # One refusal for both, so that nobody can probe for commits that they were not shown.
        if subject is None or command.line >= len(lines):
            raise Refusal("bad_request", "Your log has no such line.")
        said = lines[command.line].text
    elif subject is None:
        raise Refusal("bad_request", "You have no recent action to take back.")
    else:
        said = next((line.text for line in lines if line.kind != "rewind"), "An action.")
    appeal = Appeal(
        moment.seq + 1,
        seat,
        "flag" if isinstance(command, Flag) else "take_back",
        tuple(filter(None, (original_of(subject.commit), subject.commit.seq))),
        textwrap.shorten(said, _QUOTE_LENGTH, placeholder="…"),
        command.text.strip(),
    )
    if any(_asks_the_same(appeal, other) for other in mine):
        raise Refusal("bad_request", "You have already asked that. Wait for the GM's answer.")
    return [Appealed(appeal)]


def _asks_the_same(new: Appeal, old: Appeal) -> bool:
    alike = new.kind == "take_back" or (new.quote, new.text) == (old.quote, old.text)
    return alike and new.kind == old.kind and new.seqs[-1] in old.seqs


def settle(moment: Moment, command: Settle) -> list[Event]:
    appeal = next((each for each in moment.appeals if each.id == command.appeal), None)
    if appeal is None:
        raise Refusal("stale", "That request is no longer open.")
    if command.granted and appeal.kind == "take_back" and (seq := in_play(appeal, moment)):
        raise Refusal("bad_request", f"#{seq} is still in play. Undo it or amend it away first.")
    return [AppealSettled(appeal, command.granted, command.text.strip())]
