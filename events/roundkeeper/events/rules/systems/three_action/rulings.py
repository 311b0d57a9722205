"""What the rules leave to the GM: whether a thing can be done, by what roll, and what follows."""

from typing import NoReturn

from roundkeeper.events.rules.kit import (
    Act,
    Choice,
    Condition,
    Field,
    Pick,
    Reply,
    Rulebook,
    choose,
    damage,
    effects,
    knowledge,
    rolls,
)
from roundkeeper.events.rules.kit.parameters import target, text
from roundkeeper.events.rules.systems.three_action.checks import PLAIN_DC, skills
from roundkeeper.events.rules.systems.three_action.conditions import CONDITIONS, ROUND, inflict

book = Rulebook()
_MOST = 1000
"""The most damage, healing or rounds that one ruling gives."""


@book.action(text("What you try"), target(objects=True, required=False))
def improvise(act: Act) -> None:
    """Say what you try. The GM rules whether it can be done, what roll it takes if any, and what
    follows: word of the result, advantage on your next check, damage, healing or a condition. If
    it cannot be done, you keep the action (R). A trick that comes up often can be defined as a
    homebrew action."""
    act.declare(verb="improvises against" if act.args.target else "improvises")
    adjudicate(act)


def adjudicate(act: Act) -> None:
    me, attempt = act.me, act.args.text or "something"
    if act.args.text:
        act.run.note(me, f" tries: “{attempt}”")
    stats = tuple(skills(me, first="str"))
    roll = (
        Field("option", "choice", "Skill", True, stats),
        Field("dc", "number", "DC", minimum=0, maximum=100),
    )
    choices = (
        *_results(act),
        Choice("roll", "It takes a roll", arguments=roll),
        Choice("impossible", "It cannot be done"),
    )
    reply = choose(me, me, f" tries: “{attempt}” What follows?", among=choices, kind="ruling")
    if reply.choice == "impossible":
        refund(act, "the GM rules that it cannot be done")
    won = True
    if reply.choice == "roll":
        dc = PLAIN_DC if reply.args.dc is None else reply.args.dc
        outcome = rolls.check(me, reply.args.option or "", dc)
        question = f"'s attempt is a {outcome.degree.replace('_', ' ')}. What follows?"
        reply, won = choose(me, me, question, among=_results(act), kind="ruling"), outcome.won
    _carry_out(act, reply, f"“{attempt}” {'works' if won else 'does not work'}.")


def refund(act: Act, reason: str) -> NoReturn:
    """End an action that the GM has ruled out, and give back what it cost."""
    for pool, paid in act.cost.items():
        act.me.set_pool(pool, act.me.pool(pool) + paid, reason)
    act.stop()


def _results(act: Act) -> tuple[Choice, ...]:
    run = act.run
    everyone = tuple(Pick(each.id, each.name) for each in run.everyone())
    own = (each for each in run.state.definitions.values() if isinstance(each, Condition))
    names = dict.fromkeys(each.id for each in (*CONDITIONS, *own))
    picks = tuple(Pick(name, name.replace("_", " ").capitalize()) for name in names)
    who = Field("target", "creature", "Who", choices=everyone)
    amount = Field("amount", "number", "Amount", True, minimum=1, maximum=_MOST)
    rounds = Field("amount", "number", "Rounds", minimum=1, maximum=_MOST)
    condition = Field("option", "choice", "Condition", True, picks)
    return (
        Choice("tell", "Say what happens", arguments=(Field("text", "text", "What happens"),)),
        Choice("advantage", "Advantage on a next check", arguments=(who,)),
        Choice("damage", "Damage", arguments=(who, amount)),
        Choice("heal", "Healing", arguments=(who, amount)),
        Choice("condition", "A condition", arguments=(who, condition, rounds)),
    )


def _carry_out(act: Act, reply: Reply, plain_word: str) -> None:
    """With nobody named, harm goes to the action's target and a boon to its actor."""
    run, me, args = act.run, act.me, reply.args
    named = run.fighter(args.target)
    victim = named or run.fighter(act.args.target) or me
    if reply.choice == "tell":
        knowledge.learn(me, args.text or plain_word)
    elif reply.choice == "advantage":
        effects.apply(named or me, "favored", ends=effects.next_turn_end(named or me))
    elif reply.choice == "damage":
        damage.hurt(victim, args.amount or 0, source=me, cause="a ruling")
    elif reply.choice == "heal":
        damage.heal(named or me, args.amount or 0, source=me)
    else:
        inflict(victim, args.option or "", me, args.amount or ROUND)
