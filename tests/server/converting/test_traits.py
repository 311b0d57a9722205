"""Invented monsters' traits are converted from their text, and then played in srd5."""

import pytest

from roundkeeper.events.model.refusal import Refusal
from roundkeeper.server.converting.grammar.traits import read_trait
from roundkeeper.server.converting.packs import convert
from roundkeeper.server.converting.stat_blocks import Entry, Source, StatBlock
from tests.support.invented import next_round
from tests.support.table import Table, as_json

HIT = "Melee Weapon Attack: +0 to hit, reach 5 ft., one target. Hit: 3 piercing damage."
ATTACKS = [Entry(id=n.lower(), name=n, kind="action", text=HIT) for n in ("Horns", "Kick")]
RUN = (
    "If the gruk moves at least 15 feet straight toward a creature and then hits it with a horn "
    "attack on the same turn, "
)
FELLED = "must succeed on a DC 12 Strength saving throw or be knocked prone."
SAVE = {"save": "wis", "dc": 10}
HEROS = [
    {"kind": "spell", "id": "hex", "level": 0, "check": SAVE, "success": [{"condition": "hexed"}]},
    {"kind": "action", "id": "shout", "check": SAVE, "success": [{"condition": "frightened"}]},
    {"kind": "action", "id": "stab", "tags": ["attack", "melee"], "success": [{"damage": 20}],
     "check": {"bonus": 0, "defence": "ac"}},
    {"kind": "action", "id": "blast", "check": {"save": "dex", "dc": 10},
     "success": [{"damage": 8}], "failure": [{"damage": 8, "half": True}]},
]  # fmt: skip


def gruk(text, **fields):
    trait = Entry(id="knack", name="Knack", kind="trait", text=text, **fields)
    return StatBlock(id="gruk", name="Gruk", hp=20, entries=(trait, *ATTACKS))


def fight(text, *others, apart=1, hero=None, **fields):
    """The gruk has the first turn. Each of the hero's abilities is free."""
    converted = convert([Source(name="test", blocks=(gruk(text, **fields),))], "srd5")
    assert not converted.report.manual
    own = {"features": [each | {"cost": 0} for each in HEROS], **(hero or {})}
    return Table(
        "srd5",
        {"id": "gruk", "like": "gruk", "hp": 20, "at": [0, 0], "initiative": 20},
        {"id": "hero", "player": "red", "hp": 30, "at": [apart, 0], "initiative": 10} | own,
        *others,
        definitions=as_json(converted.pack.definitions),
        map={"width": 12, "height": 12},
    )


def harm(table, amount, *types):
    table.do("damage", targets=["gruk"], amount=amount, types=types)


def charge(table, action="horns", **dice):
    table.play("gruk", "move", to=[table["hero"].at[0] - 1, 0])
    table.play("gruk", action, target="hero", dice=dice)


def test_magic_resistance_helps_against_a_spell_and_not_against_a_shout():
    table = fight(
        "The gruk has advantage on saving throws against spells and other magical effects."
    )
    table.do("end_turn")
    table.play("hero", "hex", target="gruk", dice={"gruk": [2, 15]})
    table.play("hero", "shout", target="gruk", dice={"gruk": [2]})
    assert table.effects("gruk") == ["frightened"]


def test_a_renamed_creature_keeps_its_traits():
    table = fight("The newt regains 3 hit points at the start of its turn.")
    harm(table, 10)
    next_round(table)
    assert table["gruk"].hp == 13


def test_bravery_helps_against_fear_and_not_against_a_spell():
    table = fight("The gruk has advantage on saving throws against being charmed or frightened.")
    table.do("end_turn")
    table.play("hero", "shout", target="gruk", dice={"gruk": [2, 15]})
    table.play("hero", "hex", target="gruk", dice={"gruk": [2]})
    assert table.effects("gruk") == ["hexed"]


