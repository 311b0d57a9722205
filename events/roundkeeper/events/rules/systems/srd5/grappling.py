"""Grappling, shoving, and getting free. `holds.py` has what follows from a grapple."""

from roundkeeper.events.rules.kit import (
    Act,
    Effect,
    Fighter,
    Rulebook,
    effects,
    movement,
    places,
    rolls,
)
from roundkeeper.events.rules.kit.parameters import option, skill, target
from roundkeeper.events.rules.systems.srd5.dying import require_alive

book = Rulebook()
_WRESTLING = ("athletics", "acrobatics")
_ROUGH = ("hostile", "maneuver")
_USUAL_DC = 10


def free_hands(fighter: Fighter) -> int:
    """Each creature that it grapples takes one."""
    return fighter.free_hands - len(fighter.bearers("grappled"))


def _opponent(act: Act) -> Fighter:
    me, other = act.me, act.target
    require_alive(act, other)
    message = f"{other.name} is more than one size larger than {me.name}."
    act.require(other.size <= me.size + 1, "bad_target", message)
    return other


@book.action(target(1), tags=_ROUGH, verb="tries to grapple")
def grapple(act: Act) -> None:
    """With a free hand, seize a creature at most one size larger: your Athletics must beat its
    Athletics or Acrobatics. The grapple ends if you are incapacitated, or it is moved out of your
    reach."""
    me, other = act.me, _opponent(act)
    is_held = other.effect("grappled", me)
    act.require(not is_held, "bad_target", f"{me.name} holds {other.name} already.")
    act.require(free_hands(me) > 0, "forbidden", f"{me.name} needs a free hand to grapple.")
    act.declare()
    if rolls.contest(me, "athletics", other, _WRESTLING).won:
        effects.apply(other, "grappled", source=me)


@book.action(option("prone", "push", label="To"), target(1), tags=_ROUGH, verb="shoves")
def shove(act: Act) -> None:
    """Knock a creature `prone`, or `push` it 5 ft away. It may be at most one size larger, and
    your Athletics must beat its Athletics or Acrobatics."""
    me, other = act.me, _opponent(act)
    act.declare()
    if not rolls.contest(me, "athletics", other, _WRESTLING).won:
        return
    if act.option == "prone":
        effects.set_condition(other, "prone", True)
    else:
        movement.push(other, places.heading(me, other), 1)


def _bonds(fighter: Fighter) -> list[Effect]:
    """What holds it, other than a grapple, and has a DC to break."""
    run = fighter.run
    return [
        each
        for each in fighter.creature.effects
        if each.level and each.name not in ("grappled", "exhaustion")
        if (condition := run.system.condition(run.state, each.name))
        and "move" in condition.prevents
    ]


def _what_to_escape(act: Act) -> tuple[Fighter, Effect]:
    """Who is to be freed, and from what."""
    me = act.me
    mine = [*me.effects("grappled"), *_bonds(me)]
    if act.args.target is None:
        if not mine:
            act.refuse("bad_target", f"Nothing holds {me.name} that it could escape.")
        return me, mine[0]
    other = act.target
    if hold := next((each for each in mine if each.source == other.id), None):
        return me, hold
    if me.is_enemy(other) or not (theirs := _bonds(other)):
        act.refuse("bad_target", f"{other.name} neither holds {me.name} nor is an ally to free.")
    act.within(other, 1)
    return other, theirs[0]


@book.action(skill(*_WRESTLING), target(required=False), tags=("recover",), verb="tries to escape")
def escape(act: Act) -> None:
    """End a grapple with Athletics or Acrobatics, against its escape DC (the effect's `level`) or
    else the grappler's Athletics. With neither, the DC is 10 (R). Webs and other bonds that have a
    `level` take a Strength check against it, which you may also make for an ally within 5 ft."""
    me, (captive, hold) = act.me, _what_to_escape(act)
    holder = act.run.fighter(hold.source)
    act.declare(verb="" if captive == me else "tries to free")
    if hold.name != "grappled":
        tried = rolls.check(me, "str", hold.level, target=holder)
    elif holder and not hold.level:
        tried = rolls.contest(me, act.option, holder, "athletics")
    else:
        tried = rolls.check(me, act.option, hold.level or _USUAL_DC, target=holder)
    if tried.won:
        effects.end(captive, hold, captive, " breaks free")


@book.action(target(required=False), cost=0, any_time=True, verb="lets go of")
def release(act: Act) -> None:
    """Let go of a creature that you grapple. It is free, and can be done at any time."""
    me = act.me
    held = act.target if act.args.target else next(iter(me.bearers("grappled")), None)
    if not (held and (holds := held.effects("grappled", me))):
        act.refuse("bad_target", f"{me.name} has no such hold.")
    act.declare(target=held)
    for hold in holds:
        effects.end(held, hold)
