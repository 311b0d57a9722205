"""The core rules of action-dice."""

from roundkeeper.events import dice
from roundkeeper.events.model.naming import did_you_mean
from roundkeeper.events.model.state import Effect
from roundkeeper.events.rules.kit import (
    Act,
    Fighter,
    Pool,
    Refusal,
    Rulebook,
    Run,
    SettingEntry,
    System,
    effects,
    knowledge,
    rolls,
)
from roundkeeper.events.rules.systems.action_dice import (
    allowances,
    attacks,
    close_quarters,
    free_actions,
    holding,
    moves,
    reactions,
    stealth,
    stock,
)
from roundkeeper.events.rules.systems.action_dice.conditions import CONDITIONS

SKILLS = (
    "might", "athletics", "acrobatics", "endurance", "stealth", "observation", "small_melee",
    "melee",
)  # fmt: skip
USUAL_SPEED = 6


class ActionDice(System):
    id = "action-dice"
    rules_version = "2"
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
- Forced movement triggers nothing (R). At 0 HP a creature is `down` (R).
- Items and homebrew actions may have `uses`, which a full rest restores. A homebrew action or
  reaction with the tag `repeatable` may be repeated, and one tagged `attack` is of that type.
"""
    rulebook = Rulebook(
        moves.book,
        attacks.book,
        close_quarters.book,
        stealth.book,
        reactions.book,
        holding.book,
        free_actions.book,
    )
    demo = stock.DEMO
    gear = stock.GEAR
    creatures = stock.CREATURES
    conditions = CONDITIONS
    pools = {"action_dice": Pool("action dice", 3)}
    cell = (5, "ft")
    stats = (*SKILLS, "speed")
    initiative_stat = "athletics"
    down = "down"
    actor_wins_ties = True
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
        if name == "skill_dice" and not dice.parse(str(value)).terms:
            raise Refusal("bad_request", "It must be dice, such as 2d8.")
        if name == "shove_defence" and isinstance(value, tuple | list):
            for skill in value:
                if skill not in SKILLS:
                    hint = did_you_mean(skill, SKILLS)
                    raise Refusal("bad_request", f"There is no skill {skill!r}.{hint}")

    def default_stat(self, fighter: Fighter, name: str) -> int:
        if name == "melee":
            return fighter.stat("small_melee")
        return USUAL_SPEED if name == "speed" else 0

    def pool_size(self, fighter: Fighter, pool: str) -> int:
        size: int = fighter.run.setting("action_dice")
        return size

    def roll_initiative(self, fighter: Fighter) -> int:
        bonus = ("half athletics", fighter.stat("athletics") // 2)
        return rolls.roll(fighter, "1d8", "initiative", modifiers=[bonus]).total

    def tie_break(self, fighter: Fighter) -> int:
        return fighter.stat("athletics")

    def price(self, act: Act, cost: dict[str, int]) -> dict[str, int]:
        me = act.me
        if act.free:
            return cost
        if act.is_reaction and me.has("holding"):
            allowed = act.action.id in ("dodge", "release_held")
            act.require(
                allowed, "forbidden", f"While it holds an action, {me.name} can only dodge."
            )
        allowances.require_unused(act)
        if "free" in act.tags and allowances.times_used(me, act.action.id):
            return cost | {"action_dice": 1}
        return cost

    def declared(self, act: Act) -> None:
        if not act.free:
            allowances.record_use(act)
        if "attack" in act.tags and act.me.creature.hidden_from:
            knowledge.unhide(act.run, act.me)
            aim = (" at ", act.aim) if act.aim else ()
            act.run.note(act.me, " strikes from hiding", *aim, ".")

    def check_dice(self, run: Run) -> str:
        notation: str = run.setting("skill_dice")
        return notation

    def net_advantage(self, roll: rolls.Roll) -> int:
        amounts = [amount for _, amount in roll.advantages]
        return (max(amounts) > 0) - (min(amounts) < 0)

    def advantage_adds_die(self, roll: rolls.Roll) -> bool:
        return "damage" not in roll.tags

    def effect_applied(self, fighter: Fighter, effect: Effect) -> None:
        if effect.name == self.down:
            effects.end(fighter, "holding", fighter, " is down")

    def effect_ended(self, fighter: Fighter, effect: Effect) -> None:
        if effect.name == "obscured":
            stealth.check_cover(fighter)

    def displaced(self, fighter: Fighter) -> None:
        stealth.check_cover(fighter)


SYSTEM = ActionDice()
