"""Potions, doors, locks, traps, and items changing hands."""

from msgspec.structs import replace

from roundkeeper.events.rules.kit import (
    Act,
    Fighter,
    Item,
    Rulebook,
    Thing,
    objects,
    places,
    put_to_gm,
    rolls,
)
from roundkeeper.events.rules.kit.parameters import ally_as_target, item, option, target, text
from roundkeeper.events.rules.systems.srd5.dying import require_alive
from roundkeeper.events.rules.systems.srd5.grappling import free_hands

book = Rulebook()
USUAL_DC = 15
"""Of a lock, a trap or a hidden object that gives none."""
_TOOLS = "thieves_tools"
_SETS_IT_OFF = 5
"""A try at a trap that fails by this much springs it."""


def dc_of(thing: Thing) -> int:
    """What a check must meet to find it, pick it, force it or disarm it."""
    return USUAL_DC if thing.dc is None else thing.dc


def _usable(act: Act) -> list[Item]:
    return [each for each in act.me.creature.items if each.effects and each.damage is None]


@book.action(item(_usable), target(oneself=True, required=False), tidy=ally_as_target)
def use_item(act: Act) -> None:
    """Drink a potion, feed one to a creature within 5 ft, or use any other item that has effects,
    within its range."""
    me, used = act.me, act.item(_usable(act))
    if used is None:
        act.refuse("bad_target", f"{me.name} has no item to use.")
    other = act.target if act.args.target else me
    require_alive(act, other)
    act.within(other, used.range or used.reach, used.title)
    objects.require_uses(act, used)
    verb = f"uses {used.title}{' on' if act.args.target else ''}"
    act.declare(used.cost, verb=verb, tags=("hostile",) if me.is_enemy(other) else ())
    objects.use(me, used, other)


def _declare_minor(act: Act, verb: str) -> None:
    """The first of a turn is free, and any other takes the action."""
    act.declare(int(bool(act.me.tally("interactions"))), verb=verb)
    act.me.count("interactions")


def _thing(act: Act) -> Thing:
    if act.thing is None:
        act.refuse("bad_target", f"`{act.option}` needs an object in `target`.")
    return act.thing


def _lockable(act: Act) -> Thing:
    thing = _thing(act)
    if thing.kind in ("trap", "item"):
        act.refuse("bad_target", f"{places.title(thing)} has no lock.")
    act.require(not thing.open, "bad_target", f"{places.title(thing)} is open.")
    return thing


def _items(act: Act) -> list[Item]:
    mine = act.me.creature.items
    match act.option:
        case "pick_up":
            return objects.contents(act.me, act.thing)
        case "draw":
            return [each for each in mine if each.hands and not each.held]
        case "stow":
            return act.me.held
    return sorted(mine, key=lambda each: not each.held)


def _chosen(act: Act) -> Item:
    chosen = act.item(_items(act))
    if chosen is None:
        act.refuse("bad_target", f"There is nothing to {act.option.replace('_', ' ')}.")
    return chosen


def _require_tools(act: Act) -> None:
    has_tools = any(_TOOLS in (e.id, e.like, *e.traits) for e in act.me.creature.items)
    act.require(has_tools, "forbidden", f"{act.me.name} has no thieves' tools.")


def _use(act: Act) -> None:
    if act.args.target is None and (act.args.text or "").strip():
        _declare_minor(act, "handles something")
        put_to_gm(act)
        return
    thing = _thing(act)
    if thing.kind == "item":
        act.args = replace(act.args, option="pick_up")
        _pick_up(act)
        return
    act.require(thing.kind != "trap", "bad_target", "A trap takes the option `disarm`.")
    _declare_minor(act, "uses")
    objects.operate(act.me, thing)


def _turn_lock(act: Act) -> None:
    me, thing, locking = act.me, _lockable(act), act.option == "lock"
    has_key = objects.key_for(me, thing)
    if has_key:
        _declare_minor(act, "turns the key of")
    else:
        _require_tools(act)
        act.declare(1, verb="works at the lock of")
    act.withhold_odds()
    if thing.locked == locking:
        act.run.note(thing, f" is {act.option}ed already.")
    elif has_key or rolls.check(me, _TOOLS, dc_of(thing), target=thing).won:
        act.run.note(objects.alter(act.run, thing, locked=locking), f" is {act.option}ed.")


