"""The monsters and spells of 5e-database, in today's layout and in older ones."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from roundkeeper.events.model.naming import id_from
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
from roundkeeper.server.converting.stat_blocks import Entry, Kind, Spell, StatBlock
from roundkeeper.server.files.faults import Fault, quoted

Prose = str | tuple[str, ...]


class _Named(Struct):
    name: Line = ""


class _Armor(Struct):
    value: Score
    type: Line = ""
    armor: tuple[_Named, ...] = ()
    spell: _Named | None = None
    condition: _Named | None = None


class _Proficiency(Struct):
    value: Bonus
    proficiency: _Named | None = None
    name: Line = ""


class _Usage(Struct):
    type: Line
    times: int = 1
    min_value: int = 6
    rest_types: Lines = ()


class _Cast(Struct):
    usage: _Usage | None = None


class _Casting(Struct):
    spells: tuple[_Cast, ...] = ()


class _Entry(Struct):
    name: Line = ""
    desc: Prose = ""
    usage: _Usage | None = None
    spellcasting: _Casting | None = None


_Entries = tuple[_Entry, ...] | str
"""Older files have an empty string for none."""


class _Monster(Struct):
    name: Line
    hit_points: HitPoints
    armor_class: Score | Annotated[tuple[_Armor, ...], Meta(min_length=1)]
    size: Line = ""
    type: Line = ""
    subtype: Line = ""
    alignment: Line = ""
    hit_dice: Line = ""
    hit_points_roll: Line = ""
    speed: Line | dict[Line, Line | int | bool] = ""
    strength: Score = 10
    dexterity: Score = 10
    constitution: Score = 10
    intelligence: Score = 10
    wisdom: Score = 10
    charisma: Score = 10
    proficiencies: tuple[_Proficiency, ...] = ()
    skills: dict[Line, Bonus] = {}
    damage_resistances: Line | Lines = ()
    damage_immunities: Line | Lines = ()
    damage_vulnerabilities: Line | Lines = ()
    condition_immunities: Line | tuple[Line | _Named, ...] = ()
    senses: Line | dict[Line, Line | int] = ""
    languages: Line = ""
    challenge_rating: Line | float = ""
    proficiency_bonus: Bonus | None = None
    desc: Prose = ""
    legendary_desc: str = ""
    special_abilities: _Entries = ()
    actions: _Entries = ()
    bonus_actions: _Entries = ()
    reactions: _Entries = ()
    legendary_actions: _Entries = ()


class _Spell(Struct):
    name: Line
    level: SpellLevel
    desc: Prose
    higher_level: Prose = ""
    school: Line | _Named = ""
    casting_time: Line = ""
    range: Line = ""
    components: Line | Lines = ()
    duration: Line = ""
    concentration: bool | Line = False


def read_monster(fields: dict[str, Any]) -> StatBlock:
    monster = msgspec.convert(fields, _Monster, strict=False)
    kind = f"{monster.size} {monster.type}" + (f" ({monster.subtype})" if monster.subtype else "")
    size, types = lines.size_and_types(kind)
    if monster.size and size not in cleaned(monster.size).lower():
        raise Fault(f"size: {quoted(cleaned(monster.size))} is not a size.")
    entries = [
        *_entries("trait", monster.special_abilities),
        *_entries("action", monster.actions),
        *_entries("action", monster.bonus_actions, is_bonus=True),
        *_entries("reaction", monster.reactions),
        *_entries("legendary", monster.legendary_actions),
    ]
    usual, *others = _usual_first(monster.armor_class)
    bonuses = _bonuses(monster, fields)
    speed, senses = _line(monster.speed), _line(monster.senses)
    rating = monster.challenge_rating
    challenge = rating if isinstance(rating, str) else f"{rating:g}"
    immune = monster.condition_immunities
    conditions = immune if isinstance(immune, str) else ", ".join(map(_name, immune))
    return StatBlock(
        id=id_from(label(monster.name)),
        name=label(monster.name),
        size=size,
        types=types,
        has_metal_armor=lines.is_metal(_armor(usual)),
        hp=monster.hit_points,
        stats={
            "ac": usual.value,
            "str": monster.strength,
            "dex": monster.dexterity,
            "con": monster.constitution,
            "int": monster.intelligence,
            "wis": monster.wisdom,
            "cha": monster.charisma,
            **lines.speeds(speed),
            **lines.saves_and_skills(bonuses),
            **lines.senses(senses),
            **lines.proficiency(challenge),
            **({"proficiency": monster.proficiency_bonus} if monster.proficiency_bonus else {}),
            **lines.legendary_count(entries, _prose(monster.legendary_desc)),
        },
        resistances=_damage(monster.damage_resistances),
        immunities=_damage(monster.damage_immunities),
        vulnerabilities=_damage(monster.damage_vulnerabilities),
        condition_immunities=lines.damage_phrases(conditions),
        entries=lines.listed(entries),
        challenge=lines.rating(challenge),
        text=lines.described(
            type=", ".join(filter(None, (kind, monster.alignment))),
            armor_class=", ".join(map(_armor, others)),
            hit_dice=monster.hit_points_roll or monster.hit_dice,
            speed=speed,
            skills=lines.other_skills(bonuses),
            senses=senses,
            languages=monster.languages,
            challenge=challenge,
            description=_prose(monster.desc),
        ),
    )


def read_spell(fields: dict[str, Any]) -> Spell:
    spell = msgspec.convert(fields, _Spell, strict=False)
    parts = spell.components
    return Spell(
        id=ability_id(label(spell.name)),
        name=label(spell.name),
        level=spell.level,
        school=cleaned(_name(spell.school)).lower(),
        casting_time=cleaned(spell.casting_time),
        range=cleaned(spell.range),
        components=lines.components(parts if isinstance(parts, str) else ",".join(parts)),
        duration=cleaned(spell.duration),
        concentration=spell.concentration in (True, "yes", "true"),
        text=_prose(spell.desc),
        higher_level=_prose(spell.higher_level),
    )


def _entries(kind: Kind, entries: _Entries, *, is_bonus: bool = False) -> list[Entry]:
    if isinstance(entries, str):
        entries = (_Entry(desc=entries),)
    return [
        entry_of(kind, each.name, _prose(each.desc), _usage(each), is_bonus=is_bonus)
        for each in entries
    ]


def _usage(entry: _Entry) -> str:
    """As a book prints it. Where an entry casts one spell, only that may say how often."""
    spells = entry.spellcasting.spells if entry.spellcasting else ()
    is_unsaid = len(spells) == 1 and "/day" not in _prose(entry.desc).lower()
    if (usage := entry.usage or (spells[0].usage if is_unsaid else None)) is None:
        return ""
    rest = "short" if "short" in usage.rest_types else "long"
    return {
        "per day": f"{usage.times}/Day",
        "recharge on roll": f"Recharge {usage.min_value}-6",
        "recharge after rest": f"Recharges after a {rest} rest",
        "at will": "",
    }.get(usage.type, usage.type)


def _bonuses(monster: _Monster, fields: dict[str, Any]) -> dict[str, int]:
    """The oldest files have each as a field of its own, such as `dexterity_save` or `stealth`."""
    own = {
        key: value
        for key, value in fields.items()
        if key not in _Monster.__struct_fields__ and lines.stat_named(key)
    }
    given = msgspec.convert(own, dict[str, Bonus], strict=False) | monster.skills
    return given | {_name(e.proficiency or e.name): e.value for e in monster.proficiencies}


def _usual_first(armor: int | tuple[_Armor, ...]) -> list[_Armor]:
    """A book prints first the best that needs no spell or condition, so a shield counts."""
    listed = [_Armor(armor)] if isinstance(armor, int) else armor
    worn = [each for each in listed if each.type == "armor"]
    usual = max((listed[0], *worn), key=lambda each: each.value)
    return [usual, *(each for each in listed if each is not usual)]


def _armor(armor: _Armor) -> str:
    if armor.condition:
        return f"{armor.value} while {armor.condition.name.lower()}"
    causes = [each.name for each in (*armor.armor, armor.spell) if each]
    how = f"with {' and '.join(causes)}" if causes else f"({armor.type})"
    return f"{armor.value} {how.lower()}"


def _damage(phrases: str | tuple[str, ...]) -> tuple[str, ...]:
    if isinstance(phrases, str):
        return lines.damage_phrases(phrases)
    was_split_at_commas = any(each.strip().startswith("and ") for each in phrases)
    return lines.damage_phrases((", " if was_split_at_commas else "; ").join(phrases))


def _line(parts: str | dict[str, Any]) -> str:
    if isinstance(parts, str):
        return parts
    said = ((key.replace("_", " "), value) for key, value in parts.items() if value is not False)
    return ", ".join(key if value is True else f"{key} {value}" for key, value in said)


def _name(named: str | _Named) -> str:
    return named if isinstance(named, str) else named.name


def _prose(prose: Prose) -> str:
    return lines.paragraph(prose if isinstance(prose, str) else "\n".join(prose))
