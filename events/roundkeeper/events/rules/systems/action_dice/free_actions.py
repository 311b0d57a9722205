"""What the five free actions share, and three of them: pick up, drop and drop prone.

Each costs no die the first time in a turn, and one die after that. `interact` and `unlock` are in
`interacting`.
"""

from functools import partial

from roundkeeper.events.rules.kit import Act, Item, Rulebook, Thing, effects, objects, places
from roundkeeper.events.rules.kit.parameters import cell, item
from roundkeeper.events.rules.systems.action_dice import carrying

book = Rulebook()
free_action = partial(Rulebook.action, cost=0, tags=("free", "repeatable"), cost_text="0, then 1")


def _lying_about(act: Act) -> list[tuple[Thing, Item]]:
    things = carrying.at_hand(act)
    return [
        *((thing, each) for thing in things for each in objects.contents(act.me, thing)),
        *((thing, Item(thing.id, thing.name)) for thing in things if carrying.is_small(thing)),
    ]


@free_action(book, carrying.AN_OBJECT, item(lambda act: [each for _, each in _lying_about(act)]))
def pick_up(act: Act) -> None:
    """Take an item from the ground or from an open container within 5 ft, or a small object: one of
    the kind `object` that is not `solid`, with all that it holds (R). It goes in your hands if they
    are free, and is stowed if not (R)."""
    me, named = act.me, act.thing
    if named and named.kind == "container" and not named.open:
        act.refuse("bad_target", f"{places.title(named)} is closed.")
    found = [pair for pair in _lying_about(act) if act.args.item in (None, pair[1].id)]
    if not found and named and not (named.open or carrying.is_small(named) or named.kind == "item"):
        act.refuse("bad_target", f"{places.title(named)} cannot be carried.")
    if not found:
        act.refuse("bad_target", "There is nothing like that to pick up within 5 ft.")
    source, taken = found[0]
    whole = taken not in source.items
    verb = "reaches for" if whole or source.kind == "item" else "reaches into"
    act.declare(verb=verb, target=source)
    if whole:
        objects.spring(source, me)
        objects.alter(act.run, source, kind="item")
    objects.take(me, source, taken, hold=carrying.free_hands(me) >= taken.hands)
    for inside in source.items if whole else ():
        objects.take(me, source, inside, hold=False)


@free_action(book, carrying.CARRIED, cell(lambda act: places.cells_near(act.me, 1), required=False))
def drop(act: Act) -> None:
    """Drop an item in your own cell, or in the next one."""
    dropped = carrying.chosen(act)
    if act.args.to:
        carrying.require_floor(act, act.args.to, 1)
    act.declare(verb=f"drops the {dropped.title}")
    objects.drop(act.me, dropped, act.args.to)


@free_action(book, verb="drops prone")
def drop_prone(act: Act) -> None:
    """Become `prone`."""
    if act.me.has("prone"):
        act.refuse("bad_request", f"{act.me.name} is prone already.")
    act.declare()
    effects.apply(act.me, "prone")
