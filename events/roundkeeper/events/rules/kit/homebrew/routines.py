"""Routines, such as two claws and a bite: actions that are declared singly and share one price.

The steps made so far are tallies of the turn, so undo and replay need nothing of their own.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from roundkeeper.events.model.definitions import Ability, ActionDefinition
from roundkeeper.events.model.definitions.abilities import Routine
from roundkeeper.events.rules.kit import pools
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import boosting
from roundkeeper.events.rules.kit.homebrew.reaching import MANNERS
from roundkeeper.events.rules.kit.homebrew.resources import spend_use, uses_left
from roundkeeper.events.rules.kit.rulebook import Rulebook
from roundkeeper.events.rules.kit.situations import Situation
from roundkeeper.events.rules.kit.stages import Declared, Pricing

book = Rulebook()

Step = Collection[str]
"""An action that is made, as all the names by which a routine may call it."""
_TALLIES = "routine "
_MADE, _PAID, _BOUGHT = f"{_TALLIES}step\t", f"{_TALLIES}paid", f"{_TALLIES}bought\t"


def choices_in(routine: Routine) -> list[tuple[str, ...]]:
    """The names that may fill each of a routine's places."""
    return [(each,) if isinstance(each, str) else each for each in routine]


def names_in(ability: Ability) -> list[str]:
    """Everything that any of an ability's routines names, once each."""
    places = (place for each in ability.routines for place in choices_in(each))
    return list(dict.fromkeys(name for place in places for name in place))


def places_left(routine: Routine, steps: Sequence[Step]) -> list[tuple[str, ...]] | None:
    """The places that stay open once each step has one of its own. None if the steps do not fit.

    An earlier step gives up its place to a later one whenever it can move to another.
    """
    places, taken = choices_in(routine), dict[int, Step]()

    def fit(step: Step, tried: set[int]) -> bool:
        for number, names in enumerate(places):
            if number not in tried and any(name in step for name in names):
                tried.add(number)
                if number not in taken or fit(taken[number], tried):
                    taken[number] = step
                    return True
        return False

    if not all(fit(step, set()) for step in steps):
        return None
    return [names for number, names in enumerate(places) if number not in taken]


def with_routines(me: Fighter) -> list[ActionDefinition]:
    """The abilities whose routines a creature could follow now. They are for its own turn."""
    if me.run.is_plain or not me.is_active:
        return []
    return [
        each
        for each in me.definitions(ActionDefinition)
        if each.routines
        and not me.prevented(each.id, "routines", *each.tags)
        and (_is_bought(me, each) or _can_buy(me, each))
    ]


def _is_bought(me: Fighter, ability: Ability) -> bool:
    """Whether its `uses` and `pools` have been spent for the routine under way."""
    return bool(me.tally(_BOUGHT + ability.id))


def _can_buy(me: Fighter, ability: Ability) -> bool:
    return uses_left(me, ability) != 0 and all(me.pool(p) >= n for p, n in ability.pools.items())


def steps_made(me: Fighter) -> list[Step]:
    """The steps of the routine that a creature has begun in this turn."""
    return [key.split("\t") for key, times in me.tallies(_MADE).items() for _ in range(times)]


def continued_by(me: Fighter, step: Step) -> Iterator[ActionDefinition]:
    """The abilities that have a routine with room for one more step. A paid one comes first."""
    if made := steps_made(me):
        for ability in sorted(with_routines(me), key=lambda each: not _is_bought(me, each)):
            if any(places_left(each, [*made, step]) is not None for each in ability.routines):
                yield ability


def still_to_pay(me: Fighter, ability: Ability) -> int:
    """How much of an ability's `cost` the steps so far have not covered."""
    return max(ability.cost - me.tally(_PAID), 0)


def under_way(me: Fighter) -> tuple[Ability, int, list[str]] | None:
    """The ability whose routine is begun, the most steps that may follow, and what may be next."""
    made = steps_made(me)
    for ability in with_routines(me) if made else ():
        if left := max(len(places_left(each, made) or ()) for each in ability.routines):
            names = [name for name in names_in(ability) if ability in continued_by(me, [name])]
            return ability, left, names
    return None


def step_of(act: Act) -> Step:
    """An action by its own id, by its ability's, and by its weapon's if it is an attack."""
    named = (act.action, act.ability, act.tool if "attack" in act.tags else None)
    return step_named([each.id for each in named if each], act.tags)


def step_named(ids: Collection[str], tags: Collection[str]) -> Step:
    """A routine may ask for `spear`, or only for `spear melee` or `spear ranged`."""
    narrowed = (f"{key} {manner}" for key in ids for manner in MANNERS if manner in tags)
    return list(dict.fromkeys((*ids, *narrowed)))


def is_own_choice(act: Act) -> bool:
    """Whether its actor declares it in its own turn: it is no reaction, and no part of another."""
    return not (act.free or act.cause) and act.me.is_active


def begin_whole(me: Fighter, ability: Ability) -> None:
    """Start a new routine that is paid for in full."""
    me.clear_tallies(_TALLIES, "turn")
    me.set_tally(_PAID, ability.cost)
    me.set_tally(_BOUGHT + ability.id, 1)


def count_step(me: Fighter, step: Step) -> None:
    """Enter a step in the routine under way."""
    me.count(_MADE + "\t".join(step))


@dataclass(slots=True)
class _Priced:
    """In the scratch of an act: how it stands to its actor's routines."""

    is_a_step: bool = False
    continues: Ability | None = None
    cost: int = 0


@book.listen(order="first")
def the_steps_of_a_routine_share_its_cost(pricing: Pricing) -> None:
    """This comes before boosts and add-ons are charged, which a routine does not cover."""
    act, me, pool = pricing.act, pricing.act.me, pricing.act.run.system.action_pool
    cost = pricing.cost.get(pool, 0)
    if not (cost and is_own_choice(act) and (known := with_routines(me))):
        return
    step, priced = step_of(act), act.scratch(_Priced)
    whole = next((each for each in known if any(name in step for name in names_in(each))), None)
    if whole is None:
        return
    priced.is_a_step = True
    situation = Situation(me, act.aim if isinstance(act.aim, Fighter) else None, (*step, *act.tags))
    fitting = (each for each in continued_by(me, step) if situation.holds(each.when))
    priced.continues = ability = next(fitting, None)
    priced.cost = pricing.cost[pool] = min(cost, still_to_pay(me, ability)) if ability else cost
    if ability and not _is_bought(me, ability):
        boosting.charge(act, pricing.cost, 0, ability.pools, 1)
    if not ability and cost > me.pool(pool) and steps_made(me):
        what = act.tool.title if act.tool else act.ability.title if act.ability else act.action.name
        label = pools.rules_of(me, pool).label
        short = f"By itself it costs {cost} {label}; {me.name} has {me.pool(pool)}."
        act.require(False, "cannot_afford", f"{whole.title} has no {what} left. {short}")


@book.listen(order="first")
def the_steps_of_a_routine_are_counted(declared: Declared) -> None:
    """A step that fits no routine begins another, unless it was forced and so not paid for."""
    act, me = declared.act, declared.act.me
    priced = act.scratch(_Priced)
    if ability := priced.continues:
        if not _is_bought(me, ability):
            spend_use(act, ability)
            me.set_tally(_BOUGHT + ability.id, 1)
    elif priced.is_a_step and act.cost.get(act.run.system.action_pool) and not act.owed:
        me.clear_tallies(_TALLIES, "turn")
    else:
        return
    me.count(_PAID, by=priced.cost)
    count_step(me, step_of(act))
