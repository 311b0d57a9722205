"""Doing damage: attack, unarmed, improvised and throw, and the steady aim that helps."""

from roundkeeper.events import board
from roundkeeper.events.model.state import Point
from roundkeeper.events.rules.kit import (
    Act,
    Fighter,
    Item,
    Pick,
    Rulebook,
    Thing,
    befall,
    damage,
    effects,
    objects,
    places,
    rolls,
)
from roundkeeper.events.rules.kit.parameters import cell, item, option, target
from roundkeeper.events.rules.systems.action_dice.belongings import carried, chosen, require_floor

book = Rulebook()
THROW = 6
KINETIC = ("kinetic",)


def is_throwable(weapon: Item) -> bool:
    marks = {*weapon.traits, *weapon.types}
    return weapon.damage is not None and not marks.isdisjoint(("throwable", "thrown"))


def weapon_of(act: Act) -> Item:
    weapon = act.item(act.me.weapons)
    if weapon is None:
        act.refuse("bad_target", f"{act.me.name} holds no weapon. Unarmed needs none.")
    return weapon


def _strike(act: Act, victim: Fighter | Thing, amount: int, types: tuple[str, ...]) -> bool:
    """Deal an attack's damage, and say whether any of it got past the defence."""
    if isinstance(victim, Fighter):
        return damage.hurt(victim, amount, source=act.me, types=types, tags=act.tags).taken > 0
    if victim.hp is None or victim.hp <= 0 or amount <= 0:
        act.run.note(victim, " takes no harm.")
    elif amount < victim.hp:
        act.run.note(objects.alter(act.run, victim, hp=victim.hp - amount), " is damaged.")
    else:
        wreck = objects.alter(
            act.run, victim, hp=0, disabled=True, locked=False, open=True, solid=False
        )
        act.run.note(wreck, " is broken.")
    return False


def _strike_with(act: Act, victim: Fighter | Thing, weapon: Item) -> None:
    objects.spend_use(act.me, weapon)
    rolled = rolls.roll(act.me, weapon.damage or 0, "damage")
    if _strike(act, victim, rolled.total, weapon.types) and isinstance(victim, Fighter):
        befall(victim, weapon.effects, source=act.me, cause=weapon.title)


def _strike_improvised(act: Act, victim: Fighter | Thing) -> None:
    bonus = ("half melee", act.me.stat("melee") // 2)
    _strike(act, victim, rolls.roll(act.me, "1d4", "damage", modifiers=[bonus]).total, KINETIC)


@book.action(target(), item(lambda act: act.me.weapons), tags=("attack",), verb="attacks")
def attack(act: Act) -> None:
    """Attack with a weapon in your hands. The attack takes the weapon's types. There is no roll to
    hit: roll its damage, and the target may react (R). A weapon with a `range` is ranged, unless
    it is `throwable`; any other is melee (R)."""
    victim, weapon = act.target, weapon_of(act)
    shot = None if is_throwable(weapon) else weapon.range
    act.within(victim, weapon.reach if shot is None else shot, f"the {weapon.title}")
    objects.require_uses(act, weapon)
    act.declare(item=weapon, tags=("melee" if shot is None else "ranged", *weapon.types))
    _strike_with(act, victim, weapon)


@book.action(target(1), tags=("attack", "melee"), verb="strikes")
def unarmed(act: Act) -> None:
    """Strike a creature within 5 ft. No dice are rolled: it deals kinetic damage equal to half your
    `small_melee`."""
    act.declare(tags=KINETIC)
    bonus = ("half small_melee", act.me.stat("small_melee") // 2)
    _strike(act, act.target, rolls.roll(act.me, 0, "damage", modifiers=[bonus]).total, KINETIC)


@book.action(target(THROW), item(carried), tags=("attack",), verb="improvises an attack on")
def improvised(act: Act) -> None:
    """Hit a creature within 5 ft with whatever is at hand, or throw it up to 30 ft. It deals a d4
    and half your `melee` in kinetic damage (R). If you name an item of your own and throw it, it
    ends at the target's feet."""
    me, victim = act.me, act.target
    used = act.item(carried(act)) if act.args.item else None
    thrown, spot = not places.in_range(me, victim, 1), victim.at
    act.declare(item=used, tags=("ranged" if thrown else "melee", *KINETIC))
    if used and thrown:
        objects.drop(me, used, spot)
    _strike_improvised(act, victim)


def _kinds_of_throw(act: Act) -> list[Pick]:
    """The first is the default, so a throw at a bare cell need not say that it is a toss."""
    kinds = [Pick("attack", "At a target"), Pick("toss", "To a cell")]
    return kinds[::-1] if act.args.to and not act.args.target else kinds


def _short_of_solid(thrower: Fighter, spot: Point | None) -> Point | None:
    """What hits something solid falls on the near side of it."""
    if thrower.at and spot and spot in places.walls(thrower.run.state):
        return [thrower.at, *board.line(thrower.at, spot)[:-1]][-1]
    return spot


def throw_tags(act: Act) -> tuple[str, ...]:
    return ("attack", "ranged") if act.option == "attack" else ()


@book.action(
    option(among=_kinds_of_throw, label="Throw"),
    item(carried),
    target(THROW, objects=True, when=("attack",)),
    cell(lambda act: places.cells_near(act.me, THROW), when=("toss",)),
)
def throw(act: Act) -> None:
    """Throw an item up to 30 ft, where it then lies. Aimed at a creature, or at an object to damage
    it, it is an attack: by the item's own rules if it is both a weapon and `throwable`, and as an
    improvised attack if not. An object breaks when its `hp` are gone (R)."""
    me, missile = act.me, chosen(act)
    if act.option == "toss":
        landing = act.args.to or (act.args.path[-1] if act.args.path else None)
        if landing:
            require_floor(act, landing, THROW)
        act.declare(verb=f"tosses the {missile.title}")
        objects.drop(me, missile, landing)
        return
    victim = act.named(act.args.target)
    if is_throwable(missile):
        objects.require_uses(act, missile)
    types = missile.types if is_throwable(missile) else KINETIC
    act.declare(verb=f"throws the {missile.title} at", tags=(*throw_tags(act), *types))
    spot = victim.at
    if is_throwable(missile):
        _strike_with(act, victim, missile)
    else:
        _strike_improvised(act, victim)
    if me.item(missile.id):
        objects.drop(me, missile, _short_of_solid(me, spot))


@book.action(verb="takes steady aim")
def steady_aim(act: Act) -> None:
    """Gain advantage on one ranged attack before this turn ends. Moving cancels it."""
    act.declare()
    effects.apply(act.me, "aiming", ends=effects.this_turn_end(act.run))
