"""Corrections, Explain, statistics and the audit's filters agree with the log."""

import csv
import re

import pytest

from tests.support.group import ANA, ANA_ATTACKS, BO, ORC, skirmish
from tests.support.story import audit, seqs

POTION = {"id": "potion", "effects": [{"heal": "1d4"}], "uses": 3}


@pytest.fixture
async def group(server, gather):
    crate = {"id": "crate", "hp": 9, "at": [5, 5]}
    scene = skirmish(ANA | {"items": [*ANA["items"], POTION]}, ORC, BO) | {"objects": [crate]}
    return await gather(server, scene)


async def hurt(gm, who, amount):
    await gm.ok("damage", targets=[who], amount=amount)
    return await gm.caught_up()


async def reverse(gm, seq):
    preview = await gm.result("preview_correction", seq=seq)
    await gm.ok("correct", seq=seq, changes=preview["changes"])


async def totals(wire, who, **query):
    creature = (await wire.result("statistics", **query))["creatures"][who]
    return creature["dealt"], creature["taken"], creature["healed"]


async def test_a_hit_is_refunded_once(group):
    gm = group.gm
    await hurt(gm, "ana", 9)
    hit = await hurt(gm, "ana", 4)
    await reverse(gm, hit)
    again = await gm.result("preview_correction", seq=hit)
    assert (again["changes"], again["warning"]) == ([], "#4 was already corrected, in #5.")
    await gm.ok("undo")
    assert (await gm.result("preview_correction", seq=hit))["changes"] == [
        {"creature": "ana", "hp": 4}
    ]


async def test_damage_that_was_healed_since_is_not_owed(group):
    gm = group.gm
    hit = await hurt(gm, "ana", 6)
    await gm.ok("heal", targets=["ana"], amount=4)
    assert (await gm.result("preview_correction", seq=hit))["changes"][0]["hp"] == 2
    await gm.ok("heal", targets=["ana"], amount=4)
    refused = await gm.ask("correct", seq=hit, changes=[{"creature": "ana", "hp": 6}])
    assert refused["code"] == "bad_request" and "would change nothing" in refused["message"]
    await hurt(gm, "ana", 5)
    preview = await gm.result("preview_correction", seq=hit)
    assert preview["changes"] == [] and "Ana has been healed" in preview["warning"]


async def test_the_orc_of_a_new_scene_is_not_the_old_orc(group):
    gm = group.gm
    old = await hurt(gm, "orc", 6)
    await gm.ok("end_fight")
    await gm.ok("next_scene", encounter=skirmish(ORC))
    await gm.ok("start")
    new = await hurt(gm, "orc", 7)
    causes = (await gm.result("explain", creature="orc"))["causes"]
    assert [(cause["seq"], cause["value"]) for cause in causes] == [(5, 30), (new, 23)]
    preview = await gm.result("preview_correction", seq=old)
    assert preview["changes"] == [] and "Orc has left" in preview["warning"]
    for wire in (gm, group.red):
        assert old not in await seqs(wire, creature="orc")
        assert new in await seqs(wire, creature="orc")
        assert old in await seqs(wire, creature="orc", fight=1)
        assert 5 not in await seqs(wire, creature="orc", fight=1)


async def test_a_hidden_namesake_changes_nothing_for_a_player(group):
    gm = group.gm
    await hurt(gm, "orc", 6)
    await gm.ok("remove", creature="orc")
    before = await seqs(group.red, creature="orc"), await group.red.result("statistics")
    await gm.ok("add", creatures=[ORC | {"id": "orc", "hidden": True}])
    await hurt(gm, "orc", 7)
    assert (await seqs(group.red, creature="orc"), await group.red.result("statistics")) == before
    creatures = (await gm.result("statistics"))["creatures"]
    assert [c["taken"] for c in creatures.values() if c["name"] == "Orc"] == [6, 7]
    assert creatures["orc"]["taken"] == 7


async def test_statistics_add_up_the_numbers_in_the_log(group):
    gm = group.gm
    await hurt(gm, "ana", "2d6+4")
    await gm.ok("act", actor="ana", action="use_item", item="potion")
    await gm.ok("apply_effect", targets=["orc"], name="burning", damage="1d8")
    await group.end_turn()
    await group.red.ok("roll", dice="1d10")
    await gm.ok("roll", dice="1d12", secret=True)
    await hurt(gm, "bo", 50)
    for wire in (gm, group.red):
        text = "\n".join(line["text"] for entry in await audit(wire) for line in entry["log"])
        result = await wire.result("statistics")
        for creature in result["creatures"].values():
            for field, verb in (("taken", "(?:takes|is hit for)"), ("healed", "heals")):
                said = re.findall(rf"{creature['name']} {verb} (\d+)", text)
                assert creature[field] == sum(map(int, said))
        shown = [face for faces in re.findall(r"\[([\d, ]+)\]", text) for face in faces.split(",")]
        rollers = (*result["dice"].values(), *result["seat_dice"].values())
        assert sum(die["count"] for dice in rollers for die in dice) == len(shown) > 1
    assert list(result["seat_dice"]) == ["red"]


