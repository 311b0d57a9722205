"""Conditions that data gives and cures, and how long they last."""

from msgspec.structs import replace

from roundkeeper.events.model import limits
from roundkeeper.events.model.definitions import Ability, Check, Consequence, Consequences, When
from roundkeeper.events.model.durations import after_minutes
from roundkeeper.events.model.naming import name_key
from roundkeeper.events.model.state import Effect, Ending
from roundkeeper.events.rules.kit import effects, rolls
from roundkeeper.events.rules.kit.consequences import befall
from roundkeeper.events.rules.kit.effect_data import EffectData
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import checking, concentration, max_hp, saving
from roundkeeper.events.rules.kit.homebrew.demands import table_uses
from roundkeeper.events.rules.kit.rulebook import Rulebook
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.kit.situations import Situation
from roundkeeper.events.rules.kit.stages import Befalls, EffectLost, TurnOver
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


class Terms(EffectData, frozen=True, omit_defaults=True):
    """What a condition keeps of the entry that gave it, with numbers as they were then."""

    save_stat: str = ""
    save_dc: int = 0
    save_against: tuple[str, ...] = ()
    """The ability's tags, such as `spell`."""
    save_advantage: When | None = None
    save_disadvantage: When | None = None
    save_fails: Consequences = ()
    extra: int = 0
    lasts_with: str = ""
    ability: str = ""
    """Its id, where `targets_held`, `then_immune` or `replaces` needs that."""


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


@book.listen()
def a_save_may_end_an_effect(over: TurnOver) -> None:
    who, system = over.fighter, over.fighter.run.system
    for effect in who.creature.effects:
        if "save_stat" in effect.data and effect in who.creature.effects:
            if system.is_dead(who) or (system.is_out(who) and not who.creature.player):
                return
            _save_against(who, effect)


def _save_against(who: Fighter, effect: Effect) -> None:
    run, terms = who.run, Terms.of(effect)
    source, condition = run.fighter(effect.source), run.system.condition(run.state, effect.name)
    title = effect.label or (condition.title if condition else effect.name)
    label = "save" if effect.secret else f"save against {title}"
    against = (*terms.save_against, effect.name, *(e.name for e in _lasting_with(who, effect)))
    against += source.creature.traits if source else ()
    stat, dc = terms.save_stat, terms.save_dc
    check = Check(save=stat, advantage=terms.save_advantage, disadvantage=terms.save_disadvantage)
    reason = "something" if effect.secret else title
    with checking.advantage_from(check, Situation(source, who), who, reason):
        outcome = rolls.save(who, stat, dc, label, source=source, against=against)
    if outcome.won:
        effects.end(who, effect, who, " shakes it off")
    elif terms.save_fails:
        befall(
            who, terms.save_fails,
            source=source, cause="a failed save", tags=terms.save_against,
            extra=terms.extra, concentration=effect.concentration,
        )  # fmt: skip


def _lasting_with(who: Fighter, effect: Effect) -> list[Effect]:
    tied = (each for each in who.creature.effects if each.data.get("lasts_with") == effect.name)
    return [each for each in tied if each.source == effect.source]


@book.listen(order="early")
def what_follows_an_ending(lost: EffectLost) -> None:
    """What lasted with it ends too. Being rid of one that a save could end counts as a save."""
    who, effect, run = lost.fighter, lost.effect, lost.fighter.run
    if who.id not in run.state.creatures:
        return
    if all(each.source != effect.source for each in who.effects(effect.name)):
        for each in _lasting_with(who, effect):
            effects.end(who, each, "what it came with has ended")
    if "save_stat" in effect.data and (user := run.fighter(effect.source)):
        used = (each for each in user.definitions(Ability) if each.id == effect.data.get("ability"))
        saving.make_immune(who, user, next(used, None))


def _spelled(run: Run, name: str) -> str:
    """An item or a trap may have been written before the condition that it names."""
    return homebrew_in(run.system, run.state).vocabulary.spell("condition", name)
