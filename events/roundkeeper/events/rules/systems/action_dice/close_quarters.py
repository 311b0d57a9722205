"""Hands on another creature: shove, grapple, escape, release and assist."""

from roundkeeper.events.rules.kit import (
    Act,
    Point,
    Rulebook,
    board,
    choose,
    effects,
    movement,
    places,
    rolls,
)
from roundkeeper.events.rules.kit.parameters import ally_as_target, cell, skill, target
from roundkeeper.events.rules.systems.action_dice import nearby
from roundkeeper.events.rules.systems.action_dice.carrying import free_hands

book = Rulebook()
WRIGGLES = ("acrobatics", "athletics")
_WRIGGLE = skill(*WRIGGLES)


def _shove_cells(act: Act) -> list[Point]:
    """Where the target could go, as far as the shover knows. Straight back is first."""
    away, start = places.heading(act.me, act.target), act.target.at
    if away is None or start is None:
        return []
    return nearby.room(act, start, (board.turned(away, n) for n in (0, 1, -1, 2, -2, 3, -3, 4)))


def _shove_direction(act: Act) -> Point | None:
    victim, start = act.target, act.target.at
    if start is None or not places.on_board(victim):
        return None
    room = _shove_cells(act)
    goal = act.args.to or next(iter(room), None)
    if goal is None:
        act.refuse("cannot_move", f"There is no room to shove {victim.name} into.")
    direction = (goal[0] - start[0], goal[1] - start[1])
    if direction not in board.DIRECTIONS:
        act.refuse("out_of_range", f"A shove moves {victim.name} exactly 5 ft.")
    act.require(goal in room, "cannot_move", f"There is no room for {victim.name} there.")
    return direction


@book.action(
    target(1),
    cell(_shove_cells, label="Push to", required=False),
    tags=("attack",),
    verb="tries to shove",
)
def shove(act: Act) -> None:
    """Your might against the might of a creature within 5 ft that is your size or smaller
    (R: `shove_defence`). Push it 5 ft in any direction. If you name no cell, it goes as nearly
    straight back as there is room for (R)."""
    me, victim = act.me, act.target
    act.require(victim.size <= me.size, "bad_target", "You can only shove your size or smaller.")
    direction = _shove_direction(act)
    act.declare()
    defences = tuple(dict.fromkeys(("might", *act.run.setting("shove_defence"))))
    if rolls.contest(me, "might", victim, defences).won:
        pushed = movement.push(victim, direction, 1)
        if direction and not pushed:
            act.run.note(victim, " is stopped by something in the way.")


@book.action(target(1), tags=("attack",), verb="tries to grapple")
def grapple(act: Act) -> None:
    """With a free hand, seize a creature within 5 ft that is at most one size larger: your
    athletics against its acrobatics or athletics. It is `grappled`, which keeps that hand busy.
    There is no damage to dodge (R)."""
    me, victim = act.me, act.target
    act.require(
        victim.size <= me.size + 1, "bad_target", "You can grapple at most one size above your own."
    )
    act.require(
        not victim.effect("grappled", me), "bad_target", f"{me.name} holds {victim.name} already."
    )
    act.require(free_hands(me) > 0, "bad_target", f"{me.name} needs a free hand to grapple.")
    act.declare()
    if rolls.contest(me, "athletics", victim, WRIGGLES).won:
        effects.apply(victim, "grappled", source=me)


@book.action(_WRIGGLE, target(required=False), tags=("recover",))
def escape(act: Act) -> None:
    """Your acrobatics or athletics, by default the better, against your grappler's athletics. You
    win ties. If no creature is holding you, the GM rules on it (R)."""
    me = act.me
    if not me.has("grappled"):
        act.refuse("bad_target", f"{me.name} is not grappled.")
    hold = me.effect("grappled", act.target if act.args.target else None)
    if hold is None:
        act.refuse("bad_target", f"{act.target.name} is not holding {me.name}.")
    holder = act.run.fighter(hold.source)
    act.declare(target=holder, verb="tries to escape from" if holder else "tries to escape")
    if holder:
        freed = rolls.contest(me, act[_WRIGGLE], holder, "athletics").won
    else:
        answers = ("breaks_free", "stays_held")
        ruling = choose(me, "Does ", me, " break free?", among=answers, kind="ruling")
        freed = ruling.choice == "breaks_free"
    if freed:
        effects.end(me, hold, me, " breaks free")


@book.action(target(required=False), cost=0)
def release(act: Act) -> None:
    """It takes no die. Let go of a creature that you grapple or, if you name none, of all (R)."""
    me = act.me
    held = [each for each in me.bearers("grappled") if act.args.target in (None, each.id)]
    if not held:
        whom = act.target.name if act.args.target else "anyone"
        act.refuse("bad_target", f"{me.name} is not grappling {whom}.")
    act.declare(verb="lets go of" if act.args.target else "lets go")
    for captive in held:
        for hold in captive.effects("grappled", me):
            effects.end(captive, hold, me, " lets go")


@book.action(target(1), verb="assists", tidy=ally_as_target)
def assist(act: Act) -> None:
    """Give a creature within 5 ft advantage on its next skill roll."""
    act.declare()
    effects.apply(act.target, "assisted")
