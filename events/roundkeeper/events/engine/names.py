"""The names in a request: spelled as the table spells them, or refused if they can mean nothing."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import TypeVar

from msgspec.structs import replace

from roundkeeper.events.engine.faults import fault_in
from roundkeeper.events.model.definitions import Condition, CreatureSpec, Definition
from roundkeeper.events.model.naming import name_key, spelled_as
from roundkeeper.events.model.references import Kind, Route, names_in, renamed
from roundkeeper.events.model.state import Encounter
from roundkeeper.events.rules.kit.vocabulary import JOINT, Vocabulary
from roundkeeper.events.rules.registry import system

_T = TypeVar("_T")


def vocabulary_of(
    encounter: Encounter,
    definitions: Sequence[Definition] = (),
    creatures: Sequence[CreatureSpec] = (),
    others: Sequence[object] = (),
) -> Vocabulary:
    """The table's names, with those of whatever arrives in the same request."""
    homebrew = (*encounter.definitions.values(), *definitions)
    vocabulary = Vocabulary(system(encounter.rules), encounter.definitions.values())
    vocabulary.learn_creatures(encounter.creatures.values())
    vocabulary.learn_definitions(f for c in encounter.creatures.values() for f in c.features)
    vocabulary.learn_definitions(
        replace(each, id=spelled_as(each.id, vocabulary.known["condition"]))
        if isinstance(each, Condition)
        else each
        for each in (*definitions, *(own for spec in creatures for own in spec.features))
    )
    arriving = names_in((*creatures, *others))
    for kind, name, route in arriving:
        is_own = route[1:] in (("side",), ("player",), ("stats",), ("pools",))
        if kind == "word" or (is_own and not _is_mistyped(vocabulary, kind, name)):
            vocabulary.learn(kind, name)
    _learn_pairs(vocabulary, [*names_in(homebrew), *arriving])
    return vocabulary


def _learn_pairs(vocabulary: Vocabulary, names: Iterable[tuple[Kind, str, Route]]) -> None:
    """Homebrew may have a number of its own: a pool that it both fills and spends, or a stat that
    a condition gives and a check reads."""
    uses: dict[tuple[Kind, str], set[bool]] = {}
    for kind, name, route in names:
        if kind in ("stat", "defence", "pool"):
            kind = "pool" if kind == "pool" else "stat"
            seen = uses.setdefault((kind, name_key(name)), set())
            seen.add(len(route) == 2)  # A cost, and a condition's stats, are top-level fields.
            if len(seen) == 2:
                vocabulary.learn(kind, name)


def spelled(value: _T, vocabulary: Vocabulary, title: str, where: str) -> _T:
    """A definition, creature or object, with its names as the table spells them."""
    given: dict[tuple[Route, str], str] = {}

    def spell(kind: Kind, name: str, route: Route) -> str:
        found = vocabulary.find(kind, name)
        if found is None and (why := why_unknown(vocabulary, kind, name, route)):
            raise fault_in(title, where, route, why)
        earlier = given.setdefault((route, found or name), name)
        if earlier != name and route[-1] in ("stats", "pools"):
            raise fault_in(title, where, route, f"{earlier!r} and {name!r} are one {kind}.")
        return found or name

    return renamed(value, spell)


def why_unknown(vocabulary: Vocabulary, kind: Kind, name: str, route: Route = ()) -> str:
    """Why a name that the table does not know is refused. Empty if it may yet mean something."""
    rules, known = vocabulary.system, vocabulary.known
    if kind == "defence":
        parts = JOINT.split(name)[::2] if rules.joins_defences else [name]
        kind, name = "stat", next(each for each in parts if not vocabulary.find("stat", each))
    if kind == "pool" or (kind == "stat" and rules.stats):
        why = f"there is no {kind} {name!r}.{nearest(name, known[kind])}"
        own = f" For a {kind} of your own, give it to a creature first."
        return why if _is_mistyped(vocabulary, kind, name) else why + own
    if kind == "happening" and rules.keywords is not None:
        return f"{name!r} never happens.{nearest(name, known[kind])}"
    if kind == "tag" and rules.keywords is not None:
        for tag in (*known["word"], *known["tag"], *known["stat"]):
            forms = (tag + "s", tag + "ment", tag.removesuffix("e") + "ing")
            if name_key(name) in forms or _is_slip(name, tag):
                return f"nothing has the tag {name!r}. Did you mean {tag!r}?"
    if kind == "condition" and route[-1:] != ("conditions",):
        for near in (each for each in known[kind] if _is_slip(name, each)):
            label = "For a condition of this name, define it first."
            return f"there is no condition {name!r}. Did you mean {near!r}? {label}"
    return ""


def nearest(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name or, if none is near, all of them."""
    keys = {name_key(each): each for each in known}
    for near in get_close_matches(name_key(name), keys, 1):
        return f" Did you mean {keys[near]!r}?"
    return f" There are: {', '.join(list(keys.values())[:40])}."


def _is_mistyped(vocabulary: Vocabulary, kind: Kind, name: str) -> bool:
    """Whether it is a slip for one of the system's numbers. `attacks` may well be a new one."""
    rules = vocabulary.system
    known = {"stat": rules.stats, "pool": tuple(rules.pools)}.get(kind, ())
    return any(_is_slip(name, each) and name_key(name)[:-1] != name_key(each) for each in known)


def _is_slip(typed: str, known: str) -> bool:
    """Whether a letter was dropped, added or swapped with the next. `haunted` is no `taunted`."""
    short, long = sorted((name_key(typed), name_key(known)), key=len)
    if len(short) < 4 or short[0] != long[0]:
        return False
    return any(
        short in (long[:n] + long[n + 1 :], long[: n - 1] + long[n] + long[n - 1] + long[n + 1 :])
        for n in range(1, len(long))
    )
