"""Definitions as actions and reactions, and the finding of any action by its id."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from roundkeeper.events.model.declarations import Declaration
from roundkeeper.events.model.definitions import (
    Ability,
    ActionDefinition,
    AddonDefinition,
    Consequence,
    ReactionDefinition,
    SpellDefinition,
)
from roundkeeper.events.model.naming import did_you_mean
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import concentration, triggers
from roundkeeper.events.rules.kit.homebrew.addons import with_addons
from roundkeeper.events.rules.kit.homebrew.aim_forms import parameters_of
from roundkeeper.events.rules.kit.homebrew.aiming import aim_ability
from roundkeeper.events.rules.kit.homebrew.boosting import boost_parameters
from roundkeeper.events.rules.kit.homebrew.reaching import tag_by_distance, with_attack_tags
from roundkeeper.events.rules.kit.homebrew.resolving import resolve_ability
from roundkeeper.events.rules.kit.homebrew.slots import slots_for
from roundkeeper.events.rules.kit.identity_cache import by_identity
from roundkeeper.events.rules.kit.parameters import Parameter, option
from roundkeeper.events.rules.kit.rulebook import Action
from roundkeeper.events.rules.kit.run import Run


def abilities(fighter: Fighter) -> list[Ability]:
    """The actions, spells and reactions, written as data, that a creature has."""
    return [each for each in fighter.definitions(Ability) if not isinstance(each, AddonDefinition)]


def actions_of(fighter: Fighter) -> dict[str, Action]:
    """Every action that a creature has, by id: the system's and its own."""
    has_data = fighter.run.state.definitions or fighter.creature.features
    if not (has_data or fighter.has(concentration.CONCENTRATING)):
        return fighter.run.system.rulebook.actions
    return fighter.run.remembered(_all_actions, fighter)


def _all_actions(fighter: Fighter) -> dict[str, Action]:
    system = fighter.run.system
    kinds = (ActionDefinition, SpellDefinition) if system.spells_are_actions else ActionDefinition
    known = abilities(fighter)
    own = {each.id: _action(each, fighter.run) for each in known if isinstance(each, kinds)}
    actions = system.rulebook.actions | own
    if not system.spells_are_actions:
        spells = [each for each in known if isinstance(each, SpellDefinition) and each.boost]
        for action in actions.values() if spells else ():
            if "spell" in action.tags and action.id not in own:
                actions[action.id] = _with_boosts(action, spells, fighter.run)
    if addons := fighter.definitions(AddonDefinition):
        whole = {each.id for each in known if not _makes_actions(each)}
        for key, action in actions.items():
            actions[key] = with_addons(action, fighter, addons, is_data=key in whole)
    if fighter.has(concentration.CONCENTRATING):
        actions |= concentration.while_concentrating.actions
    return actions


def _makes_actions(ability: Ability) -> bool:
    return bool(ability.routines) or any(entry.does for entry in ability.effects)


def _with_boosts(casting: Action, spells: list[SpellDefinition], run: Run) -> Action:
    """The system's action that casts spells. A boost follows `option`, as aiming may read it."""
    boosts = (p for each in spells for p in boost_parameters(each, run, when=(each.id,)))
    first, *rest = casting.parameters
    return replace(casting, parameters=(first, *boosts, *rest))


def homebrew_reactions(fighter: Fighter, cue: str | None = None) -> list[Action]:
    """A creature's reactions that are written as data, or only those to one kind of cue."""
    if fighter.id not in fighter.run.state.creatures:
        return []
    return [
        _action(each, fighter.run)
        for each in abilities(fighter)
        if isinstance(each, ReactionDefinition) and cue in (None, *triggers.cues_of(each))
    ]


def find_action(fighter: Fighter, key: str) -> Action:
    """One of a creature's actions, or a refusal that names the nearest."""
    known = actions_of(fighter)
    if action := known.get(key):
        return action
    if key in fighter.run.system.rulebook.reactions:
        raise Refusal("bad_request", f"{key!r} is a reaction: it is offered when it can be used.")
    raise Refusal("bad_request", f"{fighter.name} has no action {key!r}.{did_you_mean(key, known)}")


def prepaid(fighter: Fighter, held: Declaration, outer: Act) -> Act:
    """An action that was declared earlier, ready for `why_not` and `perform` within another."""
    action = find_action(fighter, held.action)
    if outer.free and outer.action.id == action.id:  # Only an imported log can hold this.
        raise Refusal("bad_request", f"{action.name} cannot be its own held action.")
    return Act(fighter, action, held, cue=outer.cause, forced=outer.forced, free=True)


def _action(ability: Ability, run: Run) -> Action:
    made = _made_of(ability)
    if (key := type(run.system)) not in made:
        made[key] = _as_action(ability, run)
    return made[key]


@by_identity
def _made_of(ability: Ability) -> dict[type, Action]:
    """An action depends only on its definition and the rule system, so it outlives a command."""
    return {}


def _as_action(ability: Ability, run: Run) -> Action:
    on = triggers.cues_of(ability) if isinstance(ability, ReactionDefinition) else ()
    wanted: list[Parameter] = [option(*ability.options)] if ability.options else []
    wanted += [*boost_parameters(ability, run)]
    is_cued = isinstance(ability, ReactionDefinition) and not triggers.is_aimed(ability)
    wanted += [] if is_cued else parameters_of(ability)
    wanted += run.system.ability_parameters(ability)
    rule = partial(_use, ability=ability)
    tags = with_attack_tags(ability, ability_tags(ability))
    tags += tuple(tag for tag in run.system.spell_tags if "spell" in tags and tag not in tags)
    costs = "".join(f" and {amount} {pool}" for pool, amount in ability.pools.items())
    costs += " and a slot" if slots_for(ability, run.system.slots) else ""
    action = Action(
        ability.id, ability.title, ability.text, rule, ability.cost, tuple(wanted), tags,
        cost_text=costs and f"{ability.cost}{costs}", on=on,
    )  # fmt: skip
    if isinstance(ability, ReactionDefinition):
        return triggers.as_reaction(action, ability)
    return action


def ability_tags(ability: Ability) -> tuple[str, ...]:
    """An ability's tags, with those that it implies: `spell`, `routines`, `harm` and `defend`."""
    results = list(_all_of((*ability.effects, *ability.success, *ability.critical_success)))
    is_at_others = ability.targets in ("creature", "enemy")
    implied = {
        "spell": isinstance(ability, SpellDefinition),
        "routines": bool(ability.routines),
        "harm": bool(ability.routines)
        or any(
            (each.damage is not None and (each.to == "target" or each.area is not None))
            or (each.does and is_at_others)
            for each in results
        ),
        "defend": any(each.reduce is not None for each in results),
    }
    return (*ability.tags, *(tag for tag, holds in implied.items() if holds))


def _all_of(entries: Iterable[Consequence]) -> Iterator[Consequence]:
    """Entries, and those in their branches that befall others."""
    for each in entries:
        yield each
        if each.to == "target" or each.area is not None:
            yield from _all_of((*each.success, *each.failure))


def _use(act: Act, ability: Ability) -> None:
    if ability.options:
        act.tags += (act.args.option or ability.options[0],)
    centre = aim_ability(act, ability)
    aimed = centre if isinstance(centre, Fighter) and centre != act.me else None
    act.declare(also=ability.pools, tags=tag_by_distance(act, ability), target=aimed)
    resolve_ability(act, ability, centre)
