"""The parts of a definition that fit their types but could never do anything, and why."""

from collections.abc import Iterator

from msgspec import Struct

from roundkeeper.events.model import limits
from roundkeeper.events.model.definitions import (
    Ability,
    ActionDefinition,
    AddonDefinition,
    Area,
    Check,
    Condition,
    Consequence,
    ReactionDefinition,
    SpellDefinition,
    Trait,
    When,
)
from roundkeeper.events.model.references import Route
from roundkeeper.events.model.state import ThingSpec
from roundkeeper.events.rules.kit.homebrew.routines import names_in
from roundkeeper.events.rules.kit.homebrew.slots import slots_for
from roundkeeper.events.rules.kit.system import System

Flaws = Iterator[tuple[Route, str]]
"""Each has the fields that lead to it from the part, and what is wrong."""

_ROLLS = ("rolls", "fails", "hit")
_ONLY_AFTER = {
    "reduce": (("attacked", "damaged"), "being attacked or damaged can reduce damage"),
    "add": (_ROLLS, "a roll can add to one"),
    "reroll": (_ROLLS, "a roll can have it made again"),
    "outcome": (_ROLLS, "a roll can say how it comes out"),
    "cancel": (("targeted", "casts"), "a declared action can cancel it"),
    "stay_at": (("drops",), "`drops` can leave a creature standing"),
}
"""Fields that change what set off a reaction, each with the triggers that it can follow."""
_NEED_A_USER = {
    "push": "push away from",
    "pull": "pull towards",
    "does": "act",
    "summon": "serve",
    "shifts": "shift a zone",
}
_UNDERGONE = ("targeted", "hit", "missed", "attacked", "damaged", "hurt", "drops", "dies")
"""The triggers that are done to a creature. Reactions to them are all aimed in the same way."""
_WIDEST_ZONE = 25
_RESULTS = ("success", "failure", "critical_success", "critical_failure")
_SHAPES = ("radius", "cone", "line", "cube")


def flaws_of(part: Struct, owner: object, rules: System) -> Flaws:
    """`owner` is the ability, item or object that the part is in."""
    match part:
        case Ability():
            yield from _ability_flaws(part, rules)
        case Area():
            yield from _area_flaws(part)
        case Check():
            yield from _check_flaws(part, has_user=not isinstance(owner, ThingSpec))
        case Consequence():
            yield from _consequence_flaws(part)
            yield from _misplaced(part, owner)
        case When(mine=True, has=()):
            yield ("mine",), "there is no condition in `has` for this to be about."
        case Condition():
            yield from _condition_flaws(part, rules)


def _ability_flaws(ability: Ability, rules: System) -> Flaws:
    book = rules.rulebook
    if ability.id in (*book.actions, *book.reactions, "pass", "defence", "*"):
        yield ("id",), f"{rules.name} already uses the name {ability.id!r}."
    if any(amount < 0 for amount in ability.pools.values()):
        yield ("pools",), "a cost cannot be less than 0."
    if ability.boost and any(amount < 0 for amount in ability.boost.pools.values()):
        yield ("boost", "pools"), "a cost cannot be less than 0."
    is_alone = ability.targets == "self" and ability.area is None
    if is_alone and ability.check and ability.check.against:
        yield ("check", "against"), "it targets only its user, so there is nobody to contest it."
    if ability.then_immune > limits.MINUTES:
        yield ("then_immune",), f"it is at most {limits.MINUTES:,} minutes."
    if ability.per != "long_rest" and ability.uses is None:
        yield ("per",), "there are no `uses` to come back."
    if ability.count != 1 and ability.area is not None:
        yield ("count",), "an `area` catches everyone in it. Give one or the other."
    if ability.repeats and ability.count == 1:
        yield ("repeats",), "with no `count` there is only one target to choose."
    for name in ("together", "leaps"):
        if getattr(ability, name) is not None and ability.count == 1:
            yield (name,), "with no `count` there is only one target."
    is_own_action = isinstance(ability, ActionDefinition) or (
        isinstance(ability, SpellDefinition) and rules.spells_are_actions
    )
    if ability.options and not is_own_action:
        yield ("options",), "only what is declared as an action of its own can have options."
    if ability.hp_budget is not None and ability.area is None and ability.count == 1:
        yield ("hp_budget",), "with no `area` or `count` there is nobody to share it among."
    if isinstance(ability, ReactionDefinition) and ability.also:
        for trigger in (ability.trigger, *ability.also):
            if trigger not in _UNDERGONE:
                yield ("also",), f"it can only join triggers among: {', '.join(_UNDERGONE)}."
    if isinstance(ability, ReactionDefinition) and ability.automatic:
        if ability.boost:
            yield ("boost",), "nobody is asked about an automatic reaction, so nobody can boost it."
        if ability.count != 1:
            yield ("count",), "nobody is asked about an automatic reaction, so nobody can choose."
    yield from _slot_flaws(ability, rules)
    yield from _routine_flaws(ability)
    if ability.shares and ability.uses is None and not ability.recharge:
        yield ("shares",), "there are no `uses` or `recharge` to share."
    if ability.reach is not None and "attack" not in ability.tags:
        yield ("reach",), "only what is tagged `attack` has a reach. Give a `range`."
    if not (ability.check or isinstance(ability, AddonDefinition)):
        for name in _RESULTS[1:]:
            if getattr(ability, name):
                yield (name,), "this can never happen, as there is no `check`."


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


