"""Changes of place other than walking: pushes, drags and melees."""

from collections.abc import Iterable

from roundkeeper.events import board
from roundkeeper.events.log.events import MeleesChanged, Moved
from roundkeeper.events.model.state import Point
from roundkeeper.events.rules.kit import places
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.kit.stages import Displaced, Pushed


def displaced(fighter: Fighter) -> None:
    """Say that a creature's place has changed. Effects may end, and traps go off."""
    fighter.run.announce(Displaced(fighter))


def set_melees(run: Run, melees: Iterable[tuple[str, ...]]) -> None:
    """Say who is in which melee, on a board that has them. A melee of one dissolves."""
    kept = tuple(melee for melee in melees if len(melee) > 1)
    if kept != run.state.melees:
        run.emit(MeleesChanged(kept))


def free_run(
    fighter: Fighter, direction: Point | None, cells: int, *, ignoring: Iterable[Fighter] = ()
) -> list[Point]:
    """The cells that it would cross in a straight line, up to the first thing in the way."""
    state, here = fighter.run.state, fighter.at
    if state.map is None or here is None or direction is None:
        return []
    span, walls = board.SPAN[fighter.creature.size], places.walls(state)
    bodies = {
        cell
        for other in fighter.others()
        if other not in ignoring
        for cell in places.cells_of(other)
    }
    path: list[Point] = []
    while len(path) < cells:
        ahead = (here[0] + direction[0], here[1] + direction[1])
        if not board.on_map(state.map, ahead, span) or board.squeezes(here, ahead, walls):
            break
        if any(cell in walls or cell in bodies for cell in board.footprint(ahead, span)):
            break
        path.append(here := ahead)
    return path


def shift(*moves: tuple[Fighter, list[Point]]) -> None:
    """Move creatures along paths, together and not of their own will. It provokes nothing."""
    moved = [(fighter, path) for fighter, path in moves if path]
    for fighter, path in moved:
        fighter.run.emit(Moved(fighter.id, tuple(path), forced=True))
    for fighter, _ in moved:
        displaced(fighter)


def push(fighter: Fighter, direction: Point | None, cells: int) -> int:
    """Push as far as there is room, and say how far that was."""
    path = free_run(fighter, direction, cells)
    if cells > 0 and not places.on_board(fighter):
        fighter.run.note(fighter, f" is pushed {fighter.run.system.length(cells)}.")
        fighter.run.announce(Pushed(fighter))
    shift((fighter, path))
    return len(path)
