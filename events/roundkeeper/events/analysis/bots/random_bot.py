"""The random bot. It picks any legal action, which tests the rules that are seldom used."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Any, TypeVar

from msgspec.structs import replace

from roundkeeper.events.model.declarations import Arguments, Field
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.arguments import is_own
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import actions_of
from roundkeeper.events.rules.kit.homebrew.beginning import is_only_text
from roundkeeper.events.rules.kit.performing import why_not
from roundkeeper.events.rules.kit.rulebook import Action
from roundkeeper.events.rules.kit.survey import Survey

_CHANCE_OF_STOPPING = 0.12
_CHANCE_OF_AGGRESSION = 0.25
"""How often it prefers an attack. Otherwise a fight with many actions would hardly ever end."""
_MOST_TRIED = 4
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
        use = next(filter(_spares_bystanders, survey.uses()), None)
        if use and not (use.ability and use.ability.manual and is_only_text(use.ability)):
            return _embellished(use, survey, rng)
    return None


def _spares_bystanders(use: Act) -> bool:
    bystanders = use.run.state.bystanders
    return bystanders.keys().isdisjoint((use.args.target, *(use.args.targets or ())))


def _embellished(use: Act, survey: Survey, rng: Random) -> Act:
    """A use with some of what it may leave out: cells, numbers, more targets, add-ons, boosts."""
    me, action = use.me, use.action
    if all(
        (each.picks or each.required) and not each.many and each.kind not in ("number", "trigger")
        for each in action.parameters
    ):
        return use
    fields = survey.fields([use])
    extras = [each for each in fields if each.kind == "number" or not (each.choices or each.many)]
    has_many_forms = any(each.many or is_own(each.name) for each in action.parameters)
    for _ in range(_MOST_TRIED if has_many_forms else 1):
        args = filled_in(use.args, extras, rng)
        args = filled_in(args, _lists(Act(me, action, args)), rng)  # A boost may lengthen these.
        if _spares_bystanders(fancier := Act(me, action, args)) and not why_not(fancier):
            return fancier
    return use


def _lists(use: Act) -> Iterator[Field]:
    """A field for each argument that takes a list, with all that might go in it."""
    for each in use.action.parameters:
        if each.many and each.picks and (picks := tuple(each.picks(use))):
            plain = Field(
                each.name, each.kind, each.label, False, picks,
                minimum=each.minimum, maximum=each.maximum, many=True, own=is_own(each.name),
            )  # fmt: skip
            if field := each.tailor(use, plain) if each.tailor else plain:
                yield field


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
    if field.choices and field.repeats:
        count = rng.randint(field.minimum or 1, min(field.maximum or 1, 10))
        return tuple(each.id for each in rng.choices(field.choices, k=count))
    if field.choices and field.many:
        most = min(field.maximum or len(field.choices), len(field.choices))
        count = rng.randint(min(field.minimum or 1, most), most)
        return tuple(each.id for each in rng.sample(field.choices, count))
    if field.choices:
        key = rng.choice(field.choices).id
        return int(key) if field.kind == "number" else key
    if field.cells:
        return rng.choice(field.cells)
    if field.kind == "number":
        least = field.minimum or 0
        return rng.randint(least, min(field.maximum or least, least + 5))
    if field.kind == "trigger":
        return rng.choice(("moves", "approaches", "attacks"))
    return "Something" if field.kind == "text" else None
