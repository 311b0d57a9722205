"""What is filled in as a creature joins, so that one can be typed from its sheet."""

from msgspec.structs import replace

from roundkeeper.events.rules.kit import Rulebook
from roundkeeper.events.rules.kit.stages import Joining

book = Rulebook()
TYPES = (
    "aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey", "fiend", "giant",
    "humanoid", "monstrosity", "ooze", "plant", "swarm", "undead",
)  # fmt: skip
"""Creature types are traits, which spells such as Hold Person test."""
_SHORT_NAMES = {
    "strength": "str", "dexterity": "dex", "constitution": "con", "intelligence": "int",
    "wisdom": "wis", "charisma": "cha", "armor class": "ac", "armour class": "ac",
}  # fmt: skip


@book.listen()
def a_creature_of_no_type_is_a_humanoid(joining: Joining) -> None:
    creature = joining.creature
    if set(TYPES).isdisjoint(map(str.lower, creature.traits)):
        joining.creature = replace(creature, traits=(*creature.traits, "humanoid"))


@book.listen(order="first")
def stats_may_be_named_in_full(joining: Joining) -> None:
    stats = {
        _SHORT_NAMES.get(name.lower().replace("_", " "), name): value
        for name, value in joining.creature.stats.items()
    }
    joining.creature = replace(joining.creature, stats=stats)
