"""Data that changes where creatures are."""

from roundkeeper.events.rules.kit import movement
from roundkeeper.events.rules.kit.places import heading
from roundkeeper.events.rules.kit.rulebook import Rulebook
from roundkeeper.events.rules.kit.stages import Befalls

book = Rulebook()


@book.listen()
def pushes(befalls: Befalls) -> None:
    who, source, each = befalls.fighter, befalls.situation.me, befalls.consequence
    if each.push and source and who != source:
        movement.push(who, heading(source, who), each.push)
