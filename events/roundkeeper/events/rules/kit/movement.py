"""Walking, and being pushed."""

from collections.abc import Callable, Iterable
from itertools import pairwise

from msgspec import Struct

from roundkeeper.events import board
from roundkeeper.events.log.events import Moved
from roundkeeper.events.model.state import Point
from roundkeeper.events.rules.kit import places
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.effects import end_if_apart, signal
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.reactions import Cue, offer

_LONGEST = 100
"""The most cells that one move can cost, whatever a creature's speed."""


class Walk(Struct):
    """A move, planned or under way. `path` and `costs` hold the steps still to take."""

    mover: Fighter
    path: list[Point]
    costs: list[int]
    spent: int = 0
    steps: int = 0

    @property
    def cost(self) -> int:
        return sum(self.costs)

    def cut(self, steps: int) -> None:
        """Take at most this many more steps, and fewer if they would end on someone."""
        mover = self.mover
        taken = places.occupied(mover.run)
        span = board.SPAN[mover.creature.size]

        def is_free(at: Point) -> bool:
            others = (taken.get(cell, mover) for cell in board.footprint(at, span))
            return all(o == mover or mover.run.system.may_share(mover, o) for o in others)

        while steps and not is_free(self.path[steps - 1]):
            steps -= 1
        del self.path[steps:], self.costs[steps:]

    def limit(self, budget: int) -> None:
        """Go only as far as this much more movement allows."""
        self.cut(sum(sum(self.costs[: n + 1]) <= budget for n in range(len(self.costs))))


def ground(mover: Fighter, near: int = _LONGEST) -> board.Ground:
    """The board as the mover knows it, with the creatures that are within `near` cells."""
    run, me = mover.run, mover.creature
    state, system = run.state, run.system
    assert state.map and me.at
    blocked: set[Point] = set()
    taken: set[Point] = set()
    slow: set[Point] = set()
    (x, y), far = me.at, near + board.SPAN[me.size]
    left, right, top, bottom = x - near, x + far, y - near, y + far
    for creature in state.creatures.values():
        at = creature.at
        if not (at and at[0] < right and at[1] < bottom) or creature is me:
            continue
        span = board.SPAN[creature.size]
        if at[0] + span > left and at[1] + span > top and mover.perceives(creature):
            other, cells = Fighter(run, creature.id), board.footprint(at, span)
            passage = system.passage(mover, other)
            if passage != "free":
                (blocked if passage == "blocked" else slow).update(cells)
            if not system.may_share(mover, other):
                taken.update(cells)
    alternating = places.alternating(run)
    return board.Ground(
        state.map,
        board.SPAN[me.size],
        places.walls(state, mover),
        blocked,
        taken,
        slow,
        system.step_surcharge(mover),
        alternating,
        mover.tally("diagonals") if alternating else 0,
    )


Footing = Callable[[Fighter, int], board.Ground]
"""Stands in for `ground` where a kind of movement has its own costs or obstacles."""


def reachable(mover: Fighter, budget: int, *, footing: Footing = ground) -> list[Point]:
    """Where a move could end, nearest first."""
    if mover.at is None or mover.run.state.map is None:
        return []
    budget = min(budget, _LONGEST)
    return footing(mover, budget).reachable(mover.at, budget)


def plan(act: Act, budget: int, *, footing: Footing = ground) -> Walk:
    """Check the action's `to` or `path`, before it is declared. Off a map, any move will do."""
    me, args, budget = act.me, act.args, min(budget, _LONGEST)
    start, terrain = me.at, act.run.state.map
    goal = args.path[-1] if args.path else args.to
    if goal and terrain and not board.on_map(terrain, goal, board.SPAN[me.creature.size]):
        act.refuse("cannot_move", "That is off the map.")
    if terrain is None or start is None or goal is None:
        return Walk(me, [goal], [0]) if goal else Walk(me, [], [])
    if args.to and args.to != goal:
        act.refuse("bad_request", "`to` is not where `path` ends.")
    if budget <= 0:
        act.require(False, "cannot_move", f"{me.name} has no movement left.")
    known = footing(me, len(args.path) if args.path else budget)
    if args.path:
        path = list(args.path[args.path[0] == start :])
        costs = known.costs(start, path)
    else:
        path, costs = known.route(start, goal, budget) or ([], None)
    if goal == start and not path:
        act.refuse("bad_request", f"{me.name} is there already.")
    if act.forced:
        return Walk(me, path, costs) if costs else Walk(me, [goal], [0])
    cost = sum(costs) if costs else board.distance(start, 1, goal, 1, alternating=known.alternating)
    length = act.run.system.length
    if cost > budget:
        act.refuse(
            "out_of_range", f"That move takes {length(cost)}; {me.name} can go {length(budget)}."
        )
    if not known.can_stop(goal):
        act.refuse("cannot_move", "Someone is standing there.")
    if costs is None:
        if args.path:
            act.refuse("cannot_move", "That path is blocked, or skips a cell.")
        if any(cell in known.walls for cell in board.footprint(goal, known.span)):
            act.refuse("cannot_move", "A wall is in the way.")
        act.refuse("out_of_range", f"No way there is within {length(budget)}.")
    return Walk(me, path, costs)


