"""The words for damage and healing, with the arithmetic for those who may see it."""

from roundkeeper.events.log import events as ev
from roundkeeper.events.model.naming import id_from
from roundkeeper.events.model.state import Creature
from roundkeeper.events.projections.sight import UNSEEN
from roundkeeper.events.projections.wording.writer import Writer, plain, terms, wording


@wording
def _damage_taken(writer: Writer, event: ev.DamageTaken) -> None:
    who = event.creature
    if not writer.sight.sees(who):
        return
    known = writer.knows(who)
    parts = known_parts(writer, event) if event.parts else ()
    if known and event.soaked:
        parts = (*(parts or (("", event.dealt),)), *((why, -n) for why, n in event.soaked))
    joint = " and " if event.part_types else " "
    kinds = f" {joint.join(event.types)}" if event.types and all(event.part_types) else ""
    amount = f"takes {event.amount}" if known else f"is hit for {event.dealt}"
    text = f"{writer.name(who)} {amount}{kinds} damage"
    if cause := known_cause(writer, event):
        text += f" from {plain(cause)}"
    if len(parts) > 1:
        text += f" ({terms(parts).removeprefix(' +').lstrip()})"
    writer.say(f"{text}{_hit_points(event) if known else ''}.", "damage")
    if event.hp <= 0:
        say_if_down(writer, writer.playback.before().creatures[who])


def say_if_down(writer: Writer, before: Creature) -> None:
    """For a creature that is left with no HP: tell a reader who is not shown its numbers."""
    if before.hp > 0 and not writer.knows(before.id):
        writer.say(f"{writer.name(before.id)} is down.", "damage")


def known_cause(writer: Writer, event: ev.DamageTaken) -> str:
    """What caused the damage, unless the reader cannot see its source."""
    if event.source is None or writer.sight.sees(event.source):
        return event.cause
    return UNSEEN if writer.sight.fog else ""


def known_parts(writer: Writer, event: ev.DamageTaken) -> tuple[ev.Modifier, ...]:
    """The terms of the damage that the reader may know, each with its types if they differ.

    A foe's own terms are summed by type, with no names. What a reaction took off keeps its name.
    """
    types = [" ".join(each) for each in event.part_types]
    types += [""] * (len(event.parts) - len(types))
    typed = zip(event.parts, types, strict=False)
    if event.source is None or writer.knows(event.source):
        return tuple(
            (f"{kind} from {why}" if kind and why and kind != why else kind or why, n)
            for (why, n), kind in typed
        )
    sums: dict[str, int] = {}
    reductions = []
    for (why, n), kind in typed:
        if n < 0 and _is_seen_reaction(writer, why):
            reductions.append((why, n))
        else:
            sums[kind] = sums.get(kind, 0) + n
    return (*sums.items(), *reductions)


def _is_seen_reaction(writer: Writer, name: str) -> bool:
    return any(
        type(event) is ev.ActionDeclared
        and event.reaction
        and writer.sight.sees(event.actor)
        and (id_from(plain(name)) == id_from(plain(event.action)) or f"uses {name}" in event.verb)
        for event in writer.playback.earlier_events()
    )


def _hit_points(event: ev.DamageTaken | ev.Healed) -> str:
    return f": {event.hp} HP{f' and {event.temp_hp} temporary' if event.temp_hp else ''}"


@wording
def _healed(writer: Writer, event: ev.Healed) -> None:
    if not writer.sight.sees(event.creature):
        return
    name, before = writer.name(event.creature), writer.playback.before().creatures[event.creature]
    restored = event.hp - before.hp
    if event.temporary and event.temp_hp > before.temp_hp:
        text = f"gains {event.amount} temporary HP"
    elif event.temporary and event.amount < 0:
        text = f"loses {-event.amount} temporary HP"
    elif event.temporary:
        text = "gains no more temporary HP"
    elif before.hp >= before.max_hp:
        text = "is already at full health"
    else:
        text = f"heals {restored}" + (
            f" of a possible {event.amount}" if restored < event.amount else ""
        )
    if writer.knows(event.creature):
        writer.say(f"{name} {text}{_hit_points(event)}.", "heal")
    elif restored:
        writer.say(f"{name} is healed.", "heal")


@wording
def _max_hp_changed(writer: Writer, event: ev.MaxHpChanged) -> None:
    if writer.sight.sees(event.creature):
        writer.say(_max_hp_in_words(writer, event), "effect")


def _max_hp_in_words(writer: Writer, event: ev.MaxHpChanged) -> str:
    """Which way it went and, for a reader who knows the creature's numbers, how far."""
    change = event.max_hp - writer.playback.before().creatures[event.creature].max_hp
    if not change:
        return f"{writer.name(event.creature)} drops to 0 HP."
    text = f"{writer.name(event.creature)}'s maximum HP {'rises' if change > 0 else 'falls'}"
    numbers = f" by {abs(change)}: {event.hp} of {event.max_hp} HP"
    return f"{text}{numbers if writer.knows(event.creature) else ''}."
