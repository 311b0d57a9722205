"""How creatures, objects and cells lie to one another. Without a map, every range check passes."""

from collections.abc import Container, Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import product
from math import dist

from roundkeeper.events import board
from roundkeeper.events.board.areas import cells_round
from roundkeeper.events.board.barriers import Barriers, is_solid
from roundkeeper.events.board.doors import faces, side_of
from roundkeeper.events.board.sight import fog_over
from roundkeeper.events.board.thin_walls import ThinWalls
from roundkeeper.events.board.vision import Source, open_cells
from roundkeeper.events.model.fog import touches
from roundkeeper.events.model.maps import Point, Segment, Terrain
from roundkeeper.events.model.naming import name_from
from roundkeeper.events.model.state import Encounter, Thing
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.obstacles import barriers_of, thin_obstacle
from roundkeeper.events.rules.kit.run import Run

Place = Fighter | Thing | Point
"""Anything that a distance can be measured to."""


def title(place: Place) -> str:
    """What to call a place in a refusal or a label."""
    if isinstance(place, tuple):
        return f"Cell {place[0]}, {place[1]}"
    return place.name or name_from(place.id)


def square(place: Place) -> tuple[Point, int] | None:
    """The top-left cell and the span of something that is on the map."""
    if isinstance(place, Fighter):
        creature = place.creature
        return (creature.at, board.SPAN[creature.size]) if creature.at else None
    at = place if isinstance(place, tuple) else place.at
    return (at, 1) if at else None


def cells_of(place: Place) -> tuple[Point, ...]:
    """The cells that something covers. Off the map, there are none."""
    found = square(place)
    return board.footprint(*found) if found else ()


def on_board(fighter: Fighter) -> bool:
    """Whether there is a map, and the creature is on it."""
    return fighter.run.state.map is not None and fighter.at is not None


def on_cells(fighter: Fighter) -> bool:
    """Whether it is on a map, in a system that measures by cells."""
    return fighter.run.system.board == "cells" and on_board(fighter)


def alternating(run: Run) -> bool:
    """Whether diagonal steps cost 1 and 2 by turns at this table."""
    return run.state.settings.get("diagonals") == "alternating"


def distance(fighter: Fighter, other: Place, *, standing_at: Point | None = None) -> int | None:
    """How many cells apart they are, or None where that is the GM's call.

    With `standing_at`, it is what it would be if the fighter stood there.
    """
    run = fighter.run
    if run.system.board != "cells":
        return run.system.gap(fighter, other) if isinstance(other, Fighter) else None
    here, there = square(fighter), square(other)
    if run.state.map is None or here is None or there is None:
        return None
    at, by_turns = standing_at or here[0], alternating(run)
    if isinstance(other, Thing) and other.edge:  # A door is as far off as the cells behind it.
        behind = faces(other.edge)[not side_of(other.edge, at)]
        return min(board.distance(at, here[1], cell, 1, alternating=by_turns) for cell in behind)
    return board.distance(at, here[1], *there, alternating=by_turns)


def in_range(
    fighter: Fighter, other: Place, cells: int, *, standing_at: Point | None = None
) -> bool:
    """Whether the other is that near, or might be. Neighbours that a thin wall parts are not
    within one cell, just as if a filled cell lay between them."""
    apart = distance(fighter, other, standing_at=standing_at)
    if apart == cells == 1 and fighter.run.system.board == "cells":
        return not _is_walled_off(fighter, other, standing_at)
    return apart is None or apart <= cells


def _is_walled_off(fighter: Fighter, other: Place, standing_at: Point | None) -> bool:
    blocking = barriers_of(fighter.run.state)
    if blocking.thin is None or (here := square(fighter)) is None:
        return False
    mine = board.footprint(standing_at or here[0], here[1])
    if isinstance(other, Thing) and other.edge:
        return all(blocking.shields(other.edge, cell) for cell in mine)
    pairs = product(mine, cells_of(other))
    return all(blocking.parts(a, b) for a, b in pairs if board.distance(a, 1, b, 1) == 1)


def walls(state: Encounter, known_to: Fighter | None = None) -> Container[Point]:
    """What stops movement and effects: walls, solid objects and closed doors.

    `cell in walls` says whether a cell is filled. `board.clear_line` and `board.squeezes` also heed
    the thin walls.
    """
    return barriers_of(state, known_to)


def in_sight(
    fighter: Fighter, other: Place, *, as_known: bool = True, through_windows: bool = False
) -> bool:
    """Whether no wall that it knows of lies between them or, if not `as_known`, none at all.

    A shut window stops attacks and effects. A rule about looking passes `through_windows`.
    """
    blocking = barriers_of(fighter.run.state, fighter if as_known else None)
    return is_clear(fighter, other, blocking.to_sight if through_windows else blocking)


def is_clear(fighter: Fighter, other: Place, blocking: Container[Point]) -> bool:
    """Whether some line between them passes none of these walls."""
    if not blocking:
        return True
    here, there = square(fighter), square(other)
    if here and isinstance(other, Thing) and other.edge and isinstance(blocking, Barriers):
        return any(_faces_door(cell, other.edge, blocking) for cell in board.footprint(*here))
    if not (here and there) or board.clear_line(here[0], there[0], blocking):
        return True
    ends = product(board.footprint(*here), board.footprint(*there))
    return any(board.clear_line(a, b, blocking) for a, b in ends)


