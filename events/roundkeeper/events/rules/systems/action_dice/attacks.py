"""Doing damage: attack, unarmed, improvised and throw, and the steady aim that helps."""

from roundkeeper.events.rules.kit import (
    Act,
    Attack,
    Fighter,
    Item,
    Pick,
    Point,
    Rulebook,
    Thing,
    attacks,
    board,
    damage,
    effects,
    objects,
    places,
    stages,
)
from roundkeeper.events.rules.kit.parameters import cell, item, option, target
from roundkeeper.events.rules.systems.action_dice import carrying

book = Rulebook()
THROW = 6
_FISTS = Item("unarmed", "unarmed strike", damage=0, types=("kinetic",))
_ANYTHING = Item("improvised", "improvised weapon", damage="1d4", types=("kinetic",))
_WEAPON = item(lambda act: act.me.weapons)


def is_throwable(weapon: Item) -> bool:
    marks = {*weapon.traits, *weapon.types}
    return weapon.damage is not None and not marks.isdisjoint(("throwable", "thrown"))


def weapon_of(act: Act) -> Item:
    return act[_WEAPON] or act.refuse(
        "bad_target", f"{act.me.name} holds no weapon. Unarmed needs none."
    )


def weapon_tags(weapon: Item) -> tuple[str, ...]:
    return ("melee" if weapon.range is None or is_throwable(weapon) else "ranged", *weapon.types)


def _strike(me: Fighter, victim: Fighter | Thing, weapon: Item, half: str = "") -> None:
    """Deal a weapon's damage, plus half of the skill named in `half`."""
    modifiers = [(f"half {half.replace('_', ' ')}", me.stat(half) // 2)] if half else []
    if isinstance(victim, Fighter):
        attacks.strike(Attack(me, victim, weapon, modifiers=modifiers))
        return
    parts = damage.roll(me, weapon.damage or 0, weapon.title, weapon.types, modifiers=modifiers)
    run, amount = me.run, sum(amount for _, amount in parts)
    if victim.hp is None or victim.hp <= 0 or amount <= 0:
        run.note(victim, " takes no harm.")
    elif amount < victim.hp:
        run.note(objects.alter(run, victim, hp=victim.hp - amount), " is damaged.")
    else:
        objects.alter(run, victim, hp=0, disabled=True, locked=False, open=True, solid=False)
        run.note(victim, " is broken.")


@book.action(target(), _WEAPON, tags=("attack",), verb="attacks")
def attack(act: Act) -> None:
    """Attack with a weapon in your hands. The attack takes the weapon's types. There is no roll to
    hit: roll its damage, and the target may react (R). A weapon with a `range` is ranged, unless
    it is `throwable`; any other is melee (R)."""
    victim, weapon = act.target, weapon_of(act)
    tags = weapon_tags(weapon)
    reach = weapon.reach if tags[0] == "melee" else weapon.range or 0
    act.within(victim, reach, f"the {weapon.title}")
    objects.require_uses(act, weapon)
    act.declare(item=weapon, tags=tags)
    objects.spend_use(act.me, weapon)
    _strike(act.me, victim, weapon)


@book.action(target(1), tags=("attack", "melee"), verb="strikes")
def unarmed(act: Act) -> None:
    """Strike a creature within 5 ft. No dice are rolled: it deals kinetic damage equal to half your
    `small_melee`."""
    act.declare(tags=_FISTS.types)
    _strike(act.me, act.target, _FISTS, half="small_melee")


@book.action(target(THROW), carrying.CARRIED, tags=("attack",), verb="improvises an attack on")
def improvised(act: Act) -> None:
    """Hit a creature within 5 ft with whatever is at hand, or throw it up to 30 ft. It deals a d4
    and half your `melee` in kinetic damage (R). If you name an item of your own and throw it, it
    ends at the target's feet."""
    me, victim, used = act.me, act.target, carrying.named_item(act)
    thrown, spot = not places.in_range(me, victim, 1), victim.at
    act.declare(item=used, tags=("ranged" if thrown else "melee", *_ANYTHING.types))
    if used and thrown:
        objects.drop(me, used, spot)
    _strike(me, victim, _ANYTHING, half="melee")


def _kinds_of_throw(act: Act) -> list[Pick]:
    """The first is the default, so a throw at a bare cell need not say that it is a toss."""
    kinds = [Pick("attack", "At a target"), Pick("toss", "To a cell")]
    return kinds[::-1] if act.args.to and not act.args.target else kinds


def _short_of_solid(thrower: Fighter, spot: Point | None) -> Point | None:
    """What hits something solid falls on the near side of it."""
    if thrower.at and spot and spot in places.walls(thrower.run.state):
        return [thrower.at, *board.line(thrower.at, spot)[:-1]][-1]
    return spot


def throw_tags(missile: Item) -> tuple[str, ...]:
    return ("attack", "ranged", *(missile if is_throwable(missile) else _ANYTHING).types)


@book.action(
    option(among=_kinds_of_throw, label="Throw"),
    carrying.CARRIED,
    target(THROW, objects=True, when=("attack",)),
    cell(lambda act: places.cells_near(act.me, THROW), when=("toss",)),
)
def throw(act: Act) -> None:
    """Throw an item up to 30 ft, where it then lies. Aimed at a creature, or at an object to damage
    it, it is an attack: by the item's own rules if it is both a weapon and `throwable`, and as an
    improvised attack if not. An object breaks when its `hp` are gone (R)."""
    me, missile = act.me, carrying.chosen(act)
    if act.option == "toss":
        landing = act.args.to or (act.args.path[-1] if act.args.path else None)
        if landing:
            carrying.require_floor(act, landing, THROW)
        act.declare(verb=f"tosses the {missile.title}")
        objects.drop(me, missile, landing)
        return
    victim = act.named(act.args.target)
    if is_throwable(missile):
        objects.require_uses(act, missile)
    act.declare(verb=f"throws the {missile.title} at", tags=throw_tags(missile))
    spot = victim.at
    if is_throwable(missile):
        objects.spend_use(me, missile)
        _strike(me, victim, missile)
    else:
        _strike(me, victim, _ANYTHING, half="melee")
    if me.item(missile.id):
        objects.drop(me, missile, _short_of_solid(me, spot))


@book.action(verb="takes steady aim")
def steady_aim(act: Act) -> None:
    """Gain advantage on one ranged attack before this turn ends. Moving cancels it."""
    act.declare()
    effects.apply(act.me, "aiming", ends=effects.this_turn_end(act.run))


@book.listen(condition="aiming")
def a_ranged_attack_that_rolls_nothing_still_uses_up_the_aim(done: stages.Resolved) -> None:
    if "attack" in done.act.tags and "ranged" in done.act.tags:
        effects.end(done.act.me, "aiming", "used up")
