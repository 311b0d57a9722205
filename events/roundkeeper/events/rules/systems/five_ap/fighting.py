"""Attacks, and the defences against them."""

from roundkeeper.events.rules.kit import (
    Act,
    Attack,
    Cue,
    Item,
    Rulebook,
    attacks,
    effects,
    objects,
    offer,
    rolls,
    stages,
)
from roundkeeper.events.rules.kit.parameters import item, target
from roundkeeper.events.rules.systems.five_ap.long_actions import FULL_AP

book = Rulebook()
UNARMED = Item("unarmed", "bare hands", damage=1, cost=1)
WEAPON = item(lambda act: [*act.me.weapons, UNARMED])


def reach(weapon: Item) -> int:
    return weapon.reach if weapon.range is None else weapon.range


@book.action(target(), WEAPON, tags=("attack",), verb="attacks", cost_text="the weapon's")
def attack(act: Act) -> None:
    """There is no roll to hit: roll the weapon's damage. Unarmed, it is 1 AP for 1 damage at 1 m
    (R). The order is interrupt, the damage roll, dodge and block, then armor (R)."""
    victim, weapon = act.target, act[WEAPON] or UNARMED
    cost = 1 if weapon.cost is None else weapon.cost
    if cost <= FULL_AP or act.free:
        act.within(victim, reach(weapon), "it" if weapon is UNARMED else f"the {weapon.title}")
    objects.require_uses(act, weapon)
    kind = "melee" if weapon.range is None else "ranged"
    tags = () if act.run.replaying_older_rules and act.run.paused_under("1") else (kind,)
    act.declare(cost, item=weapon, target=victim, tags=tags)
    objects.spend_use(act.me, weapon)
    attacks.strike(Attack(act.me, victim, weapon))


@book.listen(order="late")
def others_may_interrupt(declared: stages.Declared) -> None:
    act, me = declared.act, declared.act.me
    if "attack" in act.tags:
        cue = Cue("attacking", me, (me, " is attacking ", act.aim or "an area", "."))
        if offer(cue, lambda: [other for other in me.enemies() if other != act.aim]).cancelled:
            act.run.note(me, "'s attack fails.")
            act.stop()


@book.action(on=("attacking",), cost=2, tags=("defend",), verb="interrupts")
def interrupt(act: Act) -> None:
    """When a creature within 1 m attacks someone else, the attack fails and its AP stay spent. It
    is offered to the attacker's enemies (R)."""
    attacker = act.cue.actor
    act.require(act.me.perceives(attacker), "bad_target", "The attacker is unseen.")
    act.within(attacker, 1)
    act.declare(target=attacker)
    act.cue.cancelled = True


def _blow(act: Act) -> stages.Harm:
    harm = act.cue.harm
    if harm is None or "attack" not in harm.tags:
        act.refuse("bad_target", "There is no attack to defend against.")
    return harm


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
    act.require(harm.left > 1, "bad_target", "A block always leaves 1 damage.")
    act.declare()
    rolled = rolls.roll(act.me, "1d6", "block", modifiers=act.me.terms("block_bonus").modifiers)
    harm.reduce("block", rolled.total, leaving=1)


@book.listen()
def armor_leaves_at_least_one(soaking: stages.Soaking) -> None:
    if "attack" in soaking.harm.tags:
        soaking.soak("armor", soaking.harm.target.stat("armor"), leaving=1)


@book.listen()
def the_healed_wake(change: stages.HpChanged) -> None:
    fighter = change.fighter
    if change.harm is None and fighter.hp > 0:
        effects.end(fighter, "unconscious")
    elif fighter.hp <= 0 and not fighter.run.state.round:
        effects.set_condition(fighter, "unconscious", True)


@book.listen()
def the_fallen_pass_out(end: stages.RoundEnd) -> None:
    for fighter in end.run.everyone():
        if fighter.hp <= 0:
            effects.set_condition(fighter, "unconscious", True)
