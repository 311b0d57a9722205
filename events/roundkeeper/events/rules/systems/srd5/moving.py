"""Moving, dashing, standing up and dropping prone."""

from dataclasses import dataclass
from dataclasses import replace as vary

from msgspec.structs import replace

from roundkeeper.events.rules.kit import (
    Act,
    Field,
    Fighter,
    Pick,
    Point,
    Rulebook,
    board,
    effects,
    homebrew,
    movement,
    places,
)
from roundkeeper.events.rules.kit.parameters import cell, number, targets
from roundkeeper.events.rules.kit.stages import Crossing, StepCost
from roundkeeper.events.rules.systems.srd5 import holds, opportunity
from roundkeeper.events.rules.systems.srd5.conditions import sources_of
from roundkeeper.events.rules.systems.srd5.speed import (
    CELL,
    add_dash,
    feet_left,
    settle,
    speed_of,
)

book = Rulebook()


@book.listen()
def other_creatures_are_difficult_ground(crossing: Crossing) -> None:
    """A foe that is up bars the way, unless the two are at least two sizes apart.

    One with the trait `swarm` shares anyone's space.
    """
    if "swarm" in (*crossing.fighter.creature.traits, *crossing.other.creature.traits):
        crossing.passage, crossing.may_share = "difficult", True
    if crossing.passage == "free" or abs(crossing.fighter.size - crossing.other.size) >= 2:
        crossing.passage = "difficult"
    if crossing.other.has("dead"):
        crossing.may_share = True


@book.listen()
def crawling_and_flying(step: StepCost) -> None:
    if step.fighter.has("prone"):
        step.surcharge += 1
    elif step.fighter.stat("fly") > 0:
        step.ignores_difficult = True


@dataclass(frozen=True)
class _Barred:
    """The cells that are blocked, and those nearer than the mover is to something that it fears."""

    ground: board.Ground
    fears: list[tuple[Point, int, int]]
    """The cell, span and distance of each."""

    def __contains__(self, cell: object) -> bool:
        assert isinstance(cell, tuple)
        return cell in self.ground.blocked or any(
            board.distance(cell, 1, at, span, alternating=self.ground.alternating) < apart
            for at, span, apart in self.fears
        )


def _feared(mover: Fighter) -> list[Fighter]:
    sources = sources_of(mover, "frightened")
    return [e for e in sources if e and e != mover and mover.perceives(e) and not e.has("dead")]


def _footing(mover: Fighter, near: int) -> board.Ground:
    ground = movement.ground(mover, near)
    fears = [
        (*square, places.distance(mover, each) or 0)
        for each in _feared(mover)
        if (square := places.square(each))
    ]
    return replace(ground, blocked=_Barred(ground, fears)) if fears else ground


def _has_tag_from_outside(act: Act, tag: str) -> bool:
    return act.free and act.outer is not None and tag in act.outer.tags


def _is_granted(act: Act) -> bool:
    """Whether an ability or a readied action gives this move, so that it is not the turn's own."""
    return act.action.id == "move" and (act.free or not act.me.is_active) and act.me.in_fight


def _feet(act: Act) -> int:
    if _is_granted(act):
        return speed_of(act.me) // (2 if _has_tag_from_outside(act, "half_speed") else 1)
    return feet_left(act.me, dashing=act.action.id == "dash")


def _feet_a_cell(mover: Fighter) -> int:
    return 2 * CELL if holds.is_burdened(mover) else CELL


