"""Gear and the demo. The creatures and spells are in `pack.yaml`."""

from typing import Literal

from roundkeeper.events.rules.kit import (
    Consequence,
    CreatureSpec,
    EncounterSpec,
    Item,
    Map,
    Thing,
    When,
)


def weapon(
    id: str,
    damage: str,
    traits: str = "",
    *,
    hands: Literal[1, 2] = 1,
    reach: int = 1,
    feet: tuple[int, int] | None = None,
) -> Item:
    """A row of the weapon table. `damage` is "1d6 piercing", and `feet` its two ranges."""
    dice, kind = damage.split()
    return Item(
        id,
        damage=dice,
        types=(kind,),
        traits=tuple(traits.split()),
        hands=hands,
        reach=reach,
        increment=feet[0] // 5 if feet else 1,
        range=feet[1] // 5 if feet else None,
    )


_POTION = Item(
    "potion", "healing potion", traits=("consumable",), effects=(Consequence(heal="2d4+2"),)
)
GEAR = (
    weapon("club", "1d4 bludgeoning", "light"),
    weapon("dagger", "1d4 piercing", "finesse light thrown", feet=(20, 60)),
    weapon("handaxe", "1d6 slashing", "light thrown", feet=(20, 60)),
    weapon("javelin", "1d6 piercing", "thrown", feet=(30, 120)),
    weapon("mace", "1d6 bludgeoning"),
    weapon("quarterstaff", "1d6 bludgeoning", "versatile"),
    weapon("spear", "1d6 piercing", "thrown versatile", feet=(20, 60)),
    weapon("battleaxe", "1d8 slashing", "versatile"),
    weapon("glaive", "1d10 slashing", "heavy", hands=2, reach=2),
    weapon("greataxe", "1d12 slashing", "heavy", hands=2),
    weapon("greatsword", "2d6 slashing", "heavy", hands=2),
    weapon("longsword", "1d8 slashing", "versatile"),
    weapon("maul", "2d6 bludgeoning", "heavy", hands=2),
    weapon("rapier", "1d8 piercing", "finesse"),
    weapon("scimitar", "1d6 slashing", "finesse light"),
    weapon("shortsword", "1d6 piercing", "finesse light"),
    weapon("warhammer", "1d8 bludgeoning", "versatile"),
    weapon("sling", "1d4 bludgeoning", feet=(30, 120)),
    weapon("shortbow", "1d6 piercing", hands=2, feet=(80, 320)),
    weapon("longbow", "1d8 piercing", "heavy", hands=2, feet=(150, 600)),
    weapon("light_crossbow", "1d8 piercing", "loading", hands=2, feet=(80, 320)),
    weapon("heavy_crossbow", "1d10 piercing", "heavy loading", hands=2, feet=(100, 400)),
    Item("shield", text="It takes a hand, and is worth 2 of armor class.", traits=("shield",)),
    _POTION,
    Item("thieves_tools", "thieves' tools", text="For picking locks and disarming traps."),
    Item(
        "healers_kit",
        "healer's kit",
        text="Makes a dying creature stable, with no check.",
        uses=10,
        effects=(Consequence(condition="stable", when=When(compare="target.hp = 0")),),
    ),
    Item("torch", light=8),
)

DEMO = EncounterSpec(
    rules="srd5",
    name="The barrow king's hall",
    map=Map(
        16,
        10,
        walls=frozenset({(12, 0), (12, 1), (12, 2), (13, 2), (15, 2), (6, 2), (6, 7), (10, 7)}),
        cover=frozenset({(4, 3), (4, 6), (9, 3), (12, 7)}),
        difficult=frozenset({(7, 0), (8, 0), (8, 1), (7, 8), (7, 9), (8, 9)}),
    ),
    objects=(
        Thing("vault_door", "Vault door", "door", (14, 2)),
        Thing("coffer", "Coffer", "container", (14, 0), locked=True, dc=15, items=(_POTION,)),
    ),
    creatures=(
        CreatureSpec(like="brenna", player="red", at=(4, 4), initiative=18),
        CreatureSpec(like="fitch", player="blue", at=(3, 7), initiative=16),
        CreatureSpec(like="maud", player="green", at=(2, 5), initiative=15),
        CreatureSpec(like="ilvane", player="yellow", at=(2, 2), initiative=13),
        CreatureSpec(like="barrow_king", at=(13, 4), initiative=14),
        CreatureSpec(like="grave_adept", at=(13, 7), initiative=11),
        CreatureSpec(like="ghoul", at=(9, 5), initiative=17),
        CreatureSpec(like="skeleton", at=(10, 2), initiative=12),
        CreatureSpec(like="zombie", at=(8, 7), initiative=5),
    ),
)
