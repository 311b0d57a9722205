"""A fight in numbers, counted from what one seat could see of each event as it happened."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from roundkeeper.events.log import events as ev
from roundkeeper.events.log.reducers import reduce
from roundkeeper.events.model.state import GM, Encounter
from roundkeeper.events.projections.sight import sight_of
from roundkeeper.events.projections.transition import Transition
from roundkeeper.events.wire.history import (
    CreatureStatistics,
    DieStatistics,
    FightEntry,
    StatisticsResult,
)

_POINTS = 500


@dataclass(slots=True)
class _Account:
    name: str = ""
    side: str = ""
    dealt: int = 0
    taken: int = 0
    healed: int = 0
    reactions: Counter[str] = field(default_factory=Counter)
    hp: list[tuple[int, int]] = field(default_factory=list)
    faces: defaultdict[int, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))

    def chart(self, round: int, hp: int) -> None:
        if self.hp and self.hp[-1][0] == round:
            self.hp.pop()
        self.hp.append((round, hp))
        if len(self.hp) > _POINTS:
            del self.hp[1:-1:2]


class Tally:
    """Totals for one fight. Call `add` with each of its unstruck commits, in order."""

    def __init__(self, seat: str) -> None:
        self._seat = seat
        self._accounts: dict[str, _Account] = {}
        self._state = Encounter()

    def add(self, transition: Transition) -> None:
        self._state = transition.base.encounter
        for event in transition.commit.events:
            self._count(event)
            self._state = reduce(self._state, event)

    def result(self, fight: FightEntry) -> StatisticsResult:
        if self._state.round:
            self._chart(*self._state.creatures)
        creatures = {
            id: CreatureStatistics(
                a.name, a.side, a.dealt, a.taken, a.healed, {**a.reactions}, a.hp
            )
            for id, a in self._accounts.items()
        }
        dice = {
            id: [_die(sides, faces) for sides, faces in sorted(account.faces.items())]
            for id, account in self._accounts.items()
            if account.faces
        }
        return StatisticsResult(fight.fight, fight.rounds, creatures, dice)

    def _count(self, event: ev.Event) -> None:
        """`_state` is the one just before the event."""
        match event:
            case ev.RoundStarted() | ev.FightEnded():
                self._chart(*self._state.creatures)
            case ev.CreatureRemoved():
                self._chart(event.creature)
            case ev.DamageTaken() if target := self._seen(event.creature):
                # Showing both `dealt` and `amount` would give away a foe's armor.
                amount = event.amount if self._known(event.creature) else event.dealt
                target.taken += amount
                if source := self._seen(event.source):
                    source.dealt += amount
            case ev.Healed(temporary=False) if target := self._known(event.creature):
                target.healed += event.hp - self._state.creatures[event.creature].hp
            case ev.ActionDeclared(reaction=True) if actor := self._seen(event.actor):
                actor.reactions[event.action] += 1
            case ev.DiceRolled() if self._seat == GM or not event.secret:
                if roller := self._known(event.creature):
                    for sides, face in event.dice:
                        roller.faces[sides][face] += 1

    def _chart(self, *ids: str) -> None:
        for id in ids:
            if account := self._known(id):
                account.chart(self._state.round, self._state.creatures[id].hp)

    def _seen(self, id: str | None) -> _Account | None:
        creature = self._state.creatures.get(id or "")
        if creature is None or not sight_of(self._state, self._seat).sees(creature.id):
            return None
        account = self._accounts.get(creature.id) or _Account()
        account.name, account.side = creature.name, creature.side
        self._accounts[creature.id] = account
        return account

    def _known(self, id: str | None) -> _Account | None:
        account = self._seen(id)
        if account and sight_of(self._state, self._seat).knows(self._state.creatures[id or ""]):
            return account
        return None


def _die(sides: int, faces: Counter[int]) -> DieStatistics:
    count = faces.total()
    mean = sum(face * times for face, times in faces.items()) / count
    shown = {str(face): times for face, times in sorted(faces.items())}
    return DieStatistics(sides, count, round(mean, 2), (sides + 1) / 2, shown)
