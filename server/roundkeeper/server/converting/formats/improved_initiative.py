"""Improved Initiative's creatures, players and spells, alone or in a backup."""

import json
import re
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct, field

from roundkeeper.events.model.naming import id_from
from roundkeeper.events.rules.systems.srd5.stats import SCORES
from roundkeeper.server.converting.formats import lines
from roundkeeper.server.converting.formats.headings import ability_id, entry_of, label
from roundkeeper.server.converting.formats.lines import (
    Bonus,
    HitPoints,
    Line,
    Lines,
    Score,
    SpellLevel,
)
from roundkeeper.server.converting.formats.markup import cleaned
from roundkeeper.server.converting.stat_blocks import Entry, Kind, Spell, StatBlock, modifier_of

_LISTS = ("PersistentCharacters", "PlayerCharacters", "Creatures", "Spells", "SavedEncounters")
_BACKUP_KEY = re.compile(rf"(?:ImprovedInitiative\.)?(?:Auto)?({'|'.join(_LISTS)})\.(.+)")
_HIGHER_LEVELS = re.compile(r"\bAt Higher Levels?[.:] ?", re.IGNORECASE)


class _HitPoints(Struct, rename="pascal"):
    value: HitPoints
    notes: Line = ""


class _Armor(Struct, rename="pascal"):
    value: Score = 10
    notes: Line = ""


class _Modifier(Struct, rename="pascal"):
    name: Line = ""
    modifier: Bonus = 0


class _Entry(Struct, rename="pascal"):
    name: Line = ""
    content: str = ""
    usage: Line = ""


class _Creature(Struct, rename="pascal"):
    name: Line
    hp: _HitPoints = field(name="HP")
    ac: _Armor = field(name="AC", default_factory=_Armor)
    type: Line = ""
    speed: Lines = ()
    abilities: dict[str, Score] = {}
    initiative_modifier: Bonus = 0
    initiative_advantage: bool = False
    initiative_special_roll: Line = ""
    damage_resistances: Lines = ()
    damage_immunities: Lines = ()
    damage_vulnerabilities: Lines = ()
    condition_immunities: Lines = ()
    saves: tuple[_Modifier, ...] = ()
    skills: tuple[_Modifier, ...] = ()
    senses: Lines = ()
    languages: Lines = ()
    challenge: Line | int | float = ""
    traits: tuple[_Entry, ...] = ()
    actions: tuple[_Entry, ...] = ()
    bonus_actions: tuple[_Entry, ...] = ()
    reactions: tuple[_Entry, ...] = ()
    legendary_actions: tuple[_Entry, ...] = ()
    mythic_actions: tuple[_Entry, ...] = ()
    description: str = ""
    player: Line = ""


class _Spell(Struct, rename="pascal"):
    name: Line
    level: SpellLevel = 0
    description: str = ""
    school: Line = ""
    casting_time: Line = ""
    range: Line = ""
    components: Line = ""
    duration: Line = ""


def is_backup(document: dict[str, Any]) -> bool:
    return any(map(_BACKUP_KEY.fullmatch, document))


