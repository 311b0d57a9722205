"""The players' open requests to the GM, which stand outside the game and so outlast any rewind."""

from msgspec.structs import replace

from roundkeeper.events.log.commits import Commit
from roundkeeper.events.log.events import Appeal, Appealed, AppealSettled, Rewound

APPEAL_EVENTS = frozenset((Appealed, AppealSettled))


def is_appeal(commit: Commit) -> bool:
    """Whether a commit holds a player's request, or the GM's answer to one."""
    return type(commit.events[0]) in APPEAL_EVENTS


def original_of(commit: Commit) -> int | None:
    """The earlier commit that this one plays again, if an override or an amendment made it."""
    first = commit.events[0]
    if type(first) is Rewound and first.kind == "override" and not commit.batch:
        return first.to + 1
    return commit.stands_for


def appeals_after(appeals: tuple[Appeal, ...], commit: Commit) -> tuple[Appeal, ...]:
    """The requests that are open after a commit, given those that were open before it."""
    first = commit.events[0]
    if type(first) is Appealed:
        return (*appeals, first.appeal)
    if type(first) is AppealSettled:
        return tuple(each for each in appeals if each.id != first.appeal.id)
    if type(first) is Rewound:
        appeals = first.appeals
    if appeals and (original := original_of(commit)):
        return tuple(
            replace(each, seqs=(*each.seqs, commit.seq)) if original in each.seqs else each
            for each in appeals
        )
    return appeals
