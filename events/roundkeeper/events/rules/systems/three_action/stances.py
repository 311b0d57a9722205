"""Defending, focusing and hiding."""

from roundkeeper.events.rules.kit import Act, Fighter, Rulebook, choose, effects, knowledge, rolls
from roundkeeper.events.rules.kit.parameters import ally_as_target, number, target
from roundkeeper.events.rules.systems.three_action import hands, melees
from roundkeeper.events.rules.systems.three_action.checks import rating
from roundkeeper.events.rules.systems.three_action.rulings import refund

book = Rulebook()
_FOCUS = {1: 1, 2: 3, 3: 6}
"""The FP regained, by the actions spent."""


@book.action(
    target(melees.NEAR, oneself=True, required=False), tags=("defend",), tidy=ally_as_target
)
def defend(act: Act) -> None:
    """Guard yourself, or an ally in your melee, until your next turn starts. Attackers that you see
    have disadvantage against the one you guard, and your own str and dex saves have advantage.
    Being incapacitated or immobilized cancels it, and so does parting from that ally (R)."""
    me = act.me
    ward = act.target if act.args.target else me
    act.require(not me.is_enemy(ward), "bad_target", f"{me.name} can guard only an ally.")
    act.require(not me.has("immobilized"), "forbidden", f"{me.name} is immobilized.")
    act.declare(verb="guards" if act.args.target else "stands on guard")
    effects.apply(me, "defending", ends=effects.turn_start(me))
    effects.apply(ward, "guarded", source=me, ends=effects.turn_start(me))


def guard_against(roll: rolls.Roll, ward: Fighter) -> None:
    guards = (ward.run.fighter(each.source) or ward for each in ward.effects("guarded"))
    if any(guard.perceives(roll.roller) for guard in guards):
        roll.favor("guarded", -1)


def drop_guard(guard: Fighter) -> None:
    for ward in guard.bearers("guarded"):
        effects.end(ward, ward.effects("guarded", guard)[0], "its guard is down")


@book.action(number("spend", 1, 3, label="Actions"), verb="focuses", cost_text="1, 2 or 3")
def focus(act: Act) -> None:
    """Spend 1, 2 or 3 actions to regain 1, 3 or 6 FP, up to your maximum."""
    me, spent = act.me, act.args.spend or 1
    act.declare(spent)
    most = max(me.stat("max_fp"), me.pool("fp"))
    me.set_pool("fp", min(me.pool("fp") + _FOCUS[spent], most), "focus")


def onlookers(hider: Fighter) -> list[Fighter]:
    """The enemies in the scene who see it, and whom it sees."""
    return [
        each
        for each in hider.enemies()
        if each.perceives(hider)
        and hider.perceives(each)
        and not each.has("incapacitated", "absent")
    ]


@book.action(verb="tries to hide")
def hide(act: Act) -> None:
    """You need cover. Roll stealth: you are hidden from each onlooker whose perception DC you
    exceed, until you reveal yourself, as by attacking. It can find you with `investigate`, or
    attack with `guess`. The GM rules on cover unless you are `in_cover` or `in_the_open`, and with
    none you keep the action (R). Onlookers are the enemies that you see, and you cannot hide in a
    grapple (R)."""
    me = act.me
    melees.require_in_scene(act)
    act.require(not me.has("in_the_open"), "forbidden", f"Hiding needs cover; {me.name} has none.")
    grappling = hands.holds_on(me) or hands.captives(me)
    act.require(not grappling, "forbidden", f"{me.name} cannot hide in a grapple.")
    act.require(onlookers(me), "bad_target", f"{me.name} sees no enemy to hide from.")
    act.declare()
    if not (me.has("in_cover") or act.forced):
        question = ("Has ", me, " cover to hide behind?")
        if choose(me, *question, among=("cover", "no_cover"), kind="ruling").choice == "no_cover":
            refund(act, "there is no cover")
    rolled, unaware = rolls.roll_stat(me, "stealth"), []
    for each in onlookers(me):
        dc = rating(each, "perception")
        if rolls.judge(me, rolled, dc, "hide", target=each, wins_ties=False).won:
            unaware.append(each)
    knowledge.hide(act.run, me, unaware)
