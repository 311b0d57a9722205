"""The one place that decides whom a seat sees, and whom it sees in full."""

from msgspec import Struct

from roundkeeper.events.board.sight import perceives
from roundkeeper.events.model.state import GM, PARTY, Creature, Encounter, Fact, Phrase, Thing

_NONE: frozenset[str] = frozenset()
UNSEEN = "something"


class Sight(Struct, frozen=True, gc=False):
    gm: bool = False
    own: frozenset[str] = _NONE
    unseen: frozenset[str] = _NONE
    """Creatures and objects."""
    learned: frozenset[tuple[str, str, int]] = frozenset()
    """A creature, one of its stats, and the value that was learned."""

    def sees(self, key: str) -> bool:
        return key not in self.unseen

    def knows(self, creature: Creature) -> bool:
        """Whether it sees the creature's numbers."""
        return (
            self.gm
            or creature.id in self.own
            or (creature.side == PARTY and creature.id not in self.unseen)
        )

    def controls(self, who: str) -> bool:
        return self.gm or who in self.own

    def outlook(self, encounter: Encounter) -> "Sight":
        """A sight of the same creatures, which forgets whose party member is whose."""
        own = frozenset(who for who in self.own if encounter.creatures[who].side != PARTY)
        return Sight(self.gm, own, self.unseen, self.learned)

    def hears(self, fact: Fact) -> bool:
        return fact.knower is None or self.controls(fact.knower)

    def stats_of(self, who: str) -> dict[str, int]:
        return {stat: value for about, stat, value in sorted(self.learned) if about == who}

    def finds(self, hidden_from: tuple[str, ...], encounter: Encounter) -> bool:
        """Whether it sees an item that is concealed from these creatures."""
        if self.gm or not hidden_from:
            return True
        if self.own:
            return not self.own.issubset(hidden_from)
        return not any(c.player and c.id in hidden_from for c in encounter.creatures.values())

    def name(self, key: str, encounter: Encounter) -> str:
        subject = encounter.creatures.get(key) or encounter.objects.get(key)
        if subject is None or key in self.unseen:
            return key if self.gm else UNSEEN
        return subject.name or key

    def words(self, phrase: Phrase, encounter: Encounter) -> str:
        return "".join(p if isinstance(p, str) else self.name(p.id, encounter) for p in phrase)


_GM = Sight(gm=True)


def sight_of(encounter: Encounter, seat: str) -> Sight:
    """A seat with no creature sees what every player sees."""
    if seat == GM:
        return _GM
    creatures = encounter.creatures.values()
    own = [creature for creature in creatures if creature.player == seat]
    subjects: list[Creature | Thing] = [*creatures, *encounter.objects.values()]
    veiled = [each for each in subjects if each.hidden or each.hidden_from]
    if own or not veiled:
        unseen = {each.id for each in veiled if not _perceived(each, own)}
    else:
        teams: dict[str, list[Creature]] = {}
        for creature in creatures:
            if creature.player:
                teams.setdefault(creature.player, []).append(creature)
        unseen = {
            each.id
            for each in veiled
            if (each.hidden and not (each.found_by and teams))
            or not all(_perceived(each, team) for team in teams.values())
        }
    ids = frozenset(creature.id for creature in own)
    learned = {
        (fact.about, fact.stat): fact.value
        for fact in encounter.facts
        if fact.about and fact.stat and fact.value is not None
        if fact.knower is None or fact.knower in ids
    }
    facts = frozenset((about, stat, value) for (about, stat), value in learned.items())
    return Sight(False, ids, frozenset(unseen), facts)


def _perceived(subject: Creature | Thing, observers: list[Creature]) -> bool:
    return any(perceives(observer, subject) for observer in observers)
