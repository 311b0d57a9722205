"""Reading a stretch of the log back as the commands and answers that made it."""

from collections.abc import Iterator, Sequence

from msgspec import DecodeError, Struct
from msgspec.structs import asdict

from roundkeeper.events.engine.stored import read_stored
from roundkeeper.events.log import events as ev
from roundkeeper.events.log.commits import Commit
from roundkeeper.events.log.reducers import reduce
from roundkeeper.events.log.stretch import is_marker
from roundkeeper.events.log.timeline import Moment, advance, is_preference
from roundkeeper.events.model.state import GM, Encounter, Prompt
from roundkeeper.events.wire import commands as do


class Sent(Struct, eq=False):
    """A command as it was played, with the encounter that it found."""

    commit: Commit
    seat: str
    command: do.Command | None
    """None if it cannot be read."""
    events: tuple[ev.Event, ...]
    found: Encounter


class Answered(Struct, eq=False):
    """A question, and the answer that it got."""

    commit: Commit
    seat: str
    prompt: Prompt
    command: do.Answer


class Episode(Struct):
    """A command with all that came during its pauses: answers, and other commands."""

    parts: list[Sent | Answered] = []
    events: list[ev.Event] = []


def episodes(past: Moment, commits: Sequence[Commit]) -> Iterator[Episode]:
    """`commits` are those in play after `past`. Each is folded only when it is reached."""
    episode, moment = Episode(), past
    for commit in commits:
        found, first = moment.encounter, commit.events[0]
        moment = advance(moment, commit)
        if is_marker(commit) and not is_preference(commit.events[1:] or commit.events):
            continue
        if episode.parts and (not found.prompts or type(first) is ev.ActionCancelled):
            yield episode
            episode = Episode()
        episode.events += commit.events
        if type(first) is ev.PromptAnswered:
            episode.parts += (
                _answered(commit, commit.seat, found, event)
                for event in commit.events
                if type(event) is ev.PromptAnswered and event.prompt in found.prompts
            )
        elif is_marker(commit):  # The preferences that an undo kept.
            episode.parts.append(Sent(commit, GM, do.Override(), commit.events[1:], found))
        elif type(first) is ev.Rewound:
            episode.parts += _retried(commit, found)
        else:
            episode.parts.append(Sent(commit, commit.seat, _read(commit), commit.events, found))
    if episode.parts:
        yield episode


def _read(holder: Commit | ev.ActionRetried) -> do.Command | None:
    try:
        return read_stored(holder.command)
    except DecodeError:
        return None


def _answered(commit: Commit, seat: str, state: Encounter, event: ev.PromptAnswered) -> Answered:
    arguments = asdict(event.arguments) if event.arguments else {}
    command = do.Answer(prompt=event.prompt, choice=event.choice, faces=event.faces, **arguments)
    return Answered(commit, seat, state.prompts[event.prompt], command)


def _retried(commit: Commit, state: Encounter) -> list[Sent | Answered]:
    """An override in format 1 is one commit: the action, its answers, and what else was done in
    its pauses. The last are there as bare events, so they come back under an `Override`."""
    retried, events = commit.events[1], commit.events[2:]
    assert isinstance(retried, ev.ActionRetried)
    parts: list[Sent | Answered] = [Sent(commit, retried.seat, _read(retried), events, state)]
    for event in events:
        if type(event) is ev.PromptAnswered and event.prompt in state.prompts:
            parts.append(_answered(commit, GM, state, event))
        elif state.prompts and type(event) is not ev.PromptOpened:
            last = parts[-1]
            if isinstance(last, Sent) and last is not parts[0]:
                last.events += (event,)
            else:
                parts.append(Sent(commit, GM, do.Override(), (event,), state))
        state = reduce(state, event)
    return parts


def answer_to(prompt: Prompt, answers: Sequence[Answered]) -> Answered | None:
    """The recorded answer that is meant for a question, whose numbers may have changed since."""
    own = [
        a for a in answers if (a.prompt.creature, a.prompt.kind) == (prompt.creature, prompt.kind)
    ]
    if prompt.kind == "roll":
        return next((a for a in own if _roll_named(a.prompt) == _roll_named(prompt)), None)
    offered = {choice.id for choice in prompt.choices}
    fitting = [
        each
        for each in own
        if offered <= {choice.id for choice in each.prompt.choices}
        or each.command.choice in offered - {each.prompt.default}
    ]
    return min(fitting, key=lambda each: each.prompt.text != prompt.text, default=None)


def asks_for(prompt: Prompt, roll: ev.Event) -> bool:
    """Whether a question asks for the faces of a roll that has been made before."""
    return (
        type(roll) is ev.DiceRolled
        and (prompt.kind, prompt.creature) == ("roll", roll.creature)
        and _roll_named(prompt).endswith(f" {roll.label.replace('_', ' ')}")
    )


def _roll_named(prompt: Prompt) -> str:
    """A request for faces, without the dice that it lists after a colon."""
    return "".join(part for part in prompt.text if isinstance(part, str)).rpartition(":")[0]
