"""Finding and checking the way that a move will take."""

from collections.abc import Callable
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from roundkeeper.events import board
from roundkeeper.events.board import zones
from roundkeeper.events.board.geometry import Either
from roundkeeper.events.model.maps import Point
from roundkeeper.events.model.state import BOT, GM
from roundkeeper.events.rules.kit import places
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.obstacles import barriers_of, thin_obstacle
from roundkeeper.events.rules.kit.stages import Crossing, StepCost
from roundkeeper.events.rules.recording import Gone

_LONGEST = 100
"""The most cells that one move can cost, whatever a creature's speed."""


class Walk(Struct):
    """A move, planned or under way. `path` and `costs` hold the steps still to take."""

    mover: Fighter
    path: list[Point]
    costs: list[int]
    spent: int = 0
    steps: int = 0
    budget: int = _LONGEST
    footing: "Footing | None" = None
    """How its steps are checked. A move that the GM forces has none."""
    checked: int = -1
    """The run's progress when the steps to come were last known to be open."""

    @property
    def cost(self) -> int:
        """What the steps still to take will cost."""
        return sum(self.costs)

    def cut(self, steps: int) -> None:
        """Take at most this many more steps, and fewer if they would end on someone."""
        steps = self.last_stop(steps)
        del self.path[steps:], self.costs[steps:]

    def last_stop(self, steps: int) -> int:
        """The most steps, up to this many, after which it would stand in free cells."""
        mover = self.mover
        taken = places.occupied(mover.run)
        span = board.SPAN[mover.creature.size]

        def is_free(at: Point) -> bool:
            others = (taken.get(cell, mover) for cell in board.footprint(at, span))
            return all(o == mover or _may_share(mover, o) for o in others)

        while steps and not is_free(self.path[steps - 1]):
            steps -= 1
        return steps

    def limit(self, budget: int) -> None:
        """Go only as far as this much more movement allows."""
        self.cut(sum(sum(self.costs[: n + 1]) <= budget for n in range(len(self.costs))))


class Planned:
    """What an act's move was found to cost, kept in its scratch for a preview to show."""

    cost = 0


def _may_share(mover: Fighter, other: Fighter) -> bool:
    mover.run.announce(crossing := Crossing(mover, other, "free"))
    return crossing.may_share


def ground(mover: Fighter, near: int = _LONGEST) -> board.Ground:
    """The board as the mover knows it, with the creatures that are within `near` cells."""
    run, me = mover.run, mover.creature
    state = run.state
    if state.map is None or me.at is None:
        raise Gone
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
            bars = creature.side != me.side and creature.hp > 0
            crossing = Crossing(mover, Fighter(run, creature.id), "blocked" if bars else "free")
            run.announce(crossing)
            cells = board.footprint(at, span)
            if crossing.passage != "free":
                (blocked if crossing.passage == "blocked" else slow).update(cells)
            if not crossing.may_share:
                taken.update(cells)
    if state.zones:
        slow.update(*(zone.cells for zone in zones.known_to(state, me) if zone.rules.difficult))
    run.announce(step := StepCost(mover))
    alternating = places.alternating(run)
    known = barriers_of(state, mover)
    return board.Ground(
        known.map,
        board.SPAN[me.size],
        known,
        blocked,
        taken,
        slow,
        step.surcharge,
        alternating,
        mover.tally("diagonals") if alternating else 0,
        step.ignores_difficult,
    )


def _round_zones(
    mover: Fighter, known: board.Ground, start: Point, way: tuple[list[Point], list[int]]
) -> tuple[list[Point], list[int]]:
    """A way that costs no more and keeps out of zones that act on entry, or else this one."""
    (path, costs), me = way, mover.creature
    shunned = [
        zone
        for zone in zones.known_to(mover.run.state, me)
        if zone.rules.effects and "enter" in zone.rules.on
        if not (zones.holds(zone, me) or zones.holds(zone, me, path[-1]))
    ]
    if not any(zones.entered(zone, me, start, path) for zone in shunned):
        return way
    blocked = Either(known.blocked, {cell for zone in shunned for cell in zone.cells})
    return replace(known, blocked=blocked).route(start, path[-1], sum(costs)) or way


Footing = Callable[[Fighter, int], board.Ground]
"""Stands in for `ground` where a kind of movement has its own costs or obstacles."""


def reachable(mover: Fighter, budget: int, *, footing: Footing = ground) -> list[Point]:
    """Where a move could end, nearest first."""
    if mover.at is None or mover.run.state.map is None:
        return []
    budget = min(budget, _LONGEST)
    if mover.run.act:  # What steps cost may depend on the action that is under way.
        return _reachable(mover, budget, footing)
    return mover.run.remembered(_reachable, mover, budget, footing).copy()


def _reachable(mover: Fighter, budget: int, footing: Footing) -> list[Point]:
    assert mover.at
    return footing(mover, budget).reachable(mover.at, budget)


def require_unfrozen(act: Act) -> None:
    """Refuse a player's move while the GM has frozen movement."""
    if act.run.state.movement_paused and act.me.creature.player:
        is_exempt = act.run.seat in (GM, BOT) and not act.cause
        act.require(is_exempt, "cannot_move", "The GM has frozen movement.")


def plan(act: Act, budget: int, *, footing: Footing = ground) -> Walk:
    """Check the action's `to` or `path`, before it is declared. Off a map, any move will do.

    Outside a fight, one who can move at all may go as far as any move can.
    """
    me, args, budget = act.me, act.args, min(budget, _LONGEST)
    require_unfrozen(act)
    if budget > 0 and not (me.in_fight or act.is_reaction or act.forced):
        budget = _LONGEST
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
        if costs and act.run.state.zones:
            path, costs = _round_zones(me, known, start, (path, costs))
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
        walled = _walled(me, known.span, [start, *(path if args.path else [goal])])
        if args.path:
            act.refuse("cannot_move", walled or "That path is blocked, or skips a cell.")
        if any(cell in known.walls for cell in board.footprint(goal, known.span)):
            name = places.obstacle(me, board.footprint(goal, known.span))
            act.refuse("cannot_move", _in_the_way(name))
        act.refuse("out_of_range", f"{walled} No way there is within {length(budget)}.".lstrip())
    act.scratch(Planned).cost = cost
    return Walk(me, path, costs, 0, 0, budget, footing, act.run.progress)


def _walled(mover: Fighter, span: int, trail: list[Point]) -> str:
    """A sentence that names the first thin wall or door across a trail, if there is one."""
    for here, there in pairwise(trail):
        for a, b in zip(board.footprint(here, span), board.footprint(there, span), strict=True):
            if name := thin_obstacle(mover, a, b):
                return _in_the_way(name)
    return ""


def _in_the_way(name: str) -> str:
    return f"{name[0].upper()}{name[1:]} is in the way."
