"""Uses and pools, and when they come back."""

from roundkeeper.events.model.definitions import Ability
from roundkeeper.events.model.naming import spelled_as
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.rulebook import Rulebook
from roundkeeper.events.rules.kit.stages import Befalls

book = Rulebook()


def require_uses(act: Act, ability: Ability) -> None:
    """Refuse an ability that has no uses left."""
    spent = act.me.tally(f"ability {ability.id}", "rest")
    has_uses = ability.uses is None or spent < ability.uses or not act.spends_uses
    act.require(has_uses, "already_used", f"{ability.title} has no uses left until a rest.")


def spend_use(act: Act, ability: Ability) -> None:
    """Count one of an ability's uses between rests."""
    if ability.uses is not None and act.spends_uses:
        act.me.count(f"ability {ability.id}", "rest")


@book.listen(order="late")
def pools_change(befalls: Befalls) -> None:
    who, system = befalls.fighter, befalls.fighter.run.system
    for name, change in befalls.consequence.pools.items():
        pool = spelled_as(name, who.creature.pools)
        value = who.pool(pool) + change
        if pool in system.pools and change > 0:
            value = min(value, max(system.pool_size(who, pool), who.pool(pool)))
        who.set_pool(pool, value, befalls.cause or "an effect")
