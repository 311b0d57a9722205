"""Damage and healing."""

from collections.abc import Iterable, Sequence

from roundkeeper.events import dice
from roundkeeper.events.log.events import DamageTaken, Healed, MaxHpChanged, Modifier
from roundkeeper.events.model import limits
from roundkeeper.events.rules.kit import effects, rolls
from roundkeeper.events.rules.kit.awaiting import awaited, kind_of
from roundkeeper.events.rules.kit.cues import Cue
from roundkeeper.events.rules.kit.effects import signal
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.reactions import offer_around, offer_each, offer_to_onlookers
from roundkeeper.events.rules.kit.stages.harming import (
    DamagePart,
    Harm,
    HpChanged,
    Landed,
    Soaking,
)
from roundkeeper.events.rules.kit.stages.rolling import Attack

__all__ = ["Harm", "deal", "drop_to_zero", "grant_temp_hp", "harm_to", "heal", "hurt", "roll"]

TIED_TEMP_HP = "temporary HP that end with a condition"
"""The unlisted effect that marks them. Its `option` is the condition."""
_DROPS = kind_of("drops")


def roll(
    roller: Fighter,
    amount: str | int,
    source: str,
    types: tuple[str, ...] = (),
    *,
    target: Fighter | None = None,
    modifiers: Iterable[Modifier] = (),
    attack: Attack | None = None,
) -> list[DamagePart]:
    """Roll damage, as a part named after its `source` and one for each modifier.

    A label such as `1d6[fire]` gives that part a type and a roll of its own.
    """
    (kind, first), *others = dice.by_label(amount).items()
    rolled = rolls.roll(roller, first, "damage", target=target, modifiers=modifiers, attack=attack)
    terms, own = rolled.modifiers, (kind,) if kind else types
    parts = [DamagePart(source, rolled.total - sum([n for _, n in terms]), own)]
    parts += [DamagePart(name, n, types or own) for name, n in terms]
    for kind, rest in others:  # Under another label, so that a bonus to damage is added once.
        more = rolls.roll(roller, rest, f"{kind or 'more'} damage", target=target, attack=attack)
        parts.append(DamagePart(kind or source, more.total, (kind,) if kind else types))
    return parts


def hurt(
    target: Fighter,
    amount: int | Iterable[Modifier],
    *,
    source: Fighter | None = None,
    types: tuple[str, ...] = (),
    tags: tuple[str, ...] = (),
    cause: str = "",
    attack: Attack | None = None,
) -> Harm:
    """Deal damage, given as a number or as named parts, after the target's reactions and armor.

    Give the `attack` whose blow it is, so that the system can add what a good hit earns.
    """
    harm = harm_to(target, amount, source=source, types=types, tags=tags, cause=cause)
    harm.attack = attack
    deal([harm])
    return harm


def harm_to(
    target: Fighter,
    amount: int | Iterable[Modifier],
    *,
    source: Fighter | None = None,
    types: tuple[str, ...] = (),
    tags: tuple[str, ...] = (),
    cause: str = "",
) -> Harm:
    """Damage that is not dealt yet. Pass several to `deal`, for their targets to react at once."""
    given = [("", amount)] if isinstance(amount, int) else list(amount)
    for part in given:
        if isinstance(part, DamagePart) and part.types != types:
            types += tuple(each for each in part.types if each not in types)
    parts = [part for part in given if part[1]]
    raw = min(max(sum([part[1] for part in parts]), 0), limits.NUMBER)
    return Harm(target, source, raw, raw, types, tags, parts, cause=cause)


def deal(harms: Sequence[Harm]) -> None:
    """Deal damage to some creatures. They are asked for their reactions together."""
    if not harms:
        return
    run, cues = harms[0].target.run, {}
    now: dict[Fighter, Harm] = {}
    later = [harm for harm in harms if now.setdefault(harm.target, harm) is not harm]
    for target, harm in now.items():
        if harm.attack and harm.attack.hit:
            for name, amount in harm.attack.bonus:
                harm.add(name, amount)
        run.announce(harm)
        if harm.left and (run.may_react() or "harmed" in awaited(run)):
            cues[target] = Cue.about("harmed", harm)
    if cues:
        offer_each(run, cues, again=run.system.defences_stack)
        for cue in cues.values():
            offer_to_onlookers(cue)
    # The GM may have removed a creature while others were asked.
    landed = [_take(harm) for target, harm in now.items() if target.id in run.state.creatures]
    for each in landed:
        if each.harm.taken and each.harm.target.id in run.state.creatures:
            run.announce(each)
    deal(later)


