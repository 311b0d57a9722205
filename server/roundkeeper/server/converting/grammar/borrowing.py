"""Legendary actions, bonus actions and reactions that are another of the creature's actions."""

from contextlib import suppress
from typing import Any

from roundkeeper.events.model.definitions import Ability, Consequence, When
from roundkeeper.server.converting.grammar.clauses.subjects import SEES_TARGET
from roundkeeper.server.converting.grammar.draft import both
from roundkeeper.server.converting.grammar.repertoire import Repertoire
from roundkeeper.server.converting.grammar.rules import Grammar, Pattern, Unread
from roundkeeper.server.converting.grammar.wording import plain, sentences

RULES: Grammar[list[str]] = Grammar()
"""They list the names of the actions that it may choose from."""
_CASTS = Pattern(
    "SELF casts (?:a|one) (?:(?P<cantrip>cantrip)|spell from its list of prepared spells, "
    "(?:using|expending) a spell slot as normal)"
)
_AT_ONE_HELD = Pattern("SELF makes (?:one|an?) <name> attack against an? <kind>")
_MOVES_FIRST = Pattern(
    "SELF (?:can )?moves? up to (?P<half>half )?its speed"
    "(?P<safely> without provoking opportunity attacks)?,? (?:and then|and|then) "
    "makes? (?:one|an?) <name> attack"
)
_STRIKES_BACK = Pattern(
    "(?:when|if) (?:SELF is (?:hit|(?P<missed>missed)) by|(?:a creature|an attacker|an enemy)"
    "(?P<seen> (?:that )?(?:SELF|it) can see)?"
    "(?: within <feet> <of_it>)? (?:hits|(?P<misses>misses)) (?:SELF|it) with) an? <how_made>, "
    "(?:SELF|it) (?:can make|makes) (?:one|an?) <name> attack against "
    "(?:the attacker|that creature|the creature)"
)
_WHAT_IT_DOES = (
    "range", "count", "repeats", "tags", "when", "check", "effects", "success", "failure",
    "then_immune", "manual",
)  # fmt: skip


@RULES.rule(
    "(?:^SELF |or )(?:makes (?:one|an?) |(?<=or )(?:one |an? )?)<name>(?: attack)?",
    "(?:^SELF |or )makes (?:one|an) attack with its <name>",
    "(?:^SELF |or )uses (?:its )?<name>(?: (?:action|attack))?",
)
def one_choice(choices: list[str], name: str) -> None:
    choices.append(name)


def borrowed(text: str, own: Repertoire, names: frozenset[str]) -> dict[str, dict[str, Any]]:
    """The fields of an ability for each action that a text offers, if it is understood."""
    words, choices = plain(text, names), list[str]()
    try:
        if (cast := _CASTS.read(words)) is not None:
            spells = own.castable(_is_a_cantrip if cast["cantrip"] else _is_prepared)
            return {each.id: _using(each) for each in spells}
        if said := _MOVES_FIRST.read(words):
            tags = (*["half_speed"] * bool(said["half"]), *["unprovoking"] * bool(said["safely"]))
            return {way.id: _after_moving(way, tags) for way in own.named(said["name"])}
        for _ in RULES.read(words, choices):
            pass
        return {way.id: _using(way) for name in choices for way in own.named(name)}
    except Unread:
        return {}


def _after_moving(attack: Ability, tags: tuple[str, ...]) -> dict[str, Any]:
    deeds = tuple(Consequence(to="self", does=(each,)) for each in ("move", attack.id))
    return {"targets": "self", "tags": tags, "effects": deeds}


def striking_back(text: str, own: Repertoire, names: frozenset[str]) -> dict[str, Any]:
    """The fields of a reaction that is one of its attacks, at one who has attacked it."""
    if not (said := _STRIKES_BACK.read(plain(text, names))):
        return {}
    try:
        attack = own.named(said["name"])[0]
    except Unread:
        return {}
    when = When(tags=said["how_made"])
    return {
        "trigger": "missed" if said["misses"] or said["missed"] else "hurt",
        "range": min(attack.range, said["feet"] or attack.range),
        "when": both(when, SEES_TARGET) if said["seen"] else when,
        "effects": (Consequence(does=(attack.id,)),),
    }


def _is_a_cantrip(spell: Ability) -> bool:
    return spell.level == 0


def _is_prepared(spell: Ability) -> bool:
    return "innate" not in spell.tags


def at_one_held(text: str, own: Repertoire, names: frozenset[str]) -> dict[str, Any]:
    """The fields of an attack on a creature that it holds. What a hit brings is the GM's."""
    first, *rest = sentences(text)
    said = _AT_ONE_HELD.read(plain(first, names))
    if not (said and rest and rest[0].startswith("If the attack hits, ")):
        return {}
    with suppress(Unread):
        attack = own.named(said["name"])[0]
        if "attack" in attack.tags and not attack.manual:
            return {
                "range": attack.range, "tags": attack.tags, "check": attack.check,
                "when": said["kind"], "manual": " ".join(rest),
                "success": tuple(each for each in attack.success if each.damage is not None),
            }  # fmt: skip
    return {}


def _using(action: Ability) -> dict[str, Any]:
    """If the action has one target, that is chosen at once. Otherwise its user is asked later."""
    if action.count != 1 and not (action.uses or action.recharge or action.level is not None):
        return {name: getattr(action, name) for name in _WHAT_IT_DOES}
    is_aimed = action.count == 1 and action.area is None and action.targets != "self"
    if is_aimed and (action.check or action.effects):
        when = None if "targets_held" in str(action.when) else action.when  # That is per action.
        return {"range": action.range, "when": when, "effects": (Consequence(does=(action.id,)),)}
    return {"targets": "self", "effects": (Consequence(to="self", does=(action.id,)),)}
