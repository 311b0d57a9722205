"""Attacks: the line that says how one is rolled, its damage, and the riders after that."""

import re
from contextlib import suppress

from roundkeeper.events.model.definitions import Check, Consequence, When
from roundkeeper.server.converting.grammar.clauses import CLAUSES
from roundkeeper.server.converting.grammar.clauses.hindrances import LABELS
from roundkeeper.server.converting.grammar.clauses.subjects import FELLED, HELD
from roundkeeper.server.converting.grammar.draft import Draft, Step, negated
from roundkeeper.server.converting.grammar.effects import read_effects, read_text
from roundkeeper.server.converting.grammar.rules import Grammar, Pattern, Unread, called
from roundkeeper.server.converting.grammar.wording import plain, sentences
from roundkeeper.server.converting.stat_blocks import modifier_of

DAMAGE: Grammar[Draft] = Grammar()
"""The damage that a hit opens with. It is dealt even if what follows is not understood."""
HIT: Grammar[Draft] = Grammar(DAMAGE, CLAUSES)
_HIT = re.compile(r"\bHit ?:|(?<=target[.,]) (?=\d{1,3} \()", re.IGNORECASE)
_ROLL = Pattern(
    "(?:(?P<how>melee|ranged|melee or ranged) )?(?P<kind>weapon |spell )?"
    "attack(?: roll)?[:.] <bonus>(?: to hit)?"
    r"(?P<aside> \([^()]{1,60}\))?,? (?:(?:reach )?<feet:reach>(?!/))?(?:,? (?:or|and) )?"
    r"(?:(?:ranged? |reach )?(?:(?P<normal>\d{1,4})(?: feet)? ?/ ?)?<feet:far>)?"
)
_TARGET = Pattern(
    "(?:one|a single|1) <kind>(?: in (?:SELF's|its|the same) space)?",
)
_HELPLESS = Pattern(
    "one willing creature,? or a creature that is (?P<held>grappled by SELF, )?"
    "<condition:a>,? or <condition:b>"
)
_LIMITS_IT = re.compile(r"damage (?!and |but |or |plus )[a-z]")
_ALSO_DEALT = re.compile(r"or [^,;]{1,120}, (plus [^,;]{1,120} damage)(?=$|, and )")


def read_attack(text: str, draft: Draft, names: frozenset[str]) -> tuple[Draft, str] | None:
    """The draft of an attack and what is left to the GM, or None if the text is no attack."""
    if len(parts := _HIT.split(text, maxsplit=1)) == 1:
        return None
    heading, hit = parts[0].strip(), parts[1].strip()
    words = plain(heading.removeprefix(f"{draft.name}. "), names)
    if not (match := _ROLL.match(words)) or not called(_roll, _ROLL.values(match), draft):
        return None
    is_aimed = _aim(draft, words[match.end() :].strip(",; ") or "one target") and not match["aside"]
    whole, left = read_effects(hit, draft, names, HIT)
    if whole is draft:
        left = _damage_alone(draft, hit, names)
    if _is_by_strength(whole):
        whole.tag("str")
    if not hit:
        left = heading
    return whole, left if is_aimed else f"{heading} {left}".strip()


def _is_by_strength(draft: Draft) -> bool:
    """A stat block does not say so, but then the Strength modifier is what its damage adds."""
    stats, tags = draft.block.stats if draft.block else {}, draft.fields["tags"]
    strength, dexterity = (modifier_of(stats.get(score, 10)) for score in ("str", "dex"))
    dice = str(draft.steps[0].entry.damage) if draft.steps else ""
    added = re.fullmatch(r"\d+d\d+([+-]\d+)?", dice)
    is_strength = added is not None and int(added[1] or 0) == strength
    return is_strength and "weapon" in tags and (strength != dexterity or "ranged" not in tags)


