"""What steps cost, and the cheapest ways from one cell to others."""

from collections.abc import Callable, Container, Iterator
from heapq import heappop, heappush
from itertools import count, islice

from msgspec import Struct

from roundkeeper.events.board.geometry import (
    DIRECTIONS,
    distance,
    footprint,
    line,
    on_map,
    squeezes,
)
from roundkeeper.events.model.maps import Map, Point

_MOST_LISTED = 51 * 51
"""On open ground, all within 25 steps. A move may still name a cell beyond those listed."""
_MOST_SEARCHED = 101 * 101
"""A detour that is not found among these must be given as a path."""
_LONG = 30
"""Up to this budget, which of equally cheap paths is taken is as it always was: paused moves
from an earlier release are planned again, and must come out the same."""

_STEPS = [(dx, dy, int(dx != 0 != dy)) for dx, dy in DIRECTIONS]

_Way = tuple[int, tuple[Point, ...]]
"""A cost, and a path that has it."""


class Ground(Struct):
    """The board as one mover knows it."""

    map: Map
    span: int
    walls: Container[Point]
    blocked: Container[Point]
    """Held by creatures that cannot be passed."""
    taken: Container[Point]
    """Where a move cannot end."""
    slow: Container[Point]
    """Difficult, beside the map's own difficult terrain."""
    surcharge: int = 0
    alternating: bool = False
    diagonals: int = 0
    """Diagonal steps already taken this turn."""
    ignores_difficult: bool = False

    def step_cost(self, a: Point, b: Point, diagonals: int) -> int | None:
        """The cost of one step after so many diagonal ones, or None if it cannot be taken."""
        if not on_map(self.map, b, self.span) or squeezes(a, b, self.walls, self.span):
            return None
        cost = 1
        for cell in footprint(b, self.span):
            if cell in self.walls or cell in self.blocked:
                return None
            if cell in self.map.difficult or cell in self.slow:
                cost = 1 if self.ignores_difficult else 2
        if self.alternating and diagonals % 2 and a[0] != b[0] and a[1] != b[1]:
            cost += 1
        return cost + self.surcharge

    def can_stop(self, at: Point) -> bool:
        """Whether a move may end here."""
        if self.span == 1:
            return at not in self.taken
        return not any(cell in self.taken for cell in footprint(at, self.span))

    def costs(self, start: Point, path: list[Point]) -> list[int] | None:
        """The cost of each step of a path, or None if one of them cannot be taken."""
        costs, diagonals = [], self.diagonals
        for cell in path:
            cost = self.step_cost(start, cell, diagonals)
            if cost is None or max(abs(cell[0] - start[0]), abs(cell[1] - start[1])) != 1:
                return None
            diagonals += cell[0] != start[0] and cell[1] != start[1]
            costs.append(cost)
            start = cell
        return costs

    def explore(self, start: Point, budget: int) -> Iterator[_Way]:
        """The cost and a cheapest path of each cell within the budget, nearest first."""
        return self._spread(start, budget, self.step_cost)

    def _step_back(self, a: Point, b: Point, diagonals: int) -> int | None:
        """For a search from the goal. Some ground can be entered, but not left."""
        return self.step_cost(b, a, diagonals)

    def _spread(
        self, start: Point, budget: int, step_cost: Callable[[Point, Point, int], int | None]
    ) -> Iterator[_Way]:
        queue: list[tuple[int, int, tuple[Point, ...]]] = [(0, 0, ())]
        even: dict[Point, int] = {}
        best = even, {} if self.alternating else even  # By whether the next diagonal costs more.
        best[self.diagonals % 2][start] = 0
        found, too_far = {start}, budget + 1
        while queue:
            spent, diagonals, path = heappop(queue)
            x, y = here = path[-1] if path else start
            if here not in found:
                found.add(here)
                yield spent, path
            taken = self.diagonals + diagonals
            for dx, dy, is_diagonal in _STEPS if spent < budget else ():
                cell, costs = (x + dx, y + dy), best[(taken + is_diagonal) % 2]
                known = costs.get(cell, too_far)
                cost = step_cost(here, cell, taken) if known > spent + 1 else None
                if cost is not None and spent + cost < known:
                    costs[cell] = spent + cost
                    heappush(queue, (spent + cost, diagonals + is_diagonal, (*path, cell)))

    def reachable(self, start: Point, budget: int) -> list[Point]:
        """Where a move within the budget could end, nearest first."""
        nearest = islice(self.explore(start, budget), _MOST_LISTED)
        return [path[-1] for _, path in nearest if self.can_stop(path[-1])]

    def route(self, start: Point, goal: Point, budget: int) -> tuple[list[Point], list[int]] | None:
        """A cheapest path within the budget, straight if it can be, and its steps' costs."""
        least = distance(start, 1, goal, 1)
        if least > budget:
            return None
        path = line(start, goal)
        costs = self.costs(start, path)
        if costs is None or sum(costs) > least * (1 + self.surcharge):
            beside = ((goal[0] + dx, goal[1] + dy) for dx, dy in DIRECTIONS)
            if all(self.step_cost(cell, goal, 0) is None for cell in beside):
                return None
            is_long = budget > _LONG
            ways = self._head_for(start, goal, budget) if is_long else self.explore(start, budget)
            for spent, found in islice(ways, _MOST_SEARCHED):
                if found[-1] == goal:
                    if costs is None or spent < sum(costs):
                        path = list(found)
                        costs = self.costs(start, path)
                    break
        return (path, costs) if costs is not None and sum(costs) <= budget else None

    def _head_for(self, start: Point, goal: Point, budget: int) -> Iterator[_Way]:
        """As `explore`, but the cells that promise the cheapest way to the goal come first.

        It also spreads slowly from the goal, so as to give up soon if that is shut in.
        """
        queue: list[tuple[tuple[int, ...], int, int, tuple[Point, ...]]] = []
        heappush(queue, ((), 0, self.diagonals, ()))
        best = {(start, self.alternating and self.diagonals % 2): 0}
        from_goal = self._spread(goal, budget + 1, self._step_back)
        is_joined = distance(start, 1, goal, 1) <= 1
        for turn in count():
            if not is_joined and turn % 4 == 0:
                if (back := next(from_goal, None)) is None:
                    return
                is_joined = distance(start, 1, back[1][-1], 1) <= 1
            if not queue:
                return
            _, spent, diagonals, path = heappop(queue)
            here = path[-1] if path else start
            if spent > best[here, self.alternating and diagonals % 2]:
                continue
            if path:
                yield spent, path
            for dx, dy in DIRECTIONS:
                cell, more = (here[0] + dx, here[1] + dy), diagonals + bool(dx and dy)
                key = (cell, self.alternating and more % 2)
                east, south = abs(goal[0] - cell[0]), abs(goal[1] - cell[1])
                left = max(east, south) * (1 + self.surcharge)
                known = best.get(key, budget - left + 1)
                cost = self.step_cost(here, cell, diagonals) if known > spent + 1 else None
                if cost is not None and spent + cost < known:
                    best[key] = spent + cost
                    promise = (spent + cost + left, left, east + south)
                    heappush(queue, (promise, spent + cost, more, (*path, cell)))
