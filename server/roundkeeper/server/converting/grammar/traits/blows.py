"""Traits that add to a creature's attacks, such as a charge."""

from msgspec.structs import replace

from roundkeeper.events.model.definitions import Ability, Consequence, When
from roundkeeper.server.converting.grammar.entries import repertoire_of
from roundkeeper.server.converting.grammar.phrases import phrase
from roundkeeper.server.converting.grammar.repertoire import hits_with
from roundkeeper.server.converting.grammar.rules import Grammar, Unread
from roundkeeper.server.converting.grammar.traits.draft import TraitDraft

RULES: Grammar[TraitDraft] = Grammar()
phrase("included", r"\(included in (?:the|its) attacks?\)")
_ANY_ATTACK = {"melee": ("melee",), "melee weapon": ("melee", "weapon"), "weapon": ("weapon",)}


def attack_named(draft: TraitDraft, words: str) -> tuple[Ability, ...]:
    """The ways of using the action that a word such as "claw" means. The plain one is first."""
    return repertoire_of(draft.owner).named(words)


@RULES.rule(
    "^if SELF moves at least <feet> (?:straight|in a straight line) toward an? "
    "(?:target|creature) and (?:then )?hits (?:it|<target>) with (?:an? <words> attack|its <words>"
    "(?: attack)?) on the same turn(?=,)"
)
def charges(draft: TraitDraft, feet: int, words: str) -> None:
    """Only one hit follows a run, so it happens once a turn."""
    if words in _ANY_ATTACK:
        blow = When(tags=_ANY_ATTACK[words])
    else:
        blow = hits_with(ways := attack_named(draft, words))
        if (ways[0].id, draft.entry.proviso) in ((e.id, e.proviso) for e in draft.owner.entries):
            draft.entry = replace(draft.entry, proviso="")  # The attack already has that limit.
    draft.reaction("hits", uses=1, per="turn", when=replace(blow, moved=feet))


@RULES.rule("takes an extra <amount> damage")
def takes_more_of_the_same(draft: TraitDraft, amount: int | str) -> None:
    draft.require_reaction("hits")
    if draft.here is not draft.steps:
        raise Unread  # Only what joins the blow has its type.
    draft.add(Consequence(damage=amount))


@RULES.sentence(
    "if <target> is prone, SELF can make (?:one|an?|another) "
    "(?:<words> attack|attack with its <words>) against it as a bonus action"
)
def follows_up(draft: TraitDraft, words: str) -> None:
    draft.require_reaction("hits")
    attack, (mark, marked) = attack_named(draft, words)[0], draft.mark("charged")
    draft.go(draft.steps)
    draft.subject = "target"
    draft.add(mark)
    draft.bonus_action(
        attack.id,
        targets="creature",
        range=attack.range,
        effects=(Consequence(does=(attack.id,)),),
        when=When(has=marked, mine=True, any=(When(has=("prone",)),)),
    )


@RULES.sentence(
    "SELF deals an extra <amount> damage when it hits a target with a weapon attack and "
    "ha(?:s|ve) advantage on the attack roll, or when <ally_beside> and SELF doesn't have "
    "disadvantage on the attack roll"
)
def strikes_by_stealth(draft: TraitDraft, amount: int | str) -> None:
    flanked = When(ally_beside=True, unless=When(advantage=False))
    when = When(tags=("weapon",), any=(When(advantage=True), flanked))
    draft.reaction("hits", when=when, effects=(Consequence(damage=amount),))


@RULES.sentence(
    "once per turn, SELF can deal an extra <amount> damage to a creature it hits with a weapon "
    "attack if <ally_beside>"
)
def strikes_beside_an_ally(draft: TraitDraft, amount: int | str) -> None:
    when, more = When(tags=("weapon",), ally_beside=True), Consequence(damage=amount)
    draft.reaction("hits", uses=1, per="turn", when=when, effects=(more,))


@RULES.sentence(
    "SELF's (?:weapon )?attacks are magical(?: and deal an extra <damage> on a hit <included>)?"
)
def has_magic_weapons(draft: TraitDraft) -> None:
    draft.always(tags=("magical",))


RULES.describes(
    "^when SELF hits with (?:any|a|a metal melee) weapon, (?:it|the weapon) deals an extra "
    "<damage> <included>$",
    "^any metal melee weapon SELF wields deals an extra <damage> on a hit <included>$",
    "^a melee weapon deals one extra die of its damage when SELF hits with it <included>$",
)
