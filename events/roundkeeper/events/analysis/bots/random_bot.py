"""The random bot. It picks any legal action, which tests the rules that are seldom used."""

from collections.abc import Iterable
from random import Random
from typing import Any, TypeVar

from msgspec.structs import replace

from roundkeeper.events.model.declarations import Arguments, Field
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import actions_of
from roundkeeper.events.rules.kit.performing import why_not
from roundkeeper.events.rules.kit.rulebook import Action
from roundkeeper.events.rules.kit.survey import Survey

_CHANCE_OF_STOPPING = 0.12
_CHANCE_OF_AGGRESSION = 0.25
"""How often it prefers an attack. Otherwise a fight with many actions would hardly ever end."""
_Arguments = TypeVar("_Arguments", bound=Arguments)


def pick_action(me: Fighter, rng: Random) -> Act | None:
    if rng.random() < _CHANCE_OF_STOPPING:
        return None
    actions = list(actions_of(me).values())
    rng.shuffle(actions)
    if rng.random() < _CHANCE_OF_AGGRESSION:
        actions.sort(key=lambda action: "attack" not in action.tags)
    return _first_use(me, actions, rng)


def pick_move(me: Fighter, rng: Random) -> Act | None:
    return _first_use(me, [each for each in actions_of(me).values() if "move" in each.tags], rng)


def _first_use(me: Fighter, actions: list[Action], rng: Random) -> Act | None:
    for action in actions:
        survey = Survey(Act(me, action), rng)
        if use := next(survey.uses(), None):
            if all(each.picks or each.required for each in action.parameters) and not any(
                each.kind in ("number", "trigger") for each in action.parameters
            ):
                return use
            extras = [field for field in survey.fields([use]) if not field.choices]
            fancier = Act(me, action, filled_in(use.args, extras, rng))
            return use if why_not(fancier) else fancier
    return None


def filled_in(arguments: _Arguments, fields: Iterable[Field], rng: Random) -> _Arguments:
    """Add a random value for each required field, and for about half of the others."""
    for field in fields:
        if (field.required or rng.random() >= 0.5) and (value := _value(field, rng)) is not None:
            if field.own:
                arguments = replace(
                    arguments, values=(arguments.values or {}) | {field.name: value}
                )
            else:
                arguments = replace(arguments, **{field.name: value})
    return arguments


def _value(field: Field, rng: Random) -> Any:
    if field.choices and field.many:
        most = min(field.maximum or len(field.choices), len(field.choices))
        count = rng.randint(min(field.minimum or 1, most), most)
        return tuple(each.id for each in rng.sample(field.choices, count))
    if field.choices:
        return rng.choice(field.choices).id
    if field.cells:
        return rng.choice(field.cells)
    if field.kind == "number":
        least = field.minimum or 0
        return rng.randint(least, min(field.maximum or least, least + 5))
    if field.kind == "trigger":
        return rng.choice(("moves", "approaches", "attacks"))
    return "Something" if field.kind == "text" else None
