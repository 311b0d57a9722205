import re

import pytest

from tests.support.group import ANA, ANA_ATTACKS, ORC, skirmish
from tests.support.story import answer, audit, exported, seqs


async def test_each_filter_picks_its_commits(story):
    await answer(story.red, "ana", "pass")
    await story.gm.ok("act", actor="orc", action="move", to=[11, 0], force=True, reason="wings")
    for filters, wanted in (
        ({"creature": "bo"}, [1, 7]),
        ({"creature": "zorblax", "round": 1}, [5, 9]),
        ({"seat": "red"}, [3, 13]),
        ({"action": "attack"}, [3, 4, 12, 13]),
        ({"action": "damage"}, [5, 9, 10]),
        ({"round": 0}, [1]),
        ({"fight": 2}, []),
        ({"only": "struck"}, [5]),
        ({"only": "notes"}, [3]),
        ({"only": "rulings", "after": 9}, [10, 14]),
        ({"only": "overrides"}, [14]),
    ):
        assert await seqs(story.gm, **filters) == wanted, filters


async def test_an_answer_belongs_to_the_chain_of_its_action(story):
    declared, answered = await audit(story.gm, after=2, limit=2)
    assert (declared["step"], answered["step"]) == (3, 3)
    assert declared["notes"] == [{"seq": 8, "text": "backstab"}]
    assert [line.get("kind", "note") for line in declared["log"] + answered["log"]] == [
        "action",
        "roll",
        "note",
        "damage",
    ]


async def test_both_tries_of_a_rewound_attack_are_there_with_who_rewound_and_why(server, gather):
    group = await gather(server)
    await group.red.ok("act", **ANA_ATTACKS)
    await group.gm.ok("rewind", to=2, reason="a cat")
    await group.red.ok("act", **ANA_ATTACKS)
    first, rewind, second = await audit(group.gm, after=2)
    assert (first["struck"], second["struck"]) == (True, False)
    assert [line["text"] for line in first["log"]] == [line["text"] for line in second["log"]]
    assert (rewind["seat"], rewind["rewound_to"], rewind["flags"]) == ("gm", 2, ["rewind"])
    assert "a cat" in rewind["log"][0]["text"]


async def test_typed_dice_and_overridden_rolls_are_flagged(server, gather):
    group = await gather(server)
    await group.red.ok("set_dice", typed=True)
    await group.red.ok("act", **ANA_ATTACKS)
    await answer(group.red, "ana", faces=[4, 4])
    assert await seqs(group.red, only="typed") == [5]
    await group.gm.ok("override", total=1)
    assert await seqs(group.gm, only="overrides") == await seqs(group.red, only="overrides") == [6]


@pytest.mark.parametrize("seat", ["gm", "red"])
async def test_pages_in_either_direction_list_every_entry_once(story, seat):
    wire = story.wires[seat]
    for direction, start in (("after", 0), ("before", 99)):
        pages, page = [], {"more": True, "next": start}
        while page["more"]:
            page = await wire.result("history", limit=3, **{direction: page["next"]})
            pages.append([entry["seq"] for entry in page["commits"]])
        assert max(map(len, pages)) == 3
        assert [seq for page in sorted(pages) for seq in page] == await seqs(wire)


async def test_a_number_is_explained_by_the_commits_in_play(story):
    await story.gm.ok("heal", targets=["ana"], amount=1)
    result = await story.red.result("explain", creature="ana")
    assert result["value"] == 17
    assert [(c["seq"], c["value"]) for c in result["causes"]] == [(1, 20), (10, 16), (13, 17)]
    assert [line["text"] for line in result["causes"][0]["log"]] == ["Ana joins with 20 HP."]


async def test_a_blow_is_explained_from_its_declaration(story):
    _, blow = (await story.gm.result("explain", creature="orc"))["causes"]
    assert (blow["seq"], blow["value"]) == (4, story.hp("orc"))
    assert blow["log"][0]["text"].startswith("Ana attacks Orc")
    points = await story.gm.result("explain", creature="ana", field="ap")
    assert [cause["value"] for cause in points["causes"]] == [5, 3]


