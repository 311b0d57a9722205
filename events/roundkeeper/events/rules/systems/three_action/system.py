"""The core rules of three-action."""

from roundkeeper.events.log.events import Degree
from roundkeeper.events.model.state import Effect
from roundkeeper.events.rules.kit import (
    Act,
    Fighter,
    Pool,
    Refusal,
    Rulebook,
    SettingEntry,
    System,
    damage,
    effects,
    knowledge,
    rolls,
)
from roundkeeper.events.rules.systems.three_action import (
    attacks,
    checks,
    helping,
    investigating,
    maneuvers,
    melees,
    moving,
    readying,
    rulings,
    stances,
    stock,
    tinkering,
)
from roundkeeper.events.rules.systems.three_action.conditions import CONDITIONS

_DEGREES: tuple[Degree, ...] = ("critical_failure", "failure", "success", "critical_success")
_WEIGHTS = (3, 20, 70, 300, 1500, 6000)
"""In kg, by size."""
_RANGES = {"actions": (1, 20), "max_fp": (0, 1000)}


class ThreeAction(System):
    id = "three-action"
    rules_version = "2"
    name = "Three Action"
    credit = (
        "After an untitled homebrew d20 game on the RPoL wiki. Only its list of actions is known, "
        "so the core rules are ours."
    )
    text = """\
- A creature has 3 actions (R: `actions`) and 1 reaction, refilled as its own turn starts. Its focus
  points (FP) pay for homebrew abilities, and go up to its `max_fp` (R: `max_fp`).
- Stats are modifiers. A skill is a whole bonus: `stealth` and `tinkering` default to dex,
  `perception` and `insight` to wis, and `knowledge` to int. Any other stat is a skill too (R).
- Initiative is d20 + dex. A minute is 10 rounds. At 0 HP a creature is incapacitated (R).
- A check is d20 + a modifier, and succeeds if it meets the number. A Defense Rating (DR) or a skill
  DC is 10 + the modifier, plus `armor` against weapons and bare hands (R).
- 10 over is a critical success, and 10 under a critical failure. A natural 20 or 1 moves the result
  one step (R).
- Advantage is the better of two d20. It does not stack, and any disadvantage cancels it (R).
- Where an attack lists several attributes, the attacker picks, and by default uses the best.
  Defences joined by "or" use the lowest, and by "and" the highest. A homebrew check's `defence` may
  be written so, and counts armor if the ability has the tag `weapon`.
- There is no grid. A melee is a group who are all within reach of each other. A creature is in at
  most one, and a melee of fewer than two dissolves.
- Your melee is 1 range increment away, and the rest of the scene 2. A weapon with any `range` is
  ranged, and reaches the whole scene; so does a melee weapon with `reach: 2`. With `increment: 2`,
  the whole scene counts as one increment. A push takes a creature out of its melee (R).
- The attacker rolls a d4 for a critical effect: 1 prone, 2 drops a held item, 3 disadvantage on its
  next attack, 4 loses its reaction (R: `critical_effects`).
- A creature's load is the `weight` of its items and of whoever it holds. It cannot move with more
  than its `capacity`, unless that is 0, the default. Its own `weight` defaults by size, from tiny
  up: 3, 20, 70, 300, 1,500 and 6,000 kg (R).
- The game invites players to invent actions with the GM's agreement: see `improvise`.
"""
    rulebook = Rulebook(
        attacks.book,
        moving.book,
        maneuvers.book,
        stances.book,
        helping.book,
        readying.book,
        investigating.book,
        tinkering.book,
        rulings.book,
    )
    demo = stock.DEMO
    gear = stock.GEAR
    creatures = stock.CREATURES
    conditions = CONDITIONS
    board = "melees"
    cell = (1, "increment")
    pools = {
        "actions": Pool("actions", 3),
        "reaction": Pool("reaction", 1),
        "fp": Pool("FP", 6, "rest"),
    }
    reaction_pool = "reaction"
    stats = checks.STATS
    initiative_stat = "dex"
    down = "incapacitated"
    actor_wins_ties = True
    settings = {
        "actions": SettingEntry(3, "The actions that a creature has each turn (R)."),
        "max_fp": SettingEntry(6, "The most FP of a creature with no `max_fp` stat (R)."),
        "critical_effects": SettingEntry(
            ("prone", "disarmed", "off_balance", "lose_reaction"),
            "The faces of the die for critical effects. Any other condition lasts a round (R).",
        ),
        "trivial_conditions": SettingEntry(
            ("rattled", "distracted"), "What a maneuver gives for a minute (R)."
        ),
        "minor_conditions": SettingEntry(
            ("dazzled", "off_guard", "prone", "disarmed"),
            "What a maneuver gives for a round, or a critical one for a minute (R).",
        ),
        "moderate_conditions": SettingEntry(
            ("dazed", "immobilized"), "What a critical maneuver gives for a round (R)."
        ),
    }

    def check_setting(self, name: str, value: object) -> None:
        if name in _RANGES and isinstance(value, int):
            least, most = _RANGES[name]
            if not least <= value <= most:
                raise Refusal("bad_request", f"settings.{name} must be from {least} to {most}.")
        if name.endswith("_conditions") and not value:
            raise Refusal("bad_request", f"settings.{name} needs at least one condition.")

    def length(self, cells: int) -> str:
        if cells == melees.OUT_OF_THE_SCENE:
            return "a whole scene"
        return f"{cells} increment{'' if cells == 1 else 's'}"

    # Creatures

    def default_stat(self, fighter: Fighter, name: str) -> int:
        if name in checks.SKILLS:
            return fighter.stat(checks.SKILLS[name])
        if name == "armor":
            return 2 if any("kite_shield" in (each.id, each.like) for each in fighter.held) else 0
        if name == "max_fp":
            return int(fighter.run.setting("max_fp"))
        if name == "weight":
            return _WEIGHTS[fighter.size]
        return 0

    def defence(self, fighter: Fighter, stat: str) -> int:
        act = fighter.run.act
        armored = act is not None and act.me != fighter and "weapon" in act.tags
        return checks.rating(fighter, stat, armored=armored)

    def pool_size(self, fighter: Fighter, pool: str) -> int:
        if pool == "actions":
            return int(fighter.run.setting("actions"))
        return max(fighter.stat("max_fp"), 0) if pool == "fp" else super().pool_size(fighter, pool)

    def is_out(self, fighter: Fighter) -> bool:
        return fighter.hp <= 0 or fighter.has("absent")

    def turn_started(self, fighter: Fighter) -> None:
        """One that joined the table with `hidden` among its conditions has no onlookers yet."""
        for each in fighter.run.everyone():
            if each.has("hidden") and not each.creature.hidden_from:
                knowledge.hide(each.run, each, each.enemies())

    # Actions

    def price(self, act: Act, cost: dict[str, int]) -> dict[str, int]:
        me = act.me
        if "move" in act.tags and me.has("immobilized"):
            escaping = (act.action.id, act.option) == ("move", "escape")
            act.require(escaping, "cannot_move", f"{me.name} is immobilized, and can only escape.")
        if "readied" not in act.tags:
            return cost
        if cost["reaction"] > 1:
            act.refuse("forbidden", "Only a single action can be readied, never a longer activity.")
        return cost | {"reaction": 0}

    def declared(self, act: Act) -> None:
        """A homebrew attack that does not say which it is counts as melee within one's melee."""
        if "attack" in act.tags and {"melee", "ranged"}.isdisjoint(act.tags):
            near = isinstance(act.aim, Fighter) and melees.gap(act.me, act.aim) <= melees.NEAR
            act.tags += ("melee" if near else "ranged",)

    def resolved(self, act: Act) -> None:
        if "attack" in act.tags or "harm" in act.tags:
            knowledge.unhide(act.run, act.me)

    # Rolls

    def before_roll(self, roll: rolls.Roll) -> None:
        if "check" in roll.tags:
            helping.apply_help(roll)
            if "attack" in roll.tags and roll.target:
                stances.guard_against(roll, roll.target)
        elif roll.tags.isdisjoint(("save", "initiative")):
            roll.advantages.clear()
        if "lot" in roll.tags:
            roll.modifiers.clear()

    def net_advantage(self, roll: rolls.Roll) -> int:
        amounts = [amount for _, amount in roll.advantages]
        return (max(amounts) > 0) - (min(amounts) < 0)

    def advantage_adds_die(self, roll: rolls.Roll) -> bool:
        return True

    def degree(self, rolled: rolls.Rolled, against: int, *, wins_ties: bool) -> Degree:
        over = rolled.total - against
        step = (over > -10) + (over > 0 or (over == 0 and wins_ties)) + (over >= 10)
        step += (rolled.natural == 20) - (rolled.natural == 1)
        return _DEGREES[min(max(step, 0), len(_DEGREES) - 1)]

    # Harm and effects

    def hp_changed(self, fighter: Fighter, harm: damage.Harm | None) -> None:
        if fighter.hp <= 0 or harm is None:
            super().hp_changed(fighter, harm)
        else:
            readying.check_concentration(harm)

    def effect_applied(self, fighter: Fighter, effect: Effect) -> None:
        if effect.name in ("incapacitated", "immobilized"):
            effects.end(fighter, "defending", fighter, f" is {effect.name}")
        if effect.name == "incapacitated":
            effects.end(fighter, "readied", "concentration is broken")
        elif effect.name == "hidden" and not fighter.creature.hidden_from:
            knowledge.hide(fighter.run, fighter, fighter.enemies())
        elif effect.name == "absent" and effect.option != moving.ON_FOOT:
            melees.regroup([fighter])

    def effect_ended(self, fighter: Fighter, effect: Effect) -> None:
        if effect.name == "defending":
            stances.drop_guard(fighter)
        elif effect.name == "hidden":
            knowledge.unhide(fighter.run, fighter)

    # The board

    def gap(self, fighter: Fighter, other: Fighter) -> int:
        return melees.gap(fighter, other)

    def pushed(self, fighter: Fighter) -> None:
        melees.regroup([fighter])


SYSTEM = ThreeAction()
