"""A rule system written for release 0.1, which overrides every hook that is now a listener.

Do not bring it up to date. fight.yaml passes on the release, and must pass on all later ones.
"""

from msgspec.structs import replace

from roundkeeper.events.rules.kit import (
    Condition,
    CreatureSpec,
    EncounterSpec,
    Pool,
    Refusal,
    Rulebook,
    System,
    damage,
    effects,
    movement,
    places,
    rolls,
)
from roundkeeper.events.rules.kit.parameters import cell, target

book = Rulebook()


@book.action(cell(lambda act: movement.reachable(act.me, 4)), tags=("move",))
def move(act):
    """Move."""
    route = movement.plan(act, 4)
    act.declare()
    movement.walk(route)


@book.action(target(), tags=("attack",))
def hit(act):
    """Hit."""
    act.declare()
    if rolls.check(act.me, "brawn", act.target.stat("guard")).won:
        damage.hurt(act.target, [("fist", 4)], source=act.me, tags=act.tags)


@book.action(target())
def shove(act):
    """Shove."""
    act.declare()
    movement.push(act.target, places.heading(act.me, act.target), 1)


@book.action(on=("harmed",))
def duck(act):
    """Duck."""
    act.declare()
    act.cue.harm.reduce("duck", sum(amount for _, amount in act.cue.harm.parts) // 2)


def count(fighter, pool):
    fighter.set_pool(pool, fighter.pool(pool) + 1)


class Hooked(System):
    id = name = credit = text = "hooked"
    rulebook = book
    pools = {"beats": Pool("beats", 1)}
    down = "floored"
    conditions = (Condition("floored", skips_turn=True),)
    demo = EncounterSpec(rules="hooked", creatures=(CreatureSpec(name="Ana", hp=5),))

    def prepare(self, creature):
        return replace(creature, temp_hp=creature.stats.get("padding", 0))

    def default_stat(self, fighter, name):
        return 10 + fighter.stat("brawn") if name == "guard" else 0

    def pool_size(self, fighter, pool):
        return 9

    def turn_started(self, fighter):
        count(fighter, "started")

    def check_end_turn(self, fighter):
        if fighter.has("busy"):
            raise Refusal("forbidden", "It is busy.")

    def turn_ending(self, fighter):
        count(fighter, "ended")

    def round_ended(self, run):
        count(run.everyone()[0], "rounds")

    def price(self, act, cost):
        return {"beats": 2} if "attack" in act.tags else cost

    def declared(self, act):
        count(act.me, "declared")

    def resolved(self, act):
        count(act.me, "resolved")

    def before_roll(self, roll):
        if "check" in roll.tags:
            roll.add("luck", 1)
            roll.favor("luck", 5)

    def net_advantage(self, roll):
        return 1

    def advantage_adds_die(self, roll):
        return True

    def check_dice(self, run):
        return "2d6"

    def extra_damage(self, source, target):
        return [("spite", 3)]

    def soak(self, harm):
        return [("hide", 1)] if "attack" in harm.tags else []

    def hp_changed(self, fighter, harm):
        if "tough" not in fighter.creature.traits:
            super().hp_changed(fighter, harm)

    def effect_applied(self, fighter, effect):
        if effect.name == "busy":
            effects.apply(fighter, "flustered")

    def effect_ended(self, fighter, effect):
        if effect.name == "busy":
            effects.end(fighter, "flustered")

    def passage(self, mover, other):
        return "free"

    def may_share(self, mover, other):
        return other.id == "mule"

    def step_surcharge(self, mover):
        return 1

    def pushed(self, fighter):
        count(fighter, "pushed")

    def displaced(self, fighter):
        count(fighter, "displaced")


SYSTEM = Hooked()
