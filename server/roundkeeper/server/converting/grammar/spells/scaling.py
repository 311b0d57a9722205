"""How a spell grows: with the level of its slot or, for a cantrip, with that of its caster."""

import re

from msgspec.structs import replace

from roundkeeper.events.model.definitions import When
from roundkeeper.server.converting.grammar.draft import Step, walk
from roundkeeper.server.converting.grammar.phrases import phrase
from roundkeeper.server.converting.grammar.rules import Grammar, Unread
from roundkeeper.server.converting.grammar.spells.draft import SpellDraft

RULES: Grammar[SpellDraft] = Grammar()
_DICE = re.compile(r"(\d+)d(\d+)")
phrase("nth", "[1-9](?:st|nd|rd|th)", lambda words: int(words[0]))
phrase("more", "(?:one|an) (?:additional|more)")
_PER = (
    "for (?:each|every (?P<two>two)) (?:spell )?slot(?: levels?)? above (?:the )?<nth:above>(?=$)"
)
_UPCAST = (
    "^(?:when|if) SELF cast this spell using a spell slot of <nth> (?:level o[rf] higher"
    "|or higher level), "
)


def highest(amount: int | str) -> int | str:
    """An amount with each of its dice at its highest face."""
    return re.sub(r"(?<=[\d)])d(?=\d)", "*", amount) if isinstance(amount, str) else amount


def _growth(draft: SpellDraft, nth: int, above: int, two: str | None) -> str:
    """By how many steps it has grown, as an amount. The text must agree with the heading."""
    if above != draft.level or nth != above + (2 if two else 1):
        raise Unread
    return "extra/2" if two else "extra"


def _times(number: int, steps: str) -> str:
    return steps if number == 1 else f"{number}*({steps})" if "/" in steps else f"{number}*{steps}"


def _grown(amount: int | str, by: int | str, steps: str) -> str:
    """`3d6+2` and `1d6` give `(3+extra)d6+2`."""
    if isinstance(by, int):
        return f"{amount}+{_times(by, steps)}"
    more, had = _DICE.fullmatch(by), _DICE.match(str(amount))
    if not (more and had and more[2] == had[2]):
        raise Unread
    return f"({had[1]}+{_times(int(more[1]), steps)})d{had[2]}{str(amount)[had.end() :]}"


def _damaging_steps(
    draft: SpellDraft, kind: str | None = None, *, are_many: bool = False
) -> list[Step]:
    """What "the damage" means. It must be one amount, unless the text says that it is several."""
    blows = [e for e in walk(draft.steps) if e.entry.damage and kind in (None, *e.entry.types)]
    amounts = {(each.entry.damage, each.entry.types) for each in blows}
    is_hidden = any(
        getattr(e, "damage", 0) or getattr(e, "effects", 0) for e in draft.shared.values()
    )
    if not blows or is_hidden or (len(amounts) > 1 and not are_many):
        raise Unread
    return blows


@RULES.rule(
    rf"{_UPCAST}(?:the|both types of) (?:<damage_type> )?damage"
    rf"(?P<both> \(both initial and later\))? increases? by <amount> {_PER}"
)
def more_damage(
    draft: SpellDraft,
    nth: int,
    above: int,
    two: str | None,
    damage_type: str | None,
    both: str | None,
    amount: int | str,
) -> None:
    for step in _damaging_steps(draft, damage_type, are_many=bool(both)):
        step.change(damage=_grown(step.entry.damage or 0, amount, _growth(draft, nth, above, two)))


@RULES.rule(
    f"{_UPCAST}the <damage_type:one> damage or the <damage_type:other> damage "
    rf"\(SELF's choice\) increases by <amount> {_PER}"
)
def more_of_either(
    draft: SpellDraft, nth: int, above: int, two: str | None, one: str, other: str, amount: str
) -> None:
    draft.set(options=(one, other))
    for kind in (one, other):
        picked = When(tags=(kind,))
        for step in _damaging_steps(draft, kind):
            grown = _grown(step.entry.damage or 0, amount, _growth(draft, nth, above, two))
            twin = Step(replace(step.entry, damage=grown, when=picked), step.among)
            step.change(when=When(unless=picked))
            step.among.insert(step.among.index(step), twin)


@RULES.rule(
    f"{_UPCAST}the (?:amount of )?healing increases by <amount> {_PER}",
    f"{_UPCAST}(?:SELF|<target>) gains? <amount> additional (?P<temporary>temporary) "
    f"hit points {_PER}",
)
def more_hit_points(
    draft: SpellDraft, nth: int, above: int, two: str | None, amount: str, temporary: str | None
) -> None:
    name = "temp_hp" if temporary else "heal"
    steps = [step for step in walk(draft.steps) if getattr(step.entry, name)]
    if len(steps) != 1:
        raise Unread
    grown = _grown(getattr(steps[0].entry, name), amount, _growth(draft, nth, above, two))
    steps[0].change(**{name: grown})


@RULES.rule(
    f"{_UPCAST}SELF can (?:target|affect) <more> (?:creature|target|<creature_type>) {_PER}",
    f"{_UPCAST}(?:SELF|the spell) creates? <more> (?:ray|dart|beam|bolt) {_PER}",
    f"{_UPCAST}<more> [a-z]{{3,12}} leaps from the first target to another target {_PER}",
)
def more_targets(draft: SpellDraft, nth: int, above: int, two: str | None) -> None:
    if "area" in draft.fields or not draft.is_aimed:
        raise Unread
    draft.fields["count"] = f"{draft.fields.get('count', 1)}+{_growth(draft, nth, above, two)}"


@RULES.rule(
    "^the (?:creatures|targets|<creature_type>) must be within <feet> of each other "
    "when SELF target them$"
)
def near_each_other(draft: SpellDraft, feet: int) -> None:
    if draft.fields.get("count", 1) == 1:
        raise Unread
    draft.set(together=feet)


@RULES.rule(
    "^(?:this|the) spell's damage increases by 1(?P<die>d[0-9]{1,2}) when SELF reach 5th level "
    r"\(2(?P=die)\), 11th level \(3(?P=die)\),? and 17th level \(4(?P=die)\)$"
)
def grows_with_its_caster(draft: SpellDraft, die: str) -> None:
    for step in _damaging_steps(draft):
        if draft.level or step.entry.damage != f"1{die}":
            raise Unread
        step.change(damage=f"(cantrip_dice){die}")


@RULES.rule(
    "^the spell creates more than one (?P<beam>[a-z]{3,12}) when SELF reach higher levels: two "
    "(?P=beam)s at 5th level, three (?P=beam)s at 11th level,? and four (?P=beam)s at 17th level$"
)
def multiplies_with_its_caster(draft: SpellDraft) -> None:
    if draft.level or draft.fields.get("count", 1) != 1 or "area" in draft.fields:
        raise Unread
    draft.fields["count"] = "cantrip_dice"
