"""Fog, smoke and magical darkness. A zone has them by its `condition`, or what that includes."""

from roundkeeper.events.rules.kit import (
    Condition,
    Fighter,
    PlacedZone,
    Point,
    RollModifier,
    board,
    places,
)

CONDITIONS = (
    Condition(
        "lightly_obscured",
        "It is in haze. Its Perception checks have disadvantage (R).",
        (RollModifier(("ability_check", "perception"), advantage=-1),),
        name="lightly obscured",
    ),
    Condition(
        "heavily_obscured",
        "It is in thick fog or smoke. Only blindsight sees into, out of or through a zone of this. "
        "Its token stays in view, and the GM ends a zone that wind disperses (R).",
        name="heavily obscured",
    ),
    Condition(
        "in_darkness",
        "It is in magical darkness. That is as thick fog, except that truesight sees through it.",
        name="in magical darkness",
    ),
)


def is_veiled(one: Fighter, other: Fighter, veil: str) -> bool:
    """Whether either of them has this condition, or every line between them crosses its zones."""
    if one == other:
        return False
    if one.has(veil) or other.has(veil):
        return True
    zones = (zone for zone in one.run.state.zones.values() if _gives(zone, veil, one))
    cells = {cell for zone in zones for cell in zone.cells}
    if not (cells and places.on_cells(one) and places.on_cells(other)):
        return False
    return every_line_crosses(cells, one, other)


def every_line_crosses(cells: set[Point], one: Fighter, other: Fighter) -> bool:
    """Whether no line from a cell of the one to a cell of the other misses these cells."""
    return all(
        not cells.isdisjoint(board.line(start, end))
        for start in places.cells_of(one)
        for end in places.cells_of(other)
    )


def _gives(zone: PlacedZone, veil: str, anyone: Fighter) -> bool:
    run, name = anyone.run, zone.rules.condition
    condition = run.system.condition(run.state, name) if name else None
    return condition is not None and veil in (condition.id, *condition.includes)
