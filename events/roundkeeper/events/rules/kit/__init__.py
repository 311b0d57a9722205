"""What rule systems are written with. Only the names here are promised to outside packages."""

from roundkeeper.events.model.declarations import Choice, Field, Pick
from roundkeeper.events.model.definitions import Condition, Consequence, Item, RollModifier
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.specs import CreatureSpec, EncounterSpec
from roundkeeper.events.model.state import Map, Thing
from roundkeeper.events.rules.kit import (
    damage,
    effects,
    homebrew,
    knowledge,
    movement,
    objects,
    parameters,
    places,
    rolls,
)
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.consequences import befall
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.performing import perform, why_not
from roundkeeper.events.rules.kit.prompts import choose
from roundkeeper.events.rules.kit.reactions import Cue, offer, triggered
from roundkeeper.events.rules.kit.rulebook import Rulebook
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.kit.system import Pool, System
from roundkeeper.events.wire.queries import SettingEntry

__all__ = [
    "Act", "Choice", "Condition", "Consequence", "CreatureSpec", "Cue", "EncounterSpec", "Field",
    "Fighter", "Item", "Map", "Pick", "Pool", "Refusal", "RollModifier", "Rulebook", "Run",
    "SettingEntry", "System", "Thing", "befall", "choose", "damage", "effects", "homebrew",
    "knowledge", "movement", "objects", "offer", "parameters", "perform", "places", "rolls",
    "triggered", "why_not",
]  # fmt: skip
