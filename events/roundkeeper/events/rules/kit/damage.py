"""Damage and healing."""

from collections.abc import Iterable

from msgspec import Struct

from roundkeeper.events.log.events import DamageTaken, Healed, Modifier
from roundkeeper.events.model import limits
from roundkeeper.events.rules.kit.effects import signal
from roundkeeper.events.rules.kit.fighter import Fighter, Part
from roundkeeper.events.rules.kit.reactions import Cue, offer


class Harm(Struct):
    """Damage on its way. The kit tags the GM's `gm`, an effect's `ongoing` and a trap's `trap`."""

    target: Fighter
    source: Fighter | None
    raw: int
    left: int
    types: tuple[str, ...]
    tags: tuple[str, ...]
    parts: list[Modifier]
    taken: int = 0
    """What it finally cost the target."""

    def reduce(self, source: str, amount: int, *, leaving: int = 0) -> None:
        """Take some off, in the open."""
        amount = max(min(amount, self.left - leaving), 0)
        self.parts.append((source, -amount))
        self.left -= amount


def hurt(
    target: Fighter,
    amount: int | Iterable[Modifier],
    *,
    source: Fighter | None = None,
    types: tuple[str, ...] = (),
    tags: tuple[str, ...] = (),
    cause: str = "",
) -> Harm:
    """Deal damage, given as a number or as named parts, after the target's reactions and armor."""
    run = target.run
    parts = [("", amount)] if isinstance(amount, int) else [part for part in amount if part[1]]
    raw = amount if isinstance(amount, int) else sum(part for _, part in parts)
    raw = min(max(raw, 0), limits.NUMBER)
    harm = Harm(target, source, raw, raw, types, tags, parts)
    if raw and run.may_react():
        text: tuple[Part, ...] = (
            target,
            f" is about to take {' '.join((str(raw), *types))} damage",
        )
        text += (" from ", source, ".") if source else (".",)
        cue = Cue("harmed", source or target, text, run.act, harm)
        offer(cue, [target], again=run.system.defences_stack)
    soaked = tuple([part for part in run.system.soak(harm) if part[1] > 0]) if harm.left else ()
    harm.taken = max(harm.left - sum(part for _, part in soaked), 0) if soaked else harm.left
    creature = target.creature
    absorbed = min(creature.temp_hp, harm.taken)
    lowest = min(run.system.lowest_hp(target), creature.hp)
    run.emit(
        DamageTaken(
            target.id,
            harm.left,
            harm.taken,
            max(creature.hp - harm.taken + absorbed, lowest),
            creature.temp_hp - absorbed,
            source.id if source else None,
            cause,
            types,
            tuple(harm.parts) if len(harm.parts) > 1 else (),
            soaked,
        )
    )
    if harm.taken:
        signal(target, "damaged")
        run.system.hp_changed(target, harm)
    return harm


def heal(target: Fighter, amount: int, *, source: Fighter | None = None) -> None:
    creature, amount = target.creature, min(max(amount, 0), limits.NUMBER)
    hp = max(min(creature.hp + amount, creature.max_hp), creature.hp)
    origin = source.id if source else None
    target.run.emit(Healed(target.id, amount, hp, creature.temp_hp, False, origin))
    if amount:
        signal(target, "healed")
        target.run.system.hp_changed(target, None)


def grant_temp_hp(target: Fighter, amount: int, *, source: Fighter | None = None) -> None:
    """The higher grant is kept."""
    creature, amount = target.creature, min(max(amount, 0), limits.NUMBER)
    origin = source.id if source else None
    target.run.emit(
        Healed(target.id, amount, creature.hp, max(creature.temp_hp, amount), True, origin)
    )
