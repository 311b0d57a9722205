"""An invented monster's actions, in several publishers' wording, and a table to play them at."""

from roundkeeper.events.analysis.script import StepFailed, play_step, read_step
from roundkeeper.server.converting.formats.headings import entry_of
from roundkeeper.server.converting.packs import convert
from roundkeeper.server.converting.stat_blocks import Source, StatBlock
from tests.support.table import Table, as_json

HITS, FAILS, SAVES = 15, 11, 12
"""Faces of a d20: for the vorl's attacks, and for a save against its DC of 12."""
HIT = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: "
NIP = HIT + "3 piercing damage"
CON = "a DC 12 Constitution saving throw"
AGAIN = "can repeat the saving throw at the end of each of its turns"
CONE = "The vorl exhales a 15-foot cone of sour mist. Each creature in that area must"

ACTIONS = {
    "Fangs": HIT + "9 (2d6 + 2) piercing damage plus 2 (1d4) acid damage.",
    "Claw": NIP + ".",
    "Quill": "Ranged Weapon Attack: +5 to hit, range 10/20 feet, one creature. Hit: 1 piercing "
    "damage.",
    "Spark": "Ranged Spell Attack : +5 to hit, range 30ft., one target. Hit : 1d4 fire damage",
    "Pike": "Melee or Ranged Weapon Attack: +5 to hit, reach 5 ft. or range 20/60 ft., one target. "
    "Hit: 4 piercing damage, or 6 piercing damage if used with two hands to make a melee attack.",
    "Hatchet": "Melee or Ranged Weapon Attack: +5 to hit, reach 5 ft. or range 20/60 ft., one "
    "target. Hit: 7 slashing damage in melee or 2 slashing damage at range.",
    "Nibbles": HIT + "8 piercing damage, or 4 piercing damage if the vorl has half its hit points "
    "or fewer.",
    "Trample": "Melee Weapon Attack: +5 to hit, reach 5 ft., one prone creature. Hit: 9 "
    "bludgeoning damage.",
    "Butt": NIP + ". If the target is a Medium or smaller creature, it must succeed on a DC 12 "
    "Strength saving throw or be pushed 10 feet away from the vorl and knocked prone.",
    "Barb": NIP + f", and the target must make {CON}, taking 7 (2d6) poison damage on a failure, "
    "or half as much damage on a success.",
    "Numbing Touch": NIP + f". If the target is a creature other than a construct, it must succeed "
    f"on {CON} or be paralyzed for 1 minute. The creature {AGAIN}, ending the effect on a success.",
    "Dart": NIP + f", and the target must succeed on {CON} or be poisoned for 1 hour. If the save "
    "fails by 5 or more, the target is also unconscious while poisoned in this way. The target "
    "wakes up if it takes damage or if another creature uses an action to shake it awake.",
    "Venom": NIP + f", and the target must succeed on {CON} or take 20 poison damage. If the "
    "poison damage reduces the target to 0 hit points, the target is stable but poisoned for "
    "1 hour, and is paralyzed while poisoned in this way.",
    "Coil": NIP + ", and the target is grappled (escape DC 13). Until this grapple ends, the "
    "target is restrained and takes 2 acid damage at the start of each of its turns, and the vorl "
    "can't coil another target.",
    "Tail": NIP + ", and the target is grappled (escape DC 13). Until this grapple ends, the vorl "
    "can automatically hit the target with its tail, and the vorl can't make tail attacks against "
    "other targets.",
    "Pincer": NIP + ", and the target is grappled (escape DC 13). The vorl has two pincers, each "
    "of which can grapple only one target.",
    "Leech": NIP + " plus 5 necrotic damage. The target's hit point maximum is reduced by an "
    "amount equal to the necrotic damage taken, and the vorl regains hit points equal to that "
    "amount. The reduction lasts until the target finishes a long rest.",
    "Flint Kiss": NIP + f", and the target must succeed on {CON}. On a failed save, the creature "
    "begins to turn to stone and is restrained. It must repeat the saving throw at the end of its "
    "next turn. On a success, the effect ends. On a failure, the creature is petrified for 1 hour.",
    "Mist (Recharge 5-6)": "The vorl uses one of the following breaths.\n"
    f"Sour Mist. {CONE} make {CON}. On a failure, a creature takes 7 (2d6) acid damage and is "
    "blinded until the end of its next turn. On a success, it takes half the damage and isn't "
    "blinded.\n"
    f"Heavy Mist. {CONE} succeed on {CON}. On a failed save, a creature's speed is halved and it "
    "can't take reactions. These effects last for 1 minute.",
    "Sap": f"{CONE} succeed on {CON} or have disadvantage on Strength-based attack rolls and "
    "Strength saving throws for 1 minute.",
    "Dread": "Each creature of the vorl's choice within 20 feet of her that can see her must "
    f"succeed on a DC 12 Wisdom saving throw or be frightened for 1 minute. A creature {AGAIN}, "
    "with disadvantage if the vorl is within line of sight, ending the effect on itself on a "
    "success. If a creature's saving throw is successful or the effect ends for it, the creature "
    "is immune to the vorl's Dread for the next 24 hours.",
    "Stare": "The vorl targets one humanoid it can see within 30 feet of it. The target must "
    "succeed on a DC 12 Wisdom saving throw or be stunned until the end of the vorl's next turn.",
    "Mend (1/Day)": "The vorl touches another creature. The target regains 5 hit points and is "
    "freed from any poison or blindness.",
    "Cough": "The vorl roars. All creatures in a 15-foot cone take 7 (2d6) thunder damage, or half "
    "damage with a successful DC 12 Con saving throw.",
    "Hook": NIP + " and the target is grappled (escape DC 13) if it is Small or smaller.",
    "Bane": NIP + ". If the target is an undead or a fiend, it takes an extra 1d4 radiant damage.",
    "Ember": NIP + ", and the target catches fire. Until someone takes an action to douse the "
    "fire, the target takes 2 fire damage at the start of each of its turns.",
    "Flash": NIP + f", and the target must succeed on {CON} or be blinded and deafened for 1 "
    f"minute. The target {AGAIN}, ending the effect on a success.",
    "Crack": NIP + ". If the vorl scores a critical hit, the target is knocked prone.",
    "Slush": "The vorl tosses a lump of slush at a point it can see within 20 feet of it. Each "
    "creature within 5 feet of that point must succeed on a DC 12 Dexterity saving throw or be "
    "poisoned for 1 minute. A poisoned creature can make a DC 15 Constitution saving throw at the "
    "end of each of its turns, ending the effect on a success.",
    "Blink": "The vorl magically teleports up to 20 feet to an unoccupied space it can see.",
    "Fade": "The vorl turns invisible until it attacks, or until its concentration ends (as if "
    "concentrating on a spell).",
}  # fmt: skip
LEGENDARY = {
    "Swipe": "The vorl makes one claw attack or uses its Stare.",
    "Gust (Costs 2 Actions)": "The vorl flaps its wings. Each creature within 10 ft. of the vorl "
    "must succeed on a DC 12 Dexterity saving throw or take 3 (1d6) bludgeoning damage and be "
    "knocked prone. The vorl can then fly up to half its flying speed.",
}
REACTIONS = {
    "Parry": "The vorl adds 3 to its AC against one melee attack that would hit it. To do so, the "
    "vorl must see the attacker.",
}
KINDS = {"action": ACTIONS, "legendary": LEGENDARY, "reaction": REACTIONS}


