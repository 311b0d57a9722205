"""Invented casters are converted from their stat blocks, and then cast in srd5."""

import pytest

from roundkeeper.events.analysis.script import StepFailed
from roundkeeper.server.converting.packs import convert
from roundkeeper.server.converting.stat_blocks import Entry, Source, Spell, StatBlock
from tests.support.table import Table, as_json

STING = Spell(
    id="sting", name="Sting", level=1, casting_time="1 action", range="30 feet",
    duration="Instantaneous",
    text="A creature within range must succeed on a Wisdom saving throw or take 3 psychic damage.",
)  # fmt: skip
SLOTS = (
    "The seer is a 5th-level spellcaster. Her spellcasting ability is Wisdom (spell save DC 14, +6 "
    "to hit with spell attacks). She has the following seer spells prepared:\n"
    "- Cantrips (at will): fire bolt\n- 1st level (2 slots): Mabel's sting, read omens*\n"
    "2nd level (1 slot): misty step"
)
INNATE = (
    "The seer's innate spellcasting ability is Charisma (spell save DC 11). It can innately cast "
    "the following spells, requiring no material components: "
)


def entry(text, name="Spellcasting", **fields):
    key = name.lower().replace(" ", "_")
    return Entry(id=key, name=name, heading=name, text=text, **{"kind": "trait"} | fields)


def converted(*entries):
    stats = {"wis": 16, "cha": 14, "proficiency": 3}
    seer = StatBlock(id="seer", name="Bog Seer", hp=20, stats=stats, entries=entries)
    return convert([Source(name="test", blocks=(seer,), spells=(STING,))], "srd5")


def fight(*entries):
    return Table(
        "srd5",
        {"id": "seer", "like": "seer", "at": [0, 0], "initiative": 20},
        {"id": "hero", "player": "red", "hp": 30, "at": [3, 0], "initiative": 10},
        definitions=as_json(converted(*entries).pack.definitions),
        map={"width": 9, "height": 3},
    )


def cast(table, spell, **arguments):
    """Cast it, and go on to the seer's next turn."""
    table.play("seer", spell, **arguments)
    table.do("end_turn")
    table.do("end_turn")


def test_spells_come_from_the_file_or_the_built_in_pack_or_are_text_and_all_spend_slots():
    table = fight(entry(SLOTS))
    cast(table, "fire_bolt", target="hero", dice={"seer": [4, 1, 1]})
    cast(table, "sting", target="hero", dice={"hero": [13]})
    cast(table, "read_omens")
    pools = table["seer"].pools
    assert (table["hero"].hp, pools["slot_1"], pools["slot_2"]) == (25, 0, 1)
    assert [row.name for row in converted(entry(SLOTS)).report.manual] == ["Spellcasting"]


@pytest.mark.parametrize(("heading", "second"), [("1/day each", True), ("1/day", False)])
def test_daily_uses_are_for_each_spell_or_shared(heading, second):
    table = fight(entry(f"{INNATE}At will: sting {heading}: blur, mage armor (self only)"))
    for _ in range(2):
        cast(table, "sting", target="hero", dice={"hero": [10]})
    cast(table, "blur")
    for spent in ("blur", *["mage_armor"] * (not second)):
        with pytest.raises(StepFailed, match="no uses left"):
            cast(table, spent)
    if second:
        cast(table, "mage_armor")
    assert (table["hero"].hp, "mage_armored" in table.effects("seer")) == (24, second)


def test_an_entry_of_one_spell_has_the_entrys_uses_and_a_dc_from_its_score():
    text = "The seer can innately cast sting. Its innate spellcasting ability is Charisma."
    table = fight(entry(text, "Innate Spellcasting", uses=2))
    cast(table, "sting", target="hero", dice={"hero": [12]})
    cast(table, "sting", target="hero", dice={"hero": [13]})
    assert table["hero"].hp == 27
    with pytest.raises(StepFailed, match="no uses left"):
        cast(table, "sting", target="hero")


def test_two_entries_keep_their_own_dcs_and_their_own_copies_of_a_spell():
    table = fight(entry(f"{INNATE}At will: sting", "Innate Spellcasting"), entry(SLOTS))
    cast(table, "sting_innate_spellcasting", target="hero", dice={"hero": [11]})
    assert (table["hero"].hp, table["seer"].pools["slot_1"]) == (30, 2)
    cast(table, "sting", target="hero", dice={"hero": [11]})
    assert (table["hero"].hp, table["seer"].pools["slot_1"]) == (27, 1)


def test_a_spellcasting_action_of_the_newer_style():
    text = (
        "The seer casts one of the following spells, requiring no material components and using "
        "Wisdom as the spellcasting ability (spell save DC 16):\n2/day each: sting"
    )
    assert not converted(entry(text, kind="action")).report.manual
    table = fight(entry(text, kind="action"))
    cast(table, "sting", target="hero", dice={"hero": [15]})
    assert table["hero"].hp == 27


def test_a_warlocks_slots_come_back_with_a_short_rest():
    table = fight(
        entry(
            "The seer is a 3rd-level spellcaster. It regains its expended spell slots when it "
            "finishes a short or long rest.\n1st-2nd level (2 2nd-level slots): sting"
        )
    )
    cast(table, "sting", target="hero", dice={"hero": [20]})
    assert table["seer"].pools["slot_2"] == 1
    table.do("end_fight")
    table.do("rest", short=True, targets=["seer"])
    assert table["seer"].pools["slot_2"] == 2


@pytest.mark.parametrize(
    ("text", "left"),
    [
        (f"{INNATE}At will: sting\nIt must sing to do so.", "It must sing to do so."),
        (f"{INNATE}At will: sting (frogs only)", "(frogs only)"),
    ],
)
def test_what_else_an_entry_says_is_the_gms(text, left):
    assert [row.text for row in converted(entry(text)).report.manual] == [left]


def test_spells_that_it_has_only_in_company_are_not_given():
    assert "slot_1" not in fight(entry(SLOTS, proviso="Coven Only"))["seer"].pools
