"""Each tool's files, as stat blocks and spells."""

import json

import pytest
from msgspec.structs import replace

from roundkeeper.events.model.refusal import Refusal
from roundkeeper.server.converting.formats.headings import entry_of
from roundkeeper.server.converting.formats.lines import damage_phrases, speeds
from roundkeeper.server.converting.formats.markup import cleaned
from roundkeeper.server.converting.sources import is_foreign, read_source
from tests.support.foreign_files import BITE, NONMAGICAL, creature, monster, spell


def read(document):
    return read_source(json.dumps(document), "file.json")


def block_of(document):
    [block] = read(document).blocks
    return block


def rules_of(block):
    return replace(block, text="", entries=tuple(replace(e, heading="") for e in block.entries))


def test_a_monster_of_5e_database_has_its_numbers():
    block = block_of([monster()])
    assert (block.id, block.size, block.types) == ("bog-lurker", "large", ("monstrosity", "titan"))
    assert (block.hp, "Hit dice: 6d10+12" in block.text, block.challenge) == (45, True, 5)
    assert block.stats == {
        "ac": 14, "str": 16, "dex": 13, "con": 15, "int": 6, "wis": 12, "cha": 7, "speed": 20,
        "swim": 40, "con_save": 4, "sleight_of_hand": 5, "darkvision": 12,
        "passive_perception": 11, "proficiency": 3,
    }  # fmt: skip
    assert block.resistances == ("cold", NONMAGICAL)
    assert [(e.id, e.recharge, e.uses) for e in block.entries] == [
        ("bite", None, None), ("silt", 5, None), ("croon", None, 3),
    ]  # fmt: skip
    assert "Armor class: 11 while prone" in block.text


def test_the_armor_class_counts_a_shield_but_no_spell():
    armor = [
        {"type": "natural", "value": 13},
        {"type": "armor", "value": 15, "armor": [{"name": "Shield"}]},
        {"type": "spell", "value": 18, "spell": {"name": "Barkskin"}},
    ]
    block = block_of([monster(armor_class=armor)])
    assert block.stats["ac"] == 15
    assert "Armor class: 13 (natural), 18 with barkskin" in block.text


def test_colour_codes_and_wide_letters_are_read_through():
    block = block_of(
        [creature(Name="\x1b[32mEel\x1b[0m", Saves=[{"Name": "\uff23on", "Modifier": 4}])]
    )
    assert (block.id, block.stats["con_save"]) == ("eel", 4)


def test_a_skill_that_the_rules_lack_is_kept_as_text():
    cooking = [{"value": 3, "proficiency": {"name": "Skill: Cooking"}}]
    assert "Skills: Cooking +3" in block_of([monster(proficiencies=cooking)]).text


OLDEST = monster(
    armor_class=14,
    hit_points_roll=None,
    speed="20 ft., swim 40 ft.",
    proficiencies=None,
    constitution_save=4,
    sleight_of_hand=5,
    damage_resistances=f"cold; {NONMAGICAL}",
    condition_immunities="exhaustion",
    senses="darkvision 60 ft., passive Perception 11",
    challenge_rating="5",
    reactions="",
)


@pytest.mark.parametrize("document", [monster(), [OLDEST], [creature()], creature()])
def test_every_layout_gives_the_same_stat_block(document):
    assert rules_of(block_of(document)) == rules_of(block_of([monster()]))
    assert is_foreign(json.dumps(document))


def test_a_roster_of_our_own_is_not_taken_for_another_tools():
    assert not is_foreign('[{"name": "Orc", "HP": 15}]')


def test_initiative_is_added_to_dexterity_and_a_player_has_a_level():
    block = block_of(creature(InitiativeModifier=5, Player="player", Challenge="Bard 3, Monk 2"))
    assert (block.stats["initiative"], block.stats["level"], block.is_character) == (6, 5, True)
    assert not block_of(creature(Player="npc")).is_character


@pytest.mark.parametrize(("prefix", "wrap"), [("", dict), ("ImprovedInitiative.", json.dumps)])
def test_a_backup_gives_each_creature_once(prefix, wrap):
    fighters = [
        {"StatBlock": creature(HP={"Value": 3})},
        *[{"StatBlock": creature(Name="Eel")}] * 2,
    ]
    held = {
        "SavedEncounters.e": {"Name": "Ford", "Combatants": fighters},
        "Creatures.a": creature(),
        "PersistentCharacters.b": {"Name": "Ana", "StatBlock": creature(Player="player")},
        "PlayerCharacters.c": creature(Name="Bo", Player="player"),
        "Spells.d": {
            "Name": "Drizzle",
            "Level": "2",
            "CastingTime": "1 action",
            "Components": "V, M (a sponge)",
            "Duration": "Concentration, up to 1 minute",
            "Description": "It rains.\n**At Higher Levels.** It pours.",
        },
        "User.Settings": {"Rules": {}},
    }
    backup = {prefix + key: wrap(value) for key, value in held.items()}
    source = read(backup | {f"{prefix}Creatures": '["a"]', f"{prefix}Creatures.z": "{oops"})
    assert [(each.name, each.hp) for each in source.blocks] == [
        ("Ana", 45), ("Bo", 45), ("Bog Lurker", 45), ("Eel", 45),
    ]  # fmt: skip
    [rain] = source.spells
    assert (rain.level, rain.components, rain.concentration) == (2, ("V", "M"), True)
    assert (rain.duration, rain.text, rain.higher_level) == (
        "Up to 1 minute",
        "It rains.",
        "It pours.",
    )
    assert [each.name for each in source.skipped] == [f"{prefix}Creatures.z"]


