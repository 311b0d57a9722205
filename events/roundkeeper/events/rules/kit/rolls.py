"""Rolls, checks, saves and contests. The system says what each of them is."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from roundkeeper.events import dice
from roundkeeper.events.log.events import ContestResolved, Modifier
from roundkeeper.events.model.state import Thing
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.judging import judge, keep_open, oppose
from roundkeeper.events.rules.kit.prompts import choose
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.kit.situations import Situation
from roundkeeper.events.rules.kit.stages.rolling import (
    Attack,
    Outcome,
    Roll,
    Rolled,
    RollMade,
)
from roundkeeper.events.rules.kit.throws import throw

__all__ = [
    "Outcome", "Roll", "Rolled", "check", "choose_defence", "contest", "has_dice", "highest",
    "judge", "oppose", "roll", "roll_for_gm", "roll_stat", "save",
]  # fmt: skip

_MOST_ADVANTAGE = 10


def roll(
    roller: Fighter,
    amount: str | int,
    label: str,
    *,
    tags: Iterable[str] = (),
    target: Fighter | None = None,
    modifiers: Iterable[Modifier] = (),
    advantages: Iterable[Modifier] = (),
    secret: bool = False,
    attack: Attack | None = None,
) -> Rolled:
    """Roll with all that applies. A plain number gets its modifiers, and makes no event.

    Only the GM sees a `secret` roll, and it is never typed.
    """
    run = roller.run
    if dice.names_in(amount):
        amount, named = Situation(roller, target).amount(amount)
        modifiers = [*named, *modifiers]
    draft = Roll(
        roller, {label, *tags}, target, [*modifiers], [*advantages], label, attack, secret=secret
    )
    _add_context(draft)
    run.announce(draft)
    if draft.fails:
        return _fail_outright(draft)
    notation = dice.parse(dice.doubled(amount) if draft.doubled else amount)
    if draft.maximum or not notation.terms:
        terms = tuple([each for each in draft.modifiers if each[1]])
        return Rolled(notation.maximum + sum(amount for _, amount in terms), None, terms)
    plan = dice.Plan(notation)
    if draft.advantages and _was_asked_for_plainly(run, plan):
        draft.advantages.clear()
    net = net_advantage(draft) if draft.advantages else 0
    if draft.advantages:
        plan = dice.with_advantage(notation, net, adds_die=draft.extra_die)
    thrower = partial(_throw, draft, plan, net)
    made = RollMade(draft, thrower(), thrower)
    if not (run.outdated and run.comes_next(ContestResolved)):  # Older rules judged it as it fell.
        run.announce(made)
    keep_open(made)
    return made.rolled


def _add_context(draft: Roll) -> None:
    """Give a roll the tags, target and advantage of the action or the lone roll that it is for."""
    roller, run = draft.roller, draft.roller.run
    if (act := run.act) and act.me.id == roller.id and "resist" not in draft.tags:
        draft.tags.update(act.tags, (act.action.id, "reaction" if act.cause else "action"))
        if draft.target is None and isinstance(act.aim, Fighter):
            draft.target = act.aim
        if act.args.advantage and all(p.name != "advantage" for p in act.action.parameters):
            draft.favor("the GM", act.args.advantage)
    elif (lone := run.lone_roll) and lone.draft is None:
        lone.draft, draft.secret = draft, draft.secret or lone.secret
        if lone.advantage:
            draft.favor(*lone.advantage)


def _fail_outright(draft: Roll) -> Rolled:
    """A reaction may still turn such a failure into a success, but has no dice to change."""
    roller, label = draft.roller, draft.label.replace("_", " ")
    roller.run.note(roller, f" fails the {label} outright: {draft.fails}.", private=draft.secret)
    made = RollMade(draft, Rolled(0), lambda: Rolled(0), counts_as="failure")
    keep_open(made)
    return made.rolled


def _throw(draft: Roll, plan: dice.Plan, advantage: int) -> Rolled:
    rolled = throw(draft.roller.run, plan, draft.label, draft, secret=draft.secret)
    return replace(rolled, advantage=advantage) if advantage else rolled


def _was_asked_for_plainly(run: Run, plain: dice.Plan) -> bool:
    """Whether older rules asked a player to throw just these dice. What they asked stands."""
    prompts = run.recorded_prompts() if run.outdated else None
    return bool(prompts and prompts[0].dice == plain.sides)


def net_advantage(draft: Roll) -> int:
    """What a roll's advantages come to, as the system adds them up."""
    amounts = [amount for _, amount in draft.advantages]
    if draft.net is not None:
        net = draft.net
    elif draft.roller.run.system.advantage_stacks:
        net = sum(amounts)
    else:
        net = (max(amounts) > 0) - (min(amounts) < 0)
    return max(-_MOST_ADVANTAGE, min(net, _MOST_ADVANTAGE))


