"""What undo, redo and override would act on, in the GM's words."""

from collections.abc import Mapping, Sequence

from roundkeeper.events.log.appeals import is_appeal
from roundkeeper.events.log.commits import Commit
from roundkeeper.events.log.events import Annotated, DiceRolled, Event, FreeRolled, Rewound
from roundkeeper.events.log.stretch import step_rolls
from roundkeeper.events.log.timeline import Moment, advance, is_preference
from roundkeeper.events.model.state import GM
from roundkeeper.events.projections.lines import lines_of
from roundkeeper.events.projections.sight import sight_of
from roundkeeper.events.projections.wording import WORDINGS, Playback, Writer
from roundkeeper.events.wire.queries import Overridable, StepsResult


def steps(moment: Moment, commits: Sequence[Commit], before: Moment) -> StepsResult:
    """`commits` are the unstruck ones from `moment.step` on. `before` is the moment before them."""
    return StepsResult(_undone(commits, before), bool(moment.redo), _overridable(moment))


def _undone(commits: Sequence[Commit], before: Moment) -> tuple[str, ...]:
    if not commits:
        return ()
    if type(first := commits[0].events[0]) is Rewound:
        return ("The GM's amendment." if first.kind == "amend" else "The GM's change to a roll.",)
    texts: list[str] = []
    for commit in commits:
        if commit.rewinds_to is None and not isinstance(commit.events[0], FreeRolled | Annotated):
            after = advance(before, commit)
            if not (is_preference(commit.events) or is_appeal(commit)):
                texts += (line.text for line in lines_of(commit, before, after, GM))
            before = after
    return tuple(texts) or (f"The change made in #{commits[0].seq}.",)


def rolls_of_step(past: Moment, commits: Sequence[Commit]) -> tuple[Overridable, ...]:
    """What `amend` can change in a past step. `commits` are those in play after `past`."""
    return _worded(advance(past, commits[0]), step_rolls(past, commits))


def _overridable(moment: Moment) -> tuple[Overridable, ...]:
    flow = moment.flow
    return _worded(moment, {place: flow.record[place] for place in flow.rolls()}) if flow else ()


def _worded(moment: Moment, rolls: Mapping[int, Event]) -> tuple[Overridable, ...]:
    found = []
    state, sight = moment.encounter, sight_of(moment.encounter, GM)
    playback = Playback((), moment, state, state)
    writer = Writer(moment.seq, GM, playback, state, sight, state, sight)
    for place, event in rolls.items():
        WORDINGS[type(event)](writer, event)
        text = writer.lines[-1].text
        found.append(Overridable(place, "roll" if type(event) is DiceRolled else "outcome", text))
    return tuple(found)
