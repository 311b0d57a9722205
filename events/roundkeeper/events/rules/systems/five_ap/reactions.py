"""The four reactions."""

from roundkeeper.events.rules.kit import Act, Rulebook, damage, movement, places, rolls
from roundkeeper.events.rules.systems.five_ap.actions import STRIDE_TO, plan_stride, reach, weapons

book = Rulebook()


def _blow(act: Act) -> damage.Harm:
    harm = act.cue.harm
    if harm is None or "attack" not in harm.tags or not harm.left:
        act.refuse("bad_target", "There is no attack to defend against.")
    return harm


@book.action(on=("attacking",), cost=2, tags=("defend",), verb="interrupts")
def interrupt(act: Act) -> None:
    """When a creature within 1 m attacks someone else, the attack fails and its AP stay spent. It
    is offered to the attacker's enemies (R)."""
    attacker = act.cue.actor
    act.require(act.me.perceives(attacker), "bad_target", "The attacker is unseen.")
    act.within(attacker, 1)
    act.declare(target=attacker)
    act.cue.cancelled = True


@book.action(on=("harmed",), tags=("defend",), verb="dodges")
def dodge(act: Act) -> None:
    """When you are attacked, roll a d8. If it is at least the damage rolled, take none. It is not
    offered against 9 or more (R)."""
    harm = _blow(act)
    act.require(harm.raw < 9, "bad_target", "That is too much to dodge.")
    act.declare()
    if rolls.judge(act.me, rolls.roll(act.me, "1d8", "dodge"), harm.raw, "dodge").won:
        harm.reduce("dodge", harm.left)


@book.action(on=("harmed",), tags=("defend",), verb="blocks")
def block(act: Act) -> None:
    """When you are attacked, take a d6 and your `block_bonus` off the damage, but never below 1."""
    harm = _blow(act)
    act.declare()
    bonus = ("block_bonus", act.me.stat("block_bonus"))
    harm.reduce("block", rolls.roll(act.me, "1d6", "block", modifiers=[bonus]).total, leaving=1)


def _is_newly_threatened(act: Act) -> bool:
    me, mover, origin = act.me, act.cue.actor, act.cue.origin
    threat = reach(weapons(mover)[0])
    return (
        me.is_enemy(mover)
        and me.perceives(mover)
        and places.in_range(mover, me, threat)
        and not places.in_range(mover, me, threat, standing_at=origin)
    )


@book.action(
    STRIDE_TO, on=("moves",), only=_is_newly_threatened, cost=2, tags=("move",), verb="repositions"
)
def reposition(act: Act) -> None:
    """When an enemy's move brings you within its weapon's range, move up to 3 m after that move
    ends. It triggers nothing (R)."""
    route = plan_stride(act)
    act.declare()
    movement.walk(route, provokes=False)
