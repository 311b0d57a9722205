"""Where to aim an ability, so that it catches most foes and spares friends."""

from collections.abc import Iterator
from itertools import chain, combinations, islice
from math import ceil

from roundkeeper.events import board
from roundkeeper.events.analysis.bots.worth import Worth
from roundkeeper.events.board import areas
from roundkeeper.events.model.declarations import Arguments
from roundkeeper.events.model.definitions import Ability, Area
from roundkeeper.events.model.maps import Point
from roundkeeper.events.rules.kit import places
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import ability_tags
from roundkeeper.events.rules.kit.homebrew.aiming import (
    is_counted,
    range_of,
    takes_a_list,
    too_far_from,
)
from roundkeeper.events.rules.kit.homebrew.catching import area_of, caught_by, is_pointed
from roundkeeper.events.rules.kit.situations import Situation

Aim = tuple[Arguments, list[Fighter]]
"""The arguments, and whom they would catch."""
_MOST_CELLS = 60
_MOST_AIMS = 3
_MOST_LISTED = 20
_IN_A_ROW = 2
"""With no cells to say, how many foes it claims are in a line or a cone."""


def reach_of(ability: Ability) -> int:
    """How near a creature must be for an ability to catch it."""
    area = area_of(ability)
    if area and (is_pointed(ability) or ability.targets == "self"):
        return areas.size_of(area)
    return range_of(ability)


def aims(worth: Worth, ability: Ability, extra: int = 0) -> list[Aim]:
    """The best few aims. They are worked out from geometry, so the rules may yet refuse one."""
    me, area = worth.me, area_of(ability)
    if ability.targets == "self" and area is None:
        return [(Arguments(), [me])]
    reach = reach_of(ability)
    spread = areas.size_of(area) if area and ability.targets != "self" else 0
    outlook, whom = worth.outlook, ability.targets
    sides = (*(outlook.foes if whom != "ally" else ()), *(outlook.friends * (whom != "enemy")))
    values = {
        each: worth.on(ability, each, extra)
        for each in sides
        if places.in_range(me, each, reach + (0 if is_pointed(ability) else spread))
    }
    if area is None:
        return _at_creatures(worth, ability, extra, values)
    wanted = [each for each, value in values.items() if value > 0]
    if whom == "self" and not is_pointed(ability):
        caught = [each for each in caught_by(me, ability, me) if each in values]
        lays_a_zone = any(each.zone for each in ability.effects)
        return [(Arguments(), caught + [me] * lays_a_zone)]
    if not wanted:
        return [(Arguments(to=me.at), [])] if not is_pointed(ability) else []
    if places.on_cells(me):
        found = list(_on_cells(me, ability, area, wanted, values))
    else:
        found = list(_without_cells(me, ability, area, wanted, values))
    found.sort(key=lambda aim: -sum(values[each] for each in aim[1]))
    return found[:_MOST_AIMS]


def _at_creatures(
    worth: Worth, ability: Ability, extra: int, values: dict[Fighter, float]
) -> list[Aim]:
    me = worth.me
    ranked = [
        each
        for each in sorted(values, key=lambda each: -values[each])
        if places.in_sight(me, each)
        and Situation(me, each, (ability.id, *ability_tags(ability))).holds(ability.when)
    ]
    singles: list[Aim] = [(Arguments(target=each.id), [each]) for each in ranked[:_MOST_AIMS]]
    if not is_counted(ability):
        return singles
    situation = Situation(me, extra=extra, spell_level=(ability.level or 0) + extra)
    most = min(max(situation.number(ability.count), 1), _MOST_LISTED)
    chosen = [e for e in ranked if values[e] > 0 and (e != me or ability.targets == "ally")]
    if chosen and ability.repeats and "harm" in ability_tags(ability):
        enough = [each for each in chosen for _ in range(min(ceil(each.hp / values[each]), most))]
        chosen = (enough or chosen) * most
    near: list[Fighter] = []
    for each in chosen:
        if len(near) < most and not too_far_from(ability, near, each):
            near.append(each)
    chosen = near
    return [(Arguments(targets=tuple(each.id for each in chosen)), chosen)] if chosen else []


def _on_cells(
    me: Fighter, ability: Ability, area: Area, wanted: list[Fighter], values: dict[Fighter, float]
) -> Iterator[Aim]:
    user, ground, pointed = places.square(me), me.run.state.map, is_pointed(ability)
    assert user and ground
    walls, own = places.walls(me.run.state, me), places.cells_of(me)
    standing = {cell: each for each in values for cell in places.cells_of(each)}
    step = 1 if pointed else max(area.radius or (area.cube or 0) // 2, 1)
    for cell in islice(dict.fromkeys(_cells_about(wanted, step)), _MOST_CELLS):
        if not board.on_map(ground, cell) or (pointed and cell in own):
            continue
        if not pointed and not (
            places.in_range(me, cell, ability.range) and places.is_clear(me, cell, walls)
        ):
            continue
        covered = areas.covered(
            area, user, (cell, 1), standing, walls,
            against_user=pointed, alternating=places.alternating(me.run),
        )  # fmt: skip
        caught = list(dict.fromkeys(standing[each] for each in covered))
        yield Arguments(to=cell), caught
        if {each for each in caught if values[each]} == set(wanted):
            return  # No aim could be better.


def _cells_about(wanted: list[Fighter], step: int) -> Iterator[Point]:
    """Their own cells, those between two of them, and those from which an edge takes one in."""
    cells = [each.at for each in wanted[:6] if each.at]
    between = (((a[0] + b[0]) // 2, (a[1] + b[1]) // 2) for a, b in combinations(cells, 2))
    aside = ((x + dx * step, y + dy * step) for x, y in cells for dx, dy in board.DIRECTIONS)
    return chain(cells, between, aside)


def _without_cells(
    me: Fighter, ability: Ability, area: Area, wanted: list[Fighter], values: dict[Fighter, float]
) -> Iterator[Aim]:
    named = [each for each in wanted if places.in_range(me, each, reach_of(ability))]
    if takes_a_list(me, ability):
        named = [each for each in named if each != me]
        if named and (area.line or places.distance(me, named[0]) is None):
            row = named[:_IN_A_ROW]
            yield Arguments(targets=tuple(each.id for each in row)), row
            return
    for centre in named[:6]:
        caught = [each for each in caught_by(me, ability, centre) if each in values]
        yield Arguments(target=centre.id), caught
