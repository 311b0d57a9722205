"""Traits that add to a creature's attacks, such as a charge."""

from roundkeeper.events.model.definitions import Consequence, When
from roundkeeper.server.converting.grammar.phrases import found, phrase
from roundkeeper.server.converting.grammar.rules import Grammar, Pattern, Unread
from roundkeeper.server.converting.grammar.traits.draft import TraitDraft
from roundkeeper.server.converting.grammar.wording import plain
from roundkeeper.server.converting.stat_blocks import Entry

RULES: Grammar[TraitDraft] = Grammar()
phrase("included", r"\(included in (?:the|its) attacks?\)")
_UNTYPED = Pattern("<target> takes an extra <amount> damage")
_ANY_ATTACK = {"melee": ("melee",), "melee weapon": ("melee", "weapon"), "weapon": ("weapon",)}


def attack_named(draft: TraitDraft, words: str) -> Entry:
    """The creature's action that a word such as "claw" means, be it Claw or Claws."""
    for spelled in (words, f"{words}s", words.removesuffix("s")):
        for each in draft.block.entries:
            if each.kind == "action" and each.name.lower() == spelled:
                return each
    raise Unread


@RULES.rule(
    "if SELF moves at least <feet> (?:straight|in a straight line) toward an? (?:target|creature) "
    "and then hits it with (?:an? <words> attack|its <words>) on the same turn, (?P<rest>.+)"
)
def charges(draft: TraitDraft, feet: int, words: str, rest: str) -> None:
    """Only one hit follows a run, so it happens once a turn."""
    tags = _ANY_ATTACK.get(words)
    if tags is None:
        attack = attack_named(draft, words)
        tags, draft.is_in_form = (attack.id,), attack.proviso == draft.entry.proviso
    draft.reaction("hits", rest, uses=1, per="turn", when=When(tags=tags, moved=feet))
    if untyped := _UNTYPED.read(rest):  # It is of the attack's own type.
        draft.change_last("hits", effects=(Consequence(damage=untyped["amount"]),))
        draft.says("")


@RULES.rule(
    "if <target> is prone, SELF can make (?:one|a|another) "
    "(?:<words> attack|attack with its <words>) against it as a bonus action"
)
def follows_up(draft: TraitDraft, words: str) -> None:
    attack, (mark, marked) = attack_named(draft, words), draft.mark("charged")
    draft.change_last("hits", effects=(*draft.last("hits").effects, mark))
    draft.bonus_action(
        attack.id,
        targets="creature",
        range=_reach_of(attack),
        effects=(Consequence(does=(attack.id,)),),
        when=When(has=marked, mine=True, any=(When(has=("prone",)),)),
    )


def _reach_of(attack: Entry) -> int:
    """In cells."""
    return next(iter(found("feet", plain(attack.text))), 1) or 1


@RULES.rule(
    "SELF deals an extra <amount> damage when it hits a target with a weapon attack and has "
    "advantage on the attack roll, or when <ally_beside> and SELF doesn't have disadvantage on the "
    "attack roll"
)
def strikes_by_stealth(draft: TraitDraft, amount: int | str) -> None:
    flanked = When(ally_beside=True, unless=When(advantage=False))
    when = When(tags=("weapon",), any=(When(advantage=True), flanked))
    draft.reaction("hits", when=when, effects=(Consequence(damage=amount),))


@RULES.rule(
    "once per turn, SELF can deal an extra <amount> damage to a creature it hits with a weapon "
    "attack if <ally_beside>"
)
def strikes_beside_an_ally(draft: TraitDraft, amount: int | str) -> None:
    when, more = When(tags=("weapon",), ally_beside=True), Consequence(damage=amount)
    draft.reaction("hits", uses=1, per="turn", when=when, effects=(more,))


@RULES.rule("SELF's weapon attacks are magical(?: and deal an extra <damage> on a hit <included>)?")
def has_magic_weapons(draft: TraitDraft) -> None:
    draft.always(tags=("magical",))


RULES.describes(
    "when SELF hits with (?:any|a|a metal melee) weapon, (?:it|the weapon) deals an extra <damage> "
    "<included>",
    "any metal melee weapon SELF wields deals an extra <damage> on a hit <included>",
    "a melee weapon deals one extra die of its damage when SELF hits with it <included>",
)
