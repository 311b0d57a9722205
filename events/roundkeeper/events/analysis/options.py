"""What a creature can do now, as the rules' own checks find it."""

from collections.abc import Iterator
from contextlib import suppress
from operator import attrgetter
from typing import Literal

from msgspec.structs import replace

from roundkeeper.events.analysis.descriptions import Words, described
from roundkeeper.events.analysis.offers import act_of, offered
from roundkeeper.events.dice.sources import KeyedDice
from roundkeeper.events.engine.authority import require_control
from roundkeeper.events.model.declarations import Arguments, Field, Pick
from roundkeeper.events.model.definitions import Ability, ReactionDefinition
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import Encounter
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.arguments import NO_ARGUMENTS, arguments_of, with_value
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import (
    abilities,
    ability_tags,
    actions_of,
    boosting,
    homebrew_reactions,
    routines,
    triggers,
)
from roundkeeper.events.rules.kit.homebrew.beginning import is_only_text
from roundkeeper.events.rules.kit.homebrew.catching import footprint_of
from roundkeeper.events.rules.kit.homebrew.resources import uses_left
from roundkeeper.events.rules.kit.parameters import Parameter
from roundkeeper.events.rules.kit.pools import BY_TURNS, refill_of
from roundkeeper.events.rules.kit.rulebook import Action
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.kit.survey import Survey
from roundkeeper.events.rules.registry import system
from roundkeeper.events.wire.queries import (
    ActionOption,
    Footprint,
    Options,
    OptionsResult,
    ReactionOption,
    WhyNot,
)

_WAITING = Refusal("waiting", "An action is waiting for an answer.")
_NO_USE = Refusal("bad_target", "There is no way to use this now.")
_HARMFUL = frozenset({"attack", "harm", "hostile", "finish"})


def options(encounter: Encounter, seat: str, query: Options) -> OptionsResult:
    require_control(encounter, seat, query.actor)
    rules = system(encounter.rules)
    me = Fighter(Run(rules, encounter, KeyedDice(b"", 0), seat), query.actor)
    if query.action is None:
        actions = list(_listing(me))
    else:
        actions = [_asked_about(me, query.action, arguments_of(query))]
    pool = rules.reaction_pool or rules.action_pool
    written = me.definitions(ReactionDefinition) if query.action is None else ()
    texts = {each.id: _text(me, each) for each in written if not each.automatic}
    uses = {each.id: _uses(me, each) for each in written}
    reactions = (
        ReactionOption(
            each.id,
            each.name,
            each.text or texts.get(each.id, ""),
            {pool: each.cost} if each.cost else {},
            uses.get(each.id, ""),
        )
        for each in (*rules.rulebook.reactions.values(), *homebrew_reactions(me))
        if not each.automatic
    )
    return OptionsResult(me.id, tuple(actions), tuple(reactions), _under_way(me))


def _under_way(me: Fighter) -> str:
    if (begun := routines.under_way(me)) is None:
        return ""
    ability, left, names = begun
    words = Words(me.run.system, (*me.creature.items, *me.definitions(Ability)))
    return f"{ability.title}, {left} left: {words.titles(names, 'or')}"


def _asked_about(me: Fighter, key: str, settled: Arguments) -> ActionOption:
    """A reaction that is not aimed keeps the form that its prompt gave it, at its boosted price."""
    act, offer = act_of(me, key, settled), offered(me, key)
    if offer is None or triggers.is_aimed(offer[1]):
        return _option(act, aims=True)
    choice, slots = offer[0], me.run.system.slots
    price = {pool: amount for pool, amount in choice.cost.items() if pool not in slots}
    boosting.charge_for_steps(act, offer[1], price)
    return ActionOption(key, choice.label, choice.text, price, True, choice.arguments, ())


def _listing(me: Fighter) -> Iterator[ActionOption]:
    """Every action, with the creature's own weapons, spells and abilities marked and named."""
    actions = actions_of(me)
    known = {each.id: each for each in abilities(me) if not isinstance(each, ReactionDefinition)}
    within_actions = {key: each for key, each in known.items() if key not in actions}
    armed = next((each for each in actions.values() if _weapon_parameter(each)), None)
    for action in actions.values():
        option = _option(Act(me, action))
        if action.id in known:
            yield _as_ability(me, option, known[action.id])
        elif action is armed:
            yield replace(option, variants=tuple(_with_each_weapon(me, action)))
        else:
            yield replace(option, variants=tuple(_with_each_ability(me, action, within_actions)))


def _weapon_parameter(action: Action) -> Parameter | None:
    items = (each for each in action.parameters if each.name == "item")
    return next(items, None) if "attack" in action.tags else None


def _with_each_weapon(me: Fighter, action: Action) -> Iterator[ActionOption]:
    """A stowed weapon is listed too, so that drawing it moves no button.

    A creature with no weapons gets its fists, unless it has attacks of its own that stand for some.
    """
    parameter = _weapon_parameter(action)
    assert parameter
    carried = [Pick(each.id, each.title) for each in me.creature.items if each.damage is not None]
    has_own = any({"attack", "weapon"}.issubset(each.tags) for each in abilities(me))
    for pick in carried or (() if has_own else _picks(parameter, Act(me, action))):
        yield _variant(me, action, parameter, pick)