def test_a_weakness_to_sunlight_needs_the_gms_label():
    table = fight(
        "While in sunlight, the gruk has disadvantage on attack rolls and ability checks."
    )
    table.play("gruk", "horns", target="hero", dice={"gruk": [15]})
    next_round(table)
    table.do("apply_effect", targets=["gruk"], name="in_sunlight")
    table.play("gruk", "horns", target="hero", dice={"gruk": [15, 2]})
    assert table["hero"].hp == 27


@pytest.mark.parametrize(("ally_at", "faces", "hp"), [([2, 0], [15, 6], 21), ([3, 0], [15], 27)])
def test_extra_damage_beside_an_ally(ally_at, faces, hp):
    table = fight(
        "Once per turn, the gruk can deal an extra 3 (1d6) damage to a creature it hits with a "
        "weapon attack if that creature is within 5 ft. of an ally of the gruk that isn't "
        "incapacitated.",
        {"id": "pal", "hp": 5, "at": ally_at, "initiative": 1},
    )
    table.play("gruk", "horns", target="hero", dice={"gruk": faces})
    assert table["hero"].hp == hp


def test_legendary_resistance_works_while_stunned_and_runs_out():
    table = fight("If the gruk fails a saving throw, it can choose to succeed instead.", uses=1)
    table.do("end_turn")
    table.do("apply_effect", targets=["gruk"], name="stunned")
    table.play("hero", "hex", target="gruk", dice={"gruk": [2]}, answers={"gruk": ["knack"]})
    assert "hexed" not in table.effects("gruk")
    table.play("hero", "hex", target="gruk", dice={"gruk": [2]})
    assert "hexed" in table.effects("gruk")


@pytest.mark.parametrize(("ally_at", "faces", "hp"), [([2, 0], [2, 15], 27), ([3, 0], [2], 30)])
def test_pack_tactics_need_an_ally_beside_the_target(ally_at, faces, hp):
    table = fight(
        "The gruk has advantage on attack rolls against a creature if at least one of the gruk's "
        "allies is within 5 ft. of the creature and the ally isn't incapacitated.",
        {"id": "pal", "hp": 5, "at": ally_at, "initiative": 1},
    )
    table.play("gruk", "horns", target="hero", dice={"gruk": faces})
    assert table["hero"].hp == hp


def test_a_frenzy_begins_once_the_target_is_wounded():
    table = fight(
        "The gruk has advantage on melee attack rolls against any creature that doesn't have all "
        "its hit points."
    )
    table.play("gruk", "horns", target="hero", dice={"gruk": [15]})
    next_round(table)
    table.play("gruk", "horns", target="hero", dice={"gruk": [2, 15]})
    assert table["hero"].hp == 24


def test_magic_weapons_pass_a_resistance_to_plain_ones():
    ward = {"kind": "trait", "id": "ward", "immunities": ["piercing"]}
    ward["when"] = {"unless": {"tags": ["magical"]}}
    table = fight("The gruk's weapon attacks are magical.", hero={"features": [ward]})
    table.play("gruk", "horns", target="hero", dice={"gruk": [15]})
    assert table["hero"].hp == 27


@pytest.mark.parametrize(
    ("apart", "attack", "dice", "hp", "effects"),
    [
        (4, "horns", {"gruk": [15, 4], "hero": [11]}, 23, ["prone"]),
        (4, "horns", {"gruk": [20, 4, 4], "hero": [12]}, 19, []),
        (3, "horns", {"gruk": [15]}, 27, []),
        (4, "kick", {"gruk": [15]}, 27, []),
    ],
)
@pytest.mark.parametrize("kind", ["piercing ", ""])
def test_a_charge_needs_the_whole_run_and_the_right_attack(kind, apart, attack, dice, hp, effects):
    more = f"the target takes an extra 3 (1d6) {kind}damage. If the target is a creature, it "
    table = fight(RUN + more + FELLED, apart=apart)
    charge(table, attack, **dice)
    assert (table["hero"].hp, table.effects("hero")) == (hp, effects)


