"""The five free actions. Each costs no die the first time in a turn, and one die after that."""

from collections.abc import Callable

from roundkeeper.events.model.declarations import Arguments
from roundkeeper.events.rules.kit import (
    Act,
    Fighter,
    Item,
    Pick,
    Rulebook,
    Thing,
    choose,
    effects,
    objects,
    places,
)
from roundkeeper.events.rules.kit.parameters import (
    Parameter,
    ally_as_target,
    cell,
    item,
    option,
    target,
    text,
)
from roundkeeper.events.rules.kit.rulebook import Rule
from roundkeeper.events.rules.systems.action_dice.belongings import (
    carried,
    chosen,
    free_hands,
    require_floor,
)

book = Rulebook()
_AN_OBJECT = target(1, creatures=False, objects=True, required=False)


def _free_action(
    *parameters: Parameter, verb: str = "", tidy: Callable[[Act], Arguments] | None = None
) -> Callable[[Rule], Rule]:
    return book.action(
        *parameters,
        cost=0,
        tags=("free", "repeatable"),
        verb=verb,
        cost_text="0, then 1",
        tidy=tidy,
    )


def _at_hand(act: Act) -> list[Thing]:
    """The object named or, with none, all that are within reach."""
    if thing := act.thing:
        return [thing]
    me = act.me
    things = act.run.state.objects.values()
    return [each for each in things if places.in_range(me, each, 1) and places.sees(me, each)]


def is_usable(carried_item: Item) -> bool:
    return carried_item.damage is None and bool(carried_item.effects)


@_free_action(
    target(1, objects=True, required=False), item(carried), text("What you do"), tidy=ally_as_target
)
def interact(act: Act) -> None:
    """Work a switch, a door or another object within 5 ft. Or name an item that you carry: one with
    effects is used, on you or on a creature within 5 ft, and any other is drawn or stowed (R)."""
    me, subject = act.me, act.subject
    used = act.item(carried(act)) if act.args.item else None
    if used and is_usable(used) and not isinstance(subject, Thing):
        objects.require_uses(act, used)
        act.declare(verb=f"uses the {used.title}{' on' if subject else ''}")
        objects.use(me, used, subject or me)
    elif isinstance(subject, Fighter) or (used and subject):
        act.refuse("bad_target", "Name an object to work, or an item that has a use on a creature.")
    elif used:
        has_hands = used.held or free_hands(me) >= used.hands
        act.require(has_hands, "bad_target", f"{me.name} has no hand free for the {used.title}.")
        act.declare(verb=f"interacts with the {used.title}")
        objects.alter_item(me, used, held=not used.held)
    elif subject:
        if subject.kind == "item":
            act.refuse("bad_target", f"{places.title(subject)} can only be picked up.")
        act.declare(verb="interacts with")
        objects.operate(me, subject)
    else:
        act.declare(verb="interacts with something")
        if act.args.text:
            act.run.note(me, f": {act.args.text}")


def _ways_to_unlock(act: Act) -> list[Pick]:
    """The first is the default, so a code need not be announced as one."""
    ways = [Pick("key", "With a key"), Pick("code", "With a code")]
    return ways[::-1] if act.args.text else ways


@_free_action(
    option(among=_ways_to_unlock, label="Means"),
    _AN_OBJECT,
    text("Code", required=True, when=("code",)),
    verb="tries to unlock",
)
def unlock(act: Act) -> None:
    """Unlock something within 5 ft, and open it. You need its key or its code: carry the item whose
    id is the object's `key`, or give that as `text`. A wrong code uses up the action (R). With
    nothing shut at hand, the GM rules whether your code or key fits a lock that the scene does not
    hold (R)."""
    me = act.me
    # Whether a thing is locked is the GM's secret until someone tries it.
    shut = [each for each in _at_hand(act) if each.kind not in ("item", "trap") and not each.open]
    if not shut and act.args.target is None:
        _unlock_off_the_scene(act)
        return
    if not shut:
        act.refuse("bad_target", "There is nothing like that to unlock within 5 ft.")
    lock = next((each for each in shut if objects.key_for(me, each)), shut[0])
    has_key = act.forced or objects.key_for(me, lock)
    act.require(
        has_key or act.option == "code",
        "forbidden",
        f"Unlocking takes the key or the code, and {me.name} has no key to {places.title(lock)}.",
    )
    act.declare(target=lock)
    code = (act.args.text or "").strip().casefold()
    if not lock.locked:
        act.run.note(lock, " is not locked.")
    elif has_key or (lock.key and code == lock.key.casefold()):
        lock = objects.alter(act.run, lock, locked=False)
        act.run.note(lock, " is unlocked.")
    if lock.locked:
        act.run.note(lock, " stays locked.")
    elif lock.kind in ("door", "container"):
        objects.operate(me, lock)


def _unlock_off_the_scene(act: Act) -> None:
    me = act.me
    key = act.item(each for each in carried(act) if each.damage is None)
    message = f"Unlocking takes the key or the code, and {me.name} has neither."
    act.require(key or act.args.text, "forbidden", message)
    act.declare(verb="tries to unlock something")
    means = f"the code “{act.args.text}”" if act.args.text else key.title if key else "nothing"
    question = (me, f" tries a lock with {means}. Does it open?")
    ruling = choose(me, *question, among=("opens", "stays_locked"), kind="ruling")
    act.run.note("It opens." if ruling.choice == "opens" else "It stays locked.")


def _lying_about(act: Act) -> list[tuple[Thing, Item]]:
    return [(thing, each) for thing in _at_hand(act) for each in objects.contents(act.me, thing)]


@_free_action(_AN_OBJECT, item(lambda act: [each for _, each in _lying_about(act)]))
def pick_up(act: Act) -> None:
    """Take an item from the ground or from an open container within 5 ft. It goes in your hands if
    they are free, and is stowed if not (R)."""
    me, named = act.me, act.thing
    if named and named.kind == "container" and not named.open:
        act.refuse("bad_target", f"{places.title(named)} is closed.")
    found = [pair for pair in _lying_about(act) if act.args.item in (None, pair[1].id)]
    if not found:
        act.refuse("bad_target", "There is nothing like that to pick up within 5 ft.")
    source, taken = found[0]
    act.declare(verb="reaches for" if source.kind == "item" else "reaches into", target=source)
    objects.take(me, source, taken, hold=free_hands(me) >= taken.hands)


@_free_action(item(carried), cell(lambda act: places.cells_near(act.me, 1), required=False))
def drop(act: Act) -> None:
    """Drop an item in your own cell, or in the next one."""
    dropped = chosen(act)
    if act.args.to:
        require_floor(act, act.args.to, 1)
    act.declare(verb=f"drops the {dropped.title}")
    objects.drop(act.me, dropped, act.args.to)


@_free_action(verb="drops prone")
def drop_prone(act: Act) -> None:
    """Become `prone`."""
    if act.me.has("prone"):
        act.refuse("bad_request", f"{act.me.name} is prone already.")
    act.declare()
    effects.apply(act.me, "prone")
