"""What a seat is shown of one creature: its outside, and its sheet if the seat knows it."""

from collections.abc import Iterator

from msgspec.structs import replace

from roundkeeper.events.model.definitions import Condition, Item, find
from roundkeeper.events.model.durations import duration
from roundkeeper.events.model.state import HIDDEN, Creature, Effect, Encounter
from roundkeeper.events.projections.fields import SIGHT, Fields
from roundkeeper.events.projections.sight import Sight
from roundkeeper.events.wire.views import CreatureView, EffectView, Health


def creature_view(creature: Creature, encounter: Encounter, sight: Sight) -> CreatureView:
    fields = SHEET if sight.knows(creature) else OUTSIDE
    return CreatureView(**fields.values(creature, encounter, sight))


def mentions(creature: Creature) -> Iterator[str | None]:
    """The creatures and conditions that its view may name. A change to one can change the view."""
    yield from creature.hidden_from
    for item in creature.items:
        yield from item.hidden_from
    for effect in creature.effects:
        yield effect.name
        yield effect.source
        if effect.ends:
            yield effect.ends.creature
        if effect.trigger:
            yield effect.trigger.creature


def is_shown(who: str | None, encounter: Encounter, sight: Sight) -> bool:
    """Whether this is a creature that is present, and that the seat sees."""
    return who in encounter.creatures and who not in sight.unseen


def health_of(hp: int, max_hp: int) -> Health:
    if hp <= 0:
        return "down"
    if hp * 2 > max_hp:
        return "hurt" if hp < max_hp else "unhurt"
    return "bloodied" if hp * 4 > max_hp else "critical"


def _health_shown(creature: Creature) -> Health:
    """What kills outright leaves hit points as they were."""
    is_dead = any(each.name == "dead" and not each.secret for each in creature.effects)
    return "down" if is_dead else health_of(creature.hp, creature.max_hp)


def effect_title(effect: Effect, encounter: Encounter) -> str:
    """What the log and the sheet call an effect."""
    if effect.label:
        return effect.label
    title = (find(Condition, effect.name, encounter.definitions) or Condition(effect.name)).title
    return f"{title} (level {effect.level})" if effect.level else title


def effect_view(effect: Effect, encounter: Encounter, sight: Sight, *, known: bool) -> EffectView:
    """`known` is whether the seat knows the effect's bearer."""
    ends, waits = "", ""
    if (timer := effect.ends) and timer.by_clock:
        ends = f"for {duration(timer.count)}"
    elif timer:
        seen = is_shown(timer.creature, encounter, sight)
        whose = f"{sight.name(timer.creature, encounter)}'s" if seen else "another's"
        verb = "start" if timer.on == "turn_start" else "end"
        when = f"has {verb}ed {timer.count} more times" if timer.count > 1 else f"{verb}s"
        ends = f"until {whose} turn {when}"
    if known and (trigger := effect.trigger):
        who = sight.name(trigger.creature, encounter) if trigger.creature else "an enemy"
        waits = (
            trigger.text or "the GM's word" if trigger.kind == "text" else f"{who} {trigger.kind}"
        )
    source = effect.source if is_shown(effect.source, encounter, sight) else None
    title = effect_title(effect, encounter)
    label = "" if title == effect.name and not effect.level else title
    return EffectView(effect.id, effect.name, effect.level, source, ends, waits, label)


def _effects(creature: Creature, encounter: Encounter, sight: Sight) -> tuple[EffectView, ...]:
    known = sight.knows(creature)
    return tuple(
        effect_view(effect, encounter, sight, known=known)
        for effect in creature.effects
        if _shows_effect(creature, effect, encounter, sight)
    )


def _shows_effect(creature: Creature, effect: Effect, encounter: Encounter, sight: Sight) -> bool:
    if effect.unlisted or sight.gm or not effect.secret:
        return not effect.unlisted
    # If it is hidden only from creatures that the player cannot see, that would give them away.
    fooled = creature.hidden_from if effect.name == HIDDEN else ()
    return sight.knows(creature) and (not fooled or bool(_shown(fooled, encounter, sight)))


def _shown(creatures: tuple[str, ...], encounter: Encounter, sight: Sight) -> tuple[str, ...]:
    return tuple(who for who in creatures if is_shown(who, encounter, sight))


def _items(creature: Creature, encounter: Encounter, sight: Sight) -> tuple[Item, ...]:
    return tuple(
        replace(item, hidden_from=_shown(item.hidden_from, encounter, sight))
        if item.hidden_from
        else item
        for item in creature.items
    )


def _learned_hp(creature: Creature, encounter: Encounter, sight: Sight) -> int | None:
    """A seat that has learned a creature's HP follows it from then on."""
    return creature.hp if sight.learned and "hp" in sight.stats_of(creature.id) else None


def _learned_stats(creature: Creature, encounter: Encounter, sight: Sight) -> dict[str, int]:
    return {stat: value for stat, value in sight.stats_of(creature.id).items() if stat != "hp"}


def _outward_fields() -> Fields:
    fields = Fields(CreatureView)
    fields.copy("name", "side", "size", "at", "portrait")
    fields.add("health", lambda c, _, __: _health_shown(c), "hp", "max_hp", "effects")
    fields.add("effects", _effects, "hidden_from", SIGHT)
    return fields


OUTSIDE = _outward_fields()
"""For a seat that only sees the creature."""
OUTSIDE.add("hp", _learned_hp)
OUTSIDE.add("stats", _learned_stats)

SHEET = _outward_fields()
"""For a seat that knows the creature."""
SHEET.copy("hp", "max_hp", "temp_hp", "player", "initiative", "pools", "stats", "traits")
SHEET.copy("abilities", "standing", "bot", "features", "tie_break")
SHEET.copy("resistances", "immunities", "vulnerabilities")
SHEET.add("items", _items, SIGHT)
SHEET.add("hidden_from", lambda c, encounter, sight: _shown(c.hidden_from, encounter, sight), SIGHT)
SHEET.add("hidden", lambda c, _, sight: sight.gm and c.hidden)
SHEET.add("group", lambda c, _, sight: c.group if sight.gm else None)
SHEET.add("notes", lambda c, _, sight: c.notes if sight.gm else "")
