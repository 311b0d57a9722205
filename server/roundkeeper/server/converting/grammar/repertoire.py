"""A stat block's own actions, as its multiattack and its legendary actions refer to them."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from roundkeeper.events.model.definitions import Ability, SpellDefinition, When
from roundkeeper.server.converting.grammar.phrases import NUMBERS, phrase
from roundkeeper.server.converting.grammar.rules import Unread
from roundkeeper.server.converting.grammar.spellcasting import read_spellcasting
from roundkeeper.server.converting.grammar.wording import id_of
from roundkeeper.server.converting.stat_blocks import Reading, StatBlock

_MOST_SPELLS = 20


def _names(words: str) -> list[str]:
    parts = words.replace(", or ", " or ").replace(", ", " or ").split(" or ")
    return [each.removeprefix("with ").removeprefix("its ") for each in parts]


_JOINING = (
    "and|or|in|if|to|with|attacks?|once|twice|instead|casts?|as|melee|ranged|weapon|its|the|it|against|of|place|"
    + "|".join(NUMBERS)
)
phrase("name", rf"(?:(?!(?:{_JOINING})\b)[a-z'-]{{2,30}}\b ?){{1,4}}(?<! )")
phrase(
    "names",
    "<name>(?:(?:, (?:its )?<name>){0,3},? or (?:with )?(?:its )?<name>)?",
    _names,
)


class Named(NamedTuple):
    """One entry's name, and the ways of using it. The plain way is first."""

    name: str
    ways: tuple[Ability, ...]


class Repertoire:
    """Finds actions by the words that a text uses for them."""

    def __init__(self, actions: list[Named], spells: tuple[Ability, ...] = ()) -> None:
        self.actions, self.spells = actions, spells

    def named(self, words: str) -> tuple[Ability, ...]:
        """The action that "claws" or "the breath" means. Exactly one must fit."""
        wanted = _stems(words)
        if wanted[-1] == "spellcasting":  # That is no action, but a list of spells.
            return self.castable()
        each_way = [Named(way.name, (way,)) for each in self.actions for way in each.ways]
        for fitting in (
            [each for each in self.actions if _stems(each.name) == wanted],
            [each for each in each_way if _stems(each.name) == wanted],
            [each for each in self.actions if _stems(each.name)[-len(wanted) :] == wanted],
        ):
            if len(fitting) == 1:
                return fitting[0].ways
        raise Unread

    def castable(self, test: Callable[[Ability], bool] = bool) -> tuple[Ability, ...]:
        """Its spells that pass a test. There must be some."""
        if not 0 < len(fitting := tuple(filter(test, self.spells))) <= _MOST_SPELLS:
            raise Unread
        return fitting

    def attacks(self, how: str = "") -> list[tuple[str, ...]]:
        """What a routine calls the `melee` or `ranged` attacks, or all, weapon by weapon."""
        groups = [tuple(calls(each.ways, how)) for each in self.actions if _is_attack(each)]
        return [each for each in groups if each]


def spells_of(block: StatBlock, spells: Mapping[str, Reading]) -> tuple[Ability, ...]:
    """The spells that a creature can cast with an action."""
    known = {each.id: each for reading in spells.values() for each in reading.shared[:1]}
    lists = filter(None, (read_spellcasting(each, block, spells) for each in block.entries))
    own = (each for found in lists for each in (*map(known.get, found.abilities), *found.features))
    return tuple(each for each in own if isinstance(each, SpellDefinition) and each.cost == 1)


def calls(ways: tuple[Ability, ...], how: str = "") -> list[str]:
    """What a routine calls these, if they are used in melee, at range, or in any way."""
    return [
        f"{each.id} {how}" if how and each.reach else each.id
        for each in ways
        if not how or how in each.tags or each.reach
    ]


def hits_with(ways: tuple[Ability, ...]) -> When:
    """A test that an attack is made in one of these ways."""
    tests = tuple(When(tags=(each.id,)) for each in ways)
    return When(any=tests) if len(tests) > 1 else tests[0]


def _is_attack(action: Named) -> bool:
    return "attack" in action.ways[0].tags


def _stems(name: str) -> list[str]:
    """Its words in the singular, without a last "attack"."""
    words = id_of(name).removesuffix("_attack").split("_")
    return [
        {"hooves": "hoof", "teeth": "tooth"}.get(w, w).removesuffix("s").removesuffix("e")
        for w in words
    ]