def highest(amount: str | int) -> int:
    """What some dice come to when each shows its highest face."""
    return dice.parse(amount).maximum


def has_dice(amount: str | int) -> bool:
    """Whether an amount is more than a plain number. One that cannot be read is refused."""
    return bool(dice.parse(amount).terms)


def roll_for_gm(run: Run, amount: str | int, label: str) -> int:
    """A roll that is no creature's, such as a trap's damage."""
    notation = dice.parse(amount)
    if not notation.terms:
        return notation.constant
    return throw(run, dice.Plan(notation), label, None, secret=False).total


def roll_stat(
    roller: Fighter,
    stat: str,
    *,
    tags: Iterable[str] = (),
    target: Fighter | None = None,
    modifiers: Iterable[Modifier] = (),
    advantages: Iterable[Modifier] = (),
    secret: bool = False,
    attack: Attack | None = None,
) -> Rolled:
    """Roll the system's check dice and add a stat, if one is named. Nothing is judged yet."""
    system = roller.run.system
    terms = roller.terms(system.check_stat(stat)).modifiers if stat else []
    if attack and attack.to_hit:
        terms.append(("to hit", attack.to_hit))
    return roll(
        roller,
        system.check_dice(roller.run),
        stat or ("attack" if attack else "check"),
        tags=("check", *(() if attack else system.check_tags(stat)), *tags),
        target=target,
        modifiers=[*terms, *modifiers],
        advantages=advantages,
        secret=secret,
        attack=attack,
    )


def check(roller: Fighter, stat: str, dc: int, *, target: Fighter | Thing | None = None) -> Outcome:
    """Roll a stat to meet a number."""
    aimed = target if isinstance(target, Fighter) else None
    return judge(roller, roll_stat(roller, stat, target=aimed), dc, stat, target=target)


def save(
    saver: Fighter,
    stat: str,
    dc: int,
    label: str = "save",
    *,
    source: Fighter | None = None,
    against: Iterable[str] | None = None,
) -> Outcome:
    """Make the system's saving roll against a number. Name the `source` whose number it is.

    `against` is what a modifier's `when` finds in `tags`, such as `spell` or `frightened`. Left
    out, it is the tags of the action under way.
    """
    run, outer = saver.run, resisted(saver.run)
    run.memory[resisted] = None, None if against is None else frozenset(against)
    try:
        rolled = run.system.roll_save(saver, stat)
    finally:
        run.memory[resisted] = None, outer
    return judge(saver, rolled, dc, label, target=source)


def resisted(run: Run) -> frozenset[str] | None:
    """The tags of what the save that is being rolled is `against`, if they were given."""
    tags: frozenset[str] | None = run.memory.get(resisted, (None, None))[1]
    return tags


def choose_defence(defender: Fighter, stats: tuple[str, ...], attacker: Fighter) -> str:
    """Ask which stat to resist with, unless the creature has a standing answer for `defence`."""
    best = defender.best(*stats)
    standing = defender.creature.standing  # It is no reaction, so `reactions: never` is no answer.
    if standing.get("defence", standing.get("*", "ask")) != "ask":
        return best
    text = ("How does ", defender, " resist ", attacker, "?")
    return choose(defender, *text, among=stats, default=best).choice


def contest(
    actor: Fighter,
    stats: str | tuple[str, ...],
    defender: Fighter,
    against: str | tuple[str, ...],
    *,
    advantages: Iterable[Modifier] = (),
    defender_advantages: Iterable[Modifier] = (),
) -> Outcome:
    """The actor rolls the best of its stats, and the defender the one that it chooses.

    A defender that is helpless loses, and nothing is rolled.
    """
    run = actor.run
    if defender.is_helpless and not (run.replaying_older_rules and run.paused_under("1")):
        run.note(defender, " is in no state to resist.")
        return Outcome("success", 0, 0)
    stat = stats if isinstance(stats, str) else actor.best(*stats)
    defence = against if isinstance(against, str) else choose_defence(defender, against, actor)
    ours = roll_stat(actor, stat, tags=("contest",), target=defender, advantages=advantages)
    theirs = roll_stat(
        defender, defence, tags=("contest", "resist"), target=actor, advantages=defender_advantages
    )
    label = run.act.action.name.lower() if run.act else stat
    return oppose(actor, ours, defender, theirs, label)
