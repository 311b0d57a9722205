"""A seat's view, built by listing what it is allowed. `patch` builds on the same parts."""

from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from roundkeeper.events.model.definitions import Ability, Condition, Definition, Item
from roundkeeper.events.model.state import HIDDEN, Creature, Effect, Encounter, Map, Thing
from roundkeeper.events.projections.sight import Sight, sight_of
from roundkeeper.events.wire.views import (
    CreatureView,
    EffectView,
    FactView,
    Health,
    MapView,
    PromptView,
    TurnView,
    View,
)


def view_of(encounter: Encounter, seat: str) -> View:
    sight = sight_of(encounter, seat)
    creatures = encounter.creatures.items()
    return replace(
        frame_of(encounter, sight, seat),
        creatures={
            who: creature_view(c, encounter, sight) for who, c in creatures if sight.sees(who)
        },
        map=map_view(encounter.map),
        objects=objects_view(encounter, sight),
        facts=facts_view(encounter, sight),
        definitions=definitions_view(encounter, sight),
    )


def frame_of(encounter: Encounter, sight: Sight, seat: str) -> View:
    """The small parts of a view: all but creatures, map, objects, facts and definitions."""
    melees = (tuple(filter(sight.sees, melee)) for melee in encounter.melees)
    return View(
        rules=encounter.rules,
        name=encounter.name,
        settings=encounter.settings,
        fight=encounter.fight,
        round=encounter.round,
        order=tuple(who for who in encounter.order if _is_shown(who, encounter, sight)),
        creatures={},
        turn=turn_view(encounter, sight),
        picture=encounter.picture,
        melees=tuple(melee for melee in melees if len(melee) > 1),
        typed_dice=tuple(each for each in encounter.typed_dice if sight.gm or each == seat),
        clock_paused=encounter.clock_paused,
        bots_paused=sight.gm and encounter.bots_paused,
        **questions_view(encounter, sight),
    )


def questions_view(encounter: Encounter, sight: Sight) -> dict[str, Any]:
    """The fields of a view that say who is asked what. `prompts` is always among them."""
    fields: dict[str, Any] = {"prompts": {}}
    for p in encounter.prompts.values():
        if not sight.sees(p.creature):
            continue
        if p.kind == "ruling":
            fields["waiting_for_gm"] = True
        else:
            fields["waiting"] = (*fields.get("waiting", ()), p.creature)
        if sight.gm or (p.kind != "ruling" and sight.controls(p.creature)):
            text = sentence(sight.words(p.text, encounter))
            shown = PromptView(p.creature, p.kind, text, p.choices, p.default, p.dice, p.deadline)
            fields["prompts"][p.id] = shown
    return fields


def sentence(text: str) -> str:
    """Names keep their own case, so only the word for the unseen is given a capital."""
    return f"S{text[1:]}" if text.startswith("something") else text


def _is_shown(who: str | None, encounter: Encounter, sight: Sight) -> bool:
    return who is not None and who in encounter.creatures and sight.sees(who)


def turn_view(encounter: Encounter, sight: Sight) -> TurnView | None:
    turn = encounter.turn
    if turn is None:
        return None
    return TurnView(turn.id, turn.creature if _is_shown(turn.creature, encounter, sight) else None)


def health_of(hp: int, max_hp: int) -> Health:
    if hp <= 0:
        return "down"
    if hp * 2 > max_hp:
        return "hurt" if hp < max_hp else "unhurt"
    return "bloodied" if hp * 4 > max_hp else "critical"


