"""Zones that their users move about, such as a floating sword or a rolling ball of fire."""

from msgspec.structs import replace

from roundkeeper.events import board
from roundkeeper.events.log.events import ZonePlaced
from roundkeeper.events.model import limits
from roundkeeper.events.model.definitions import Area
from roundkeeper.events.model.maps import Point
from roundkeeper.events.model.state import PlacedZone
from roundkeeper.events.rules.kit import places
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew.catching import Spread, aim_behind
from roundkeeper.events.rules.kit.rulebook import Rulebook
from roundkeeper.events.rules.kit.stages import Befalls

book = Rulebook()


@book.listen(order="early")
def a_zone_goes_where_it_is_sent(befalls: Befalls) -> None:
    """With no cells, it simply holds the one at whom it is aimed. Nobody counts as entering it.

    An entry `to: self` makes it drift away from its user.
    """
    each, user = befalls.consequence, befalls.situation.me
    if not (each.shifts and user):
        return
    aim = aim_behind(befalls)
    goal = aim.centre if aim and aim.centre else befalls.fighter
    for zone in user.run.state.zones.values():
        if zone.source == user.id and zone.rules.condition == each.shifts:
            if zone.centre and zone.shape:
                to = _beyond(zone.centre, user, zone.rules.speed) if each.to == "self" else goal
                user.run.emit(ZonePlaced(_moved(zone, zone.centre, zone.shape, user, to)))
            elif isinstance(goal, Fighter) and each.to != "self":
                user.run.emit(ZonePlaced(replace(zone, creatures=(goal.id,))))


def _beyond(centre: Point, user: Fighter, cells: int) -> Point:
    x, y = places.heading(user, centre) or (0, 0)
    return centre[0] + x * cells, centre[1] + y * cells


def _moved(
    zone: PlacedZone, centre: Point, shape: Area, user: Fighter, goal: places.Place
) -> PlacedZone:
    """It goes straight, and stops at a wall or beside the creature at which it is aimed."""
    start, cells = centre, places.cells_of(goal)
    end = min(cells, key=lambda cell: _apart(start, cell), default=start)
    walls, ground = places.walls(user.run.state), user.run.state.map
    for step in board.line(start, end):
        is_blocked = step in walls or not board.clear_line(centre, step, walls)
        is_blocked |= ground is not None and not board.on_map(ground, step)
        is_there = isinstance(goal, Fighter) and step in cells
        if is_blocked or is_there or _apart(start, step) > zone.rules.speed:
            break
        centre = step
    covered = Spread(shape, user, centre).cells(user.run, limits.ZONE_CELLS)
    return replace(zone, centre=centre, cells=tuple(covered or ()))


def _apart(one: Point, other: Point) -> int:
    return board.distance(one, 1, other, 1)
