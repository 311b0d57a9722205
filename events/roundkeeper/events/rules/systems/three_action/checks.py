"""Attributes, skills, and the numbers that rolls must meet."""

from collections.abc import Iterable

from roundkeeper.events.model.state import GM
from roundkeeper.events.rules.kit import Act, Fighter, Pick, rolls

ATTRIBUTES = ("str", "dex", "con", "int", "wis", "cha")
SKILLS = {
    "perception": "wis",
    "insight": "wis",
    "knowledge": "int",
    "stealth": "dex",
    "tinkering": "dex",
}
"""Each skill that the rules name, and the attribute that it defaults to."""
STATS = (*ATTRIBUTES, "armor", *SKILLS, "max_fp", "weight", "capacity")
PLAIN_DC = 10
"""The number to meet when nothing gives another."""


def rating(fighter: Fighter, stats: str, *, armored: bool = False) -> int:
    """A Defense Rating or skill DC, of one stat or of several: `str and dex`, `dex or wis`."""
    pick, joint = (min, " or ") if " or " in stats else (max, " and ")
    modifier = pick(fighter.stat(stat) for stat in stats.split(joint))
    return 10 + modifier + (fighter.stat("armor") if armored else 0)


def skills(fighter: Fighter, usual: Iterable[str]) -> list[Pick]:
    """The usual ones, and any others on the creature's sheet, such as `arcana`."""
    own = (name for name in fighter.creature.stats if name not in STATS)
    return [Pick(name, name.replace("_", " ").capitalize()) for name in (*usual, *own)]


def gm_dc(act: Act) -> int | None:
    """The `dc` of the declaration, which counts only if the GM has just made it."""
    return act.args.dc if act.run.seat == GM and not act.is_reaction else None


def save(fighter: Fighter, stat: str, dc: int, label: str) -> bool:
    tags, bonus = ("save", "resist", stat), (stat, fighter.stat(stat))
    rolled = rolls.roll(fighter, "1d20", f"{stat} save", tags=tags, modifiers=[bonus])
    return rolls.judge(fighter, rolled, dc, label).won


def draw_lot(fighter: Fighter, sides: int, label: str, *, secret: bool = False) -> int:
    """Roll a die that picks from a list, giving a place from 0. A list of one takes no roll."""
    if sides == 1:
        return 0
    face = rolls.roll(fighter, f"1d{sides}", label, tags=("lot",), secret=secret).total
    return min(max(face, 1), sides) - 1  # The GM may have changed it to any number.
