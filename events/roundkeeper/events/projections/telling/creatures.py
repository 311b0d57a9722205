"""What a seat is told of creatures' wounds, and of what they bear, carry and learn."""

from msgspec.structs import replace

from roundkeeper.events.log import events as ev
from roundkeeper.events.projections.creature_view import effect_view
from roundkeeper.events.projections.telling.rules import if_seen, if_seen_acting, rule
from roundkeeper.events.projections.view import sentence
from roundkeeper.events.projections.wording import Writer
from roundkeeper.events.projections.wording.creatures import why_it_ended
from roundkeeper.events.projections.wording.damage import known_cause, known_parts
from roundkeeper.events.wire import events as told
from roundkeeper.events.wire.views import FactView


@rule
def _damage_taken(writer: Writer, event: ev.DamageTaken) -> told.DamageTaken:
    parts = known_parts(writer, event)
    seen = told.DamageTaken(
        writer.seq,
        event.creature,
        event.dealt,
        types=event.types,
        source=if_seen_acting(writer, event.source),
        cause=known_cause(writer, event),
        parts=parts if len(parts) > 1 else (),
    )
    if not writer.knows(event.creature):
        return seen
    return replace(
        seen, amount=event.amount, hp=event.hp, temp_hp=event.temp_hp, soaked=event.soaked
    )


@rule
def _max_hp_changed(writer: Writer, event: ev.MaxHpChanged) -> told.MaxHpChanged:
    numbers = (event.max_hp, event.hp) if writer.knows(event.creature) else ()
    return told.MaxHpChanged(writer.seq, event.creature, *numbers)


@rule
def _healed(writer: Writer, event: ev.Healed) -> told.Healed:
    if not writer.knows(event.creature):
        return told.Healed(writer.seq, event.creature)
    before = writer.playback.before().creatures[event.creature]
    helped = event.temp_hp > before.temp_hp if event.temporary else before.hp < before.max_hp
    return told.Healed(
        writer.seq,
        event.creature,
        source=if_seen_acting(writer, event.source),
        amount=event.amount if helped or writer.sight.gm else None,
        hp=event.hp,
        temp_hp=event.temp_hp,
        temporary=event.temporary,
    )


@rule
def _rested(writer: Writer, event: ev.Rested) -> told.Rested:
    return told.Rested(writer.seq, event.creature, event.short)


@rule
def _effect_applied(writer: Writer, event: ev.EffectApplied) -> told.EffectApplied:
    known = writer.knows(event.creature)
    effect = effect_view(event.effect, writer.scene, writer.sight, known=known)
    return told.EffectApplied(writer.seq, event.creature, effect)


@rule
def _effect_ended(writer: Writer, event: ev.EffectEnded) -> told.EffectEnded:
    return told.EffectEnded(writer.seq, event.creature, event.effect, why_it_ended(writer, event))


@rule
def _item_moved(writer: Writer, event: ev.ItemMoved) -> told.ItemMoved:
    known = writer.knows(event.source) or writer.knows(event.holder)
    # A line says who gave an item up, but not what it was taken out of.
    source = event.source if writer.sight.gm or event.source in writer.scene.creatures else None
    item = told.Named(event.item.title, event.item.id if known else None)
    return told.ItemMoved(writer.seq, item, if_seen(writer, source), if_seen(writer, event.holder))


@rule
def _fact_learned(writer: Writer, event: ev.FactLearned) -> told.FactLearned:
    fact, sight = event.fact, writer.sight
    text = sentence(sight.words(fact.text, writer.scene))
    knower, about = if_seen(writer, fact.knower), if_seen(writer, fact.about)
    return told.FactLearned(writer.seq, FactView(text, knower, about, sight.gm and fact.false))


@rule
def _noted(writer: Writer, event: ev.Noted) -> told.Noted:
    return told.Noted(writer.seq, sentence(writer.sight.words(event.text, writer.scene)))
