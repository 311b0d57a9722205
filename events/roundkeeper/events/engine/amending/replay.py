"""Playing the log again from an amended step, with the recorded dice and answers."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from roundkeeper.events.engine.amending import commands
from roundkeeper.events.engine.amending.batch import Batch
from roundkeeper.events.engine.amending.conflicts import Conflicts, Stopped
from roundkeeper.events.engine.amending.played import (
    Answered,
    Episode,
    Sent,
    answer_to,
    asks_for,
    episodes,
)
from roundkeeper.events.engine.amending.request import Change, changed_roll
from roundkeeper.events.engine.deciding import Context, Decided
from roundkeeper.events.log import events as ev
from roundkeeper.events.log.commits import FORMAT, Commit
from roundkeeper.events.log.stretch import Rolled, step_rolls
from roundkeeper.events.log.timeline import Moment
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import GM, Encounter, Prompt
from roundkeeper.events.projections.differences import Outcomes, differences
from roundkeeper.events.projections.view import view_at
from roundkeeper.events.rules.earlier import Earlier
from roundkeeper.events.wire import commands as do
from roundkeeper.events.wire.amending import AmendPreview

_NOT_PLAY = (do.Roll, do.Annotate, do.Rule, do.SetDice, do.SetStanding, do.Pause, do.Override)
"""These can come while a new question waits, so they do not make it a conflict."""


class Replay:
    """An amendment, an override or a preview. Iterate over it once for the batch's commits.

    `past` is the moment that `step_base` names, and `commits` are all those in play after it. Each
    commit is decided only when it is asked for, so a caller can do other work between them. Any
    of them may raise a Refusal, and then none may be stored.
    """

    def __init__(
        self,
        head: Moment,
        request: Change,
        context: Context,
        past: Moment,
        commits: Sequence[Commit],
    ) -> None:
        self._head, self._request, self._past, self._commits = head, request, past, commits
        self._batch, self._now = Batch(head, context), context.now
        self._conflicts = Conflicts(request)
        self._outcomes = Outcomes()
        self._answers: list[Answered] = []
        """The present episode's answers that have not been given again."""
        self._reached = 0
        """The seq of the old commit that is being played again."""
        self._asker = commits[0].seq
        """The seq of the old commit whose command ran last, and so asks any new question."""
        self._lost: set[int] = set()
        self._old_turns = {past.encounter.turn.id} if past.encounter.turn else set()
        self._changed: Rolled | None = None

    @property
    def moment(self) -> Moment:
        """The table after the commits so far."""
        return self._batch.moment

    def __iter__(self) -> Iterator[Decided]:
        request, batch = self._request, self._batch
        command = commands.stored_request(request)
        rewound = ev.Rewound(self._past.seq, "amend", self._head.epoch, reason=request.reason)
        if isinstance(request, do.Override):
            rewound = replace(rewound, kind="override")
        yield batch.keep(batch.opening(command, rewound, self._past))
        try:
            for number, episode in enumerate(episodes(self._past, self._commits)):
                for decided in self._play(episode, amended=number == 0):
                    yield batch.keep(decided)
                    self._outcomes.add(decided.commit.events)
        except Stopped:
            pass
        self._outcomes.begin(0, ())
        ending = self._conflicts.ending(self._head.seq + 1, self._commits[0].seq)
        kept = commands.preferences_after(
            self._head, self._state, request, self._commits[0], bool(ending.stopped), self._now
        )
        yield batch.keep(batch.copying(GM, commands.closing(command), [ending, *kept], None))

    def preview(self) -> AmendPreview:
        """What the amendment comes to, once all its commits have been decided."""
        found = differences(self._head.encounter, self._state, self._outcomes)
        return AmendPreview(view_at(self.moment, GM), tuple(self._conflicts.found), found)

    @property
    def _state(self) -> Encounter:
        return self._batch.moment.encounter

    def _play(self, episode: Episode, *, amended: bool) -> Iterator[Decided]:
        first, request = episode.parts[0], self._request
        if isinstance(first, Sent) and not first.found.prompts and not amended:
            if isinstance(first.command, _NOT_PLAY) and self._state.prompts:
                yield from self._send(first)
                return
            yield from self._catch_up(first)
        reserved = self._later_ids(request) if amended else ()
        if amended and isinstance(request, do.Amendment):
            self._batch.earlier = Earlier(reserved=reserved)
            yield from self._insert(request.before)
        self._outcomes.begin(first.commit.seq, episode.events)
        self._old_turns.update(e.id for e in episode.events if type(e) is ev.TurnStarted)
        loose = first.commit.format < FORMAT
        if amended:
            loose |= self._change(episode)
        self._batch.earlier = Earlier(episode.events, loose=loose, reserved=reserved)
        self._answers = [part for part in episode.parts if isinstance(part, Answered)]
        for part in episode.parts:
            self._reached = part.commit.seq
            if isinstance(part, Sent):
                yield from self._send(part, own=amended and part is first and self._is_own)
            yield from self._answer()
        if amended and any(e is self._changed for e in self._batch.earlier.left):
            raise Refusal("bad_request", "That action cannot be replayed. Undo it instead.")

    def _later_ids(self, request: Change) -> tuple[str, ...]:
        """The ids of creatures that are yet to be added, which the GM's new ones must not take."""
        replaced = isinstance(request, do.Amendment) and not request.before
        events = (event for commit in self._commits[replaced:] for event in commit.events)
        return tuple(event.creature.id for event in events if type(event) is ev.CreatureAdded)

    @property
    def _is_own(self) -> bool:
        """Whether the amended step is as the GM asked for it, so that a refusal is no conflict."""
        return isinstance(self._request, do.Override) or not self._request.before

    def _change(self, episode: Episode) -> bool:
        """Make the GM's change in the first episode. True if its command is now another."""
        request = self._request
        if request.total is not None or request.outcome is not None:
            old, self._changed = changed_roll(step_rolls(self._past, self._commits), request)
            commands.change_roll(episode, old, self._changed, isinstance(request, do.Override))
        elif isinstance(request, do.Amendment):
            if request.instead:
                return commands.replace_step(episode, request.seq, request.instead)
            if request.drop:
                self._lost.add(episode.parts.pop(0).commit.seq)
        return False

    def _insert(self, inserted: Sequence[do.Command]) -> Iterator[Decided]:
        paused = bool(self._state.prompts)
        for command in inserted:
            if isinstance(command, do.Answer) and command.prompt not in self._state.prompts:
                command = replace(command, prompt=next(iter(self._state.prompts), ""))
            elif not paused and not isinstance(command, do.Answer | do.ClosePrompts):
                yield from self._settle()
            yield self._batch.deciding(GM, command, None)
        if not paused:
            yield from self._settle()

    def _send(self, sent: Sent, *, own: bool = False) -> Iterator[Decided]:
        seq, batch = sent.commit.seq, self._batch
        try:
            command = commands.again(sent, self._state, batch.seqs, self._lost)
            if isinstance(command, do.Roll | do.Override) and sent.events:
                decided = batch.copying(sent.seat, command, sent.events, seq)
            else:
                decided = batch.deciding(sent.seat, command, seq)
        except Refusal as refusal:
            if own:
                raise
            left, forced = batch.earlier.left, self._forced(sent)
            if self._conflicts.refused(sent, refusal, forced is not None) != "force" or not forced:
                batch.earlier.left = left
                self._lost.add(seq)
                return
            decided = forced
        if not self._state.prompts:
            self._asker = seq
        yield decided

    def _forced(self, sent: Sent) -> Decided | None:
        command = commands.forced(sent.command, self._state)
        try:
            return self._batch.deciding(GM, command, sent.commit.seq) if command else None
        except Refusal:
            return None

    def _answer(self) -> Iterator[Decided]:
        """Give the open questions those answers that had been given by this point."""
        while decided := next(
            filter(None, map(self._recorded, self._state.prompts.values())), None
        ):
            yield decided

    def _recorded(self, prompt: Prompt) -> Decided | None:
        old = answer_to(prompt, self._answers)
        if old is None:
            if any(asks_for(prompt, event) for event in self._batch.earlier.left):
                return self._default(prompt)
            return None
        if old.commit.seq > self._reached:
            return None
        self._answers.remove(old)
        command = replace(old.command, prompt=prompt.id)
        if (old.prompt.dice, old.prompt.layout) != (prompt.dice, prompt.layout):
            command = replace(command, faces=None)  # The roll itself keeps the faces there were.
        try:
            return self._batch.deciding(old.seat, command, old.commit.seq)
        except Refusal as refusal:
            if isinstance(self._request, do.Amendment) and old.command is self._request.instead:
                raise
            if isinstance(self._request, do.Override):
                return None
            self._conflicts.bad_answer(old, self._state, refusal)
            return self._default(prompt)

    def _default(self, prompt: Prompt) -> Decided:
        return self._batch.deciding(GM, do.Answer(prompt=prompt.id, choice=prompt.default), None)

    def _settle(self) -> Iterator[Decided]:
        """Later play cannot go on over a question that nobody has answered."""
        while prompt := next(iter(self._state.prompts.values()), None):
            self._conflicts.unanswered(self._asker, prompt, self._state)
            yield self._default(prompt)
            yield from self._answer()

    def _catch_up(self, sent: Sent) -> Iterator[Decided]:
        """Clear the way for a command: of new questions, and of turns that nobody played."""
        if isinstance(self._request, do.Override):
            return
        yield from self._settle()
        while turn := commands.unplayed_turn(sent, self._state, self._old_turns):
            self._conflicts.unplayed(self._asker, turn, self._state)
            yield self._batch.deciding(GM, do.EndTurn(turn=turn.id, force=True), None)
            yield from self._settle()
