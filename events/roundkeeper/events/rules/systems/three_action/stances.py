"""Defending and focusing."""

from roundkeeper.events.rules.kit import Act, Rulebook, effects
from roundkeeper.events.rules.kit.parameters import ally_as_target, number, target
from roundkeeper.events.rules.kit.stages import EffectGained, EffectLost, Roll
from roundkeeper.events.rules.systems.three_action import melees

book = Rulebook()
_FOCUS = {1: 1, 2: 3, 3: 6}
"""The FP regained, by the actions spent."""


@book.action(
    target(melees.NEAR, oneself=True, required=False), tags=("defend",), tidy=ally_as_target
)
def defend(act: Act) -> None:
    """Guard yourself, or an ally in your melee, until your next turn starts. Attackers that you see
    have disadvantage against the one you guard, and your own str and dex saves have advantage.
    Only your being incapacitated or immobilized cancels it."""
    me = act.me
    ward = act.target if act.args.target else me
    act.require(not me.is_enemy(ward), "bad_target", f"{me.name} can guard only an ally.")
    act.require(not me.has("immobilized"), "forbidden", f"{me.name} is immobilized.")
    act.declare(verb="guards" if act.args.target else "stands on guard")
    effects.apply(me, "defending", ends=effects.turn_start(me))
    effects.apply(ward, "guarded", source=me, ends=effects.turn_start(me))


@book.listen()
def a_guard_hinders_attackers_that_it_sees(roll: Roll) -> None:
    if (ward := roll.target) and {"attack", "check"} <= roll.tags:
        guards = (ward.run.fighter(each.source) or ward for each in ward.effects("guarded"))
        if any(guard.perceives(roll.roller) for guard in guards):
            roll.favor("guarded", -1)


@book.listen(condition="defending")
def one_who_cannot_move_cannot_defend(gained: EffectGained) -> None:
    if (name := gained.effect.name) in ("incapacitated", "immobilized"):
        effects.end(gained.fighter, "defending", gained.fighter, f" is {name}")


@book.listen()
def a_guard_ends_with_the_defending(lost: EffectLost) -> None:
    if lost.effect.name == "defending":
        for ward in lost.fighter.bearers("guarded"):
            effects.end(ward, ward.effects("guarded", lost.fighter)[0], "its guard is down")


_SPEND = number("spend", 1, 3, label="Actions")


@book.action(_SPEND, verb="focuses", cost_text="1, 2 or 3")
def focus(act: Act) -> None:
    """Spend 1, 2 or 3 actions to regain 1, 3 or 6 FP, up to your maximum."""
    me, spent = act.me, act[_SPEND]
    act.declare(spent)
    most = max(me.stat("max_fp"), me.pool("fp"))
    me.set_pool("fp", min(me.pool("fp") + _FOCUS[spent], most), "focus")
