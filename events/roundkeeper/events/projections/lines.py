"""A commit in plain words, as one seat was allowed to see it at the time."""

from roundkeeper.events import events as ev
from roundkeeper.events.commits import Commit
from roundkeeper.events.projections import telling_play, telling_table
from roundkeeper.events.projections.sight import Sight, sight_of
from roundkeeper.events.projections.teller import TELLINGS, Teller
from roundkeeper.events.reducers import reduce
from roundkeeper.events.state import Encounter
from roundkeeper.events.wire.views import Line

_WITH_TELLINGS = (telling_play, telling_table)
"""Importing them is what enters their tellings."""

NUMBERS_ONLY = frozenset((
    ev.ActionDeclared, ev.ContestResolved, ev.DamageTaken, ev.DiceRolled, ev.Healed, ev.Marked,
    ev.Moved, ev.Noted, ev.PoolsSet, ev.RoundStarted, ev.RulingMade, ev.TurnStarted,
))  # fmt: skip
"""Events that change nobody's sight, and whose words need nothing of the state but names."""

_CHANGE_SIGHT = frozenset((
    ev.CreatureAdded, ev.CreatureAdjusted, ev.CreatureRemoved, ev.ObjectPlaced, ev.ObjectRemoved,
    ev.SceneSet, ev.SightChanged,
))  # fmt: skip


def plain_lines(commit: Commit, state: Encounter, sight: Sight) -> list[Line]:
    """For a commit whose events are all in `NUMBERS_ONLY`."""
    teller = Teller(commit.seq, commit.seat, state, sight)
    for event in commit.events:
        if tell := TELLINGS.get(type(event)):
            tell(teller, event)
    return teller.lines


def lines_of(commit: Commit, before: Encounter, after: Encounter, seat: str) -> list[Line]:
    """For a commit that rewinds, `before` is the state that it rewinds to."""
    if NUMBERS_ONLY.issuperset(map(type, commit.events)):
        return plain_lines(commit, after, sight_of(after, seat))
    teller = Teller(commit.seq, commit.seat, before, sight_of(before, seat), seat)
    for event in commit.events:
        teller.before, teller.earlier_sight = teller.state, teller.sight
        teller.state = reduce(teller.state, event)
        if type(event) in _CHANGE_SIGHT:
            teller.sight = sight_of(teller.state, seat)
        if tell := TELLINGS.get(type(event)):
            tell(teller, event)
    return teller.lines
