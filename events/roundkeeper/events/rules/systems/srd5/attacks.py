"""Attacks with weapons that are carried, and shields."""

import re

from msgspec.structs import replace

from roundkeeper.events.rules.kit import (
    Act,
    Attack,
    Fighter,
    Item,
    Modifier,
    Rulebook,
    attacks,
    objects,
    parameters,
    places,
)
from roundkeeper.events.rules.kit.stages import Roll, Stat
from roundkeeper.events.rules.systems.srd5.dying import require_alive

book = Rulebook()

UNARMED = Item("unarmed", "an unarmed strike", damage=1, types=("bludgeoning",), hands=0, held=True)
MAGIC_BONUSES = {"plus_1": 1, "plus_2": 2, "plus_3": 3}
_LARGER_DICE = {"d4": "d6", "d6": "d8", "d8": "d10", "d10": "d12"}
_HAS_ITS_MODIFIER = re.compile(r"[+-]\s*(\d+|\w+_mod)\s*($|[+-])")
"""Damage as a character sheet gives it, such as `1d8+3`."""
_LIGHT_WEAPON = "attacked with light "
"""With a weapon's id, the tally that allows an attack with another one."""


def weapons(fighter: Fighter) -> list[Item]:
    """Those in its hands, then those that it could draw, then an unarmed strike."""
    carried = [each for each in fighter.creature.items if each.damage is not None]
    return [*sorted(carried, key=lambda each: not each.held), UNARMED]


def is_melee(weapon: Item) -> bool:
    """A thrown weapon is a melee weapon too."""
    return weapon.range is None or "thrown" in weapon.traits


_TARGET = parameters.target()
_WEAPON = parameters.item(lambda act: weapons(act.me))


@book.action(_TARGET, _WEAPON, tags=("attack", "weapon"), verb="attacks")
def attack(act: Act) -> None:
    """Attack with a weapon, or unarmed for 1 damage. You add your proficiency bonus to hit, and
    your modifier to hit and to damage: Strength for a melee or thrown weapon, Dexterity for a
    ranged one, and the better of them with `finesse`. Name no weapon, and the first that reaches
    is used. A carried one is drawn, and others are put away to make room (R). A `versatile` weapon
    rolls the next larger die if your other hand is empty. One with `loading` shoots once a turn."""
    weapon = _chosen(act, weapons(act.me), act[_WEAPON])
    _strike(act, weapon)


def _second_weapons(act: Act) -> list[Item]:
    light = [each for each in weapons(act.me) if "light" in each.traits and is_melee(each)]
    used = [each for each in light if act.me.tally(_LIGHT_WEAPON + each.id)]
    found = [each for each in light if act.forced or any(first != each for first in used)]
    if not found:
        why = "It takes two light melee weapons, and an attack with one of them in this turn."
        act.refuse("forbidden", why)
    return found


_SECOND_WEAPON = parameters.item(_second_weapons)


@book.action(
    _TARGET,
    _SECOND_WEAPON,
    cost=0,
    cost_text="a bonus action",
    tags=("attack", "weapon"),
    verb="attacks",
    needs_turn=True,
)
def offhand_attack(act: Act) -> None:
    """After you attack with a `light` melee weapon, attack with another in your other hand. Your
    modifier is added to the damage only if it is negative, or you have `two_weapon_fighting`."""
    _strike(act, _chosen(act, _second_weapons(act), act[_SECOND_WEAPON]), is_offhand=True)


def _chosen(act: Act, among: list[Item], named: Item | None) -> Item:
    """The weapon that was named, or else the first that can be used on the target."""
    if act.args.item is not None and named:
        if named.damage is None:
            act.refuse("bad_target", f"The {named.title} is no weapon.")
        return named
    usable = (each for each in among if each.held or each.hands <= _hands_for_weapons(act.me))
    reaching = (each for each in usable if places.in_range(act.me, act.target, _farthest(each)))
    return next(reaching, among[0])


def _farthest(weapon: Item) -> int:
    return weapon.reach if weapon.range is None else max(weapon.range, weapon.reach)


