"""What is kept of a command, and what its sender is told."""

from hashlib import sha256

import msgspec
from msgspec.structs import replace

from roundkeeper.events.log.commits import Commit
from roundkeeper.events.log.events import CreatureAdded, FreeRolled, PictureSet
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.wire.commands import Command, SetPicture

_encode = msgspec.json.Encoder(order="deterministic").encode
read_stored = msgspec.json.Decoder(Command).decode


def stored_form(command: Command) -> bytes:
    """The same for a command and its resend. A picture is kept in the events alone."""
    if type(command) is SetPicture and command.data:
        return _encode(SetPicture(data=f"sha256:{sha256(command.data.encode()).hexdigest()}"))
    return _encode(replace(command, id=""))


def result_of(commit: Commit) -> object:
    """The `result` of a command's `ok`. It follows from the commit, so a resend gets the same."""
    first = commit.events[0]
    if type(first) is FreeRolled:
        roll = first.roll
        faces = [face for _, face in roll.dice]
        return {"total": roll.total, "faces": faces, "dropped": roll.dropped}
    if type(first) is CreatureAdded:
        return {"creatures": [e.creature.id for e in commit.events if type(e) is CreatureAdded]}
    return None


def picture_in(commit: Commit, seq: int) -> str:
    for event in commit.events:
        if type(event) is PictureSet and event.data:
            return event.data
    raise Refusal("bad_request", f"Commit {seq} holds no picture.")
