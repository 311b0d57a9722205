"""Which cues a table's data reacts to, so that a window that nobody can use is never opened."""

from collections.abc import Iterable, Mapping
from operator import attrgetter

from roundkeeper.events.model.definitions import ReactionDefinition
from roundkeeper.events.rules.kit.identity_cache import by_identity
from roundkeeper.events.rules.kit.run import Run

_RELEASED = {"attacked": "harmed", "damaged": "harmed", "attacks": "attacks", "moves": "moves"}
_FEATURES = attrgetter("features")


def kind_of(occasion: str) -> str:
    """The kind of cue for a definition's `trigger`. The prefix keeps clear of a system's own."""
    return _RELEASED.get(occasion) or f"on_{occasion}"


def awaited(run: Run) -> Mapping[str, bool]:
    """The kinds of cue for which some reaction is written as data at this table.

    Each says whether anyone but its subject might react. It is worked out once for a command, and
    again if creatures come or go, or the GM changes the table during a pause.
    """
    state, found = run.state, run.memory.get(awaited)
    stamp = (id(state.definitions), len(state.creatures), run.disturbed and run.cursor)
    if found is None or found[0] != stamp:
        kinds = dict(_awaited_by(state.definitions)) if state.definitions else {}
        for features in filter(None, map(_FEATURES, state.creatures.values())):
            for kind, by_others in _awaited_by(features).items():
                kinds[kind] = by_others or kinds.get(kind, False)
        found = run.memory[awaited] = stamp, kinds
    result: Mapping[str, bool] = found[1]
    return result


@by_identity
def _awaited_by(group: Mapping[str, object] | Iterable[object]) -> dict[str, bool]:
    """A table's definitions and a creature's features never change, so each is read once."""
    kinds: dict[str, bool] = {}
    for each in group.values() if isinstance(group, Mapping) else group:
        if isinstance(each, ReactionDefinition):
            for kind in map(kind_of, (each.trigger, *each.also)):
                kinds[kind] = whose(each) != "self" or kinds.get(kind, False)
    return kinds


def whose(reaction: ReactionDefinition) -> str:
    """To whom a reaction's trigger must happen."""
    usual = "enemy" if reaction.trigger in ("attacks", "moves", "casts") else "self"
    return reaction.whose or usual