def backed_up(document: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """Each creature and spell of a backup, with its key. One that cannot be read stays text.

    Saved encounters come last, and give only the creatures that are nowhere else.
    """
    keys = [found for key in document if (found := _BACKUP_KEY.fullmatch(key))]
    names = set()
    for key in sorted(keys, key=lambda found: _LISTS.index(found[1])):
        value = _unquoted(document[key[0]])
        is_encounter = key[1] == "SavedEncounters"
        for each in combatants(value) if is_encounter else [value]:
            fields = stat_block_in(each)
            name = str(fields.get("Name")) if isinstance(fields, dict) else key[0]
            if not (is_encounter and name in names):
                yield key[0], fields
            if key[1] != "Spells":
                names.add(name)


def combatants(encounter: Any) -> list[Any]:
    """Those of a saved encounter. Old versions call them creatures."""
    fields = encounter if isinstance(encounter, dict) else {}
    found = fields.get("Combatants", fields.get("Creatures"))
    return found if isinstance(found, list) else []


def stat_block_in(holder: Any) -> Any:
    """A character or a combatant keeps its stat block inside it."""
    if not isinstance(holder, dict):
        return holder
    inside = holder.get("StatBlock", holder.get("Statblock"))
    if not isinstance(inside, dict):
        return holder
    return inside | {"Name": holder.get("Name") or inside.get("Name")}


def read_creature(fields: dict[str, Any]) -> StatBlock:
    creature = msgspec.convert(fields, _Creature, strict=False)
    size, types = lines.size_and_types(creature.type)
    scores = {key: creature.abilities.get(key.capitalize(), 10) for key in SCORES}
    entries = [
        *_entries("trait", creature.traits),
        *_entries("action", creature.actions),
        *_entries("action", creature.bonus_actions, "Bonus Action"),
        *_entries("reaction", creature.reactions),
        *_entries("legendary", creature.legendary_actions),
        *_entries("legendary", creature.mythic_actions, "Mythic Action"),
    ]
    speed, senses = ", ".join(creature.speed), ", ".join(creature.senses)
    challenge, is_character = str(creature.challenge), creature.player == "player"
    bonuses = {each.name: each.modifier for each in (*creature.saves, *creature.skills)}
    stats = {
        "ac": creature.ac.value,
        **scores,
        **lines.speeds(speed),
        **lines.saves_and_skills(bonuses),
        **lines.senses(senses),
        **(_level(challenge) if is_character else lines.proficiency(challenge)),
        **lines.legendary_count(entries, lines.paragraph(creature.description)),
    }
    if creature.initiative_modifier:
        stats["initiative"] = modifier_of(scores["dex"]) + creature.initiative_modifier
    roll = "advantage" if creature.initiative_advantage else creature.initiative_special_roll
    return StatBlock(
        id=id_from(label(creature.name)),
        name=label(creature.name),
        size=size,
        types=types,
        has_metal_armor=lines.is_metal(creature.ac.notes),
        hp=creature.hp.value,
        stats=stats,
        resistances=lines.damage_phrases(", ".join(creature.damage_resistances)),
        immunities=lines.damage_phrases(", ".join(creature.damage_immunities)),
        vulnerabilities=lines.damage_phrases(", ".join(creature.damage_vulnerabilities)),
        condition_immunities=lines.damage_phrases(", ".join(creature.condition_immunities)),
        entries=lines.listed(entries),
        challenge=None if is_character else lines.rating(challenge),
        is_character=is_character,
        initiative_advantage={"advantage": 1, "disadvantage": -1}.get(roll, 0),
        text=lines.described(
            type=creature.type,
            armor_class=creature.ac.notes.strip("() "),
            hit_dice=creature.hp.notes.strip("() "),
            speed=speed,
            skills=lines.other_skills(bonuses),
            initiative="takes 10" if roll == "take-ten" else "",
            senses=senses,
            languages=", ".join(creature.languages),
            challenge="" if is_character else challenge,
            description=creature.description,
        ),
    )


def read_spell(fields: dict[str, Any]) -> Spell:
    spell = msgspec.convert(fields, _Spell, strict=False)
    text, *higher = _HIGHER_LEVELS.split(lines.paragraph(spell.description), maxsplit=1)
    duration, concentrates = re.subn(r"(?i)^concentration,? ?", "", cleaned(spell.duration))
    return Spell(
        id=ability_id(label(spell.name)),
        name=label(spell.name),
        level=spell.level,
        school=cleaned(spell.school).lower(),
        casting_time=cleaned(spell.casting_time),
        range=cleaned(spell.range),
        components=lines.components(spell.components),
        duration=duration[:1].upper() + duration[1:],
        concentration=bool(concentrates),
        text=text.strip(),
        higher_level="".join(higher).strip(),
    )


def _entries(kind: Kind, entries: tuple[_Entry, ...], note: str = "") -> list[Entry]:
    return [
        entry_of(kind, each.name, lines.paragraph(each.content), each.usage, note)
        for each in entries
    ]


def _level(challenge: str) -> dict[str, int]:
    """A character's `Challenge` is its level, or its levels: "Fighter 3, Rogue 2"."""
    level = sum(map(int, re.findall(r"\b\d{1,2}\b", challenge)))
    return {"level": level} if 1 <= level <= 30 else {}


def _unquoted(value: Any) -> Any:
    """Older backups hold each value as JSON in a string."""
    try:
        return json.loads(value) if isinstance(value, str) else value
    except (ValueError, RecursionError):
        return value
