"""Entries and spells kept as text for the GM, and texts that are too long for one definition."""

import textwrap
from collections.abc import Iterable, Iterator
from typing import TypeVar

from msgspec.structs import replace

from roundkeeper.events.model import limits
from roundkeeper.events.model.definitions import (
    ActionDefinition,
    Definition,
    Feature,
    PoolDefinition,
    ReactionDefinition,
    SpellDefinition,
    Trait,
)
from roundkeeper.server.converting.formats.lines import described
from roundkeeper.server.converting.stat_blocks import Entry, Reading, Spell

_D = TypeVar("_D", bound=Definition)
_ANY_DISTANCE = 2 * limits.MAP_SIDE
_PART_LENGTH = limits.TEXT_LENGTH - 150
"""It leaves room to say where the text goes on."""


def entry_as_text(entry: Entry, *, has_bonus_actions: bool) -> Reading:
    """An entry of which only the cost and the uses are carried out."""
    text = (f"({entry.proviso}) " if entry.proviso else "") + (entry.text or entry.name)
    if entry.kind in ("trait", "reaction"):
        return Reading(features=_passive(entry, text))
    made: ActionDefinition | ReactionDefinition = ActionDefinition(entry.id, targets="self")
    if entry.kind == "legendary":
        made = ReactionDefinition(
            entry.id,
            cost=0,
            pools={"legendary": entry.cost},
            range=_ANY_DISTANCE,
            tags=("legendary",),
            trigger="turn_end",
            whose="other",
        )
    elif entry.is_bonus and has_bonus_actions:
        made = replace(made, cost=0, pools={"bonus": 1})
    elif entry.is_bonus:
        made, text = replace(made, cost=0), f"(Bonus action) {text}"
    made = replace(made, uses=entry.uses, per=entry.per, recharge=entry.recharge)
    return Reading(features=(replace(made, name=entry.name, text=text, manual=text),))


def spell_text(spell: Spell) -> str:
    """Its heading and its prose."""
    heading = described(
        level=f"{spell.level} {spell.school}",
        casting_time=spell.casting_time,
        range=spell.range,
        components=", ".join(spell.components),
        duration=spell.duration + (", with concentration" if spell.concentration else ""),
    )
    return "\n".join(filter(None, (heading, spell.text, spell.higher_level)))


def spell_as_text(spell: Spell, *, has_levels: bool) -> Reading:
    text, level = spell_text(spell), spell.level if has_levels else None
    made = SpellDefinition(spell.id, spell.name, text, targets="self", level=level, manual=text)
    return Reading(shared=(made,), abilities=(spell.id,))


def within_length(reading: Reading) -> Reading:
    """The reading, with what does not fit in each of its texts in traits that follow."""
    features, shared = _all_in_parts(reading.features), _all_in_parts(reading.shared)
    return replace(reading, features=tuple(features), shared=tuple(shared))


def in_parts(whole: _D) -> tuple[_D, tuple[Trait, ...]]:
    """A definition whose text fits, and the traits in which that goes on."""
    text, manual = whole.text, getattr(whole, "manual", "")
    if len(manual) > limits.TEXT_LENGTH:
        text = text or manual
        whole = replace(whole, text=text, manual=f"{_cut(manual)[0]} (See its whole text.)")
    if len(text) <= limits.TEXT_LENGTH:
        return whole, ()
    parts = _cut(text)
    names = [f"{whole.title[:65]}, part {number}" for number in range(2, len(parts) + 1)]
    first, *rest = [*(f'{a} (See "{b}".)' for a, b in zip(parts, names, strict=False)), parts[-1]]
    return replace(whole, text=first), tuple(
        Trait(f"{whole.id[:65]}_part_{number}", part, name=name)
        for number, (part, name) in enumerate(zip(rest, names, strict=True), 2)
    )


def _all_in_parts(definitions: Iterable[_D]) -> Iterator[_D | Trait]:
    for each in definitions:
        first, rest = in_parts(each)
        yield from (first, *rest)


def _cut(text: str) -> list[str]:
    return textwrap.wrap(text, _PART_LENGTH, replace_whitespace=False, break_on_hyphens=False)


def _passive(entry: Entry, text: str) -> tuple[Feature, ...]:
    """Nothing says when it is used, so it is a trait. The GM marks off its uses in a pool."""
    notes = (
        entry.kind == "reaction" and "Reaction",
        entry.is_bonus and "Bonus action",
        entry.recharge and f"Recharges on a {entry.recharge} or more",
    )
    text = "".join(f"({note}) " for note in notes if note) + text
    trait = Trait(entry.id, text, name=entry.name, manual=text)
    if not entry.uses:
        return (trait,)
    uses = PoolDefinition(f"{entry.id[:70]}_uses", entry.name, max=entry.uses, refill=entry.per)
    return trait, uses
