"""A commit in plain words, as one seat was allowed to see it at the time."""

from collections.abc import Iterable
from itertools import groupby

from roundkeeper.events.log import events as ev
from roundkeeper.events.log.commits import Commit
from roundkeeper.events.log.reducers import fold
from roundkeeper.events.model.state import Encounter
from roundkeeper.events.projections import telling_play, telling_table
from roundkeeper.events.projections.sight import Sight, sight_of
from roundkeeper.events.projections.teller import TELLINGS, Teller
from roundkeeper.events.wire.views import Line

_WITH_TELLINGS = (telling_play, telling_table)
"""Importing them is what enters their tellings."""

_NEED_BEFORE = frozenset((ev.EffectEnded, ev.PromptAnswered))
"""Events whose words need the state that they found."""

ROUTINE = _NEED_BEFORE | {
    ev.ActionDeclared, ev.ContestResolved, ev.DamageTaken, ev.DiceRolled, ev.EffectApplied,
    ev.EffectChanged, ev.Healed, ev.Marked, ev.Moved, ev.Noted, ev.PoolsSet, ev.PromptOpened,
    ev.RoundStarted, ev.RulingMade, ev.TurnStarted,
}  # fmt: skip
"""The events of ordinary play. They change nobody's sight and nobody's name."""

_CHANGE_SIGHT = frozenset((
    ev.CreatureAdded, ev.CreatureAdjusted, ev.CreatureRemoved, ev.ObjectPlaced, ev.ObjectRemoved,
    ev.SceneSet, ev.SightChanged,
))  # fmt: skip


def routine_lines(commit: Commit, before: Encounter, sight: Sight) -> list[Line]:
    """For a commit whose events are all in `ROUTINE`."""
    teller = Teller(commit.seq, commit.seat, before, before, sight, sight)
    events, folded = commit.events, 0
    for place, event in enumerate(events):
        kind = type(event)
        if kind in _NEED_BEFORE:
            teller.before, folded = fold(teller.before, events[folded:place]), place
        if tell := TELLINGS.get(kind):
            tell(teller, event)
    return teller.lines


def lines_of(commit: Commit, before: Encounter, after: Encounter, seat: str) -> list[Line]:
    """For a commit that rewinds, `before` is the state that it rewinds to."""
    if ROUTINE.issuperset(map(type, commit.events)):
        return routine_lines(commit, before, sight_of(after, seat))
    return lines_by_seat(commit, before, (seat,))[0]


def lines_by_seat(commit: Commit, before: Encounter, seats: Iterable[str]) -> list[list[Line]]:
    """A run of events of one kind that change sight, such as a crowd's arrival, is one change."""
    tellers = []
    for seat in seats:
        sight = sight_of(before, seat)
        tellers.append(Teller(commit.seq, commit.seat, before, before, sight, sight, seat))
    state = before
    for kind, alike in groupby(commit.events, type):
        changes_sight, tell = kind in _CHANGE_SIGHT, TELLINGS.get(kind)
        for events in [list(alike)] if changes_sight else ([event] for event in alike):
            earlier, state = state, fold(state, events)
            for teller in tellers:
                teller.before, teller.state, teller.earlier_sight = earlier, state, teller.sight
                if changes_sight:
                    teller.sight = sight_of(state, teller.reader)
                if tell:
                    for event in events:
                        tell(teller, event)
    return [teller.lines for teller in tellers]
