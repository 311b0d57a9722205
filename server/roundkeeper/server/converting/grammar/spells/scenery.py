"""The words of a spell that may be passed over, because they change nothing in a fight.

- In the opening sentences, before any effect: words that are not in the vocabulary of rules.
  A sentence of nothing else must be the first, and speak of the caster, the spell or its range.
- Anywhere, a sentence that is only about unattended objects, or one of the forms listed here
  about what the table does not track: sound, height and other planes.
"""

import re

from roundkeeper.server.converting.grammar.phrases import (
    CONDITIONS,
    CREATURE_TYPES,
    NUMBERS,
    phrase,
)
from roundkeeper.server.converting.grammar.rules import Grammar, Unread
from roundkeeper.server.converting.grammar.spells.draft import SpellDraft
from roundkeeper.server.converting.stat_blocks import SCORE_NAMES

RULES: Grammar[SpellDraft] = Grammar()
_VOCABULARY = """
    if unless except only provided while when whenever until before after instead otherwise but
    must may can't don't doesn't isn't aren't won't not never nor also again each every all any
    another other anyone anything everyone everybody nothing who whoever whose either half double
    doubles extra additional least most more less fewer within nearby near adjacent next
    creature creatures target targets victim attacker enemy enemies ally foe foes object objects
    save saves attack attacks hit hits miss damage action actions reaction reactions bonus penalty
    round rounds minute minutes hour hours day days night roll rolls check checks dc ac armor
    weapon weapons speed advantage disadvantage resistance resistant immune immunity vulnerable
    ability abilities condition level slot cast casts spells concentration initiative
    gain gains grant grants granting give gives lose loses regain regains take takes deal deals
    become becomes die dies kill kills killed destroy destroys destroyed end ends drop drops
    move moves moved movement push pushes pushed pull pulls pulled teleport teleports teleported
    swap switch lift lifts fly flies summon summons banish banishes banished transform transforms
    sleep asleep slumber curse curses cursed command obey obeys flee flees learn know knows sense
    terrain obscure obscures obscured opaque cover block blocks wall barrier darkness shed sheds
    nobody else friend friends safe spared unaffected outdoors indoors underwater plane space spaces
    heals healed hurt hurts dead ages forget forgets shrink shrinks vanish vanishes
    caster casters gold coins blind deaf mute breathe stun stuns stand stands
    always forever permanently permanent points feet random chance
"""
_RULE_WORDS = frozenset(
    (
        *_VOCABULARY.split(), *CONDITIONS, *SCORE_NAMES, *(NUMBERS.keys() - {"a", "an"}),
        *CREATURE_TYPES, *(f"{each}s" for each in CREATURE_TYPES),
    )
)  # fmt: skip
_OPENING = 2
"""How many of a spell's sentences may hold description."""
_LEAD_IN = re.compile(r"(?:\w+ly )?\w+(?:ing|ed) |as you ", re.IGNORECASE)
_ADDS = re.compile(r"\b(?:also|in addition|additionally)\b", re.IGNORECASE)
_SETS_THE_SCENE = re.compile(
    r"\b(?:from SELF|SELF's|SELF (?:hurl|create|launch|choose|specify)|this spell|within range)\b"
)
_GOES_ON = re.compile(r"to|as|is|\w+s")
"""What may follow a creature. Words such as "that" or "wearing" would say which creature."""
_ABOUT_OBJECTS = re.compile(r"\b(?:objects?|items?)\b")
_UNATTENDED = re.compile(
    r"(?:is|are)(?:n't| not) (?:being )?(?:worn or carried|carried or worn)|away from SELF"
    r"|not being worn or carried|^if the target is an? [a-z ]{0,24}object|^a [a-z ]{0,24}"
    r"(?:item|object) (?:[a-z' ]{0,40} )?(?:suffers|takes) (?:the )?damage"
)
_IS_LOOSE = re.compile(
    r"\b(?:flammable|non-?magical|unsecured|unattended|loose) (?:objects?|items?)\b"
    r"|^if the object is|^a magic item is unaffected"
)
_ABOUT_CREATURES = re.compile(
    r"\b(?:SELF|creatures?|targets?|any(?:one|body)|whoever|wear\w*|worn|carr\w+|h[eo]ld\w*"
    r"|wield\w*|weapons?|armor|saves?|damage|terrain|cover|\d*d\d+|hit points|all(?:y|ies)"
    rf"|enem(?:y|ies)|foes?|every(?:one|body)|those|{'|'.join((*CONDITIONS, *CREATURE_TYPES))})\b"
)