POUNCE = (
    f"{RUN}that target {FELLED} If the target is prone, the gruk can make one kick attack against "
    "it as a bonus action."
)


def test_a_pounce_that_fells_its_target_earns_one_bonus_attack_in_that_turn():
    table = fight(POUNCE, apart=4)
    charge(table, gruk=[15], hero=[11])
    assert [each["name"] for each in table.view()["creatures"]["hero"]["effects"]] == ["prone"]
    table.play("gruk", "knack_kick", target="hero", dice={"gruk": [2, 15]})
    assert (table["hero"].hp, table["gruk"].pools["bonus"]) == (24, 0)
    next_round(table)
    with pytest.raises(Refusal, match="can be used only"):
        table.do(actor="gruk", action="knack_kick", target="hero")


def test_a_pounce_that_is_withstood_earns_nothing():
    table = fight(POUNCE, apart=4)
    charge(table, gruk=[15], hero=[12])
    with pytest.raises(Refusal, match="can be used only"):
        table.do(actor="gruk", action="knack_kick", target="hero")


TROLLISH = (
    "The gruk regains 4 hit points at the start of its turn. If the gruk takes cold or fire "
    "damage, this trait doesn't function at the start of the gruk's next turn. The gruk dies only "
    "if it starts its turn with 0 hit points and doesn't regenerate."
)


def test_a_burn_stops_regeneration_once_even_if_it_came_in_the_creatures_own_turn():
    table = fight(TROLLISH)
    harm(table, 10, "fire")
    next_round(table)
    assert table["gruk"].hp == 10
    next_round(table)
    assert table["gruk"].hp == 14


@pytest.mark.parametrize(("kind", "hp"), [("acid", 4), ("cold", 0)])
def test_one_that_lingers_gets_up_unless_it_is_burned_where_it_lies(kind, hp):
    table = fight(TROLLISH, {"id": "pal", "hp": 5, "at": [9, 9], "initiative": 30})
    harm(table, 25)
    harm(table, 1, kind)
    assert "dead" not in table.effects("gruk")
    table.do("end_turn")
    assert (table["gruk"].hp, "dead" in table.effects("gruk")) == (hp, not hp)


def test_sunlight_and_holy_water_stop_regeneration():
    table = fight(
        "The gruk regains 4 hit points at the start of its turn if it has at least 1 hit point and "
        "isn't in sunlight or running water. If the gruk takes necrotic damage or damage from holy "
        "water, this trait doesn't function at the start of the gruk's next turn."
    )
    harm(table, 10, "holy water")
    next_round(table)
    table.do("apply_effect", targets=["gruk"], name="in sunlight")
    next_round(table)
    assert table["gruk"].hp == 10
    table.do("end_effect", creature="gruk", effect="in_sunlight")
    next_round(table)
    assert table["gruk"].hp == 14


@pytest.mark.parametrize(("blows", "hp"), [([15, 6], 1), ([15, 7], 0), ([15, 6, 1], 0)])
def test_the_relentless_outlast_one_small_blow(blows, hp):
    table = fight(
        "If the gruk takes 6 damage or less that would reduce it to 0 hit points, it is reduced to "
        "1 hit point instead.",
        uses=1,
        per="short_rest",
    )
    for amount in blows:
        harm(table, amount)
    assert table["gruk"].hp == hp


FORTITUDE = (
    "If damage reduces the gruk to 0 hit points, it must make a Wisdom saving throw with a DC of "
    "2 + the damage taken, unless the damage is fire or from a critical hit. On a success, the "
    "gruk drops to 1 hit point instead."
)


