"""Checks, saves and contests, and the arguments that many actions share."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from roundkeeper.events.log.events import Degree, Modifier
from roundkeeper.events.rules.kit import (
    Act,
    Choice,
    Fighter,
    choose,
    effects,
    parameters,
    rolls,
)
from roundkeeper.events.rules.kit.parameters import Parameter, number, target

MARTIAL = ("athletics", "acrobatics")


def extra_ap(*when: str) -> Parameter:
    """Forms offer what 4 AP can buy. More is refused for its price."""
    return replace(number("advantage", 0, 3, label="Extra AP for ADV", when=when), check=None)


EXTRA_AP = extra_ap()


def advantage_bought(act: Act) -> int:
    for parameter in act.action.parameters if act.args.advantage else ():
        if parameter.name == "advantage" and (not parameter.when or act.option in parameter.when):
            return act.args.advantage or 0
    return 0


def living(
    within: int | None = None,
    *,
    name: Literal["target", "ally"] = "target",
    oneself: bool = False,
    required: bool = True,
) -> Parameter:
    """A creature that is not dead."""
    creature = target(within, name=name, oneself=oneself, required=required)

    def check(act: Act) -> None:
        assert creature.check
        creature.check(act)
        other = act.target if name == "target" else act.ally
        act.require(not other.has("dead"), "bad_target", f"{other.name} is dead.")

    return replace(creature, check=check)


MARTIAL_SKILL = parameters.skill(*MARTIAL)


def fives(outcome: rolls.Outcome) -> int:
    """How many full 5s a success is over."""
    return max(outcome.margin, 0) // 5


def roll_save(saver: Fighter, attribute: str) -> rolls.Rolled:
    bonus = (attribute, saver.stat(attribute))
    tags = ("save", "resist", attribute)
    return rolls.roll(saver, "1d20", f"{attribute} save", tags=tags, modifiers=[bonus])


def oppose(
    actor: Fighter, ours: rolls.Rolled, other: Fighter, theirs: rolls.Rolled, label: str
) -> rolls.Outcome:
    """The higher total wins, unless only one side has a natural 20, or only one a natural 1."""

    def luck(rolled: rolls.Rolled) -> int:
        return (rolled.natural == 20) - (rolled.natural == 1)

    won = (luck(ours), ours.total) > (luck(theirs), theirs.total)
    degree: Degree = "success" if won else "failure"
    return rolls.judge(actor, ours, theirs.total, label, target=other, degree=degree)


def contest(
    act: Act,
    skill: str,
    other: Fighter,
    *against: str,
    advantages: Iterable[Modifier] = (),
    their_advantages: Iterable[Modifier] = (),
) -> rolls.Outcome:
    """The actor's skill against one that the other chooses."""
    me = act.me
    defence = rolls.choose_defence(other, against, me)
    ours = rolls.roll_stat(me, skill, tags=("contest",), target=other, advantages=advantages)
    theirs = rolls.roll_stat(
        other, defence, tags=("contest", "resist"), target=me, advantages=their_advantages
    )
    return oppose(me, ours, other, theirs, act.action.name.lower())


def contest_save(act: Act, skill: str, other: Fighter, attribute: str) -> rolls.Outcome:
    ours = rolls.roll_stat(act.me, skill, tags=("contest",), target=other)
    return oppose(act.me, ours, other, roll_save(other, attribute), act.action.name.lower())


def against_defence(
    roller: Fighter,
    kind: str,
    other: Fighter,
    defence: str,
    *,
    modifiers: Iterable[Modifier] = (),
    advantages: Iterable[Modifier] = (),
) -> rolls.Outcome:
    """An attack or spell check against a defence, with any help dice that fit."""
    rolled = rolls.roll_stat(roller, kind, target=other, modifiers=modifiers, advantages=advantages)
    for die in roller.effects("helped") if defence == "pd" else ():
        if (die.option, die.target) == (kind, other.id):
            text = (roller, f" has {rolled.total} against ", other, ". Add the help die?")
            choices = (Choice("help_die", f"Add the d{die.level}"), Choice("pass", "Keep it"))
            if choose(roller, *text, among=choices).choice == "help_die":
                effects.end(roller, die, "used up")
                more = rolls.roll(roller, f"1d{die.level}", "help die").total
                rolled = rolls.Rolled(rolled.total + more, rolled.natural)
    needed = roller.run.system.defence(other, defence)
    return rolls.judge(roller, rolled, needed, kind, target=other)
