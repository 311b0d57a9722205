"""The eventsourcing library on SQLite, with small events and a fold that mutates."""

import dataclasses
import random

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, AggregateEvent

KINDS = (
    *("Moved", "Pushed", "Teleported", "Damaged", "Burned", "Healed", "Rested", "ApSpent"),
    *("ApRestored", "Stunned", "Poisoned", "Cured", "Attacked", "Missed", "TurnEnded"),
)


@dataclasses.dataclass(slots=True)
class Creature:
    hp: int = 40
    ap: int = 3
    x: int = 0
    y: int = 0
    rolls: int = 0
    conditions: set = dataclasses.field(default_factory=set)


def place(event, table):
    creature = table.creatures[event.who]
    creature.x, creature.y = event.x, event.y


def change_hp(event, table):
    table.creatures[event.who].hp += event.amount


def change_ap(event, table):
    table.creatures[event.who].ap += event.amount


def toggle(event, table):
    table.creatures[event.who].conditions ^= {event.condition}


def roll(event, table):
    table.creatures[event.who].rolls += event.roll + event.target


# Fifteen event types in five shapes.
SHAPES = [(place, {"x": int, "y": int})] * 3 + [(change_hp, {"amount": int})] * 4
SHAPES += [(change_ap, {"amount": int})] * 2 + [(toggle, {"condition": str})] * 3
SHAPES += [(roll, {"target": int, "roll": int})] * 3
EVENTS = []
for name, (fold, shape) in zip(KINDS, SHAPES, strict=True):
    fields = [("who", int), ("cause", str), *shape.items()]
    namespace = {"apply": fold, "__module__": __name__}
    globals()[name] = dataclasses.make_dataclass(  # eventsourcing finds classes by name
        name, fields, bases=(AggregateEvent,), frozen=True, namespace=namespace
    )
    EVENTS.append(globals()[name])


class Table(Aggregate):
    def __init__(self):
        self.creatures = [Creature() for _ in range(12)]


def stored(file, count):
    """Store `count` events, and give a function that rebuilds the table from them."""
    app = Application(env={"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": file})
    table, rng = Table(), random.Random(1)
    for n in range(count):
        kind = rng.randrange(len(KINDS))
        values = {
            field: rng.randrange(20) if type_ is int else rng.choice(["prone", "blessed"])
            for field, type_ in SHAPES[kind][1].items()
        }
        table.trigger_event(EVENTS[kind], who=rng.randrange(12), cause=f"command-{n}", **values)
    app.save(table)

    def rebuild():
        assert app.repository.get(table.id).creatures == table.creatures

    return rebuild
