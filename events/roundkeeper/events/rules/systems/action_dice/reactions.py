"""The three defences, and the trip. Releasing a held action is in `holding`."""

from collections.abc import Callable

from roundkeeper.events.rules.kit import Act, Rule, Rulebook, effects, rolls
from roundkeeper.events.rules.systems.action_dice import speed

book = Rulebook()
_Types = tuple[str, ...]


def _is_physical(types: _Types) -> bool:
    return "instantaneous" not in types and (not types or "physical" in types or "kinetic" in types)


def _is_instantaneous(types: _Types) -> bool:
    return "instantaneous" in types


def _is_mental(types: _Types) -> bool:
    return "mental" in types


def _defence(verb: str, of: Callable[[_Types], bool], *needed: str) -> Callable[[Rule], Rule]:
    """A reaction to damage that has the tags `needed`, and a part whose types it can take off."""

    def can_help(act: Act) -> bool:
        harm = act.cue.harm
        return bool(harm and set(needed) <= set(harm.tags) and harm.amount_of(of))

    return book.action(on=("harmed",), only=can_help, tags=("defend", "repeatable"), verb=verb)


def _take_off(act: Act, skill: str, of: Callable[[_Types], bool]) -> None:
    assert act.cue.harm, "The kit gives every `harmed` cue its harm."
    act.declare()
    act.cue.harm.reduce(act.action.id, rolls.roll_stat(act.me, skill).total, of=of)


@_defence("dodges", _is_physical, "attack")
def dodge(act: Act) -> None:
    """When a physical attack targets you, take an acrobatics roll off its physical damage, down to
    0. Repeatable. Kinetic and untyped damage are physical, and instantaneous damage cannot be
    dodged (R)."""
    _take_off(act, "acrobatics", _is_physical)


@_defence("braces", _is_instantaneous)
def brace(act: Act) -> None:
    """When you take instantaneous damage from any source, take a might roll off it, down to 0.
    Repeatable."""
    _take_off(act, "might", _is_instantaneous)


@_defence("withstands", _is_mental)
def withstand(act: Act) -> None:
    """When you take mental damage from any source, take an endurance roll off it, down to 0.
    Repeatable."""
    _take_off(act, "endurance", _is_mental)


@book.action(on=("leaving",), tags=("once_a_round",), verb="tries to trip")
def trip(act: Act) -> None:
    """When an enemy within 5 ft moves away from you, roll your acrobatics against its athletics or
    acrobatics. You win ties. Its speed is halved for this turn: the movement that it had left
    before that step, and any later dash. It goes as far as that allows (R). Once a round, counted
    by the table's rounds. It is offered only against enemies, at the step that takes them out of
    your reach (R)."""
    me, mover = act.me, act.cue.actor
    act.require(me.perceives(mover), "bad_target", "You cannot trip what is hidden from you.")
    act.require(not me.tally("trips", "round"), "already_used", "A trip is once a round.")
    act.within(mover, 1)
    act.declare(target=mover)
    me.count("trips", "round")
    if rolls.contest(me, "acrobatics", mover, ("athletics", "acrobatics")).won:
        tripped = speed.Tripped(speed.times_tripped(mover) + 1)
        ends = effects.this_turn_end(act.run)
        effects.apply(mover, "tripped", ends=ends, data=tripped, label=tripped.label)
