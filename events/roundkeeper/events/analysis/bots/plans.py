"""The things that a bot could do from where it stands, each with its worth and its cost."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from msgspec.structs import replace as with_fields

from roundkeeper.events.analysis.bots.aiming import aims
from roundkeeper.events.analysis.bots.blows import Blow
from roundkeeper.events.analysis.bots.estimates import benefit, turn_worth
from roundkeeper.events.analysis.bots.prices import pools_for
from roundkeeper.events.analysis.bots.routines import can_go_on, within_routines
from roundkeeper.events.analysis.bots.trials import takes, tried, uses_of
from roundkeeper.events.analysis.bots.worth import Worth
from roundkeeper.events.log.events import ContestResolved
from roundkeeper.events.model.declarations import Arguments
from roundkeeper.events.model.definitions import Ability, AddonDefinition, Item
from roundkeeper.events.rules.kit import places
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.arguments import given, with_value
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import actions_of, melee_reach
from roundkeeper.events.rules.kit.homebrew.aiming import is_counted
from roundkeeper.events.rules.kit.homebrew.boosting import boosted
from roundkeeper.events.rules.kit.homebrew.resources import uses_left
from roundkeeper.events.rules.kit.homebrew.routines import Step, step_named, with_routines
from roundkeeper.events.rules.kit.homebrew.slots import levels_left, slots_for
from roundkeeper.events.rules.kit.objects import item_uses_left
from roundkeeper.events.rules.kit.performing import why_not
from roundkeeper.events.rules.kit.rulebook import Action
from roundkeeper.events.rules.kit.situations import Situation

_FOES_WEIGHED = 6
_FREE = 0.25
"""What something with no cost counts as costing, so that it comes first."""


@dataclass(frozen=True, slots=True)
class Plan:
    """One use of an action, which the rules have yet to check."""

    action: str
    args: Arguments
    worth: float
    """What it does, less what it uses up."""
    cost: int
    """In the points that actions are paid from."""
    caught: tuple[Fighter, ...] = ()

    @property
    def score(self) -> float:
        return self.worth / (self.cost or _FREE)


def plans(worth: Worth) -> Iterator[Plan]:
    """All that is worth doing: abilities, attacks, items and the system's own healing."""
    if not with_routines(worth.me):
        yield from _single_plans(worth)
        return
    found = list(_single_plans(worth))
    means = [(_step_of(worth, each), each.worth, each.cost) for each in found]
    for plan, (net, cost) in zip(found, within_routines(worth.me, means), strict=True):
        yield replace(plan, worth=net, cost=cost)


def _step_of(worth: Worth, plan: Plan) -> Step:
    ability, weapon = worth.outlook.abilities.get(plan.action), worth.me.item(plan.args.item)
    reach = melee_reach(ability) if ability else weapon.reach if weapon else 1
    is_melee = reach is not None and all(places.in_range(worth.me, e, reach) for e in plan.caught)
    ids = [name for name in (plan.action, plan.args.item, plan.args.option) if name]
    return step_named(ids, ["melee" if is_melee else "ranged"])


def _single_plans(worth: Worth) -> Iterator[Plan]:
    me, outlook = worth.me, worth.outlook
    points = me.pool(me.run.system.action_pool) or can_go_on(me)
    for ability in outlook.abilities.values():
        can_pay = points or not ability.cost
        if can_pay and is_usable(me, ability) and (carrier := _carrier(me, ability)):
            for plan in ability_plans(worth, ability):
                option = ability.id if carrier != ability.id else plan.args.option
                yield replace(plan, action=carrier, args=with_fields(plan.args, option=option))
    if points:
        for blow in outlook.blows:
            yield from _blow_plans(worth, blow)
        yield from _first_aid(worth)
    for item in usable_items(me):
        yield from _item_plans(worth, item)


