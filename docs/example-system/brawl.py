"""Brawl: a whole rule system, with three actions, a reaction and a listener."""

from roundkeeper.events.rules.kit import (
    Act,
    Attack,
    Condition,
    CreatureSpec,
    EncounterSpec,
    Item,
    Map,
    Pool,
    RollModifier,
    Rulebook,
    System,
    attacks,
    effects,
    movement,
    parameters,
    rolls,
    stages,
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
    """Roll brawn against the target's guard. A hit deals a d6."""
    act.declare()
    attacks.strike(Attack(act.me, act.target, Item("fist", damage="1d6"), "brawn", "guard"))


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


@book.listen(trait="burly")
def the_burly_shrug_off_blows(soaking: stages.Soaking) -> None:
    soaking.soak("bulk", 1, leaving=1)


class Brawl(System):
    id = "brawl"
    name = "Brawl"
    credit = "An example."
    text = "Each creature has 3 beats a turn, for actions and reactions alike."
    rulebook = book
    pools = {"beats": Pool("beats", 3)}
    stats = ("brawn", "wits", "guard")
    stat_defaults = {"guard": (8, "wits")}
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
            CreatureSpec(name="Bouncer", hp=12, at=(6, 3), stats={"brawn": 2}, traits=("burly",)),
        ),
    )


SYSTEM = Brawl()
