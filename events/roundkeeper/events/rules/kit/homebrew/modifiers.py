"""What the modifiers of conditions, traits and auras do to rolls and to damage."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass

from roundkeeper.events.model.definitions import Condition, RollModifier
from roundkeeper.events.model.state import Effect
from roundkeeper.events.rules.kit import effects, rolls
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew.auras import UNNAMED, origin_of
from roundkeeper.events.rules.kit.homebrew.lone_dice import roll_alone
from roundkeeper.events.rules.kit.homebrew.resistances import tags_of
from roundkeeper.events.rules.kit.rulebook import Rulebook
from roundkeeper.events.rules.kit.situations import Situation
from roundkeeper.events.rules.kit.stages import Harm, Roll
from roundkeeper.events.rules.kit.stages.rolling import Attack

book = Rulebook()

BONUS_DIE = "bonus die"
"""What the log calls the dice that a modifier adds to a roll."""
_ADDED = "added"
"""The tag of a roll for the damage that a modifier adds. Nothing is added to that in turn."""


@dataclass(slots=True)
class _Match:
    """A modifier whose tags a roll has."""

    bearer: Fighter
    other: Fighter | None
    effect: Effect
    condition: Condition
    rule: RollModifier

    @property
    def name(self) -> str:
        return UNNAMED if self.effect.secret and self.rule.incoming else self.condition.title

    @property
    def is_tested(self) -> bool:
        return bool(self.rule.when or self.condition.when)

    @property
    def is_a_part(self) -> bool:
        """Whether, on damage, it adds one part to the blow and not a term to each roll."""
        rule = self.rule
        return bool(rule.add or (rule.bonus and (rule.types or self.is_tested)))

    def holds(self, situation: Situation) -> bool:
        situation.me, situation.target = self.bearer, self.other
        return situation.holds(self.condition.when) and situation.holds(self.rule.when)

    def amount(self) -> tuple[str | int, int]:
        """The dice that it adds, and the number."""
        origin = origin_of(self.bearer, self.effect, self.condition)
        situation = Situation(origin, self.other, extra=self.effect.level)
        if (act := self.bearer.run.act) and act.me == self.bearer:
            situation.spell_level = act.spell_level
        dice, terms = situation.amount(self.rule.add or 0)
        return dice, sum(each for _, each in terms)

    def use(self) -> None:
        if "used" in self.effect.until:
            effects.end(self.bearer, self.effect, "used up")


class _SharedDice(dict[tuple[str, RollModifier, bool], int]):
    """What modifiers have added to an area's damage, which is rolled once for all. Those whom its
    user does not perceive share a secret roll of their own."""


def _matches(roller: Fighter, target: Fighter | None, tags: Set[str]) -> Iterator[_Match]:
    for bearer, other, incoming in ((roller, target, False), (target, roller, True)):
        for effect, condition in bearer.conditions() if bearer else ():
            for rule in condition.modifiers:
                if bearer and rule.incoming == incoming and tags >= set(rule.tags):
                    yield _Match(bearer, other, effect, condition, rule)


def _situation(me: Fighter, tags: Set[str], attack: Attack | None) -> Situation:
    """Once an attack is judged, its outcome and its advantage are those of its roll to hit."""
    weapon = attack.weapon if attack else None
    situation = Situation(me, tags={*tags, *(weapon.traits if weapon else ())})
    situation.types = weapon.types if weapon else tags
    if attack and attack.outcome:
        situation.outcome, situation.margin = attack.outcome.degree, attack.outcome.margin
        situation.advantage = attack.outcome.advantage
    return situation


def _situation_of(roll: Roll) -> Situation:
    """One who resists is tested against the action that it resists, as for a save on a spell."""
    run = roll.roller.run
    theirs: Iterable[str] = run.act.tags if run.act and "resist" in roll.tags else ()
    if "save" in roll.tags and (against := rolls.resisted(run)) is not None:
        theirs = against
    return _situation(roll.roller, {*roll.tags, *theirs}, roll.attack)


def standing_modifiers(me: Fighter, tags: Set[str]) -> Iterator[tuple[str, int, str, int]]:
    """What would change a roll with these tags if it were made now, at nobody. Nothing is used up.

    Each is a name, a number to add, any dice to add, and advantage.
    """
    for match in _matches(me, None, tags):
        if not match.is_tested or match.holds(_situation(me, tags, None)):
            dice, number = match.amount()
            thrown, number = (
                (str(dice), number) if rolls.has_dice(dice) else ("", number + rolls.highest(dice))
            )
            yield match.name, number + match.rule.bonus, thrown, match.rule.advantage


@book.listen(order="first")
def conditions_change_rolls(roll: Roll) -> None:
    """Advantage and plain bonuses come now. The rest waits until the roll's advantage is known."""
    me, run = roll.roller, roll.roller.run
    if run.is_plain and not (me.creature.effects or (roll.target and roll.target.creature.effects)):
        return
    matches, later = list(_matches(me, roll.target, roll.tags)), []
    is_damage = "damage" in roll.tags
    kept = [each.effect for each in matches if is_damage and each.is_a_part]
    used = []
    for match in matches:
        rule, is_tested = match.rule, match.is_tested
        if match.other is None and "resist" in roll.tags and run.act and run.act.me != me:
            match.other = run.act.me
        holds = not is_tested or match.holds(_situation_of(roll))
        if holds and rule.advantage:
            roll.favor(match.name, rule.advantage)
        roll.maximum |= holds and rule.maximum
        if _ADDED in roll.tags or (is_damage and match.is_a_part):
            continue
        if is_tested or rule.add is not None:
            later.append(match)
        elif rule.bonus:
            roll.add(match.name, rule.bonus)
        if holds and match.effect not in kept and (rule.advantage or match not in later):
            used.append(match)
    for match in used:
        match.use()
    if later:
        run.memory[roll] = None, later