def is_usable(me: Fighter, ability: Ability) -> bool:
    """Whether it has the uses and the pools for an ability, and could not repeat it for ever.

    A routine is left out, as the bot declares its steps one by one.
    """
    lacks_a_slot = slots_for(ability, me.run.system.slots) and not levels_left(me, ability)
    if ability.routines or lacks_a_slot:
        return False
    if uses_left(me, ability) == 0 or any(me.pool(p) < n for p, n in ability.pools.items()):
        return False
    if ability.cost or any(pools_for(me, ability, 0).values()) or uses_left(me, ability):
        return True
    is_a_stance = ability.targets == "self" and not (ability.check or ability.area)
    entries = (*ability.effects, *ability.success)
    return is_a_stance and len(entries) == 1 and bool(entries[0].condition)


def _carrier(me: Fighter, ability: Ability) -> str | None:
    """The id of the ability's own action, or else of the system's action that casts spells."""
    actions = actions_of(me)
    if ability.id in actions:
        return ability.id
    own = me.run.system.rulebook.actions.values()
    return next((each.id for each in own if "spell" in each.tags), None)


def steps_within_means(me: Fighter, ability: Ability) -> list[int]:
    """The boosts to consider: none, the least few, and the most that its pools allow."""
    if levels := slots_for(ability, me.run.system.slots):
        steps = [level - min(levels) for level in levels_left(me, ability)]
        return list(dict.fromkeys((*steps[:3], *steps[-1:])))
    steps = [
        extra
        for extra in range(1, ability.boost.most + 1 if ability.boost else 0)
        if all(me.pool(pool) >= amount for pool, amount in pools_for(me, ability, extra).items())
    ]
    return list(dict.fromkeys((0, *steps[:3], *steps[-1:])))


def cost_of(ability: Ability, extra: int) -> int:
    """What an ability takes from the pool that actions are paid from."""
    return ability.cost + (extra * ability.boost.cost if ability.boost else 0)


def ability_plans(worth: Worth, ability: Ability) -> Iterator[Plan]:
    """An ability at each of its best aims, with each option and each boost."""
    for option in ability.options:
        picked = with_fields(ability, options=(), tags=(*ability.tags, option))
        for plan in ability_plans(worth, picked):
            yield replace(plan, args=with_fields(plan.args, option=option))
    if ability.options:
        return
    found = aims(worth, ability)
    for extra in steps_within_means(worth.me, ability):
        for args, caught in aims(worth, ability, extra) if extra and is_counted(ability) else found:
            net = worth_on(worth, ability, caught, extra) - worth.price(ability, extra)
            if net > 0:
                chosen = boosted(args, ability, worth.me.run, extra)
                yield Plan(ability.id, chosen, net, cost_of(ability, extra), tuple(caught))


def worth_on(worth: Worth, ability: Ability, caught: list[Fighter], extra: int = 0) -> float:
    """All that an ability does, if it catches these creatures."""
    total = sum(worth.on(ability, each, extra) for each in caught)
    return total + worth.once(ability, caught[0] if caught else worth.me, extra)


def _blow_plans(worth: Worth, blow: Blow) -> Iterator[Plan]:
    if not any(blow.price.values()):
        return
    for foe in worth.outlook.foes[: _FOES_WEIGHED if blow.args.target else 1]:
        if blow.is_long and not places.in_range(worth.me, foe, blow.reach):
            continue  # The rules check a long action's range only when it is finished.
        if (net := worth.blow(blow, foe) - worth.prices.of_pools(blow.price)) > 0:
            args = with_fields(blow.args, target=blow.args.target and foe.id)
            yield Plan(blow.action, args, net, blow.cost, (foe,))


def usable_items(me: Fighter) -> list[Item]:
    """Its potions and the like."""
    items = (each for each in me.creature.items if each.effects and each.damage is None)
    return [each for each in items if item_uses_left(me, each) != 0]


def item_worth(worth: Worth, item: Item, who: Fighter) -> float:
    """What an item does for a creature, less what it is worth to keep."""
    situation, is_kind = Situation(worth.me, who), not worth.me.is_enemy(who)
    is_kind = is_kind and not any(each.check or each.damage for each in item.effects)
    price = worth.prices.of_a_use(item.uses or 1)
    return worth.entries(item.effects, situation, is_kind=is_kind) - price


