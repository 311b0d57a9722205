"""From stat blocks to a pack that loads and plays."""

import json

import pytest

from roundkeeper.events.analysis.memory_table import MemoryTable
from roundkeeper.events.engine.packs import faults_in
from roundkeeper.events.model.definitions import (
    ActionDefinition,
    Check,
    Condition,
    Consequence,
    CreatureSpec,
    SpellDefinition,
)
from roundkeeper.events.model.packs import Packs
from roundkeeper.events.model.refusal import Refusal
from roundkeeper.events.model.specs import EncounterSpec
from roundkeeper.events.rules.registry import built_in_pack
from roundkeeper.events.wire.commands import Act, Start
from roundkeeper.server.converting import packs
from roundkeeper.server.converting.grammar.spells import built_in
from roundkeeper.server.converting.sources import read_source
from roundkeeper.server.converting.stat_blocks import Reading
from roundkeeper.server.library.exporting import file_of
from roundkeeper.server.library.importing import read_pack
from tests.support.foreign_files import BITE, CROON, SILT, creature, monster, spell


def convert(*documents, rules="srd5"):
    sources = [read_source(json.dumps(each), f"{n}.json") for n, each in enumerate(documents, 1)]
    pack, report, *_ = packs.convert(sources, rules)
    assert read_pack(file_of(pack).decode()) == pack
    return pack, report


def by_id(definitions):
    return {each.id: each for each in definitions}


def fight(pack, *others):
    lurker = CreatureSpec(like="bog-lurker", initiative=10)
    spec = EncounterSpec(rules=pack.rules, packs=("made",), creatures=(lurker, *others))
    table = MemoryTable(spec, 1, Packs.of({"made": pack}))
    table.send(Start())
    return table


def harm(pack, kind, type, *tags):
    """What the lurker loses to 8 damage from an ability."""
    blow = kind("blow", tags=tags, effects=(Consequence(damage=8, types=(type,)),))
    table = fight(pack, CreatureSpec(id="ana", side="party", hp=9, initiative=20, features=(blow,)))
    table.send(Act(actor="ana", action="blow", target="bog-lurker"))
    return 45 - table.encounter.creatures["bog-lurker"].hp


def test_resistances_hold_only_as_they_are_worded():
    odd = "slashing from blades forged at night"
    pack, report = convert(monster(damage_vulnerabilities=["fire", odd]))
    plain = [harm(pack, ActionDefinition, type) for type in ("cold", "poison", "fire", "acid")]
    assert plain == [4, 0, 16, 8]
    tags = ("melee", "silvered", "magical", "adamantine")
    assert [harm(pack, ActionDefinition, "slashing", "attack", each) for each in tags] == [
        4,
        8,
        8,
        4,
    ]
    assert harm(pack, ActionDefinition, "slashing", "trap") == 8
    assert any(odd in note for note in report.notes)
    assert any(odd in each.manual for each in pack.definitions[-1].features)


def test_resistance_to_spells_holds_against_no_other_damage():
    pack, _ = convert(monster(damage_resistances=["damage from spells"]))
    assert [harm(pack, kind, "acid") for kind in (SpellDefinition, ActionDefinition)] == [4, 8]


def test_a_player_joins_the_party_as_a_humanoid_character():
    pack, _ = convert(creature(Player="player", Type="Elf Bard", InitiativeAdvantage=True))
    table = MemoryTable(
        EncounterSpec(rules="srd5", packs=("p",), creatures=(CreatureSpec(like="bog-lurker"),)),
        1,
        Packs.of({"p": pack}),
    )
    [bard] = table.encounter.creatures.values()
    assert (bard.side, bard.traits) == ("party", ("character", "humanoid", "elf", "bard"))
    assert "advantage" in " ".join(line.text for line in table.lines(table.send(Start())))


def test_the_report_has_one_row_for_each_entry_that_is_left():
    rider = {"name": "Nip (Recharge 6)", "desc": f"{BITE} Its victim dreams of eels."}
    _, report = convert([monster(reactions=[{"name": "Sulk", "desc": CROON}], actions=[rider])])
    assert [(r.creature, r.name, r.kind, r.is_partly_automated) for r in report.manual] == [
        ("bog-lurker", "Nip (Recharge 6)", "action", True),
        ("bog-lurker", "Sulk", "reaction", False),
    ]
    assert report.manual[0].text == "Its victim dreams of eels."


