"""The core rules of action-dice."""

from roundkeeper.events.rules.kit import (
    Customs,
    Fighter,
    Pool,
    Refusal,
    Rulebook,
    Run,
    SettingEntry,
    System,
    did_you_mean,
    rolls,
    stages,
)
from roundkeeper.events.rules.systems.action_dice import (
    attacks,
    close_quarters,
    free_actions,
    holding,
    interacting,
    moves,
    reactions,
    repeats,
    speed,
    stealth,
    stock,
)
from roundkeeper.events.rules.systems.action_dice.conditions import CONDITIONS

book = Rulebook()
SKILLS = (
    "might", "athletics", "acrobatics", "endurance", "stealth", "observation", "small_melee",
    "melee",
)  # fmt: skip


@book.listen()
def advantage_adds_a_die_but_rolls_damage_twice(roll: stages.Roll) -> None:
    roll.extra_die = "damage" not in roll.tags


class ActionDice(System):
    id = "action-dice"
    rules_version = "5"
    name = "Action Dice"
    credit = "After *Secrets of Sol*."
    text = """\
- A cell is 5 ft.
- Each creature has 3 action dice (R: `action_dice`) for both actions and reactions, which cost one
  each. They are spent, not rolled. They are full when a fight starts and refill as its own turn
  starts, so reactions use what was left (R).
- Nothing may be repeated unless it says so. An action is once a turn, and a reaction is once
  between your turns (R).
- You get one action of the attack type a turn (R: `attacks_per_turn`): attack, unarmed, improvised,
  a harmful throw, shove or grapple.
- Interact, unlock, pick up, drop and drop prone are free actions. Each costs no die the first time
  in a turn, and one die each time after that.
- A skill roll is 2d8 + the skill (R: `skill_dice`). The creature that acts wins ties.
- Advantage adds a die to a skill roll and drops the lowest. On damage it rolls twice and keeps the
  better. Disadvantage mirrors it. Neither stacks, and together they cancel (R).
- `speed` is in cells and is 6 unless given. `melee` is `small_melee` unless given (R).
- Initiative is d8 + half athletics. Ties go to the higher athletics.
- Attacks do not roll to hit. Reactions are the defence: one for each instance of damage, chosen
  after it is rolled. Typed damage from the GM can be braced or withstood too (R).
- A defence takes off only the types of damage that it is for. An attack whose damage is all taken
  off has none of its other effects (R).
- Forced movement triggers nothing (R). At 0 HP a creature is `down`, and loses any contest (R).
- Items and homebrew actions may have `uses`, which a full rest restores. A homebrew action or
  reaction with the tag `repeatable` may be repeated, and one tagged `attack` is of that type.
- A save is a skill roll that must meet its DC. It costs no die (R).
- A creature concentrates on one ability at a time. When it takes damage, it saves with endurance
  against half the damage, at least 10, or the ability ends. It also ends at 0 HP (R).
"""
    rulebook = Rulebook(
        book,
        repeats.book,
        speed.book,
        moves.book,
        attacks.book,
        close_quarters.book,
        stealth.book,
        reactions.book,
        holding.book,
        interacting.book,
        free_actions.book,
    )
    demo = stock.DEMO
    customs = Customs("acrobatics", "might", "endurance", rolls_to_hit=False)
    gear = stock.GEAR
    conditions = CONDITIONS
    pools = {"action_dice": Pool("action dice", lambda fighter: fighter.run.setting("action_dice"))}
    cell = (5, "ft")
    keywords = ("kinetic", "obscured")
    stats = (*SKILLS, "speed")
    stat_defaults = {"melee": "small_melee", "speed": 6}
    stat_groups = {"skills": SKILLS}
    initiative_stat = "athletics"
    concentration_stats = ("endurance",)
    down = "down"
    actor_wins_ties = True
    advantage_stacks = False
    avoiding_stops_effects = True
    prepaying_spends_uses = True
    settings = {
        "action_dice": SettingEntry(3, "The action dice that a creature has each turn (R)."),
        "attacks_per_turn": SettingEntry(
            1, "How many actions of the attack type a turn allows. They must still differ (R)."
        ),
        "skill_dice": SettingEntry("2d8", "The dice of a skill roll (R)."),
        "shove_defence": SettingEntry((), "Skills besides might that may resist a shove (R)."),
        "observation_base": SettingEntry(
            0, "Added to the observation skill that a roll to hide must meet (R)."
        ),
    }

    def check_setting(self, name: str, value: object) -> None:
        if name in ("action_dice", "attacks_per_turn") and isinstance(value, int) and value < 1:
            raise Refusal("bad_request", "It must be at least 1.")
        if name == "skill_dice" and not rolls.has_dice(str(value)):
            raise Refusal("bad_request", "It must be dice, such as 2d8.")
        if name == "shove_defence" and isinstance(value, tuple | list):
            for skill in value:
                if skill not in SKILLS:
                    hint = did_you_mean(skill, SKILLS)
                    raise Refusal("bad_request", f"There is no skill {skill!r}.{hint}")

    def check_dice(self, run: Run) -> str:
        return str(run.setting("skill_dice"))

    def roll_initiative(self, fighter: Fighter) -> int:
        bonus = ("half athletics", fighter.stat("athletics") // 2)
        return rolls.roll(fighter, "1d8", "initiative", modifiers=[bonus]).total

    def tie_break(self, fighter: Fighter) -> int:
        return fighter.stat("athletics")


SYSTEM = ActionDice()
