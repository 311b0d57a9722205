"""Flaws in an action, a spell, a reaction or an add-on."""

from roundkeeper.events.engine.flaws.entries import Flaws
from roundkeeper.events.model import limits
from roundkeeper.events.model.definitions import (
    Ability,
    ActionDefinition,
    AddonDefinition,
    ReactionDefinition,
    SpellDefinition,
)
from roundkeeper.events.rules.kit.homebrew.routines import names_in
from roundkeeper.events.rules.kit.homebrew.slots import slots_for
from roundkeeper.events.rules.kit.system import System

_UNDERGONE = ("targeted", "hit", "missed", "attacked", "damaged", "hurt", "drops", "dies")
"""The triggers that are done to a creature. Reactions to them are all aimed in the same way."""
_RESULTS = ("success", "failure", "critical_success", "critical_failure")


def ability_flaws(ability: Ability, rules: System) -> Flaws:
    """Those of its own fields. Its check, its area and its entries are parts by themselves."""
    book = rules.rulebook
    if ability.id in (*book.actions, *book.reactions, "pass", "defence", "*"):
        yield ("id",), f"{rules.name} already uses the name {ability.id!r}."
    yield from _cost_flaws(ability)
    yield from _aim_flaws(ability)
    yield from _option_flaws(ability, rules)
    if isinstance(ability, ReactionDefinition):
        yield from _reaction_flaws(ability)
    yield from _slot_flaws(ability, rules)
    yield from _routine_flaws(ability)
    if ability.then_immune > limits.MINUTES:
        yield ("then_immune",), f"it is at most {limits.MINUTES:,} minutes."
    if not (ability.check or isinstance(ability, AddonDefinition)):
        for name in _RESULTS[1:]:
            if getattr(ability, name):
                yield (name,), "this can never happen, as there is no `check`."


def _cost_flaws(ability: Ability) -> Flaws:
    if any(amount < 0 for amount in ability.pools.values()):
        yield ("pools",), "a cost cannot be less than 0."
    if ability.boost and any(amount < 0 for amount in ability.boost.pools.values()):
        yield ("boost", "pools"), "a cost cannot be less than 0."
    if ability.per != "long_rest" and ability.uses is None:
        yield ("per",), "there are no `uses` to come back."
    if ability.shares and ability.uses is None and not ability.recharge:
        yield ("shares",), "there are no `uses` or `recharge` to share."


def _aim_flaws(ability: Ability) -> Flaws:
    is_alone = ability.targets == "self" and ability.area is None
    if is_alone and ability.check and ability.check.against:
        yield ("check", "against"), "it targets only its user, so there is nobody to contest it."
    if ability.count != 1 and ability.area is not None:
        yield ("count",), "an `area` catches everyone in it. Give one or the other."
    if ability.repeats and ability.count == 1:
        yield ("repeats",), "with no `count` there is only one target to choose."
    for name in ("together", "leaps"):
        if getattr(ability, name) is not None and ability.count == 1:
            yield (name,), "with no `count` there is only one target."
    if ability.hp_budget is not None and ability.area is None and ability.count == 1:
        yield ("hp_budget",), "with no `area` or `count` there is nobody to share it among."
    if ability.reach is not None and "attack" not in ability.tags:
        yield ("reach",), "only what is tagged `attack` has a reach. Give a `range`."


def _option_flaws(ability: Ability, rules: System) -> Flaws:
    is_own_action = isinstance(ability, ActionDefinition) or (
        isinstance(ability, SpellDefinition) and rules.spells_are_actions
    )
    if ability.options and not is_own_action:
        yield ("options",), "only what is declared as an action of its own can have options."


def _reaction_flaws(reaction: ReactionDefinition) -> Flaws:
    if reaction.also and not {reaction.trigger, *reaction.also}.issubset(_UNDERGONE):
        yield ("also",), f"it can only join triggers among: {', '.join(_UNDERGONE)}."
    if reaction.automatic and reaction.boost:
        yield ("boost",), "nobody is asked about an automatic reaction, so nobody can boost it."
    if reaction.automatic and reaction.count != 1:
        yield ("count",), "nobody is asked about an automatic reaction, so nobody can choose."


def _slot_flaws(ability: Ability, rules: System) -> Flaws:
    if rules.slots and (ability.level or 0) > len(rules.slots):
        yield ("level",), f"the highest in {rules.name} is {len(rules.slots)}."
    if slots_for(ability, rules.slots):
        if ability.boost:
            yield ("boost",), "a higher slot is what boosts it. Its amounts read that as `extra`."
        if isinstance(ability, ReactionDefinition) and ability.automatic:
            yield ("level",), "nobody is asked, so nobody can pick a slot. Tag it `innate`."


def _routine_flaws(ability: Ability) -> Flaws:
    if not ability.routines:
        return
    if not isinstance(ability, ActionDefinition):
        yield ("routines",), "only an action has them. Use `does` here."
    if ability.targets == "self" or ability.area is not None or ability.count != 1:
        yield ("routines",), "they are aimed at one creature, with no `area` or `count`."
    if not all(each and all(each) for each in ability.routines):
        yield ("routines",), "a routine, or a choice within one, is empty."
    if ability.id in names_in(ability):
        yield ("routines",), "it cannot be a step of its own routine."
