"""An ability that makes other actions, such as two claws and a bite."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from roundkeeper.events.model.declarations import Arguments, Choice
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import GM
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.arguments import NO_ARGUMENTS, given, with_value
from roundkeeper.events.rules.kit.cues import Cue
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew.actions import actions_of
from roundkeeper.events.rules.kit.homebrew.reaching import with_manner
from roundkeeper.events.rules.kit.performing import perform, why_not
from roundkeeper.events.rules.kit.prompts import Reply, choose
from roundkeeper.events.rules.kit.rulebook import Action, Rulebook
from roundkeeper.events.rules.kit.stages import Befalls, Pricing
from roundkeeper.events.rules.kit.survey import Survey

book = Rulebook()
MOST_DEEP = 3
"""How many actions may lie one inside another, below the one that was declared."""
MOST_MADE = 30
"""How many actions one that was declared may make in all."""
_OF_AIMING = ("bad_target", "bad_request", "out_of_range")
_SKIP = Choice("skip", "Skip it")


class _Made:
    """In the scratch of the action that was declared."""

    count = 0
    has_stopped = False


class _Part(Act):
    """An action that another makes. It costs no points, but a limited use or a slot is spent."""

    __slots__ = ("depth", "made", "manner")
    depth: int
    made: _Made
    manner: str
    """`melee` or `ranged`, if only such a use will do."""

    @property
    def spends_uses(self) -> bool:
        return True

    @property
    def spends_slots(self) -> bool:
        return True

    def using(self, args: Arguments) -> "_Part":
        return _part(self.me, self.action, args, self.cause, self.manner)


def _part(me: Fighter, action: Action, args: Arguments, cue: Cue | None, manner: str) -> _Part:
    part = _Part(me, action, args, cue=cue, free=True)
    part.manner = manner
    return part


@book.listen()
def a_part_may_have_to_be_melee_or_ranged(pricing: Pricing) -> None:
    act = pricing.act
    if isinstance(act, _Part) and act.manner and act.manner not in act.tags:
        act.refuse("out_of_range", f"{act.action.name} would not be a {act.manner} attack there.")


@book.listen(order="late")
def an_entry_makes_actions(befalls: Befalls) -> None:
    me, names, aim = befalls.situation.me, befalls.consequence.does, befalls.situation.target
    if names and me:
        list(make_actions(me, [[name] for name in names], aim, befalls.cause))


def make_actions(
    me: Fighter, places: Iterable[Sequence[str]], aim: Fighter | None, cause: str
) -> Iterator[Act]:
    """Make one action from each list of names, and give it once it is over.

    It is the first that can be used on the target or, if none can, the first.
    """
    run, outer = me.run, me.run.act
    if isinstance(outer, _Part):
        depth, made = outer.depth + 1, outer.made
    else:
        depth, made = 1, outer.scratch(_Made) if outer else _Made()
    for names in places:
        if made.has_stopped or me.id not in run.state.creatures:
            return
        if depth > MOST_DEEP or made.count >= MOST_MADE:
            limit = f"{MOST_DEEP} deep" if depth > MOST_DEEP else f"{MOST_MADE} in all"
            run.note(me, f"'s {cause} ends here: actions within actions stop at {limit}.")
            made.has_stopped = True
        elif part := _legal_use(me, _one_of(me, names, aim), aim):
            part.depth, part.made = depth, made
            made.count += 1
            perform(part)
            aim = part.aim if isinstance(part.aim, Fighter) else aim
            yield part


def _one_of(me: Fighter, names: Sequence[str], aim: Fighter | None) -> str:
    usable = (name for name in names if isinstance(use_against(me, name, aim), Act))
    return next(usable, names[0]) if len(names) > 1 else names[0]


def use_against(me: Fighter, name: str, aim: Fighter | None) -> Act | Refusal | None:
    """An action or a weapon as it would be used on a target, or why not. None if it has none."""
    for start, _ in _meanings(me, name):
        ways = [start.using(args) for args in (*_aimed_at(start, aim), start.args)]
        if refusal := why_not(ways[0]):
            return next((each for each in ways[1:] if not why_not(each)), refusal)
        return ways[0]
    return None


def _legal_use(me: Fighter, name: str, aim: Fighter | None) -> _Part | None:
    """Against the same target if that will do, and otherwise as its user says."""
    meant = next(_meanings(me, name), None)
    if meant is None:
        me.run.note(me, f" has no {name.replace('_', ' ')} ready to use.", private=True)
        return None
    start, title = meant
    refusals = []
    for args in (*_aimed_at(start, aim), start.args):
        if (refusal := why_not(start.using(args))) is None:
            return start.using(args)
        refusals.append(refusal)
    seat = me.run.seat
    if seat == GM:  # The GM may aim at more than the player who is now to be asked can see.
        me.run.seat = me.seat
    try:
        return _as_its_user_says(start, title, aim, refusals)
    finally:
        me.run.seat = seat


def _as_its_user_says(
    start: _Part, title: str, aim: Fighter | None, refusals: list[Refusal]
) -> _Part | None:
    me, survey = start.me, Survey(start)
    uses = [use for use in survey.uses() if not why_not(start.using(use.args))]
    by_target = {use.args.target: use.args for use in reversed(uses) if use.args.target}
    if uses and not by_target:
        return _as_filled_in(start, title, Choice("use", title, arguments=survey.fields(uses)))
    at_foes = aim is None or aim == me or me.is_enemy(aim)
    others = [
        each
        for each in me.run.everyone()
        if each.id in by_target and me.is_enemy(each) == at_foes and not _is_beaten(each, me)
    ]
    if not others:
        telling = (e for e in (*refusals, survey.refusal) if e and e.code not in _OF_AIMING)
        why = next((each.message for each in telling), "No target will do.")
        me.run.note(me, f" cannot use {title}. {why}", private=True)
        return None
    choices = {f"at_{each.id}": each for each in others}
    among = (*(Choice(key, each.name) for key, each in choices.items()), _SKIP)
    chosen = choices.get(choose(me, "On whom does ", me, f" use {title}?", among=among).choice)
    return _if_still_legal(start.using(by_target[chosen.id])) if chosen else None


def _meanings(me: Fighter, name: str) -> Iterator[tuple[_Part, str]]:
    """The action of this id, or one that offers it as its weapon or its spell, and its title."""
    actions, cue = actions_of(me), me.run.act.cause if me.run.act else None
    name, manner = (name, "") if name in actions else with_manner(name)
    if name in actions:
        yield _part(me, actions[name], NO_ARGUMENTS, cue, manner), actions[name].name
    for tag, argument in (("attack", "item"), ("spell", "option")):
        for action in actions.values():
            start = _part(me, action, NO_ARGUMENTS, cue, manner)
            for parameter in action.parameters if tag in action.tags else ():
                if parameter.name == argument and parameter.picks:
                    with suppress(Refusal):
                        for pick in parameter.picks(start):
                            if pick.id == name:
                                args = with_value(NO_ARGUMENTS, argument, name)
                                yield start.using(args), pick.label


def _aimed_at(start: _Part, aim: Fighter | None) -> Iterator[Arguments]:
    if aim and aim.id in aim.run.state.creatures and not _is_beaten(aim, start.me):
        ways = {"target": aim.id, "targets": (aim.id,)}
        toward = {} if "move" in start.tags or aim == start.me else {"to": aim.at}
        for parameter in start.action.parameters:
            if value := (ways | toward).get(parameter.name):
                yield with_value(start.args, parameter.name, value)


def _is_beaten(other: Fighter, me: Fighter) -> bool:
    return me.is_enemy(other) and me.run.system.is_out(other)


def _as_filled_in(start: _Part, title: str, use: Choice) -> _Part | None:
    """Ask for the arguments of an action that is not aimed at a creature, such as a move."""

    def part(reply: Reply) -> _Part:
        args = start.args
        for field in use.arguments:
            if (value := given(reply.args, field.name)) is not None:
                args = with_value(args, field.name, value)
        return start.using(args)

    def check(reply: Reply) -> None:
        if reply.choice == use.id and (refusal := why_not(part(reply))):
            raise refusal

    me = start.me
    reply = choose(me, me, f" may use {title}.", among=(use, _SKIP), default=_SKIP.id, check=check)
    return _if_still_legal(part(reply)) if reply.choice == use.id else None


def _if_still_legal(part: _Part) -> _Part | None:
    """The GM may have changed the table while the question was open."""
    if why_not(part):
        part.run.note(part.me, f" can no longer use {part.action.name}.", private=True)
        return None
    return part
