"""Making an ability stronger by paying more, or by using a higher spell slot."""

from roundkeeper.events.model.declarations import Arguments
from roundkeeper.events.model.definitions import Ability, AddonDefinition
from roundkeeper.events.rules.kit import parameters
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.arguments import given, with_value
from roundkeeper.events.rules.kit.homebrew import slots
from roundkeeper.events.rules.kit.run import Run


def _argument(ability: Ability) -> str:
    return f"boost_{ability.id}" if isinstance(ability, AddonDefinition) else "boost"


def boosted(args: Arguments, ability: Ability, run: Run, steps: int) -> Arguments:
    """The same arguments, with an ability boosted by so many steps."""
    if levels := slots.slots_for(ability, run.system.slots):
        return with_value(args, slots.slot_argument(ability), min(levels) + steps)
    return with_value(args, _argument(ability), steps) if steps else args


def is_boosted(act: Act, ability: Ability) -> bool:
    """Whether an act names any steps or a slot for an ability."""
    return any(given(act.args, each(ability)) for each in (_argument, slots.slot_argument))


def boost_parameters(
    ability: Ability, run: Run, when: tuple[str, ...] = ()
) -> tuple[parameters.Parameter[int], ...]:
    """The argument for its number of steps, if it can be boosted, or for its slot."""
    if slots.slots_for(ability, run.system.slots):
        return (slots.slot_parameter(ability, run, when),)
    if (boost := ability.boost) is None:
        return ()
    each = price_words(run, boost.cost, boost.pools)
    label = f"Boost {ability.title}" + (f" ({each} a step)" if each else "")
    return (parameters.number(_argument(ability), 0, boost.most, label=label, when=when),)


def steps_of(act: Act, ability: Ability) -> int:
    """By how many steps an act boosts an ability or an add-on. Its amounts read this as `extra`."""
    if levels := slots.slots_for(ability, act.run.system.slots):
        return slots.level_cast(act, ability) - min(levels)
    steps = given(act.args, _argument(ability)) if ability.boost else 0
    return steps if type(steps) is int else 0


def level_of(act: Act, ability: Ability) -> int:
    """The level at which an act casts a spell. What has no `level` has 0."""
    return 0 if ability.level is None else ability.level + steps_of(act, ability)


def charge_for_steps(act: Act, ability: Ability, price: dict[str, int]) -> None:
    """Add what its boost or its slot costs to an act's price."""
    if slots.slots_for(ability, act.run.system.slots):
        slots.charge_for_slot(act, ability, price)
    elif ability.boost:
        charge(act, price, ability.boost.cost, ability.boost.pools, steps_of(act, ability))
    elif is_boosted(act, ability):
        act.refuse("bad_request", f"{ability.title} cannot be boosted.")


def charge(act: Act, price: dict[str, int], cost: int, pools: dict[str, int], times: int) -> None:
    """Add to an act's price. `cost` comes from the pool that the act itself is paid from."""
    system = act.run.system
    own = (act.cause and system.reaction_pool) or system.action_pool
    for pool, amount in ((own, cost), *pools.items()):
        if amount and times:
            price[pool] = price.get(pool, 0) + amount * times


def price_words(run: Run, cost: int, pools: dict[str, int]) -> str:
    """As in "1 AP and 2 MP"."""
    known = run.system.pools
    return " and ".join(
        f"{amount} {known[pool].label if pool in known else pool.replace('_', ' ')}"
        for pool, amount in ((run.system.action_pool, cost), *pools.items())
        if amount
    )
