"""The core rules of five-ap."""

from roundkeeper.events.rules.kit import (
    Condition,
    Customs,
    Fighter,
    Pool,
    RollModifier,
    Rulebook,
    SettingEntry,
    System,
)
from roundkeeper.events.rules.systems.five_ap import (
    fighting,
    grappling,
    handling,
    long_actions,
    moving,
    stock,
)


def _block_bonus(fighter: Fighter) -> list[tuple[str, int]]:
    return [("shield", 2)] if any("shield" in (each.id, each.like) for each in fighter.held) else []


class FiveAp(System):
    id = "five-ap"
    rules_version = "4"
    name = "Five AP"
    credit = "After the homebrew fantasy system at felanmalan.neocities.org."
    text = """\
- A cell is 1 m.
- Each creature has 5 action points (AP) for both actions and reactions. They are full when a fight
  starts and refill as its own turn starts (R: `refill`), so reactions use what was left.
- Initiative is d20 + agility (R).
- In a contest each side rolls d20 + a stat, and whoever started it must roll higher (R).
- Each point of disfavor repeats the whole roll and keeps the worst. Favor keeps the best, and the
  two cancel (R). The GM grants favor with an action's `advantage`.
- Armor, 2 if light and 3 if heavy, comes off an attack's damage last and leaves at least 1 (R).
- Each reaction can be used once a trigger. Disarms and grapples are not attacks for them (R).
- A creature at 0 HP is unconscious from the end of that round.
- A save is d20 + a stat, and must meet its DC (R).
- A creature concentrates on one ability at a time. When it takes damage, it saves with power
  against half the damage, at least 10, or the ability ends. It also ends at 0 HP (R).
"""
    rulebook = Rulebook(
        moving.book, fighting.book, handling.book, grappling.book, long_actions.book
    )
    demo = stock.DEMO
    customs = Customs("agility", "power", "power", rolls_to_hit=False)
    gear = stock.GEAR
    pools = {"ap": Pool("AP", long_actions.FULL_AP, lambda run: run.setting("refill"))}
    keywords = ("tool",)
    stats = ("power", "agility", "armor", "block_bonus")
    stat_defaults = {"block_bonus": _block_bonus}
    stat_groups = {
        "defences": ("armor", "block_bonus"),
        "attributes": ("power", "agility"),
        "saves": ("power", "agility"),
    }
    advantage_words = ("favor", "disfavor")
    avoiding_stops_effects = True
    initiative_stat = "agility"
    concentration_stats = ("power",)
    defences_stack = True
    settings = {
        "refill": SettingEntry(
            "turn_start", "When AP come back (R).", ("turn_start", "turn_end", "round")
        ),
        "speak_cost": SettingEntry(0, "The AP that speaking costs (R)."),
    }
    conditions = (
        Condition(
            "grappled",
            "It cannot move, and has 1 disfavor on attacks, disarms and grapples aimed at anyone "
            "but its grappler (R).",
            prevents=("move",),
            until=("source_out", "apart"),
        ),
        Condition(
            "unconscious",
            "It takes no turns and no reactions until it is healed.",
            prevents=("action", "reaction"),
            skips_turn=True,
        ),
        Condition("preparing", "It has begun a long action, and has more AP to pay."),
        Condition("favor", "It has 1 favor on every roll.", (RollModifier(advantage=1),)),
        Condition("disfavor", "It has 1 disfavor on every roll.", (RollModifier(advantage=-1),)),
    )


SYSTEM = FiveAp()
