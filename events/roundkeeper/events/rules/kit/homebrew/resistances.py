"""Resistance, immunity and vulnerability to damage. They come after reactions, and before armor."""

from roundkeeper.events.model import limits
from roundkeeper.events.model.naming import name_key
from roundkeeper.events.rules.kit.homebrew.recent_past import note_suffering
from roundkeeper.events.rules.kit.immunities import Defence, listed
from roundkeeper.events.rules.kit.rulebook import Rulebook
from roundkeeper.events.rules.kit.situations import Situation
from roundkeeper.events.rules.kit.stages import Harm, HpChanged, Soaking

book = Rulebook()

_Types = tuple[str, ...]


@book.listen(order="early")
def defences_change_damage(soaking: Soaking) -> None:
    """Each type of damage is halved at most once, and then doubled at most once."""
    harm, creature = soaking.harm, soaking.harm.target.creature
    has_lists = creature.resistances or creature.immunities or creature.vulnerabilities
    if not (has_lists or harm.target.conditions()):
        return
    for types, amount in _by_type(harm, soaking.left).items():
        before = soaking.left
        _defend(soaking, types, amount)
        harm.resisted[types] = before - soaking.left


def _defend(soaking: Soaking, types: _Types, amount: int) -> None:
    harm = soaking.harm
    if why := _reason(harm, types, "immunities", "immunity"):
        soaking.soak(why, amount)
        return
    if why := _reason(harm, types, "resistances", "resistance"):
        soaking.soak(why, amount - amount // 2)
        amount //= 2
    if why := _reason(harm, types, "vulnerabilities", "vulnerability"):
        more = min(amount, limits.NUMBER - soaking.left)
        soaking.soaked += ((why, -more),) if more else ()
        soaking.left += more


@book.listen(order="first")
def damage_that_gets_through_is_suffered(change: HpChanged) -> None:
    harm = change.harm
    if harm is None or not harm.types:
        return
    if len(harm.types) == 1:
        note_suffering(harm.target, [*harm.types])
    else:
        felt = (t for t in _by_type(harm, harm.left) if not _reason(harm, t, "immunities", "-"))
        note_suffering(harm.target, [each for types in felt for each in types])


def tags_of(harm: Harm) -> set[str]:
    """What a `when` can ask of some damage: its tags, and the traits of the weapon behind it."""
    weapon = harm.attack.weapon if harm.attack else None
    return {*harm.tags, *(weapon.traits if weapon else ())}


def _by_type(harm: Harm, total: int) -> dict[_Types, int]:
    """What is left of each type. What was taken off the whole comes off the earliest first."""
    sums: dict[_Types, int] = {}
    for part in harm.parts:
        types = tuple(sorted(harm.types_of(part)))
        sums[types] = sums.get(types, 0) + part[1]
    excess = sum(amount for amount in sums.values() if amount > 0) - total
    left = {}
    for types, amount in sums.items():
        taken = max(min(amount, excess), 0)
        excess -= taken
        if amount > taken:
            left[types] = amount - taken
    return left


def _reason(harm: Harm, types: _Types, defence: Defence, noun: str) -> str:
    """The term for the log, such as `fire resistance`, if a defence meets these types."""
    if not types and "gm" in harm.tags:  # The GM's bare number stands.
        return ""
    situation = Situation(harm.target, harm.source, {*tags_of(harm), *types}, types)
    names = listed(harm.target, defence, situation)
    for name in (*types, "all") if names else ():
        if (giver := names.get(name_key(name))) is not None:
            term = noun if name == "all" else f"{name} {noun}"
            return f"{term} from {giver}" if giver and noun not in giver.lower() else term
    return ""
