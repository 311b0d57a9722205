"""One entry as it is carried out: the situation that it reads, and the amounts that it rolls."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from roundkeeper.events import dice
from roundkeeper.events.log.events import Modifier
from roundkeeper.events.model.definitions import Consequence
from roundkeeper.events.released.pauses import is_piecemeal
from roundkeeper.events.rules.kit import damage
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.rolls import highest, roll, roll_for_gm
from roundkeeper.events.rules.kit.situations import Situation
from roundkeeper.events.rules.kit.stages.harming import DamagePart

if TYPE_CHECKING:
    from roundkeeper.events.rules.kit.consequences.befalling import Befalling


@dataclass(slots=True)
class Entry:
    """One consequence, and what it is part of."""

    of: Befalling
    consequence: Consequence
    is_dealt: bool = False
    shortfalls: tuple[DamagePart, ...] = ()

    @property
    def who(self) -> Fighter:
        source = self.of.situation.me
        return source if self.consequence.to == "self" and source else self.of.target

    @property
    def can_join_a_blow(self) -> bool:
        """Damage that is worked out from the damage so far has to wait for that."""
        each = self.consequence
        if each.damage is None or each.area is not None or self.is_dealt:
            return False
        return all(name.partition(".")[0] != "damage" for name in dice.names_in(each.damage))

    @property
    def hurts_its_target(self) -> bool:
        return self.consequence.damage is not None and self.consequence.to == "target"

    @property
    def outlasts_target(self) -> bool:
        return self.consequence.to == "self" or self.consequence.area is not None

    @property
    def situation(self) -> Situation:
        """As it is now. The user's own entries count the damage to all who were caught."""
        of, start = self.of, self.of.situation
        is_own = self.consequence.to == "self"
        blows = [each for each in of.dealt if is_own or each.target == of.target]
        if not blows:
            return start
        types = {*start.types, *(kind for each in blows for kind in each.types)}
        earlier, total = start.damage_by_type or {}, start.damage + sum(e.taken for e in blows)
        parts = {t: earlier.get(t, 0) + sum(each.taken_as(t) for each in blows) for t in types}
        return replace(start, types=types, damage=total, damage_by_type=parts)

    def damage(self) -> list[DamagePart]:
        of, each, source = self.of, self.consequence, self.of.situation.me
        self.is_dealt = True
        if source and of.shared is None and not each.half:
            plain, terms = self.situation.amount(each.damage or 0)
            return damage.roll(
                source, plain, of.cause, each.types,
                target=of.target, modifiers=terms, attack=of.attack,
            )  # fmt: skip
        labelled = dice.by_label(each.damage or 0).items()
        return [
            part
            for kind, amount in labelled
            for part in self._shared_or_halved(amount, (kind,) if kind else each.types)
        ]

    def _shared_or_halved(self, amount: str | int, types: tuple[str, ...]) -> list[DamagePart]:
        plain, terms = self.situation.amount(amount)
        total, named = self._roll(plain, terms, "damage"), sum(n for _, n in terms)
        parts, most = [(self.of.cause, total - named), *terms], highest(plain) + named
        if self.consequence.half:
            parts.append(("half", total // 2 - total))
            total, most = total // 2, most // 2
        if self.of.shared is not None and most > total:
            self.shortfalls += (DamagePart(self.of.cause, most - total, types),)
        return [DamagePart(name, n, types) for name, n in parts]

    def amount(self, amount: str | int, label: str) -> int:
        total = self._roll(*self.situation.amount(amount), label)
        return total // 2 if self.consequence.half else total

    def _roll(self, plain: str | int, terms: list[Modifier], label: str) -> int:
        """Creatures that share a roll share its dice. Each has its own named terms."""
        of, source, named = self.of, self.of.situation.me, sum(n for _, n in terms)
        shared, key = of.shared, f"{label} {plain} {self.consequence.types}"
        while key in of.rolled and not is_piecemeal(of.target.run):
            key += " again"
        of.rolled.add(key)
        if shared and key in shared:
            return shared[key] + named
        if source:
            target = of.target if shared is None else None
            attack = of.attack if target and label == "damage" else None
            total = roll(
                source, plain, label,
                target=target, modifiers=terms, attack=attack, secret=of.secret,
            ).total  # fmt: skip
        else:
            total = roll_for_gm(of.target.run, plain, label) + named
        if shared is not None:
            shared[key] = total - named
        return total


def joining(entries: list[Entry], who: Fighter) -> list[Entry]:
    """The entries whose damage is part of a blow that a creature is about to take."""
    return [
        each
        for each in entries
        if each.who == who and each.can_join_a_blow and each.situation.holds(each.consequence.when)
    ]


def all_entries(act: Act) -> Iterator[Consequence]:
    """All that an action's ability and item may do, whichever way the rolls go."""
    ability = act.ability
    branches = [act.tool.effects] if act.tool else []
    if ability:
        branches += (ability.effects, ability.success, ability.failure)
        branches += (ability.critical_success, ability.critical_failure)
    while branches:
        for each in branches.pop():
            branches += (each.success, each.failure)
            yield each
