"""The description of dc20."""

from itertools import zip_longest

from roundkeeper.events.rules.kit import (
    Ability,
    Attack,
    Customs,
    Degree,
    Fighter,
    Parameter,
    Pool,
    Rulebook,
    SettingEntry,
    System,
    rolls,
)
from roundkeeper.events.rules.systems.dc20 import (
    attacks,
    checks,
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

_NATURALS: dict[int | None, Degree] = {20: "critical_success", 1: "critical_failure"}


class Dc20(System):
    id = "dc20"
    rules_version = "4"
    name = "DC20"
    credit = (
        "After DC20 by The Dungeon Coach. The actions are an early edition's. The core rules, and "
        "the entries marked †, follow fan transcriptions of the 0.8 beta."
    )
    text = """\
- A cell is one Space, and a minute is 5 rounds.
- Each creature has 4 action points (AP) for both actions and reactions. They are full when a fight
  starts and refill as its own turn **ends**, so a reaction is paid out of its next turn.
- Mana points (MP) start at what `pools` gives. A long rest brings them back to that, or to
  `max_mp` (R).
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
- A creature concentrates on one ability at a time. When it takes damage it saves with the better
  of charisma and intelligence, against twice the damage and at least 10, or the ability ends (R).
- A creature with no player is dead at 0 HP. One with a player is on death's door at 0 or less,
  with 1 AP and -1 on checks, and dies at minus its prime. Unless it is stable, it rolls a d20 as
  each of its turns ends: under 10 it takes 1 damage, a 1 also knocks it out, and a 20 restores
  1 HP.
"""
    rulebook = Rulebook(
        stats.book,
        conditions.book,
        harming.book,
        senses.book,
        dying.book,
        attacks.book,
        moving.book,
        maneuvers.book,
        skills.book,
        stealth.book,
        studying.book,
        handling.book,
        spells.book,
        checks.book,
    )
    demo = stock.DEMO
    customs = Customs(
        "agility", "might", "charisma", aim="attack", defence="pd", save_dc="save_dc", mana="mp"
    )
    gear = stock.GEAR
    spells_are_actions = False
    pools = {
        "ap": Pool("AP", dying.action_points, "turn_end"),
        "mp": Pool("MP", lambda fighter: fighter.stat("max_mp"), "rest"),
    }
    cell = (1, "Space")
    keywords = ("potion", "heavy", "duel", "martial", "caster", "beast", "fire", "cold", "psychic")
    stat_defaults = stats.DEFAULTS
    stat_groups = {
        "defences": ("pd", "md", "dr"),
        "offence": ("attack", "spell", "save_dc"),
        "attributes": stats.ATTRIBUTES,
        "saves": stats.ATTRIBUTES,
        "skills": (*stats.SKILLS, *stats.FIELDS),
    }
    stats = stats.NAMES
    conditions = conditions.CONDITIONS
    initiative_stat = "attack"
    concentration_stats = ("charisma", "intelligence")
    settings = {
        "object_dc": SettingEntry(10, "The DC of a mechanism or hidden object that gives none (R).")
    }

    def length(self, cells: int) -> str:
        return stats.spaces(cells)

    def degree(self, rolled: rolls.Rolled, against: int, *, wins_ties: bool) -> Degree:
        natural = _NATURALS.get(rolled.natural)
        return natural or super().degree(rolled, against, wins_ties=wins_ties)

    def contest_degree(self, ours: rolls.Rolled, theirs: rolls.Rolled) -> Degree:
        """The higher total wins, unless only one side has a natural 20, or only one a natural 1."""

        def rank(rolled: rolls.Rolled) -> tuple[int, int]:
            return (rolled.natural == 20) - (rolled.natural == 1), rolled.total

        return "success" if rank(ours) > rank(theirs) else "failure"

    def defence(self, fighter: Fighter, stat: str) -> int:
        """A bonus stands for 10 more than it is, as `spell` does for `save_dc`."""
        return fighter.stat(stat) + (10 if stat in stats.BONUSES else 0)

    def pool_size(self, fighter: Fighter, pool: str) -> int:
        """However many AP a definition gives, the dying have no more than their one."""
        size = super().pool_size(fighter, pool)
        is_fallen = pool == "ap" and fighter.has("deaths_door", "dead")
        return min(size, dying.action_points(fighter)) if is_fallen else size

    def concentration_dc(self, damage: int) -> int:
        return max(10, 2 * damage)

    def roll_attack(self, attack: Attack) -> rolls.Outcome:
        return attacks.reward_good_hit(attack, super().roll_attack(attack))

    def ability_parameters(self, ability: Ability) -> tuple[Parameter, ...]:
        return (checks.EXTRA_AP,) if ability.check and not ability.check.save else ()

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

    def lowest_hp(self, fighter: Fighter) -> int:
        return dying.death_threshold(fighter)


SYSTEM = Dc20()
