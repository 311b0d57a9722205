"""What an ability does, in words, for one whose author wrote no `text`."""

from collections.abc import Iterator

from roundkeeper.events.model.definitions import Ability, Check, Consequence
from roundkeeper.events.rules.kit.system import System

_WHOM = {"creature": "A creature", "ally": "You or an ally", "enemy": "An enemy"}


def summary(ability: Ability, rules: System) -> str:
    """Whom it reaches, what is rolled, and what follows from each outcome."""
    whom = "Yourself"
    if ability.targets != "self":
        whom = f"{_WHOM[ability.targets]} within {rules.length(ability.range)}"
    if isinstance(ability.area, int):
        whom += f", with an area of {rules.length(ability.area)} around"
    sentences = [whom, _roll(ability.check)] if ability.check else [whom]
    outcomes = {
        "Effect": ability.effects,
        "If it works": ability.success,
        "If not": ability.failure,
        "On a critical success": ability.critical_success,
        "On a critical failure": ability.critical_failure,
    }
    for heading, results in outcomes.items():
        if parts := [part for each in results for part in _result(each)]:
            sentences.append(f"{heading}: {', '.join(parts)}")
    return " ".join(f"{sentence}." for sentence in sentences).replace("_", " ")


def _roll(check: Check) -> str:
    if check.save:
        return f"The target saves with {check.save}"
    against = check.defence or " or ".join(check.against) or check.dc
    return f"Roll {check.stat or 'a check'}" + (f" against {against}" if against else "")


def _result(result: Consequence) -> Iterator[str]:
    lasting = f" for {result.rounds} round{'s' * (result.rounds != 1)}" if result.rounds else ""
    damage = " ".join((str(result.damage), *result.types, "damage"))
    parts = (
        result.damage is not None and f"{'half of ' * result.half}{damage}",
        result.heal is not None and f"heals {result.heal}",
        result.temp_hp is not None and f"{result.temp_hp} temporary HP",
        result.condition and f"{result.condition}{lasting}",
        result.cure and f"ends {result.cure}",
        result.push and f"a push of {result.push}",
        *(f"{amount:+} {pool}" for pool, amount in result.pools.items()),
        result.fact and "something is learned",
    )
    return (f"{part}{' (you)' * (result.to == 'self')}" for part in parts if part)
