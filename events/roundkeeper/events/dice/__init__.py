"""Dice: their notation, throwing them, where their faces come from, and their exact odds."""

from roundkeeper.events.dice.names import names_in, resolve
from roundkeeper.events.dice.notation import Notation, Term, parse
from roundkeeper.events.dice.throwing import Plan, Throw, throw, throw_typed, with_advantage

__all__ = [
    "Notation", "Plan", "Term", "Throw", "names_in", "parse", "resolve", "throw", "throw_typed",
    "with_advantage",
]  # fmt: skip