def _faces_door(cell: Point, door: Segment, blocking: Barriers) -> bool:
    before = (each for each in faces(door)[side_of(door, cell)] if each not in blocking)
    is_open_ground = any(board.clear_line(cell, each, blocking.cells) for each in before)
    return is_open_ground and not blocking.shields(door, cell)


def obstacle(fighter: Fighter, cells: Iterable[Point]) -> str:
    """What to call the first wall, solid object or closed door that it knows of in these cells."""
    blocking = barriers_of(fighter.run.state, fighter)
    cell = next((cell for cell in cells if cell in blocking), None)
    things = (each for each in blocking.known if each.at == cell and not each.edge)
    thing = next(filter(is_solid, things), None)
    return title(thing) if cell and thing else "a wall"


def between(fighter: Fighter, other: Place) -> str:
    """What to call the thing that keeps the other out of its sight."""
    here, there = square(fighter), square(other)
    if not (here and there):
        return "a wall"
    start, end = here[0], there[0]
    if isinstance(other, Thing) and other.edge:
        end = faces(other.edge)[side_of(other.edge, start)][0]
    return thin_obstacle(fighter, start, end) or obstacle(fighter, board.line(start, end))


def sees(fighter: Fighter, other: Fighter | Thing) -> bool:
    """Whether it knows that the other is there, and no wall lies between them."""
    return fighter.perceives(other) and in_sight(fighter, other, through_windows=True)


def stands_in(fighter: Fighter, terrain: Terrain) -> bool:
    """Whether any of its cells has this terrain."""
    ground = fighter.run.state.map
    return ground is not None and not getattr(ground, terrain).isdisjoint(cells_of(fighter))


def has_cover(fighter: Fighter, viewer: Place) -> bool:
    """Whether it stands in cover, or cover lies on every line to it from the viewer."""
    ground = fighter.run.state.map
    if ground is None or not ground.cover or not (fighter.at and square(viewer)):
        return False
    return stands_in(fighter, "cover") or all(
        not ground.cover.isdisjoint(board.line(a, b))
        for a in cells_of(viewer)
        for b in cells_of(fighter)
    )


def objects_near(fighter: Fighter, reach: int) -> list[Thing]:
    """The objects that are `in_range`, whether or not it knows of them."""
    return fighter.run.remembered(_objects_near, fighter, reach).copy()


def _objects_near(fighter: Fighter, reach: int) -> list[Thing]:
    things, here = list(fighter.run.state.objects.values()), square(fighter)
    if here and on_cells(fighter):  # Most are far off, and a glance is quicker than measuring.
        (x, y), far = here[0], here[1] + reach + 1
        things = [each for each in things if _might_be_within(each, x, y, far)]
    return [each for each in things if in_range(fighter, each, reach)]


def _might_be_within(thing: Thing, x: int, y: int, far: float) -> bool:
    if thing.at is None:
        return True
    far += dist(*thing.edge) + 2 if thing.edge else 0
    return abs(thing.at[0] - x) <= far and abs(thing.at[1] - y) <= far


def cells_near(fighter: Fighter, reach: int) -> list[Point]:
    """The cells within reach that are in sight and are not walls, its own included."""
    return fighter.run.remembered(_cells_near, fighter, reach).copy()


def _cells_near(fighter: Fighter, reach: int) -> list[Point]:
    state, here = fighter.run.state, square(fighter)
    if state.map is None or here is None:
        return []
    known, fog = barriers_of(state, fighter), fog_over(state, fighter.creature)
    by_turns = alternating(fighter.run) and fighter.run.system.board == "cells"
    blocking = _with_thin_walls(known, barriers_of(state).thin) if fog else known
    clear = open_cells(blocking, Source(*here, reach), by_turns)
    if not (fog and known.thin) or all(touches(fog.explored, cell) for cell in clear):
        return list(clear)
    # A thin wall that it has not seen may have cast a shadow, which would give the wall away.
    near, sure = cells_round(here, reach, state.map.width, state.map.height), set(clear)
    return [
        cell
        for cell in near
        if touches(fog.explored, cell) and cell not in known
        if cell in sure or (in_range(fighter, cell, reach) and is_clear(fighter, cell, known))
    ]


@lru_cache(maxsize=1)
def _with_thin_walls(known: Barriers, thin: ThinWalls | None) -> Barriers:
    """One value for several looks in a row, so that they share the shadows that it casts."""
    return replace(known, thin=thin)


def occupied(run: Run, known_to: Fighter | None = None) -> dict[Point, Fighter]:
    """Who stands in each cell. Before a declaration, count only those known to the actor."""
    return {
        cell: other
        for other in run.everyone()
        if known_to is None or known_to.perceives(other)
        for cell in cells_of(other)
    }


def heading(origin: Place, toward: Place) -> Point | None:
    """Which of the eight directions leads from one to the other, if both are on the map."""
    here, there = square(origin), square(toward)
    return board.heading(*here, *there) if here and there else None
