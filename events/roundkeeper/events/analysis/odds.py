"""Exact odds, from running an action's own rule over every total of each of its rolls."""

from collections import defaultdict
from copy import copy
from fractions import Fraction
from functools import cache
from math import prod

from msgspec.structs import replace

from roundkeeper.events.analysis.known_map import known_map
from roundkeeper.events.analysis.known_zones import known_zones
from roundkeeper.events.analysis.offers import act_of, offered
from roundkeeper.events.dice import Plan, Throw
from roundkeeper.events.dice.distributions import chances, too_complex
from roundkeeper.events.engine.authority import require_control
from roundkeeper.events.log.events import ContestResolved, DamageTaken, DiceRolled, Event
from roundkeeper.events.model import limits
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.state import Encounter
from roundkeeper.events.projections.sight import Sight, sight_of
from roundkeeper.events.rules.kit.act import Act
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import consequences_of, triggers
from roundkeeper.events.rules.kit.homebrew.catching import Aim, footprint_of
from roundkeeper.events.rules.kit.performing import perform, why_not
from roundkeeper.events.rules.kit.rulebook import Action
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.kit.stages import HpChanged, Soaking
from roundkeeper.events.rules.kit.stages.harming import Landed
from roundkeeper.events.rules.kit.system import System
from roundkeeper.events.rules.registry import system
from roundkeeper.events.wire.queries import Chance, Odds, OddsResult

_BEFORE_ARMOR = "before armor"
MOST_RUNS = 4000
_MOST_WORK = 40_000
"""In events, each of which counts for more on a crowded table."""


class _NotKnown(Refusal):
    def __init__(self) -> None:
        super().__init__("not_known", "The odds depend on numbers that you have not learned.")


class _EveryThrow:
    """Dice that give each sequence of totals once, like the wheels of a counter."""

    typed = True

    def __init__(self) -> None:
        self._wheels: list[tuple[int, tuple[tuple[Throw, Fraction], ...]]] = []
        self._counts: list[int] = []
        self._depth = 0

    def throw(self, plan: Plan, roller: str | None, occasion: str) -> Throw:
        if self._depth == len(self._wheels):
            self._counts[self._depth :] = [len(plan.sides)]
            if sum(self._counts) > limits.DICE_PER_ROLL:  # The fractions grow with every die.
                raise too_complex()
            self._wheels.append((0, chances(plan)))
            if prod(len(ways) for _, ways in self._wheels) > MOST_RUNS:
                raise too_complex()
        place, ways = self._wheels[self._depth]
        self._depth += 1
        return ways[place][0]

    def chance(self) -> Fraction:
        return prod((ways[place][1] for place, ways in self._wheels), start=Fraction(1))

    def turn(self) -> bool:
        """Go on to the next sequence, if there is one."""
        self._depth = 0
        while self._wheels:
            place, ways = self._wheels.pop()
            if place + 1 < len(ways):
                self._wheels.append((place + 1, ways))
                return True
        return False


@cache
def _stopping_at_damage(real: System) -> System:
    """The same rules, where play stops short of what damage leads to. Secret armor is left out."""

    def soak(soaking: Soaking) -> None:
        try:
            for listener in real.listeners.get(Soaking, ()):
                listener(soaking)
        except _NotKnown:
            soaking.subject.run.memory[_BEFORE_ARMOR] = None, True

    rules = copy(real)
    rules.listeners = real.listeners | {Soaking: [soak], HpChanged: [], Landed: []}
    return rules


class _KnownTable:
    """The rules and the table as one seat knows them."""

    def __init__(self, encounter: Encounter, seat: str) -> None:
        self.seat = seat
        self.sight = sight_of(encounter, seat)
        self.state = as_seen(encounter, self.sight)
        self.crowd = encounter.creatures.values()
        self._action: Action | None = None
        """Finding it again would be half the work of each run."""
        self._rules = _stopping_at_damage(system(encounter.rules))

    def act(self, query: Odds, dice: _EveryThrow, *, free: bool = False) -> Act:
        run = Run(self._rules, self.state, dice, self.seat)
        run.asking = run.looking = False
        run.guard = None if self.sight.gm else self._guard
        me = Fighter(run, query.actor)
        if self._action:
            return Act(me, self._action, query, free=free)
        act = act_of(me, query.action, query, free=free)
        self._action = None if act.cause else act.action  # A cue belongs to one run.
        return act

    def _guard(self, fighter: Fighter, stat: str) -> None:
        if not self.sight.knows(fighter.creature) and stat not in self.sight.stats_of(fighter.id):
            raise _NotKnown

    def outcome(self, events: list[Event], actor: str) -> str:
        if not self.sight.gm and any(map(self._is_secret, events)):
            raise _NotKnown
        contests = [event for event in events if type(event) is ContestResolved]
        if len(contests) == 1 and contests[0].creature == actor:
            return contests[0].outcome
        return "; ".join(self._told(contest, actor) for contest in contests) or "success"

    def _is_secret(self, event: Event) -> bool:
        if type(event) is ContestResolved:
            return event.secret or event.target in self.state.objects
        return type(event) is DiceRolled and event.secret

    def _told(self, contest: ContestResolved, actor: str) -> str:
        if contest.creature != actor:
            whose = f"{self.sight.name(contest.creature, self.state)}'s {contest.label}"
        else:
            whose = self.sight.name(contest.target, self.state) if contest.target else contest.label
        return f"{whose}: {contest.outcome}"


