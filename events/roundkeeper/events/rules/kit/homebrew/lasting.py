"""Conditions that data gives and cures, and how long they last."""

from roundkeeper.events.model import limits
from roundkeeper.events.model.naming import name_key
from roundkeeper.events.model.state import Effect
from roundkeeper.events.rules.kit import effects, rolls
from roundkeeper.events.rules.kit.effect_data import EffectData
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import checking, concentration
from roundkeeper.events.rules.kit.rulebook import Rulebook
from roundkeeper.events.rules.kit.run import Run
from roundkeeper.events.rules.kit.stages import Befalls, TurnOver
from roundkeeper.events.rules.kit.vocabulary import homebrew_in

book = Rulebook()


@book.listen(order="early")
def cures_and_conditions(befalls: Befalls) -> None:
    who, each = befalls.fighter, befalls.consequence
    if each.cure:
        cured = (name_key(each.cure), name_key(_spelled(who.run, each.cure)))
        for effect in who.creature.effects:
            if name_key(effect.name) in cured:
                effects.end(who, effect, befalls.cause)
    if each.condition:
        bestow(befalls, who, _spelled(who.run, each.condition))


class SaveEnds(EffectData, frozen=True):
    """The save that rids a bearer of an effect, with the DC as it was when that was applied."""

    save_stat: str = ""
    save_dc: int = 0


def bestow(befalls: Befalls, bearer: Fighter, name: str, label: str = "") -> Effect | None:
    """Apply an effect that lasts for as long as the entry says, and give it if it takes hold."""
    each, source = befalls.consequence, befalls.situation.me
    ending = effects.turn_start if each.until == "turn_start" else effects.next_turn_end
    timer = source if source and each.timed_by == "user" else bearer
    is_held = befalls.concentration and source is not None and not each.outlasts
    if source and is_held and concentration.is_broken(source):
        return None
    is_the_condition = each.condition and name == _spelled(bearer.run, each.condition)
    save = each.save_ends if is_the_condition else None
    effect = effects.apply(
        bearer,
        name,
        source=source,
        ends=ending(timer, each.rounds) if each.rounds else None,
        until=("source_out",) if is_held else (),
        level=_level(befalls) if is_the_condition else 0,
        data=SaveEnds(save.save or "", checking.dc_of(save, befalls.situation)) if save else None,
        label=label,
        concentration=is_held,
    )
    if effect and source and is_held:
        concentration.hold(source, befalls.cause)
    return effect


def _level(befalls: Befalls) -> int:
    level, situation = befalls.consequence.level, befalls.situation
    has_dice = rolls.has_dice(situation.amount(level)[0])
    number = befalls.amount(level, "level") if has_dice else situation.number(level)
    return max(0, min(number, limits.NUMBER))


@book.listen()
def a_save_may_end_an_effect(over: TurnOver) -> None:
    who, run = over.fighter, over.fighter.run
    for effect in who.creature.effects:
        if "save_stat" in effect.data and effect in who.creature.effects:
            if run.system.is_dead(who) or (run.system.is_out(who) and not who.creature.player):
                return
            save, source = SaveEnds.of(effect), run.fighter(effect.source)
            condition = run.system.condition(run.state, effect.name)
            title = effect.label or (condition.title if condition else effect.name)
            label = "save" if effect.secret else f"save against {title}"
            if rolls.save(who, save.save_stat, save.save_dc, label, source=source).won:
                effects.end(who, effect, who, " shakes it off")


def _spelled(run: Run, name: str) -> str:
    """An item or a trap may have been written before the condition that it names."""
    return homebrew_in(run.system, run.state).vocabulary.spell("condition", name)
