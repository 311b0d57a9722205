"""The core rules of freeform."""

from roundkeeper.events.rules.kit import (
    BOT,
    Condition,
    Customs,
    Fighter,
    Pool,
    Refusal,
    Rulebook,
    Run,
    SettingEntry,
    System,
    rolls,
    stages,
)
from roundkeeper.events.rules.systems.freeform import actions, stock

_POOLS = {name: Pool(name, 1) for name in ("action", "move", "reaction")}
book = Rulebook()


@book.listen(order="last")
def a_turn_has_no_limits(pricing: stages.Pricing) -> None:
    """What is used up is marked off, and the GM knows whether the game allows more."""
    me = pricing.act.me
    for pool in _POOLS.keys() & pricing.cost.keys():
        if me.run.seat != BOT and not me.pool_definition(pool):
            pricing.cost[pool] = min(pricing.cost[pool], max(me.pool(pool), 0))


class Freeform(System):
    id = "freeform"
    name = "Freeform"
    credit = "For any game that has no rule system here."
    text = """\
- Roundkeeper keeps the order, hit points, pools, conditions, dice and the board. The GM rules on
  the rest, and deals damage and applies conditions by hand or through [homebrew](../homebrew.md).
- A creature may have any stats, and any pools, such as `pools: {sanity: 55}`. A `kind: pool`
  definition gives one a maximum and a time to refill.
- A condition of any name can be applied, with a timer. It is a label until homebrew defines it.
- Initiative is `initiative_dice` + the stat `initiative`, highest first. The GM can also type it.
- A check or a save is `check_dice` + a stat, and succeeds if it meets the number. For a game that
  rolls under, counts successes or keeps dice, use the [roller](../dice.md) and let the GM rule.
- A turn has an action, a move and a reaction. They are marked off as they are used, but only bots
  keep to them. To enforce a limit, define the pool: `{kind: pool, id: action, max: 3}`.
- A move may go any distance, unless the creature has the stat `stride`, in cells.
- At 0 HP a creature is `down`. One with no player then loses its turns. A player's still has them,
  for whatever the game asks of the dying.
"""
    rulebook = Rulebook(actions.book, book)
    demo = stock.DEMO
    customs = Customs(
        "agility",
        "toughness",
        "will",
        aim="attack",
        defence="defence",
        rolls_to_hit=False,
        big_cost=1,
    )
    gear = stock.GEAR
    cell = (1, "cell")
    pools = _POOLS
    reaction_pool = "reaction"
    stat_defaults = {"initiative": 0}
    down = "down"
    settings = {
        "initiative_dice": SettingEntry("1d20", 'What is rolled for initiative, or "0".'),
        "check_dice": SettingEntry("1d20", "What is rolled for a check or a save."),
        "below_zero": SettingEntry(0, "How far below 0 damage can take hit points."),
    }
    conditions = (
        Condition("down", "It has no hit points left."),
        Condition("dead", "It takes no turns.", prevents=("action", "reaction"), skips_turn=True),
    )

    def check_setting(self, name: str, value: object) -> None:
        if name.endswith("_dice") and isinstance(value, str):
            try:
                rolls.highest(value)
            except Refusal as fault:
                raise Refusal("bad_request", f"settings.{name}: {fault}") from None

    def check_dice(self, run: Run) -> str:
        return str(run.setting("check_dice"))

    def roll_initiative(self, fighter: Fighter) -> int:
        dice, terms = fighter.run.setting("initiative_dice"), fighter.terms("initiative").modifiers
        return rolls.roll(fighter, dice, "initiative", modifiers=terms).total

    def takes_turns(self, fighter: Fighter) -> bool:
        return (fighter.hp > 0 or bool(fighter.creature.player)) and super().takes_turns(fighter)

    def lowest_hp(self, fighter: Fighter) -> int:
        return -int(fighter.run.setting("below_zero"))

    def length(self, cells: int) -> str:
        return f"{cells} cell{'' if cells == 1 else 's'}"


SYSTEM = Freeform()