def as_seen(encounter: Encounter, sight: Sight) -> Encounter:
    """The table without the creatures, objects and numbers that are kept from a seat."""
    if sight.gm:
        return encounter
    creatures = {}
    for who, creature in encounter.creatures.items():
        if sight.knows(creature):
            creatures[who] = creature
        elif sight.sees(who):
            learned = sight.stats_of(who)
            creatures[who] = replace(
                creature,
                effects=tuple(effect for effect in creature.effects if not effect.secret),
                stats={name: n for name, n in creature.stats.items() if name in learned},
                traits=(),
                abilities=(),
                features=(),
                resistances=(),
                immunities=(),
                vulnerabilities=(),
            )
    objects = {key: replace(thing, effects=()) for key, thing in sight.things(encounter).items()}
    melees = tuple(tuple(filter(sight.sees, melee)) for melee in encounter.melees)
    zones, ground = known_zones(encounter, sight), known_map(encounter, sight)
    return replace(
        encounter, map=ground, creatures=creatures, objects=objects, melees=melees, zones=zones
    )


def odds(encounter: Encounter, seat: str, query: Odds) -> OddsResult:
    require_control(encounter, seat, query.actor)
    known, dice = _KnownTable(encounter, seat), _EveryThrow()
    me = Fighter(Run(system(encounter.rules), encounter, dice, seat), query.actor)
    if (offer := offered(me, query.action)) and not triggers.is_aimed(offer[1]):
        raise Refusal("too_complex", "There are no odds for what changes an action under way.")
    probe = act_of(me, query.action, query)
    if refusal := why_not(probe):
        raise refusal
    if why_not(seen := known.act(query, dice)):
        raise _NotKnown
    only, note = _singled_out(seen) if query.alone else (None, "")
    entries = consequences_of(probe.ability, "success") if probe.ability else ()
    if any(each.ruling for each in entries):
        note = f"{note} If the GM rules that it works.".strip()
    try:
        # An action that takes several turns to pay for has the odds of its resolution.
        return replace(_counted(known, dice, query, only, free=bool(probe.owed)), note=note)
    except Refusal as refusal:
        is_composed = probe.ability and (probe.ability.routines or any(e.does for e in entries))
        if refusal.code == "too_complex" and is_composed:
            why = "It makes too many rolls for exact odds. Each of its actions has its own."
            raise Refusal(refusal.code, why) from None
        raise


def _singled_out(act: Act) -> tuple[str | None, str]:
    """Whom the odds of an area or a list are for, and a sentence that says so.

    That is the creature it was aimed at, or else the first foe that it takes in.
    """
    aim = act.scratch(Aim)
    if act.ability is None or aim.centre is None:
        return None, ""
    caught = footprint_of(act)[1]
    if len(caught) < 2 and len(aim.chosen) < 2:
        return None, ""
    named = (each for each in (*aim.chosen[:1], aim.centre) if each != act.me)
    likeliest = (*named, *filter(act.me.is_enemy, caught), *caught)
    who = next((one for each in likeliest for one in caught if one == each), None)
    if who is None:
        return None, ""
    is_repeated = aim.chosen.count(who) > 1
    return who.id, f"For {who.name}, each time." if is_repeated else f"For {who.name} alone."


def _counted(
    known: _KnownTable, dice: _EveryThrow, query: Odds, only: str | None, *, free: bool
) -> OddsResult:
    outcomes: dict[str, Fraction] = defaultdict(Fraction)
    damages: dict[int, Fraction] = defaultdict(Fraction)
    harmed: set[str] = set()
    before_armor = False
    work, crowding = 0.0, 1 + len(known.crowd) / 40
    while True:
        act = known.act(query, dice, free=free)
        act.scratch(Aim).only = only
        perform(act)
        before_armor |= _BEFORE_ARMOR in act.run.memory
        events, chance = act.run.events, dice.chance()
        outcomes[known.outcome(events, query.actor)] += chance
        hurts = [e for e in events if type(e) is DamageTaken and e.creature != query.actor]
        hurts = [each for each in hurts if only in (None, each.creature)]
        harmed.update(each.creature for each in hurts)
        damages[sum(hurt.amount for hurt in hurts)] += chance
        work += (len(events) + 2) * crowding
        if work > _MOST_WORK:
            raise too_complex()
        if not dice.turn():
            break
    return OddsResult(
        tuple(Chance(name, float(chance), str(chance)) for name, chance in outcomes.items()),
        float(sum(amount * chance for amount, chance in damages.items())),
        tuple(Chance(str(n), float(damages[n]), str(damages[n])) for n in sorted(damages)),
        before_armor,
        any(not known.sight.knows(each) for each in known.crowd if each.id in harmed),
    )