def test_an_action_named_like_one_of_the_system_gets_another_id():
    pack, report = convert(monster(actions=[{"name": "Dash", "desc": BITE}]))
    assert pack.definitions[0].features[0].id == "dash_action"
    assert not report.manual


def test_one_monster_in_two_files_is_kept_once_and_another_version_is_kept_apart():
    stronger = creature(Actions=[{"Name": "Bite", "Content": BITE.replace("+5", "+9")}])
    pack, report = convert([monster(), monster(), spell()], [creature(), stronger, spell(level=2)])
    assert list(by_id(pack.definitions)) == ["hags_needle", "bog-lurker", "bog-lurker-version-2"]
    assert [each.file for each in report.skipped] == ["2.json", "1.json", "2.json"]
    assert [(each.name, each.id) for each in report.renamed] == [
        ("Bog Lurker", "bog-lurker-version-2")
    ]


@pytest.mark.parametrize("rules", ["srd5", "freeform"])
def test_no_word_of_a_long_text_is_lost(rules):
    words = [f"w{number}x" for number in range(900)]
    text = " ".join(words)
    entry = [{"name": "Saga", "desc": text}]
    documents = [
        *(monster(**{each: entry}) for each in ("actions", "special_abilities", "reactions")),
        monster(desc=text),
        spell(desc=[text]),
    ]
    for document in documents:
        pack, report = convert(document, rules=rules)
        assert not any(row.refused for row in report.manual)
        written = file_of(pack).decode()
        assert all(word in written for word in words)


def read_with(monkeypatch, **readings):
    """Stand in for the grammar, for the actions with these ids."""
    grammar = packs.read_entry
    monkeypatch.setattr(
        packs, "read_entry", lambda e, b, s: readings.get(e.id, lambda _: grammar(e, b, s))(b)
    )


@pytest.mark.parametrize(
    "reading",
    [
        lambda _: Reading(features=(ActionDefinition("silt", check=Check(save="luck", dc=9)),)),
        lambda _: Reading(features=(ActionDefinition("silt", range=10**6),)),
        lambda _: Reading(shared=(Condition("mud", damage="lots"),)),
        lambda _: 1 // 0,
    ],
    ids=["refused", "past a limit", "in a condition", "crash"],
)
def test_an_entry_that_the_rules_refuse_falls_back_to_text_alone(monkeypatch, reading):
    read_with(monkeypatch, silt=reading)
    pack, report = convert(monster())
    features = by_id(by_id(pack.definitions)["bog-lurker"].features)
    assert features["bite"].check.bonus == 5
    assert (features["silt"].recharge, features["silt"].manual[:16]) == (5, "The lurker spits")
    assert [row.name for row in report.manual if row.refused] == ["Silt"]


def test_two_conditions_of_one_id_stay_apart(monkeypatch):
    def muddy(block):
        action = ActionDefinition("silt", effects=(Consequence(condition="muddy"),))
        return Reading(features=(action,), shared=(Condition("muddy", damage=block.hp),))

    read_with(monkeypatch, silt=muddy)
    pack, _ = convert([monster(), monster(name="Eel", hit_points=3), monster(name="Twin")])
    made = by_id(pack.definitions)
    given = [by_id(made[key].features)["silt"].effects[0] for key in ("bog-lurker", "eel", "twin")]
    assert [made[each.condition].damage for each in given] == [45, 3, 45]
    assert not faults_in(pack)


def test_a_creature_that_cannot_fit_even_as_text_is_skipped():
    sagas = [{"name": f"Saga {n}", "desc": "la " * 2000} for n in range(30)]
    _, report = convert([monster(name="Bard", actions=sagas), monster()], rules="freeform")
    assert (report.creatures, [each.name for each in report.skipped]) == (1, ["Bard"])
    assert {row.creature for row in report.manual} == {"bog-lurker"}


