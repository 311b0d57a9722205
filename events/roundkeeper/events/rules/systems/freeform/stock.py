"""Gear and the demo. They belong to no game, and only show how yours might be written."""

from roundkeeper.events.rules.kit import (
    ActionDefinition,
    Check,
    Condition,
    Consequence,
    CreatureSpec,
    EncounterSpec,
    Item,
    Map,
    PoolDefinition,
    Thing,
)

GEAR = (Item("bandage", traits=("consumable",), effects=(Consequence(heal="1d4"),)),)

_REVOLVER = Item("revolver", damage="1d10", range=10, held=True)
_CROWBAR = Item("crowbar", damage="1d8", held=True)
_TEETH = Item("teeth", damage="1d6", hands=0, held=True)
_WAIL = ActionDefinition(
    "wail",
    text="Those who hear it lose their nerve.",
    targets="enemy",
    range=6,
    recharge=5,
    check=Check(save="will", dc=12),
    success=(Consequence(damage="1d4", pools={"nerve": -2}, condition="shaken", rounds=2),),
)

DEMO = EncounterSpec(
    rules="freeform",
    name="The lighthouse cellar",
    map=Map(12, 9, walls=frozenset((9, y) for y in range(9) if y != 4)),
    objects=(Thing("hatch", "Cellar door", "door", (9, 4)),),
    definitions=(
        PoolDefinition("nerve", "Nerve", max=10),
        Condition("shaken", "The GM says what it can no longer bring itself to do."),
        _WAIL,
    ),
    creatures=(
        CreatureSpec(
            name="Ana", player="red", hp=14, at=(2, 3), initiative=16,
            stats={"will": 2, "stride": 6}, abilities=("nerve",), items=(_REVOLVER, "bandage"),
        ),
        CreatureSpec(
            name="Bo", player="blue", hp=16, at=(2, 5), initiative=9,
            stats={"will": 0, "stride": 6}, abilities=("nerve",), items=(_CROWBAR, "bandage"),
        ),
        CreatureSpec(
            name="Drowned keeper", hp=18, at=(7, 4), initiative=12,
            stats={"stride": 4}, abilities=("wail",), items=(_TEETH,),
        ),
        CreatureSpec(name="Eel", hp=6, at=(6, 7), initiative=5, items=(_TEETH,)),
    ),
)  # fmt: skip
