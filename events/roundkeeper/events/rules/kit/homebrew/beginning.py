"""What comes before the entries of an ability or an add-on: its test, its boost and its text."""

from dataclasses import replace
from typing import get_args

from roundkeeper.events.model.definitions import (
    Ability,
    AddonDefinition,
    Consequence,
    Degree,
    ReactionDefinition,
)
from roundkeeper.events.rules.kit import effects, phrases
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.consequences import Befalling
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import boosting, concentration
from roundkeeper.events.rules.kit.rulebook import Rulebook
from roundkeeper.events.rules.kit.rulings import rule_on
from roundkeeper.events.rules.kit.situations import Situation
from roundkeeper.events.rules.kit.stages import Pricing

book = Rulebook()


def consequences_of(ability: Ability, degree: Degree) -> tuple[Consequence, ...]:
    """What follows from a result. A critical one with nothing of its own counts as a plain one."""
    plain = ability.success if degree.endswith("success") else ability.failure
    return (*ability.effects, *(getattr(ability, degree) or plain))


def damage_types(ability: Ability) -> tuple[str, ...]:
    """The types of the damage that it deals to others when it works."""
    blows = (each for each in consequences_of(ability, "success") if each.to == "target")
    return tuple(kind for each in blows for kind in each.types)


def _situation(act: Act, ability: Ability, target: Fighter) -> Situation:
    """What an ability or an add-on is used in. In a reaction, it is what set that off."""
    extra = boosting.steps_of(act, ability) or _level_of_grant(act.me, ability)
    level = boosting.level_of(act, ability)
    if act.cause and isinstance(ability, ReactionDefinition):
        cued = act.cause.situation(act.me, target)
        cued.tags = {*cued.tags, *(tag for tag in act.run.system.spell_tags if tag in act.tags)}
        return replace(cued, extra=extra, spell_level=level, ability=ability.id)
    tags, types = (act.action.id, *act.tags), damage_types(act.ability) if act.ability else ()
    if act.ability:
        tags += (act.ability.id,)
    if act.tool:
        tags, types = (*tags, act.tool.id, *act.tool.traits), act.tool.types
    return Situation(
        act.me, target, tags, types, extra=extra, spell_level=level, ability=ability.id
    )


def _level_of_grant(me: Fighter, ability: Ability) -> int:
    """The level of the condition that grants an ability, which it reads as `extra`."""
    levels = (effect.level for effect, each in me.conditions() if ability.id in each.abilities)
    return max(levels, default=0)


def _aim_of(act: Act) -> Fighter:
    return act.aim if isinstance(act.aim, Fighter) else act.me


def require_when(act: Act, ability: Ability) -> None:
    """Refuse an ability or an add-on unless its `when` holds, for each target chosen."""
    if ability.when is None:
        return
    targets = [act.creature(key) for key in act.args.targets or ()] or [_aim_of(act)]
    if not all(_situation(act, ability, each).holds(ability.when) for each in targets):
        words = phrases.Words(act.run.system, act.run.state.definitions.values())
        test = phrases.provided(ability.when, words)
        can = "can be used only" if test.startswith(" if") else "can be used"
        act.require(False, "forbidden", f"{ability.title} {can}{test}.")


@book.listen(order="first")
def an_ability_has_its_test_and_its_boost(pricing: Pricing) -> None:
    if ability := pricing.act.ability:
        if not isinstance(ability, ReactionDefinition):  # Its trigger has tested that.
            require_when(pricing.act, ability)
        boosting.charge_for_steps(pricing.act, ability, pricing.cost)
        pricing.act.spell_level = boosting.level_of(pricing.act, ability)


def begin(act: Act, ability: Ability) -> Befalling:
    """Do what comes before the entries of an ability or an add-on, and give their start."""
    me, aim = act.me, _aim_of(act)
    situation = _situation(act, ability, aim)
    is_boosted = boosting.steps_of(act, ability) > 0
    if is_boosted and ability.boost:
        act.run.note(me, f" boosts {ability.title} by {situation.extra}.")
    elif is_boosted:
        act.run.note(me, f" casts {ability.title} at level {situation.spell_level}.")
    if ability.concentration:
        concentration.make_way(me, ability.title)
    for bearer, effect in effects.all_effects(act.run) if ability.replaces else ():
        if effect.source == me.id and effect.data.get("ability") == ability.id:
            effects.end(bearer, effect, me, f" uses {ability.title} again")
    if is_only_text(ability) and not act.run.paused_under("1"):
        text, private = ability.text or ability.manual, bool(ability.manual)
        works = rule_on(ability.title, text, me, aim, private=private)
        if works and ability.concentration:
            concentration.hold(me, ability.title, on_effects=False)
    tags = () if isinstance(ability, AddonDefinition) else act.tags
    start = Befalling(aim, situation, ability.title, tags, None)
    start.ability, start.concentration = ability, ability.concentration
    return start


def is_only_text(ability: Ability) -> bool:
    """Whether it is left to the GM. An add-on with tags is not: they change another action."""
    if not (ability.text or ability.manual) or ability.check or ability.routines:
        return False
    if isinstance(ability, AddonDefinition) and ability.tags:
        return False
    return not any(consequences_of(ability, degree) for degree in get_args(Degree))
