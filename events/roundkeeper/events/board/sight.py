"""Who knows that whom is there. The rules and every seat's view both ask this one function."""

from roundkeeper.events.model.state import PARTY, Creature, Thing


def perceives(observer: Creature, subject: Creature | Thing) -> bool:
    """Whether the observer knows that the subject is there. Walls do not matter to this.

    What the GM has hidden is kept from players' creatures until they find it; the GM's own
    creatures know of it. A creature that hides fools those in its `hidden_from`, but members of
    the party never lose track of each other that way.
    """
    if observer.id == subject.id:
        return True
    if subject.hidden and observer.player and observer.id not in subject.found_by:
        return False
    if observer.id not in subject.hidden_from:
        return True
    return isinstance(subject, Creature) and subject.side == observer.side == PARTY
