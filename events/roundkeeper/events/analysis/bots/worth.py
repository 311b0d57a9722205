"""What the entries of a definition are worth to a bot's side, in hit points."""

from collections.abc import Iterable
from dataclasses import replace

from roundkeeper.events.analysis.bots.blows import Blow
from roundkeeper.events.analysis.bots.estimates import benefit, chance, mean, share_felt, turn_worth
from roundkeeper.events.analysis.bots.outlook import Outlook
from roundkeeper.events.analysis.bots.prices import Prices
from roundkeeper.events.board import zones
from roundkeeper.events.model.definitions import Ability, Consequence, Zone
from roundkeeper.events.model.state import PlacedZone
from roundkeeper.events.projections.creature_view import health_of
from roundkeeper.events.rules.kit import places, pools
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import saving
from roundkeeper.events.rules.kit.homebrew.concentration import CONCENTRATING
from roundkeeper.events.rules.kit.homebrew.resources import uses_left
from roundkeeper.events.rules.kit.homebrew.routines import choices_in
from roundkeeper.events.rules.kit.immunities import is_immune
from roundkeeper.events.rules.kit.situations import Situation

_HARM = {"unhurt": 1.0, "hurt": 1.1, "bloodied": 1.2, "critical": 1.3, "down": 1.3}
"""What a point of damage is worth, by its victim's health. It favours the wounded."""
_HEALING = {"unhurt": 0.0, "hurt": 0.0, "bloodied": 1.0, "critical": 2.0, "down": 3.0}
_FRIENDLY_FIRE = 1.5
_ROUNDS_AHEAD = 3
_UNKNOWN = 0.2
"""The share of a turn for a condition whose rules are not data."""