async def test_a_correction_counts_in_the_fight_of_the_commit_that_it_mends(group):
    gm = group.gm
    await group.red.ok("act", **ANA_ATTACKS)
    blow, overkill = await gm.caught_up(), await hurt(gm, "bo", 50)
    await hurt(gm, "ana", 5)
    await gm.ok("heal", targets=["ana"], amount=3)
    healing = await gm.caught_up()
    await reverse(gm, blow)
    await reverse(gm, overkill)
    await gm.ok("end_fight")
    await gm.ok("start")
    await reverse(gm, healing)
    assert [await totals(gm, who, fight=1) for who in ("ana", "orc", "bo")] == [
        (0, 5, 0),
        (0, 0, 0),
        (0, 0, 0),
    ]
    assert await totals(gm, "ana", fight=2) == (0, 0, 0)
    await gm.ok("undo")
    assert (await totals(group.red, "ana", fight=1))[1:] == (5, 3)


async def test_the_audit_is_searched_by_number_or_by_words(group):
    gm = group.gm
    await group.red.ok("act", **ANA_ATTACKS)
    await gm.ok("rule", text="The Bridge is rotten", secret=True)
    await gm.ok("annotate", seq=2, text="ambush")
    assert await seqs(gm, text="#3") == [3]
    assert await seqs(gm, text="ROTTEN bridge") == [4]
    assert 2 in await seqs(gm, text="ambush")
    assert 4 in await seqs(gm, text="4")
    assert await seqs(group.red, text="rotten") == await seqs(group.red, text="ambush") == []


async def test_the_numbers_of_gear_and_objects_are_explained(group):
    gm = group.gm
    await gm.ok("act", actor="ana", action="use_item", item="potion")
    await gm.ok("edit", kind="object", target="crate", set={"hp": 4})
    for creature, field, values in (("ana", "potion:uses_left", [3, 2]), ("crate", "hp", [9, 4])):
        result = await gm.result("explain", creature=creature, field=field)
        assert [cause["value"] for cause in result["causes"]] == values
    refused = await group.blue.ask("explain", creature="orc", field="sword:cost")
    assert refused["code"] == "not_known"


async def test_the_records_follow_an_amendment_and_its_undo(group):
    gm = group.gm
    dropped, hit = await hurt(gm, "orc", 6), await hurt(gm, "orc", 4)
    await gm.ok("annotate", seq=hit, text="replayed")
    await gm.ok("annotate", seq=hit, text="struck")
    await gm.ok("rewind", to=hit + 1)
    await reverse(gm, await hurt(gm, "orc", 2))
    began = (await gm.result("fights"))[0]["time"]

    async def check(taken, values, notes):
        [entry] = [e for e in await audit(gm, text="Orc takes 4") if not e["struck"]]
        assert [note["text"] for note in entry["notes"]] == notes
        assert await totals(gm, "orc") == (0, taken, 0)
        causes = (await gm.result("explain", creature="orc"))["causes"]
        assert [cause["value"] for cause in causes] == values
        [fight] = await gm.result("fights")
        assert (fight["time"], fight["rounds"]) == (began, 1)
        report = (await gm.result("export", format="markdown"))["text"]
        assert report.count("## Fight 1:") == report.count("in numbers") == 1
        assert f"| Orc | foes | 0 | {taken} | 0 | 0 | {values[-1]} |" in report
        rows = csv.DictReader((await gm.result("export", format="csv"))["text"].splitlines())
        blows = [row for row in rows if row["kind"] == "damage" and row["struck"] == "0"]
        assert len(blows) == len(values) - 2
        return entry, report

    await gm.ok("amend", seq=dropped, drop=True)
    entry, report = await check(4, [30, 26, 24, 26], ["replayed", "struck"])
    assert entry["stands_for"] == hit and f"`#{entry['seq']}` for `#{hit}`" in report
    assert {dropped, hit} <= {*await seqs(gm, only="struck")}
    assert await seqs(gm, text=f"#{hit}") == [hit, entry["seq"]]
    await gm.ok("annotate", seq=entry["seq"], text="later")
    await gm.ok("undo")
    await check(10, [30, 24, 20, 18, 20], ["replayed", "struck", "later"])
    await gm.ok("amend", seq=2, before=[{"type": "heal", "targets": ["bo"], "amount": 1}])
    await check(10, [30, 24, 20, 18, 20], ["replayed", "struck", "later"])
