"""Brawl: a whole rule system, with three actions and a reaction."""

from roundkeeper.events.rules.kit import (
    Act,
    Condition,
    CreatureSpec,
    EncounterSpec,
    Map,
    Pool,
    RollModifier,
    Rulebook,
    System,
    damage,
    effects,
    movement,
    parameters,
    rolls,
)

book = Rulebook()
NEARBY = parameters.cell(lambda act: movement.reachable(act.me, 4))


@book.action(NEARBY, tags=("move",), verb="moves")
def move(act: Act) -> None:
    """Move up to 4 m."""
    route = movement.plan(act, 4)
    act.declare()
    movement.walk(route)


@book.action(parameters.target(within=1), tags=("attack",), verb="swings at")
def punch(act: Act) -> None:
    """Roll brawn against 10. A hit deals a d6."""
    act.declare()
    if rolls.check(act.me, "brawn", 10).won:
        damage.hurt(act.target, rolls.roll(act.me, "1d6", "damage").total, source=act.me)


@book.action(parameters.target(within=3), verb="taunts")
def taunt(act: Act) -> None:
    """Wits against wits. If you win, the target is rattled until your next turn."""
    act.declare()
    if rolls.contest(act.me, "wits", act.target, "wits").won:
        effects.apply(act.target, "rattled", source=act.me, ends=effects.turn_start(act.me))


@book.action(on=("harmed",), tags=("defend",), verb="ducks")
def duck(act: Act) -> None:
    """Take 2 off a blow."""
    act.declare()
    if harm := act.cue.harm:
        harm.reduce("duck", 2)


class Brawl(System):
    id = "brawl"
    name = "Brawl"
    credit = "An example."
    text = "Each creature has 3 beats a turn, for actions and reactions alike."
    rulebook = book
    pools = {"beats": Pool("beats", 3)}
    stats = ("brawn", "wits")
    initiative_stat = "wits"
    down = "floored"
    conditions = (
        Condition(
            "rattled", "Its checks have disadvantage.", (RollModifier(("check",), advantage=-1),)
        ),
        Condition("floored", "It is out.", prevents=("action", "reaction"), skips_turn=True),
    )
    demo = EncounterSpec(
        rules="brawl",
        name="Last orders",
        map=Map(8, 6),
        creatures=(
            CreatureSpec(name="Ana", player="red", hp=12, at=(1, 2), stats={"wits": 2}),
            CreatureSpec(name="Bouncer", hp=12, at=(6, 3), stats={"brawn": 2}),
        ),
    )


SYSTEM = Brawl()
