"""The sensible bot. It attacks if it can, approaches if it cannot, and defends with the rest."""

from collections.abc import Iterator, Set
from itertools import chain, islice

from msgspec.structs import replace

from roundkeeper.events.analysis.bots.approaching import step_toward
from roundkeeper.events.dice import Plan, Throw, throw
from roundkeeper.events.log.events import DamageTaken, DiceRolled
from roundkeeper.events.model.declarations import Arguments, Choice
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import Prompt
from roundkeeper.events.projections.creature_view import health_of
from roundkeeper.events.rules.kit import places
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import actions_of, homebrew_reactions
from roundkeeper.events.rules.kit.performing import perform, why_not
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.kit.survey import Survey

_OFFENCE = frozenset(("attack", "harm", "spell"))
_MOST_TRIALS = 12
_FOES_WEIGHED = 4
_WORTH = {"unhurt": 1.0, "hurt": 1.1, "bloodied": 1.2, "critical": 1.3, "down": 1.3}
"""How much damage is worth, by the target's health as a player sees it. It favours the wounded."""


class _LoadedDice:
    """Dice for trying an action out: good ones for the actor, and poor ones for everyone else."""

    typed = True

    def __init__(self, actor: str) -> None:
        self._actor = actor

    def throw(self, plan: Plan, roller: str | None, occasion: str) -> Throw:
        share = 0.85 if roller == self._actor else 0.25
        return throw(plan, lambda sides: max(int(sides * share), 1))


def pick_action(me: Fighter) -> Act | None:
    """Choose the next action, or None to end the turn.

    Every choice costs something or gets nearer to an enemy, so the turn always ends.
    """
    is_out = me.run.system.is_out
    foes = [other for other in me.enemies() if me.perceives(other) and not is_out(other)]
    if not foes or is_out(me):
        return None
    foes.sort(key=lambda foe: places.distance(me, foe) or 0)
    burdened = _uses(me, {"recover", "move"}) if me.creature.effects else ()
    recoveries = [use for use in burdened if "recover" in use.tags]
    return (
        next(_uses(me, {"finish"}), None)
        or next((use for use in recoveries if _surely_frees(use)), None)
        or _best_attack(me, foes)
        or next((use for use in recoveries if use.cost), None)
        or _approach(me, foes)
        or next((use for use in _uses(me, {"defend"}) if use.cost and _protects(use)), None)
    )


def pick_choice(me: Fighter, prompt: Prompt) -> Choice:
    """The first reaction that attacks or defends, or else the default."""
    if prompt.kind == "reaction":
        reactions = me.run.system.rulebook.reactions | {r.id: r for r in homebrew_reactions(me)}
        for choice in prompt.choices:
            reaction = reactions.get(choice.id)
            if reaction and not {"attack", "harm", "defend"}.isdisjoint(reaction.tags):
                return choice
    return next(choice for choice in prompt.choices if choice.id == prompt.default)


def _uses(me: Fighter, tags: Set[str], target: Fighter | None = None) -> Iterator[Act]:
    """Legal uses of the actions with any of these tags.

    Given a target, only actions that can be aimed count. One that takes a list picks its own.
    """
    for action in actions_of(me).values():
        takes_target = any(each.name == "target" for each in action.parameters)
        takes_list = any(each.many and each.kind == "creature" for each in action.parameters)
        if not tags.isdisjoint(action.tags) and (takes_target or takes_list or not target):
            aimed = Arguments(target=target.id if target and takes_target else None)
            yield from islice(Survey(Act(me, action, aimed)).uses(), _MOST_TRIALS)


def _tried(use: Act) -> Run:
    """What would come of an action, with nobody reacting."""
    run = Run(use.run.system, use.run.state, _LoadedDice(use.me.id), use.run.seat)
    run.asking = False
    try:
        perform(Act(Fighter(run, use.me.id), use.action, use.args, free=bool(use.owed)))
    except Refusal:
        return Run(run.system, use.run.state, run.dice)
    return run


def _best_attack(me: Fighter, foes: list[Fighter]) -> Act | None:
    if not me.pool(me.run.system.action_pool):
        return None
    creatures, side = me.run.state.creatures, me.creature.side

    def worth(use: Act) -> float:
        total = 0.0
        for event in _tried(use).events:
            if type(event) is DamageTaken:
                victim = creatures[event.creature]
                weight = _WORTH[health_of(victim.hp, victim.max_hp)] if victim.side != side else -2
                total += event.dealt * weight
        return total / max(sum(use.cost.values()) + use.owed, 1)

    # Find the best attack on the nearest foe that can be hurt, then that attack's best target.
    for place, foe in enumerate(foes[:_FOES_WEIGHED]):
        scored = [(worth(use), use) for use in _uses(me, _OFFENCE, foe) if use.cost]
        score, best = max(scored, key=lambda pair: pair[0], default=(0, None))
        if best and score > 0:
            others = foes[place + 1 : _FOES_WEIGHED]
            turned = (Act(me, best.action, replace(best.args, target=each.id)) for each in others)
            scored = [(score, best), *((worth(use), use) for use in turned if not why_not(use))]
            return max(scored, key=lambda pair: pair[0])[1]
    return None


def _approach(me: Fighter, foes: list[Fighter]) -> Act | None:
    reach = max((weapon.range or weapon.reach for weapon in me.weapons), default=1)
    if any(places.in_range(me, foe, reach) and places.in_sight(me, foe) for foe in foes):
        return None
    if me.run.system.board == "cells":
        return step_toward(me, foes[0], reach)
    gap = places.distance(me, foes[0]) or 0
    for use in chain(_uses(me, {"move"}, foes[0]), _uses(me, {"move"})):
        run = _tried(use)
        if (places.distance(Fighter(run, me.id), Fighter(run, foes[0].id)) or 0) < gap:
            return use
    return None


def _surely_frees(use: Act) -> bool:
    run = _tried(use)
    fewer = len(run.state.creatures[use.me.id].effects) < len(use.me.creature.effects)
    return fewer and not any(type(event) is DiceRolled for event in run.events)


def _protects(use: Act) -> bool:
    return len(_tried(use).state.creatures[use.me.id].effects) > len(use.me.creature.effects)
