"""A condition's `effects`: entries that befall its bearer again and again while it lasts."""

from msgspec.structs import replace

from roundkeeper.events.model import limits
from roundkeeper.events.model.definitions import Condition
from roundkeeper.events.model.state import Effect
from roundkeeper.events.rules.kit import effects
from roundkeeper.events.rules.kit.consequences import Befalling
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew.auras import origin_of
from roundkeeper.events.rules.kit.rulebook import Rulebook
from roundkeeper.events.rules.kit.run import is_dismissed
from roundkeeper.events.rules.kit.situations import Situation
from roundkeeper.events.rules.kit.stages import EffectLost, Struck, Targeted, TurnEnd, TurnStart
from roundkeeper.events.rules.kit.stages.harming import Harm, Landed

book = Rulebook()


@book.listen()
def conditions_act_as_a_turn_starts(turn: TurnStart) -> None:
    _act(turn.fighter, "turn_start")


@book.listen(order="early")
def conditions_act_as_a_turn_ends(turn: TurnEnd) -> None:
    _act(turn.fighter, "turn_end")


def act_in_a_lost_turn(fighter: Fighter) -> None:
    """A creature that loses its turn still bears its conditions."""
    if not is_dismissed(fighter.creature):
        _act(fighter, "turn_start")
        _act(fighter, "turn_end")


@book.listen()
def conditions_act_on_the_hurt(landed: Landed) -> None:
    harm = landed.harm
    if harm.taken and harm.target.id in harm.target.run.state.creatures:
        _end_if_betrayed(harm.target, harm.source)
        _act(harm.target, "hurt", harm)


@book.listen()
def conditions_act_on_an_attacker(struck: Struck) -> None:
    attack, act = struck.attack, struck.attack.attacker.run.act
    bearer, is_there = attack.target, attack.target.id in attack.target.run.state.creatures
    if act and "attack" in act.tags and attack.hit and not attack.avoided and is_there:
        for effect, condition in bearer.conditions():
            if "struck" in condition.on and _can_befall(attack.attacker):
                _befall(bearer, effect, condition, None, attack.attacker, act.tags)


@book.listen(order="late")
def a_condition_acts_as_it_ends(lost: EffectLost) -> None:
    bearer, run = lost.fighter, lost.fighter.run
    condition = run.system.condition(run.state, lost.effect.name)
    if condition and "ends" in condition.on and _can_befall(bearer):
        _befall(bearer, replace(lost.effect, concentration=False), condition, None)


@book.listen()
def an_attack_is_a_betrayal(targeted: Targeted) -> None:
    if "attack" in targeted.act.tags or "harm" in targeted.act.tags:
        _end_if_betrayed(targeted.target, targeted.act.me)


def _end_if_betrayed(bearer: Fighter, by: Fighter | None) -> None:
    """End what lasts until its source, or another of that side, harms the bearer."""
    for effect in bearer.creature.effects:
        source = bearer.run.fighter(effect.source) if "betrayed" in effect.until else None
        if by and source and not source.is_enemy(by):
            effects.end(bearer, effect, by, " turns on ", bearer)


def _act(bearer: Fighter, occasion: str, harm: Harm | None = None) -> None:
    run = bearer.run
    if bearer.id not in run.state.creatures or (run.is_plain and not bearer.creature.effects):
        return
    for effect, condition in bearer.conditions():
        is_due = condition.effects and occasion in (condition.on or ("turn_start",))
        if is_due and _can_befall(bearer) and bearer.has(effect.name):
            _befall(bearer, effect, condition, harm)


def _can_befall(bearer: Fighter) -> bool:
    run = bearer.run
    is_there = bearer.id in run.state.creatures and not run.system.is_dead(bearer)
    return is_there and run.depth < limits.REACTION_DEPTH


def _befall(
    bearer: Fighter,
    effect: Effect,
    condition: Condition,
    harm: Harm | None,
    attacker: Fighter | None = None,
    attack_tags: tuple[str, ...] = (),
) -> None:
    """The entries are those of whoever gave the condition. With nobody, they are the bearer's."""
    run = bearer.run
    source = run.fighter(effect.source) or origin_of(bearer, effect, condition)
    if condition.aura is not None and source == bearer:
        return
    who, tags = attacker or bearer, tuple(effect.data.get("save_against", ()))
    situation = Situation(source, who, (*tags, *attack_tags), extra=effect.level)
    if harm:
        taken = {each: amount for each in harm.types if (amount := harm.taken_as(each))}
        situation.damage, situation.damage_by_type = harm.taken, taken
        situation.types = tuple(taken)
    befalling = Befalling(who, situation, "" if effect.secret else condition.title, tags, {})
    befalling.secret = effect.secret or not source.perceives(who)
    befalling.concentration = effect.concentration
    outer, run.act, run.depth = run.act, None, run.depth + 1  # No action under way has a part.
    try:
        befalling.run(condition.effects)
    finally:
        run.act, run.depth = outer, run.depth - 1
