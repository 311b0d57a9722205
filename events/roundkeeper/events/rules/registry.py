"""The rule systems that are installed. Each, built in or not, is found by its entry point."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points

from roundkeeper.events.model.naming import did_you_mean
from roundkeeper.events.model.packs import Pack
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.rules.built_in import BuiltIn
from roundkeeper.events.rules.kit.system import System

_GROUP = "roundkeeper.rules"
_LISTED_FIRST = ("five-ap", "action-dice", "three-action", "dc20", "srd5", "freeform")


@cache
def _installed() -> dict[str, EntryPoint]:
    """Where two packages give the same id, Roundkeeper's own has it."""
    found = entry_points(group=_GROUP)
    ours = [each for each in found if each.module.startswith(f"{__package__}.")]
    return {each.name: each for each in (*found, *ours)}


def system_ids() -> tuple[str, ...]:
    """In the order in which to list them."""
    first = [key for key in _LISTED_FIRST if key in _installed()]
    return (*first, *sorted(_installed().keys() - first))


@cache
def system(key: str) -> System:
    """The rule system with this id, which is imported when it is first needed."""
    if key not in _installed():
        hint = did_you_mean(key, system_ids()) or f" There are: {', '.join(system_ids())}."
        raise Refusal("bad_request", f"rules: there is no rule system {key!r}.{hint}")
    found = _installed()[key].load()
    if not isinstance(found, System) or found.id != key:
        raise Refusal("bad_request", f"rules: the entry point {key!r} is not a System of that id.")
    built_in(found)
    return found


@cache
def built_in(rules: System) -> BuiltIn:
    """A rule system's own pack, which lies beside the module that defines its class."""
    return BuiltIn(rules.id, type(rules).__module__)


def built_in_pack(key: str) -> Pack:
    """The pack that every table of a rule system can use. Its name is the system's id."""
    return built_in(system(key)).pack