def walk(
    route: Walk,
    *,
    before_step: Callable[[Walk], None] | None = None,
    after_step: Callable[[Walk, Point], None] | None = None,
    provokes: bool = True,
) -> Walk:
    """Take a planned move. It stops short of what the mover could not see, and on a trap.

    `before_step` finds the next cell in `path[0]`; `after_step` is given the cell just left.
    Either may `cut` or `limit` the rest. Unless `provokes` is false, a `moves` cue follows.
    """
    mover, run, origin = route.mover, route.mover.run, route.mover.at
    _stop_at_surprises(route)
    while route.path:
        here = mover.at
        if before_step and here and places.on_board(mover):
            before_step(route)
            if not route.path or mover.at != here or mover.prevented("move"):
                break
        count = 1 if before_step or after_step else len(route.path)
        steps = tuple(route.path[:count])
        route.spent += sum(route.costs[:count])
        route.steps += count
        del route.path[:count], route.costs[:count]
        if here and places.alternating(run):
            slanted = sum(a[0] != b[0] and a[1] != b[1] for a, b in pairwise((here, *steps)))
            mover.count("diagonals", by=slanted)
        run.emit(Moved(mover.id, steps))
        if after_step and here and places.on_board(mover):
            after_step(route, here)
            if mover.at != steps[-1] or mover.prevented("move"):
                break
    if route.steps or not places.on_board(mover):
        displaced(mover)
        if provokes:
            offer(Cue("moves", mover, origin=origin), mover.others)
    return route


def _stop_at_surprises(route: Walk) -> None:
    mover, state = route.mover, route.mover.run.state
    unseen = [
        Fighter(mover.run, creature.id)
        for creature in state.creatures.values()
        if (creature.hidden or creature.hidden_from) and not mover.perceives(creature)
    ]
    if state.map is None or not (unseen or state.objects):
        return
    bodies = {cell for other in unseen for cell in places.cells_of(other)}
    walls, known = places.walls(state), places.walls(state, mover)
    traps = {
        t.at for t in state.objects.values() if t.kind == "trap" and t.active and not t.disabled
    }
    for steps, at in enumerate(route.path):
        cells = board.footprint(at, board.SPAN[mover.creature.size])
        if any(cell in bodies or (cell in walls and cell not in known) for cell in cells):
            route.cut(steps)
            mover.run.note(mover, " is stopped short by something in the way.")
            return
        if not traps.isdisjoint(cells):
            route.cut(steps + 1)
            return


def displaced(fighter: Fighter) -> None:
    """What follows from any change of place."""
    signal(fighter, "moved")
    end_if_apart(fighter.run)
    if fighter.run.state.objects:
        from roundkeeper.events.rules.kit.objects import spring_traps_under

        spring_traps_under(fighter)
    fighter.run.system.displaced(fighter)


def free_run(
    fighter: Fighter, direction: Point | None, cells: int, *, ignoring: Iterable[Fighter] = ()
) -> list[Point]:
    """The cells that it would cross in a straight line, up to the first thing in the way."""
    state, here = fighter.run.state, fighter.at
    if state.map is None or here is None or direction is None:
        return []
    span, walls = board.SPAN[fighter.creature.size], places.walls(state)
    bodies = {
        cell
        for other in fighter.others()
        if other not in ignoring
        for cell in places.cells_of(other)
    }
    path: list[Point] = []
    while len(path) < cells:
        ahead = (here[0] + direction[0], here[1] + direction[1])
        if not board.on_map(state.map, ahead, span) or board.squeezes(here, ahead, walls):
            break
        if any(cell in walls or cell in bodies for cell in board.footprint(ahead, span)):
            break
        path.append(here := ahead)
    return path


def shift(*moves: tuple[Fighter, list[Point]]) -> None:
    """Move creatures along paths, together and not of their own will. It provokes nothing."""
    moved = [(fighter, path) for fighter, path in moves if path]
    for fighter, path in moved:
        fighter.run.emit(Moved(fighter.id, tuple(path), forced=True))
    for fighter, _ in moved:
        displaced(fighter)


def push(fighter: Fighter, direction: Point | None, cells: int) -> int:
    """Push as far as there is room, and say how far that was."""
    path = free_run(fighter, direction, cells)
    if cells > 0 and not places.on_board(fighter):
        fighter.run.note(fighter, f" is pushed {fighter.run.system.length(cells)}.")
        fighter.run.system.pushed(fighter)
    shift((fighter, path))
    return len(path)