def _roll(
    draft: Draft, how: str | None, kind: str | None, bonus: int, reach: int | None,
    normal: str | None, far: int | None,
) -> bool:  # fmt: skip
    how = how or ("ranged" if reach is None else "melee")
    if how == "melee" and not normal and reach is None:  # Books mix up "reach" and "range".
        reach, far = far, None
    elif how == "ranged" and far is None:
        reach, far = None, reach
    if ("melee" in how, "ranged" in how) != (reach is not None, far is not None):
        return False
    tags = ("attack", *(("spell_attack", "magical") if kind == "spell " else ("weapon",)))
    if reach is not None:
        reach = max(reach, 1)  # Creatures share no cell, so a swarm bites those beside it.
    draft.set(check=Check(bonus=bonus, defence="ac"), range=far or reach)
    draft.set(**{"tags": tags, "reach": reach} if far and reach else {"tags": (*tags, how)})
    if normal:
        draft.set(increment=int(normal) // 5)
    return True


def _aim(draft: Draft, words: str) -> bool:
    """Read whom it can be aimed at, and say whether that was understood."""
    if values := _TARGET.read(words):
        if values["kind"] != When():
            draft.require(values["kind"])
    elif values := _HELPLESS.read(words):
        helpless = When(has=(values["a"], values["b"]))
        draft.require(When(any=(When(who="ally"), *[HELD] * bool(values["held"]), helpless)))
    return bool(values)


def _damage_alone(draft: Draft, hit: str, names: frozenset[str]) -> str:
    """Add the damage that a hit opens with, and give the words that say more."""
    first, *rest = sentences(hit) or [""]
    words = plain(first, names)
    try:
        read_text(first, draft, names, DAMAGE)
        return " ".join(rest)
    except Unread as unread:
        if not (draft.steps and unread.args):
            return hit
        read = words.removesuffix(unread.args[0])
    parts = read.count("damage")
    if _LIMITS_IT.match(words, read.rfind("damage")) and read.endswith("damage "):
        if len(draft.steps) == 1:
            return hit
        parts -= 1  # As in "plus 3 fire damage if it is wet".
        draft.steps.pop()
    elif also := _ALSO_DEALT.match(words, len(read)):
        with suppress(Unread):
            read_text(also[1], draft, names, DAMAGE)
    return re.split("damage", hit, maxsplit=parts, flags=re.IGNORECASE)[-1].lstrip(",; ") or hit


@DAMAGE.rule("^<damage>", "plus <damage>")
def deals(draft: Draft, damage: tuple[Consequence, ...]) -> None:
    if draft.here is not draft.steps or any(step.entry.damage is None for step in draft.steps):
        raise Unread
    for each in damage:
        draft.add(each)


@DAMAGE.rule("plus an (?:extra|additional) <damage>", r"\+ <damage>")
def also_deals(draft: Draft, damage: tuple[Consequence, ...]) -> None:
    draft.before_subject = len(draft.said)
    deals(draft, damage)


def _replaced(draft: Draft, damage: tuple[Consequence, ...]) -> list[Step]:
    """The damage that "or" offers this in place of: as many parts as it has, just before it."""
    steps = draft.said[-len(damage) :]
    if [step.entry.types for step in steps] != [each.types for each in damage]:
        raise Unread
    if any(step.entry.when or step.among is not draft.steps for step in steps):
        raise Unread
    return steps


@DAMAGE.rule(
    "or <damage> (?:if|when) (?:used|wielded) (?:with|in) (?:two|both) hands"
    "(?: to make a melee attack| in melee)?"
)
def two_handed(draft: Draft, damage: tuple[Consequence, ...]) -> None:
    steps = _replaced(draft, damage)
    if draft.is_variant("two_handed"):
        for step, each in zip(steps, damage, strict=True):
            step.change(damage=each.damage)
        if reach := draft.fields.pop("reach", None):
            draft.fields.pop("increment", None)
            draft.fields |= {"range": reach, "tags": (*draft.fields["tags"], "melee")}


def _instead(draft: Draft, damage: tuple[Consequence, ...], when: When) -> None:
    for step, each in zip(_replaced(draft, damage), damage, strict=True):
        step.change(when=negated(when))
        draft.add(each).change(when=when)
        # It goes first: a reaction to the usual damage could make its test hold afterwards.
        draft.steps.insert(draft.steps.index(step), draft.steps.pop())


@DAMAGE.rule("or <damage> if SELF has half (?:of )?its hit points or (?:fewer|less)")
def when_thinned(draft: Draft, damage: tuple[Consequence, ...]) -> None:
    _instead(draft, damage, When(compare="hp <= max_hp/2"))


@DAMAGE.rule("or <damage> if <target> (?=is )<qualities>(?=$|,)")
def against_some(draft: Draft, damage: tuple[Consequence, ...], qualities: When) -> None:
    _instead(draft, damage, qualities)


@HIT.rule("^a creature reduced to 0 hit points by (?:SELF|this attack|a swarm of <look>)")
def if_it_drops(draft: Draft) -> None:
    if any(step.entry.damage is None for step in draft.steps):
        raise Unread
    draft.branch(Consequence(when=FELLED))


@DAMAGE.rule("in melee,? or <damage> at range")
def at_range(draft: Draft, damage: tuple[Consequence, ...]) -> None:
    if "reach" not in draft.fields:
        raise Unread
    _instead(draft, damage, When(unless=When(within=draft.fields["reach"])))


@DAMAGE.rule("or <damage> while enlarged")
def when_enlarged(draft: Draft, damage: tuple[Consequence, ...]) -> None:
    if not (draft.block and any("increases in size" in e.text for e in draft.block.entries)):
        raise Unread  # Nothing would enlarge it.
    draft.shared["enlarged"] = LABELS["enlarged"]
    _instead(draft, damage, When(of="self", has=("enlarged",)))


@DAMAGE.rule("or <damage> in small or medium form")
def when_smaller(draft: Draft, damage: tuple[Consequence, ...]) -> None:
    _instead(draft, damage, When(of="self", largest="medium"))


@DAMAGE.rule(
    r"plus <amount> <damage_type:first> or <damage_type:second> damage \([^()]{1,40} choice\)"
)
def of_either_type(draft: Draft, amount: int | str, first: str, second: str) -> None:
    kind = second if draft.is_variant(second) else first
    deals(draft, (Consequence(damage=amount, types=(kind,)),))
