"""Setting a roll against a number or another roll, after any reactions that change either."""

from collections.abc import Callable

from roundkeeper.events.log.events import ContestResolved
from roundkeeper.events.model.definitions import Degree
from roundkeeper.events.model.state import Thing
from roundkeeper.events.rules.kit.awaiting import awaited
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.kit.stages.rolling import Attack, Judging, Outcome, Rolled, RollMade


def keep_open(made: RollMade) -> None:
    """Remember a roll until it is judged, at a table where a reaction might change it then."""
    run = made.subject.run
    if awaited(run):
        run.memory[RollMade, id(made.rolled)] = made.rolled, made


def _making_of(run: Run, rolled: Rolled) -> RollMade | None:
    """How a total came about, if it was kept open."""
    found = run.memory.get((RollMade, id(rolled)))
    return found[1] if found else None


def judge(
    roller: Fighter,
    rolled: Rolled,
    against: int,
    label: str,
    *,
    target: Fighter | Thing | None = None,
    wins_ties: bool = True,
    degree: Degree | Callable[[Rolled, int], Degree] | None = None,
    secret: bool = False,
) -> Outcome:
    """Set a roll against a number, for the record and for the GM to overrule.

    Name the `target` whose number it is, so that it stays secret. `degree` replaces the system's.
    As a function of the roll and the number, it does so even after a reaction has changed either.
    """
    run = roller.run

    def degree_of(now: Rolled, number: int) -> Degree:
        if callable(degree):
            return degree(now, number)
        if degree and (now, number) == (rolled, against):
            return degree
        return run.system.degree(now, number, wins_ties=wins_ties)

    if made := _making_of(run, rolled):
        needed = _as_it_stands(against, made.roll.attack, target)

        def grade() -> Degree:
            return degree_of(made.rolled, needed())

        other = target if isinstance(target, Fighter) else None
        run.announce(judging := Judging(made, needed, grade, other, secret))
        return _record(roller, made.rolled, needed(), label, judging.outcome.degree, target, secret)
    return _record(roller, rolled, against, label, degree_of(rolled, against), target, secret)


def _as_it_stands(
    against: int, attack: Attack | None, target: Fighter | Thing | None
) -> Callable[[], int]:
    """The number that a roll needs, which rises and falls with the defence that it is made of."""
    if not (attack and attack.defence and attack.target == target):
        return lambda: against
    run, stat, attacking = attack.target.run, attack.defence, attack.target.run.act

    def defence() -> int:
        """Against the attack, even while a reaction to it is the action under way."""
        outer, run.act = run.act, attacking
        try:
            return run.system.defence(attack.target, stat)
        finally:
            run.act = outer

    besides = against - defence()
    return lambda: defence() + besides


def _record(
    roller: Fighter,
    rolled: Rolled,
    against: int,
    label: str,
    degree: Degree,
    target: Fighter | Thing | None,
    secret: bool = False,
) -> Outcome:
    """Log how a roll did. If the GM has overruled that, the ruling stands."""
    run = roller.run
    event = run.recorded(ContestResolved)
    is_new = event is None
    if event is None or not (event.overridden or run.outdated):
        whose = target.id if target else None
        event = ContestResolved(roller.id, label, rolled.total, against, degree, whose, secret)
        if run.earlier and is_new:
            event = run.earlier.judged(event)
    run.emit(event)
    return Outcome.of(rolled, against, event.outcome)


def oppose(actor: Fighter, ours: Rolled, other: Fighter, theirs: Rolled, label: str) -> Outcome:
    """Judge two rolls against each other, as the system judges any contest."""
    run = actor.run
    first, second = _making_of(run, ours), _making_of(run, theirs)
    if not (first and second):
        degree = run.system.contest_degree(ours, theirs)
        return judge(actor, ours, theirs.total, label, target=other, degree=degree)

    def grade() -> Degree:
        if first.counts_as or not second.counts_as:
            return first.counts_as or run.system.contest_degree(first.rolled, second.rolled)
        return _other_side(second.counts_as)

    sides = [
        Judging(first, lambda: second.rolled.total, grade, other),
        Judging(second, lambda: first.rolled.total, lambda: _other_side(grade()), actor),
    ]
    for side in sorted(sides, key=lambda side: side.outcome.won):  # The loser answers first.
        run.announce(side)
    return _record(actor, first.rolled, second.rolled.total, label, grade(), other)


def _other_side(degree: Degree) -> Degree:
    return "failure" if degree.endswith("success") else "success"
