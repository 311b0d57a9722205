"""Damage to objects."""

from roundkeeper.events.rules.kit import Run, Thing, objects

_WRECKED = {"open": True, "solid": False, "locked": False, "active": False, "disabled": True}


def is_wrecked(thing: Thing) -> bool:
    return thing.hp is not None and thing.hp <= 0


def batter(run: Run, thing: Thing, amount: int) -> bool:
    """Damage an object, and say whether that destroys it. One with no `hp` cannot be harmed."""
    if thing.hp is None or amount <= 0:
        run.note(thing, " is unharmed.")
        return False
    if amount < thing.hp:
        run.note(objects.alter(run, thing, hp=thing.hp - amount), f" takes {amount} damage.")
        return False
    wreck = objects.alter(run, thing, hp=0, **_WRECKED)
    run.note(wreck, f" takes {amount} damage and is destroyed.")
    return True


def obstacles(run: Run) -> list[Thing]:
    """What a hurled creature may hit, in the order that the scene lists them."""
    return [
        thing
        for thing in run.state.objects.values()
        if (thing.solid or thing.hp is not None)
        and not (is_wrecked(thing) or thing.hidden or thing.kind in ("item", "trap"))
    ]
