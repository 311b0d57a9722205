"""A creature's numbers at a table, against its file. This reads the file without the converter."""

import re

from roundkeeper.events.analysis.memory_table import MemoryTable
from roundkeeper.events.dice.sources import KeyedDice
from roundkeeper.events.model.definitions import CreatureSpec
from roundkeeper.events.model.naming import id_from, name_key
from roundkeeper.events.model.packs import Packs
from roundkeeper.events.model.specs import EncounterSpec
from roundkeeper.events.rules.kit import Fighter, Run
from roundkeeper.events.rules.registry import system

SCORES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
LISTS = ("resistances", "immunities", "vulnerabilities")
_SPELL_LINE = re.compile(r"(?i)(?:(\d)\w\w level \((\d) slots?\)|at will\)?|/day(?: each)?): (.+)")
_ASIDE = re.compile(r"\(.*?\)|Melf's")
"""The reference document drops the wizard's name from his spell."""


def fighter_at(table, who):
    return Fighter(Run(system("srd5"), table.encounter, KeyedDice(b"", 0)), who)


def compared(written, converted):
    for fields, fighter in _at_a_table(written, converted):
        wanted = _of_5e_database(fields) if "hit_points" in fields else _of_initiative(fields)
        creature = fighter.creature
        own = {"hp": creature.max_hp, "size": creature.size}
        own |= {f"{name} {each}": True for name in LISTS for each in getattr(creature, name)}
        own |= {f"trait {each}": True for each in creature.traits}
        found = {
            name: own.get(name) if name in own or " " in name else fighter.stat(name)
            for name in wanted
        }
        wrong = [
            f"{name} is {found[name]}, not {n}" for name, n in wanted.items() if found[name] != n
        ]
        yield wrong and f"{fighter.id}: {', '.join(wrong)}"


def casters(written, converted):
    """5e-database lists a caster's spells and slots as fields. The converter reads the text.

    Improved Initiative has no such fields, so its lists of spells are read here too.
    """
    for fields, fighter in _at_a_table(written, converted):
        traits = fields.get("special_abilities") or ()
        castings = [each["spellcasting"] for each in traits if "spellcasting" in each]
        castings += filter(None, map(_listed_in, fields.get("Traits") or ()))
        if not castings:
            continue
        creature = fighter.creature
        has = {name_key(each) for each in creature.abilities}
        has |= {name_key(each.name) for each in creature.features if hasattr(each, "level")}
        wrong = [
            f"lacks {spell['name']}"
            for casting in castings
            for spell in casting["spells"]
            if name_key(spell["name"].replace("/", ""))
            not in {each.replace("/", "") for each in has}
        ]
        wrong += [
            f"has {fighter.pool(f'slot_{level}')} slots of level {level}, not {count}"
            for casting in castings
            for level, count in casting.get("slots", {}).items()
            if fighter.pool(f"slot_{level}") != count
        ]
        yield wrong and f"{fighter.id} {', '.join(wrong)}"


def _listed_in(trait):
    lines = _SPELL_LINE.findall(re.sub(r"<br />|(?=\d/day)", "\n", trait["Content"]))
    if "Spellcasting" not in trait["Name"] or "Coven" in trait["Name"] or not lines:
        return None
    names = (each.strip(" *.") for *_, line in lines for each in _ASIDE.sub("", line).split(","))
    slots = {level: int(count) for level, count, _ in lines if level}
    return {"spells": [{"name": each} for each in names if each], "slots": slots}


def _at_a_table(written, converted):
    """Only a plain list of creatures is compared, and only the first of each name."""
    packs = Packs.of({"converted": converted.pack})
    waiting = {block.id for block, _ in converted.creatures}
    for fields in written if isinstance(written, list) else ():
        name = isinstance(fields, dict) and fields.get("name", fields.get("Name"))
        if isinstance(name, str) and (key := id_from(name)) in waiting:
            waiting.remove(key)
            like = (CreatureSpec(like=key),)
            spec = EncounterSpec(rules="srd5", packs=("converted",), creatures=like)
            yield fields, fighter_at(MemoryTable(spec, 0, packs), key)


def _of_5e_database(fields):
    armor = fields["armor_class"]
    wanted = {score[:3]: fields[score] for score in SCORES}
    wanted |= {"hp": fields["hit_points"], "size": fields["size"].lower()}
    wanted["ac"] = (
        armor
        if isinstance(armor, int)
        else max(e["value"] for e in armor if e is armor[0] or e["type"] == "armor")
    )
    wanted[f"trait {fields['type'].split()[0]}"] = True
    for each in fields.get("proficiencies", ()):
        kind, _, name = each.get("proficiency", each)["name"].lower().partition(": ")
        wanted[name.replace(" ", "_") if kind == "skill" else f"{name}_save"] = each["value"]
    if isinstance(fields.get("speed"), dict):
        for mode in ("walk", "fly", "swim", "climb", "burrow"):
            wanted[mode.replace("walk", "speed")] = _number(fields["speed"].get(mode, 0))
    if isinstance(senses := fields.get("senses"), dict):
        wanted["passive_perception"] = senses["passive_perception"]
        for sense in ("darkvision", "blindsight", "truesight"):
            wanted |= {sense: _number(senses[sense]) // 5} if sense in senses else {}
    for name in LISTS:
        words = (each for each in fields.get(f"damage_{name}", ()) if " " not in each)
        wanted |= {f"{name} {each}": True for each in words}
        if any(
            " from " in each and "piercing" in each for each in fields.get(f"damage_{name}", ())
        ):
            wanted.setdefault(f"{name} piercing", None)
    return wanted | {
        f"immunities {e['index']}": True for e in fields.get("condition_immunities", ())
    }


def _of_initiative(fields):
    wanted = {score.lower(): value for score, value in fields["Abilities"].items()}
    wanted |= {"hp": fields["HP"]["Value"], "ac": fields["AC"]["Value"]}
    wanted["initiative"] = (wanted["dex"] - 10) // 2 + fields.get("InitiativeModifier", 0)
    wanted |= {f"{each['Name'].lower()}_save": each["Modifier"] for each in fields.get("Saves", ())}
    for each in fields.get("Skills", ()):
        wanted[each["Name"].lower().replace(" ", "_")] = each["Modifier"]
    if (speeds := fields.get("Speed")) and speeds[0][:1].isdigit():
        wanted["speed"] = _number(speeds[0])
    return wanted | {f"immunities {each}": True for each in fields.get("ConditionImmunities", ())}


def _number(text):
    return int(re.match(r"\d+", str(text))[0])
