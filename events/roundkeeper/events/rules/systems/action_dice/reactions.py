"""The three defences, and the trip. Releasing a held action is in `holding`."""

from roundkeeper.events.rules.kit import Act, Rulebook, damage, effects, rolls
from roundkeeper.events.rules.systems.action_dice import pace

book = Rulebook()
_DEFENCE = ("defend", "repeatable")


def _harm(act: Act) -> damage.Harm:
    assert act.cue.harm, "The kit gives every `harmed` cue its harm."
    return act.cue.harm


def _is_physical_attack(act: Act) -> bool:
    harm = _harm(act)
    is_physical = not harm.types or "physical" in harm.types or "kinetic" in harm.types
    return "attack" in harm.tags and is_physical and "instantaneous" not in harm.types


def _defend_with(act: Act, skill: str) -> None:
    act.declare()
    _harm(act).reduce(act.action.id, rolls.roll_stat(act.me, skill).total)


@book.action(on=("harmed",), only=_is_physical_attack, tags=_DEFENCE, verb="dodges")
def dodge(act: Act) -> None:
    """When a physical attack targets you, take an acrobatics roll off its damage, down to 0.
    Repeatable. Kinetic and untyped damage are physical, and instantaneous damage cannot be dodged
    (R)."""
    _defend_with(act, "acrobatics")


@book.action(
    on=("harmed",),
    only=lambda act: "instantaneous" in _harm(act).types,
    tags=_DEFENCE,
    verb="braces",
)
def brace(act: Act) -> None:
    """When you take instantaneous damage from any source, take a might roll off it, down to 0.
    Repeatable."""
    _defend_with(act, "might")


@book.action(
    on=("harmed",), only=lambda act: "mental" in _harm(act).types, tags=_DEFENCE, verb="withstands"
)
def withstand(act: Act) -> None:
    """When you take mental damage from any source, take an endurance roll off it, down to 0.
    Repeatable."""
    _defend_with(act, "endurance")


@book.action(on=("leaving",), verb="tries to trip")
def trip(act: Act) -> None:
    """When an enemy within 5 ft moves away from you, roll your acrobatics against its athletics or
    acrobatics. You win ties. Its speed is halved for this turn: the movement that it had left
    before that step, and any later dash. It goes as far as that allows (R). Once a round. It is
    offered only against enemies, at the step that takes them out of your reach (R)."""
    me, mover = act.me, act.cue.actor
    act.require(me.perceives(mover), "bad_target", "You cannot trip what is hidden from you.")
    act.require(not me.tally("trips", "round"), "already_used", "A trip is once a round.")
    act.within(mover, 1)
    act.declare(target=mover)
    me.count("trips", "round")
    if rolls.contest(me, "acrobatics", mover, ("athletics", "acrobatics")).won:
        times = pace.times_tripped(mover) + 1
        effects.apply(mover, "tripped", ends=effects.this_turn_end(act.run), level=times)
