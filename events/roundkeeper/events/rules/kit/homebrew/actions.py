"""Definitions as actions and reactions, and the finding of any action by its id."""

from functools import partial

from roundkeeper.events.model.declarations import Declaration
from roundkeeper.events.model.definitions import (
    Ability,
    ActionDefinition,
    ReactionDefinition,
    SpellDefinition,
)
from roundkeeper.events.model.naming import did_you_mean
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import triggers
from roundkeeper.events.rules.kit.homebrew.aiming import aim_ability, parameters_of
from roundkeeper.events.rules.kit.homebrew.resolving import resolve_ability, with_attack_tags
from roundkeeper.events.rules.kit.rulebook import Action
from roundkeeper.events.rules.kit.run import Run


def abilities(fighter: Fighter) -> list[Ability]:
    """The actions, spells and reactions, written as data, that a creature has."""
    return fighter.definitions(Ability)


def actions_of(fighter: Fighter) -> dict[str, Action]:
    """Every action that a creature has, by id: the system's and its own."""
    if not (fighter.run.state.definitions or fighter.creature.features):
        return fighter.run.system.rulebook.actions
    return fighter.run.remembered(_all_actions, fighter)


def _all_actions(fighter: Fighter) -> dict[str, Action]:
    system = fighter.run.system
    kinds = (ActionDefinition, SpellDefinition) if system.spells_are_actions else ActionDefinition
    own = {
        each.id: _action(each, fighter.run)
        for each in abilities(fighter)
        if isinstance(each, kinds)
    }
    return system.rulebook.actions | own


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
    if action := fighter.run.system.rulebook.actions.get(key):
        return action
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
    key = (_action, ability.id)
    if key not in run.memory or run.memory[key][0] is not ability:
        run.memory[key] = ability, _as_action(ability, run)
    action: Action = run.memory[key][1]
    return action


def _as_action(ability: Ability, run: Run) -> Action:
    on = triggers.cues_of(ability) if isinstance(ability, ReactionDefinition) else ()
    wanted = [] if on else parameters_of(ability)
    wanted += run.system.ability_parameters(ability)
    rule = partial(_use, ability=ability)
    tags = with_attack_tags(ability, ability_tags(ability))
    costs = "".join(f" and {amount} {pool}" for pool, amount in ability.pools.items())
    return Action(
        ability.id, ability.title, ability.text, rule, ability.cost, tuple(wanted), tags,
        cost_text=costs and f"{ability.cost}{costs}", on=on,
    )  # fmt: skip


def ability_tags(ability: Ability) -> tuple[str, ...]:
    """An ability's tags, with those that it implies: `spell`, `harm` and `defend`."""
    results = (*ability.effects, *ability.success, *ability.critical_success)
    implied = {
        "spell": isinstance(ability, SpellDefinition),
        "harm": any(each.damage is not None and each.to == "target" for each in results),
        "defend": any(each.reduce is not None for each in results),
    }
    return (*ability.tags, *(tag for tag, holds in implied.items() if holds))


def _use(act: Act, ability: Ability) -> None:
    centre = aim_ability(act, ability)
    aimed = centre if isinstance(centre, Fighter) and centre != act.me else None
    act.declare(also=ability.pools, target=aimed)
    resolve_ability(act, ability, centre)
