"""Creature types. They are traits, which spells such as Hold Person test."""

from msgspec.structs import replace

from roundkeeper.events.rules.kit import Rulebook
from roundkeeper.events.rules.kit.stages import Joining

book = Rulebook()
TYPES = (
    "aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey", "fiend", "giant",
    "humanoid", "monstrosity", "ooze", "plant", "swarm", "undead",
)  # fmt: skip


@book.listen()
def a_creature_of_no_type_is_a_humanoid(joining: Joining) -> None:
    creature = joining.creature
    if set(TYPES).isdisjoint(map(str.lower, creature.traits)):
        joining.creature = replace(creature, traits=(*creature.traits, "humanoid"))