def _force(act: Act) -> None:
    thing = _lockable(act)
    act.require(thing.kind in ("door", "container"), "bad_target", "That does not open.")
    act.declare(1, verb="tries to force")
    act.withhold_odds()
    if not thing.locked or rolls.check(act.me, "athletics", dc_of(thing), target=thing).won:
        objects.operate(act.me, objects.alter(act.run, thing, locked=False))


def _disarm(act: Act) -> None:
    thing = _thing(act)
    act.require(thing.kind != "item", "bad_target", f"{places.title(thing)} is no mechanism.")
    _require_tools(act)
    act.declare(1, verb="tries to disarm")
    act.withhold_odds()
    tried = rolls.check(act.me, _TOOLS, dc_of(thing), target=thing)
    if tried.won:
        act.run.note(objects.alter(act.run, thing, disabled=True), " is disabled.")
    elif tried.margin <= -_SETS_IT_OFF:
        objects.spring(thing, act.me)


def _take(taker: Fighter, source: Fighter | Thing, taken: Item) -> None:
    in_hand = taken.damage is not None and free_hands(taker) >= taken.hands
    objects.take(taker, source, taken, hold=in_hand)


def _pick_up(act: Act) -> None:
    source, taken = _thing(act), _chosen(act)
    _declare_minor(act, "picks up" if source.kind == "item" else f"takes {taken.title} from")
    _take(act.me, source, taken)


def _drop(act: Act) -> None:
    dropped = _chosen(act)
    act.declare(0, verb=f"drops {dropped.title}")
    objects.drop(act.me, dropped)


def _give(act: Act) -> None:
    taker, given = act.target, _chosen(act)
    act.require(not act.me.is_enemy(taker), "bad_target", f"{taker.name} is no ally.")
    _declare_minor(act, f"hands {given.title} to")
    _take(taker, act.me, given)


def _draw(act: Act) -> None:
    me, drawn = act.me, _chosen(act)
    has_room = free_hands(me) + sum(each.hands for each in me.weapons) >= drawn.hands
    act.require(has_room, "forbidden", f"{me.name} has no hand free for the {drawn.title}.")
    _declare_minor(act, "reaches for an item")
    for each in me.weapons:
        if free_hands(me) < drawn.hands:
            objects.alter_item(me, each, held=False)
    objects.alter_item(me, drawn, held=True)


def _stow(act: Act) -> None:
    stowed = _chosen(act)
    _declare_minor(act, "frees a hand")
    objects.alter_item(act.me, stowed, held=False)


_DEEDS = {
    "use": _use, "unlock": _turn_lock, "lock": _turn_lock, "force": _force, "disarm": _disarm,
    "pick_up": _pick_up, "give": _give, "drop": _drop, "draw": _draw, "stow": _stow,
}  # fmt: skip
_UNAIMED = ("drop", "draw", "stow")


@book.action(
    option(*_DEEDS, label="What"),
    target(1, objects=True, required=False, when=tuple(e for e in _DEEDS if e not in _UNAIMED)),
    item(_items, when=("pick_up", "give", *_UNAIMED)),
    text("What you do", when=("use",)),
    cost=0,
    tags=("operate",),
    cost_text="0 once a turn, then 1",
    tidy=ally_as_target,
)
def interact(act: Act) -> None:
    """Handle one thing within 5 ft. The first time in a turn is free, and the next takes your
    action: `use` a door, a lid or a lever; `lock` or `unlock` with the key; `pick_up`, `give`,
    `stow` or `draw` an item. Drawing puts away a weapon that is in the way (R), and to `drop` is
    always free. It takes your action to work a lock or `disarm` a trap with `thieves_tools`, or to
    `force` something open with Athletics. The DC is the object's, or 15, and a trap goes off if you
    fail by 5 or more (R). For the GM to rule on anything else, describe it in `text`."""
    if act.option in _UNAIMED and act.args.target is not None:
        act.refuse("bad_request", f"`{act.option}` takes no target.")
    _DEEDS[act.option](act)
