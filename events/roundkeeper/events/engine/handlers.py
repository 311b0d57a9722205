"""The function that carries out each command, and what they all look up."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar, get_type_hints

from roundkeeper.events.model.naming import did_you_mean
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.run import Run

_Handler = TypeVar("_Handler", bound=Callable[..., None])
HANDLERS: dict[type, Callable[[Run, Any], None]] = {}


def handler(function: _Handler) -> _Handler:
    """A handler is run again when it resumes from a pause, so it must do the same each time."""
    HANDLERS[get_type_hints(function)["command"]] = function
    return function


def named(run: Run, who: str) -> Fighter:
    """For the GM alone: the refusal may name any creature."""
    if who not in run.state.creatures:
        hint = did_you_mean(who, run.state.creatures)
        raise Refusal("bad_target", f"There is no creature {who!r}.{hint}")
    return Fighter(run, who)


def all_named(run: Run, targets: Iterable[str]) -> list[Fighter]:
    fighters = [named(run, who) for who in dict.fromkeys(targets)]
    if not fighters:
        raise Refusal("bad_target", "Name at least one creature.")
    return fighters