def _lowest_hp(harm: Harm) -> int:
    """The hit points below which this damage cannot take its target, once reactions are over."""
    target, run = harm.target, harm.target.run
    if _DROPS in awaited(run) and 0 < target.hp <= harm.taken - target.creature.temp_hp:
        cue = Cue.about(_DROPS, harm)
        cue.text = (target, " is about to drop to 0 hit points.")
        if offer_around(cue).stay_at:
            return min(cue.stay_at, target.creature.max_hp)
    return min(run.system.lowest_hp(target), target.hp)


def _to_spare(target: Fighter, least: int) -> int:
    return max(target.hp - least, 0) + target.creature.temp_hp


def _take(harm: Harm) -> Landed:
    target, run = harm.target, harm.target.run
    soaking = Soaking(harm, min(harm.left, limits.NUMBER))
    if harm.left:
        run.announce(soaking)
    if harm.consequence and (least := harm.consequence.leaves):
        soaking.soak(f"stops at {least} HP", soaking.left, leaving=_to_spare(target, least))
    harm.taken = soaking.left
    lowest, creature = _lowest_hp(harm), target.creature
    absorbed = min(creature.temp_hp, harm.taken)
    hp = max(creature.hp - harm.taken + absorbed, lowest)
    harm.excess = max(harm.taken - absorbed - (creature.hp - hp), 0)
    landed = Landed(harm, creature.hp, hp, run.system.is_dead(target))
    if harm.attack and harm.raw and not harm.left:
        harm.attack.avoided = run.system.avoiding_stops_effects
    parts = harm.parts if len(harm.parts) > 1 else ()
    part_types = tuple([harm.types_of(part) for part in parts])
    run.emit(
        DamageTaken(
            target.id,
            harm.left,
            harm.taken,
            hp,
            creature.temp_hp - absorbed,
            harm.source.id if harm.source else None,
            harm.cause,
            harm.types,
            tuple([(name, amount) for name, amount in parts]),
            soaking.soaked,
            part_types if any(each != harm.types for each in part_types) else (),
        )
    )
    if harm.taken:
        signal(target, "damaged")
        run.announce(HpChanged(target, harm))
    return landed


def drop_to_zero(target: Fighter) -> None:
    """Take away all of a creature's hit points. It is no damage, and sets nothing off."""
    if target.id in target.run.state.creatures and target.hp > 0:
        target.run.emit(MaxHpChanged(target.id, target.creature.max_hp, 0))


def heal(target: Fighter, amount: int, *, source: Fighter | None = None) -> None:
    """Restore hit points, up to the maximum. No creature can heal the dead, or one who has a
    condition that `prevents` healing."""
    if source and target.run.system.is_dead(target):
        target.run.note(target, " is past healing.")
        return
    if source and target.prevented("healing"):
        target.run.note(target, " cannot regain hit points now.")
        return
    creature, amount = target.creature, min(max(amount, 0), limits.NUMBER)
    hp = max(min(creature.hp + amount, creature.max_hp), creature.hp)
    origin = source.id if source else None
    target.run.emit(Healed(target.id, amount, hp, creature.temp_hp, False, origin))
    if amount:
        signal(target, "healed")
        target.run.announce(HpChanged(target))


def grant_temp_hp(
    target: Fighter, amount: int, *, source: Fighter | None = None, lasts_with: str | None = None
) -> None:
    """Give temporary hit points. They do not add up: the higher grant is kept.

    What is left of them is lost when the condition `lasts_with` ends.
    """
    if source and target.prevented("temp_hp"):
        target.run.note(target, " cannot gain temporary hit points.")
        return
    if amount > target.creature.temp_hp:
        effects.end(target, TIED_TEMP_HP)
        if lasts_with:
            effects.apply(target, TIED_TEMP_HP, option=lasts_with, unlisted=True)
    creature, amount = target.creature, min(max(amount, 0), limits.NUMBER)
    origin = source.id if source else None
    target.run.emit(
        Healed(target.id, amount, creature.hp, max(creature.temp_hp, amount), True, origin)
    )
