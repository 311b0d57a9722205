"""Gear and the demo. The creatures and spells are in `pack.yaml`."""

from typing import Literal

from roundkeeper.events.rules.kit import Consequence, CreatureSpec, EncounterSpec, Item, When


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
    Item("shield", text="+2 to armor class while it is held.", traits=("shield",)),
    Item("potion", "healing potion", traits=("consumable",), effects=(Consequence(heal="2d4+2"),)),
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
    creatures=(CreatureSpec(name="Ana", player="red", hp=10), CreatureSpec(name="Orc", hp=15)),
)
