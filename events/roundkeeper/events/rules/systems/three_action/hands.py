"""What a creature's two hands hold: items, and other creatures."""

from roundkeeper.events.rules.kit import Effect, Fighter, Item, Thing, effects, objects

_GRAPPLE = "grapple"
"""Marks the `immobilized` of a grapple, which alone takes a hand and has to be sustained."""


def seize(holder: Fighter, victim: Fighter) -> None:
    effects.apply(
        victim,
        "immobilized",
        source=holder,
        ends=effects.next_turn_end(holder),
        until=("source_out", "apart"),
        option=_GRAPPLE,
        label="immobilized in a grapple",
        stacks=True,
    )


def holds_on(victim: Fighter, holder: Fighter | None = None) -> list[Effect]:
    return [each for each in victim.effects("immobilized", holder) if each.option == _GRAPPLE]


def captives(holder: Fighter) -> list[Fighter]:
    return [each for each in holder.bearers("immobilized") if holds_on(each, holder)]


def free(fighter: Fighter) -> int:
    return fighter.free_hands - len(captives(fighter))


def droppable(fighter: Fighter) -> list[Item]:
    """What is in its hands, weapons first. Claws and the like take no hands, and never drop."""
    return sorted((each for each in fighter.held if each.hands), key=lambda i: i.damage is None)


def knock_out_of(victim: Fighter, items: list[Item]) -> None:
    for each in items:
        objects.drop(victim, each)
    if items:
        effects.set_condition(victim, "disarmed", True)


def take(taker: Fighter, source: Fighter | Thing, item: Item) -> None:
    """Into its hands if they are free, and else into its pack."""
    fits = free(taker) >= item.hands
    objects.take(taker, source, item, hold=fits)
    if fits:
        effects.end(taker, "disarmed")