phrase("word", "[a-z][a-z'-]{0,24}|SELF's")


def is_about_objects(words: str) -> bool:
    """Whether a plain sentence speaks of loose objects, and of no creature or its gear."""
    rest = _UNATTENDED.sub("", words)
    is_loose = _ABOUT_OBJECTS.search(words) and (rest != words or _IS_LOOSE.search(words))
    return bool(is_loose) and not _ABOUT_CREATURES.search(rest)


def may_only_describe(words: str, place: int) -> bool:
    """Whether a sentence that says nothing else can be taken for the look of the casting."""
    return "for the duration" in words or (place == 0 and bool(_SETS_THE_SCENE.search(words)))


@RULES.rule("<word>")
def description(draft: SpellDraft, word: str) -> None:
    if draft.is_skimming:
        skimmed(draft)
        return
    is_rule = word in _RULE_WORDS or word.removesuffix("'s") in _RULE_WORDS - {"creature"}
    is_about_it = draft.follows_a_creature and not draft.joint
    if is_rule or "but" in draft.joint or (word == "can" and not draft.is_describing):
        raise Unread
    if draft.steps or draft.sentences_read >= _OPENING:
        raise Unread
    if _ADDS.search(draft.sentence):
        raise Unread
    if is_about_it and (draft.sentences_read or not _GOES_ON.fullmatch(word)):
        raise Unread
    draft.has_described = True
    draft.is_describing, draft.is_lead_in = True, bool(_LEAD_IN.match(draft.sentence))


@RULES.rule(r"[^\d ,;:]{1,30}")
def skimmed(draft: SpellDraft) -> None:
    if not draft.is_skimming:
        raise Unread
    draft.is_describing, draft.is_lead_in = True, False


@RULES.rule("(?:causing|granting) (?:it|them)(?: to)?", "<target>'s (?:skin|body) has <looks>(?=,)")
def what_the_description_does(draft: SpellDraft) -> None:
    draft.is_describing, draft.subject = False, "target"


@RULES.rule("<lasting>", "(?:(?:it|<thing>) )?(?:lasts|remains) <lasting>")
def for_the_duration(draft: SpellDraft) -> None:
    """Whatever has no other end is given the spell's, once all has been read."""
    if draft.timer is None:
        raise Unread


@RULES.rule("^this spell lets SELF <look> an? <creature_type>")
def announces_a_kind(draft: SpellDraft, creature_type: str) -> None:
    draft.owed.add(creature_type)
    draft.is_describing = True


@RULES.rule("(?:to grant it |and bestow )?(?:the|a limited) ability to see(?: <word>){1,5}$")
def announces_a_sense(draft: SpellDraft) -> None:
    draft.owed.add("a benefit")


@RULES.rule("to die instantly$")
def announces_a_death(draft: SpellDraft) -> None:
    draft.owed.add("a death")


RULES.describes(
    # Summaries of what other sentences say.
    "^SELF can (?:blind|deafen|charm|frighten|stun)(?: or (?:blind|deafen|stun))? a foe$",
    "if this spell affects it$",
    "^this spell (?:gives|grants)(?= the (?:willing )?creature SELF touch the ability to see)",
    "a group of creatures",
    "(?:SELF create )?illusory creatures in their minds",
    "visible only to (?:them|that creature)$",
    # Looks and manners.
    "^the illusion calls on <target>'s <looks>, <look> its <looks> as <looks>$",
    "^<target> (?:killed|slain) by this spell becomes a <look> statue(?: until it thaws)?$",
    "^when the spell ends, (?:<thing> (?:wilts?|fades?|melts?) away"
    "|<target> knows it was charmed(?: by SELF)?)$",
    "^the charmed (?:creature|target) regards SELF as a (?:friend|friendly acquaintance)$",
    "^<belongings> is (?:also )?invisible(?: as long as it is on <target>'s person)?$",
    "^if SELF let go of <thing>, it disappears, but SELF can [a-z]{3,9} <thing> again "
    "as a bonus action$",
    # What the table does not track.
    "^(?:<thing>|it) spreads around corners",
    "^<target> can be a creature(?:, an object, or a creation of magical force"
    "(?:, such as the wall created by wall of force)?| or an object)",
    "^if SELF target a nonmagical plant that isn't a creature(?:, such as [a-z ]{1,30})?, "
    "(?:it doesn't make a save; )?it (?:simply )?(?:withers and )?dies$",
    "^when the spell ends, <target> falls if it is (?:still )?(?:aloft|in the air)"
    "(?:, unless it can stop the fall)?$",
    "^(?:the )?ethereal objects and creatures appear <looks>$",
)
