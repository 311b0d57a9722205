"""Conditions, traits, items and pools, in words."""

from collections.abc import Iterator

from roundkeeper.events.analysis.descriptions.effects import under
from roundkeeper.events.model.definitions import Condition, Item, PoolDefinition, RollModifier
from roundkeeper.events.rules.kit import phrases
from roundkeeper.events.rules.kit.phrases import Words, listed, plain, signed

_BEARERS = {"self": "you", "creature": "everyone", "ally": "you and allies", "enemy": "enemies"}
_TIMES = {
    "turn_start": "as the bearer's turn starts",
    "turn_end": "as the bearer's turn ends",
    "ends": "as it ends",
    "struck": "for whoever hits the bearer",
    "hurt": "when the bearer takes damage",
}
_REFILLS = {"short_rest": "on any rest", "long_rest": "on a long rest"}


def condition_sentences(condition: Condition, words: Words) -> Iterator[str]:
    """What it changes, for whom, and what ends it."""
    if condition.aura is not None:
        yield f"for {_BEARERS[condition.affects]} within {words.length(condition.aura)}"
    if said := _changes(condition, words):
        yield said + phrases.provided(condition.when, words)
    if condition.includes:
        yield f"counts as {words.titles(condition.includes)}"
    if condition.levels:
        yield f"builds up to level {condition.levels}"
    if condition.tags:
        yield f"attacks are {words.titles(condition.tags)}"
    if condition.abilities:
        yield f"can use {words.titles(condition.abilities)}"
    if condition.prevents:
        yield f"prevents {words.titles(condition.prevents)}"
    if condition.damage is not None:
        amount = plain(" ".join((str(condition.damage), *condition.types)))
        yield f"{amount} damage as each turn starts"
    times = (_TIMES[each] for each in condition.on or ("turn_start",))
    yield under(listed(times, "or"), condition.effects, words)
    if condition.skips_turn:
        yield "takes no turns"
    if condition.until:
        yield f"ends on {phrases.endings(condition.until)}"


def _types(names: tuple[str, ...]) -> str:
    return f"{listed(map(plain, names))} damage"


def _changes(condition: Condition, words: Words) -> str:
    """What it does to stats, rolls and damage, all of which its `when` governs."""
    changes = (
        *(f"{amount:+} {plain(stat)}" for stat, amount in condition.stats.items()),
        *(f"{plain(stat)} is at least {plain(n)}" for stat, n in condition.at_least.items()),
        *(_modifier(each, words) for each in condition.modifiers),
        condition.resistances and f"takes half of {_types(condition.resistances)}",
        condition.immunities and f"immune to {words.titles(condition.immunities)}",
        condition.vulnerabilities and f"takes double of {_types(condition.vulnerabilities)}",
        condition.evades
        and f"a save with {listed(condition.evades, 'or')} for half damage leaves none if made, "
        "and half if not",
    )
    return "; ".join(str(each) for each in changes if each)


def _modifier(modifier: RollModifier, words: Words) -> str:
    favour = words.rules.advantage_words[modifier.advantage < 0]
    steps = abs(modifier.advantage)
    changes = (
        modifier.bonus and signed(modifier.bonus),
        modifier.add is not None and " ".join((signed(modifier.add), *modifier.types)),
        modifier.maximum and "the highest result",
        steps and favour + f" {steps}" * (steps > 1),
    )
    rolls = " ".join((*map(words.title, modifier.tags or ("all",)), "rolls"))
    said = listed(changes)
    said = said and f"{said} on {rolls}{' against the bearer' * modifier.incoming}"
    return said and said + phrases.provided(modifier.when, words)


def item_sentences(item: Item, words: Words) -> Iterator[str]:
    """A weapon's damage and reach, and what follows a hit or a use."""
    if item.damage is not None:
        reach = (
            f"range {words.length(item.range)}"
            if item.range
            else f"reach {words.length(item.reach)}"
        )
        yield f"{plain(' '.join((str(item.damage), *item.types)))} damage, {reach}"
    elif item.like:
        yield f"like {words.title(item.like)}"
    base = next((each for each in words.rules.gear if each.id == item.like), item)
    is_weapon = item.damage is not None or base.damage is not None
    yield under("on a hit" if is_weapon else "when used", item.effects, words)
    yield ", ".join(map(plain, item.traits))
    if item.uses is not None:
        yield f"{phrases.counted(item.uses, 'use')} between rests"


def pool_sentences(pool: PoolDefinition) -> Iterator[str]:
    """How much it holds, and when it is filled."""
    if pool.max is not None:
        yield f"holds {plain(pool.max)}"
    if pool.refill is not None and pool.refill != "never":
        yield f"refills {_REFILLS.get(pool.refill) or phrases.INTERVALS[pool.refill]}"