def vorl(*names, **texts):
    """A stat block with the entries of these names, and with further actions by their texts."""
    entries = [
        entry_of(kind, heading, text)
        for kind, known in KINDS.items()
        for heading, text in known.items()
        if heading.partition(" (")[0] in names
    ]
    entries += [entry_of("action", name, text) for name, text in texts.items()]
    stats = {"fly": 40, "max_legendary": 3}
    return StatBlock(id="vorl", name="Marsh Vorl", hp=40, stats=stats, entries=tuple(entries))


def hero(id="ana", at=(1, 0), **fields):
    """Someone with AC 10, and +0 on every roll."""
    return {"id": id, "player": "red", "hp": 20, "at": at, "initiative": 10} | fields


def fight(block, *others):
    """The converted monster stands at 0,0 and has the first turn. Ana is beside it by default."""
    pack = convert([Source(name="test", blocks=(block,))], "srd5").pack
    return Table(
        "srd5",
        {"id": "vorl", "like": "vorl", "at": [0, 0], "initiative": 20},
        *others or [hero()],
        definitions=as_json(pack.definitions),
        map={"width": 12, "height": 12},
    )


def strike(table, action, target="ana", dice=(), **faces):
    table.play("vorl", action, target=target, dice={"vorl": [HITS, *dice], **faces})


def end_turn(table, answers=None, **dice):
    step = {"do": {"type": "end_turn"}, "dice": dice, "answers": answers or {}}
    play_step(table, read_step(step, "step"), seeded=not dice)


def next_round(table):
    for _ in table.encounter.order:
        end_turn(table)


def is_refused(table, action, actor="vorl", **arguments):
    try:
        table.play(actor, action, **arguments)
    except StepFailed as failure:
        return "refused" in str(failure)
    return False
