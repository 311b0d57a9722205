"""What a creature can do in any game."""

from roundkeeper.events.rules.kit import (
    Act,
    Attack,
    Fighter,
    Item,
    Rulebook,
    attacks,
    choose,
    movement,
    objects,
    put_to_gm,
)
from roundkeeper.events.rules.kit.parameters import ally_as_target, cell, item, target, text

book = Rulebook()
_ANY_DISTANCE = 100
_WEAPON = item(lambda act: [each for each in act.me.creature.items if each.damage is not None])
_USABLE = item(lambda act: [each for each in act.me.creature.items if _is_usable(each)])
_FOUND = item(lambda act: objects.contents(act.me, act.thing))


def _stride(me: Fighter) -> int:
    return me.stat("stride") if "stride" in me.creature.stats else _ANY_DISTANCE


@book.action(
    cell(lambda act: movement.reachable(act.me, _stride(act.me))),
    cost=0,
    cost_text="a move",
    tags=("move",),
    verb="moves",
)
def move(act: Act) -> None:
    """Move on the board. Walls, doors and enemies stop you."""
    route = movement.plan(act, _stride(act.me))
    act.declare(also={"move": 1})
    movement.walk(route)


@book.action(target(), _WEAPON, tags=("attack",), verb="attacks")
def attack(act: Act) -> None:
    """Attack with a weapon that you carry. Roll to hit with the roller, as your game says, and the
    GM rules whether it hits. Then the weapon's damage is rolled. The GM's own attacks are hits: the
    GM rolls first, and declares only those."""
    me, victim, weapon = act.me, act.target, act[_WEAPON]
    if weapon is None:
        act.refuse("bad_target", f"{me.name} carries no weapon. Use `attempt` instead.")
    act.within(victim, weapon.reach if weapon.range is None else weapon.range, weapon.title)
    objects.require_uses(act, weapon)
    act.declare(weapon.cost, item=weapon, tags=("melee" if weapon.range is None else "ranged",))
    objects.spend_use(me, weapon)
    question = ("Does ", me, " hit ", victim, f" with {weapon.title}?")
    if (
        me.creature.player
        and choose(me, *question, among=("hit", "miss"), kind="ruling").choice == "miss"
    ):
        act.run.note(me, " misses ", victim, ".")
    else:
        attacks.strike(Attack(me, victim, weapon))


@book.action(
    text("What you do", required=True),
    target(objects=True, oneself=True, required=False),
    verb="makes an attempt",
    any_time=True,
)
def attempt(act: Act) -> None:
    """Try anything, even outside your turn. The GM may call for rolls, deal damage and apply
    conditions, and then says whether it works."""
    act.require(act.args.text, "bad_request", "Say what you do.")
    act.declare(verb="makes an attempt on" if act.subject else "")
    put_to_gm(act)


def _is_usable(carried: Item) -> bool:
    return carried.damage is None and bool(carried.effects)


@book.action(_USABLE, target(1, oneself=True, required=False), tidy=ally_as_target)
def use_item(act: Act) -> None:
    """Use an item that has effects, such as a potion, on yourself or on someone beside you."""
    me, used = act.me, act[_USABLE]
    if used is None:
        act.refuse("bad_target", f"{me.name} carries nothing that has an effect.")
    objects.require_uses(act, used)
    act.declare(used.cost, verb=f"uses {used.title}{' on' if act.subject else ''}")
    objects.use(me, used, act.target if act.subject else me)


@book.action(
    target(1, creatures=False, objects=True),
    _FOUND,
    cost=0,
    tags=("operate",),
    verb="interacts with",
)
def interact(act: Act) -> None:
    """Open or close something beside you, pull a lever, or pick something up. A key that you carry
    opens its lock."""
    me, thing, found = act.me, act.thing, act[_FOUND]
    assert thing
    act.declare()
    if found:
        objects.take(me, thing, found)
    elif thing.locked and objects.key_for(me, thing):
        objects.operate(me, objects.alter(act.run, thing, locked=False))
    else:
        objects.operate(me, thing)
