"""The plain core of a spell that is not wholly understood: its aim, its roll and what that does.

A sentence that is not understood may govern others, so what is kept depends on its words.
"""

import re
from collections.abc import Callable, Iterator
from copy import deepcopy

from roundkeeper.events.model.definitions import Consequence
from roundkeeper.server.converting.grammar.draft import walk
from roundkeeper.server.converting.grammar.rules import Unread
from roundkeeper.server.converting.grammar.spells.draft import SpellDraft

Reader = Callable[[str, SpellDraft], None]


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{words})\b", re.IGNORECASE)


_PROVISO = "if|unless|when(?! you cast)|whenever|while|provided|instead|only"
_QUALIFIES = _any_of(f"{_PROVISO}|each|every|either")
_DEFERS = _any_of(
    f"{_PROVISO}|until|after|before|later|next|once|otherwise|following|options?|trigger\\w*"
    r"|chance|rounds?|minutes?|hours?|(?:an|your|its|bonus) action|reaction|\d*d\d+"
    "|(?:your|its|their) turns?|enters?"
)
"""Before the roll, these may say that it is made later, or not at all."""
_CHANGES_THE_ROLL = _any_of(
    r"(?:dis)?advantage on (?:th(?:e|is|at)|its|your) (?:sav\w+|attack)|with (?:dis)?advantage"
    r"|(?:bonus|penalty) (?:to|on) th(?:e|is) (?:sav\w+|attack)"
)
_LIMITS = _any_of(
    "instead|unless|except|only|immune|unaffected|(?:not|[a-z]{2,5}n.t) (?:be )?(?:affect|harm)\\w*"
    "|no (?:effect|damage)|automatically|spell fails|safe|spared|half|halved|negates?"
)
"""These may spare a creature what the roll brings."""
_ROLLS = _any_of("saving throws?|saves?|attacks?|checks?")
_JOINT = re.compile(r",? and |(?:(?<=throw)|(?<=save)|(?<=spell)),? or ")
_MOST_JOINTS = 4


def core_of(draft: SpellDraft, prose: list[str], read: Reader) -> SpellDraft:
    """A draft of what is safe to carry out, with the rest in its `asides`. Raises `Unread`."""
    is_past_unknown = False
    for sentence in prose:
        whole = _attempt(sentence, draft, read)
        if whole and (not is_past_unknown or _adds_nothing(whole, draft)):
            draft = whole
            continue
        start = None if is_past_unknown else _start_of(sentence, draft, read)
        if not (start or draft.steps):
            start = _aim_in(sentence, draft, read)
        draft, is_past_unknown = start or draft, not start
        draft.asides.append(sentence)
    unread = " ".join(draft.asides)
    entries = [step.entry for step in walk(draft.steps)]
    if _CHANGES_THE_ROLL.search(unread) or not any(map(_is_of_the_core, entries)):
        raise Unread
    if _ROLLS.search(unread) and not any(each.check for each in entries):
        raise Unread
    if draft.owed or (_LIMITS.search(unread) and not draft.is_listed):
        _keep_only_the_roll(draft)
        draft.asides = [*prose]
    if draft.is_listed:
        draft.asides.insert(0, "(Aim it at each creature that it affects.)")
    return draft


def _attempt(sentence: str, draft: SpellDraft, read: Reader) -> SpellDraft | None:
    try:
        read(sentence, after := deepcopy(draft))
    except Unread:
        return None
    return after


def _is_of_the_core(entry: Consequence) -> bool:
    return bool(entry.check or entry.damage or entry.heal)


def _adds_nothing(after: SpellDraft, before: SpellDraft) -> bool:
    """Whether a sentence only adjusts what there is, as upcasting does, and surely means that."""
    sizes = {(len(list(walk(e.steps))), len(e.owed), e.again) for e in (after, before)}
    dealt = {step.entry.damage for step in walk(before.steps)}
    return len(sizes) == 1 and dealt.issuperset(re.findall(r"\d+d\d+", " ".join(before.asides)))


def _start_of(sentence: str, draft: SpellDraft, read: Reader) -> SpellDraft | None:
    """Read as far as an "and", or the "or" after a save, if that gives only a roll or damage."""
    for start in _starts(sentence):
        after = _attempt(start, draft, read)
        if after and after.said and all(_is_of_the_core(step.entry) for step in after.said):
            after.here = None
            return after
    return None


def _starts(sentence: str) -> Iterator[str]:
    for joint in reversed(list(_JOINT.finditer(sentence))[:_MOST_JOINTS]):
        if not _QUALIFIES.search(sentence, joint.end()):
            yield sentence[: joint.start()]


def _aim_in(sentence: str, draft: SpellDraft, read: Reader) -> SpellDraft:
    """An opening sentence may say whom the spell reaches, among words that are not known."""
    if _DEFERS.search(sentence):
        raise Unread
    if _QUALIFIES.search(sentence):
        return draft
    draft.is_skimming = True
    after = _attempt(sentence, draft, read)
    after = after if after and not after.steps else draft
    after.is_skimming = False
    return after


def _keep_only_the_roll(draft: SpellDraft) -> None:
    roll = draft.steps[0]
    if not roll.entry.check:
        raise Unread
    draft.steps, roll.success, roll.failure = [roll], [], []
    draft.again, draft.on_caster, draft.shared, draft.owed = None, {}, {}, set()
    draft.fields.pop("options", None)
    if draft.only_later:
        raise Unread
