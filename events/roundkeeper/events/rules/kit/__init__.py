"""What rule systems are written with. Only the names here are promised to outside packages.

Start with `system.py` for what a system is, `rulebook.py` for how rules are entered, and `stages/`
for the pipeline that every action goes through. The modules lie in layers, which pyproject.toml
lists from the top down.
"""

from roundkeeper.events import board
from roundkeeper.events.log.events import Modifier
from roundkeeper.events.model.declarations import (
    Arguments,
    Choice,
    Declaration,
    Field,
    Pick,
    Trigger,
)
from roundkeeper.events.model.definitions import (
    Ability,
    ActionDefinition,
    AddonDefinition,
    Area,
    Boost,
    Check,
    Condition,
    Consequence,
    CreatureDefinition,
    CreatureSpec,
    Definition,
    Degree,
    Item,
    ItemDefinition,
    PoolDefinition,
    ReactionDefinition,
    RollModifier,
    SpellDefinition,
    Trait,
    When,
    Zone,
)
from roundkeeper.events.model.maps import Light, Map, Point
from roundkeeper.events.model.naming import did_you_mean
from roundkeeper.events.model.pictures import Backdrop
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.specs import EncounterSpec
from roundkeeper.events.model.state import (
    BOT,
    GM,
    PARTY,
    Call,
    CallResult,
    Creature,
    DiceLayout,
    DieRule,
    Effect,
    Encounter,
    Ending,
    Fact,
    Fog,
    Mention,
    PlacedZone,
    Prompt,
    Thing,
    ThingSpec,
    Turn,
)
from roundkeeper.events.rules.kit import (
    attacks,
    damage,
    effects,
    homebrew,
    knowledge,
    movement,
    objects,
    parameters,
    places,
    rolls,
    stages,
)
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.consequences import befall
from roundkeeper.events.rules.kit.cues import Cue, triggered
from roundkeeper.events.rules.kit.effect_data import EffectData
from roundkeeper.events.rules.kit.fighter import Fighter, Part
from roundkeeper.events.rules.kit.listeners import Stage
from roundkeeper.events.rules.kit.parameters import Parameter
from roundkeeper.events.rules.kit.performing import perform, why_not
from roundkeeper.events.rules.kit.prompts import Reply, choose
from roundkeeper.events.rules.kit.reactions import offer
from roundkeeper.events.rules.kit.rulebook import Action, Rule, Rulebook
from roundkeeper.events.rules.kit.rulings import put_to_gm
from roundkeeper.events.rules.kit.run import LoneRoll, Run
from roundkeeper.events.rules.kit.situations import Situation
from roundkeeper.events.rules.kit.stages.harming import DamagePart
from roundkeeper.events.rules.kit.stages.rolling import Attack
from roundkeeper.events.rules.kit.stats import Formula
from roundkeeper.events.rules.kit.survey import Survey
from roundkeeper.events.rules.kit.system import Pool, Refill, System
from roundkeeper.events.wire.queries import Customs, SettingEntry

__all__ = [
    "BOT", "GM", "PARTY", "Ability", "Act", "Action", "ActionDefinition", "AddonDefinition", "Area",
    "Arguments", "Attack", "Backdrop", "Boost", "Call", "CallResult", "Check", "Choice",
    "Condition", "Consequence", "Creature", "CreatureDefinition", "CreatureSpec", "Cue", "Customs",
    "DamagePart", "Declaration", "Definition", "Degree", "DiceLayout", "DieRule", "Effect",
    "EffectData", "Encounter", "EncounterSpec", "Ending", "Fact", "Field", "Fighter", "Fog",
    "Formula", "Item", "ItemDefinition", "Light", "LoneRoll", "Map", "Mention", "Modifier",
    "Parameter", "Part", "Pick", "PlacedZone", "Point", "Pool", "PoolDefinition", "Prompt",
    "ReactionDefinition", "Refill", "Refusal", "Reply", "RollModifier", "Rule", "Rulebook", "Run",
    "SettingEntry", "Situation", "SpellDefinition", "Stage", "Survey", "System", "Thing",
    "ThingSpec", "Trait", "Trigger", "Turn", "When", "Zone", "attacks", "befall", "board", "choose",
    "damage", "did_you_mean", "effects", "homebrew", "knowledge", "movement", "objects", "offer",
    "parameters", "perform", "places", "put_to_gm", "rolls", "stages", "triggered", "why_not",
]  # fmt: skip
