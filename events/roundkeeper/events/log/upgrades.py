"""The steps that bring a commit from each format to the next, as it is read.

docs/design.md, under "Changing the format", says how to add one.
"""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec

Json = dict[str, Any]


class Upgrade(msgspec.Struct, frozen=True, kw_only=True):
    """One step. A format that only adds optional fields or new kinds needs no functions."""

    event: Callable[[Json], list[Json]] | None = None
    """Given an event in the older format, gives the events that stand for it in the newer."""
    command: Callable[[Json], Json] | None = None
    """Given a stored command in the older format, gives it in the newer."""
    handles: tuple[str, ...] = ()
    """The fields, such as `Item.reach`, whose older values the functions convert."""

    @property
    def changes_anything(self) -> bool:
        """Whether a commit must be converted to pass this step."""
        return bool(self.event or self.command)


UPGRADES = (
    Upgrade(),  # Format 2 adds optional fields. One is `rules_version`, which was always "1".
)
"""The first leads from format 1 to format 2, and so on."""


def upgraded(data: bytes, steps: Sequence[Upgrade]) -> bytes:
    """A copy of a commit after each of `steps`. Its `format` and its hashes stay as stored."""
    commit = msgspec.json.decode(data)
    for step in steps:
        if step.command:
            retries = [event for event in commit["events"] if event["type"] == "action_retried"]
            for holder in (commit, *retries):
                holder["command"] = step.command(holder["command"])
        if step.event:
            commit["events"] = [new for old in commit["events"] for new in step.event(old)]
    return msgspec.json.encode(commit)
