"""Helping another creature with a task."""

from collections.abc import Iterable
from dataclasses import dataclass
from dataclasses import replace as vary

from msgspec.structs import replace

from roundkeeper.events.model.declarations import Arguments, Declaration
from roundkeeper.events.model.definitions import Ability
from roundkeeper.events.rules.kit import (
    Act,
    Fighter,
    Pick,
    Rulebook,
    Thing,
    effects,
    homebrew,
    rolls,
)
from roundkeeper.events.rules.kit.parameters import number, target, then
from roundkeeper.events.rules.systems.three_action import (
    attacks,
    investigating,
    maneuvers,
    melees,
    stances,
    tinkering,
)
from roundkeeper.events.rules.systems.three_action.checks import PLAIN_DC, rating
from roundkeeper.events.rules.systems.three_action.forms import offering

book = Rulebook()
_ON_FOES = ("attack", "maneuver", "disarm", "grapple", "shove")
_TASKS = (*_ON_FOES, "move", "hide", "investigate", "tinker", "improvise")


@dataclass(frozen=True, slots=True)
class Task:
    """The check that an action would take."""

    stat: str
    number: int
    whose: Fighter | Thing | None = None
    cost: int = 1


def _homebrew(act: Act) -> dict[str, Ability]:
    """The abilities that take a check. A foe's are secret."""
    known = (act.me, act.ally) if not act.me.is_enemy(act.ally) else (act.me,)
    abilities = (each for fighter in known for each in homebrew.abilities(fighter))
    return {each.id: each for each in abilities if each.check and not each.check.save}


def _tasks(act: Act) -> Iterable[Pick]:
    yield from (Pick(key, "Escape" if key == "move" else key.capitalize()) for key in _TASKS)
    yield from (Pick(each.id, each.title) for each in _homebrew(act).values())


def _foe(act: Act, subject: Fighter | Thing | None) -> Fighter:
    """Left out, the target of a task is the first enemy in the melee."""
    ally = act.ally
    near = (each for each in melees.companions(ally) if ally.is_enemy(each) and each != act.me)
    foe = subject or next((each for each in near if act.me.perceives(each)), None)
    if not isinstance(foe, Fighter) or foe in (ally, act.me):
        act.refuse("bad_target", "That task needs another creature as its target.")
    return foe


def _task(act: Act) -> Task:
    ally, declared = act.ally, act.then
    key, subject = declared.action, act.named(declared.target) if declared.target else None
    if key == "attack":
        aim = subject if isinstance(subject, Thing) else _foe(act, subject)
        held = attacks.weapons(ally)
        weapon = next((each for each in held if each.id == declared.item), held[0])
        blow = attacks.blow_with(ally, weapon, declared.option or "", aim)
        return Task(blow.stat, attacks.defence_of(aim), aim)
    if key in _ON_FOES or (key, declared.option) == ("move", "join"):
        foe = _foe(act, subject)
        return Task("str", rating(foe, "dex" if key == "maneuver" else maneuvers.STRUGGLE), foe)
    if key == "move":
        hold = ally.effect("immobilized", subject if isinstance(subject, Fighter) else None)
        if hold is None or isinstance(subject, Thing):
            act.refuse("bad_target", f"{ally.name} is in no such hold.")
        holder = act.run.fighter(hold.source)
        return Task(
            act.me.best("str", "dex"), rating(holder, "str") if holder else PLAIN_DC, holder
        )
    if key == "hide":
        watching = [each for each in ally.enemies() if each in stances.onlookers(act.me)]
        act.require(subject is None, "bad_target", "Hiding has no target.")
        keenest = max(watching, key=lambda each: each.stat("perception"), default=None)
        return Task("stealth", rating(keenest, "perception") if keenest else PLAIN_DC, keenest)
    if key == "investigate":
        return Task(declared.option or "perception", investigating.difficulty(subject), subject)
    if key == "tinker":
        if isinstance(subject, Fighter):
            act.refuse("bad_target", "That task needs an object as its target.")
        cost = 2 if declared.option == "repair" else tinkering.cost_of(subject)
        dc = investigating.difficulty(subject)
        return Task(tinkering.skill_for(declared.option), dc, subject, cost)
    if key == "improvise":
        return Task(declared.option or "int", PLAIN_DC)
    return _homebrew_task(act, _homebrew(act)[key], subject)


def _homebrew_task(act: Act, ability: Ability, subject: Fighter | Thing | None) -> Task:
    check = ability.check
    assert check, "Only an ability with a check is offered."
    if defence := check.defence or " and ".join(check.against):
        foe = _foe(act, subject)
        armored = "weapon" in ability.tags
        return Task(check.stat or "", rating(foe, defence, armored=armored), foe, ability.cost)
    return Task(check.stat or "", check.dc or 0, cost=ability.cost)


def _sorted_out(act: Act) -> Arguments:
    """With no `ally`, `target` is the one helped. Otherwise it is the task's."""
    args = act.args if act.args.ally else replace(act.args, ally=act.args.target, target=None)
    task = args.then
    if isinstance(task, str):
        task = Declaration(action=task, item=args.item, option=args.option)
    if task and task.target is None:
        task = replace(task, target=args.target)
    return replace(args, then=task, target=None)


def _is_ally(act: Act, key: str) -> bool:
    return not act.me.is_enemy(Fighter(act.run, key))


def _suits_the_task(act: Act, key: str) -> bool:
    task, other = act.then.action, act.run.fighter(key)
    if other is None:
        return task in ("attack", "investigate", "tinker")
    return task not in ("hide", "improvise", "tinker") and act.ally.is_enemy(other)


@book.action(
    offering(target(melees.NEAR, name="ally"), _is_ally),
    vary(then(_tasks), label="Task"),
    offering(vary(target(objects=True, required=False), label="Its target"), _suits_the_task),
    number("spend", 1, 2, label="Actions"),
    verb="helps",
    cost_text="1, or 2 for a longer task (R)",
    tidy=_sorted_out,
)
def help_(act: Act) -> None:
    """Name a creature in reach (`ally`) and its task (`then`), which may be an attack. Roll the
    task's check against its number less 5. On a success, its next roll for that task before your
    next turn has advantage, and +1 for each full 5 that you were over. If you fail by 5 or more,
    it has disadvantage instead, and -1 for each further 5 (R)."""
    me, ally = act.me, act.ally
    task = _task(act)
    act.declare(2 if task.cost > 1 else act.args.spend or 1, target=ally)
    rolled = rolls.roll_stat(me, task.stat)
    outcome = rolls.judge(me, rolled, task.number - 5, "help", target=task.whose)
    fives = abs(outcome.margin) // 5
    if outcome.won or fives:
        name, level = ("helped", fives) if outcome.won else ("hindered", fives - 1)
        held = Declaration(action=act.then.action, target=act.then.target)
        effects.apply(ally, name, source=me, ends=effects.turn_start(me), level=level, held=held)


def apply_help(roll: rolls.Roll) -> None:
    """Use up the help, or the hindrance, that was meant for this check."""
    roller, act = roll.roller, roll.roller.run.act
    if act is None or act.me != roller or "resist" in roll.tags:
        return
    doing = "attack" if act.action.id == "opportunity_attack" else act.action.id
    for effect in (*roller.effects("helped"), *roller.effects("hindered")):
        task = effect.held
        if task is None or (task.action == doing and task.target in (None, act.aim and act.aim.id)):
            sign = 1 if effect.name == "helped" else -1
            roll.favor(effect.name, sign)
            roll.add(effect.name, sign * effect.level)
            effects.end(roller, effect, "used up")
