"""Every message that crosses a websocket.

Requests and their results are in this package's modules. The values that they hold are exported
here, so that a program need not know where the core keeps them.
"""

from roundkeeper.events.model.declarations import (
    Arguments,
    Choice,
    Declaration,
    Field,
    Pick,
    Trigger,
)
from roundkeeper.events.model.definitions import (
    ActionDefinition,
    Check,
    Condition,
    Consequence,
    Item,
    ItemDefinition,
    ReactionDefinition,
    RollModifier,
    SpellDefinition,
)
from roundkeeper.events.model.specs import CreatureChanges, CreatureSpec, EncounterSpec
from roundkeeper.events.model.state import DiceLayout, Ending, Map, Thing, ThingSpec

__all__ = [
    "ActionDefinition", "Arguments", "Check", "Choice", "Condition", "Consequence",
    "CreatureChanges", "CreatureSpec", "Declaration", "DiceLayout", "EncounterSpec", "Ending",
    "Field", "Item", "ItemDefinition", "Map", "Pick", "ReactionDefinition", "RollModifier",
    "SpellDefinition", "Thing", "ThingSpec", "Trigger",
]  # fmt: skip
