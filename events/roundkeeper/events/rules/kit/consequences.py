"""Carrying out what an ability, an item or a trap does, as written in its data."""

from collections.abc import Iterable

from roundkeeper.events.model.definitions import Consequence
from roundkeeper.events.rules.kit import damage, effects, movement
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.knowledge import learn
from roundkeeper.events.rules.kit.places import heading
from roundkeeper.events.rules.kit.rolls import roll, roll_for_gm


def befall(
    target: Fighter,
    consequences: Iterable[Consequence],
    *,
    source: Fighter | None = None,
    cause: str = "",
    tags: tuple[str, ...] = (),
    shared: dict[str, int] | None = None,
) -> None:
    """Apply consequences in order. Targets that are given one `shared` dict share their rolls."""
    run = target.run

    def amount(dice: str | int, label: str, each: Consequence) -> int:
        key = f"{label} {dice} {each.types}"
        total = shared.get(key) if shared else None
        if total is None:
            aimed = target if shared is None else None
            rolled = roll(source, dice, label, target=aimed) if source else None
            total = rolled.total if rolled else roll_for_gm(run, dice, label)
        if shared is not None:
            shared[key] = total
        return total // 2 if each.half else total

    for each in consequences:
        who = source if each.to == "self" and source else target
        if each.reduce is not None and run.act and run.act.cause and run.act.cause.harm:
            run.act.cause.harm.reduce(cause, amount(each.reduce, "defence", each))
        if each.damage is not None:
            dealt = amount(each.damage, "damage", each)
            extra = run.system.extra_damage(source, who) if source else []
            parts = [(cause, dealt), *extra] if extra else dealt
            damage.hurt(who, parts, source=source, types=each.types, tags=tags, cause=cause)
        if each.heal is not None:
            damage.heal(who, amount(each.heal, "healing", each), source=source)
        if each.temp_hp is not None:
            damage.grant_temp_hp(who, amount(each.temp_hp, "temporary HP", each), source=source)
        if each.cure:
            effects.end(who, each.cure, cause)
        if each.condition:
            ending = effects.turn_start if each.until == "turn_start" else effects.next_turn_end
            ends = ending(source or who, each.rounds) if each.rounds else None
            effects.apply(who, each.condition, source=source, ends=ends)
        if each.push and source and who != source:
            movement.push(who, heading(source, who), each.push)
        for pool, change in each.pools.items():
            value = who.pool(pool) + change
            if pool in run.system.pools and change > 0:
                value = min(value, max(run.system.pool_size(who, pool), who.pool(pool)))
            who.set_pool(pool, value, cause or "an effect")
        if each.fact:
            learn(source or who, each.fact)
