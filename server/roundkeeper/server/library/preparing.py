"""From a scene to the draft at which it is prepared, and from a table back to a scene."""

from msgspec.structs import asdict, replace

from roundkeeper.events.model.catalogue import Index
from roundkeeper.events.model.definitions import CreatureSpec, Definition
from roundkeeper.events.model.definitions.creatures import id_of
from roundkeeper.events.model.specs import EncounterSpec
from roundkeeper.events.model.state import HIDDEN, Creature, Encounter, Thing, ThingSpec
from roundkeeper.events.rules.kit.homebrew import max_hp
from roundkeeper.events.rules.kit.vocabulary import SENSES
from roundkeeper.events.rules.registry import system
from roundkeeper.server.library.saving import fresh

_WHOLE_PARTY = CreatureSpec(id="the-party", name="The party", player="party", hp=1)


def draft_of(scene: EncounterSpec, table: Encounter) -> EncounterSpec:
    """A scene as it would be at `table`, with stand-ins that mark where the party arrives."""
    party = [each for each in table.creatures.values() if each.player]
    listed = {id_of(each): each for each in scene.creatures}
    stand_ins = [_stand_in(each, listed.get(each.id)) for each in party]
    places = {each.id for each in party}
    others = [each for each in scene.creatures if id_of(each) not in places]
    if not stand_ins and not any(each.player for each in others):
        stand_ins = [replace(_WHOLE_PARTY, count=max(len(scene.arrival), 1))]
    its_own = Index(scene.definitions)
    homebrew = (each for each in _homebrew(table) if not its_own.namesake(each))
    return replace(
        scene,
        settings=table.settings | scene.settings,
        packs=tuple(dict.fromkeys((*table.packs, *scene.packs))),
        definitions=(*homebrew, *scene.definitions),
        creatures=(*stand_ins, *others),
    )


def scene_of(state: Encounter, table: Encounter) -> EncounterSpec:
    """A table's state as a scene. If it is a draft, it leaves out what `table` has anyway."""
    creatures = tuple(
        _as_listed(each, state) for each in state.creatures.values() if not each.player
    )
    objects = tuple(map(_unfound, state.objects.values()))
    needed = Index(state.definitions.values()).closure([*creatures, *objects])
    inherited = [each for each in _homebrew(table) if each not in needed]
    kept = {each.id for each in creatures}
    # A scene keeps its fog wherever it is played, as losing it would give the map away.
    settings = {
        k: to for k, to in state.settings.items() if k == "fog" or to != table.settings.get(k)
    }
    return EncounterSpec(
        rules=state.rules,
        name=state.name,
        settings=settings,
        map=state.map,
        backdrop=state.backdrop,
        melees=tuple(tuple(who for who in melee if who in kept) for melee in state.melees),
        objects=objects,
        definitions=tuple(each for each in _homebrew(state) if each not in inherited),
        creatures=creatures,
        packs=tuple(state.packs),
        arrival=tuple(each.at for each in state.creatures.values() if each.player and each.at),
    )


def _stand_in(creature: Creature, listed: CreatureSpec | None) -> CreatureSpec:
    return CreatureSpec(
        id=creature.id,
        name=creature.name,
        player=creature.player,
        side=creature.side,
        hp=max(creature.max_hp, 1),
        size=creature.size,
        portrait=creature.portrait,
        stats={name: n for name, n in creature.stats.items() if name in SENSES},
        at=listed.at if listed else None,
    )


def _homebrew(table: Encounter) -> list[Definition]:
    """What a table has defined itself, and not copied from a pack or from its rules."""
    stock = system(table.rules).abilities if table.definitions else ()
    held = table.definitions.items()
    return [each for key, each in held if key not in table.borrowed and each not in stock]


def _as_listed(creature: Creature, state: Encounter) -> CreatureSpec:
    """It keeps its wounds and the conditions that the GM gave it, but nothing else of a fight."""
    kind = asdict(fresh(creature, state))
    given = (
        each.name
        for each in creature.effects
        if not (each.source or each.ends or each.held or each.data or each.name == HIDDEN)
    )
    return replace(
        CreatureSpec(**{name: kind[name] for name in CreatureSpec.__struct_fields__}),
        id=creature.id,
        name=creature.name,
        hp=min(creature.hp, max_hp.usual(creature)),
        max_hp=max_hp.usual(creature),
        temp_hp=creature.temp_hp,
        at=creature.at,
        hidden=creature.hidden,
        conditions=tuple(dict.fromkeys(given)),
        portrait=creature.portrait,
        group=creature.group,
    )


def _unfound(thing: Thing) -> ThingSpec:
    return ThingSpec(**asdict(replace(thing, found_by=())))
