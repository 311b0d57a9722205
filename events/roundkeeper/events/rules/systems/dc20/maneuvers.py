"""Contests of body against body."""

from roundkeeper.events.rules.kit import (
    Act,
    Choice,
    Field,
    Fighter,
    Item,
    Point,
    Rulebook,
    board,
    choose,
    effects,
    movement,
    objects,
    places,
    rolls,
)
from roundkeeper.events.rules.kit.parameters import cell, item, option, skill, target
from roundkeeper.events.rules.systems.dc20 import senses
from roundkeeper.events.rules.systems.dc20.attacks import melee_weapons
from roundkeeper.events.rules.systems.dc20.checks import EXTRA_AP, MARTIAL, fives, living
from roundkeeper.events.rules.systems.dc20.moving import run_up
from roundkeeper.events.rules.systems.dc20.stats import spaces
from roundkeeper.events.rules.systems.dc20.studying import has_learned

book = Rulebook()
_ROUGH = ("hostile", "loud")


def free_hands(fighter: Fighter) -> int:
    return fighter.free_hands - len(fighter.bearers("grappled"))


def _require_not_dwarfed(act: Act, victim: Fighter) -> None:
    message = f"{victim.name} is too big: it is two or more sizes larger than {act.me.name}."
    act.require(victim.size - act.me.size < 2, "bad_target", message)


def _wrestle(me: Fighter, victim: Fighter) -> rolls.Outcome:
    """Athletics against a Martial Check, in which size counts."""
    size = ("larger", 1) if me.size > victim.size else ("smaller", -1)
    advantages = [] if me.size == victim.size else [size]
    return rolls.contest(me, "athletics", victim, MARTIAL, advantages=advantages)


def _held_by_target(act: Act) -> list[Item]:
    """Its weapons come first."""
    seen = [each for each in act.target.held if act.me.id not in each.hidden_from]
    return sorted(seen, key=lambda each: each.damage is None)


def _known_to_be_held(act: Act) -> list[Item]:
    """What a form may name. With no item named, a disarm goes for a weapon."""
    held = _held_by_target(act)
    if senses.has_sheet_of(act.run.seat, act.target):
        return held
    is_studied = has_learned(act.me, act.target, "attacks")
    return [each for each in held if is_studied and each.damage is not None]


def _spaces_beside(victim: Fighter, known_to: Fighter) -> list[Point]:
    taken = places.occupied(victim.run, known_to)
    return [at for at in places.cells_near(victim, 1) if at not in taken]


@book.action(
    living(),
    item(_known_to_be_held),
    cell(lambda act: _spaces_beside(act.target, act.me), label="It falls at", required=False),
    EXTRA_AP,
    tags=_ROUGH,
    verb="tries to disarm",
)
def disarm(act: Act) -> None:
    """An attack check against the target's athletics, acrobatics or trickery, within your melee
    reach (R). It has ADV if it holds the item in two hands. You have DisADV if it is larger, and
    cannot try if it is two sizes larger. The item falls in a free Space that you choose next to
    it."""
    me, victim, landing = act.me, act.target, act.args.to
    act.within(victim, max(weapon.reach for weapon in melee_weapons(me)))
    _require_not_dwarfed(act, victim)
    held = act.item(_held_by_target(act))
    if held is None or held not in victim.held:
        act.refuse("bad_target", f"{victim.name} holds nothing to knock away.")
    free = _spaces_beside(victim, me)
    if landing and places.on_board(victim):
        message = f"The item must fall in a free Space next to {victim.name}."
        act.require(landing in free, "bad_target", message)
    act.declare(tags=("melee",))
    outcome = rolls.contest(
        me,
        "attack",
        victim,
        (*MARTIAL, "trickery"),
        advantages=[("smaller", -1)] if victim.size > me.size else [],
        defender_advantages=[("two hands", 1)] if held.hands == 2 else [],
    )
    if outcome.won and victim.item(held.id):
        objects.drop(victim, held, landing or next(iter(free), None))


@book.action(living(1), EXTRA_AP, tags=_ROUGH, verb="tries to grapple")
def grapple(act: Act) -> None:
    """With a free hand, your athletics against the target's Martial Check. It is grappled, and the
    hand stays busy until you let go (R)."""
    me, victim = act.me, act.target
    held = victim.effect("grappled", me)
    act.require(not held, "bad_target", f"{me.name} holds {victim.name} already.")
    act.require(free_hands(me) > 0, "forbidden", f"{me.name} needs a free hand to grapple.")
    _require_not_dwarfed(act, victim)
    act.declare()
    if _wrestle(me, victim).won:
        effects.apply(victim, "grappled", source=me)


