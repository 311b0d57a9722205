"""From a command to a commit. State, dice and time come in as arguments."""

from roundkeeper.events.engine.deciding import Context, Decided, decide, open_table
from roundkeeper.events.engine.rewinding import past_needed
from roundkeeper.events.engine.stored import picture_in, result_of, was_made_by

__all__ = [
    "Context", "Decided", "decide", "open_table", "past_needed", "picture_in", "result_of",
    "was_made_by",
]  # fmt: skip
