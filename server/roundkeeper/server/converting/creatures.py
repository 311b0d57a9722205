"""A stat block and what was made of its entries, as a kind of creature."""

from collections.abc import Sequence

from msgspec.structs import replace

from roundkeeper.events.model.definitions import (
    CreatureDefinition,
    Feature,
    PoolDefinition,
    RollModifier,
    Trait,
)
from roundkeeper.events.model.state import PARTY
from roundkeeper.server.converting.defences import defences_of
from roundkeeper.server.converting.long_texts import in_parts
from roundkeeper.server.converting.stat_blocks import MONSTER_TYPES, Reading, StatBlock, modifier_of


def creature_of(
    block: StatBlock, readings: Sequence[Reading], *, is_5e: bool
) -> CreatureDefinition:
    """Its first features are those of the readings, in their order."""
    defences = defences_of(block, has_tags=is_5e)
    features: list[Feature] = [each for reading in readings for each in reading.features]
    features += defences.traits
    stats = block.stats | {name: n for each in readings for name, n in each.stats.items()}
    if block.initiative_advantage:
        features.append(_initiative_trait(block.initiative_advantage, is_5e=is_5e))
    if not is_5e:
        stats.setdefault("initiative", modifier_of(stats["dex"]))
        if count := stats.pop("max_legendary", 0):
            features.append(PoolDefinition("legendary", "Legendary", max=count, refill="round"))
    worn = ("metal_armor",) if is_5e and block.has_metal_armor else ()
    traits = (*_traits(block), *worn, *(name for each in readings for name in each.traits))
    creature, more_text = in_parts(
        CreatureDefinition(id=block.id, name=block.name, text=block.text)
    )
    return replace(
        creature,
        side=PARTY if block.is_character else None,
        hp=block.hp,
        size=block.size,
        traits=tuple(dict.fromkeys(traits)),
        stats=stats,
        abilities=tuple(dict.fromkeys(name for each in readings for name in each.abilities)),
        features=(*features, *more_text),
        **defences.lists,
    )


def _traits(block: StatBlock) -> tuple[str, ...]:
    """A character's line gives a people and a class. It is a humanoid unless it says otherwise."""
    if not block.is_character:
        return block.types
    usual = ("humanoid",) if set(block.types).isdisjoint(MONSTER_TYPES) else ()
    return tuple(dict.fromkeys(("character", *usual, *block.types)))


def _initiative_trait(advantage: int, *, is_5e: bool) -> Trait:
    text = f"It has {'advantage' if advantage > 0 else 'disadvantage'} on initiative."
    modifiers = (RollModifier(tags=("initiative",), advantage=advantage),) if is_5e else ()
    return Trait("initiative_roll", text, modifiers, name="Initiative", manual=text * (not is_5e))