def _hands_for_weapons(fighter: Fighter) -> int:
    """A shield or a torch is not put away to make room."""
    return 2 - sum(each.hands for each in fighter.held if each.damage is None)


def _strike(act: Act, weapon: Item, *, is_offhand: bool = False) -> None:
    me, victim = act.me, act.target
    require_alive(act, victim)
    act.within(victim, _farthest(weapon), "a punch" if weapon is UNARMED else f"the {weapon.title}")
    has_hands = weapon.held or weapon.hands <= _hands_for_weapons(me)
    act.require(has_hands, "forbidden", f"{me.name} has no hand free for the {weapon.title}.")
    is_reloading = "loading" in weapon.traits and me.tally(f"shot {weapon.id}")
    act.require(not is_reloading, "already_used", f"The {weapon.title} shoots once a turn.")
    objects.require_uses(act, weapon)
    in_melee = is_melee(weapon) and places.in_range(me, victim, weapon.reach)
    magic = max(MAGIC_BONUSES.get(each, 0) for each in ("", *weapon.traits))
    tags = ("melee" if in_melee else "ranged", *weapon.traits, *(("magical",) if magic else ()))
    tags += (_modifier(me, weapon)[0].removesuffix("_mod"),)
    act.declare(also={"bonus": 1} if is_offhand else None, tags=tags, target=victim, item=weapon)

    _draw(me, weapon)
    objects.spend_use(me, weapon)
    if "loading" in weapon.traits:
        me.count(f"shot {weapon.id}")
    if "light" in weapon.traits and not (is_offhand or act.is_reaction):
        me.set_tally(_LIGHT_WEAPON + weapon.id, 1)
    if "versatile" in weapon.traits and in_melee and me.free_hands > 0:
        weapon = _in_both_hands(weapon)
    score, modifier = _modifier(me, weapon)
    if is_offhand and "two_weapon_fighting" not in me.creature.traits:
        modifier = min(modifier, 0)
    if _HAS_ITS_MODIFIER.search(str(weapon.damage)):
        modifier = 0
    blow = Attack(me, victim, weapon, defence="ac")
    blow.modifiers = [(score, modifier), ("magic", magic)]
    attacks.strike(blow)


def _draw(me: Fighter, weapon: Item) -> None:
    if weapon.held:
        return
    for other in reversed(me.weapons):
        if other.hands and me.free_hands < weapon.hands:
            objects.alter_item(me, other, held=False)
    objects.alter_item(me, weapon, held=True, hidden_from=())


def _in_both_hands(weapon: Item) -> Item:
    dice = re.sub(
        r"d\d+", lambda die: _LARGER_DICE.get(die[0], die[0]), str(weapon.damage), count=1
    )
    return replace(weapon, damage=dice)


def _modifier(fighter: Fighter, weapon: Item) -> Modifier:
    """The ability modifier that goes with a weapon."""
    if "finesse" in weapon.traits:
        stat = fighter.best("str_mod", "dex_mod")
    else:
        stat = "str_mod" if is_melee(weapon) else "dex_mod"
    return stat, fighter.stat(stat)


@book.listen(order="early")
def a_weapon_adds_to_hit(roll: Roll) -> None:
    if not (roll.attack and (weapon := roll.attack.weapon) and "check" in roll.tags):
        return
    me = roll.roller
    roll.add(*_modifier(me, weapon))
    if "improvised" not in weapon.traits:
        roll.add("proficiency", me.stat("proficiency"))
    roll.add("magic", dict(roll.attack.modifiers).get("magic", 0))
    if "heavy" in weapon.traits and me.creature.size in ("tiny", "small"):
        roll.favor("a heavy weapon", -1)


@book.listen()
def a_shield_adds_to_armor_class(stat: Stat) -> None:
    """An armor class that is given has counted the shield already."""
    if stat.name != "ac" or "ac" in stat.fighter.creature.stats:
        return
    if any("shield" in each.traits for each in stat.fighter.held):
        stat.add("shield", 2)