def test_bonus_legendary_and_mythic_actions_keep_their_costs_and_have_ids_of_their_own():
    preamble = "It can take 2 legendary actions, choosing from the options below."
    block = block_of(
        creature(
            Actions=[{"Name": "Bite", "Content": BITE}] * 2,
            BonusActions=[{"Name": "Sink", "Content": "It sinks."}],
            LegendaryActions=[{"Content": preamble}, {"Name": "Bite (Costs 2 Actions)"}],
            MythicActions=[{"Name": "Flood", "Content": "It floods."}],
        )
    )
    assert block.stats["max_legendary"] == 2
    assert [(e.id, e.cost, e.is_bonus, e.proviso) for e in block.entries] == [
        ("bite", 1, False, ""),
        ("bite_action", 1, False, ""),
        ("sink", 1, True, ""),
        ("bite_legendary", 2, False, ""),
        ("flood", 1, False, "Mythic Action"),
    ]


@pytest.mark.parametrize(
    ("heading", "fields"),
    [
        ("Gulp (Recharge 6)", {"recharge": 6}),
        ("Gulp (1/Turn).", {"uses": 1, "per": "turn"}),
        ("Gulp (Recharges after a Short or Long Rest)", {"uses": 1, "per": "short_rest"}),
        ("Gulp (Recharges after a Long Rest)", {"uses": 1, "per": "long_rest"}),
        ("Gulp (2/day; Toad Form Only)", {"uses": 2, "proviso": "Toad Form Only"}),
        ("Gulp (Recharge 1-2)", {"recharge": None, "proviso": "Recharge 1-2"}),
    ],
)
def test_usage_is_read_from_a_name(heading, fields):
    entry = entry_of("action", heading, "")
    assert (entry.id, entry.heading) == ("gulp", heading)
    assert {name: getattr(entry, name) for name in fields} == fields


def test_markup_and_control_codes_are_taken_out():
    text = "<b>***Hit:***</b>&nbsp;3 \u2212 1<br>\u2022 [it\u2019s](x) 2 * 3\x1b\u202e"
    assert cleaned(text) == "Hit: 3 - 1\n- it's 2 * 3"


def test_a_proviso_is_never_parted_from_the_types_that_it_may_be_about():
    assert damage_phrases("acid, fire, and cold while in fog") == (
        "acid, fire, and cold while in fog",
    )
    assert damage_phrases("acid; cold while in fog") == ("acid", "cold while in fog")
    assert speeds("fly 30 ft. (hover) (50 ft., climb 9 ft. as an ape)") == {"speed": 0, "fly": 30}


def test_a_bad_entry_is_named_and_the_rest_are_read():
    bad = [
        monster(name="Huge", hit_points=10**30),
        monster(name="Odd", actions=[{"name": "Bite", "desc": 7}]),
        monster(name=" "),
        spell(level=12),
        None,
        monster(name="Vast", size="Colossal"),
        monster(name="Bare", armor_class=[]),
        monster(name="Swollen", desc="\ufdfa" * 3000),
    ]
    source = read([*bad, monster(), spell(desc="Fog \ud83d.")])
    assert [each.id for each in (*source.blocks, *source.spells)] == ["bog-lurker", "hags_needle"]
    assert [(each.name, each.reason.partition(":")[0]) for each in source.skipped] == [
        ("Huge", "hit_points"),
        ("Odd", "actions[0].desc"),
        ("Entry 3", "it has no name."),
        ("Hag's Needle", "level"),
        ("Entry 5", "it is neither a creature nor a spell."),
        ("Vast", "size"),
        ("Bare", "armor_class"),
        ("Swollen", "it has a text of more than 40,000 characters."),
    ]


@pytest.mark.parametrize(("text", "words"), [("[{", "line 1"), ("", "nothing in it")])
def test_a_file_that_is_not_json_is_refused(text, words):
    with pytest.raises(Refusal, match=f"gear.json.*{words}"):
        read_source(text, "gear.json")
