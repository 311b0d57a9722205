"""An ability with routines as an action of its own: it makes a whole routine against one target."""

from roundkeeper.events.model.definitions import Ability
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import routines
from roundkeeper.events.rules.kit.homebrew.composing import make_actions, use_against
from roundkeeper.events.rules.kit.homebrew.reaching import with_manner
from roundkeeper.events.rules.kit.rulebook import Rulebook
from roundkeeper.events.rules.kit.situations import Situation
from roundkeeper.events.rules.kit.stages import Pricing, Resolved

book = Rulebook()


def _uses(act: Act, ability: Ability) -> dict[str, Act | Refusal]:
    """Each step that its user has, as it would be made against the target now, or why not."""
    nested = {each.id for each in act.me.definitions(Ability) if each.routines}
    aim = act.aim if isinstance(act.aim, Fighter) else act.me
    names = (name for name in routines.names_in(ability) if with_manner(name)[0] not in nested)
    return {name: use for name in names if (use := use_against(act.me, name, aim))}


def _reaches(use: Act | Refusal | None) -> bool:
    """Whether a step can be made at the target. One that spreads round its user is not enough."""
    return isinstance(use, Act) and bool(use.args.target or use.args.targets or use.args.to)


@book.listen()
def a_routine_needs_a_step_that_reaches(pricing: Pricing) -> None:
    act, ability = pricing.act, pricing.act.ability
    if not (ability and ability.routines):
        return
    uses = _uses(act, ability).values()
    refusals = [each for each in uses if isinstance(each, Refusal)]
    if refusals and not any(map(_reaches, uses)):
        act.require(False, refusals[0].code, refusals[0].message)
    act.require(uses, "bad_target", f"{act.me.name} has nothing ready for {ability.title}.")


@book.listen(order="first")
def a_whole_routine_is_made(resolved: Resolved) -> None:
    """It is the first that can be made in full, or else the one with most steps that can.

    In its user's own turn, a step that is passed over can still be declared later. As when
    they are declared singly, the ability's `when` must hold for each step after the first.
    """
    act, ability, me = resolved.act, resolved.act.ability, resolved.act.me
    if not (ability and ability.routines and me.id in act.run.state.creatures):
        return
    uses = _uses(act, ability)

    def fit(places: list[tuple[str, ...]]) -> tuple[bool, int]:
        legal = [any(isinstance(uses.get(name), Act) for name in place) for place in places]
        return (True, 0) if all(legal) else (False, sum(legal))

    best = max(map(routines.choices_in, ability.routines), key=fit)
    places = [known for place in best if (known := [name for name in place if name in uses])]
    if is_counted := routines.is_own_choice(act):
        routines.begin_whole(me, ability)
    aim = act.aim if isinstance(act.aim, Fighter) else me
    for part in make_actions(me, places, aim, ability.title):
        if is_counted and me.id in act.run.state.creatures:
            routines.count_step(me, routines.step_of(part))
        if me.id in act.run.state.creatures and not Situation(me, aim).holds(ability.when):
            break
