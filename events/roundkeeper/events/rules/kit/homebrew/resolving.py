"""Rolling for an ability, with the system's own attack, save, check and contest."""

from roundkeeper.events.model.definitions import (
    Ability,
    Check,
    Consequence,
    Degree,
)
from roundkeeper.events.rules.kit import attacks, places, rolls
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.consequences import Befalling, Harms, befall, in_step
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew.aiming import caught_by
from roundkeeper.events.rules.kit.homebrew.resources import spend_use
from roundkeeper.events.rules.kit.stages import Struck, Targeted
from roundkeeper.events.rules.kit.stages.rolling import Attack

_OPPOSITE: dict[Degree, Degree] = {
    "critical_failure": "critical_success",
    "failure": "success",
    "success": "failure",
    "critical_success": "critical_failure",
}


def consequences_of(ability: Ability, degree: Degree) -> tuple[Consequence, ...]:
    """What follows from a result. A critical one with nothing of its own counts as a plain one."""
    plain = ability.success if degree.endswith("success") else ability.failure
    return (*ability.effects, *(getattr(ability, degree) or plain))


def with_attack_tags(ability: Ability, tags: tuple[str, ...]) -> tuple[str, ...]:
    """An attack also has the tags that a weapon would give it: its reach, and its damage types."""
    if "attack" not in tags:
        return tags
    if {"melee", "ranged"}.isdisjoint(tags):
        tags += ("melee" if ability.range <= 1 else "ranged",)
    blows = (each for each in consequences_of(ability, "success") if each.to == "target")
    return tuple(dict.fromkeys((*tags, *(kind for each in blows for kind in each.types))))


def resolve_ability(act: Act, ability: Ability, centre: places.Place) -> None:
    """Spend a use of an ability that has been declared, and let it take effect."""
    spend_use(act, ability)
    take_effect(act, ability, centre)


def take_effect(act: Act, ability: Ability, centre: places.Place) -> None:
    """Roll for each creature caught, and apply what follows. An area's damage is rolled once."""
    act.tags = with_attack_tags(ability, act.tags)
    shared: dict[str, int] | None = None if ability.area is None else {}
    caught = caught_by(act.me, ability, centre)
    looks_empty = shared is not None and not any(map(act.me.perceives, caught))
    fates = {
        other: _fate_of(
            other,
            act,
            ability,
            shared,
            is_first=not place,
            secret=looks_empty and not act.run.outdated,
        )
        for place, other in enumerate(caught)
    }
    in_step(act.run, fates)
    if not fates and not act.run.replaying_older_rules:  # An empty area still affects its user.
        own = [each for each in ability.effects if each.to == "self"]
        befall(act.me, own, source=act.me, cause=ability.title, tags=act.tags)


def _fate_of(
    other: Fighter,
    act: Act,
    ability: Ability,
    shared: dict[str, int] | None,
    *,
    is_first: bool,
    secret: bool,
) -> Harms:
    """What an ability does to its own user is done once, along with the first creature caught."""
    me, check, attack = act.me, ability.check or Check(), None
    if other not in (act.aim, me):
        act.run.announce(Targeted(act, other))
    if check.defence or "attack" in act.tags:
        attack = Attack(me, other, None, check.stat or "", check.defence or "", ability.title)
        attacks.roll_to_hit(attack)
    if attack and attack.outcome:
        degree = attack.outcome.degree
    else:
        degree = _degree(me, other, check, ability.title) if ability.check else "success"
    results = [each for each in consequences_of(ability, degree) if each.to != "self" or is_first]
    befalling = Befalling(other, me, ability.title, act.tags, shared, attack, True, secret)
    yield from befalling.harms(results)
    if attack:
        act.run.announce(Struck(attack))


def _degree(me: Fighter, other: Fighter, check: Check, label: str) -> Degree:
    """How well an ability works, by a save, a contest or a plain check."""
    stat = check.stat or ""
    if check.save:
        dc = me.run.system.defence(me, stat) if check.dc is None else check.dc
        return _OPPOSITE[rolls.save(other, check.save, dc, source=me).degree]
    if check.against:
        return rolls.contest(me, stat, other, check.against).degree
    return rolls.judge(me, rolls.roll_stat(me, stat, target=other), check.dc or 0, label).degree
