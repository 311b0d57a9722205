"""The core rules of srd5."""

from functools import partial

from roundkeeper.events.rules.kit import Fighter, Pool, Rulebook, System
from roundkeeper.events.rules.systems.srd5 import speed, standard_actions, stock
from roundkeeper.events.rules.systems.srd5.conditions import CONDITIONS
from roundkeeper.events.rules.systems.srd5.stats import DEFAULTS, SCORES


class Srd5(System):
    id = "srd5"
    name = "Fifth edition (SRD 5.1)"
    credit = "After the System Reference Document 5.1."
    text = ""
    rulebook = Rulebook(standard_actions.book)
    demo = stock.DEMO
    gear = stock.GEAR
    conditions = (*CONDITIONS, *standard_actions.CONDITIONS)
    cell = (5, "ft")
    pools = {
        "action": Pool("action", 1),
        "bonus": Pool("bonus action", 1),
        "reaction": Pool("reaction", 1),
        "movement": speed.MOVEMENT,
        "legendary": Pool("legendary actions", partial(Fighter.stat, name="max_legendary")),
        **{
            f"slot_{n}": Pool(
                f"level {n} slots", partial(Fighter.stat, name=f"max_slot_{n}"), "rest"
            )
            for n in range(1, 10)
        },
    }
    reaction_pool = "reaction"
    stats = tuple(DEFAULTS)
    stat_defaults = DEFAULTS
    concentration_stats = ("con",)
    actor_wins_ties = False
    advantage_stacks = False

    def save_stat(self, stat: str) -> str:
        return f"{stat}_save" if stat in SCORES else stat


SYSTEM = Srd5()
