"""Speed, and what can happen in the middle of a move."""

from dataclasses import dataclass, field

from msgspec.structs import astuple

from roundkeeper.events import board
from roundkeeper.events.model.state import Point
from roundkeeper.events.rules.kit import Cue, Fighter, movement, offer, places, triggered
from roundkeeper.events.rules.systems.action_dice import stealth


def normal_speed(fighter: Fighter) -> int:
    return max(fighter.stat("speed"), 0)


def speed(fighter: Fighter) -> int:
    """Before any trip, which takes its half from what is left and not from the whole."""
    if fighter.has("grappled"):
        return 0
    return normal_speed(fighter) // 2 if fighter.has("prone") else normal_speed(fighter)


def movement_left(fighter: Fighter) -> int:
    return max(speed(fighter) - fighter.tally("moved"), 0)


def times_tripped(fighter: Fighter) -> int:
    return sum(effect.level or 1 for effect in fighter.effects("tripped"))


def halved(cells: int, times: int) -> int:
    return max(cells, 0) >> times


def floats(fighter: Fighter) -> bool:
    return places.stands_in(fighter, "zero_gravity")


class _Underfoot(board.Ground):
    """A walk can end in zero gravity, but cannot go on from there."""

    def step_cost(self, a: Point, b: Point, diagonals: int) -> int | None:
        if self.map.zero_gravity.isdisjoint(board.footprint(a, self.span)):
            return super().step_cost(a, b, diagonals)
        return None


def on_foot(mover: Fighter, near: int) -> board.Ground:
    known = movement.ground(mover, near)
    if not known.map.zero_gravity:
        return known
    return _Underfoot(*astuple(known))


@dataclass(slots=True)
class _Journey:
    """One move, followed a step at a time."""

    mover: Fighter
    budget: int
    trail: list[Point] = field(default_factory=list)
    """The cells that it has left."""

    def before_step(self, route: movement.Walk) -> None:
        mover, ahead = self.mover, route.path[0]
        left_behind = [
            other
            for other in _neighbours(mover)
            if not places.in_range(mover, other, 1, standing_at=ahead)
        ]
        before = times_tripped(mover)
        offer(Cue("leaving", mover, (mover, " is moving away.")), left_behind)
        if trips := times_tripped(mover) - before:
            left = halved(self.budget - route.spent, trips)
            self.budget = route.spent + left
            route.limit(left)

    def after_step(self, route: movement.Walk, origin: Point) -> None:
        mover = self.mover
        self.trail.append(origin)
        stealth.check_cover(mover)
        cue = Cue("approaches", mover, (mover, " has come near."), origin=origin)
        offer(cue, [other for other in _lying_in_wait(mover) if _awaits(other, cue)])

    def give_way(self) -> None:
        """One who was stopped while passing through another's cell falls back to a free one."""
        mover = self.mover
        taken = {cell for other in mover.others() for cell in places.cells_of(other)}
        span = board.SPAN[mover.creature.size]
        if self.trail and self.trail[0] != mover.at and taken.intersection(places.cells_of(mover)):
            for steps, at in enumerate(back := self.trail[::-1], 1):
                if taken.isdisjoint(board.footprint(at, span)):
                    movement.shift((mover, back[:steps]))
                    return


def _neighbours(mover: Fighter, standing_at: Point | None = None) -> list[Fighter]:
    return [
        other
        for other in mover.enemies()
        if other.hp > 0 and places.in_range(mover, other, 1, standing_at=standing_at)
    ]


def _lying_in_wait(mover: Fighter) -> list[Fighter]:
    return [other for other in mover.others() if other.has("holding")]


def _awaits(holder: Fighter, cue: Cue) -> bool:
    return any(triggered(holder, effect, cue) for effect in holder.effects("holding"))


def _may_be_interrupted(route: movement.Walk) -> bool:
    mover = route.mover
    return bool(
        mover.creature.hidden_from
        or _lying_in_wait(mover)
        or any(_neighbours(mover, at) for at in (mover.at, *route.path[:-1]))
    )


def travel(route: movement.Walk, budget: int) -> int:
    """Take a planned move, and say how much of its budget was used or lost to trips."""
    mover = route.mover
    journey, lurkers = _Journey(mover, budget), stealth.behind_cover_from(mover)
    if _may_be_interrupted(route):
        movement.walk(route, before_step=journey.before_step, after_step=journey.after_step)
        journey.give_way()
    else:
        movement.walk(route)
    stealth.uncover(mover, lurkers)
    return route.spent + budget - journey.budget


def travel_apart(route: movement.Walk, budget: int) -> None:
    """Take a move that has a budget of its own. Only a trip touches the turn's allowance."""
    mover = route.mover
    before = times_tripped(mover)
    travel(route, budget)
    left = movement_left(mover)
    mover.count("moved", by=left - halved(left, max(times_tripped(mover) - before, 0)))