@book.listen(order="last")
def conditions_add_to_rolls(roll: Roll) -> None:
    """A bonus die is thrown first, so that the roll's own line holds its whole total."""
    me, memory = roll.roller, roll.roller.run.memory
    if roll not in memory:
        return
    situation = _situation_of(roll)
    if roll.advantages and not situation.outcome:
        situation.advantage = rolls.net_advantage(roll)
    for match in [each for each in memory.pop(roll)[1] if each.holds(situation)]:
        dice, number = match.amount()
        number += match.rule.bonus + roll_alone(me, dice, BONUS_DIE, secret=roll.secret)
        roll.add(match.name, number)
        match.use()


@book.listen(order="early")
def conditions_add_to_damage(harm: Harm) -> None:
    """A modifier adds one part to each blow of an action, however many rolls make that up."""
    source, target, act = harm.source, harm.target, harm.target.run.act
    if source is None or source == target or not harm.tags:
        return
    if not (source.conditions() or target.conditions()):
        return
    tags = {"damage", *harm.tags}
    if act and act.me == source:
        tags.update((act.action.id, "reaction" if act.cause else "action"))
    situation = _situation(source, tags | tags_of(harm), harm.attack)
    situation.types, situation.damage = harm.types, harm.left
    is_area = act and act.ability and act.ability.area is not None and not harm.attack
    shared = act.scratch(_SharedDice) if act and is_area else _SharedDice()
    matches = [each for each in _matches(source, target, tags) if each.is_a_part]
    secret = bool(is_area) and not source.perceives(target)
    for match in [each for each in matches if each.holds(situation)]:
        key, (dice, number) = (match.condition.id, match.rule, secret), match.amount()
        if not rolls.has_dice(dice):
            shared[key] = rolls.highest(dice)
        elif key not in shared:
            aimed = None if is_area else target
            rolled = rolls.roll(
                source, dice, "damage",
                tags=(_ADDED,), target=aimed, attack=harm.attack, secret=secret,
            )  # fmt: skip
            shared[key] = rolled.total
        amount = shared[key] + number + match.rule.bonus
        is_halved = harm.consequence is not None and harm.consequence.half
        harm.add(match.name, amount // 2 if is_halved else amount, match.rule.types or None)
        match.use()
