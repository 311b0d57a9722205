"""Speed, and the pool `movement`, which follows it through a turn."""

from roundkeeper.events.rules.kit import Fighter, Pool, Rulebook
from roundkeeper.events.rules.kit.stages import (
    Displaced,
    EffectGained,
    EffectLost,
    Resolved,
    Stat,
    TurnStart,
)

book = Rulebook()
CELL = 5
"""In feet."""
SPEEDS = ("speed", "fly", "swim", "climb", "burrow")
_DASHES = "dashes"
_GRANTED = "movement granted"
"""A tally: 1 more than the feet that this turn has given so far, whether spent or in the pool."""


@book.listen(order="late")
def what_changes_speed_changes_every_kind(stat: Stat) -> None:
    """A speed that a creature does not have stays 0."""
    if stat.name not in SPEEDS or stat.total <= 0:
        return
    me = stat.fighter
    if stat.name != "speed":
        for source, amount in me.terms("speed").changes:
            if source not in ("doubled", "halved"):
                stat.add(source, amount)
    doublings = me.stat("speed_doublings")
    if doublings > 0:
        stat.add("doubled", stat.total)
    elif doublings < 0:
        stat.add("halved", stat.total // 2 - stat.total)


def speed_of(fighter: Fighter) -> int:
    """The feet that it covers a turn. The board has no height or water, so its fastest counts."""
    return 0 if fighter.prevented("move") else max(0, *map(fighter.stat, SPEEDS))


def _allowance(fighter: Fighter) -> int:
    return speed_of(fighter) * (1 + fighter.tally(_DASHES))


MOVEMENT = Pool("ft of movement", _allowance)


def _spent(fighter: Fighter) -> int:
    return fighter.tally(_GRANTED) - 1 - fighter.pool("movement")


def feet_left(fighter: Fighter, *, dashing: bool = False) -> int:
    """What it can still move this turn, at its present speed."""
    more = speed_of(fighter) if dashing else 0
    if not fighter.tally(_GRANTED):
        return more + (fighter.pool("movement") if fighter.in_fight else speed_of(fighter))
    return max(_allowance(fighter) + more - _spent(fighter), 0)


def settle(fighter: Fighter, *, spending: int = 0) -> None:
    """Bring the pool into line with its speed, after spending some feet or getting some back."""
    if fighter.id in fighter.run.state.creatures and fighter.tally(_GRANTED):
        spent = _spent(fighter) + spending
        left = max(_allowance(fighter) - spent, 0)
        fighter.set_pool("movement", left)
        fighter.set_tally(_GRANTED, 1 + spent + left)


def add_dash(fighter: Fighter) -> None:
    """Give it its speed once more this turn."""
    fighter.count(_DASHES)
    settle(fighter)


@book.listen(order="first")
def a_turn_grants_movement(start: TurnStart) -> None:
    if (me := start.fighter).is_active:
        me.set_tally(_GRANTED, 1 + me.pool("movement"))


@book.listen(order="last")
def an_effect_may_change_speed(gained: EffectGained) -> None:
    settle(gained.fighter)


@book.listen(order="last")
def so_may_its_end(lost: EffectLost) -> None:
    settle(lost.fighter)


@book.listen(order="last")
def so_may_a_zone_or_an_aura(moved: Displaced) -> None:
    settle(moved.fighter)


@book.listen(order="last")
def so_may_any_action(resolved: Resolved) -> None:
    settle(resolved.act.me)
