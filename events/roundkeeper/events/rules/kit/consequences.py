"""Carrying out what an ability, an item or a trap does, as written in its data."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from roundkeeper.events.model.definitions import Consequence
from roundkeeper.events.released.pauses import ignores_avoiding, is_piecemeal
from roundkeeper.events.rules.kit import damage
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.knowledge import learn
from roundkeeper.events.rules.kit.rolls import roll, roll_for_gm
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.kit.situations import Situation
from roundkeeper.events.rules.kit.stages import Befalls
from roundkeeper.events.rules.kit.stages.harming import DamagePart, Harm
from roundkeeper.events.rules.kit.stages.rolling import Attack

Harms = Iterator[Harm]
"""Something that happens to one creature. It yields each damage, and goes on once that is dealt."""


def befall(
    target: Fighter,
    consequences: Iterable[Consequence],
    *,
    source: Fighter | None = None,
    cause: str = "",
    tags: tuple[str, ...] = (),
    shared: dict[str, int] | None = None,
    attack: Attack | None = None,
) -> None:
    """Apply consequences in order. All their damage is dealt as one blow, of typed parts.

    Targets that are given one `shared` dict share their rolls. Give the `attack` that these
    consequences ride on, so that the system can treat their dice as part of it.
    """
    for harm in Befalling(target, source, cause, tags, shared, attack).harms(consequences):
        damage.deal([harm])


def in_step(run: Run, fates: dict[Fighter, Harms]) -> None:
    """Let things happen to several creatures side by side, so that they react to damage at once."""
    groups = [{who: fate} for who, fate in fates.items()] if is_piecemeal(run) else [fates]
    for group in groups:
        while group:
            present = (who for who in group if who.id in run.state.creatures)
            harms = {who: harm for who in present if (harm := next(group[who], None))}
            damage.deal(list(harms.values()))
            group = {who: group[who] for who in harms}


@dataclass(slots=True)
class Befalling:
    """Consequences on their way to one creature."""

    target: Fighter
    source: Fighter | None
    cause: str
    tags: tuple[str, ...]
    shared: dict[str, int] | None
    attack: Attack | None = None
    is_the_blow: bool = False
    """Whether its damage is the attack's own, and not something that follows a weapon's."""
    secret: bool = False
    """Whether only the GM sees the rolls that it shares with others."""
    _rolled: set[str] = field(default_factory=set)

    @property
    def _can_be_avoided(self) -> bool:
        """Whether this is an attack that does nothing more if reactions take all its damage."""
        run = self.target.run
        is_attack = self.is_the_blow and "attack" in self.tags
        return is_attack and run.system.avoiding_stops_effects and not ignores_avoiding(run)

    def harms(self, consequences: Iterable[Consequence]) -> Harms:
        run = self.target.run
        if self._can_be_avoided:  # The blow goes first, because the rest depends on it.
            consequences = sorted(consequences, key=lambda c: c.damage is None or c.to == "self")
        entries = list(enumerate(consequences))
        dealt: set[int] = set()
        avoided = False
        for place, each in entries:
            who = self.source if each.to == "self" and self.source else self.target
            if avoided and who == self.target:
                continue
            if each.reduce is not None and run.act and run.act.cause and run.act.cause.harm:
                run.act.cause.harm.reduce(self.cause, self._amount(each.reduce, "defence", each))
            if each.damage is not None and place not in dealt:
                ahead = entries[place : place + 1 if is_piecemeal(run) else None]
                blow = {n: c for n, c in ahead if c.damage is not None and c.to == each.to}
                dealt.update(blow)
                yield (harm := self._harm(who, list(blow.values())))
                if self._can_be_avoided and who == self.target:
                    avoided = is_avoided(harm)
                if avoided and who == self.target:
                    continue
            self._apply(who, each)

    def _harm(self, who: Fighter, entries: list[Consequence]) -> Harm:
        parts = [part for each in entries for part in self._damage(each)]
        harm = damage.harm_to(who, parts, source=self.source, tags=self.tags, cause=self.cause)
        harm.consequence = entries[0]
        if self.is_the_blow and who == self.target:
            harm.attack = self.attack
        return harm

    def _damage(self, each: Consequence) -> list[DamagePart]:
        dice = each.damage or 0
        if self.source and self.shared is None and not each.half:
            return damage.roll(
                self.source, dice, self.cause, each.types, target=self.target, attack=self.attack
            )
        return [DamagePart(self.cause, self._amount(dice, "damage", each), each.types)]

    def _amount(self, dice: str | int, label: str, each: Consequence) -> int:
        shared, key = self.shared, f"{label} {dice} {each.types}"
        while key in self._rolled and not is_piecemeal(self.target.run):
            key += " again"
        self._rolled.add(key)
        total = shared.get(key) if shared else None
        if total is None and self.source:
            target = self.target if shared is None else None
            attack = self.attack if target and label == "damage" else None
            total = roll(
                self.source, dice, label, target=target, attack=attack, secret=self.secret
            ).total
        elif total is None:
            total = roll_for_gm(self.target.run, dice, label)
        if shared is not None:
            shared[key] = total
        return total // 2 if each.half else total

    def _apply(self, who: Fighter, each: Consequence) -> None:
        """All that an entry does besides damage."""
        run, source = who.run, self.source
        if each.heal is not None:
            damage.heal(who, self._amount(each.heal, "healing", each), source=source)
        if each.temp_hp is not None:
            amount = self._amount(each.temp_hp, "temporary HP", each)
            damage.grant_temp_hp(who, amount, source=source)
        ability = run.act.ability if run.act else None
        situation = Situation(source, self.target, self.tags)
        rolled = lambda dice, label: self._amount(dice, label, each)  # noqa: E731
        run.announce(Befalls(who, each, situation, self.cause, rolled, ability))
        if each.fact:
            learn(source or who, each.fact)


def is_avoided(blow: Harm) -> bool:
    """Whether reactions took all of a blow, in a system where its other effects then fail too."""
    return blow.raw > 0 and not blow.left and blow.target.run.system.avoiding_stops_effects
