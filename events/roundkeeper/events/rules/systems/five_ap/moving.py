"""Moving, on one's turn and in answer to an enemy."""

from roundkeeper.events.rules.kit import (
    Act,
    Rulebook,
    movement,
    places,
)
from roundkeeper.events.rules.kit.parameters import cell
from roundkeeper.events.rules.systems.five_ap.fighting import UNARMED, reach

book = Rulebook()
STRIDE = 3
STRIDE_TO = cell(lambda act: movement.reachable(act.me, STRIDE))


def _stride(act: Act, *, provokes: bool) -> None:
    me = act.me
    if me.bearers("grappled"):
        act.require(False, "cannot_move", f"{me.name} must let go to move.")
    if me.has("grappled"):
        act.require(False, "cannot_move", f"{me.name} is grappled.")
    route = movement.plan(act, STRIDE)
    act.declare()
    movement.walk(route, provokes=provokes)


@book.action(STRIDE_TO, tags=("move",), verb="moves")
def move(act: Act) -> None:
    """Move up to 3 m."""
    _stride(act, provokes=True)


def _is_newly_threatened(act: Act) -> bool:
    me, mover, origin = act.me, act.cue.actor, act.cue.origin
    return (
        me.is_enemy(mover)
        and me.perceives(mover)
        and any(
            places.in_range(mover, me, threat)
            and not places.in_range(mover, me, threat, standing_at=origin)
            for threat in map(reach, mover.weapons or [UNARMED])
        )
    )


@book.action(
    STRIDE_TO, on=("moves",), only=_is_newly_threatened, cost=2, tags=("move",), verb="repositions"
)
def reposition(act: Act) -> None:
    """When an enemy's move brings you within the range of any weapon that it holds, move up to 3 m
    after that move ends. It triggers nothing (R)."""
    _stride(act, provokes=False)