def _area_flaws(area: Area) -> Flaws:
    if sum(getattr(area, shape) is not None for shape in _SHAPES) != 1:
        yield (), "give one of `radius`, `cone`, `line` and `cube`."
    for shape in _SHAPES[1:]:
        if getattr(area, shape) == 0:
            yield (shape,), "it must be at least 1."
    if area.width != 1 and area.line is None:
        yield ("width",), "only a `line` has a width."


def _check_flaws(check: Check, *, has_user: bool) -> Flaws:
    bare_dc = check.dc is not None and not check.save
    if sum(map(bool, (bare_dc, check.defence, check.against, check.save))) != 1:
        yield (), "give one of `dc`, `defence`, `against` and `save`."
    if check.bonus is not None and (check.save or check.against):
        yield ("bonus",), "it is only for a roll against a `dc` or a `defence`."
    if check.plus and check.against:
        yield ("plus",), "a contest has no number to add to."
    if check.save and check.dc is not None:
        return
    if not has_user:
        yield (), "a trap has no stats of its own. Give a `save` and a `dc`."
    if check.stat is None and check.bonus is None:
        yield ("stat",), "name the user's stat that this check rests on."


def _consequence_flaws(each: Consequence) -> Flaws:
    if all(amount is None for amount in (each.damage, each.heal, each.temp_hp, each.reduce)):
        if each.half:
            yield ("half",), "there is no amount to halve. Give `damage` here too."
        if each.types:
            yield ("types",), "there is no `damage` to be of these types."
    yield from _timing_flaws(each)
    if each.until == "turn_end" and not each.rounds:
        yield ("until",), "with no `rounds` there is no timer. Give `rounds: 1` for the next turn."
    if each.push and each.to == "self" and each.area is None:
        yield ("push",), "nobody can be pushed away from themselves."
    if each.pull and each.to == "self" and each.area is None:
        yield ("pull",), "nobody can be pulled towards themselves."
    if each.save_ends and not each.condition:
        yield ("save_ends",), "there is no `condition` for the save to end."
    if each.save_ends and not each.save_ends.save:
        yield ("save_ends", "save"), "name the stat that the bearer rolls."
    if each.leaves and each.damage is None:
        yield ("leaves",), "there is no `damage` to stop short."
    if each.outlasts and not each.condition:
        yield ("outlasts",), "there is no `condition` to outlast concentration."
    if each.count != 1 and not each.summon:
        yield ("count",), "there is no `summon` to count."
    if each.zone and not (each.zone.sweeps or each.zone.follows):
        yield ("zone", "sweeps"), "it never moves, as it does not follow its user."
    if each.zone and each.zone.speed and (each.zone.follows or not each.zone.condition):
        yield ("zone", "speed"), "to be shifted, it needs a `condition` and cannot follow its user."
    if each.zone and (each.area or 0) > _WIDEST_ZONE:
        yield ("area",), f"a zone's radius is at most {_WIDEST_ZONE}."
    if each.zone and _leaves_a_zone(each.zone.effects):
        yield ("zone", "effects"), "a zone cannot leave another zone."
    if each.failure and not (each.check or each.ruling):
        yield ("failure",), "this can never happen, as this effect has no `check` or `ruling`."


def _timing_flaws(each: Consequence) -> Flaws:
    for name in ("rounds", "minutes", "ends_on"):
        if getattr(each, name) and not (each.condition or each.zone or each.summon):
            yield (name,), "there is no `condition`, `zone` or `summon` to time."
    if each.rounds and each.minutes:
        yield ("minutes",), "give `rounds` or `minutes`, not both."
    if each.minutes > limits.MINUTES:
        yield ("minutes",), f"it is at most {limits.MINUTES:,}. Leave it out for no timer."
    if each.lasts_with and each.condition in (None, each.lasts_with) and each.temp_hp is None:
        yield ("lasts_with",), "give another `condition`, which is to end with this one."
    if each.save_fails and not each.save_ends:
        yield ("save_fails",), "there is no `save_ends` to fail."


def _leaves_a_zone(effects: tuple[Consequence, ...]) -> bool:
    return any(each.zone or _leaves_a_zone(each.success + each.failure) for each in effects)


def _misplaced(each: Consequence, owner: object) -> Flaws:
    """What would work in another kind of definition."""
    trigger = owner.trigger if isinstance(owner, ReactionDefinition) else None
    for name, (triggers, words) in _ONLY_AFTER.items():
        value = getattr(each, name)
        if value is not None and value is not False and trigger not in triggers:
            yield (name,), f"only a reaction to {words}. Its trigger is {' or '.join(triggers)}."
    if isinstance(owner, ThingSpec):
        for name, words in _NEED_A_USER.items():
            if getattr(each, name):
                yield (name,), f"a trap has no user to {words}."
        if each.zone and each.zone.follows:
            yield ("zone", "follows"), "a trap has no user to follow."


def _condition_flaws(condition: Condition, rules: System) -> Flaws:
    if isinstance(condition, Trait) and condition.until:
        yield ("until",), "a trait never ends. Make it a condition."
    if condition.on and not condition.effects:
        yield ("on",), "there are no `effects` to come then."
    if condition.types and condition.damage is None:
        yield ("types",), "there is no `damage` to be of these types."
    if "used" not in condition.until:
        for place, each in enumerate(condition.modifiers):
            if not (each.bonus or each.advantage or each.add or each.maximum):
                yield ("modifiers", place), "give a `bonus`, an `advantage` or something to `add`."
    elif not condition.modifiers and all(condition.id != own.id for own in rules.conditions):
        yield ("until",), "it has no `modifiers` to be used."
