"""What an action takes from its actor's pools, once it has a price."""

from __future__ import annotations

from typing import TYPE_CHECKING

from roundkeeper.events.rules.kit import pools

if TYPE_CHECKING:
    from roundkeeper.events.rules.kit.act import Act


def payment(act: Act, *, excused: bool) -> dict[str, int]:
    """The points to take now. An actor who is short is refused or, if `excused`, pays what it has.

    Outside a fight there are no turns, so a pool that turns refill is not drawn on.
    """
    me, paid = act.me, {}
    for pool, amount in _due(act).items():
        if not me.in_fight and pools.refill_of(me, pool) in pools.BY_TURNS:
            continue
        left = me.pool(pool)
        if amount > left and not excused:
            cost = f"{amount} {pools.rules_of(me, pool).label}"
            act.refuse("cannot_afford", f"{act.action.name} costs {cost}; {me.name} has {left}.")
        if amount > 0 and left > 0:
            paid[pool] = min(amount, left)
    if not (act.run.probing or paid.keys() <= me.creature.pools.keys()):
        pools.refill(me)  # It has only just come by one of them.
    return paid


def _due(act: Act) -> dict[str, int]:
    """A free action costs nothing, but a spell that another action casts still takes its slot."""
    if not act.free:
        return act.price
    slots = act.run.system.slots if act.spends_slots else ()
    return {pool: amount for pool, amount in act.price.items() if pool in slots}
