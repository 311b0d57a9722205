"""Abilities that are written as data. They run on the same pipeline as rules in Python."""

from roundkeeper.events.rules.kit.homebrew.actions import (
    abilities,
    ability_tags,
    actions_of,
    find_action,
    homebrew_reactions,
    prepaid,
)
from roundkeeper.events.rules.kit.homebrew.aim_forms import aim_parameters
from roundkeeper.events.rules.kit.homebrew.aiming import aim_ability
from roundkeeper.events.rules.kit.homebrew.beginning import consequences_of
from roundkeeper.events.rules.kit.homebrew.catching import caught_by
from roundkeeper.events.rules.kit.homebrew.concentration import concentrate
from roundkeeper.events.rules.kit.homebrew.reaching import melee_reach
from roundkeeper.events.rules.kit.homebrew.recent_past import start_run_up
from roundkeeper.events.rules.kit.homebrew.resolving import (
    resolve_ability,
    take_effect,
)
from roundkeeper.events.rules.kit.homebrew.resources import require_uses, spend_use

__all__ = [
    "abilities", "ability_tags", "actions_of", "aim_ability", "aim_parameters", "caught_by",
    "concentrate", "consequences_of", "find_action", "homebrew_reactions", "melee_reach", "prepaid",
    "require_uses", "resolve_ability", "spend_use", "start_run_up", "take_effect",
]  # fmt: skip
