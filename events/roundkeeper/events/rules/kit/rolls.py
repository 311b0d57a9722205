"""Rolls, checks and contests."""

from collections.abc import Iterable

from msgspec import Struct

from roundkeeper.events import dice
from roundkeeper.events.log.events import ContestResolved, Degree, DiceRolled, Modifier
from roundkeeper.events.model.declarations import Choice
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import GM, Thing
from roundkeeper.events.rules.kit.effects import end
from roundkeeper.events.rules.kit.fighter import Fighter, phrase
from roundkeeper.events.rules.kit.prompts import Question, Reply, ask, choose
from roundkeeper.events.rules.kit.run import Diverged, Run

_MOST_ADVANTAGE = 10


class Roll(Struct):
    """A roll about to be made.

    A check has the tag `check` and its stat; a resisting roll also has `resist`. A roll by an
    action's actor has that action's id and tags, and `reaction` if it is one.
    """

    roller: Fighter
    tags: set[str]
    target: Fighter | None
    modifiers: list[Modifier]
    advantages: list[Modifier]
    label: str = ""
    """What is rolled. For a check, its stat."""

    def add(self, source: str, amount: int) -> None:
        self.modifiers.append((source, amount))

    def favor(self, source: str, amount: int = 1) -> None:
        """Give advantage or, with a negative amount, disadvantage."""
        self.advantages.append((source, amount))


class Rolled(Struct, frozen=True):
    total: int
    natural: int | None = None
    """The face, if one die counts."""


class Outcome(Struct, frozen=True):
    degree: Degree
    total: int
    margin: int
    """How far over. It is never negative on a success, and never positive on a failure."""
    natural: int | None = None

    @property
    def won(self) -> bool:
        return self.degree in ("success", "critical_success")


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
) -> Rolled:
    """Roll with all that applies. A plain number gets its modifiers, and makes no event.

    Only the GM sees a `secret` roll, and it is never typed.
    """
    run = roller.run
    draft = Roll(roller, {label, *tags}, target, [*modifiers], [*advantages], label)
    if (act := run.act) and act.me.id == roller.id and "resist" not in draft.tags:
        draft.tags.update(act.tags, (act.action.id, "reaction" if act.cause else "action"))
        if target is None and isinstance(act.aim, Fighter):
            draft.target = act.aim
        if act.args.advantage and all(p.name != "advantage" for p in act.action.parameters):
            draft.favor("the GM", act.args.advantage)
    _apply_conditions(draft, roller, incoming=False)
    if draft.target:
        _apply_conditions(draft, draft.target, incoming=True)
    run.system.before_roll(draft)
    notation = dice.parse(amount)
    if not notation.terms:
        return Rolled(notation.constant + sum(amount for _, amount in draft.modifiers))
    plan = dice.Plan(notation)
    if draft.advantages:
        net = max(-_MOST_ADVANTAGE, min(run.system.net_advantage(draft), _MOST_ADVANTAGE))
        plan = dice.with_advantage(notation, net, adds_die=run.system.advantage_adds_die(draft))
    return _throw(run, plan, label, draft, secret=secret)


def roll_for_gm(run: Run, amount: str | int, label: str) -> int:
    """A roll that is no creature's, such as a trap's damage."""
    notation = dice.parse(amount)
    if not notation.terms:
        return notation.constant
    return _throw(run, dice.Plan(notation), label, None, secret=False).total


def _apply_conditions(draft: Roll, bearer: Fighter, *, incoming: bool) -> None:
    for effect, condition in bearer.conditions() if bearer.creature.effects else ():
        source = "something" if effect.secret and incoming else effect.name.replace("_", " ")
        rules = [
            rule
            for rule in condition.modifiers
            if rule.incoming == incoming and draft.tags.issuperset(rule.tags)
        ]
        for rule in rules:
            if rule.advantage:
                draft.favor(source, rule.advantage)
            if rule.bonus:
                draft.add(source, rule.bonus)
        if rules and "used" in effect.until:
            end(bearer, effect, "used up")