@book.action(
    skill(*MARTIAL), target(required=False), EXTRA_AP, tags=("recover",), verb="tries to escape"
)
def escape(act: Act) -> None:
    """Your Martial Check against the grappler's athletics, to end the grapple. A hold that is no
    creature's has DC 10 (R)."""
    me = act.me
    hold = me.effect("grappled", act.target if act.args.target else None)
    if hold is None:
        act.refuse("bad_target", f"{me.name} is not in that grapple.")
    holder = act.run.fighter(hold.source)
    act.declare(target=holder)
    stat = act.option
    tried = rolls.contest(me, stat, holder, "athletics") if holder else rolls.check(me, stat, 10)
    if tried.won:
        effects.end(me, hold, me, " breaks free")


@book.action(target(required=False), cost=0, verb="lets go of")
def release(act: Act) -> None:
    """† Let go of a creature that you grapple."""
    me = act.me
    held = act.target if act.args.target else next(iter(me.bearers("grappled")), None)
    if not (held and (hold := held.effect("grappled", me))):
        act.refuse("bad_target", f"{me.name} has no such hold.")
    act.declare(target=held)
    effects.end(held, hold)


_QUARTER_TURNS = {"away": 0, "left": 1, "right": -1}
"""Clockwise from straight away. The target faces the shover, so its left is the shover's right."""


@book.action(
    option(*_QUARTER_TURNS, label="Direction"), living(1), EXTRA_AP, tags=_ROUGH, verb="shoves"
)
def shove(act: Act) -> None:
    """Your athletics against the Martial Check of a creature within 1 Space. Push it 1 Space, and
    up to 1 more for each 5: away, or to its left or right as it faces you. Once you know the result
    you may give up 1 Space to knock it prone."""
    me, victim = act.me, act.target
    _require_not_dwarfed(act, victim)
    act.declare()
    outcome = _wrestle(me, victim)
    if not outcome.won:
        return
    most = 1 + fives(outcome)
    choices = (
        _push_choice("push", f"Push it {spaces(most)}", 1, most),
        _push_choice("prone", f"Push it {spaces(most - 1)} and knock it prone", 0, most - 1),
    )
    reply = choose(me, me, " has ", victim, " off balance.", among=choices)
    prone = reply.choice == "prone"
    away = places.heading(me, victim)
    direction = board.turned(away, 2 * _QUARTER_TURNS[act.option]) if away else None
    fewer = reply.args.amount if most > 1 else None
    movement.push(victim, direction, most - prone if fewer is None else fewer)
    if prone:
        effects.set_condition(victim, "prone", True)


def _push_choice(key: str, label: str, least: int, most: int) -> Choice:
    fewer = Field("amount", "number", "Spaces, if fewer", minimum=least, maximum=most)
    return Choice(key, label, arguments=(fewer,) if most > least else ())


@book.action(living(1), EXTRA_AP, tags=_ROUGH, verb="tries to tackle")
def tackle(act: Act) -> None:
    """After a straight run-up of 2 Spaces, your athletics against the Martial Check of a creature
    that is next to you, on any side, and no larger. You both slide on 1 Space, and 1 more for each
    5, and end prone with the target grappled. Any other action spoils the run-up (R)."""
    me, victim = act.me, act.target
    length, direction = run_up(me)
    act.require(victim.size <= me.size, "bad_target", f"{victim.name} is larger than {me.name}.")
    act.require(length >= 2, "forbidden", "A tackle needs a straight run-up of 2 Spaces.")
    onward = direction if length else places.heading(me, victim)
    act.declare()
    outcome = _wrestle(me, victim)
    if not outcome.won:
        return
    theirs = movement.free_run(victim, onward, 1 + fives(outcome), ignoring=[me])
    mine = movement.free_run(me, onward, len(theirs), ignoring=[victim])
    movement.shift((victim, theirs[: len(mine)]), (me, mine))
    effects.set_condition(me, "prone", True)
    effects.set_condition(victim, "prone", True)
    if not me.prevented("action"):
        effects.apply(victim, "grappled", source=me)
