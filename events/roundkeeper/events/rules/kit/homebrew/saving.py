"""What goes with a save that data calls for: what it is against, evasion and later immunity."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from roundkeeper.events.model.definitions import Ability, Check, Consequence
from roundkeeper.events.model.durations import after_minutes, duration
from roundkeeper.events.rules.kit import effects
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.situations import Situation


def against(situation: Situation, threat: Iterable[Consequence]) -> set[str]:
    """The tags of what calls for a save, with the conditions and damage types that it threatens."""
    return {*situation.tags, *_threats(threat)}


def _threats(entries: Iterable[Consequence]) -> Iterator[str]:
    for each in entries:
        if each.to == "target" and each.check is None:
            yield from filter(None, (each.condition, *each.types, "push" * bool(each.push)))
            yield from _threats(each.success)


def evaded(
    saver: Fighter, cause: Ability | Consequence, due: Sequence[Consequence], *, has_failed: bool
) -> Sequence[Consequence]:
    """The entries that follow a save for half damage, as they are for a creature that `evades`."""
    stat = cause.check and cause.check.save
    if not (stat and any(each.half and each.damage is not None for each in cause.failure)):
        return due
    evading = (c for _, c in saver.conditions() if stat in c.evades)
    if not any(Situation.around(saver).holds(each.when) for each in evading):
        return due
    branch = cause.success if has_failed else cause.failure
    return [_lessened(each, has_failed) if each in branch else each for each in due]


def _lessened(entry: Consequence, has_failed: bool) -> Consequence:
    if entry.damage is None or entry.to == "self":
        return entry
    return replace(entry, half=True) if has_failed else replace(entry, damage=None)


def is_immune(saver: Fighter, user: Fighter, ability: Ability) -> bool:
    """Whether an earlier save has made it safe from this user's ability."""
    return bool(ability.then_immune and saver.effect(_immunity(ability.id), user))


def is_spared(
    saver: Fighter, user: Fighter | None, ability: Ability | None, check: Check | None
) -> bool:
    """Whether it is immune, and so need not make this save. If so, the log says that."""
    if not (user and ability and check and check.save and is_immune(saver, user, ability)):
        return False
    saver.run.note(saver, " is immune to ", user, f"'s {ability.title} for now.")
    return True


def make_immune(saver: Fighter, user: Fighter | None, ability: Ability | None) -> None:
    """Make a creature safe from one user's ability, if that has `then_immune`."""
    if user and ability and ability.then_immune and not is_immune(saver, user, ability):
        ends = after_minutes(ability.then_immune, saver.id)
        effects.apply(saver, _immunity(ability.id), source=user, ends=ends, unlisted=True)
        time = duration(ends.count)
        saver.run.note(saver, " is immune to ", user, f"'s {ability.title} for {time}.")


def _immunity(ability: str) -> str:
    return f"immune to {ability}"
