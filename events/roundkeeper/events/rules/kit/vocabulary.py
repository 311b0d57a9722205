"""The names that a table knows, so that `Save DC` means `save_dc` wherever it is written."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from roundkeeper.events.model.definitions import Ability, Condition, Definition, PoolDefinition
from roundkeeper.events.model.naming import name_key, seat_key
from roundkeeper.events.model.references import Kind, NamesOf, names_in, renamed
from roundkeeper.events.model.state import PARTY, Creature, Encounter

if TYPE_CHECKING:
    from roundkeeper.events.rules.kit.system import System

_T = TypeVar("_T")
JOINT = re.compile(r"\s+(and|or)\s+", re.IGNORECASE)
"""What joins the stats of a defence such as `dex or wis`."""
SENSES = ("darkvision", "light")
"""The stats that every system has, in cells. They matter under fog, on a map that is dark."""
_HAPPENINGS = (
    "moved", "attacked", "damaged", "healed", "rested", "short_rest", "used", "source_out", "apart",
    "betrayed", "warded_off", "cast",
)  # fmt: skip
_WORDS = (
    "action", "reaction", "move", "attack", "melee", "ranged", "spell", "harm", "defend", "check",
    "contest", "save", "resist", "damage", "healing", "initiative", "consumable",
    "effortless", "routines", "temp_hp", "trap",
)  # fmt: skip
_TABLES_REMEMBERED = 1024


class Vocabulary:
    """The spelling of each name. The rule system's wins, and after that the first one met."""

    def __init__(self, system: System) -> None:
        self.system = system
        self.known: dict[Kind, dict[str, None]] = defaultdict(dict)
        """The names of each kind, in order."""
        self._meanings: dict[tuple[Kind, str], str] = {}
        book = system.rulebook
        for action in (*book.actions.values(), *book.reactions.values()):
            self.add("tag", action.id, action.name)
            self._learn("word", action.tags)
        for pool, entry in system.pools.items():
            self.add("pool", pool, entry.label)
        self._learn("stat", (*system.stats, *system.stat_defaults, *SENSES))
        endings = (each for condition in system.conditions for each in condition.until)
        self._learn("happening", (*_HAPPENINGS, *endings))
        self._learn("word", (*_WORDS, *(system.keywords or ())))
        self._learn("side", (PARTY, "foes"))
        self.learn_words((*system.gear, *system.creatures))
        self.learn_definitions((*system.conditions, *system.abilities))

    @classmethod
    def of(cls, system: System, definitions: Iterable[Definition]) -> Vocabulary:
        """The names of a system and of a table's definitions, in a copy that may learn more."""
        vocabulary = copy(_names_of_system(system))
        known = {kind: names.copy() for kind, names in vocabulary.known.items()}
        vocabulary.known = defaultdict(dict, known)
        vocabulary._meanings = vocabulary._meanings.copy()
        vocabulary.learn_definitions(definitions)
        return vocabulary

    def add(self, kind: Kind, name: str, title: str = "") -> None:
        """Enter a name that is in use. Spelled just so, it always means itself."""
        self.known[kind][name] = None
        self._meanings[kind, _key(kind, name)] = self._meaning(kind, name, by_title=False) or name
        if title:
            self._meanings.setdefault((kind, "\t" + _key(kind, title)), name)

    def learn_definitions(
        self, definitions: Iterable[Definition], names_of: NamesOf = names_in
    ) -> None:
        """Enter the ids, titles, tags and damage types of these."""
        for each in definitions:
            if isinstance(each, Condition):
                self.add("condition", each.id, each.name)
            elif isinstance(each, Ability):
                self.add("ability", each.id, each.name)
            elif isinstance(each, PoolDefinition):
                self.add("pool", each.id, each.name)
            self.learn_words(each, names_of)

    def learn_words(self, value: object, names_of: NamesOf = names_in) -> None:
        """Enter the tags, traits and damage types within a value."""
        self._learn("word", (name for kind, name, _ in names_of(value) if kind == "word"))

    def learn_creatures(self, creatures: Iterable[Creature]) -> None:
        """Enter the sides, players, stats and pools of creatures that are at the table."""
        for creature in creatures:
            held: dict[Kind, Iterable[str]] = {
                "side": [creature.side],
                "seat": filter(None, [creature.player]),
                "stat": creature.stats,
                "pool": creature.pools,
            }
            for kind, names in held.items():
                for name in names:
                    if name not in self.known[kind]:
                        self.add(kind, name)

    def learn(self, kind: Kind, name: str) -> str:
        """The spelling of a name. If it is new, this is its spelling from now on."""
        found = self.find(kind, name)
        if found is None:
            self.add(kind, name)
        return found or name

    def find(self, kind: Kind, name: str) -> str | None:
        """The known name that this one means, if any."""
        if name in self.known[kind]:
            return name
        if kind == "tag":
            others: tuple[Kind, ...] = ("word", "ability", "stat", "condition")
            found = [self._meaning(kind, name), *(self.find(each, name) for each in others)]
            return name if name in found else next(filter(None, found), None)
        if kind == "defence":
            if whole := self.find("stat", name):
                return whole
            parts = JOINT.split(name) if self.system.joins_defences else [name]
            meant = [p.lower() if n % 2 else self.find("stat", p) for n, p in enumerate(parts)]
            return " ".join(filter(None, meant)) if all(meant) else None
        return self._meaning(kind, name)

    def spell(self, kind: Kind, name: str) -> str:
        """The known name that this one means, or else itself."""
        return self.find(kind, name) or name

    def spell_id(self, kind: Kind, name: str) -> str:
        """The known id that this one is a spelling of, or else itself. Titles do not count."""
        if name in self.known[kind]:
            return name
        return self._meaning(kind, name, by_title=False) or name

    def respelled(self, value: _T) -> _T:
        """A value with every known name in it spelled as the table spells it."""
        return renamed(value, lambda kind, name, _: self.spell(kind, name))

    def _learn(self, kind: Kind, names: Iterable[str]) -> None:
        for name in names:
            self.learn(kind, name)

    def _meaning(self, kind: Kind, name: str, *, by_title: bool = True) -> str | None:
        """Ids come before titles, which are kept under a tab because no id holds one."""
        key = _key(kind, name)
        found = self._meanings.get((kind, key))
        return found or (self._meanings.get((kind, "\t" + key)) if by_title else None)


