"""Traits that give advantage or disadvantage."""

import re
from typing import Any

from roundkeeper.events.model.definitions import Consequence, RollModifier, When
from roundkeeper.server.converting.grammar.draft import both
from roundkeeper.server.converting.grammar.phrases import found, list_of, phrase
from roundkeeper.server.converting.grammar.rules import Grammar, Pattern, Unread
from roundkeeper.server.converting.grammar.traits.draft import TraitDraft

RULES: Grammar[TraitDraft] = Grammar()
ATTACK = ("attack", "check")
_MAGIC = ("spell", "magical")
_THREATS = {
    "spells and (?:other )?magical effects|(?:all )?magic(?:al effects)?": _MAGIC,
    "spells": ("spell",),
    "poison": ("poison", "poisoned"),
    "(?:effects that would knock it|being knocked) prone": ("prone",),
    "(?:any effect that turns|effects that turn) undead": ("turn_undead",),
}
"""What a save can be against, and the tags that such a save has."""


def _threats(words: str) -> When:
    tags = [tag for said, tags in _THREATS.items() if re.search(said, words) for tag in tags]
    tests = [When(tags=(each,)) for each in dict.fromkeys((*tags, *found("condition", words)))]
    if len(tests) > 10:
        raise Unread
    return When(any=tuple(tests)) if len(tests) > 1 else tests[0]


phrase("threat", "|".join((*_THREATS, "(?:being )?(?:knocked )?<condition>")))
phrase("threats", list_of("<threat>"), _threats)
phrase("scores", list_of("<score>", "and"), lambda words: found("score", words))
phrase("senses", list_of("sight|hearing|smell"))
phrase(
    "ally_beside",
    "(?:at least one of (?:SELF's|its) allies is within 5 feet of (?:<target>|it) and "
    "(?:the|that) ally (?:isn't|is not) incapacitated"
    "|(?:<target>|it) is within 5 feet of an ally of SELF that isn't incapacitated)",
)

_ROLLS = {
    "(?:an |all |its )?(?P<reach>melee |ranged )?(?P<weapon>weapon )?attack rolls?": "attack",
    "(?:<scores> )?saves(?: made)?(?: against <threats>)?": "save",
    r"wisdom \(perception\) checks(?: that rely on <senses>)?": "perception",
    "(?:all )?ability checks": "ability_check",
    "initiative(?: rolls| checks)?": "initiative",
}
_KINDS = [(Pattern(pattern), kind) for pattern, kind in _ROLLS.items()]
_JOINT = re.compile(r",? (?:and |as well as )?(?:on )?")


def modifiers(words: str, advantage: int, when: When | None = None) -> tuple[RollModifier, ...]:
    """For a list of rolls, such as "attack rolls and on saves against poison"."""
    made: list[RollModifier] = []
    for _ in range(len(_ROLLS) + 1):
        match, pattern, kind = next(
            ((m, *each) for each in _KINDS if (m := each[0].match(words))), (None, None, "")
        )
        if not (match and pattern):
            break
        tags, test = _roll(kind, pattern.values(match), advantage)
        test = both(when, test) if test else when
        made += [RollModifier(each, advantage=advantage, when=test) for each in tags]
        if not (joint := _JOINT.match(words, match.end())):
            return tuple(made)
        words = words[joint.end() :]
    raise Unread


def _roll(
    kind: str, said: dict[str, Any], advantage: int
) -> tuple[list[tuple[str, ...]], When | None]:
    """The tags of each sort of roll that is meant, and any test that it must pass too."""
    if kind == "attack":
        return [(*ATTACK, *f"{said['reach'] or ''}{said['weapon'] or ''}".split())], None
    if kind == "save":
        return [("save", each) for each in said["scores"] or ()] or [("save",)], said["threats"]
    if said.get("senses") and (advantage > 0 or said["senses"] != "sight"):
        raise Unread  # Whether a check relies on a keen sense is for the GM to say.
    return [(kind,)], None


@RULES.sentence(
    "SELF has advantage on (?P<rolls>[a-z ]{1,30} rolls?) against (?:a|any) "
    "(?:(?:creature|target) (?:if (?P<pack><ally_beside>)"
    "|that (?P<hurt>doesn't have all (?:of )?its hit points))|<kind>)"
)
def has_advantage_against(
    draft: TraitDraft, rolls: str, pack: str | None, hurt: str | None, kind: When | None
) -> None:
    when = When(compare="target.hp < target.max_hp") if hurt else kind
    draft.always(modifiers=modifiers(rolls, 1, When(ally_beside=True) if pack else when))


@RULES.sentence(
    "(?:while in <places>, )?(?:SELF|it) has (?P<dis>dis)?advantage on (?P<rolls>[a-z(), ]+?)"
    "(?P<sleep>, and magic can't put (?:SELF|it) to sleep)?"
)
def has_advantage(
    draft: TraitDraft, places: list[str] | None, dis: str | None, rolls: str, sleep: str | None
) -> None:
    when = draft.is_in(places) if places else None
    draft.always(modifiers=modifiers(rolls, -1 if dis else 1, when))
    if sleep:
        draft.traits.append("sleepless")


@RULES.sentence(
    "if SELF takes <damage_types> damage, it has disadvantage on (?P<rolls>[a-z, ]+) "
    "until the end of its next turn"
)
def is_shaken(draft: TraitDraft, damage_types: tuple[str, ...], rolls: str) -> None:
    draft.after_damage(damage_types, draft.condition(modifiers=modifiers(rolls, -1)))


@RULES.sentence(
    "at the start of its turn, SELF can (?:choose to )?gain advantage on "
    "(?P<rolls>[a-z ]{1,30} rolls)(?: it makes)? during that turn, but attack rolls against it "
    "have advantage until the start of its next turn"
)
def is_reckless(draft: TraitDraft, rolls: str) -> None:
    own = modifiers(rolls, 1, When(unless=When(tags=("reaction",))))
    exposed = RollModifier(ATTACK, incoming=True, advantage=1)
    reckless = Consequence(condition=draft.condition(modifiers=(*own, exposed)), rounds=1)
    draft.bonus_action(pools={}, uses=1, per="turn", effects=(reckless,))
