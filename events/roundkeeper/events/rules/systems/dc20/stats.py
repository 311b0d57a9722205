"""Attributes, and the numbers that follow from them unless a creature gives them outright."""

from roundkeeper.events.rules.kit import Fighter

ATTRIBUTES = ("might", "agility", "charisma", "intelligence")
SKILLS = {
    "athletics": "might",
    "intimidation": "might",
    "acrobatics": "agility",
    "trickery": "agility",
    "stealth": "agility",
    "animal": "charisma",
    "insight": "charisma",
    "influence": "charisma",
    "investigation": "intelligence",
    "medicine": "intelligence",
    "knowledge": "intelligence",
    "awareness": "prime",
}
"""Each skill, and what it defaults to."""
FIELDS = ("arcana", "history", "nature", "occultism", "religion")
"""Fields of knowledge. Each defaults to `knowledge`."""
NAMES = (
    *ATTRIBUTES,
    *("level", "prime", "mastery", "attack", "spell", "armor", "pd", "md", "dr", "save_dc"),
    *("speed", "jump", "max_mp"),
    *SKILLS,
    *FIELDS,
)


def default(fighter: Fighter, name: str) -> int:
    stat = fighter.stat
    match name:
        case "level":
            return 1
        case "prime":
            return max(stat(attribute) for attribute in ATTRIBUTES)
        case "mastery":
            return (stat("level") + 1) // 2
        case "attack" | "spell":
            return stat("prime") + stat("mastery")
        case "pd":
            return 8 + stat("mastery") + stat("agility") + stat("armor")
        case "md":
            return 8 + stat("mastery") + stat("charisma") + stat("intelligence")
        case "save_dc":
            return 10 + stat("prime") + stat("mastery")
        case "speed":
            return 5
        case "jump":
            return max(stat("agility"), 1)
    if name in SKILLS:
        return stat(SKILLS[name])
    return stat("knowledge") if name in FIELDS else 0


def passive(fighter: Fighter, skill: str) -> int:
    return 8 + fighter.stat(skill)


def spaces(count: int) -> str:
    return f"{count} Space{'' if count == 1 else 's'}"
