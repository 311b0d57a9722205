"""Entries and spells kept as text for the GM."""

from msgspec.structs import replace

from roundkeeper.events.model import limits
from roundkeeper.events.model.definitions import (
    ActionDefinition,
    Feature,
    PoolDefinition,
    ReactionDefinition,
    SpellDefinition,
    Trait,
)
from roundkeeper.server.converting.formats.lines import described
from roundkeeper.server.converting.stat_blocks import Entry, Reading, Spell

_ANY_DISTANCE = 2 * limits.MAP_SIDE


def entry_as_text(entry: Entry, *, has_bonus_actions: bool) -> Reading:
    """An entry of which only the cost and the uses are carried out."""
    text = (f"({entry.proviso}) " if entry.proviso else "") + (entry.text or entry.name)
    if entry.kind in ("trait", "reaction"):
        return Reading(features=_passive(entry, text))
    made: ActionDefinition | ReactionDefinition = ActionDefinition(entry.id, range=_ANY_DISTANCE)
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
