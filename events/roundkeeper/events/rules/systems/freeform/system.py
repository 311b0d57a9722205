"""The core rules of freeform."""

from roundkeeper.events.rules.kit import CreatureSpec, EncounterSpec, Pool, Rulebook, System


class Freeform(System):
    id = "freeform"
    name = "Freeform"
    credit = "For any game."
    text = ""
    rulebook = Rulebook()
    demo = EncounterSpec(
        rules="freeform",
        creatures=(CreatureSpec(name="Ana", player="red", hp=10), CreatureSpec(name="Orc", hp=15)),
    )
    pools = {"actions": Pool("actions", 1)}


SYSTEM = Freeform()
