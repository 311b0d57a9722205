"""Rough numbers from data: an amount's mean, a check's chance, and how good a condition is."""

from collections.abc import Iterable
from functools import lru_cache

from roundkeeper.events import dice
from roundkeeper.events.analysis.bots.trials import chance_of
from roundkeeper.events.model.definitions import Check, Condition, Consequence, RollModifier
from roundkeeper.events.model.naming import name_key
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew.checking import dc_of
from roundkeeper.events.rules.kit.immunities import Defence, listed
from roundkeeper.events.rules.kit.situations import Situation

_PREVENTED = {"action": 1.0, "attack": 0.8, "spell": 0.3, "move": 0.3}
"""How much of a turn is lost with each of these."""
_A_POINT, _AN_ADVANTAGE = 0.07, 0.25
_FACTORS: dict[Defence, float] = {"immunities": 0, "resistances": 0.5, "vulnerabilities": 2}


def mean(amount: str | int | None, situation: Situation) -> float:
    """What an amount comes to on average. One that cannot be worked out is 0."""
    if amount is None or isinstance(amount, int):
        return amount or 0
    try:
        plain, terms = situation.amount(amount)
        return _mean_of(plain) + sum(each for _, each in terms)
    except Refusal:
        return 0


@lru_cache(maxsize=1024)
def _mean_of(plain: str | int) -> float:
    notation = dice.parse(plain)
    if notation.formula:
        return notation.maximum * 0.6
    return notation.constant + sum(t.sign * t.keep * (t.sides + 1) / 2 for t in notation.terms)


def middling_roll(roller: Fighter) -> float:
    """What the dice of a check show on average."""
    return _mean_of(roller.run.system.check_dice(roller.run))


def chance(check: Check | None, user: Fighter | None, other: Fighter) -> float:
    """How likely something is to work on a creature."""
    if check is None:
        return 1
    situation, system = Situation(user, other), other.run.system
    if check.save:
        saved = middling_roll(other) + other.stat(system.save_stat(check.save))
        return 1 - chance_of(saved - dc_of(check, situation))
    if user is None:
        return 1
    bonus = user.stat(check.stat or "") + (check.bonus or 0)
    if check.against:
        return chance_of(bonus - max(map(other.stat, check.against)))
    needed = system.defence(other, check.defence) if check.defence else check.dc or 0
    needed += situation.number(check.plus)
    return chance_of(middling_roll(user) + bonus - needed + 0.5)


def share_felt(victim: Fighter, types: tuple[str, ...], source: Fighter | None) -> float:
    """What its resistances, immunities and vulnerabilities multiply some damage by."""
    creature, share = victim.creature, 1.0
    has_lists = creature.resistances or creature.immunities or creature.vulnerabilities
    if has_lists or victim.conditions():
        situation, names = Situation(victim, source, types, types), {*map(name_key, types), "all"}
        for defence, factor in _FACTORS.items():
            if not names.isdisjoint(listed(victim, defence, situation)):
                share *= factor
    return share


def turn_worth(who: Fighter) -> float:
    """What one of a creature's turns is worth, in hit points. Tougher creatures do more."""
    return max(who.creature.max_hp, 3) / 3


def benefit(condition: Condition, bearer: Fighter) -> float:
    """What a condition adds to each of its bearer's turns, as a share of one. A bane is below 0."""
    situation, turn = Situation(bearer), turn_worth(bearer)
    lost = 1 if condition.skips_turn else sum(_PREVENTED.get(e, 0.1) for e in condition.prevents)
    guards = (*condition.resistances, *condition.immunities)
    total = (
        sum(_of_modifier(each, situation, turn) for each in condition.modifiers)
        + sum(_of_change(stat, amount, bearer) for stat, amount in condition.stats.items())
        + (0.6 if "all" in guards else min(0.15 * len(guards), 0.5))
        + 0.3 * bool(condition.abilities)
        + 0.1 * bool(condition.tags)
        + 0.1 * any(mean(n, situation) > bearer.stat(s) for s, n in condition.at_least.items())
        + _of_entries(condition.effects, situation) / turn
        - 0.3 * bool(condition.vulnerabilities)
        - mean(condition.damage, situation) / turn
        - min(lost, 1.2)
    )
    if condition.aura is not None:
        total *= -1.5 if condition.affects == "enemy" else 1.5
    return total


def _of_change(stat: str, amount: int, bearer: Fighter) -> float:
    """A speed may be in cells or in feet, so a change counts by its share of the whole."""
    if stat == "speed":
        return _PREVENTED["move"] * min(max(amount / max(bearer.terms(stat).base, 1), -1), 1)
    return min(max(amount * _A_POINT, -0.5), 0.5)


def _of_entries(entries: Iterable[Consequence], situation: Situation) -> float:
    """The hit points that a condition's entries bring its bearer. A branch counts for half."""
    return sum(
        mean(each.heal, situation)
        + mean(each.temp_hp, situation)
        - mean(each.damage, situation)
        + 0.5 * _of_entries((*each.success, *each.failure), situation)
        for each in entries
        if each.to == "target"
    )


def _of_modifier(modifier: RollModifier, situation: Situation, turn: float) -> float:
    points = modifier.bonus + mean(modifier.add, situation)
    share = modifier.advantage * _AN_ADVANTAGE
    share += points / turn if "damage" in modifier.tags else points * _A_POINT
    is_rare = modifier.tags and {"attack", "damage", "check"}.isdisjoint(modifier.tags)
    return share * (0.5 if is_rare else 1) * (-1 if modifier.incoming else 1)