class Worth:
    """One bot's estimates, for one decision."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.me = outlook, outlook.me
        self.turn = turn_worth(self.me)
        self.prices = Prices(self.me, self.turn)
        self.anywhere = False
        """Whether to take every target to be within reach, as it will be after a move."""
        self._depth = 0
        self._known: dict[tuple[object, ...], tuple[Ability, float]] = {}

    # Abilities

    def on(self, ability: Ability, who: Fighter, extra: int = 0) -> float:
        """What an ability does to one creature that it catches."""
        return self._of_ability(ability, who, extra, own=False)

    def once(self, ability: Ability, who: Fighter, extra: int = 0) -> float:
        """What it does however many it catches: to its user, and by summoning."""
        return self._of_ability(ability, who, extra, own=True)

    def _of_ability(self, ability: Ability, who: Fighter, extra: int, *, own: bool) -> float:
        """Many aims catch the same creature, so each answer is remembered.

        The ability is stored with it, so that no other object can take over its `id`.
        """
        key = id(ability), who.id, extra, own, self.anywhere, self._depth
        if key not in self._known:
            self._known[key] = ability, self._weighed(ability, who, extra, own=own)
        return self._known[key][1]

    def _weighed(self, ability: Ability, who: Fighter, extra: int, *, own: bool) -> float:
        every_entry = (*ability.effects, *ability.success, *ability.failure)
        if own and not any(map(_happens_once, every_entry)):
            return 0
        if ability.check and ability.check.save and saving.is_immune(who, self.me, ability):
            return 0
        situation = Situation(self.me, who, ability.tags, outcome="success", extra=extra)
        situation.spell_level = (ability.level or 0) + extra
        if ability.hp_budget is not None and who.hp > mean(ability.hp_budget, situation):
            return 0
        is_kind = ability.targets in ("self", "ally") and not ability.check
        is_kind = is_kind or not (ability.check or ability.area or self.me.is_enemy(who))
        works = chance(ability.check, self.me, who)
        parts = ((1, ability.effects), (works, ability.success), (1 - works, ability.failure))
        return sum(
            odds * self.entries(entries, situation, own=own, is_kind=is_kind)
            for odds, entries in parts
            if entries and odds
        )

    def price(self, ability: Ability, extra: int = 0) -> float:
        """What using it gives up, besides points that the next turn brings back."""
        price = self.prices.of_ability(ability, extra)
        if ability.concentration and self.me.has(CONCENTRATING):
            price += 1.5 * self._held()
        return price

    def _held(self) -> float:
        """What its concentration keeps up."""
        me, total = self.me, 0.0
        for who in (*self.outlook.friends, *self.outlook.foes):
            for effect in who.creature.effects:
                if effect.concentration and effect.source == me.id:
                    share = max(abs(self._benefit(effect.name, who)), _UNKNOWN)
                    if who.creature.summoner == me.id or effect.id in me.run.state.zones:
                        share = 0.5
                    total += share * _ROUNDS_AHEAD * turn_worth(who)
        return total

    # Entries

    def entries(
        self,
        entries: Iterable[Consequence],
        situation: Situation,
        *,
        own: bool | None = None,
        is_kind: bool = False,
    ) -> float:
        """What some entries do. `own` keeps to those that happen once, or to the others."""
        total, dealt = 0.0, situation.damage
        for each in entries:
            who = situation.me if each.to == "self" else situation.target
            if who is None or not situation.holds(each.when):
                continue
            if own in (None, _happens_once(each)):
                around = [who]
                if each.area is not None and each.zone is None:
                    around = self.outlook.near(who, each.area)
                meant = is_kind or (each.to == "self" and each.area is None)
                total += sum(self._entry(each, other, situation, meant) for other in around)
            if each.to == "target":
                situation.damage += int(mean(each.damage, situation))
        situation.damage = dealt
        return total

    def _entry(self, each: Consequence, who: Fighter, situation: Situation, is_kind: bool) -> float:
        total = self._to_hit_points(each, who, situation)
        if each.condition:
            total += self._condition(each, each.condition, who, is_kind)
        if each.cure and who.effect(each.cure):
            share = self._benefit(each.cure, who) or -_UNKNOWN
            total -= self._sign(who) * 2 * turn_worth(who) * share
        total += self._on_the_board(each, who, situation)
        if each.pools:
            total += sum(self._points(who, *pair) for pair in each.pools.items())
        if each.does and self._depth < 2:
            total += self._deeds(each.does, situation.target or who)
        if each.success or each.failure:
            works = chance(each.check, situation.me, who) * (0.5 if each.ruling else 1)
            branch, kind = replace(situation, target=who), is_kind and not each.check
            total += works * self.entries(each.success, branch, is_kind=kind)
            total += (1 - works) * self.entries(each.failure, branch, is_kind=kind)
        return total

    def _to_hit_points(self, each: Consequence, who: Fighter, situation: Situation) -> float:
        total, sign = 0.0, self._sign(who)
        if each.damage is not None:
            amount = mean(each.damage, situation) * (0.5 if each.half else 1)
            total += self.harm(who, amount, each.types)
        if each.heal is not None:
            total += self.healing(who, mean(each.heal, situation))
        if each.temp_hp is not None and self.outlook.is_in_danger(who):
            more = mean(each.temp_hp, situation) - 2 * who.creature.temp_hp
            total += sign * 0.6 * max(more, 0)
        if each.max_hp is not None:
            total += sign * 0.3 * mean(each.max_hp, situation)
        return total

    def _on_the_board(self, each: Consequence, who: Fighter, situation: Situation) -> float:
        """Moving a creature, summoning one, and laying a zone."""
        me, total, sign = self.me, 0.0, self._sign(who)
        if (each.push or each.pull) and sign < 0:
            total += 0.1 * self.turn
        if each.teleport and who == me and self.outlook.is_badly_placed(each.teleport):
            total += 0.7 * self.turn
        elif each.teleport and sign < 0:
            total += 0.3 * self.turn
        if each.summon and self.outlook.foes and not self.outlook.has_summons:
            total += 2 * self.turn * mean(each.count, situation) ** 0.5
        if each.zone and not self.outlook.has_laid(each.zone):
            total += 1.5 * self._zone(each.zone, who, situation)
        return total

    def _sign(self, who: Fighter) -> float:
        """1 for a friend, -1 for a foe, and 0 for one who is out of the fight."""
        return 0 if who.run.system.is_out(who) else -1 if self.me.is_enemy(who) else 1

    def harm(self, who: Fighter, amount: float, types: tuple[str, ...]) -> float:
        """Damage, of which what is more than a foe can take counts for little."""
        creature = who.creature
        amount = max(amount, 0) * share_felt(who, types, self.me)
        weight = _HARM[health_of(creature.hp, creature.max_hp)]
        if not self.me.is_enemy(who):
            return -_FRIENDLY_FIRE * weight * amount
        felt = min(amount, max(creature.hp + creature.temp_hp, 1))
        return -self._sign(who) * weight * (felt + 0.1 * (amount - felt))

    def healing(self, who: Fighter, amount: float) -> float:
        """Healing, which counts only for the badly hurt, and most for one whom it gets up."""
        creature = who.creature
        if amount <= 0 or who.run.system.is_dead(who):
            return 0
        amount = min(amount, creature.max_hp - creature.hp)
        if self.me.is_enemy(who):
            return -amount
        gets_up = turn_worth(who) if creature.hp <= 0 else 0
        return amount * _HEALING[health_of(creature.hp, creature.max_hp)] + gets_up

    def _benefit(self, name: str, who: Fighter) -> float:
        condition = who.run.system.condition(who.run.state, name)
        return benefit(condition, who) if condition else 0

    def _condition(self, each: Consequence, name: str, who: Fighter, is_kind: bool) -> float:
        known = who.run.system.condition(who.run.state, name)
        if who.has(name, known.id if known else name) or is_immune(who, name):
            return 0
        rounds = min(each.rounds or _ROUNDS_AHEAD, 2 if each.save_ends else _ROUNDS_AHEAD)
        share = self._benefit(name, who) or (_UNKNOWN if is_kind else -_UNKNOWN)
        if share > 0 and not (self.outlook.is_in_danger(who) if rounds < 2 else self.outlook.foes):
            return 0
        if share < 0 and who.is_helpless:
            share /= 4
        rounds = 1 if known and known.until else rounds
        return self._sign(who) * share * rounds * turn_worth(who)

    def _points(self, who: Fighter, pool: str, amount: int) -> float:
        """Points given or drained. They count for less than they cost, so no trade goes round."""
        left, most = who.pool(pool), pools.rules_of(who, pool).maximum
        change = max(amount, -left) if most is None or amount < 0 else min(amount, most - left)
        if pool == who.run.system.action_pool:
            is_of_use = self.outlook.is_in_danger(who) and (change < 0 or change == amount)
            return is_of_use * self._sign(who) * change * turn_worth(who) / (most or 1)
        is_short = change < 0 or 2 * left <= (most or 0)
        a_point = self.prices.of_a_use(max(left + change, 1))
        return is_short * self._sign(who) * change * 0.9 * a_point

    # Zones

    def _zone(self, zone: Zone, who: Fighter, situation: Situation) -> float:
        """What a zone of its own does to one creature inside, each round."""
        is_foe = self.me.is_enemy(who)
        if zone.affects == ("ally" if is_foe else "enemy") or not self.outlook.foes:
            return 0
        if who == self.me and zone.follows and zone.affects == "creature":
            return 0
        if zone.affects == "self" and who != self.me:
            return 0
        slowed = -0.1 * zone.difficult * self._sign(who) * turn_worth(who)
        return slowed + self._inside(zone, replace(situation, target=who))

    def _inside(self, zone: Zone, situation: Situation) -> float:
        who, is_kind = situation.target, zone.affects in ("ally", "self")
        assert who
        total = self.entries(zone.effects, situation, own=False, is_kind=is_kind)
        if zone.condition:
            share = self._benefit(zone.condition, who) or (_UNKNOWN if is_kind else -_UNKNOWN)
            total += self._sign(who) * share * turn_worth(who)
        return total

    def harmful_zones(self) -> list[PlacedZone]:
        """The zones that it sees, and that would do it harm."""
        me, run = self.me, self.me.run
        return [
            zone
            for zone in zones.known_to(run.state, me.creature)
            if self._inside(zone.rules, Situation(run.fighter(zone.source), me, extra=zone.extra))
            < 0
        ]

    # The system's attacks, and actions within actions

    def blow(self, blow: Blow, foe: Fighter) -> float:
        """One of the system's attacks, if it were turned on this foe."""
        total, run, tried_on = 0.0, self.me.run, blow.args.target
        for each in blow.harms:
            who = foe if each.creature == tried_on else run.fighter(each.creature)
            if who and self.me.perceives(who):
                total += self.harm(who, each.dealt, each.types)
        if weapon := blow.weapon:
            riders = (each for each in weapon.effects if each.damage is None)
            total += self.entries(riders, Situation(self.me, foe, outcome="success"))
        return total * blow.chance * (0.5 if blow.loses_weapon else 1)

    def _deeds(self, names: tuple[str, ...], aim: Fighter) -> float:
        """It is a little more than its parts, so that it is chosen over making them one by one."""
        outlook, me = self.outlook, self.me
        foe = aim if me.is_enemy(aim) else next(iter(outlook.foes), None)
        total, moves = 0.0, 0
        self._depth += 1
        for name in names:
            action, ability = me.run.system.rulebook.actions.get(name), outlook.abilities.get(name)
            if ability and ability.routines and self._depth < 3:
                firsts = tuple(place[0] for place in choices_in(ability.routines[0]))
                total += self._deeds(firsts, aim)
            elif ability and uses_left(me, ability) != 0:
                who = foe if ability.targets in ("enemy", "creature") else aim
                who = me if ability.targets == "self" else who
                if who and (self.anywhere or places.in_range(me, who, ability.range + moves)):
                    total += self.on(ability, who) + self.once(ability, who)
            elif action and "move" in action.tags:
                moves += 3
                total += 0.3 * self.turn * outlook.gains_by(action)
            elif foe:
                reached = (
                    self.blow(each, foe)
                    for each in outlook.blows_named(name)
                    if self.anywhere or places.in_range(me, foe, each.reach + moves)
                )
                total += max(reached, default=0)
        self._depth -= 1
        return 1.05 * total


def _happens_once(entry: Consequence) -> bool:
    return entry.to == "self" or entry.summon is not None
