"""What an amendment would do, asked before it is made."""

from roundkeeper.events.model.frozen import Frozen
from roundkeeper.events.wire.commands import Amendment, Resolution
from roundkeeper.events.wire.views import View


class PreviewAmend(Amendment, tag="preview_amend"):
    """Show what `amend` would do. A conflict that `conflicts` leaves open is skipped. GM only."""


class Conflict(Frozen):
    """Something that was played after the amended step, and cannot be played the same way now."""

    seq: int
    text: str
    """What was played, or what is now asked."""
    why: str
    choices: tuple[Resolution, ...]
    chosen: Resolution | None = None
    """What the request's `conflicts` made of it."""


class AmendPreview(Frozen):
    view: View
    """The GM's view as it would be."""
    conflicts: tuple[Conflict, ...]
    differences: tuple[str, ...]
    """How the present would differ, in sentences."""