async def test_a_correction_is_previewed_then_keeps_the_turns_since(server, gather):
    group = await gather(server)
    gm = group.gm
    await gm.ok("damage", targets=["ana", "bo"], amount=6)
    await group.end_turn()
    await gm.ok("damage", targets=["ana"], amount=1)
    preview = await gm.result("preview_correction", seq=3)
    assert preview["changes"] == [{"creature": "ana", "hp": 6}, {"creature": "bo", "hp": 6}]
    assert (await gm.caught_up(), group.hp("ana")) == (5, 13)

    await gm.ok("correct", seq=3, changes=preview["changes"])
    assert (group.hp("ana"), group.hp("bo"), gm.view["turn"]["creature"]) == (19, 20, "orc")
    amended, *_, correction = await audit(gm, after=2)
    assert correction["log"] == preview["log"]
    assert (correction["amends"], amended["notes"]) == (3, [{"seq": 6, "text": "Corrected."}])
    await gm.ok("undo")
    assert await seqs(gm, only="notes") == []


async def test_statistics_leave_out_what_was_struck(server, gather):
    group = await gather(server, skirmish(ANA, ORC | {"stats": {"armor": 2}}, reactions="ask"))
    gm = group.gm
    await gm.ok("set_dice", typed=True, seat="red")
    await gm.ok("set_dice", typed=True)
    for faces in ([1, 1], [4, 3]):
        await gm.ok("rewind", to=4) if faces == [4, 3] else None
        await gm.ok("act", **ANA_ATTACKS)
        await answer(gm, "ana", faces=faces)
        await answer(gm, "orc", "block")
        await answer(gm, "orc", faces=[1])
        await answer(gm, "orc", "pass")
    await group.end_turn()
    await group.end_turn()
    await gm.ok("heal", targets=["orc"], amount=50)

    result = await gm.result("statistics")
    assert result["creatures"]["orc"] == {
        "name": "Orc",
        "side": "foes",
        "dealt": 0,
        "taken": 4,
        "healed": 4,
        "reactions": {"block": 1},
        "hp": [[0, 30], [1, 26], [2, 30]],
    }
    assert (result["rounds"], result["creatures"]["ana"]["dealt"]) == (2, 4)
    d4 = {"sides": 4, "count": 2, "mean": 3.5, "expected": 2.5, "faces": {"3": 1, "4": 1}}
    assert result["dice"]["ana"] == [d4]

    # A player is not told what the armor took, what the orc has left, or how it rolled.
    seen = await group.red.result("statistics")
    assert seen["creatures"]["orc"] == result["creatures"]["orc"] | {
        "taken": 6,
        "healed": 0,
        "hp": [],
    }
    assert (seen["creatures"]["ana"]["dealt"], seen["dice"]) == (6, {"ana": [d4]})


async def test_fight_after_fight_the_party_its_wounds_and_its_links_carry_over(any_server, gather):
    group = await gather(any_server)
    gm, red = group.gm, group.red
    await gm.ok("damage", targets=["ana", "bo"], amount=7)
    await gm.ok("end_fight")
    await gm.ok("rest", targets=["bo"])
    cellar = skirmish({"name": "Rat", "hp": 3, "at": [1, 1]}) | {"name": "Cellar"}
    await gm.ok("next_scene", encounter=cellar)
    await gm.ok("start")
    await gm.ok("damage", targets=["ana"], amount=1)

    views = await group.views()
    assert {id: c.get("hp") for id, c in views["red"]["creatures"].items()} == {
        "ana": 12,
        "bo": 20,
        "rat": None,
    }
    listed = [(f["name"], f["first"], f["last"], f["ended"]) for f in await red.result("fights")]
    assert listed == [("Skirmish", 2, 4, True), ("Cellar", 7, 8, False)]
    first, latest = await red.result("statistics", fight=1), await red.result("statistics")
    assert (first["creatures"]["ana"]["taken"], latest["creatures"]["ana"]["taken"]) == (7, 1)
    assert "orc" in (await red.result("view_at", seq=3))["creatures"]
    report = await exported(red, "markdown")
    assert re.findall("^#+ (Fight.*)", report, re.M) == [
        "Fight 1: Skirmish",
        "Fight 1 in numbers",
        "Fight 2: Cellar",
        "Fight 2 in numbers",
    ]
    assert await red.refused("statistics", fight=3) == "bad_request"

    await gm.ok("rewind", to=3)
    assert [(f["fight"], f["ended"]) for f in await red.result("fights")] == [(1, False)]
