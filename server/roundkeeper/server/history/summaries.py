"""Answers that gather many commits: a fight's statistics, and why a number is what it is."""

from msgspec.structs import replace

from roundkeeper.events.analysis.explain import Subject
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.projections.statistics import Tally
from roundkeeper.events.projections.transition import Transition
from roundkeeper.events.wire.history import (
    Cause,
    Explain,
    ExplainResult,
    FightEntry,
    StatisticsResult,
)
from roundkeeper.server.history.log import Log, windows_back
from roundkeeper.server.history.log_index import corrections_of, fights_of

CAUSES = 100
REACH = 20_000
_CHAIN = 200


async def statistics_of(log: Log, seat: str, number: int | None) -> StatisticsResult:
    """The statistics of the fight with this number, or of the latest."""
    fights = [fight for fight in await fights_of(log) if number in (None, fight.fight)]
    if not fights:
        if number:
            raise Refusal("bad_request", f"This table has had no fight {number}.")
        return StatisticsResult(0, 0, {}, {})
    return await tally_of(log, seat, fights[-1])


async def tally_of(log: Log, seat: str, fight: FightEntry) -> StatisticsResult:
    """Add up the commits of a fight that are still in play."""
    tally = Tally(seat)
    async for transition in log.walk_in_play(fight.first, fight.last):
        corrections = [
            correction
            for seq in await corrections_of(log, transition.commit.seq)
            async for correction in log.walk(seq, seq)
        ]
        tally.add(transition, corrections)
    return tally.result(fight)


async def explanation(log: Log, seat: str, query: Explain) -> ExplainResult:
    """The commits that made a number what it is: the last `CAUSES`, within `REACH` commits."""
    subject = Subject(query.creature, query.field, seat)
    value = subject.require(log.head.encounter)
    causes: list[Cause] = []
    for first, last in windows_back(log.head.seq, 200, REACH):
        found: list[tuple[int, Cause]] = []
        began = False
        async for transition in log.walk_in_play(first, last):
            if change := subject.change(transition):
                cause = _cause(transition, change[1], seat)
                if change[0] is None:
                    found, began, cause = [], True, _about(query.creature, cause, transition)
                found.append((transition.step, cause))
                if len(found) + len(causes) > CAUSES:
                    del found[0]
                    began, first = False, 0
        causes[:0] = [await _unfolded(log, seat, step, cause) for step, cause in found]
        if began or not first:
            return ExplainResult(value, causes, not began, subject.terms)
    return ExplainResult(value, causes, more=True, terms=subject.terms)


def _cause(transition: Transition, value: object, seat: str) -> Cause:
    return Cause(
        transition.commit.seq, transition.after.encounter.round, value, transition.lines(seat)
    )


def _about(id: str, cause: Cause, transition: Transition) -> Cause:
    """Keep only the lines that name a creature, as the commit adding it may set a whole scene."""
    after = transition.after.encounter
    name = (after.creatures.get(id) or after.objects[id]).name
    return replace(cause, log=[line for line in cause.log if name in line.text] or cause.log)


async def _unfolded(log: Log, seat: str, step: int, cause: Cause) -> Cause:
    """Add the lines of the action's earlier commits, as damage lands only with its last answer."""
    earlier = log.walk_in_play(max(step, cause.seq - _CHAIN), cause.seq - 1)
    lines = [line async for p in earlier if p.step == step for line in p.lines(seat)]
    return Cause(cause.seq, cause.round, cause.value, lines + cause.log)
