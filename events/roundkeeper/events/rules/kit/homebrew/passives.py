"""What conditions and traits change for as long as a creature has them."""

from roundkeeper.events.rules.kit import damage, rolls
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import auras, modifiers, recent_past, resistances
from roundkeeper.events.rules.kit.rulebook import Rulebook
from roundkeeper.events.rules.kit.situations import Situation
from roundkeeper.events.rules.kit.stats import Floor, Proviso

book = Rulebook(auras.book, modifiers.book, recent_past.book, resistances.book)


@book.listen()
def a_stat_changes_only_when_its_test_holds(proviso: Proviso) -> None:
    """The test reads stats without such changes, or one could depend on itself."""
    memory = proviso.fighter.run.memory
    if Proviso not in memory:
        memory[Proviso] = None, None
        try:
            proviso.holds = Situation.around(proviso.fighter).holds(proviso.when)
        finally:
            del memory[Proviso]


@book.listen()
def a_stat_is_raised_to_its_floor(floor: Floor) -> None:
    """A floor reads stats without their own floors, or one could depend on itself."""
    stat = floor.stat
    who, memory = stat.fighter, stat.fighter.run.memory
    if Floor not in memory:
        memory[Floor] = None, None
        try:
            stat.add(floor.source, max(Situation(who).number(floor.amount) - stat.total, 0))
        finally:
            del memory[Floor]


def suffer(fighter: Fighter) -> None:
    """Take the damage that comes as a turn starts. Each effect counts once, however often it was
    applied, and nobody is hurt by its own aura."""
    conditions = fighter.conditions()
    if not (conditions or fighter.creature.effects):
        return
    types = {effect.name: condition.types for effect, condition in conditions}
    own = {(e.name, e.source): e for e in fighter.creature.effects if e.damage is not None}
    for effect in own.values():
        cause = "" if effect.secret else effect.name
        _take(fighter, fighter, effect.damage or 0, effect.name, cause, types.get(effect.name, ()))
    names = {name for name, _ in own}
    for effect, condition in conditions:
        origin = auras.origin_of(fighter, effect, condition)
        if not condition.damage or effect.name in names:
            continue
        if condition.aura is not None and origin == fighter:
            continue
        if Situation(fighter, None if origin == fighter else origin).holds(condition.when):
            cause = "" if effect.secret else effect.name if effect.id else condition.title
            _take(fighter, origin, condition.damage, effect.name, cause, condition.types)


def _take(
    fighter: Fighter,
    origin: Fighter,
    amount: str | int,
    label: str,
    cause: str,
    types: tuple[str, ...],
) -> None:
    if not fighter.run.system.is_out(fighter):
        dice, terms = Situation(origin, fighter).amount(amount)
        dealt = rolls.roll_for_gm(fighter.run, dice, label) + sum(each for _, each in terms)
        damage.hurt(fighter, dealt, types=types, tags=("ongoing",), cause=cause)