def _with_each_ability(
    me: Fighter, action: Action, known: dict[str, Ability]
) -> Iterator[ActionOption]:
    """The abilities that an action offers as a choice, as one that casts spells does."""
    for parameter in action.parameters:
        if known and parameter.kind == "choice" and parameter.name != "item":
            for pick in _picks(parameter, Act(me, action)):
                if pick.id in known:
                    yield _as_ability(me, _variant(me, action, parameter, pick), known[pick.id])


def _variant(me: Fighter, action: Action, parameter: Parameter, pick: Pick) -> ActionOption:
    given = with_value(NO_ARGUMENTS, parameter.name, pick.id)
    name = pick.label[:1].upper() + pick.label[1:]
    return replace(_option(Act(me, action, given)), name=name, own=True, given=given)


def _as_ability(me: Fighter, option: ActionOption, ability: Ability) -> ActionOption:
    meant_for = _meant_for((*option.tags, *ability_tags(ability)))
    if ability.targets in ("enemy", "ally"):
        meant_for = "foes" if ability.targets == "enemy" else "allies"
    return replace(
        option, text=_text(me, ability), own=True, meant_for=meant_for,
        uses=_uses(me, ability), by_ruling=is_only_text(ability),
        manual=ability.manual, level=ability.level,
    )  # fmt: skip


def _text(me: Fighter, ability: Ability) -> str:
    return ability.text or described(ability, Words(me.run.system, me.definitions(Ability)))


def _uses(me: Fighter, ability: Ability) -> str:
    left = uses_left(me, ability)
    if left is None:
        return ""
    if left:
        return f"{left} left" if ability.uses else f"Recharge {ability.recharge}+"
    is_spent = uses_left(me, replace(ability, recharge=None)) == 0
    return "No uses left" if is_spent else "Recharging"


def _meant_for(tags: tuple[str, ...]) -> Literal["foes", "allies"] | None:
    return None if _HARMFUL.isdisjoint(tags) else "foes"


def _picks(parameter: Parameter, act: Act) -> tuple[Pick, ...]:
    with suppress(Refusal):
        return tuple(parameter.picks(act)) if parameter.picks else ()
    return ()


def _footprint(use: Act, settled: Arguments) -> Footprint | None:
    """What an ability would take in, unless the survey had to make up an aim for it."""
    aim = attrgetter("target", "targets", "to")
    if use.ability is None or aim(use.args) != aim(settled):
        return None
    cells, caught = footprint_of(use)
    return Footprint(tuple(cells), tuple(each.id for each in caught))


def _option(start: Act, *, aims: bool = False) -> ActionOption:
    action, settled, survey = start.action, start.args, Survey(start, for_a_form=True)
    waiting = start.run.state.prompts and not start.cause
    uses = [] if waiting else list(survey.uses())
    fields = survey.fields(uses)
    if uses:
        aimed = (use.args.target for use in uses if use.args.target is not None)
        targets = tuple(dict.fromkeys(aimed))
        first = uses[0]
        return ActionOption(
            action.id,
            action.name,
            action.text,
            first.cost,
            True,
            fields,
            targets,
            first.tags,
            meant_for=_meant_for(first.tags),
            footprint=_footprint(first, settled) if aims else None,
        )
    refusal = _WAITING if waiting else survey.refusal or _NO_USE
    return ActionOption(
        action.id,
        action.name,
        action.text,
        _price(start),
        False,
        tuple(_with_every_choice(field, start) for field in fields),
        (),
        action.tags,
        WhyNot(refusal.code, refusal.message),
        meant_for=_meant_for(action.tags),
    )


def _as_if_forced(start: Act) -> Act:
    """The same action with its requirements waived, though its actor sees no more."""
    act = Act(start.me, start.action, start.args, cue=start.cause, forced=True)
    act.quoting = True
    return act


def _price(start: Act) -> dict[str, int]:
    """What an unavailable action would cost. Where that varies, its rule is asked."""
    action, rules = start.action, start.run.system
    price = {(start.cause and rules.reaction_pool) or rules.action_pool: action.cost}
    if action.cost_text or start.args.values:
        price = next((use.price for use in Survey(_as_if_forced(start)).uses()), price)
    free = () if start.me.in_fight else BY_TURNS
    return {
        pool: amount
        for pool, amount in price.items()
        if amount > 0 and refill_of(start.me, pool) not in free
    }


def _with_every_choice(field: Field, act: Act) -> Field:
    """The form of an action that is unavailable is still of use to a GM who forces it."""
    for parameter in act.action.parameters:
        if (parameter.name, parameter.when) == (field.name, field.when) and parameter.picks:
            return replace(field, choices=_picks(parameter, _as_if_forced(act)))
    return field
