"""What a creature carries, and what its hands are free for."""

from roundkeeper.events.rules.kit import Act, Fighter, Item, Point, parameters, places


def free_hands(fighter: Fighter) -> int:
    """Each creature that it grapples takes one."""
    return fighter.free_hands - len(fighter.bearers("grappled"))


def carried(act: Act) -> list[Item]:
    """Weapons in hand come first, then whatever else is in hand."""
    return sorted(act.me.creature.items, key=lambda each: (not each.held, each.damage is None))


CARRIED = parameters.item(carried)


def named_item(act: Act) -> Item | None:
    """The carried item that the action names, if it names one."""
    return act[CARRIED] if act.args.item else None


def chosen(act: Act) -> Item:
    """The item named, which may be a stowed one, or else the first in hand."""
    found = act[CARRIED] or act.refuse("bad_target", f"{act.me.name} carries nothing.")
    if not (found.held or act.args.item):
        act.refuse("bad_target", f"{act.me.name} holds nothing. Name an `item` that it carries.")
    return found


def require_floor(act: Act, cell: Point, within: int) -> None:
    """Require that an item could be made to lie there."""
    act.within(cell, within)
    if cell in places.walls(act.run.state, act.me):
        obstacle = places.obstacle(act.me, [cell])
        act.require(False, "bad_target", f"That cell is filled by {obstacle}.")
