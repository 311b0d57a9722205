"""The words for what the GM does, and for changes to the scene."""

from roundkeeper.events.log import events as ev
from roundkeeper.events.model.state import GM, Creature
from roundkeeper.events.projections.teller import Teller, plain, telling

_OUTWARD = ("name", "side", "at", "size")
_GMS_OWN = ("hidden", "hidden_from", "notes")
_LABELS = {"hp": "HP", "max_hp": "maximum HP", "temp_hp": "temporary HP", "at": "place"}
_TRAVELS = {
    "undo": "The GM undoes the last step",
    "redo": "The GM restores what was undone",
    "rewind": "The GM rewinds to #{}",
    "override": "The GM changes a roll, and the action is replayed",
}


def _listed(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return ", ".join(str(getattr(each, "id", each)) for each in value) or "none"
    return "none" if value is None else str(value)


@telling
def _scene_set(teller: Teller, event: ev.SceneSet) -> None:
    teller.say(f"The scene is set{event.name and ': '}{event.name}.")


@telling
def _settings_changed(teller: Teller, event: ev.SettingsChanged) -> None:
    rules = "; ".join(f"{plain(name)}: {_listed(value)}" for name, value in event.settings.items())
    teller.say(f"House rules are set ({rules}).", "ruling")


@telling
def _defined(teller: Teller, event: ev.Defined) -> None:
    kind = event.definition.__struct_config__.tag
    teller.confide(f"The {kind} {plain(event.definition.id)} is defined.")


@telling
def _map_set(teller: Teller, event: ev.MapSet) -> None:
    ground = event.map
    teller.confide(f"The map is {f'{ground.width} by {ground.height}' if ground else 'removed'}.")


@telling
def _terrain_painted(teller: Teller, event: ev.TerrainPainted) -> None:
    cells = "1 cell" if len(event.cells) == 1 else f"{len(event.cells)} cells"
    teller.confide(f"The GM paints {cells}: {plain(event.terrain or 'clear')}.")


@telling
def _picture_set(teller: Teller, event: ev.PictureSet) -> None:
    teller.confide(f"The GM {'sets' if event.seq else 'removes'} the background picture.")


@telling
def _creature_added(teller: Teller, event: ev.CreatureAdded) -> None:
    creature = event.creature
    if teller.sight.sees(creature.id):
        hp = f" with {creature.hp} HP" if teller.sight.knows(creature) else ""
        hidden = ", hidden" if creature.hidden and teller.sight.gm else ""
        teller.say(f"{creature.name} joins{hp}{hidden}.")


@telling
def _creature_removed(teller: Teller, event: ev.CreatureRemoved) -> None:
    if teller.earlier_sight.sees(event.creature):
        teller.say(f"{teller.before.creatures[event.creature].name} is removed.")


@telling
def _creature_adjusted(teller: Teller, event: ev.CreatureAdjusted) -> None:
    new, sight = event.creature, teller.sight
    if _tell_of_sight(teller, new.id) or not sight.sees(new.id):
        return
    old = teller.before.creatures[new.id]
    fields = [name for name in event.fields if sight.gm or name not in _GMS_OWN]
    if not sight.knows(new):
        fields = [name for name in fields if name in _OUTWARD]
    if changes := [change for name in fields for change in _changes(old, new, name)]:
        teller.say(f"The GM sets {old.name}'s {'; '.join(changes)}.", "ruling")


def _changes(old: Creature, new: Creature, field: str) -> list[str]:
    was, now = getattr(old, field), getattr(new, field)
    if was == now:
        return []
    if isinstance(now, dict):
        changed = [name for name in now if was.get(name) != now[name]]
        return [f"{plain(name)} to {now[name]} (was {was.get(name, 0)})" for name in changed]
    if field == "notes":
        return ["notes"]
    return [f"{_LABELS.get(field, plain(field))} to {_listed(now)} (was {_listed(was)})"]


def _tell_of_sight(teller: Teller, key: str) -> bool:
    """Say if something came into this seat's sight or left it."""
    saw, sees = teller.earlier_sight.sees(key), teller.sight.sees(key)
    if sees and not saw:
        teller.say(f"{teller.name(key)} comes into sight.")
    elif saw and not sees:
        teller.say(f"{teller.earlier_sight.name(key, teller.before)} is lost from sight.")
    return saw != sees


@telling
def _sight_changed(teller: Teller, event: ev.SightChanged) -> None:
    _tell_of_sight(teller, event.subject)
    sight, key = teller.sight, event.subject
    old = teller.before.creatures.get(key) or teller.before.objects[key]
    was, now = (
        [teller.name(who) for who in each.hidden_from if sight.sees(who)] for each in (old, event)
    )
    if sight.gm and event.hidden:
        finders = ", ".join(teller.name(who) for who in event.found_by)
        now.insert(0, f"the players{finders and ' but for '}{finders}")
    if sight.gm or (was != now and teller.knows(key)):
        state = f"hidden from {', '.join(now)}" if now else "in plain sight"
        teller.say(f"{teller.name(key)} is {state}.", "effect")


@telling
def _object_placed(teller: Teller, event: ev.ObjectPlaced) -> None:
    thing = event.object
    if thing.id in teller.before.objects:
        _tell_of_sight(teller, thing.id)
    elif thing.kind != "item":
        place = f" at {_listed(thing.at)}" if thing.at else ""
        teller.confide(f"{teller.name(thing.id)} is placed{place}.")


@telling
def _object_removed(teller: Teller, event: ev.ObjectRemoved) -> None:
    thing = teller.before.objects.get(event.object)
    if thing and (thing.items or thing.kind != "item") and teller.earlier_sight.sees(thing.id):
        teller.say(f"{thing.name or thing.id} is gone.")


@telling
def _melees_changed(teller: Teller, event: ev.MeleesChanged) -> None:
    def shown(melees: tuple[tuple[str, ...], ...]) -> list[str]:
        seen = ([teller.name(who) for who in each if teller.sight.sees(who)] for each in melees)
        return [", ".join(names) for names in seen if len(names) > 1]

    if (now := shown(event.melees)) != shown(teller.before.melees):
        teller.say(f"In melee: {'; '.join(now) or 'nobody'}.")


@telling
def _fight_started(teller: Teller, event: ev.FightStarted) -> None:
    teller.say("The fight begins.", "turn")


@telling
def _fight_ended(teller: Teller, event: ev.FightEnded) -> None:
    teller.say("The fight ends.", "turn")


@telling
def _rested(teller: Teller, event: ev.Rested) -> None:
    if teller.sight.sees(event.creature):
        teller.say(f"{teller.name(event.creature)} rests.")


@telling
def _order_set(teller: Teller, event: ev.OrderSet) -> None:
    def shown(order: tuple[str, ...]) -> list[str]:
        present = (who for who in order if who in teller.state.creatures)
        return [teller.name(who) for who in present if teller.sight.sees(who)]

    if teller.seq > 1 and (now := shown(event.order)) != shown(teller.before.order):
        teller.say(f"Turn order: {', '.join(now)}.")


@telling
def _ruling_made(teller: Teller, event: ev.RulingMade) -> None:
    reason = f": {event.reason}" if event.reason else "."
    if event.kind == "correction":
        teller.confide(f"The GM corrects #{event.amends}{reason}", "ruling")
    elif event.kind == "force":
        teller.confide(f"The GM sets the rules aside{reason}", "ruling")
    elif event.reason and (event.public or teller.sight.gm):
        teller.say(f"The GM rules{'' if event.public else ' in private'}{reason}", "ruling")


@telling
def _standing_set(teller: Teller, event: ev.StandingSet) -> None:
    if teller.sight.controls(event.creature):
        what = "every reaction" if event.reaction == "*" else plain(event.reaction)
        teller.say(f"{teller.name(event.creature)}'s standing answer for {what}: {event.answer}.")


@telling
def _dice_mode_set(teller: Teller, event: ev.DiceModeSet) -> None:
    if teller.reader in (GM, event.seat):
        who = "The GM" if event.seat == GM else event.seat
        teller.say(f"{who} now {'types in real dice' if event.typed else 'lets the server roll'}.")


@telling
def _pause_set(teller: Teller, event: ev.PauseSet) -> None:
    if event.clock != teller.before.clock_paused:
        teller.say(f"Time limits {'are paused' if event.clock else 'run again'}.", "ruling")
    if event.bots != teller.before.bots_paused:
        teller.confide(f"The bots {'are paused' if event.bots else 'play on'}.", "ruling")


@telling
def _annotated(teller: Teller, event: ev.Annotated) -> None:
    teller.confide(f"The GM's note on #{event.seq}: {event.text}")


@telling
def _rewound(teller: Teller, event: ev.Rewound) -> None:
    text = _TRAVELS[event.kind].format(event.to) + (", with fresh dice" if event.fresh_dice else "")
    teller.say(
        f"{text}: {event.reason}" if event.reason and teller.sight.gm else f"{text}.", "rewind"
    )
