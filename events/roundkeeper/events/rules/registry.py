"""The rule systems that are installed: ours, and any that a package adds by an entry point."""

from functools import cache
from importlib import import_module
from importlib.metadata import entry_points

from roundkeeper.events.naming import did_you_mean
from roundkeeper.events.refusal import Refusal
from roundkeeper.events.rules.kit.system import System

_OURS = ("five-ap", "action-dice", "three-action", "dc20")
_GROUP = "roundkeeper.rules"


@cache
def system_ids() -> tuple[str, ...]:
    return (*_OURS, *sorted(entry_points(group=_GROUP).names - set(_OURS)))


@cache
def system(key: str) -> System:
    if key in _OURS:
        found = import_module(f"{__package__}.{key.replace('-', '_')}.system").SYSTEM
    elif key in system_ids():
        found = entry_points(group=_GROUP)[key].load()
    else:
        hint = did_you_mean(key, system_ids()) or f" There are: {', '.join(system_ids())}."
        raise Refusal("bad_request", f"rules: there is no rule system {key!r}.{hint}")
    if not isinstance(found, System) or found.id != key:
        raise Refusal("bad_request", f"rules: the entry point {key!r} is not a System of that id.")
    return found
