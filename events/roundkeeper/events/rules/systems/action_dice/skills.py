"""The skills, and what advantage does to a roll."""

from roundkeeper.events.rules.kit import Rulebook, stages

book = Rulebook()
SKILLS = (
    "might", "athletics", "acrobatics", "endurance", "stealth", "observation", "small_melee",
    "melee",
)  # fmt: skip


@book.listen()
def advantage_adds_a_die_but_rolls_damage_twice(roll: stages.Roll) -> None:
    roll.extra_die = "damage" not in roll.tags
