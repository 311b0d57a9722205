"""The core rules of srd5."""

from functools import partial
from typing import Literal

from roundkeeper.events.rules.kit import (
    Act,
    Attack,
    Customs,
    Fighter,
    Pool,
    Rulebook,
    SettingEntry,
    System,
    rolls,
)
from roundkeeper.events.rules.systems.srd5 import (
    aiming,
    attacks,
    conditions,
    dispelling,
    dying,
    exhaustion,
    joining,
    legendary,
    obscurement,
    resting,
    senses,
    speed,
    spell_conditions,
    spells,
    standard_actions,
    stock,
)
from roundkeeper.events.rules.systems.srd5.stats import DAMAGE_TYPES, DEFAULTS, SCORES, SKILLS
from roundkeeper.events.rules.systems.srd5.text import CREDIT, RULES

_TAGS = (
    "weapon", "spell_attack", "magical", "silvered", "adamantine", "innate", "legendary",
    "ability_check", "ignores_cover", "action_and_bonus", "verbal", "wordless",
)  # fmt: skip
_TRAITS = (
    "character",
    "lingers",
    "metal_armor",
    "sleepless",
    "swarm",
    "two_weapon_fighting",
    "improvised",
    *attacks.MAGIC_BONUSES,
)


class Srd5(System):
    id = "srd5"
    name = "Fifth edition (SRD 5.1)"
    credit = CREDIT
    text = RULES
    rulebook = Rulebook(
        dispelling.book,
        attacks.book,
        aiming.book,
        conditions.book,
        joining.book,
        exhaustion.book,
        dying.book,
        legendary.book,
        standard_actions.book,
        spell_conditions.book,
        spells.book,
        resting.book,
    )
    demo = stock.DEMO
    customs = Customs(
        "dex", "con", "wis", aim="spell_attack", defence="ac", save_dc="spell_dc", big_cost=1
    )
    gear = stock.GEAR
    conditions = (
        *conditions.CONDITIONS,
        *exhaustion.CONDITIONS,
        *dying.CONDITIONS,
        *standard_actions.CONDITIONS,
        *obscurement.CONDITIONS,
        *spell_conditions.CONDITIONS,
    )
    cell = (5, "ft")
    pools = {
        "action": Pool("action", 1),
        "bonus": Pool("bonus action", 1),
        "reaction": Pool("reaction", 1),
        "movement": speed.MOVEMENT,
        "legendary": legendary.POOL,
        "hit_dice": resting.HIT_DICE,
        **spells.SLOTS,
    }
    slots = tuple(spells.SLOTS)
    spell_tags = ("magical",)
    reaction_pool = "reaction"
    keywords = (*DAMAGE_TYPES, *_TAGS, *_TRAITS, *standard_actions.KEYWORDS)
    stats = tuple(DEFAULTS)
    stat_defaults = DEFAULTS
    stat_groups = {
        "defences": ("ac",),
        "spellcasting": ("spell_attack", "spell_dc"),
        "senses": ("darkvision", "blindsight", "truesight"),
        "attributes": SCORES,
        "saves": SCORES,
        "skills": tuple(SKILLS),
        "unlisted": (
            "speed_doublings", "critical_on", "hit_die", "caster_level", "cantrip_dice",
            "spell_mod",
        ),
    }  # fmt: skip
    settings = {
        "creatures_give_cover": SettingEntry(
            True, "Whether a creature in the line of an attack gives its target half cover."
        )
    }
    concentration_stats = ("con",)
    advantage_stacks = False

    def sees(self, looker: Fighter, other: Fighter) -> bool:
        return senses.sees(looker, other)

    def check_stat(self, stat: str) -> str:
        return f"{stat}_mod" if stat in SCORES else stat

    def check_tags(self, stat: str) -> tuple[str, ...]:
        return "ability_check", SKILLS.get(stat, stat)

    def save_stat(self, stat: str) -> str:
        return f"{stat}_save" if stat in SCORES else stat

    def roll_attack(self, attack: Attack) -> rolls.Outcome:
        me, target, secret = attack.attacker, attack.target, attack.secret
        rolled = rolls.roll_stat(me, attack.stat, target=target, secret=secret, attack=attack)
        needed = self.defence(target, attack.defence) + attack.harder_by
        is_misled = spell_conditions.goes_to_a_double(attack, rolled)
        degree = partial(aiming.degree_of, attack, is_misled=is_misled)
        return rolls.judge(
            me, rolled, needed, attack.label, target=target, degree=degree, secret=secret
        )

    def roll_initiative(self, fighter: Fighter) -> int:
        """It is a Dexterity check, so what helps or hinders those counts."""
        return rolls.roll_stat(fighter, "initiative", tags=("dex",)).total

    def tie_break(self, fighter: Fighter) -> int:
        return fighter.stat("dex")

    def counts_as(self, act: Act) -> Literal["action", "reaction"]:
        """What stops only reactions stops no legendary action, nor the attack that one makes."""
        return "action" if act.free or "legendary" in act.tags else super().counts_as(act)

    def outlives_its_hp(self, fighter: Fighter) -> bool:
        return dying.is_character(fighter.creature) or "lingers" in fighter.creature.traits

    def is_out(self, fighter: Fighter) -> bool:
        return fighter.hp <= 0 or fighter.has("dead", "petrified")


SYSTEM = Srd5()
