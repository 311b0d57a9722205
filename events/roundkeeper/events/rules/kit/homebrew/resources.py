"""An ability's limited uses and when they come back, and data that fills or drains pools."""

from collections.abc import Iterator

from msgspec.structs import replace

from roundkeeper.events.model.definitions import Ability, Interval, PoolDefinition
from roundkeeper.events.model.naming import spelled_as
from roundkeeper.events.model.state import Period
from roundkeeper.events.rules.kit import pools
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew.lone_dice import roll_alone
from roundkeeper.events.rules.kit.rulebook import Rulebook
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.kit.stages import Befalls, EffectGained, Joining, TurnStart

book = Rulebook()

_TALLIES: dict[Interval, tuple[str, Period]] = {
    "turn": ("ability ", "turn"),
    "round": ("ability ", "own_turn"),
    "fight": ("ability ", "fight"),
    "short_rest": ("short ability ", "rest"),
    "long_rest": ("ability ", "rest"),
}
"""Where spent uses are counted: what comes before the ability's id, and the tally's period."""
_UNTIL: dict[Interval, str] = {
    "turn": "this turn",
    "round": "until its user's next turn",
    "fight": "in this fight",
    "short_rest": "until a short rest",
    "long_rest": "until a rest",
}


def uses_left(fighter: Fighter, ability: Ability) -> int | None:
    """How many more times a creature can use an ability as things stand. None is no limit."""
    if ability.recharge and _is_recharging(fighter, ability):
        return 0
    left = _unspent(fighter, ability)
    return 1 if left is None and ability.recharge else left


def _counted_as(ability: Ability) -> str:
    return ability.shares or ability.id


def _unspent(fighter: Fighter, ability: Ability) -> int | None:
    if ability.uses is None:
        return None
    prefix, period = _TALLIES[ability.per]
    return max(ability.uses - fighter.tally(prefix + _counted_as(ability), period), 0)


def _recharge_tally(ability: Ability) -> tuple[str, Period]:
    """It is kept with the uses for a fight, so it is cleared whenever those are."""
    return f"ability \t{_counted_as(ability)}", "fight"  # No id holds a tab.


def _is_recharging(fighter: Fighter, ability: Ability) -> bool:
    return bool(fighter.tally(*_recharge_tally(ability)))


def require_uses(act: Act, ability: Ability) -> None:
    """Refuse an ability that has no uses left, or has not recharged."""
    if act.spends_uses and uses_left(act.me, ability) == 0:
        is_spent = _unspent(act.me, ability) == 0
        why = f"has no uses left {_UNTIL[ability.per]}" if is_spent else "has not recharged"
        act.require(False, "already_used", f"{ability.title} {why}.")


def spend_use(act: Act, ability: Ability) -> None:
    """Count one of an ability's uses."""
    if not act.spends_uses:
        return
    if ability.uses is not None:
        prefix, period = _TALLIES[ability.per]
        act.me.count(prefix + _counted_as(ability), period)
    if ability.recharge:
        name, period = _recharge_tally(ability)
        act.me.set_tally(name, 1, period)


def restore_uses(fighter: Fighter, *intervals: Interval) -> None:
    """Give back the uses that come back at these intervals, though no such period has ended."""
    for interval in intervals:
        fighter.clear_tallies(*_TALLIES[interval])


def recharge_all(me: Fighter) -> None:
    """Bring back every ability that is recharging, as enough time does."""
    for ability, title in _recharging(me):
        name, period = _recharge_tally(ability)
        me.set_tally(name, 0, period)
        me.run.note(me, f"'s {title} recharges.", private=True)


def _recharging(me: Fighter) -> list[tuple[Ability, str]]:
    """What is recharging, and what to call it. Of those that share a recharge, only the first."""
    groups: dict[str, list[Ability]] = {}
    for ability in me.definitions(Ability) if "fight" in me.run.state.marks else ():
        if ability.recharge and _is_recharging(me, ability):
            groups.setdefault(_counted_as(ability), []).append(ability)
    return [(group[0], " or ".join(each.title for each in group)) for group in groups.values()]


@book.listen(order="early")
def abilities_recharge(start: TurnStart) -> None:
    me, run = start.fighter, start.fighter.run
    for ability, title in _recharging(me):
        if ability.recharge and not run.system.is_out(me):
            is_back = roll_alone(me, "1d6", "recharge") >= ability.recharge
            if is_back:
                name, period = _recharge_tally(ability)
                me.set_tally(name, 0, period)
            result = "recharges" if is_back else f"needs {ability.recharge} or more to recharge"
            run.note(me, f"'s {title} {result}.", private=True)


def with_pools_for_each_turn(run: Run) -> Iterator[Fighter]:
    """The creatures that may have a pool which refills as anyone's turn starts."""
    for_all = any(pool.refill == "any_turn" for pool in run.system.pools.values())
    if not for_all and run.is_plain:
        return
    for_all = for_all or any(map(_refills_each_turn, run.state.definitions.values()))
    for fighter in run.everyone():
        if for_all or any(map(_refills_each_turn, fighter.creature.features)):
            yield fighter


def _refills_each_turn(definition: object) -> bool:
    return type(definition) is PoolDefinition and definition.refill == "turn"


@book.listen()
def a_pool_with_no_maximum_holds_what_it_starts_with(joining: Joining) -> None:
    for name, amount in joining.creature.pools.items():
        if amount and (defined := joining.pool_definition(name)) and defined.max is None:
            stats = {f"max_{name}": amount} | joining.creature.stats
            joining.creature = replace(joining.creature, stats=stats)


@book.listen()
def granted_abilities_bring_their_pools(gained: EffectGained) -> None:
    run = gained.fighter.run
    condition = run.state.definitions and run.system.condition(run.state, gained.effect.name)
    if condition and condition.abilities:
        pools.refill(gained.fighter)


@book.listen(order="late")
def pools_change(befalls: Befalls) -> None:
    who = befalls.fighter
    for name, change in befalls.consequence.pools.items():
        pool = spelled_as(name, (*who.creature.pools, *who.pool_names()))
        pools.gain(who, pool, change, befalls.cause or "an effect")
