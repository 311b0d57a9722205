"""Conditions that end before their time: by a repeated save, or along with another."""

from roundkeeper.events.model.definitions import Ability, Check, Consequences, When
from roundkeeper.events.model.state import Effect
from roundkeeper.events.rules.kit import effects, rolls
from roundkeeper.events.rules.kit.consequences import befall
from roundkeeper.events.rules.kit.effect_data import EffectData
from roundkeeper.events.rules.kit.fighter import Fighter
from roundkeeper.events.rules.kit.homebrew import checking, saving
from roundkeeper.events.rules.kit.rulebook import Rulebook
from roundkeeper.events.rules.kit.situations import Situation
from roundkeeper.events.rules.kit.stages import EffectLost, TurnOver

book = Rulebook()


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
