"""The clauses that actions, traits and spells share. To read new words, add a rule here."""

from roundkeeper.server.converting.grammar.clauses import (
    aims,
    asides,
    burning,
    conditions,
    grapples,
    harm,
    hindrances,
    moving,
    outcomes,
    saves,
    subjects,
)
from roundkeeper.server.converting.grammar.draft import Draft
from roundkeeper.server.converting.grammar.rules import Grammar

CLAUSES: Grammar[Draft] = Grammar(
    subjects.RULES,
    harm.RULES,
    saves.RULES,
    conditions.RULES,
    hindrances.RULES,
    burning.RULES,
    grapples.RULES,
    aims.RULES,
    moving.RULES,
    asides.RULES,
    outcomes.RULES,
)
