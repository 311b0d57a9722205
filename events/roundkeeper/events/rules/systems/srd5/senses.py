"""Who can see whom."""

from roundkeeper.events.rules.kit import Fighter, places
from roundkeeper.events.rules.systems.srd5.obscurement import is_veiled


def is_within(one: Fighter, other: Fighter, cells: int) -> bool:
    """Whether they are known to be that near. Off the map, nobody is."""
    return places.distance(one, other) is not None and places.in_range(one, other, cells)


def sees(looker: Fighter, other: Fighter) -> bool:
    """Whether one creature sees another, by its eyes or by a sense that stands in for them."""
    return looker.perceives(other) and could_see(looker, other)


def could_see(looker: Fighter, other: Fighter) -> bool:
    """Whether it would see the other, if that were not hidden from it."""
    is_in_sight = places.in_sight(looker, other, through_windows=True)
    if not is_in_sight or looker.has("unconscious", "petrified", "dead"):
        return False
    if looker.has("blinded") or is_veiled(looker, other, "heavily_obscured"):
        return _senses(looker, other, "blindsight")
    if is_veiled(looker, other, "in_darkness"):
        return _senses(looker, other, "blindsight") or _senses(looker, other, "truesight")
    if _is_invisible(other):
        senses = ("blindsight", "truesight", "see_invisible")
        return any(_senses(looker, other, each) for each in senses)
    return True


def _senses(looker: Fighter, other: Fighter, sense: str) -> bool:
    cells = looker.stat(sense)
    return cells > 0 and places.in_range(looker, other, cells)


def _is_invisible(fighter: Fighter) -> bool:
    """What makes a creature immune to being invisible, as faerie fire does, also outlines it."""
    return fighter.has("invisible") and not any(
        "invisible" in condition.immunities for _, condition in fighter.conditions()
    )
