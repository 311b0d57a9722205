"""The sensible bot's turn. It does what is worth most for its cost, or moves to where it can."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

from roundkeeper.events.analysis.bots import plans
from roundkeeper.events.analysis.bots.aiming import reach_of
from roundkeeper.events.analysis.bots.approaching import approach, escape, reaches
from roundkeeper.events.analysis.bots.outlook import Outlook
from roundkeeper.events.analysis.bots.routines import Weighed, can_go_on, within_routines
from roundkeeper.events.analysis.bots.trials import tried, uses_of
from roundkeeper.events.analysis.bots.worth import Worth
from roundkeeper.events.log.events import DiceRolled
from roundkeeper.events.model.declarations import Arguments
from roundkeeper.events.model.definitions import Ability
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew.reaching import MANNERS
from roundkeeper.events.rules.kit.homebrew.routines import step_named
from roundkeeper.events.rules.kit.performing import why_not
from roundkeeper.events.rules.kit.situations import Situation

_MOST_CHECKED = 60
_WORTH_A_WALK = 1.6
"""It moves first if something out of reach is this many times better than anything in reach."""
_WORTH_A_FREE_WALK = 1.1
_STANDS_OFF = 8
"""How many cells from its foes one who fights from afar stops, once it has acted."""
_PATIENCE = 12
"""After so many rounds it varies its choices, since a secret may be foiling the best of them."""

_Errand = tuple[float, list[Fighter], int]
"""The score of something that it could do after a move, to whom, and from how near."""


def pick_action(real: Fighter, rng: Random) -> Act | None:
    """Choose the next action, or None to end the turn.

    Every choice uses something up or gets nearer to someone, so the turn always ends.
    """
    if real.run.system.is_out(real):
        return None
    worth = Worth(Outlook(real))
    me, foes = worth.me, worth.outlook.foes
    recoveries = list(_tagged(me, "recover")) if me.creature.effects and foes else []
    urgent = [*_tagged(me, "finish"), *filter(_surely_frees, recoveries)]
    if act := _first_legal(real, urgent):
        return act
    plan = _best_plan(worth, rng)
    worth.anywhere = True
    attack = max(_attacks(worth), key=_score, default=(0, foes, 1))
    errand = max((attack, *_rescues(worth)), key=_score)
    worth.anywhere = False
    if me.run.state.zones and (act := escape(worth, attack[2])):
        return act
    if plan and (act := _move_first(worth, plan, errand)):
        return act
    if plan:
        return plans.if_legal(worth, plans.with_addons(worth, plan))
    return (
        _first_legal(real, [use for use in recoveries if use.cost])
        or (approach(worth, *errand[1:]) if errand is not attack else None)
        or approach(worth, attack[1], _range_to_close_to(worth, attack[2]))
        or _with_no_foe_in_reach(worth, attack[2])
        or _first_legal(real, filter(_protects, _tagged(me, "defend") if foes else ()))
    )


def _score(errand: _Errand) -> float:
    return errand[0]


def _has_one_action(me: Fighter) -> bool:
    """Whether a turn has one action. A move then costs none of it or, like a dash, all of it."""
    return me.run.system.pool_size(me, me.run.system.action_pool) == 1


def _move_first(worth: Worth, plan: plans.Plan, errand: _Errand) -> Act | None:
    """A move towards something better than it can do from here."""
    is_free = _has_one_action(worth.me)
    if errand[0] <= (_WORTH_A_FREE_WALK if is_free else _WORTH_A_WALK) * plan.score:
        return None
    move = approach(worth, *errand[1:])
    is_a_dash = is_free and move and move.cost.get(move.run.system.action_pool)
    return None if is_a_dash else move


def _range_to_close_to(worth: Worth, reach: int) -> int:
    """One who fights from afar does not spend its spare movement on walking into danger."""
    me = worth.me
    has_acted = _has_one_action(me) and not me.pool(me.run.system.action_pool)
    return max(reach, _STANDS_OFF) if has_acted and worth.outlook.keeps_its_distance else reach


def _best_plan(worth: Worth, rng: Random) -> plans.Plan | None:
    found = list(plans.plans(worth))
    if worth.me.run.state.round > _PATIENCE:
        found = [replace(each, worth=each.worth * rng.random() ** 2) for each in found]
    found.sort(key=lambda each: -each.score)
    return next((each for each in found[:_MOST_CHECKED] if plans.if_legal(worth, each)), None)


def _attacks(worth: Worth) -> Iterator[_Errand]:
    """What each of its means would do to the nearest foe, if that were within reach."""
    me, outlook = worth.me, worth.outlook
    means = list(_means_against(worth, outlook.foes[0])) if outlook.foes else []
    weighed = within_routines(me, [each for each, _ in means])
    points, is_in_a_routine = me.pool(me.run.system.action_pool), can_go_on(me)
    for (net, cost), (_, reach) in zip(weighed, means, strict=True):
        if cost <= points or not is_in_a_routine:  # It goes where it can make its other steps.
            yield net / max(cost, 1), outlook.foes, reach


def _means_against(worth: Worth, foe: Fighter) -> Iterator[tuple[Weighed, int]]:
    """Each attack or ability that would be of use against a foe, with its reach."""
    me = worth.me
    for blow in worth.outlook.blows:
        ids = (blow.action, blow.weapon.id) if blow.weapon else (blow.action,)
        yield (step_named(ids, MANNERS), worth.blow(blow, foe), blow.cost), blow.reach
    for ability in worth.outlook.abilities.values():
        is_outward = ability.targets != "ally" and (ability.targets != "self" or ability.area)
        is_allowed = ability.cost or Situation(me, foe).holds(ability.when)
        if is_outward and is_allowed and plans.is_usable(me, ability):
            net = worth.on(ability, foe) - worth.price(ability)
            if net > 0:
                yield (step_named([ability.id], MANNERS), net, ability.cost), _reach(worth, ability)


def _reach(worth: Worth, ability: Ability) -> int:
    """An ability that makes attacks reaches no further than they do."""
    outlook = worth.outlook
    names = [name for each in ability.effects for name in each.does]
    parts = [each.reach for name in names for each in outlook.blows_named(name)]
    parts += [reach_of(outlook.abilities[name]) for name in names if name in outlook.abilities]
    return max(min((reach_of(ability), *parts)), 1)


def _rescues(worth: Worth) -> Iterator[_Errand]:
    """What it could do for each friend who is down or nearly so, and out of reach."""
    me, outlook = worth.me, worth.outlook
    for friend in outlook.friends[1:]:
        if 4 * friend.hp > friend.creature.max_hp:
            continue
        means = [(plans.item_worth(worth, each, friend), 1) for each in plans.usable_items(me)]
        for each in outlook.abilities.values():
            if each.targets in ("ally", "creature") and plans.is_usable(me, each):
                net = worth.on(each, friend) - worth.price(each)
                means.append((net / max(each.cost, 1), reach_of(each)))
        for action in plans.aid_actions(me) if friend.hp <= 0 else ():
            uses = uses_of(me, action, Arguments(target=friend.id), anyhow=True)
            means += [(plans.aid_worth(worth, use, friend), 1) for use in uses]
        for score, reach in means:
            if score > 0 and not reaches(me, friend, reach):
                yield score, [friend], reach


def _with_no_foe_in_reach(worth: Worth, reach: int) -> Act | None:
    """With nothing to stay for, any cell outside a harmful zone will do."""
    me = worth.me
    if not me.run.state.zones or any(reaches(me, foe, reach) for foe in worth.outlook.foes):
        return None
    return escape(worth, None)


def _tagged(me: Fighter, tag: str) -> Iterator[Act]:
    """Legal uses of the system's own actions that have a tag."""
    for action in me.run.system.rulebook.actions.values():
        if tag in action.tags:
            yield from uses_of(me, action, Arguments())


def _first_legal(real: Fighter, uses: Iterable[Act]) -> Act | None:
    acts = (Act(real, use.action, use.args) for use in uses)
    return next((each for each in acts if not why_not(each)), None)


def _surely_frees(use: Act) -> bool:
    done = tried(use)
    fewer = len(done.me.creature.effects) < len(use.me.creature.effects)
    return fewer and not any(type(event) is DiceRolled for event in done.run.events)


def _protects(use: Act) -> bool:
    return bool(use.cost) and len(tried(use).me.creature.effects) > len(use.me.creature.effects)
