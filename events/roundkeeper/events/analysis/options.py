"""What a creature can do now, as the rules' own checks find it."""

from contextlib import suppress

from msgspec.structs import replace

from roundkeeper.events.dice.sources import KeyedDice
from roundkeeper.events.engine.authority import require_control
from roundkeeper.events.model.declarations import Arguments, Field
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import Encounter
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.arguments import NO_ARGUMENTS, arguments_of
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import actions_of, find_action, homebrew_reactions
from roundkeeper.events.rules.kit.rulebook import Action
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.kit.survey import Survey
from roundkeeper.events.rules.registry import system
from roundkeeper.events.wire.queries import (
    ActionOption,
    Options,
    OptionsResult,
    ReactionOption,
    WhyNot,
)

_WAITING = Refusal("waiting", "An action is waiting for an answer.")
_NO_USE = Refusal("bad_target", "There is no way to use this now.")


def options(encounter: Encounter, seat: str, query: Options) -> OptionsResult:
    require_control(encounter, seat, query.actor)
    rules = system(encounter.rules)
    me = Fighter(Run(rules, encounter, KeyedDice(b"", 0), seat), query.actor)
    if query.action is None:
        actions = [_option(me, each, NO_ARGUMENTS) for each in actions_of(me).values()]
    else:
        actions = [_option(me, find_action(me, query.action), arguments_of(query))]
    pool = rules.reaction_pool or rules.action_pool
    reactions = (
        ReactionOption(each.id, each.name, each.text, {pool: each.cost} if each.cost else {})
        for each in (*rules.rulebook.reactions.values(), *homebrew_reactions(me))
    )
    return OptionsResult(me.id, tuple(actions), tuple(reactions))


def _option(me: Fighter, action: Action, settled: Arguments) -> ActionOption:
    survey = Survey(Act(me, action, settled))
    waiting = me.run.state.prompts
    uses = [] if waiting else list(survey.uses())
    fields = survey.fields(uses)
    if uses:
        aimed = (use.args.target for use in uses if use.args.target is not None)
        targets = tuple(dict.fromkeys(aimed))
        first = uses[0]
        return ActionOption(
            action.id, action.name, action.text, first.cost, True, fields, targets, first.tags
        )
    refusal = _WAITING if waiting else survey.refusal or _NO_USE
    return ActionOption(
        action.id,
        action.name,
        action.text,
        _price(me, action, settled),
        False,
        tuple(_with_every_choice(field, survey.start) for field in fields),
        (),
        action.tags,
        WhyNot(refusal.code, refusal.message),
    )


def _price(me: Fighter, action: Action, settled: Arguments) -> dict[str, int]:
    """What an unavailable action would cost. Where that varies, its rule is asked."""
    price = {me.run.system.action_pool: action.cost}
    if action.cost_text:
        quote = Act(me, action, settled, forced=True)
        quote.quoting = True
        price = next((use.price for use in Survey(quote).uses()), price)
    return {pool: amount for pool, amount in price.items() if amount > 0}


def _with_every_choice(field: Field, act: Act) -> Field:
    """The form of an action that is unavailable is still of use to a GM who forces it."""
    for parameter in act.action.parameters:
        if (parameter.name, parameter.when) == (field.name, field.when) and parameter.picks:
            with suppress(Refusal):
                return replace(field, choices=tuple(parameter.picks(act)))
    return field
