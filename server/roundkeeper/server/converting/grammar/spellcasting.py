"""Turns a Spellcasting or Innate Spellcasting entry into a creature's spells, slots and numbers."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from roundkeeper.events.model.definitions import (
    Check,
    Feature,
    PoolDefinition,
    ReactionDefinition,
    SpellDefinition,
    Trait,
)
from roundkeeper.events.model.naming import name_key
from roundkeeper.events.model.parts import rewritten
from roundkeeper.server.converting.grammar.spells.casters import Caster, Listed, read_caster
from roundkeeper.server.converting.grammar.wording import id_of, names_of
from roundkeeper.server.converting.stat_blocks import Entry, Reading, StatBlock, modifier_of

AnySpell = SpellDefinition | ReactionDefinition
_IS_CASTING = re.compile(r"spell ?casting|pact magic", re.IGNORECASE)
_INVENTOR = re.compile(r"^\w+'s ")
_NO_RULES = "No rules came with this spell. The GM carries it out."


def read_spellcasting(
    entry: Entry, block: StatBlock, spells: Mapping[str, Reading]
) -> Reading | None:
    """The creature's spells, slots and numbers, or None if the entry lists none that it has.

    A spell comes from `spells`, or else is left to the GM. One that is cast with a slot is named in
    `abilities`. Any other is a feature of the creature's own.
    """
    if not _lists_spells(entry):
        return None
    caster = read_caster(entry.text, names_of(block))
    if not caster.spells:
        return None
    numbers, known = _numbers(caster, block), _known(spells)
    main, taken = _main_entry(block), _taken(entry, block, known)
    features: dict[str, Feature] = {}
    abilities: list[str] = []
    for listed in caster.spells:
        spell = _find(listed.name, known)
        own = _as_it_is_cast(spell or _text_spell(listed), listed, entry)
        if entry != main:
            own = _with_numbers(own, numbers)
        if name_key(own.id) in taken:
            own = replace(own, id=f"{own.id}_{entry.id}"[:80])
        taken.add(name_key(own.id))
        if own == spell:
            abilities.append(own.id)
        else:
            features[own.id] = own
    slots = {name: n for name, n in caster.stats.items() if name.startswith("max_slot_")}
    pools = [
        PoolDefinition(name.removeprefix("max_"), refill="short_rest")
        for name in slots
        if caster.refills_on_short_rest
    ]
    trait = Trait(entry.id, entry.text, name=entry.name, manual=" ".join(_unread(caster, entry)))
    return Reading(
        features=(trait, *features.values(), *pools),
        abilities=tuple(abilities),
        stats=numbers | slots if entry == main else slots,
    )


def _lists_spells(entry: Entry) -> bool:
    """What a creature casts only in some form or company is the GM's."""
    return bool(_IS_CASTING.search(entry.name)) and "only" not in entry.proviso.lower()


def _main_entry(block: StatBlock) -> Entry | None:
    """A creature has one spell save DC among its stats. It is that of the entry with slots."""
    entries = filter(_lists_spells, block.entries)
    return min(entries, key=lambda each: "slot" not in each.text, default=None)


def _taken(entry: Entry, block: StatBlock, known: dict[str, AnySpell]) -> set[str]:
    """The names that this entry's spells cannot have, because the creature has others by them."""
    names = [each.id for each in block.entries]
    if (main := _main_entry(block)) and entry != main:
        listed = read_caster(main.text, names_of(block)).spells
        names += [(_find(each.name, known) or _text_spell(each)).id for each in listed]
    return set(map(name_key, names))


def _numbers(caster: Caster, block: StatBlock) -> dict[str, int]:
    """With no level given, cantrips grow with the creature's challenge rating."""
    numbers = {"caster_level": max(int(block.challenge), 1)} if block.challenge else {}
    if caster.score:
        modifier = modifier_of(block.stats.get(caster.score, 10))
        attack = modifier + block.stats.get("proficiency", 2)
        numbers |= {"spell_mod": modifier, "spell_attack": attack, "spell_dc": 8 + attack}
    return numbers | caster.stats


def _unread(caster: Caster, entry: Entry) -> list[str]:
    unread = [*caster.unread]
    if entry.proviso and entry.proviso.lower() != "psionics":
        unread.append(f"({entry.proviso})")
    if not (entry.uses or entry.recharge) and any(each.is_alone for each in caster.spells):
        unread.append("Nothing says how often it can be cast.")
    return unread


def _known(spells: Mapping[str, Reading]) -> dict[str, AnySpell]:
    converted = (reading.shared[0] for reading in spells.values() if reading.shared)
    return {name_key(each.id): each for each in converted if isinstance(each, AnySpell)}


def _find(name: str, known: dict[str, AnySpell]) -> AnySpell | None:
    """The reference document leaves out the names of the wizards who invented its spells."""
    keys = (name_key(id_of(each)) for each in (name, _INVENTOR.sub("", name)))
    return next((known[key] for key in keys if key in known), None)


def _text_spell(listed: Listed) -> SpellDefinition:
    name = " ".join(word[:1].upper() + word[1:] for word in listed.name.split())
    return SpellDefinition(
        id_of(listed.name), name, _NO_RULES, targets="self", level=listed.level, manual=_NO_RULES
    )


def _as_it_is_cast(spell: AnySpell, listed: Listed, entry: Entry) -> AnySpell:
    """A spell with the limits and the note that its list gives it."""
    if listed.level is None:
        spell = replace(spell, tags=(*spell.tags, "innate"), uses=listed.uses, per=listed.per)
        if listed.is_shared:
            spell = replace(spell, shares=f"{entry.id[:60]}_{listed.uses}")
        elif (entry.uses or entry.recharge) and not listed.uses:
            limits = {"uses": entry.uses, "per": entry.per, "recharge": entry.recharge}
            spell = replace(spell, shares=None if listed.is_alone else entry.id, **limits)
    if entry.is_bonus and not isinstance(spell, ReactionDefinition):
        spell = replace(spell, cost=0, pools={"bonus": 1})
    if listed.note.lower() == "self only" and spell.area is None and not spell.check:
        return replace(spell, targets="self", count=1, repeats=False, together=None, leaps=None)
    if listed.note:
        return replace(spell, manual=f"({listed.note}) {spell.manual}".strip())
    return spell


def _with_numbers(spell: AnySpell, numbers: dict[str, int]) -> AnySpell:
    """A spell that has its own DC and bonus written in, and does not read its caster's."""

    def fixed(check: Check) -> Check:
        if check.stat not in numbers:
            return check
        number = numbers[check.stat]
        return replace(check, stat=None, **{"dc" if check.save else "bonus": number})

    return rewritten(spell, Check, fixed)
