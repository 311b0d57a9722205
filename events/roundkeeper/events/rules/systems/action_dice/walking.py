"""Going from cell to cell, and what can happen on the way: trips, held actions, being seen."""

from collections.abc import Callable
from dataclasses import dataclass, field

from msgspec.structs import astuple

from roundkeeper.events.rules.kit import (
    Act,
    Cue,
    Fighter,
    Point,
    board,
    effects,
    movement,
    offer,
    places,
)
from roundkeeper.events.rules.systems.action_dice import speed, stealth

Budget = Callable[[Act], int]
"""How far one kind of move can go, as things stand."""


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
    """What the move may cost, less what trips have taken."""
    allowance: Callable[[], int]
    """What it could cost if it began now."""
    trail: list[Point] = field(default_factory=list)
    """The cells that it has left."""

    def before_step(self, route: movement.Walk) -> None:
        mover, ahead = self.mover, route.path[0]
        left_behind = [
            other
            for other in _neighbours(mover)
            if not places.in_range(mover, other, 1, standing_at=ahead)
        ]
        before = speed.times_tripped(mover)
        offer(Cue("leaving", mover, (mover, " is moving away.")), left_behind)
        if trips := speed.times_tripped(mover) - before:
            left = speed.halved(self.budget - route.spent, trips)
            self.budget = route.spent + left
            route.limit(left)

    def after_step(self, route: movement.Walk, origin: Point) -> None:
        mover = self.mover
        self.trail.append(origin)
        stealth.check_cover(mover)
        before = speed.present(mover)
        cue = Cue("approaches", mover, (mover, " has come near."), origin=origin)
        offer(cue, _awaiting_an_approach(mover))
        if speed.present(mover) < before:  # A held action may have knocked it prone.
            route.limit(self.allowance() - route.spent)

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


def _awaiting_an_approach(mover: Fighter) -> list[Fighter]:
    return [
        other
        for other in mover.others()
        if (held := other.effect("holding")) and held.trigger and held.trigger.kind == "approaches"
    ]


def _may_be_interrupted(route: movement.Walk) -> bool:
    mover = route.mover
    return bool(
        mover.creature.hidden_from
        or any(other.has("holding") for other in mover.others())
        or any(_neighbours(mover, at) for at in (mover.at, *route.path[:-1]))
    )


def travel(act: Act, route: movement.Walk, budget: Budget) -> int:
    """Take a planned move, and say how much of its budget was used or lost to trips."""
    mover, whole = act.me, budget(act)
    journey, lurkers = _Journey(mover, whole, lambda: budget(act)), stealth.behind_cover_from(mover)
    if _may_be_interrupted(route):
        movement.walk(route, before_step=journey.before_step, after_step=journey.after_step)
        journey.give_way()
    else:
        movement.walk(route)
    stealth.uncover(mover, lurkers)
    if act.run.active is None:
        effects.end(mover, "tripped", "the move is over")
    return route.spent + whole - journey.budget


def travel_apart(act: Act, route: movement.Walk, budget: Budget) -> None:
    """Take a move that has a budget of its own. Only a trip touches the turn's allowance."""
    before = speed.times_tripped(act.me)
    travel(act, route, budget)
    left = speed.movement_left(act.me)
    act.me.count("moved", by=left - speed.halved(left, speed.times_tripped(act.me) - before))
