"""Ability scores, and every number that follows from them."""

from functools import partial

from roundkeeper.events.rules.kit import Fighter, Formula

SCORES = ("str", "dex", "con", "int", "wis", "cha")
SKILLS = {
    "acrobatics": "dex", "animal_handling": "wis", "arcana": "int", "athletics": "str",
    "deception": "cha", "history": "int", "insight": "wis", "intimidation": "cha",
    "investigation": "int", "medicine": "wis", "nature": "int", "perception": "wis",
    "performance": "cha", "persuasion": "cha", "religion": "int", "sleight_of_hand": "dex",
    "stealth": "dex", "survival": "wis",
}  # fmt: skip
DAMAGE_TYPES = (
    "acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic", "piercing", "poison",
    "psychic", "radiant", "slashing", "thunder",
)  # fmt: skip


def modifier(score: str, fighter: Fighter) -> int:
    return (fighter.stat(score) - 10) // 2


DEFAULTS: dict[str, Formula] = {
    **dict.fromkeys(SCORES, 10),
    **{f"{score}_mod": partial(modifier, score) for score in SCORES},
    **{f"{score}_save": f"{score}_mod" for score in SCORES},
    **{skill: f"{score}_mod" for skill, score in SKILLS.items()},
    "thieves_tools": "dex_mod",
    "ac": (10, "dex_mod"),
    "speed": 30,
    "fly": 0,
    "swim": 0,
    "climb": 0,
    "burrow": 0,
    "speed_doublings": 0,
    "darkvision": lambda fighter: max(fighter.stat("blindsight"), fighter.stat("truesight")),
    "blindsight": 0,
    "truesight": 0,
    "see_invisible": 0,
    "critical_on": 20,
    "initiative": "dex_mod",
    "passive_perception": (10, "perception"),
    "level": 1,
    "hit_die": 8,
    "proficiency": lambda fighter: 2 + (max(fighter.stat("level"), 1) - 1) // 4,
    "caster_level": "level",
    "cantrip_dice": lambda fighter: 1 + sum(fighter.stat("caster_level") >= n for n in (5, 11, 17)),
    "spell_mod": lambda fighter: max(fighter.stat(f"{s}_mod") for s in ("int", "wis", "cha")),
    "spell_attack": ("proficiency", "spell_mod"),
    "spell_dc": (8, "proficiency", "spell_mod"),
}