def _destinations(act: Act) -> list[Point]:
    return movement.reachable(act.me, _feet(act) // _feet_a_cell(act.me), footing=_footing)


def _only_off_the_map(act: Act, field: Field) -> Field | None:
    return None if places.on_board(act.me) else field


def _foes_to_leave(act: Act) -> list[Pick]:
    me = act.me
    foes = () if places.on_board(me) else me.enemies()
    return [Pick(each.id, each.name) for each in foes if me.perceives(each) and each.hp > 0]


_FEET = vary(number("amount", 1, 1000, label="Feet, if not all"), tailor=_only_off_the_map)
_LEAVING = vary(
    targets(8, name="leaving", least=0),
    label="Out of the reach of",
    picks=_foes_to_leave,
    tailor=_only_off_the_map,
)


def _require_speed(act: Act) -> None:
    """Moving and standing are no actions, so one who is only incapacitated can still do them."""
    me = act.me
    if held := me.prevented("move", act.action.id):
        act.require(False, "cannot_move", f"{me.name} is {held.replace('_', ' ')}.")
    act.require(speed_of(me), "cannot_move", f"{me.name} has a speed of 0.")


def _plan(act: Act) -> tuple[movement.Walk, int]:
    """The route, and the feet that it takes."""
    me, feet, rate = act.me, _feet(act), _feet_a_cell(act.me)
    if not places.on_board(me):
        wanted = act.args.amount or feet
        act.require(feet, "cannot_move", f"{me.name} has no movement left.")
        act.require(wanted <= feet, "out_of_range", f"{me.name} can go {feet} ft.")
        return movement.plan(act, 1), wanted
    goal = act.args.path[-1] if act.args.path else act.args.to
    for dread in _feared(me) if goal else ():
        now, then = places.distance(me, dread), places.distance(me, dread, standing_at=goal)
        message = f"{me.name} is frightened of {dread.name}, and cannot move nearer."
        act.require((then or 0) >= (now or 0), "cannot_move", message)
    route = movement.plan(act, feet // rate, footing=_footing)
    return route, route.cost * rate


def _travel(act: Act, route: movement.Walk, feet: int, *, paid: int) -> None:
    """Go by a route that takes so many feet, of which some are paid, and pay for what it took."""
    me, rate, on_board = act.me, _feet_a_cell(act.me), places.on_board(act.me)
    provokes = not _has_tag_from_outside(act, "unprovoking")
    guards = opportunity.guards_along(me, route.path) if provokes else []
    is_own = not _is_granted(act)
    if is_own:
        settle(me, spending=-paid)
    homebrew.start_run_up(me)

    def before_step(route: movement.Walk) -> None:
        opportunity.provoke(me, guards, route.path[0])
        if route.footing and me.at and me.in_fight:  # It may have been slowed or knocked prone.
            ground = route.footing(me, len(route.path))
            route.costs = ground.costs(me.at, route.path) or route.costs
            most = feet_left(me) if is_own else _feet(act)
            route.limit(most // rate - route.spent)

    if provokes and not on_board and act.action.id == "move":
        opportunity.provoke(me, act[_LEAVING], None)
    is_stepwise = guards or act.run.state.zones
    if act.forced or not me.prevented("move"):
        movement.walk(
            route,
            before_step=before_step if is_stepwise else None,
            after_step=holds.drag if me.bearers("grappled") else None,
        )
    if is_own:
        took = route.spent * rate if on_board else feet
        settle(me, spending=min(took, paid) if act.forced else took)


@book.action(
    cell(_destinations),
    _FEET,
    _LEAVING,
    cost=0,
    tags=("move", "effortless"),
    verb="moves",
    cost_text="movement",
)
def move(act: Act) -> None:
    """Spend feet of movement, in as many parts as you like. A cell takes 5 ft; it takes 5 more if
    it is difficult or another creature's, and 5 more if you crawl. You cannot cross a foe that is
    within one size of you. Those you grapple come along, at double the cost unless they are two
    sizes smaller. With no map, give the feet in `amount`, and in `leaving` the foes whose reach you
    leave (R). One with the trait `swarm` may share anyone's space."""
    _require_speed(act)
    route, feet = _plan(act)
    act.declare(also={} if _is_granted(act) else {"movement": min(feet, act.me.pool("movement"))})
    _travel(act, route, feet, paid=act.cost.get("movement", 0))


@book.action(
    vary(cell(lambda _: (), required=False), tailor=lambda *_: None),
    tags=("move",),
    verb="dashes",
    needs_turn=True,
)
def dash(act: Act) -> None:
    """Gain your speed again as movement for this turn. With `to`, you also move there at once."""
    me = act.me
    act.require(me.is_active, "not_your_turn", f"{me.name} can dash only on its own turn.")
    _require_speed(act)
    planned = _plan(act) if act.args.to or act.args.path else None
    act.declare()
    add_dash(me)
    if planned:
        _travel(act, *planned, paid=0)


@book.action(cost=0, tags=("recover", "effortless"), verb="stands up", cost_text="half your speed")
def stand(act: Act) -> None:
    """Stop being prone, for movement equal to half your speed. You cannot with a speed of 0."""
    me = act.me
    if not me.effect("prone"):
        act.refuse("bad_request", f"{me.name} is not prone.")
    _require_speed(act)
    act.declare(also={"movement": speed_of(me) // 2})
    effects.end(me, "prone")


@book.action(cost=0, verb="drops prone")
def drop_prone(act: Act) -> None:
    """Lie down. It takes no movement."""
    if act.me.has("prone"):
        act.refuse("bad_request", f"{act.me.name} is prone already.")
    act.declare()
    effects.apply(act.me, "prone")
