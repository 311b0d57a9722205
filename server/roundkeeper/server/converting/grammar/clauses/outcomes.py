"""Sentences that name each outcome of a save after what it brings, and not before."""

import re

from roundkeeper.server.converting.grammar.clauses import conditions, harm, hindrances, saves
from roundkeeper.server.converting.grammar.draft import Draft
from roundkeeper.server.converting.grammar.rules import Grammar

RULES: Grammar[Draft] = Grammar()
_BEFALLS = Grammar(harm.RULES, saves.RULES, conditions.RULES, hindrances.RULES)
_FINITE = {"taking": "takes", "becoming": "becomes", "being": "is", "falling": "falls"}
_PARTICIPLE = re.compile(rf"\b(?:{'|'.join(_FINITE)})\b")


@RULES.rule(
    "(?P<worse>(?:taking|takes) [^;]{1,200}?) <fails>,? (?:or|and) "
    "(?P<better>(?:taking |takes )?(?:only )?half[^;]{0,120}?) <succeeds>$"
)
def either_outcome(draft: Draft, worse: str, better: str) -> None:
    better = better if better.startswith("tak") else f"takes {better}"
    for outcome, words in ((saves.on_a_failure, worse), (saves.on_a_success, better)):
        outcome(draft)
        draft.said = []
        for joint in _BEFALLS.read(_PARTICIPLE.sub(lambda word: _FINITE[word[0]], words), draft):
            draft.joint = joint
    draft.here = draft.resumable = None
