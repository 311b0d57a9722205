"""The core rules of dc20."""

from itertools import zip_longest
from typing import Literal

from msgspec.structs import replace

from roundkeeper.events.log.events import Degree, Modifier
from roundkeeper.events.model.definitions import Ability
from roundkeeper.events.model.state import Creature, Effect
from roundkeeper.events.rules.kit import (
    Act,
    Fighter,
    Pool,
    Refusal,
    Rulebook,
    SettingEntry,
    System,
    damage,
    rolls,
)
from roundkeeper.events.rules.kit.parameters import Parameter
from roundkeeper.events.rules.systems.dc20 import (
    attacks,
    conditions,
    dying,
    handling,
    harming,
    maneuvers,
    moving,
    senses,
    skills,
    spells,
    stats,
    stealth,
    stock,
    studying,
)
from roundkeeper.events.rules.systems.dc20.checks import EXTRA_AP, advantage_bought


class Dc20(System):
    id = "dc20"
    rules_version = "2"
    name = "DC20"
    credit = (
        "After DC20 by The Dungeon Coach. The actions are an early edition's. The core rules, and "
        "the entries marked †, follow fan transcriptions of the 0.8 beta."
    )
    text = """\
- A cell is one Space, and a minute is 5 rounds.
- Each creature has 4 action points (AP) for both actions and reactions. They are full when a fight
  starts and refill as its own turn **ends**, so a reaction is paid out of its next turn.
- Mana points (MP) start at what `pools` gives. A rest brings them back to that, or to `max_mp` (R).
- The attributes are `might`, `agility`, `charisma` and `intelligence`. Prime is the highest, and
  mastery is half the `level`, rounded up. Any of these may be given outright: `attack` and `spell`
  (prime + mastery), `pd` (8 + mastery + agility + `armor`), `md` (8 + mastery + charisma +
  intelligence), `save_dc` (10 + prime + mastery), `speed` (5), `jump` (agility, at least 1), `dr`.
- A skill is a whole bonus, and defaults to its attribute: athletics and intimidation to might;
  acrobatics, trickery and stealth to agility; animal, insight and influence to charisma;
  investigation, medicine and knowledge to intelligence; awareness to prime. Passive Awareness is
  8 + awareness. The traits that rules ask for are `martial`, `caster` and `beast`.
- A check is d20 + a bonus, and succeeds if it meets the DC or defence. A natural 20 succeeds and a
  natural 1 fails. A save is d20 + an attribute, and is not a check. A Martial Check is athletics
  or acrobatics. "Each 5" counts full 5s over, and "at 5" and "at 10" add up.
- In a contest a tie changes nothing. Naturals count for both sides, and two alike cancel (R).
- ADV and DisADV stack, and cancel one for one; a net of N rolls N + 1 dice. Each extra AP, given as
  `advantage`, buys one ADV.
- On your turn, the 2nd, 3rd and 4th check of one kind (attack, spell, or one skill) has DisADV 1, 2
  and 3. Reactions and resisting rolls are exempt.
- To grapple or push, you have ADV if you are larger and DisADV if one size smaller. Two sizes
  smaller, you cannot.
- Difficult terrain costs 2. You may cross an ally's Space and pause in it, but not end your turn
  there. If you have no way left to move on, you are put in the nearest free Space (R).
- Unless it is typed, initiative is d20 + `attack`. The side with the best roll starts, and the
  sides then alternate (R).
- A creature with no player is dead at 0 HP. One with a player is on death's door at 0 or less,
  with 1 AP and -1 on checks, and dies at minus its prime. Unless it is stable, it rolls a d20 as
  each of its turns ends: under 10 it takes 1 damage, a 1 also knocks it out, and a 20 restores
  1 HP.
"""
    rulebook = Rulebook(
        attacks.book,
        moving.book,
        maneuvers.book,
        skills.book,
        stealth.book,
        studying.book,
        handling.book,
        spells.book,
    )
    demo = stock.DEMO
    gear = stock.GEAR
    creatures = stock.CREATURES
    abilities = stock.SPELLS
    spells_are_actions = False
    pools = {"ap": Pool("AP", 4, "turn_end"), "mp": Pool("MP", 0, "rest")}
    cell = (1, "Space")
    keywords = ("potion", "heavy", "duel")
    stats = stats.NAMES
    conditions = conditions.CONDITIONS
    initiative_stat = "attack"
    settings = {
        "object_dc": SettingEntry(10, "The DC of a mechanism or hidden object that gives none (R).")
    }

    def length(self, cells: int) -> str:
        return stats.spaces(cells)

    # Creatures

    def prepare(self, creature: Creature) -> Creature:
        mana = creature.pools.get("mp")
        return replace(creature, stats={"max_mp": mana} | creature.stats) if mana else creature

    def default_stat(self, fighter: Fighter, name: str) -> int:
        return stats.default(fighter, name)

    def defence(self, fighter: Fighter, stat: str) -> int:
        """A bonus stands for 10 more than it is, as `spell` does for `save_dc`."""
        is_bonus = stat in ("attack", "spell", *stats.ATTRIBUTES, *stats.SKILLS, *stats.FIELDS)
        return fighter.stat(stat) + (10 if is_bonus else 0)

    def pool_size(self, fighter: Fighter, pool: str) -> int:
        if pool == "mp":
            return max(fighter.stat("max_mp"), 0)
        return 1 if fighter.has("deaths_door") else super().pool_size(fighter, pool)

    # Turns

    def arrange(self, ranked: list[Fighter], rolled: list[Fighter]) -> list[Fighter]:
        """Those who rolled share out, side by side in turn, the places that they hold."""
        sides: dict[str, list[Fighter]] = {}
        for fighter in ranked:
            if fighter in rolled:
                sides.setdefault(fighter.creature.side, []).append(fighter)
        in_turn = (each for rank in zip_longest(*sides.values()) for each in rank if each)
        return [next(in_turn) if fighter in rolled else fighter for fighter in ranked]

    def takes_turns(self, fighter: Fighter) -> bool:
        return super().takes_turns(fighter) or dying.is_dying(fighter)

    def is_out(self, fighter: Fighter) -> bool:
        return not senses.is_awake(fighter)

    def check_end_turn(self, fighter: Fighter) -> None:
        if (ally := moving.ally_underfoot(fighter)) and moving.can_step_clear(fighter):
            message = f"{fighter.name} cannot end a turn in {ally.name}'s Space."
            raise Refusal("forbidden", message)

    def turn_ending(self, fighter: Fighter) -> None:
        if senses.is_awake(fighter) and moving.ally_underfoot(fighter):
            moving.shunt_clear(fighter)
        if fighter.creature.effects and not fighter.has("dead"):
            senses.lose_track(fighter)
            skills.save_against_calm(fighter)
            if dying.is_dying(fighter):
                dying.make_death_roll(fighter)

    # Actions

    def ability_parameters(self, ability: Ability) -> tuple[Parameter, ...]:
        return (EXTRA_AP,) if ability.check and not ability.check.save else ()

    def price(self, act: Act, cost: dict[str, int]) -> dict[str, int]:
        harming.forbid_harm_to_charmer(act, harming.victims(act))
        return cost | {"ap": cost["ap"] + advantage_bought(act)}

    def declared(self, act: Act) -> None:
        if "move" not in act.tags:
            act.me.set_tally("run-up", 0)
        for victim in harming.victims(act):
            harming.harm_aimed(act.me, victim)
        if "attack" in act.tags or "loud" in act.tags:
            senses.break_cover(act)

    # Rolls

    def before_roll(self, roll: rolls.Roll) -> None:
        if "check" not in roll.tags:
            return
        conditions.weigh_check(roll)
        roller, act = roll.roller, roll.roller.run.act
        if act is None or act.me != roller or "resist" in roll.tags:
            return
        if "attack" in act.tags:
            harming.use_feint(act, roll)
        if bought := advantage_bought(act):
            roll.favor("extra AP", bought)
        if roller.is_active and not act.is_reaction:
            kind = f"{roll.label} checks"
            if kind not in act.tags:  # One action is one check, however many it catches.
                act.tags += (kind,)
                roller.count(kind)
            if earlier := roller.tally(kind) - 1:
                roll.favor(f"earlier {kind}", -min(earlier, 3))

    def advantage_adds_die(self, roll: rolls.Roll) -> bool:
        return "check" in roll.tags or "save" in roll.tags

    def degree(self, rolled: rolls.Rolled, against: int, *, wins_ties: bool) -> Degree:
        if rolled.natural == 20:
            return "critical_success"
        if rolled.natural == 1:
            return "critical_failure"
        return super().degree(rolled, against, wins_ties=wins_ties)

    # Harm

    def extra_damage(self, source: Fighter, target: Fighter) -> list[Modifier]:
        return harming.feint_damage(source, target)

    def soak(self, harm: damage.Harm) -> list[Modifier]:
        if "attack" not in harm.tags or "heavy" in harm.tags:
            return []
        return [("dr", min(harm.target.stat("dr"), harm.left))]

    def lowest_hp(self, fighter: Fighter) -> int:
        return dying.death_threshold(fighter)

    def hp_changed(self, fighter: Fighter, harm: damage.Harm | None) -> None:
        dying.follow_hit_points(fighter, healed=harm is None)

    def effect_applied(self, fighter: Fighter, effect: Effect) -> None:
        if effect.name == "deaths_door" and fighter.pool("ap") > 1:
            fighter.set_pool("ap", 1, "death's door")

    # The board

    def passage(self, mover: Fighter, other: Fighter) -> Literal["blocked", "free", "difficult"]:
        if not mover.is_enemy(other) or not senses.is_awake(other):
            return "free"
        is_passing = any(each.target == other.id for each in mover.effects("passing"))
        return "difficult" if is_passing else "blocked"

    def may_share(self, mover: Fighter, other: Fighter) -> bool:
        return not mover.is_enemy(other) and not other.has("dead")

    def step_surcharge(self, mover: Fighter) -> int:
        return conditions.slowness(mover)


SYSTEM = Dc20()
