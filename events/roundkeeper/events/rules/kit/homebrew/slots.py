"""Spell slots: a spell takes one of its own level or higher, and is boosted by the difference."""

from collections.abc import Sequence

from msgspec.structs import replace

from roundkeeper.events.model.declarations import Field, Pick
from roundkeeper.events.model.definitions import Ability, AddonDefinition
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.arguments import given
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.parameters import Parameter
from roundkeeper.events.rules.kit.run import Run


class _Chosen(dict[str, int]):
    """In an act's scratch: the level that was paid for, by ability."""


def slots_for(ability: Ability, slots: Sequence[str]) -> dict[int, str]:
    """Those of a system's `slots` that can pay for an ability, by level. It may take none."""
    if not ability.level or "innate" in ability.tags:
        return {}
    return dict(enumerate(slots[ability.level - 1 :], ability.level))


def levels_left(caster: Fighter, ability: Ability) -> dict[int, int]:
    """How many slots a creature has left at each level at which it could cast something."""
    pools, run = slots_for(ability, caster.run.system.slots), caster.run
    left = run.remembered(_slots_left, caster) if pools else {}
    return {level: left[pool] for level, pool in pools.items() if left[pool]}


def _slots_left(caster: Fighter) -> dict[str, int]:
    return {pool: caster.pool(pool) for pool in caster.run.system.slots}


def slot_argument(ability: Ability) -> str:
    """The name of the argument that holds the level."""
    return f"slot_{ability.id}" if isinstance(ability, AddonDefinition) else "slot"


def slot_parameter(ability: Ability, run: Run, when: tuple[str, ...]) -> Parameter[int]:
    """The level to cast at. A form lists the slots that are left."""
    name, levels = slot_argument(ability), slots_for(ability, run.system.slots)
    lowest, highest = min(levels), max(levels)

    def check(act: Act) -> None:
        level = given(act.args, name)
        if type(level) is not int or level not in levels:
            act.refuse("bad_request", f"`{name}` must be a level from {lowest} to {highest}.")

    def with_choices(act: Act, plain: Field) -> Field:
        left = levels_left(act.me, ability)
        picks = (Pick(str(level), f"Level {level} ({n} left)") for level, n in left.items())
        return replace(plain, choices=tuple(picks))

    label = "Slot" if name == "slot" else f"Slot for {ability.title}"
    return Parameter(
        name, "number", label, False, when,
        check=check, minimum=lowest, maximum=highest, tailor=with_choices,
    )  # fmt: skip


def level_cast(act: Act, ability: Ability) -> int:
    """The level of the slot that an act uses: the one named, or else the lowest that is left."""
    if paid := act.scratch(_Chosen).get(ability.id):
        return paid
    named = given(act.args, slot_argument(ability))
    if type(named) is int and named in slots_for(ability, act.run.system.slots):
        return named
    left = levels_left(act.me, ability) if act.spends_slots else {}
    return min(left, default=ability.level or 0)


def charge_for_slot(act: Act, ability: Ability, price: dict[str, int]) -> None:
    """Add a slot to an act's price. Its level is remembered, as paying may use up the lowest."""
    me, chosen = act.me, act.scratch(_Chosen)
    chosen.pop(ability.id, None)
    level = chosen[ability.id] = level_cast(act, ability)
    pool = slots_for(ability, act.run.system.slots)[level]
    if act.spends_slots and not me.pool(pool):
        higher = "" if levels_left(me, ability) else " or higher"
        act.require(False, "cannot_afford", f"{me.name} has no slot of level {level}{higher} left.")
    price[pool] = price.get(pool, 0) + 1
