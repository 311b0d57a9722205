"""Rules, each of which is a pattern of phrases and a function that says what it means.

    @CLAUSES.rule("(?:is|be) pushed <feet>")
    def pushed(draft: Draft, feet: int) -> None:
        draft.add(Consequence(push=feet))

A function is given the value of each phrase that it has a parameter for, or None if that phrase
was optional and is not there. It raises `Unread` if the words make no sense where they stand.
"""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, Generic, TypeVar

from roundkeeper.server.converting.grammar.phrases import PHRASES, SLOT

_Draft = TypeVar("_Draft")
_Result = TypeVar("_Result")
_Meaning = TypeVar("_Meaning", bound=Callable[..., None])
_JOINT = re.compile(r"[,;:]? (?:and,? |but )?")
_MOST_CLAUSES = 40


class Unread(Exception):
    """Some words were not understood, so they are left to the GM."""


class Pattern:
    """A regular expression in which `<name>` stands for a phrase."""

    def __init__(self, pattern: str) -> None:
        self._pattern = pattern
        self._slots = [(slot[2] or slot[1], PHRASES[slot[1]]) for slot in SLOT.finditer(pattern)]

    @cached_property
    def _regex(self) -> re.Pattern[str]:
        groups = (f"(?P<_{n}>{each.pattern})" for n, (_, each) in enumerate(self._slots))
        return re.compile(rf"(?:{SLOT.sub(lambda _: next(groups), self._pattern)})(?=$|[ ,;:])")

    def match(self, words: str, start: int = 0) -> re.Match[str] | None:
        """Match whole words from `start` on."""
        return self._regex.match(words, start)

    def values(self, match: re.Match[str]) -> dict[str, Any]:
        """What each phrase of a match means, and the words of each group that has a name."""
        values = {name: words for name, words in match.groupdict().items() if name[0] != "_"}
        for n, (name, each) in enumerate(self._slots):
            if (words := match[f"_{n}"]) is not None:
                values[name] = each.meaning(words)
            values.setdefault(name, None)
        return values

    def read(self, words: str) -> dict[str, Any] | None:
        """The `values` of these words, if the pattern matches all of them."""
        match = self._regex.fullmatch(words)
        return self.values(match) if match else None


def called(meaning: Callable[..., _Result], values: dict[str, Any], *first: object) -> _Result:
    """Call a function with these first arguments, and with the values that its others name."""
    names = meaning.__code__.co_varnames[len(first) : meaning.__code__.co_argcount]
    return meaning(*first, *map(values.get, names))


class Grammar(Generic[_Draft]):
    """Rules that write what they read into a draft. It may build on other grammars."""

    def __init__(self, *others: "Grammar[_Draft]") -> None:
        self._others = others
        self._rules: list[tuple[Pattern, Callable[..., None]]] = []

    def rule(self, *patterns: str) -> Callable[[_Meaning], _Meaning]:
        """Make a function the meaning of each of these patterns."""

        def add(meaning: _Meaning) -> _Meaning:
            self._rules += [(Pattern(each), meaning) for each in patterns]
            return meaning

        return add

    def sentence(self, *patterns: str) -> Callable[[_Meaning], _Meaning]:
        """The same as `rule`, for patterns that must be all of a sentence."""
        return self.rule(*(f"^(?:{each})$" for each in patterns))

    def describes(self, *patterns: str) -> None:
        """Pass over these words, which change nothing in a fight."""
        self.rule(*patterns)(lambda draft: None)

    def read(self, words: str, draft: _Draft) -> Iterator[str]:
        """Read a plain sentence, clause by clause. Before each, yield what joins it to the last.

        The rule that matches most words wins, and of equals the first. Raises `Unread`.
        """
        start, joint = 0, ""
        for _ in range(_MOST_CLAUSES):
            matches = [(m, *rule) for rule in self._all() if (m := rule[0].match(words, start))]
            if not matches:
                break
            match, pattern, meaning = max(matches, key=lambda each: each[0].end())
            yield joint
            called(meaning, pattern.values(match), draft)
            if match.end() == len(words):
                return
            if not (gap := _JOINT.match(words, match.end())):
                break
            start, joint = gap.end(), gap[0].strip()
        raise Unread(words[start:])

    def _all(self) -> Iterator[tuple[Pattern, Callable[..., None]]]:
        yield from self._rules
        for other in self._others:
            yield from other._all()
