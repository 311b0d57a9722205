"""Each commit as updates, made once for all the seats that see it alike."""

from collections.abc import Iterable

from msgspec.structs import replace

from roundkeeper.events.log.commits import Commit, cursor_of
from roundkeeper.events.log.timeline import Moment, spans_without
from roundkeeper.events.model.state import Encounter
from roundkeeper.events.projections.lines import ROUTINE, lines_by_seat, routine_lines
from roundkeeper.events.projections.patch import Patches, creature_changes, routine_patch
from roundkeeper.events.projections.sight import Sight, sight_of
from roundkeeper.events.wire.messages import Update

Audiences = list[tuple[Sight, list[str]]]
Updates = list[tuple[list[str], Update]]


class Feed:
    """Give it every commit of one table, in order. It remembers which seats see alike."""

    __slots__ = ("_audiences", "_seats", "_state")

    def __init__(self) -> None:
        self._seats: tuple[str, ...] = ()
        self._state: Encounter | None = None
        self._audiences: Audiences = []

    def updates(
        self,
        before: Moment,
        commit: Commit,
        after: Moment,
        seats: Iterable[str],
        past: Moment | None = None,
    ) -> Updates:
        """`past` is the moment that a rewind goes to. Seats that are shown nothing are left out."""
        seats = tuple(seats)
        if not ROUTINE.issuperset(map(type, commit.events)):
            return _seat_by_seat(before, commit, after, seats, past)
        old, new = before.encounter, after.encounter
        if self._state is not old or self._seats != seats:
            self._seats, self._audiences = seats, _audiences(old, seats)
        self._state = new
        changes = creature_changes(old, new)
        cursor = cursor_of(commit.seq, commit.hash)
        audiences = self._audiences
        if old.prompts or new.prompts:
            audiences = _with_the_asked_apart(audiences, old, new)
        updates = []
        for sight, alike in audiences:
            patch, log = routine_patch(old, new, changes, sight), routine_lines(commit, old, sight)
            if patch or log:
                updates.append((alike, Update(commit.seq, cursor, patch, log)))
        return updates


def _audiences(encounter: Encounter, seats: tuple[str, ...]) -> Audiences:
    audiences: dict[Sight, list[str]] = {}
    for seat in seats:
        audiences.setdefault(sight_of(encounter, seat).outlook(encounter), []).append(seat)
    return list(audiences.items())


def _with_the_asked_apart(audiences: Audiences, old: Encounter, new: Encounter) -> Audiences:
    asked: dict[str | None, set[str]] = {}
    for prompt in (*old.prompts.values(), *new.prompts.values()):
        asked.setdefault(old.creatures[prompt.creature].player, set()).add(prompt.creature)
    apart = []
    for sight, alike in audiences:
        for seat in filter(asked.__contains__, alike):
            apart.append((replace(sight, own=sight.own | asked[seat]), [seat]))
        if others := [seat for seat in alike if seat not in asked]:
            apart.append((sight, others))
    return apart


def _seat_by_seat(
    before: Moment, commit: Commit, after: Moment, seats: tuple[str, ...], past: Moment | None
) -> Updates:
    old, new = before.encounter, after.encounter
    blank = Update(commit.seq, cursor_of(commit.seq, commit.hash), {}, [])
    if past:
        struck = spans_without(after.struck, before.struck)
        blank = replace(blank, struck=struck, restored=spans_without(before.struck, after.struck))
    updates: Updates = []
    patches, logs = Patches(old, new), lines_by_seat(commit, past.encounter if past else old, seats)
    for seat, log in zip(seats, logs, strict=True):
        patch = patches.for_seat(seat)
        if patch or log:
            update = replace(blank, patch=patch, log=log)
            alike = next((alike for alike, other in updates if other == update), None)
            if alike is None:
                updates.append(([seat], update))
            else:
                alike.append(seat)
    return updates