def creature_view(creature: Creature, encounter: Encounter, sight: Sight) -> CreatureView:
    known = sight.knows(creature)
    outside = CreatureView(
        creature.name,
        creature.side,
        creature.size,
        health_of(creature.hp, creature.max_hp),
        creature.at,
        effects_view(creature, encounter, sight),
    )
    if not known:
        stats = sight.stats_of(creature.id) if sight.learned else {}
        follows_hp = stats.pop("hp", None) is not None
        return replace(outside, stats=stats, hp=creature.hp if follows_hp else None)

    def shown(creatures: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(who for who in creatures if _is_shown(who, encounter, sight))

    return replace(
        outside,
        hp=creature.hp,
        max_hp=creature.max_hp,
        temp_hp=creature.temp_hp,
        player=creature.player,
        initiative=creature.initiative,
        pools=creature.pools,
        stats=creature.stats,
        traits=creature.traits,
        items=tuple(
            replace(item, hidden_from=shown(item.hidden_from)) if item.hidden_from else item
            for item in creature.items
        ),
        abilities=creature.abilities,
        standing=creature.standing,
        bot=creature.bot,
        hidden=sight.gm and creature.hidden,
        hidden_from=shown(creature.hidden_from),
        notes=creature.notes if sight.gm else "",
    )


def effects_view(creature: Creature, encounter: Encounter, sight: Sight) -> tuple[EffectView, ...]:
    return tuple(
        effect_view(effect, encounter, sight, known=sight.knows(creature))
        for effect in creature.effects
        if _bears_openly(creature, effect, encounter, sight)
    )


def _bears_openly(creature: Creature, effect: Effect, encounter: Encounter, sight: Sight) -> bool:
    if sight.gm or not effect.secret:
        return True
    # To be hidden from the unseen alone would tell a player that they are there.
    fooled = creature.hidden_from if effect.name == HIDDEN else ()
    unseen_alone = fooled and not any(_is_shown(who, encounter, sight) for who in fooled)
    return sight.knows(creature) and not unseen_alone


def effect_view(effect: Effect, encounter: Encounter, sight: Sight, *, known: bool) -> EffectView:
    ends, waits = "", ""
    if timer := effect.ends:
        seen = _is_shown(timer.creature, encounter, sight)
        whose = f"{sight.name(timer.creature, encounter)}'s" if seen else "another's"
        moment = "starts" if timer.on == "turn_start" else "ends"
        ends = f"until {whose} turn {moment}{f' ({timer.count} to go)' if timer.count > 1 else ''}"
    if known and (trigger := effect.trigger):
        who = sight.name(trigger.creature, encounter) if trigger.creature else "an enemy"
        waits = (
            trigger.text or "the GM's word" if trigger.kind == "text" else f"{who} {trigger.kind}"
        )
    source = effect.source if _is_shown(effect.source, encounter, sight) else None
    return EffectView(effect.id, effect.name, effect.level, source, ends, waits)


@lru_cache(maxsize=4)  # A table's seats tend to join together, and a large map is slow to sort.
def map_view(ground: Map | None) -> MapView | None:
    if ground is None:
        return None
    layers = (ground.walls, ground.cover, ground.difficult, ground.zero_gravity)
    return MapView(ground.width, ground.height, *map(sorted, layers))


def objects_view(encounter: Encounter, sight: Sight) -> dict[str, Thing]:
    if sight.gm:
        return encounter.objects
    things = encounter.objects.items()
    return {key: _outside_of(thing, encounter, sight) for key, thing in things if sight.sees(key)}


def _outside_of(thing: Thing, encounter: Encounter, sight: Sight) -> Thing:
    """A door or a chest does not show whether it is locked or trapped."""
    shows_state = thing.kind not in ("door", "container")
    return Thing(
        thing.id,
        thing.name,
        thing.kind,
        thing.at,
        solid=thing.solid,
        open=thing.open,
        active=thing.active or not shows_state,
        disabled=thing.disabled and shows_state,
        items=tuple(
            Item(item.id, item.name)
            for item in (thing.items if thing.open or thing.kind == "item" else ())
            if sight.finds(item.hidden_from, encounter)
        ),
    )


def facts_view(encounter: Encounter, sight: Sight) -> tuple[FactView, ...]:
    return tuple(
        FactView(
            sentence(sight.words(fact.text, encounter)),
            fact.knower,
            fact.about if fact.about and sight.sees(fact.about) else None,
            sight.gm and fact.false,
        )
        for fact in encounter.facts
        if sight.hears(fact) and not (fact.stat and fact.about in sight.unseen)
    )


def definitions_view(encounter: Encounter, sight: Sight) -> dict[str, Definition]:
    """Players read the abilities that they have, and the conditions that they can see."""
    if sight.gm or not encounter.definitions:
        return encounter.definitions
    abilities: set[str] = set()
    conditions: set[str] = set()
    for creature in encounter.creatures.values():
        if known := sight.knows(creature):
            abilities.update(creature.abilities)
        if creature.effects and sight.sees(creature.id):
            conditions.update(e.name for e in creature.effects if known or not e.secret)
    return {
        key: each
        for key, each in encounter.definitions.items()
        if (isinstance(each, Ability) and (each.everyone or key in abilities))
        or (isinstance(each, Condition) and key in conditions)
    }