def test_freeform_keeps_the_numbers_and_the_text():
    lasting = {"name": "Stubborn", "desc": "It shrugs.", "usage": {"type": "per day", "times": 2}}
    document = monster(
        special_abilities=[lasting], legendary_actions=[{"name": "Move", "desc": "."}]
    )
    pack, report = convert([document, spell()], rules="freeform")
    assert len(report.manual) == report.entries + report.spells == 6
    assert "Casting time: 1 action" in by_id(pack.definitions)["hags_needle"].text
    table = fight(pack, CreatureSpec(id="ana", side="party", hp=9, initiative=1))
    lurker = table.encounter.creatures["bog-lurker"]
    assert (lurker.hp, lurker.stats["ac"], lurker.stats["initiative"]) == (45, 14, 1)
    assert (lurker.pools["stubborn_uses"], lurker.pools["legendary"]) == (2, 3)
    lines = table.lines(table.send(Act(actor="bog-lurker", action="bite")))
    assert BITE in " ".join(line.text for line in lines)
    assert table.encounter.creatures["ana"].hp == 9


def test_other_systems_and_files_with_nothing_sound_are_refused():
    with pytest.raises(Refusal, match='"srd5", or for "freeform"'):
        convert(monster(), rules="dc20")
    with pytest.raises(Refusal, match=r'(?s)Nothing could.*"Bog Lurker": hit_points'):
        convert(monster(hit_points=0))


def test_an_average_that_does_not_fit_its_dice_is_noted():
    actions = [{"name": "Bite", "desc": BITE}, {"name": "Nip", "desc": BITE.replace("10", "12")}]
    [note] = convert(monster(actions=actions))[1].notes
    assert note.startswith('"12 (2d6 + 3)" in Nip of Bog Lurker averages 10.')


RAY = "Somehow, all in a 5-foot radius make a Constitution save against 2d10 radiant damage."
MOONBEAM = {"name": "Moonbeam", "level": 2, "range": "120 feet", "concentration": True}


def test_a_built_in_spell_stands_in_for_one_of_its_name_and_facts():
    pack, report = convert(spell(**MOONBEAM, desc=[RAY]))
    assert pack.definitions[0].effects[0].zone.speed == 12
    assert "stand in for these spells: Moonbeam." in report.notes[0]


@pytest.mark.parametrize(
    "change",
    [
        {"level": 4},
        {"concentration": False},
        {"range": "90 feet"},
        {"casting_time": "1 bonus action"},
        {"desc": [RAY, "Trolls are somehow stunned."]},
        {"desc": [RAY.replace("2d10", "3d10")]},
        {"desc": [RAY.replace("radiant", "fire")]},
        {"desc": [RAY.replace("Constitution", "Charisma")]},
        {"desc": [RAY.replace("5-foot", "35-foot")]},
        {"name": "Hold Person", "range": "60 feet", "desc": ["Trolls giggle."]},
    ],
)
def test_a_built_in_spell_stands_in_for_no_other(change):
    pack, report = convert(spell(**MOONBEAM | {"desc": [RAY]} | change))
    assert change.get("desc", [RAY])[-1] in pack.definitions[0].manual
    assert "worded differently" in report.notes[0]


def test_each_spell_that_may_stand_in_is_built_in():
    assert {each.id for each in built_in_pack("srd5").definitions} >= built_in.BEYOND_THE_GRAMMAR


@pytest.mark.parametrize(("worn", "is_metal"), [("Ring Mail", True), ("Hide Armor", False)])
def test_metal_armor_is_a_trait(worn, is_metal):
    pack, _ = convert(
        monster(armor_class=[{"type": "armor", "value": 14, "armor": [{"name": worn}]}])
    )
    assert ("metal_armor" in pack.definitions[0].traits) == is_metal


@pytest.mark.parametrize("limit", ["MOST_ENTRIES", "MOST_PROSE"])
def test_too_much_work_is_refused_before_any_of_it_is_read(monkeypatch, limit):
    sources = [read_source(json.dumps(monster()), "a.json")]
    size = {"MOST_ENTRIES": 4, "MOST_PROSE": len(BITE + SILT + CROON)}[limit]
    monkeypatch.setattr(packs, limit, size)
    assert packs.convert(sources, "srd5").report.creatures == 1
    monkeypatch.setattr(packs, limit, size - 1)
    with pytest.raises(Refusal, match="Convert fewer at once"):
        packs.convert(sources, "srd5")