_names_of_system = cache(Vocabulary)


def _key(kind: Kind, name: str) -> str:
    return seat_key(name) if kind in ("side", "seat") else name_key(name)


@dataclass(slots=True)
class Homebrew:
    """A table's definitions as play reads them.

    A spell may be stored before the condition that it names, and an older log holds names as they
    were typed. So names are matched here too, and not only when they are defined.
    """

    stored: Mapping[str, Definition]
    vocabulary: Vocabulary
    definitions: Mapping[str, Definition]
    unsettled: frozenset[str]
    """The keys of names in them that may be creatures' own stats or pools."""
    numbers: tuple[str, ...]
    """Those names, as the creatures spell them."""
    creatures: object = None
    selections: dict[tuple[object, ...], Any] = field(default_factory=dict)
    """What creatures' lists of names come to among these definitions, once that is worked out."""


_remembered: dict[tuple[object, ...], Homebrew] = {}


def homebrew_in(system: System, state: Encounter) -> Homebrew:
    """Worked out once for each set of definitions."""
    key = (system, id(state.definitions) if state.definitions else 0)
    found = _remembered.get(key)
    if found and found.unsettled and found.creatures is not state.creatures:
        if found.numbers != (numbers := _numbers(state, found.unsettled)):
            # Odds and bots go to and fro between a table and what one seat knows of it.
            _remembered[*key, found.numbers] = found
            found = _remembered.get((*key, numbers))
        if found:
            _remembered[key], found.creatures = found, state.creatures
    if found is None:
        if len(_remembered) >= _TABLES_REMEMBERED:
            _remembered.clear()
        found = _remembered[key] = _read(system, state)
    return found


def _read(system: System, state: Encounter) -> Homebrew:
    stored = state.definitions
    vocabulary = Vocabulary.of(system, stored.values())
    unsettled = frozenset(
        name_key(part)
        for kind, name, _ in names_in(tuple(stored.values()))
        if kind in ("stat", "defence", "pool", "tag")
        and name not in vocabulary.known["stat" if kind == "defence" else kind]
        and not (kind == "tag" and name in vocabulary.known["word"])
        for part in (name, *JOINT.split(name))
    )
    if unsettled:
        vocabulary.learn_creatures(state.creatures.values())
    definitions = {key: vocabulary.respelled(each) for key, each in stored.items()}
    return Homebrew(stored, vocabulary, definitions, unsettled, _numbers(state, unsettled))


def _numbers(state: Encounter, keys: frozenset[str]) -> tuple[str, ...]:
    """The creatures' stats and pools that have these keys. No other can change a spelling."""
    creatures = state.creatures.values() if keys else ()
    names = {name: None for each in creatures for name in (*each.stats, *each.pools)}
    return tuple(name for name in names if name_key(name) in keys)
