"""Finding the move that gets nearest to an enemy."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress

from roundkeeper.events import board
from roundkeeper.events.model.declarations import Arguments
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import Point
from roundkeeper.events.rules.kit import places
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import actions_of
from roundkeeper.events.rules.kit.performing import why_not

_CELLS_SEARCHED = 3000
_CELLS_TRIED = 4


def step_toward(me: Fighter, foe: Fighter, reach: int) -> Act | None:
    """A move towards the foe, or None if no move gets nearer.

    Of the cells that bring the foe within reach, it takes the nearest.
    """
    here = me.at
    if here is None or foe.at is None:
        return None
    steps_left = _steps_left(me, foe, reach)
    for action in actions_of(me).values():
        among = next((each.cells for each in action.parameters if each.cells), None)
        if "move" in action.tags and among:
            with suppress(Refusal):
                now = steps_left(here)
                nearer = [cell for cell in among(Act(me, action)) if steps_left(cell) < now]
                for cell in sorted(nearer, key=steps_left)[:_CELLS_TRIED]:
                    if not why_not(act := Act(me, action, Arguments(to=cell))):
                        return act
    return None


def _steps_left(me: Fighter, foe: Fighter, reach: int) -> Callable[[Point], int]:
    """Return a function that gives the steps from a cell, round walls, to within reach of a foe."""
    state, goal, here = me.run.state, foe.at, me.at
    assert state.map and goal and here
    walls = places.walls(state, me)
    steps = {goal: 0}
    queue = deque([goal] if walls else ())
    while queue and len(steps) < _CELLS_SEARCHED:
        cell = queue.popleft()
        if cell == here:
            break
        for dx, dy in board.DIRECTIONS:
            beside = (cell[0] + dx, cell[1] + dy)
            if beside in steps or beside in walls or not board.on_map(state.map, beside):
                continue
            if not board.squeezes(cell, beside, walls):
                steps[beside] = steps[cell] + 1
                queue.append(beside)

    def left(cell: Point) -> int:
        apart = places.distance(me, foe, standing_at=cell) or 0
        if apart <= reach and board.clear_line(cell, goal, walls):
            return 0
        return steps.get(cell, _CELLS_SEARCHED) if here in steps else apart

    return left
