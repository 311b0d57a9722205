"""Attributes, skills, and the numbers that rolls must meet."""

from roundkeeper.events.rules.kit import GM, Act, Degree, Fighter, Formula, Pick, Rulebook, rolls
from roundkeeper.events.rules.kit.stages import Roll

book = Rulebook()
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
STRUGGLE = "str and dex"
"""The defence against a disarm, a grapple or a shove."""
_DEGREES: tuple[Degree, ...] = ("critical_failure", "failure", "success", "critical_success")
_WEIGHTS = (3, 20, 70, 300, 1500, 6000)
_CAPACITIES = (40, 140, 600, 3000, 12_000, 48_000)
"""In kg, by size: enough to drag a creature one size larger, but not two."""


def _shield(fighter: Fighter) -> int:
    return 2 if any("kite_shield" in (each.id, each.like) for each in fighter.held) else 0


DEFAULTS: dict[str, Formula] = {
    **SKILLS,
    "armor": _shield,
    "max_fp": lambda fighter: fighter.run.setting("max_fp"),
    "weight": lambda fighter: _WEIGHTS[fighter.size],
    "capacity": lambda fighter: _CAPACITIES[fighter.size],
}


def degree(rolled: rolls.Rolled, against: int, *, wins_ties: bool) -> Degree:
    """10 over or under is critical, and a natural 20 or 1 moves the result one step."""
    over = rolled.total - against
    step = (over > -10) + (over > 0 or (over == 0 and wins_ties)) + (over >= 10)
    step += (rolled.natural == 20) - (rolled.natural == 1)
    return _DEGREES[min(max(step, 0), len(_DEGREES) - 1)]


@book.listen(order="last")
def advantage_is_a_second_d20(roll: Roll) -> None:
    roll.extra_die = True
    if roll.tags.isdisjoint(("check", "save", "initiative")):
        roll.advantages.clear()


def rating(fighter: Fighter, stats: str, *, armored: bool = False) -> int:
    """A Defense Rating or skill DC, of one stat or of several: `str and dex`, `dex or wis`."""
    pick, joint = (min, " or ") if " or " in stats else (max, " and ")
    modifier = pick(fighter.stat(stat) for stat in stats.split(joint))
    return 10 + modifier + (fighter.stat("armor") if armored else 0)


def defence(fighter: Fighter, stat: str) -> int:
    """Its rating against the action under way. Armor counts if that is another's weapon."""
    act = fighter.run.act
    armored = act is not None and act.me != fighter and "weapon" in act.tags
    return rating(fighter, stat, armored=armored)


def skills(fighter: Fighter, *, first: str) -> list[Pick]:
    """Every attribute and skill, with any others on the creature's sheet, such as `arcana`."""
    own = (name for name in fighter.creature.stats if name not in STATS)
    names = dict.fromkeys((first, *ATTRIBUTES, *SKILLS, *own))
    return [Pick(name, name.replace("_", " ").capitalize()) for name in names]


def gm_dc(act: Act) -> int | None:
    """The `dc` of the declaration, which counts only if the GM has just made it."""
    return act.args.dc if act.run.seat == GM and not act.is_reaction else None


def draw_lot(fighter: Fighter, sides: int, label: str, *, secret: bool = False) -> int:
    """Roll a die that picks from a list, giving a place from 0. A list of one takes no roll."""
    if sides == 1:
        return 0
    face = rolls.roll(fighter, f"1d{sides}", label, tags=("lot",), secret=secret).total
    return min(max(face, 1), sides) - 1  # The GM may have changed it to any number.


@book.listen(order="last")
def nothing_sways_a_lot(roll: Roll) -> None:
    if "lot" in roll.tags:
        roll.modifiers.clear()