@pytest.mark.parametrize(("attack", "save", "hp"), [(15, [18], 1), (15, [17], 0), (20, [], 0)])
def test_fortitude_is_a_save_against_the_damage_but_not_after_a_critical_hit(attack, save, hp):
    table = fight(FORTITUDE)
    table.do("adjust", creature="gruk", set={"stats": {"wis_save": 4}})
    table.do("end_turn")
    table.play("hero", "stab", target="gruk", dice={"hero": [attack], "gruk": save})
    assert table["gruk"].hp == hp


def test_fortitude_is_no_help_against_its_bane():
    table = fight(FORTITUDE)
    table.do("adjust", creature="gruk", set={"stats": {"wis_save": 99}})
    harm(table, 20, "cold")
    assert table["gruk"].hp == 1
    harm(table, 1, "fire")
    assert table["gruk"].hp == 0


def test_a_death_burst_catches_those_near_and_no_others():
    table = fight(
        "When the gruk dies, it explodes in a burst of hot sand. Each creature within 10 ft. of it "
        "must make a DC 10 Dexterity saving throw, taking 5 (2d4) fire damage on a failed save, or "
        "half as much damage on a successful one.",
        {"id": "near", "hp": 9, "at": [0, 2], "initiative": 2},
        {"id": "far", "hp": 9, "at": [0, 3], "initiative": 1},
    )
    table.do("end_turn")
    table.play("hero", "stab", target="gruk", dice={"hero": [15, 9], "near": [10], "gruk": [3, 4]})
    assert [table[each].hp for each in ("hero", "near", "far")] == [23, 6, 9]


def test_a_blinding_burst_outlasts_its_maker_until_a_save_ends_it():
    table = fight(
        "When the gruk dies, it explodes in a cloud of ash. Each creature within 5 ft. of it must "
        "then succeed on a DC 99 Constitution saving throw or be blinded for 1 minute. A blinded "
        "creature can repeat the saving throw on each of its turns, ending the effect on itself on "
        "a success.",
        {"id": "pal", "hp": 5, "at": [9, 9], "initiative": 1},
    )
    harm(table, 20)
    next_round(table)
    assert table.effects("hero") == ["blinded"]
    table.do("adjust", creature="hero", set={"stats": {"con_save": 99}})
    next_round(table)
    assert table.effects("hero") == []


def test_an_aura_burns_each_turn_and_a_hot_body_burns_attackers():
    table = fight(
        "At the start of each of the gruk's turns, each creature within 5 feet of it takes 2 fire "
        "damage. A creature that touches the gruk or hits it with a melee attack while within 5 "
        "feet of it takes 5 fire damage."
    )
    table.do("end_turn")
    table.play("hero", "stab", target="gruk", dice={"hero": [2]})
    assert table["hero"].hp == 28
    table.play("hero", "stab", target="gruk", dice={"hero": [15]})
    assert table["hero"].hp == 23


@pytest.mark.parametrize(("apart", "effects"), [(2, ["poisoned"]), (3, [])])
def test_a_stench_reaches_those_who_start_a_turn_near_it(apart, effects):
    table = fight(
        "Any creature that starts its turn within 10 ft. of the gruk must succeed on a DC 99 "
        "Constitution saving throw or be poisoned until the start of its next turn.",
        apart=apart,
    )
    table.do("end_turn")
    assert table.effects("hero") == effects


def test_absorption_heals_by_its_own_type_alone():
    table = fight(
        "Whenever the gruk is subjected to cold damage, it takes no damage and instead regains a "
        "number of hit points equal to the cold damage dealt."
    )
    harm(table, 10, "fire")
    harm(table, 4, "cold")
    assert table["gruk"].hp == 14


def test_evasion_turns_half_into_none():
    table = fight(
        "If the gruk is subjected to an effect that allows it to make a Dexterity saving throw to "
        "take only half damage, the gruk instead takes no damage if it succeeds on the saving "
        "throw, and only half damage if it fails."
    )
    table.do("end_turn")
    for face in (10, 9):
        table.play("hero", "blast", target="gruk", dice={"gruk": [face]})
    assert table["gruk"].hp == 16


