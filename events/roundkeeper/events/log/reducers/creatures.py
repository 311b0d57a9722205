"""What happens to creatures."""

from msgspec.structs import replace

from roundkeeper.events.log import events as ev
from roundkeeper.events.log.reducers.base import reducer, with_creature, without
from roundkeeper.events.model.definitions import Item
from roundkeeper.events.model.state import Creature, Encounter


def _carrying(state: Encounter, who: str, item_id: str, item: Item | None) -> Encounter:
    """Replace, add or (given None) remove one item of a creature or an object."""
    holder = state.creatures.get(who) or state.objects[who]
    items = [item if old.id == item_id else old for old in holder.items]
    if all(old.id != item_id for old in holder.items):
        items.append(item)
    kept = tuple(each for each in items if each)
    if isinstance(holder, Creature):
        return with_creature(state, replace(holder, items=kept))
    return replace(state, objects={**state.objects, who: replace(holder, items=kept)})


@reducer
def _creature_added(state: Encounter, event: ev.CreatureAdded) -> Encounter:
    who = event.creature.id
    order = (*(other for other in state.order if other != who), who)
    return replace(
        with_creature(state, event.creature), order=order, departed=without(state.departed, who)
    )


@reducer
def _creature_removed(state: Encounter, event: ev.CreatureRemoved) -> Encounter:
    who = event.creature
    if state.round:
        departed = {**state.departed, who: state.creatures[who].initiative or 0}
        state = replace(state, departed=departed)
    else:
        state = replace(state, order=tuple(other for other in state.order if other != who))
    melees = (tuple(other for other in melee if other != who) for melee in state.melees)
    return replace(
        state,
        creatures=without(state.creatures, who),
        bystanders=without(state.bystanders, who),
        melees=tuple(melee for melee in melees if len(melee) > 1),
        facts=tuple(fact for fact in state.facts if who not in (fact.about, fact.knower)),
        prompts={key: prompt for key, prompt in state.prompts.items() if prompt.creature != who},
        marks=without(state.marks, f"own_turn\t{who}", f"rest\t{who}"),
        zones={
            key: replace(zone, creatures=tuple(other for other in zone.creatures if other != who))
            for key, zone in state.zones.items()
            if zone.source != who
        },
        calls={
            key: replace(call, creatures=others, results=without(call.results, who))
            for key, call in state.calls.items()
            if (others := tuple(other for other in call.creatures if other != who))
        },
    )


@reducer
def _creature_adjusted(state: Encounter, event: ev.CreatureAdjusted) -> Encounter:
    return with_creature(state, event.creature)


@reducer
def _pools_set(state: Encounter, event: ev.PoolsSet) -> Encounter:
    creature = state.creatures[event.creature]
    return with_creature(state, replace(creature, pools=creature.pools | event.pools))


@reducer
def _damage_taken(state: Encounter, event: ev.DamageTaken) -> Encounter:
    return with_creature(
        state, replace(state.creatures[event.creature], hp=event.hp, temp_hp=event.temp_hp)
    )


@reducer
def _healed(state: Encounter, event: ev.Healed) -> Encounter:
    return with_creature(
        state, replace(state.creatures[event.creature], hp=event.hp, temp_hp=event.temp_hp)
    )


@reducer
def _max_hp_changed(state: Encounter, event: ev.MaxHpChanged) -> Encounter:
    creature = state.creatures[event.creature]
    return with_creature(state, replace(creature, max_hp=event.max_hp, hp=event.hp))


@reducer
def _moved(state: Encounter, event: ev.Moved) -> Encounter:
    return with_creature(state, replace(state.creatures[event.creature], at=event.path[-1]))


@reducer
def _effect_applied(state: Encounter, event: ev.EffectApplied) -> Encounter:
    creature = state.creatures[event.creature]
    others = (effect for effect in creature.effects if effect.id != event.effect.id)
    return with_creature(state, replace(creature, effects=(*others, event.effect)))


@reducer
def _effect_changed(state: Encounter, event: ev.EffectChanged) -> Encounter:
    creature = state.creatures[event.creature]
    effects = (event.effect if old.id == event.effect.id else old for old in creature.effects)
    return with_creature(state, replace(creature, effects=tuple(effects)))


@reducer
def _effect_ended(state: Encounter, event: ev.EffectEnded) -> Encounter:
    creature = state.creatures[event.creature]
    effects = (effect for effect in creature.effects if effect.id != event.effect)
    return with_creature(state, replace(creature, effects=tuple(effects)))


@reducer
def _item_moved(state: Encounter, event: ev.ItemMoved) -> Encounter:
    if event.source and event.source != event.holder:
        state = _carrying(state, event.source, event.was or event.item.id, None)
    return _carrying(state, event.holder, event.item.id, event.item) if event.holder else state
