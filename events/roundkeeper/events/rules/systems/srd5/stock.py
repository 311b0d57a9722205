"""Gear and the demo. The creatures and spells are in `pack.yaml`."""

from roundkeeper.events.rules.kit import CreatureSpec, EncounterSpec, Item

GEAR: tuple[Item, ...] = ()
DEMO = EncounterSpec(
    rules="srd5",
    creatures=(CreatureSpec(name="Ana", player="red", hp=10), CreatureSpec(name="Orc", hp=15)),
)
