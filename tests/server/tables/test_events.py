"""Typed events over the wire."""

from tests.support.group import ANA_ATTACKS


def events_of(wire):
    return [event for update in wire.of_type("update") for event in update["events"]]


async def test_only_those_who_ask_are_sent_events_live_and_on_resuming(any_server, gather):
    group = await gather(any_server)
    asking = await group.join("red", projections=["view", "log", "events"])
    bare = await group.join("red", projections=["events"])
    gm = await group.join("gm", projections=["events"])
    cursor = bare.cursor
    assert "events" in bare.joined["features"]
    blow = (await group.red.ok("act", **ANA_ATTACKS))["seq"]
    await group.gm.ok("paint", terrain="walls", cells=[[7, 7]])
    wound = (await group.gm.ok("damage", targets=["ana"], amount=3))["seq"]
    await group.gm.ok("undo", reason="plover")
    for wire in (asking, bare, gm, group.red):
        await wire.caught_up()

    assert [(event["seq"], event["type"]) for event in events_of(bare)] == [
        (blow, "action_declared"),
        (blow, "dice_rolled"),
        (blow, "damage_taken"),
        (wound, "damage_taken"),
        (wound + 1, "rewound"),
    ]
    assert events_of(asking) == events_of(bare)
    assert asking.of_type("update")[1]["events"] == []
    assert (asking.view, asking.log) == (group.red.view, group.red.log[-len(asking.log) :])
    assert bare.of_type("update")[-1]["struck"] == [[wound, wound]]
    assert not any(update["patch"] or update["log"] for update in bare.of_type("update"))
    assert not any("events" in update for update in group.red.of_type("update"))
    assert "terrain_painted" in str(gm.frames) and "plover" in str(gm.frames)
    assert "plover" not in str(asking.frames)

    await asking.close()
    back = await group.join("red", projections=["events"], since=cursor)
    await back.caught_up()
    assert events_of(back) == [event for event in events_of(bare) if event["seq"] != wound]
    await bare.reaches((await group.gm.ok("damage", targets=["ana"], amount=1))["seq"])


async def test_a_request_to_the_gm_is_told_to_its_player_alone(server, gather):
    group = await gather(server)
    blow = (await group.red.ok("act", **ANA_ATTACKS))["seq"]
    red, blue = [await group.join(seat, projections=["events"]) for seat in ("red", "blue")]
    asked = (await red.ok("flag", seq=blow, text="Cover?"))["seq"]
    await group.gm.ok("settle", appeal=asked, text="No.")
    await red.caught_up()
    await blue.caught_up()
    flag = {"id": asked, "seat": "red", "kind": "flag", "about": blow, "text": "Cover?"}
    assert events_of(red) == [
        {"type": "appealed", "seq": asked, "appeal": flag},
        {
            "type": "appeal_settled",
            "seq": asked + 1,
            "appeal": flag,
            "granted": False,
            "text": "No.",
        },
    ]
    assert events_of(blue) == []


async def test_an_amendment_comes_as_one_update_whose_events_name_their_commits(
    server, other_node, gather
):
    group = await gather(server)
    first = (await group.gm.ok("damage", targets=["ana"], amount=3))["seq"]
    last = (await group.gm.ok("damage", targets=["ana"], amount=4))["seq"]
    watchers = [
        await group.join("spectator", node, projections=["events"]) for node in (server, other_node)
    ]
    gm = await group.join("gm", projections=["events"])
    cursor = gm.cursor
    instead = {"type": "damage", "targets": ["ana"], "amount": 7}
    await group.gm.ok("amend", seq=first, instead=instead, reason="plover")
    watchers.append(await group.join("spectator", projections=["events"], since=cursor))
    for wire in watchers:
        head = await wire.caught_up()
        [update] = wire.of_type("update")
        rewound, *wounds = update["events"]
        assert (rewound["type"], rewound["seq"]) == ("rewound", last + 1)
        assert [(each["seq"], each["hp"]) for each in wounds] == [(head - 2, 13), (head - 1, 9)]
        assert update["struck"] == [[first, last]]
        assert "plover" not in str(wire.frames)
    await gm.caught_up()
    assert events_of(gm)[-1] == {"type": "amended", "seq": head, "first": last + 1, "step": first}
