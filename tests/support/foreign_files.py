"""Invented monsters and spells, in the formats of 5e-database and Improved Initiative."""

import json

BITE = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 10 (2d6 + 3) piercing damage."
CROON = "The lurker croons, and every lamp nearby remembers the sea."
SILT = (
    "The lurker spits silt in a 15-foot cone. Each creature in that area must make a DC 13 "
    "Dexterity saving throw, taking 14 (4d6) acid damage on a failed save, or half as much damage "
    "on a successful one."
)
NONMAGICAL = "bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered"


def monster(**changes):
    """As 5e-database has it."""
    return {
        "name": "Bog Lurker",
        "size": "Large",
        "type": "monstrosity",
        "subtype": "titan",
        "alignment": "neutral evil",
        "armor_class": [
            {"type": "natural", "value": 14},
            {"type": "condition", "value": 11, "condition": {"name": "Prone"}},
        ],
        "hit_points": 45,
        "hit_dice": "6d10",
        "hit_points_roll": "6d10+12",
        "speed": {"walk": "20 ft.", "swim": "40 ft."},
        "strength": 16,
        "dexterity": 13,
        "constitution": 15,
        "intelligence": 6,
        "wisdom": 12,
        "charisma": 7,
        "proficiencies": [
            {"value": 4, "proficiency": {"name": "Saving Throw: CON"}},
            {"value": 5, "proficiency": {"name": "Skill: Sleight of Hand"}},
        ],
        "damage_resistances": ["cold", NONMAGICAL],
        "damage_immunities": ["poison"],
        "damage_vulnerabilities": ["fire"],
        "condition_immunities": [{"index": "exhaustion", "name": "Exhaustion"}],
        "senses": {"darkvision": "60 ft.", "passive_perception": 11},
        "challenge_rating": 5,
        "actions": [
            {"name": "Bite", "desc": BITE},
            {"name": "Silt", "desc": SILT, "usage": {"type": "recharge on roll", "min_value": 5}},
            {"name": "Croon", "desc": CROON, "usage": {"type": "per day", "times": 3}},
        ],
    } | changes


def creature(**changes):
    """The same monster as Improved Initiative has it."""
    return {
        "Name": "Bog Lurker",
        "Type": "Large monstrosity (titan), neutral evil",
        "HP": {"Value": 45, "Notes": "(6d10 + 12)"},
        "AC": {"Value": 14, "Notes": "(natural armor, 11 while prone)"},
        "Speed": ["20 ft.", "swim 40 ft."],
        "Abilities": {"Str": 16, "Dex": 13, "Con": 15, "Int": 6, "Wis": 12, "Cha": 7},
        "Saves": [{"Name": "Con", "Modifier": 4}],
        "Skills": [{"Name": "Sleight of Hand", "Modifier": 5}],
        "DamageResistances": ["cold", *NONMAGICAL.split(", ")],
        "DamageImmunities": ["poison"],
        "DamageVulnerabilities": ["fire"],
        "ConditionImmunities": ["exhaustion"],
        "Senses": ["darkvision 60 ft.", "passive Perception 11"],
        "Challenge": "5",
        "Actions": [
            {"Name": "Bite", "Content": BITE.replace("Hit:", "*Hit:*"), "Usage": ""},
            {"Name": "Silt (Recharge 5\u20136)", "Content": SILT},
            {"Name": "Croon", "Content": CROON, "Usage": "3/Day"},
        ],
        "Player": "",
    } | changes


def spell(**changes):
    """As 5e-database has it."""
    text = (
        "Make a ranged spell attack against one creature within range. On a hit, the target "
        "takes 3d6 cold damage."
    )
    return {
        "name": "Hag's Needle",
        "level": 1,
        "desc": [text],
        "range": "60 feet",
        "components": ["V", "S"],
        "duration": "Instantaneous",
        "concentration": False,
        "casting_time": "1 action",
        "school": {"name": "Evocation"},
    } | changes


def saved(path, document):
    path.write_text(json.dumps(document), "utf-8")
    return path
