"""How far and how high a creature jumps."""

from msgspec import field

from roundkeeper.events.rules.kit import Choice, EffectData, Fighter, Point, board, choose, movement
from roundkeeper.events.rules.systems.dc20.stats import spaces


class Leap(EffectData, frozen=True):
    """What `leaping` holds: more Spaces for a `long` jump, or more feet for a `high` one."""

    more: int = field(default=0, name="level")
    kind: str | None = field(default=None, name="option")

    @property
    def label(self) -> str:
        if self.kind == "long":
            return f"jumping {spaces(self.more)} further"
        return f"jumping {self.more} ft higher"


def _reach(jumper: Fighter, kind: str) -> int:
    """Spaces for `long`, and feet for `high`."""
    leaps = map(Leap.of, jumper.effects("leaping"))
    best = max((leap.more for leap in leaps if leap.kind == kind), default=0)
    return max(jumper.stat("jump") + best, 0)


def length(jumper: Fighter, how: str) -> int:
    return _reach(jumper, "long") if how == "long_jump" else 1


def flight(jumper: Fighter, goal: Point, ground: board.Ground, furthest: int) -> int:
    """The Spaces that a jump covers, or 0 if it cannot be made."""
    assert jumper.at
    line = board.line(jumper.at, goal)
    is_clear = ground.costs(jumper.at, line) is not None and ground.can_stop(goal)
    return len(line) if is_clear and len(line) <= furthest else 0


def has_clear_flight(jumper: Fighter, goal: Point) -> bool:
    assert jumper.at
    apart = len(board.line(jumper.at, goal))
    return bool(flight(jumper, goal, movement.ground(jumper, apart), apart))


def clears(jumper: Fighter) -> bool:
    """Ask the GM whether a high jump is high enough."""
    feet = _reach(jumper, "high")
    rulings = (Choice("clears", "It is enough"), Choice("falls_short", "It falls short"))
    ruling = choose(jumper, jumper, f" jumps {feet} ft high.", among=rulings, kind="ruling")
    cleared = ruling.choice == "clears"
    jumper.run.note(jumper, f" jumps {feet} ft high{'' if cleared else ', and falls short'}.")
    return cleared
