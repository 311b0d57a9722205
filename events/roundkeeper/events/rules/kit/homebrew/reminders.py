"""Showing the GM the part of an ability that no rule carries out."""

from collections.abc import Sequence

from roundkeeper.events.log.events import Noted
from roundkeeper.events.model.definitions import Ability
from roundkeeper.events.rules.kit.fighter import Fighter, Part, phrase


def remind(user: Fighter, ability: Ability, affected: Sequence[Fighter] = ()) -> None:
    """Note its `manual`, for those who see its user's sheet. Nobody is asked anything."""
    if user.id not in user.run.state.creatures:
        return
    names: list[Part] = []
    for other in dict.fromkeys(affected):
        if other != user and other.id in user.run.state.creatures:
            names += [", " if names else " on ", other]
    _leave_to_gm(user, ability, user, f"'s {ability.title}", *names)


def remind_of_results(
    user: Fighter, ability: Ability, worked: Sequence[tuple[Fighter, bool]]
) -> None:
    """Remind the GM, unless the ability failed on all whom it caught.

    What a player is shown does not depend on creatures that the user does not perceive.
    """
    present = user.run.state.creatures
    if user.id not in present:
        return
    seen = []
    for other, works in worked:
        if other.id not in present or not user.creature.player or user.perceives(other):
            seen.append((other, works))
        elif works:
            _leave_to_gm(user, ability, other, ", caught by ", user, f"'s {ability.title}")
    affected = [other for other, works in seen if works]
    if affected or not seen:
        remind(user, ability, affected)


def _leave_to_gm(user: Fighter, ability: Ability, *what: Part) -> None:
    text = phrase(*what, f", left to the GM: “{ability.manual}”")
    user.run.emit(Noted(text, private=True, for_gm=True))
