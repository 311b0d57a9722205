"""Actions, spells and reactions made from definitions, and the finding of any action by its id."""

from functools import partial

from roundkeeper.events.log.events import Degree
from roundkeeper.events.model.declarations import Declaration
from roundkeeper.events.model.definitions import (
    Ability,
    ActionDefinition,
    Check,
    Consequence,
    ReactionDefinition,
    SpellDefinition,
)
from roundkeeper.events.model.naming import did_you_mean
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.rules.kit import parameters, places, rolls
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.consequences import befall
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.rulebook import Action
from roundkeeper.events.rules.kit.system import System

_CUES = {"attacked": "harmed", "damaged": "harmed", "attacks": "attacks", "moves": "moves"}
_OPPOSITE: dict[Degree, Degree] = {
    "critical_failure": "critical_success",
    "failure": "success",
    "success": "failure",
    "critical_success": "critical_failure",
}


def abilities(fighter: Fighter) -> list[Ability]:
    return [
        definition
        for definition in fighter.run.state.definitions.values()
        if isinstance(definition, Ability)
        and (definition.everyone or definition.id in fighter.creature.abilities)
    ]


def actions_of(fighter: Fighter) -> dict[str, Action]:
    if not fighter.run.state.definitions:
        return fighter.run.system.rulebook.actions
    return fighter.run.remembered(_all_actions, fighter)


def _all_actions(fighter: Fighter) -> dict[str, Action]:
    system = fighter.run.system
    kinds = (ActionDefinition, SpellDefinition) if system.spells_are_actions else ActionDefinition
    own = {each.id: _action(each, system) for each in abilities(fighter) if isinstance(each, kinds)}
    return system.rulebook.actions | own


def homebrew_reactions(fighter: Fighter, cue: str | None = None) -> list[Action]:
    if fighter.id not in fighter.run.state.creatures:
        return []
    return [
        _action(each, fighter.run.system)
        for each in abilities(fighter)
        if isinstance(each, ReactionDefinition) and cue in (None, _CUES[each.trigger])
    ]


def find_action(fighter: Fighter, key: str) -> Action:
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


def _action(ability: Ability, system: System) -> Action:
    on = (_CUES[ability.trigger],) if isinstance(ability, ReactionDefinition) else ()
    wanted = []
    if ability.targets != "self" and not on:
        oneself = ability.targets == "ally"
        wanted.append(parameters.target(oneself=oneself, required=ability.area is None))
        if ability.area is not None:
            near = lambda act: places.cells_near(act.me, min(ability.range, 30))  # noqa: E731
            wanted.append(parameters.cell(near, label="Centre", required=False))
    wanted += system.ability_parameters(ability)
    rule = partial(_use, ability=ability)
    tags = ability_tags(ability)
    return Action(
        ability.id, ability.title, ability.text, rule, ability.cost, tuple(wanted), tags, on=on
    )


def ability_tags(ability: Ability) -> tuple[str, ...]:
    """Its own, with `spell`, `harm` if it damages a target, and `defend` if it reduces damage."""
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


def require_uses(act: Act, ability: Ability) -> None:
    spent = act.me.tally(f"ability {ability.id}", "rest")
    has_uses = ability.uses is None or spent < ability.uses or not act.spends_uses
    act.require(has_uses, "already_used", f"{ability.title} has no uses left until a rest.")


def spend_use(act: Act, ability: Ability) -> None:
    if ability.uses is not None and act.spends_uses:
        act.me.count(f"ability {ability.id}", "rest")


def aim_ability(act: Act, ability: Ability) -> places.Place:
    """Check an ability's uses, target and range before it is declared, and give its centre."""
    me = act.me
    require_uses(act, ability)
    centre: places.Place
    if isinstance(ability, ReactionDefinition):
        centre, harm = act.cue.actor, act.cue.harm
        fits = ability.trigger != "attacked" or (harm and "attack" in harm.tags)
        act.require(fits and (harm or me.is_enemy(centre)), "bad_target", "It is not triggered.")
        if ability.targets == "self":
            if not harm:
                act.require(me.perceives(centre), "bad_target", "It is not triggered.")
                act.within(centre, ability.range)
            return me
        act.require(centre != me and me.perceives(centre), "bad_target", "Nobody is to blame.")
    elif ability.targets == "self":
        return me
    elif ability.area is not None and act.args.target is None and act.args.to:
        centre = act.args.to
    else:
        centre = act.target
    if isinstance(centre, Fighter) and ability.targets in ("ally", "enemy"):
        fits = me.is_enemy(centre) == (ability.targets == "enemy")
        act.require(fits, "bad_target", f"{ability.title} needs an {ability.targets}.")
    act.within(centre, ability.range, ability.title)
    return centre


def caught_by(me: Fighter, ability: Ability, centre: places.Place) -> list[Fighter]:
    """Everyone whom an ability affects. An area round oneself spares oneself."""
    if ability.area is None:
        return [centre] if isinstance(centre, Fighter) else []
    caught = []
    for other in me.others() if centre == me else me.run.everyone():
        apart = 0 if other == centre else places.distance(other, centre)
        spared = ability.targets == ("ally" if me.is_enemy(other) else "enemy")
        if apart is not None and apart <= ability.area and not spared:  # noqa: SIM102
            if places.in_sight(other, centre):
                caught.append(other)
    return caught


def consequences_of(ability: Ability, degree: Degree) -> tuple[Consequence, ...]:
    """A critical result with nothing of its own counts as a plain one."""
    plain = ability.success if degree.endswith("success") else ability.failure
    return (*ability.effects, *(getattr(ability, degree) or plain))


def resolve_ability(act: Act, ability: Ability, centre: places.Place) -> None:
    """Spend a use, roll for each creature caught, and apply what follows."""
    me = act.me
    spend_use(act, ability)
    shared: dict[str, int] | None = None if ability.area is None else {}
    for place, other in enumerate(caught_by(me, ability, centre)):
        degree = _degree(me, other, ability.check, ability.title) if ability.check else "success"
        results = [c for c in consequences_of(ability, degree) if c.to != "self" or not place]
        befall(other, results, source=me, cause=ability.title, tags=act.tags, shared=shared)


def _degree(me: Fighter, other: Fighter, check: Check, label: str) -> Degree:
    stat = check.stat or ""
    if check.save:
        dc = me.run.system.defence(me, stat) if check.dc is None else check.dc
        dice = me.run.system.check_dice(me.run)
        bonus = (check.save, other.stat(check.save))
        tags = ("save", "resist", check.save)
        rolled = rolls.roll(other, dice, f"{check.save} save", tags=tags, modifiers=[bonus])
        return _OPPOSITE[rolls.judge(other, rolled, dc, "save", target=me).degree]
    if check.against:
        return rolls.contest(me, stat, other, check.against).degree
    rolled = rolls.roll_stat(me, stat, target=other)
    if check.defence:
        defence = me.run.system.defence(other, check.defence)
        return rolls.judge(me, rolled, defence, label, target=other).degree
    return rolls.judge(me, rolled, check.dc or 0, label).degree
