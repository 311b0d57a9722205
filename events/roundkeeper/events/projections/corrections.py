"""What it would take to reverse an old commit without rewinding."""

from roundkeeper.events.model.state import Creature, Encounter
from roundkeeper.events.projections.transition import Transition
from roundkeeper.events.wire.commands import Change


def reversal(transition: Transition, present: Encounter) -> tuple[Change, ...]:
    """Changes to the present, leaving alone whatever later play has already replaced."""
    before, after = transition.base.encounter.creatures, transition.after.encounter.creatures
    changes = (
        _reverse(before[id], after[id], now)
        for id, now in present.creatures.items()
        if id in before and id in after
    )
    return tuple(change for change in changes if change != Change(change.creature))


def _reverse(before: Creature, after: Creature, now: Creature) -> Change:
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
        hp=before.hp - after.hp,
        temp_hp=max(before.temp_hp - after.temp_hp, -now.temp_hp),
        pools=pools,
        at=before.at if before.at != after.at == now.at else None,
        apply=tuple(e.name for e in before.effects if e.id not in kept and e.name not in names),
        end=tuple(e.name for e in now.effects if e.id in kept - had_effects),
    )
