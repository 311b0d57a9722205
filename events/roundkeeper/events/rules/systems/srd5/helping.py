"""Dodging, and what one creature can do for another."""

from roundkeeper.events.rules.kit import (
    Act,
    Condition,
    Effect,
    Fighter,
    RollModifier,
    Rulebook,
    effects,
    rolls,
)
from roundkeeper.events.rules.kit.parameters import ally_as_target, target
from roundkeeper.events.rules.kit.stages import EffectGained, Roll
from roundkeeper.events.rules.systems.srd5 import senses
from roundkeeper.events.rules.systems.srd5.dying import require_alive
from roundkeeper.events.rules.systems.srd5.speed import speed_of

book = Rulebook()
CONDITIONS = (
    Condition(
        "dodging",
        "Attackers that it sees have disadvantage, and it has advantage on Dexterity saves.",
        (RollModifier(("save", "dex"), advantage=1),),
    ),
    Condition("helped", "Its next ability check has advantage."),
    Condition("distracted", "The next attack on it by an ally of the source has advantage."),
)
_FIRST_AID_DC = 10


def _is_to_hit(roll: Roll) -> bool:
    return roll.attack is not None and {"attack", "check"} <= roll.tags


@book.action(tags=("defend",), verb="dodges", needs_turn=True)
def dodge(act: Act) -> None:
    """Until your next turn, attackers that you see have disadvantage, and you have advantage on
    Dexterity saves. It ends if you are incapacitated or your speed drops to 0."""
    me = act.me
    act.require(speed_of(me), "cannot_move", f"{me.name} cannot dodge with a speed of 0.")
    act.declare()
    effects.apply(me, "dodging", ends=effects.turn_start(me))


@book.listen()
def a_dodger_is_hard_to_hit(roll: Roll) -> None:
    dodger = roll.target
    if dodger and dodger.has("dodging") and _is_to_hit(roll) and senses.sees(dodger, roll.roller):
        roll.favor("dodging", -1)


@book.listen(condition="dodging")
def a_dodge_needs_freedom_to_move(gained: EffectGained) -> None:
    me = gained.fighter
    if gained.effect.name != "dodging" and (me.is_helpless or not speed_of(me)):
        effects.end(me, "dodging", me, " can no longer dodge")


@book.action(target(), tidy=ally_as_target, verb="helps")
def help_(act: Act) -> None:
    """Name an ally, and its next ability check has advantage. Or name a foe within 5 ft, and the
    next attack on it by any ally (R), or by the one in `ally`, has advantage. Either lasts until
    your next turn."""
    me, other = act.me, act.target
    require_alive(act, other)
    ends = effects.turn_start(me)
    if me.is_enemy(other):
        act.within(other, 1)
        attacker = act.ally if act.args.ally else None
        act.declare(verb="distracts")
        effects.apply(other, "distracted", source=me, ends=ends, target=attacker)
    else:
        act.declare()
        effects.apply(other, "helped", source=me, ends=ends)


def _use_up(roll: Roll, bearer: Fighter, aids: list[Effect]) -> None:
    for each in aids:
        roll.favor("help")
        effects.end(bearer, each, "it is used")


@book.listen()
def help_gives_advantage(roll: Roll) -> None:
    me, foe = roll.roller, roll.target
    if foe and _is_to_hit(roll):
        aids = [
            each
            for each in foe.effects("distracted")
            if each.source != me.id and each.target in (None, me.id)
            if not ((helper := me.run.fighter(each.source)) and helper.is_enemy(me))
        ]
        _use_up(roll, foe, aids)
    elif "check" in roll.tags and roll.attack is None:
        _use_up(roll, me, me.effects("helped"))


@book.action(target(1), tags=("heal",), tidy=ally_as_target, verb="tries to stabilize")
def stabilize(act: Act) -> None:
    """Make a DC 10 Medicine check for a dying creature within 5 ft. If it succeeds, the creature
    is stable."""
    patient = act.target
    if not patient.has("dying"):
        act.refuse("bad_target", f"{patient.name} is not dying.")
    act.declare()
    if rolls.check(act.me, "medicine", _FIRST_AID_DC).won:
        effects.apply(patient, "stable")


def _slumbers(sleeper: Fighter) -> list[Effect]:
    return [
        each
        for each in sleeper.creature.effects
        if "woken" in each.until or (each.name == "unconscious" and "damaged" in each.until)
    ]


@book.action(target(1), tags=("heal",), tidy=ally_as_target, verb="shakes")
def wake(act: Act) -> None:
    """Shake a creature within 5 ft. That ends unconsciousness which damage would end, and any
    effect that lasts until it is `woken`."""
    sleeper = act.target
    if not _slumbers(sleeper):
        act.refuse("bad_target", f"Shaking would not rouse {sleeper.name}.")
    act.declare()
    for each in _slumbers(sleeper):
        effects.end(sleeper, each, sleeper, " is shaken awake")