def test_recklessness_cuts_both_ways():
    table = fight(
        "At the start of its turn, the gruk can gain advantage on all melee weapon attack rolls "
        "during that turn, but attack rolls against it have advantage until the start of its next "
        "turn."
    )
    table.play("gruk", "knack")
    table.play("gruk", "horns", target="hero", dice={"gruk": [2, 15]})
    table.do("end_turn")
    table.play("hero", "stab", target="gruk", dice={"hero": [2, 15]})
    assert (table["hero"].hp, table["gruk"].hp) == (27, 0)


def test_a_standard_action_can_become_a_bonus_action():
    table = fight(
        "The gruk can take the Dash or Dodge action as a bonus action on each of its turns."
    )
    table.play("gruk", "knack_dash")
    assert [table["gruk"].pools[each] for each in ("action", "bonus", "movement")] == [1, 0, 60]


def test_a_rampage_follows_only_a_blow_that_fells():
    table = fight(
        "When the gruk reduces a creature to 0 hit points with a melee attack on its turn, the "
        "gruk can take a bonus action to move up to half its speed and make a kick attack.",
        hero={"hp": 4},
    )
    for is_open in (False, True):
        next_round(table)
        table.play("gruk", "horns", target="hero", dice={"gruk": [15]})
        assert table.options("gruk")["knack"].available == is_open


def test_a_swarm_shares_a_space_and_is_never_healed():
    mend = {"kind": "action", "id": "mend", "effects": [{"heal": 5}, {"temp_hp": 5}]}
    table = fight(
        "The gruk can occupy another creature's space and vice versa, and the gruk can move "
        "through any opening large enough for a Tiny newt. The gruk can't regain hit points or "
        "gain temporary hit points.",
        hero={"features": [mend]},
    )
    harm(table, 10)
    table.play("gruk", "move", to=[1, 0])
    table.do("end_turn")
    table.play("hero", "mend", target="gruk")
    assert (table["gruk"].at, table["gruk"].hp, table["gruk"].temp_hp) == ((1, 0), 10, 0)


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("The gruk can breathe soup.", {}),
        ("The gruk's weapon attacks are magical. This fails on holy days.", {}),
        ("The gruk has advantage on saving throws against spells while it sings.", {}),
        ("The gruk has advantage on saving throws against tickling.", {}),
        ("The gruk's weapon attacks are magical.", {"uses": 1}),
        ("The gruk's weapon attacks are magical.", {"proviso": "Goat Form Only"}),
        ("When the gruk dies, it explodes.", {}),
        ("When the gruk dies, it explodes. The target takes 3 fire damage.", {}),
        ("The gruk has advantage on Wisdom (Perception) checks that rely on hearing.", {}),
        ("The rider has advantage on attack rolls.", {}),
        (f"{RUN}that target must succeed on a DC 9 Wisdom saving throw or be stunned.", {}),
        (f"{RUN}that target {FELLED}".replace("horn", "tail"), {}),
        (f"{RUN}that target forgets its name.", {}),
        ("The gruk has advantage on " + "saves and on " * 140, {}),
    ],
)
def test_what_is_not_wholly_understood_is_wholly_the_gms(text, fields):
    block = gruk(text, **fields)
    [trait] = read_trait(block.entries[0], block).features
    assert (trait.manual, trait.modifiers, trait.tags) == (text, (), ())


def test_a_charge_works_in_any_stat_block_if_its_attack_is_limited_to_the_same_form():
    limit = "Goat Form Only"
    charge = gruk(f"{RUN}that target {FELLED}", proviso=limit).entries[0]
    for proviso in (limit, ""):
        horns = Entry(id="horns", name="Horns", kind="action", text=HIT, proviso=proviso)
        block = StatBlock(id="gruk", name="Gruk", hp=20, entries=(charge, horns))
        assert bool(read_trait(charge, block).features[0].manual) != bool(proviso)
