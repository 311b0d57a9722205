"""Conditions that data gives and cures, and how long they last."""

from msgspec.structs import replace

from roundkeeper.events.model import limits
from roundkeeper.events.model.definitions import Consequence
from roundkeeper.events.model.durations import after_minutes
from roundkeeper.events.model.naming import name_key
from roundkeeper.events.model.state import Effect, Ending
from roundkeeper.events.rules.kit import effects, rolls
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import checking, concentration, max_hp
from roundkeeper.events.rules.kit.homebrew.demands import table_uses
from roundkeeper.events.rules.kit.homebrew.ending_early import Terms
from roundkeeper.events.rules.kit.rulebook import Rulebook
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.kit.stages import Befalls
from roundkeeper.events.rules.kit.vocabulary import homebrew_in

book = Rulebook(max_hp.book)

_DELIVERY_TAGS = frozenset(("attack", "melee", "ranged", "weapon", "harm"))
"""Tags that say how an ability arrived, and nothing about what it left behind."""


@book.listen(order="early")
def cures_and_conditions(befalls: Befalls) -> None:
    who, each = befalls.fighter, befalls.consequence
    if each.cure:
        cured = (name_key(each.cure), name_key(_spelled(who.run, each.cure)))
        for effect in who.creature.effects:
            if name_key(effect.name) in cured:
                effects.end(who, effect, befalls.cause)
    name = each.condition and _spelled(who.run, each.condition)
    if name and not bestow(befalls, who, name):
        return
    if each.max_hp is not None:
        max_hp.change(who, befalls.amount(each.max_hp, "maximum HP"), name)


def bestow(befalls: Befalls, bearer: Fighter, name: str, label: str = "") -> Effect | None:
    """Apply an effect that lasts for as long as the entry says, and give it if it takes hold."""
    each, source = befalls.consequence, befalls.situation.me
    is_held = befalls.concentration and source is not None and not each.outlasts
    if source and is_held and concentration.is_broken(source):
        return None
    is_the_condition = each.condition and name == _spelled(bearer.run, each.condition)
    terms = _terms(befalls) if is_the_condition else Terms()
    if befalls.ability and befalls.ability.replaces:
        terms = replace(terms, ability=befalls.ability.id)
    if terms.lasts_with and not bearer.effect(terms.lasts_with, source):
        return None
    effect = effects.apply(
        bearer,
        name,
        source=source,
        ends=_ending(each, source, bearer),
        until=(*(("source_out",) if is_held else ()), *each.ends_on),
        level=_level(befalls) if is_the_condition else 0,
        data=terms,
        label=label,
        concentration=is_held,
    )
    if effect and source and is_held:
        concentration.hold(source, befalls.cause)
    return effect


def _ending(each: Consequence, source: Fighter | None, bearer: Fighter) -> Ending | None:
    if each.minutes:
        return after_minutes(each.minutes, bearer.id)
    ending = effects.turn_start if each.until == "turn_start" else effects.next_turn_end
    timer = source if source and each.timed_by == "user" else bearer
    return ending(timer, each.rounds) if each.rounds else None


def _terms(befalls: Befalls) -> Terms:
    each, situation, ability = befalls.consequence, befalls.situation, befalls.ability
    run = befalls.fighter.run
    terms = Terms(lasts_with=_spelled(run, each.lasts_with) if each.lasts_with else "")
    if ability and (ability.then_immune or table_uses(run, "targets_held")):
        terms = replace(terms, ability=ability.id)
    kinds = {"spell", *run.system.spell_tags}.intersection(situation.tags)
    kinds.update(ability.tags if ability else ())
    condition = run.system.condition(run.state, _spelled(run, each.condition or ""))
    if each.save_ends or (condition and condition.effects):
        terms = replace(terms, save_against=tuple(sorted(kinds - _DELIVERY_TAGS)))
    if each.save_ends is None:
        return terms
    return replace(
        terms,
        save_stat=each.save_ends.save or "",
        save_dc=checking.dc_of(each.save_ends, situation),
        save_advantage=each.save_ends.advantage,
        save_disadvantage=each.save_ends.disadvantage,
        save_fails=each.save_fails,
        extra=situation.extra if each.save_fails else 0,
    )


def _level(befalls: Befalls) -> int:
    level, situation = befalls.consequence.level, befalls.situation
    has_dice = rolls.has_dice(situation.amount(level)[0])
    number = befalls.amount(level, "level") if has_dice else situation.number(level)
    return max(0, min(number, limits.NUMBER))


def _spelled(run: Run, name: str) -> str:
    """An item or a trap may have been written before the condition that it names."""
    return homebrew_in(run.system, run.state).vocabulary.spell("condition", name)
