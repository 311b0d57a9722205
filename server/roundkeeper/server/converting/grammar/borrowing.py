"""Legendary and bonus actions that are another of the creature's actions: "makes a tail attack"."""

from typing import Any

from roundkeeper.events.model.definitions import Ability, Consequence
from roundkeeper.server.converting.grammar.repertoire import Repertoire
from roundkeeper.server.converting.grammar.rules import Grammar, Unread
from roundkeeper.server.converting.grammar.wording import plain

RULES: Grammar[list[str]] = Grammar()
"""They list the names of the actions that it may choose from."""


@RULES.rule(
    "(?:^SELF |or )(?:makes (?:one|an?) |(?<=or )(?:one |an? )?)<name>(?: attack)?",
    "(?:^SELF |or )makes (?:one|an) attack with its <name>",
    "(?:^SELF |or )uses (?:its )?<name>",
)
def one_choice(choices: list[str], name: str) -> None:
    choices.append(name)


def borrowed(text: str, own: Repertoire, names: frozenset[str]) -> dict[str, dict[str, Any]]:
    """The fields of an ability for each action that a text offers, if it is understood."""
    choices: list[str] = []
    try:
        for _ in RULES.read(plain(text, names), choices):
            pass
        return {way.id: _using(way) for name in choices for way in own.named(name)}
    except Unread:
        return {}


def _using(action: Ability) -> dict[str, Any]:
    """If the action has one target, that is chosen at once. Otherwise its user is asked later."""
    if action.count != 1 and not (action.uses or action.recharge):
        kept = (
            "range",
            "count",
            "repeats",
            "when",
            "check",
            "effects",
            "success",
            "failure",
            "manual",
        )
        return {name: getattr(action, name) for name in kept}
    if action.area is None and action.targets != "self" and (action.check or action.effects):
        when = None if "targets_held" in str(action.when) else action.when  # That is per action.
        return {"range": action.range, "when": when, "effects": (Consequence(does=(action.id,)),)}
    return {"targets": "self", "effects": (Consequence(to="self", does=(action.id,)),)}
