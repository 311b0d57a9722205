"""Speed: what slows a creature, and how much movement it has left."""

from msgspec import field

from roundkeeper.events.rules.kit import EffectData, Fighter, Rulebook, stages

book = Rulebook()
_PRONE, _GRAPPLED = "being prone", "being grappled"


class Tripped(EffectData, frozen=True):
    """How many times a creature's speed has been halved this turn."""

    times: int = field(default=1, name="level")

    @property
    def label(self) -> str:
        return {1: "tripped", 2: "tripped twice"}.get(self.times, f"tripped {self.times} times")


@book.listen(order="late")
def prone_halves_speed_and_grappled_takes_it_all(stat: stages.Stat) -> None:
    if stat.name == "speed" and stat.total > 0:
        if stat.fighter.has("grappled"):
            stat.add(_GRAPPLED, -stat.total)
        elif stat.fighter.has("prone"):
            stat.add(_PRONE, stat.total // 2 - stat.total)


def present(fighter: Fighter) -> int:
    """Its speed before any trip, which takes its half from what is left and not from the whole."""
    return max(fighter.stat("speed"), 0)


def normal(fighter: Fighter) -> int:
    """Its speed when it is on its feet and free."""
    terms = fighter.terms("speed").modifiers
    return max(sum(amount for name, amount in terms if name not in (_PRONE, _GRAPPLED)), 0)


def movement_left(fighter: Fighter) -> int:
    return max(present(fighter) - fighter.tally("moved"), 0)


def times_tripped(fighter: Fighter) -> int:
    return sum(Tripped.of(effect).times for effect in fighter.effects("tripped"))


def halved(cells: int, times: int) -> int:
    return max(cells, 0) >> max(times, 0)