def _throw(run: Run, plan: dice.Plan, label: str, draft: Roll | None, *, secret: bool) -> Rolled:
    roller = draft.roller if draft else None
    who = roller.id if roller else None
    thrown = None
    if roller and not secret and roller.seat in run.state.typed_dice and not run.dice.typed:
        thrown = _ask_for_faces(roller, plan, label)
    event = run.recorded(DiceRolled)
    if event is None:
        state = run.state
        key = "\t".join(
            (
                state.turn.creature if state.turn else "",
                who or GM,
                run.act.action.id if run.act else label,
                draft.target.id if draft and draft.target else "",
            )
        )
        typed = thrown is not None or run.dice.typed
        occasion = f"{state.fight}\t{state.round}\t{key}\t{state.rolls.get(key, 0)}"
        thrown = thrown or run.dice.throw(plan, who, occasion)
        modifiers = tuple(each for each in draft.modifiers if each[1]) if draft else ()
        event = DiceRolled(
            who,
            label,
            plan.notation.text,
            thrown.dice,
            thrown.total + sum(amount for _, amount in modifiers) if modifiers else thrown.total,
            key,
            thrown.dropped,
            modifiers,
            tuple(draft.advantages) if draft else (),
            typed,
            secret,
        )
    elif (event.creature, event.notation) != (who, plan.notation.text):
        raise Diverged
    run.emit(event)
    if len(event.dice) - len(event.dropped) != 1 or event.overridden:
        return Rolled(event.total)
    kept = next(face for place, (_, face) in enumerate(event.dice) if place not in event.dropped)
    return Rolled(event.total, kept)


def _ask_for_faces(roller: Fighter, plan: dice.Plan, label: str) -> dice.Throw | None:
    def thrown(reply: Reply) -> dice.Throw | None:
        if reply.faces is None:
            return None
        faces = list(reply.faces)
        result = dice.throw_typed(plan, faces)
        if faces:
            raise Refusal("bad_request", f"That is {len(faces)} more than the dice rolled.")
        return result

    def check(reply: Reply) -> None:
        thrown(reply)

    wanted = ", ".join(f"d{sides}" for sides in plan.sides)
    text = phrase("Roll ", roller, f"'s {label.replace('_', ' ')}: {wanted}.")
    choices = (Choice("roll", "Roll for me"),)
    question = Question(roller, "roll", text, choices, "roll", check, plan.sides)
    return thrown(ask(roller.run, [question])[0])


def roll_stat(
    roller: Fighter,
    stat: str,
    *,
    tags: Iterable[str] = (),
    target: Fighter | None = None,
    modifiers: Iterable[Modifier] = (),
    advantages: Iterable[Modifier] = (),
    secret: bool = False,
) -> Rolled:
    """The system's check dice plus a stat."""
    return roll(
        roller,
        roller.run.system.check_dice(roller.run),
        stat,
        tags=("check", *tags),
        target=target,
        modifiers=[(stat, roller.stat(stat)), *modifiers],
        advantages=advantages,
        secret=secret,
    )


def judge(
    roller: Fighter,
    rolled: Rolled,
    against: int,
    label: str,
    *,
    target: Fighter | Thing | None = None,
    wins_ties: bool = True,
    degree: Degree | None = None,
    secret: bool = False,
) -> Outcome:
    """Set a roll against a number, for the record and for the GM to overrule.

    Name the `target` whose number it is, so that it stays secret. `degree` replaces the system's.
    """
    run = roller.run
    event = run.recorded(ContestResolved)
    if event is None or not event.overridden:
        degree = degree or run.system.degree(rolled, against, wins_ties=wins_ties)
        whose = target.id if target else None
        event = ContestResolved(roller.id, label, rolled.total, against, degree, whose, secret)
    run.emit(event)
    margin = rolled.total - against
    margin = max(margin, 0) if event.outcome.endswith("success") else min(margin, 0)
    return Outcome(event.outcome, rolled.total, margin, rolled.natural)


def check(roller: Fighter, stat: str, dc: int, *, target: Fighter | Thing | None = None) -> Outcome:
    """Roll a stat to meet a number."""
    aimed = target if isinstance(target, Fighter) else None
    return judge(roller, roll_stat(roller, stat, target=aimed), dc, stat, target=target)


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
    """The actor rolls the best of its stats, and the defender the one that it chooses."""
    run = actor.run
    stat = stats if isinstance(stats, str) else actor.best(*stats)
    defence = against if isinstance(against, str) else choose_defence(defender, against, actor)
    ours = roll_stat(actor, stat, tags=("contest",), target=defender, advantages=advantages)
    theirs = roll_stat(
        defender, defence, tags=("contest", "resist"), target=actor, advantages=defender_advantages
    )
    label = run.act.action.name.lower() if run.act else stat
    ties = run.system.actor_wins_ties
    return judge(actor, ours, theirs.total, label, target=defender, wins_ties=ties)
