"""The roll that decides an ability or one of its entries: an attack, a save and so on."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from dataclasses import replace as replace_fields

from msgspec.structs import replace

from roundkeeper.events.model.definitions import Check, Consequence, Degree
from roundkeeper.events.rules.kit import attacks, rolls
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import saving
from roundkeeper.events.rules.kit.rulebook import Rulebook
from roundkeeper.events.rules.kit.rulings import rule_on
from roundkeeper.events.rules.kit.situations import Situation
from roundkeeper.events.rules.kit.stages import Befalls, Roll, Struck
from roundkeeper.events.rules.kit.stages.rolling import Attack, Outcome

book = Rulebook()

_OPPOSITE: dict[Degree, Degree] = {
    "critical_failure": "critical_success",
    "failure": "success",
    "success": "failure",
    "critical_success": "critical_failure",
}


def dc_of(check: Check, situation: Situation) -> int:
    """The number that a save, or a check with a `dc`, must meet."""
    user, plus = situation.me, situation.number(check.plus)
    if check.dc is None and user:
        return user.run.system.defence(user, check.stat or "") + plus
    return (check.dc or 0) + plus


def decide(
    check: Check,
    situation: Situation,
    other: Fighter,
    label: str,
    *,
    is_attack: bool = False,
    secret: bool = False,
    threat: Iterable[Consequence] = (),
) -> tuple[Outcome | None, Attack | None]:
    """How well something works on a creature, and the attack if it is one.

    The outcome is the user's: a save that fails is a success. With nothing to roll there is none.
    `threat` is what a save would avert.
    """
    situation = replace_fields(situation, target=other)
    user, stat, bonus = situation.me, check.stat or "", check.bonus or 0
    attack = None
    with advantage_from(check, situation, other, label):
        if user and (check.defence or is_attack):
            attack = Attack(user, other, None, stat, check.defence or "", label, secret)
            attack.to_hit, attack.harder_by = bonus, situation.number(check.plus)
            attacks.roll_to_hit(attack)
            if attack.outcome:
                return attack.outcome, attack
        if check.save:
            dc, against = dc_of(check, situation), saving.against(situation, threat)
            saved = rolls.save(other, check.save, dc, source=user, against=against)
            return replace(saved, degree=_OPPOSITE[saved.degree], margin=-saved.margin), attack
        if user is None or check == Check():
            return None, attack
        if check.against:
            return rolls.contest(user, stat, other, check.against), attack
        rolled = rolls.roll_stat(
            user, stat, target=other, modifiers=[("bonus", bonus)], secret=secret
        )
        return rolls.judge(user, rolled, dc_of(check, situation), label, secret=secret), attack


@contextmanager
def advantage_from(
    check: Check, situation: Situation, other: Fighter, label: str
) -> Iterator[None]:
    """Give a check's advantage and disadvantage to the roll that is made for it meanwhile."""
    memory = other.run.memory
    tests = ((check.advantage, 1), (check.disadvantage, -1))
    if steps := [step for when, step in tests if when and situation.holds(when)]:
        memory[_Advantage] = None, _Advantage(other if check.save else situation.me, label, steps)
    try:
        yield
    finally:
        memory.pop(_Advantage, None)


@dataclass(slots=True)
class _Advantage:
    """The advantage and disadvantage that a check gives to the roll that is about to be made."""

    roller: Fighter | None
    label: str
    steps: list[int]


@book.listen(order="first")
def a_check_may_favor_its_roll(roll: Roll) -> None:
    memory = roll.roller.run.memory
    if _Advantage in memory and memory[_Advantage][1].roller == roll.roller:
        due = memory.pop(_Advantage)[1]
        for step in due.steps:
            roll.favor(due.label, step)


@book.listen(order="last")
def an_entry_branches(befalls: Befalls) -> None:
    """Its check decides between its `success` and `failure` or, if it has none, its ruling does."""
    who, each, user = befalls.fighter, befalls.consequence, befalls.situation.me
    if not (each.check or each.ruling or each.success):
        return
    works, outcome, attack = True, None, None
    if each.ruling:
        works = rule_on(befalls.cause, each.ruling, user, who)
    if each.check:
        if who.run.system.is_dead(who) or saving.is_spared(who, user, befalls.ability, each.check):
            return
        is_unseen = user is not None and not user.perceives(who)
        situation = befalls.situation
        outcome, attack = decide(
            each.check, situation, who, befalls.cause, secret=is_unseen, threat=each.success
        )
        works = outcome is None or outcome.won
        if each.check.save and not works:
            saving.make_immune(who, user, befalls.ability)
    branch = each.success if works else each.failure
    befalls.follow(saving.evaded(who, each, branch, has_failed=works), outcome, attack)
    if attack:
        who.run.announce(Struck(attack))
