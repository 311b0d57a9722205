"""Attacks with weapons, and the ways to guard against them."""

from itertools import combinations

from roundkeeper.events.log.events import Modifier
from roundkeeper.events.model.state import Point
from roundkeeper.events.rules.kit import (
    Act,
    Cue,
    Fighter,
    Item,
    Rulebook,
    befall,
    damage,
    effects,
    objects,
    offer,
    places,
    rolls,
)
from roundkeeper.events.rules.kit.parameters import item, option
from roundkeeper.events.rules.systems.dc20 import senses
from roundkeeper.events.rules.systems.dc20.checks import EXTRA_AP, against_defence, fives, living
from roundkeeper.events.rules.systems.dc20.harming import feint_damage

book = Rulebook()
UNARMED = Item("unarmed", "bare hands", damage=1)


def _weapons(act: Act) -> list[Item]:
    return [*act.me.weapons, UNARMED]


def melee_weapons(fighter: Fighter) -> list[Item]:
    return [weapon for weapon in fighter.weapons if weapon.range is None] or [UNARMED]


@book.action(living(), item(_weapons), EXTRA_AP, tags=("attack",), verb="attacks")
def attack(act: Act) -> None:
    """† An attack check against the target's `pd`. A hit deals the weapon's damage, 1 more for
    each 5 over, and 2 more again on a natural 20; `dr` comes off a plain hit only. A melee attack
    has +2 if the target is flanked: two of its enemies are next to it and not next to each other.
    Cover gives -2. A ranged attack has DisADV if an enemy is next to you. Bare hands deal 1 (R)."""
    weapon = act.item(_weapons(act)) or UNARMED
    reach = weapon.reach if weapon.range is None else weapon.range
    act.within(act.target, reach, "a punch" if weapon is UNARMED else f"the {weapon.title}")
    _strike(act, act.target, weapon)


def _strike(act: Act, victim: Fighter, weapon: Item) -> None:
    me, is_melee = act.me, weapon.range is None
    objects.require_uses(act, weapon)
    act.declare(tags=("melee" if is_melee else "ranged",), target=victim, item=weapon)
    if weapon.hidden_from:
        objects.alter_item(me, weapon, hidden_from=())
    objects.spend_use(me, weapon)

    modifiers: list[Modifier] = []
    advantages: list[Modifier] = []
    if is_melee and _is_flanked(victim, me):
        modifiers.append(("flanking", 2))
    if places.has_cover(victim, me):
        modifiers.append(("cover", -2))
    if not is_melee and _enemies_next_to(me, known_to=me):
        advantages.append(("an enemy is adjacent", -1))
    hit = against_defence(me, "attack", victim, "pd", modifiers=modifiers, advantages=advantages)
    if not hit.won:
        return

    critical = hit.degree == "critical_success"
    parts = [
        (weapon.title, rolls.roll(me, weapon.damage or 0, "damage").total),
        ("heavy hit", fives(hit)),
        ("natural 20", 2 * critical),
        *feint_damage(me, victim),
    ]
    tags = (*act.tags, "heavy") if critical or fives(hit) else act.tags
    damage.hurt(victim, parts, source=me, types=weapon.types, tags=tags)
    if not victim.has("dead"):
        befall(victim, weapon.effects, source=me, cause=weapon.title)


def _are_adjacent(one: Fighter, other: Fighter) -> bool:
    """Off a map, nobody is."""
    apart = places.distance(one, other)
    return apart is not None and apart <= 1


def _enemies_next_to(fighter: Fighter, *, known_to: Fighter) -> list[Fighter]:
    return [
        enemy
        for enemy in fighter.enemies()
        if _are_adjacent(fighter, enemy) and senses.is_awake(enemy) and known_to.perceives(enemy)
    ]


def _is_flanked(victim: Fighter, attacker: Fighter) -> bool:
    pairs = combinations(_enemies_next_to(victim, known_to=attacker), 2)
    return any(not _are_adjacent(*pair) for pair in pairs)


@book.action(option("single", "full"), tags=("defend",), verb="dodges", cost_text="1, or 2 if full")
def dodge(act: Act) -> None:
    """Until your next turn starts, one attack or spell check against you has DisADV, which uses
    the dodge up. Each further dodge covers one more check (R). A `full` dodge is never used up."""
    me, full = act.me, act.option == "full"
    act.declare(2 if full else 1)
    name = "fully_dodging" if full else "dodging"
    effects.apply(me, name, ends=effects.turn_start(me), stacks=not full)


@book.action(option("careful", "full"), verb="disengages", cost_text="1, or 2 if full")
def disengage(act: Act) -> None:
    """Until your next turn starts, the opportunity attacks that you provoke have DisADV. After a
    `full` disengage you provoke none."""
    me, full = act.me, act.option == "full"
    act.declare(2 if full else 1)
    effects.apply(me, "fully_disengaging" if full else "disengaging", ends=effects.turn_start(me))


def martial_enemies(fighter: Fighter) -> list[Fighter]:
    """Those whom it can provoke."""
    if fighter.has("fully_disengaging"):
        return []
    return [enemy for enemy in fighter.enemies() if "martial" in enemy.creature.traits]


def provoke(fighter: Fighter, deed: str, stepping_to: Point | None = None) -> bool:
    """Offer opportunity attacks, and say whether the fighter can carry on after them."""
    cue = Cue("provokes", fighter, (fighter, f" {deed}."), destination=stepping_to)
    offer(cue, lambda: martial_enemies(fighter))
    return senses.is_awake(fighter)


def _provoked_weapons(act: Act) -> list[Item]:
    """Those whose reach the provoker is in or, if it is taking a step, is leaving."""
    me, foe, step = act.me, act.cue.actor, act.cue.destination
    return [
        weapon
        for weapon in melee_weapons(me)
        if places.in_range(foe, me, weapon.reach)
        and not (step and places.in_range(foe, me, weapon.reach, standing_at=step))
    ]


def _has_opening(act: Act) -> bool:
    foe = act.cue.actor
    return bool(_provoked_weapons(act)) and not foe.has("dead") and senses.sees(act.me, foe)


@book.action(
    item(_provoked_weapons),
    EXTRA_AP,
    on=("provokes",),
    only=_has_opening,
    tags=("attack",),
    verb="makes an opportunity attack on",
)
def opportunity_attack(act: Act) -> None:
    """† For a `martial` creature only. Make one melee attack when an enemy that you see within
    your reach leaves it, stands up, picks something up or uses `object`. Being pushed does not
    provoke. The attack comes first (R)."""
    weapon = act.item(_provoked_weapons(act))
    if weapon is None or not _has_opening(act):
        act.refuse("bad_target", "The opening has passed.")
    _strike(act, act.cue.actor, weapon)