def _item_plans(worth: Worth, item: Item) -> Iterator[Plan]:
    """Each system has its own action for using an item. A trial shows which that is."""
    me, outlook = worth.me, worth.outlook
    near = [each for each in (*outlook.friends, *outlook.foes) if places.in_range(me, each, 1)]
    who = max(near, key=lambda each: item_worth(worth, item, each), default=me)
    if (net := item_worth(worth, item, who)) <= 0:
        return
    actions = me.run.system.rulebook.actions.values()
    for target, action in product((None, who.id) if who == me else (who.id,), actions):
        if takes(action, "item") and not takes(action, "then"):
            if target and not takes(action, "target"):
                continue
            for use in uses_of(me, action, Arguments(item=item.id, target=target)):
                is_spent = use.cost or item.uses is not None or "consumable" in item.traits
                if is_spent and "attack" not in use.tags and _takes_effect(use, item, who):
                    cost = use.price.get(me.run.system.action_pool, 0)
                    yield Plan(action.id, use.args, net, cost, (who,))
                    return


def _takes_effect(use: Act, item: Item, who: Fighter) -> bool:
    """Whether an action uses an item on a creature, and does not just drop it or hand it over."""
    done, pool = tried(use), use.run.system.action_pool
    before, after = who.creature, done.run.state.creatures.get(who.id)
    if after is not None:
        after = with_fields(after, items=before.items, pools=after.pools | {pool: who.pool(pool)})
    is_rolled = any(type(each) is ContestResolved for each in done.run.events)
    return done.tool == item and (after != before or is_rolled)


def aid_actions(me: Fighter) -> list[Action]:
    """The system's own ways to tend to a creature."""
    return [each for each in me.run.system.rulebook.actions.values() if "heal" in each.tags]


def aid_worth(worth: Worth, use: Act, patient: Fighter) -> float:
    """What a trial shows tending to do: healing, ending banes, or helping one who is down."""
    run = patient.run
    before, after = patient.creature, tried(use).run.state.creatures[patient.id]
    total = worth.healing(patient, after.hp - before.hp)
    for effect in before.effects:
        if effect not in after.effects and (ended := run.system.condition(run.state, effect.name)):
            total -= benefit(ended, patient) * turn_worth(patient)
    if before.hp <= 0 and len(after.effects) > len(before.effects):
        total += 2 * turn_worth(patient)
    return 0.6 * total


def _first_aid(worth: Worth) -> Iterator[Plan]:
    me = worth.me
    for action in aid_actions(me):
        for patient in worth.outlook.friends:
            if 2 * patient.hp <= patient.creature.max_hp and places.in_range(me, patient, 1):
                for use in uses_of(me, action, Arguments(target=patient.id)):
                    if use.cost and (net := aid_worth(worth, use, patient)) > 0:
                        yield Plan(action.id, use.args, net, sum(use.cost.values()), (patient,))


def if_legal(worth: Worth, plan: Plan) -> Act | None:
    """A plan as an act at the true table, unless the rules refuse it."""
    me = worth.outlook.real
    action = actions_of(me).get(plan.action)
    return None if action is None or why_not(act := Act(me, action, plan.args)) else act


def with_addons(worth: Worth, plan: Plan) -> Plan:
    """A legal plan, with each add-on that is worth its price and that the rules allow."""
    me = worth.me
    for addon in me.definitions(AddonDefinition):
        if uses_left(me, addon) != 0:
            better = [_with_addon(worth, plan, addon, n) for n in steps_within_means(me, addon)]
            better = [each for each in better if each.worth > plan.worth]
            better = [each for each in better if each.score >= 0.8 * plan.score or not plan.cost]
            better.sort(key=lambda each: -each.score)
            plan = next((each for each in better if if_legal(worth, each)), plan)
    return plan


def _with_addon(worth: Worth, plan: Plan, addon: AddonDefinition, extra: int) -> Plan:
    gain = 0.75 * worth_on(worth, addon, list(plan.caught), extra)
    gain += 0.2 * plan.worth * bool(addon.tags)
    args = with_value(plan.args, "addons", (*(given(plan.args, "addons") or ()), addon.id))
    return replace(
        plan,
        args=boosted(args, addon, worth.me.run, extra),
        worth=plan.worth + gain - worth.price(addon, extra),
        cost=plan.cost + cost_of(addon, extra),
    )
