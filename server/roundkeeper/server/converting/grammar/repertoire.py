"""A stat block's own actions, as its multiattack and its legendary actions refer to them."""

from typing import NamedTuple

from roundkeeper.events.model.definitions import Ability
from roundkeeper.server.converting.grammar.phrases import NUMBERS, phrase
from roundkeeper.server.converting.grammar.rules import Unread
from roundkeeper.server.converting.grammar.wording import id_of


def _names(words: str) -> list[str]:
    parts = words.replace(", or ", " or ").replace(", ", " or ").split(" or ")
    return [each.removeprefix("with ").removeprefix("its ") for each in parts]


_JOINING = (
    "and|or|in|if|to|with|attacks?|once|twice|instead|melee|ranged|weapon|its|the|it|against|of|place|"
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

    def __init__(self, actions: list[Named]) -> None:
        self.actions = actions

    def named(self, words: str) -> tuple[Ability, ...]:
        """The action that "claws" or "the breath" means. Exactly one must fit."""
        wanted = _stems(words)
        each_way = [Named(way.name, (way,)) for each in self.actions for way in each.ways]
        for fitting in (
            [each for each in self.actions if _stems(each.name) == wanted],
            [each for each in each_way if _stems(each.name) == wanted],
            [each for each in self.actions if _stems(each.name)[-len(wanted) :] == wanted],
        ):
            if len(fitting) == 1:
                return fitting[0].ways
        raise Unread

    def attacks(self, how: str = "") -> list[tuple[str, ...]]:
        """What a routine calls the `melee` or `ranged` attacks, or all, weapon by weapon."""
        groups = [tuple(calls(each.ways, how)) for each in self.actions if _is_attack(each)]
        return [each for each in groups if each]


def calls(ways: tuple[Ability, ...], how: str = "") -> list[str]:
    """What a routine calls these, if they are used in melee, at range, or in any way."""
    return [
        f"{each.id} {how}" if how and each.reach else each.id
        for each in ways
        if not how or how in each.tags or each.reach
    ]


def _is_attack(action: Named) -> bool:
    return "attack" in action.ways[0].tags


def _stems(name: str) -> list[str]:
    """Its words in the singular, without a last "attack"."""
    words = id_of(name).removesuffix("_attack").split("_")
    return [
        {"hooves": "hoof", "teeth": "tooth"}.get(w, w).removesuffix("s").removesuffix("e")
        for w in words
    ]
