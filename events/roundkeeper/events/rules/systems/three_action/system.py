"""The core rules of three-action."""

from roundkeeper.events.rules.kit import (
    Customs,
    Fighter,
    Pool,
    Refusal,
    Rulebook,
    SettingEntry,
    System,
)
from roundkeeper.events.rules.systems.three_action import (
    attacks,
    checks,
    criticals,
    helping,
    hiding,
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

_RANGES = {"actions": (1, 20), "max_fp": (0, 1000)}


class ThreeAction(System):
    id = "three-action"
    rules_version = "4"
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
- A critical success with a weapon, or with a homebrew ability that has the tag `attack` and a
  `defence`, deals all its damage dice at their maximum and gives the target a critical effect. A
  critical failure gives the attacker one, once for each action.
- The attacker rolls a d4 for a critical effect: 1 prone, 2 drops a held item, 3 disadvantage on its
  next attack, 4 loses its reaction (R: `critical_effects`).
- A creature concentrates on one ability at a time. When it takes damage it makes a con save against
  10, or half the damage if that is higher. A failure ends the ability, and any readied action (R).
- A creature's load is the `weight` of its items and of whoever it holds. It lets go of one who
  would take that past its `capacity`. From tiny up, `weight` defaults to 3, 20, 70, 300, 1,500 and
  6,000 kg, and `capacity` to 40, 140, 600, 3,000, 12,000 and 48,000 kg. Only a `capacity` on its
  sheet stops it moving with too many items, and 0 is no limit (R).
- The game invites players to invent actions with the GM's agreement: see `improvise`.
"""
    rulebook = Rulebook(
        attacks.book,
        moving.book,
        maneuvers.book,
        stances.book,
        hiding.book,
        helping.book,
        readying.book,
        investigating.book,
        tinkering.book,
        rulings.book,
        criticals.book,
        melees.book,
        checks.book,
    )
    demo = stock.DEMO
    customs = Customs("dex", "con", "wis", aim="dex", defence="dex", mana="fp")
    gear = stock.GEAR
    conditions = CONDITIONS
    board = "melees"
    cell = (1, "increment")
    pools = {
        "actions": Pool("actions", lambda fighter: fighter.run.setting("actions")),
        "reaction": Pool("reaction", 1),
        "fp": Pool("FP", lambda fighter: fighter.stat("max_fp"), "rest"),
    }
    reaction_pool = "reaction"
    keywords = ("weapon", "throwable")
    joins_defences = True
    stats = checks.STATS
    stat_defaults = checks.DEFAULTS
    stat_groups = {
        "defences": checks.ATTRIBUTES,
        "attributes": checks.ATTRIBUTES,
        "saves": checks.ATTRIBUTES,
        "skills": tuple(checks.SKILLS),
    }
    initiative_stat = "dex"
    concentration_stats = ("con",)
    held_by_concentration = ("readied",)
    down = "incapacitated"
    actor_wins_ties = True
    advantage_stacks = False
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
    degree = staticmethod(checks.degree)
    defence = staticmethod(checks.defence)
    gap = staticmethod(melees.gap)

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

    def is_out(self, fighter: Fighter) -> bool:
        return fighter.hp <= 0 or fighter.has("absent")


SYSTEM = ThreeAction()
