"""Where an ability was aimed, the cells that it then covers, and whom it catches."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from roundkeeper.events.board import areas
from roundkeeper.events.model import limits
from roundkeeper.events.model.definitions import Ability, Area, Consequence
from roundkeeper.events.model.maps import Point
from roundkeeper.events.released.pauses import catches_the_dead
from roundkeeper.events.rules.kit import places
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.kit.situations import Situation
from roundkeeper.events.rules.kit.stages import Befalls


@dataclass(slots=True)
class Aim:
    """How one use of an ability was aimed. It is kept in the act's scratch."""

    centre: places.Place | None = None
    chosen: list[Fighter] = field(default_factory=list)
    """The creatures that its user listed."""
    landing: Point | None = None
    """Where its first teleport is to go."""
    done: list[Consequence] = field(default_factory=list)
    """The entries that happen once however many are caught, and that have."""
    only: str | None = None
    """For odds: the id of the one creature that it is to affect, once."""

    def is_first(self, entry: Consequence) -> bool:
        """True the first time that it is asked about an entry."""
        is_new = not any(each is entry for each in self.done)
        self.done.append(entry)
        return is_new


def aim_behind(befalls: Befalls) -> Aim | None:
    """The aim of the ability that an entry belongs to. A trap, an item or an add-on has none."""
    act = befalls.fighter.run.act
    is_its = act and act.ability and act.ability is befalls.ability
    return act.scratch(Aim) if act and is_its else None


def area_of(ability: Ability) -> Area | None:
    """Its shape, with a plain number as a radius."""
    return Area(radius=ability.area) if isinstance(ability.area, int) else ability.area


def is_round(area: Area) -> bool:
    """Whether it is a radius, which needs only distances, and so works with no cells."""
    return not (area.cone or area.line or area.cube)


def is_pointed(ability: Ability) -> bool:
    """Whether its area spreads from its user, so that its aim is only a direction."""
    area = area_of(ability)
    return bool(area and (area.cone or area.line or (area.cube and ability.targets == "self")))


@dataclass(frozen=True, slots=True)
class Spread:
    """An area as it lies at the table."""

    area: Area
    user: places.Place
    centre: places.Place
    against_user: bool = False

    def cells(self, run: Run, most: int, known_to: Fighter | None = None) -> list[Point] | None:
        """The open cells that it covers, or None if its shape has more than `most`."""
        ground, area = run.state.map, self.area
        start = places.square(
            self.user if area.cone or area.line or self.against_user else self.centre
        )
        if ground is None or start is None or run.system.board != "cells":
            return []
        near = areas.cells_round(start, areas.size_of(area), ground.width, ground.height)
        shape = list(islice(self._covered(run, near, ()), most + 1))
        if len(shape) > most:
            return None
        walls = places.walls(run.state, known_to)
        return [cell for cell in self._covered(run, shape, walls) if cell not in walls]

    def holds(self, other: Fighter, known_to: Fighter | None = None) -> bool:
        """Whether it covers any part of a creature."""
        run = other.run
        if not is_round(self.area):
            walls = places.walls(run.state, known_to)
            return any(self._covered(run, places.cells_of(other), walls))
        apart = 0 if other == self.centre else places.distance(other, self.centre)
        return (
            apart is not None
            and apart <= areas.size_of(self.area)
            and places.is_clear(other, self.centre, places.walls(run.state, known_to))
        )

    def _covered(
        self, run: Run, among: Iterable[Point], walls: Container[Point]
    ) -> Iterator[Point]:
        aim = places.square(self.centre)
        user = places.square(self.user) or aim
        if user and aim:
            yield from areas.covered(
                self.area, user, aim, among, walls,
                against_user=self.against_user, alternating=places.alternating(run),
            )  # fmt: skip


def spread_of(me: Fighter, ability: Ability, centre: places.Place) -> Spread | None:
    """How an ability's area lies, if it has one."""
    area = area_of(ability)
    return Spread(area, me, centre, is_pointed(ability)) if area else None


def caught_by(me: Fighter, ability: Ability, centre: places.Place) -> list[Fighter]:
    """Everyone whom an ability affects, as often as each was chosen.

    An area spares the dead, and a user at its centre.
    """
    act = me.run.act
    aim = act.scratch(Aim) if act and act.ability is ability else Aim()
    caught = _caught(me, ability, aim.centre if aim.centre and is_pointed(ability) else centre, aim)
    return [each for each in caught if each.id == aim.only][:1] if aim.only else caught


def footprint_of(act: Act) -> tuple[list[Point], list[Fighter]]:
    """The cells and the creatures that an aimed ability would take in, as far as its user knows."""
    me, ability, aim = act.me, act.ability, act.scratch(Aim)
    assert ability and aim.centre
    spread = spread_of(me, ability, aim.centre)
    cells = spread and spread.cells(act.run, limits.ZONE_CELLS, me)
    caught = _caught(me, ability, aim.centre, aim, me)
    return cells or [], list(filter(act.can_name, dict.fromkeys(caught)))


def _caught(
    me: Fighter, ability: Ability, centre: places.Place, aim: Aim, known_to: Fighter | None = None
) -> list[Fighter]:
    run, spread = me.run, spread_of(me, ability, centre)
    named = aim.chosen or ([centre] if isinstance(centre, Fighter) else [])
    if spread is None:
        return [each for each in named if each.id in run.state.creatures]
    among = me.others() if centre == me else run.everyone()
    if is_round(spread.area) or places.on_cells(me):
        inside = [each for each in among if each in aim.chosen or spread.holds(each, known_to)]
    else:
        named = [each for each in named if each != me]
        inside = [each for each in me.others() if _goes_with(each, named, spread.area)]
    return [
        other
        for other in inside
        if ability.targets != ("ally" if me.is_enemy(other) else "enemy")
        and (not run.system.is_dead(other) or catches_the_dead(run, ability))
        and Situation(me, other).holds(spread.area.when)
    ]


def _goes_with(other: Fighter, named: list[Fighter], area: Area) -> bool:
    """With no cells, a shape takes in those named. A cone or a cube takes in their melees too."""
    return other in named or (
        not area.line and any(places.distance(other, each) == 1 for each in named)
    )
