"""A list of entries on its way to a creature: their order, and the blows that they make."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial

from msgspec.structs import replace as with_fields

from roundkeeper.events.model.definitions import Ability, Consequence
from roundkeeper.events.released.pauses import ignores_avoiding, is_piecemeal
from roundkeeper.events.rules.kit import damage, places
from roundkeeper.events.rules.kit.consequences.entries import Entry, joining
from roundkeeper.events.rules.kit.consequences.riders import Rider, take_riders
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.knowledge import learn
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.kit.situations import Situation
from roundkeeper.events.rules.kit.stages import Befalls
from roundkeeper.events.rules.kit.stages.harming import Harm
from roundkeeper.events.rules.kit.stages.rolling import Attack, Outcome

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
    extra: int = 0,
    concentration: bool = False,
) -> None:
    """Apply consequences in order. All their damage is dealt as one blow, of typed parts.

    Targets that are given one `shared` dict share their rolls. Give the `attack` that these
    consequences ride on, so that the system can treat their dice as part of it. With
    `concentration`, what they leave behind lasts only while their source concentrates.
    """
    outcome = attack.outcome if attack else None
    situation = after(Situation(source, target, tags, extra=extra), outcome)
    befalling = Befalling(target, situation, cause, tags, shared, attack)
    befalling.concentration = concentration
    befalling.run(consequences)


def after(situation: Situation, outcome: Outcome | None) -> Situation:
    """A situation once a roll has been judged, if there was one."""
    if outcome is None:
        return situation
    return replace(
        situation,
        outcome=outcome.degree,
        margin=abs(outcome.margin),
        advantage=outcome.advantage,
    )


def in_step(run: Run, fates: list[tuple[Fighter, Harms]]) -> None:
    """Let things happen to several creatures side by side, so that they react to damage at once."""
    for group in [[each] for each in fates] if is_piecemeal(run) else [fates]:
        while group:
            present = (each for each in group if each[0].id in run.state.creatures)
            harms = [(each, harm) for each in present if (harm := next(each[1], None))]
            damage.deal([harm for _, harm in harms])
            group = [each for each, _ in harms]


@dataclass(slots=True)
class Befalling:
    """Consequences on their way to one creature."""

    target: Fighter
    situation: Situation
    """What their amounts and tests read. Its `me` is their source."""
    cause: str
    tags: tuple[str, ...]
    """Those of its damage."""
    shared: dict[str, int] | None
    attack: Attack | None = None
    is_the_blow: bool = False
    """Whether its damage is the attack's own, and not something that follows a weapon's."""
    secret: bool = False
    """Whether only the GM sees the rolls that it shares with others."""
    ability: Ability | None = None
    concentration: bool = False
    dealt: list[Harm] = field(default_factory=list)
    """The blows so far. All whom one ability catches share this list."""
    rolled: set[str] = field(default_factory=set)

    def run(self, consequences: Iterable[Consequence], riders: Iterable[Rider] = ()) -> None:
        """Carry some out, to the end."""
        for harm in self.harms(consequences, riders):
            damage.deal([harm])

    def harms(self, consequences: Iterable[Consequence], riders: Iterable[Rider] = ()) -> Harms:
        """Carry some out, stopping at each damage."""
        return self.carry_out(self.entries(consequences, riders))

    def entries(self, own: Iterable[Consequence], riders: Iterable[Rider] = ()) -> list[Entry]:
        """A rider's damage that has no types takes those of the blow that it joins."""
        found = [Entry(self, each) for each in own]
        for rider in riders:
            blow = (e.consequence.types for e in found if e.of is self and e.hurts_its_target)
            types = next(blow, tuple(self.situation.types))
            ability = rider.ability
            level = 0 if ability.level is None else ability.level + rider.extra
            situation = replace(self.situation, extra=rider.extra, spell_level=level)
            riding = replace(self, situation=situation, cause=ability.title, ability=ability)
            riding.concentration = ability.concentration
            for entry in (Entry(riding, each) for each in rider.entries):
                if entry.hurts_its_target and not entry.consequence.types:
                    entry.consequence = with_fields(entry.consequence, types=types)
                found.append(entry)
        return found

    def carry_out(self, entries: list[Entry]) -> Harms:
        run = self.target.run
        can_be_avoided = (
            self.is_the_blow
            and "attack" in self.tags
            and run.system.avoiding_stops_effects
            and not ignores_avoiding(run)
        )
        if can_be_avoided:  # The blow goes first, because the rest depends on it.
            entries.sort(key=lambda each: not each.can_join_a_blow or each.who != self.target)
        avoided = False
        for place, entry in enumerate(entries):
            who, each = entry.who, entry.consequence
            if avoided and who == self.target:
                continue
            if each.area is not None and each.zone is None:
                entry.of._spread(entry)
                continue
            if not (entry.is_dealt or entry.situation.holds(each.when)):
                continue
            if each.reduce is not None and run.act and run.act.cause and run.act.cause.harm:
                run.act.cause.harm.reduce(self.cause, entry.amount(each.reduce, "defence"))
            if each.damage is not None and not entry.is_dealt:
                later = [] if is_piecemeal(run) else joining(entries[place + 1 :], who)
                yield (harm := self._harm(who, [entry, *later]))
                if can_be_avoided and who == self.target and (avoided := is_avoided(harm)):
                    continue
            entry.of._apply(entry)

    def _harm(self, who: Fighter, entries: list[Entry]) -> Harm:
        parts = [part for each in entries for part in each.damage()]
        source, cause = self.situation.me, entries[0].of.cause
        harm = damage.harm_to(who, parts, source=source, tags=self.tags, cause=cause)
        harm.consequence = entries[0].consequence
        harm.shortfalls = tuple(part for each in entries for part in each.shortfalls)
        if self.is_the_blow and who == self.target:
            harm.attack = self.attack
        if entries[0].consequence.to == "target":
            self.dealt.append(harm)
        return harm

    def _spread(self, entry: Entry) -> None:
        """Befall everyone else near an entry's creature, with one roll of each amount for all."""
        centre, radius, run = entry.who, entry.consequence.area or 0, self.target.run
        each = with_fields(entry.consequence, area=None, to="target")
        near = [
            other
            for other in centre.others()
            if (apart := places.distance(other, centre)) is not None
            and apart <= radius
            and places.in_sight(other, centre, as_known=False)
            and not run.system.is_dead(other)
        ]
        source, shared = self.situation.me, dict[str, int]()
        secret = source is not None and not any(map(source.perceives, near))
        fates = [replace(self._apart(n), shared=shared, secret=secret, rolled=set()) for n in near]
        in_step(run, [(fate.target, fate.harms([each])) for fate in fates])

    def _apply(self, entry: Entry) -> None:
        """All that an entry does besides damage."""
        each, who, source = entry.consequence, entry.who, self.situation.me
        if each.heal is not None:
            damage.heal(who, entry.amount(each.heal, "healing"), source=source)
        if each.temp_hp is not None:
            amount = entry.amount(each.temp_hp, "temporary HP")
            damage.grant_temp_hp(who, amount, source=source, lasts_with=each.lasts_with)
        who.run.announce(
            Befalls(
                who, each, entry.situation, self.cause, entry.amount,
                self.ability, self.concentration, partial(self._follow, who),
            )
        )  # fmt: skip
        if each.fact:
            learn(source or who, each.fact)

    def _follow(
        self,
        who: Fighter,
        entries: Iterable[Consequence],
        outcome: Outcome | None,
        attack: Attack | None,
    ) -> None:
        branch = self._apart(who)
        branch.situation = after(branch.situation, outcome)
        if attack:
            branch.attack, branch.is_the_blow, branch.tags = attack, True, self.tags
        act = who.run.act
        riders = take_riders(act, who) if act and attack and attack.hit else []
        branch.run(entries, [each for each in riders if each.target])

    def _apart(self, who: Fighter) -> Befalling:
        """For what follows from an entry but is no part of an attack's blow."""
        return replace(
            self, target=who, situation=replace(self.situation, target=who), attack=None,
            tags=tuple(each for each in self.tags if each != "attack"), is_the_blow=False,
        )  # fmt: skip


def is_avoided(blow: Harm) -> bool:
    """Whether reactions took all of a blow, in a system where its other effects then fail too."""
    return blow.raw > 0 and not blow.left and blow.target.run.system.avoiding_stops_effects
