"""Gear, creatures and the demo."""

from roundkeeper.events.rules.kit import Consequence, CreatureSpec, EncounterSpec, Item, Map, Thing

GEAR = (
    Item("small", "small weapon", damage="1d4", cost=1),
    Item("medium", "medium weapon", damage="2d4", cost=2, reach=2),
    Item("huge", "huge weapon", damage="1d4+4", cost=3, reach=2, hands=2),
    Item("long", "long weapon", damage="1d10", cost=3, reach=3, hands=2),
    Item("gun", damage="1d8", cost=2, range=20),
    Item("rifle", damage="1d12", cost=3, range=30, hands=2),
    Item("shield", text="Gives a block bonus of 2 while held."),
    Item("vial", "healing vial", traits=("consumable",), effects=(Consequence(heal=5),)),
    Item("lockpicks", traits=("tool",)),
    Item("snare", traits=("tool", "consumable"), effects=(Consequence(damage="1d6"),)),
)

CREATURES = (
    CreatureSpec(
        id="cutpurse",
        name="Cutpurse",
        hp=12,
        stats={"agility": 2},
        items=(Item("knife", like="small", held=True),),
    ),
    CreatureSpec(
        id="marauder",
        name="Marauder",
        hp=18,
        stats={"power": 3, "armor": 2},
        items=(Item("axe", like="medium", held=True),),
    ),
    CreatureSpec(
        id="sharpshooter",
        name="Sharpshooter",
        hp=18,
        stats={"agility": 1},
        items=(Item("rifle", held=True), Item("knife", like="small")),
    ),
    CreatureSpec(
        id="troll",
        name="Troll",
        hp=24,
        size="large",
        stats={"power": 5, "agility": -1, "armor": 3},
        items=(Item("club", like="huge", held=True),),
    ),
)

DEMO = EncounterSpec(
    rules="five-ap",
    name="Ambush at the ford",
    map=Map(
        14,
        10,
        walls=frozenset({(10, 0), (10, 1), (10, 2), (11, 2), (13, 2), (3, 8), (4, 8)}),
        cover=frozenset({(2, 1), (3, 1), (9, 7)}),
        difficult=frozenset((x, y) for x in (6, 7) for y in range(10) if y not in (4, 5)),
    ),
    objects=(
        Thing("gate", "Toll gate", "door", (12, 2)),
        Thing("chest", "Toll chest", "container", (12, 0), locked=True, dc=10),
    ),
    creatures=(
        CreatureSpec(
            name="Ana",
            player="red",
            hp=22,
            at=(4, 4),
            initiative=18,
            stats={"power": 3, "agility": 1, "armor": 2},
            items=(Item("sword", like="medium", held=True), Item("shield", held=True), "vial"),
        ),
        CreatureSpec(
            name="Bo",
            player="blue",
            hp=18,
            at=(3, 6),
            initiative=12,
            stats={"agility": 3},
            items=(
                Item("pistol", like="gun", held=True),
                Item("dagger", like="small"),
                "lockpicks",
                "snare",
            ),
        ),
        CreatureSpec(like="marauder", at=(8, 4), initiative=14),
        CreatureSpec(like="cutpurse", at=(9, 6), initiative=8),
    ),
)
