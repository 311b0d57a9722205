"""What it would take to reverse an old commit without rewinding."""

from roundkeeper.events.log.events import CreatureRemoved
from roundkeeper.events.model.state import Creature
from roundkeeper.events.projections.transition import Transition
from roundkeeper.events.wire.commands import Change


class Reversal:
    """The changes that reverse one commit, leaving alone whatever later play has replaced.

    Call `follow` with each later commit in play, in order.
    """

    def __init__(self, mistake: Transition) -> None:
        before, after = mistake.base.encounter.creatures, mistake.after.encounter.creatures
        self._touched = {
            id: (before[id], creature)
            for id, creature in after.items()
            if before.get(id, creature) != creature and not mistake.adds(id)
        }
        self._now = after
        self._owed = {id: was.hp - became.hp for id, (was, became) in self._touched.items()}
        self._warnings: dict[str, str] = {}

    @property
    def is_settled(self) -> bool:
        """Whether no later commit can matter."""
        return not self._touched

    def follow(self, later: Transition) -> None:
        self._now = later.after.encounter.creatures
        for event in later.commit.events:
            if type(event) is CreatureRemoved and event.creature in self._touched:
                was, _ = self._touched.pop(event.creature)
                self._warnings[was.id] = f"{was.name} has left the table since."
        for id in self._touched:
            # Without the mistake, healing would have stopped at full health all the same.
            now = self._now[id]
            if self._owed[id] > (missing := max(now.max_hp - now.hp, 0)):
                self._owed[id] = missing
                self._warnings[id] = f"{now.name} has been healed since."

    def changes(self) -> tuple[Change, ...]:
        changes = (
            _reverse(before, after, self._now[id], self._owed[id])
            for id, (before, after) in self._touched.items()
        )
        return tuple(change for change in changes if change != Change(change.creature))

    def warning(self) -> str:
        return " ".join(self._warnings.values())


def _reverse(before: Creature, after: Creature, now: Creature, hp: int) -> Change:
    pools = {}
    for name, had in before.pools.items():
        spent, left = had - after.pools.get(name, had), now.pools.get(name, 0)
        # A pool that has refilled since is owed nothing, and none can go below empty.
        if amount := min(spent, max(had - left, 0)) if spent > 0 else max(spent, -left):
            pools[name] = amount
    had_effects, kept = {e.id for e in before.effects}, {e.id for e in after.effects}
    names = {effect.name for effect in now.effects}
    return Change(
        now.id,
        hp=hp,
        temp_hp=max(before.temp_hp - after.temp_hp, -now.temp_hp),
        pools=pools,
        at=before.at if before.at != after.at == now.at else None,
        apply=tuple(e.name for e in before.effects if e.id not in kept and e.name not in names),
        end=tuple(e.name for e in now.effects if e.id in kept - had_effects),
    )
