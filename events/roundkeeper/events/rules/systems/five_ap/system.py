"""The core rules of five-ap."""

from roundkeeper.events.log.events import Modifier
from roundkeeper.events.rules.kit import (
    Act,
    Condition,
    Cue,
    Fighter,
    Pool,
    RollModifier,
    Rulebook,
    Run,
    SettingEntry,
    System,
    damage,
    effects,
    offer,
    rolls,
)
from roundkeeper.events.rules.kit.system import Refill
from roundkeeper.events.rules.systems.five_ap import actions, reactions, stock
from roundkeeper.events.rules.systems.five_ap.actions import FULL_AP


class FiveAp(System):
    id = "five-ap"
    rules_version = "2"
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
"""
    rulebook = Rulebook(actions.book, reactions.book)
    demo = stock.DEMO
    gear = stock.GEAR
    creatures = stock.CREATURES
    pools = {"ap": Pool("AP", FULL_AP)}
    stats = ("power", "agility", "armor", "block_bonus")
    initiative_stat = "agility"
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
        Condition("preparing", "It has begun a long action. The level is the AP still to pay."),
        Condition("favor", "It has 1 favor on every roll.", (RollModifier(advantage=1),)),
        Condition("disfavor", "It has 1 disfavor on every roll.", (RollModifier(advantage=-1),)),
    )

    def default_stat(self, fighter: Fighter, name: str) -> int:
        if name == "block_bonus" and any("shield" in (i.id, i.like) for i in fighter.held):
            return 2
        return 0

    def refill(self, run: Run, pool: str) -> Refill:
        moment: Refill = run.setting("refill")
        return moment

    def price(self, act: Act, cost: dict[str, int]) -> dict[str, int]:
        if cost["ap"] > FULL_AP and not act.free and not act.is_reaction:
            act.owed = cost["ap"] - FULL_AP
            return cost | {"ap": FULL_AP}
        return cost

    def declared(self, act: Act) -> None:
        me = act.me
        if act.cost and not act.is_reaction and "finish" not in act.tags and me.has("preparing"):
            effects.end(me, "preparing", "it is abandoned")
        if act.owed:
            effects.apply(me, "preparing", level=act.owed, held=act.declaration())
            act.stop()
        if "attack" in act.tags:
            text = (me, " is attacking ", act.aim or "an area", ".")
            cue = Cue("attacking", me, text)
            if offer(cue, lambda: [other for other in me.enemies() if other != act.aim]).cancelled:
                act.run.note(me, "'s attack fails.")
                act.stop()

    def before_roll(self, roll: rolls.Roll) -> None:
        roller = roll.roller
        if roller.has("grappled") and not roll.tags.isdisjoint(("attack", "disarm", "grapple")):  # noqa: SIM102
            if not (roll.target and roller.effect("grappled", roll.target)):
                roll.favor("grappled", -1)

    def soak(self, harm: damage.Harm) -> list[Modifier]:
        if "attack" not in harm.tags:
            return []
        return [("armor", min(harm.target.stat("armor"), harm.left - 1))]

    def hp_changed(self, fighter: Fighter, harm: damage.Harm | None) -> None:
        if harm is None and fighter.hp > 0:
            effects.end(fighter, "unconscious")
        elif fighter.hp <= 0 and not fighter.run.state.round:
            effects.set_condition(fighter, "unconscious", True)

    def round_ended(self, run: Run) -> None:
        for fighter in run.everyone():
            if fighter.hp <= 0:
                effects.set_condition(fighter, "unconscious", True)


SYSTEM = FiveAp()
