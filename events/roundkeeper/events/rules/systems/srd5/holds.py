"""A grapple that is under way: how far it reaches, dragging, and what ends it."""

from roundkeeper.events.rules.kit import Fighter, Point, Rulebook, board, effects, movement, places
from roundkeeper.events.rules.kit.stages import Displaced, EffectGained

book = Rulebook()


def _length(holder: Fighter, held: Fighter) -> int:
    return max(held.tally(f"held by {holder.id}", "rest"), 1)


@book.listen()
def a_hold_reaches_as_far_as_what_made_it(gained: EffectGained) -> None:
    held, act = gained.fighter, gained.fighter.run.act
    if gained.effect.name == "grappled" and (holder := held.run.fighter(gained.effect.source)):
        length = places.distance(holder, held) or 1
        if act and act.me == holder and act.ability:
            length = max(length, act.ability.reach or act.ability.range)
        held.set_tally(f"held by {holder.id}", length if length > 1 else 0, "rest")


@book.listen()
def it_ends_when_they_are_moved_apart(moved: Displaced) -> None:
    run = moved.fighter.run
    for held, effect in effects.all_effects(run):
        holder = run.fighter(effect.source) if effect.name == "grappled" else None
        if holder and moved.fighter in (holder, held):  # noqa: SIM102
            if not places.in_range(holder, held, _length(holder, held)):
                effects.end(held, effect, "they are apart")


def is_burdened(holder: Fighter) -> bool:
    """Whether it holds someone who is big enough to halve its pace."""
    return any(holder.size - held.size < 2 for held in holder.bearers("grappled"))


def drag(route: movement.Walk, left: Point) -> None:
    """After a step, pull along those who are held and now out of reach, where there is room."""
    holder = route.mover
    taken = places.occupied(holder.run)
    moves = []
    for held in holder.bearers("grappled"):
        if not places.in_range(holder, held, _length(holder, held)):
            path = _way_to_follow(held, holder, left, taken)
            for end in path[-1:]:
                taken |= dict.fromkeys(board.footprint(end, board.SPAN[held.creature.size]), held)
            moves.append((held, path))
    movement.shift(*moves)


def _way_to_follow(
    held: Fighter, holder: Fighter, left: Point, taken: dict[Point, Fighter]
) -> list[Point]:
    """The shortest way back into reach. Of equals, the one that ends nearest the cell just left."""
    ground, start = holder.run.state.map, held.at
    assert ground and start
    span, length = board.SPAN[held.creature.size], _length(holder, held)
    floor = board.Ground(ground, span, places.walls(holder.run.state), (), (), ())
    floor.ignores_difficult = True
    ways = [
        (steps, abs(path[-1][0] - left[0]) + abs(path[-1][1] - left[1]), path)
        for steps, path in floor.explore(start, 3)
        if all(taken.get(cell, held) == held for cell in board.footprint(path[-1], span))
        and places.in_range(held, holder, length, standing_at=path[-1])
    ]
    return list(min(ways)[2]) if ways else []
