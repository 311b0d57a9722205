"""Questions are answered, and change nothing."""

from tests.support.group import ANA_ATTACKS

PIXEL = (
    "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk"
    "+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)


async def test_the_rules_need_no_seat(server, connect):
    rules = await (await connect(server)).result("rules")
    assert len(rules["five-ap"]["actions"]) == 12


async def test_options_and_odds_are_for_a_creatures_controller(server, gather):
    group = await gather(server)
    actions = (await group.red.result("options", actor="ana"))["actions"]
    assert next(each for each in actions if each["id"] == "attack")["targets"] == ["orc"]
    assert (await group.gm.result("odds", **ANA_ATTACKS))["expected_damage"] == 5
    assert await group.blue.refused("options", actor="ana") == "forbidden"
    assert await group.blue.refused("odds", **ANA_ATTACKS) == "forbidden"
    assert await group.gm.caught_up() == 2


async def test_the_gm_alone_asks_for_the_options_of_an_earlier_moment(server, gather):
    group = await gather(server)
    removed = (await group.gm.ok("remove", creature="orc"))["seq"]
    attack = {"actor": "ana", "action": "attack"}
    for seq, targets in (removed - 1, ["orc"]), (removed, []):
        [action] = (await group.gm.result("options", seq=seq, **attack))["actions"]
        assert action["targets"] == targets
    assert await group.red.refused("options", seq=removed - 1, **attack) == "forbidden"
    for seq in 0, removed + 1:
        assert await group.gm.refused("options", seq=seq, **attack) == "bad_request"


async def test_steps_says_what_an_undo_would_take_back(server, gather):
    group = await gather(server)
    seq = (await group.gm.ok("act", **ANA_ATTACKS))["seq"]
    await group.gm.ok("damage", targets=["ana"], amount=1)
    await group.gm.ok("undo")
    steps = await group.gm.result("steps")
    assert steps["undo"] == [line["text"] for line in group.gm.log if line["seq"] == seq]
    assert steps["redo"]


async def test_a_picture_is_fetched_apart_from_the_view(server, gather):
    group = await gather(server)
    await group.gm.ok("set_picture", data=PIXEL)
    seq = (await group.views())["red"]["picture"]
    assert not any(PIXEL in frame for frame in group.red.frames)
    assert await group.red.result("picture", seq=seq) == PIXEL
    for wrong in 0, 1, 99:
        assert await group.red.refused("picture", seq=wrong) in ("bad_request", "not_found")


async def test_a_file_is_read_for_the_gm_or_the_host(server, gather, connect):
    group, host = await gather(server), await connect(server)
    roster = {"kind": "roster", "rules": "five-ap", "text": "name;hp\nRat;2\n"}
    read = await group.gm.result("read_file", **roster)
    assert [(each["name"], each["hp"]) for each in read["encounter"]["creatures"]] == [("Rat", 2)]
    assert await host.result("read_file", key=server.host_key, **roster) == read
    assert await group.red.refused("read_file", **roster) == "forbidden"
    assert await host.refused("read_file", **roster) == "unauthorized"


async def test_stats_and_explain_give_the_number_in_force(server, gather):
    gm = (await gather(server)).gm
    await gm.ok("define", definitions=[{"kind": "condition", "id": "weak", "stats": {"power": -5}}])
    await gm.ok("add", creatures=[{"id": "cy", "hp": 9, "stats": {"power": 14}}])
    await gm.ok("apply_effect", targets=["cy"], name="Weak")
    terms = [{"name": "base", "amount": 14}, {"name": "weak", "amount": -5}]
    stats = (await gm.result("stats", creature="cy"))["stats"]
    assert stats["power"] == {"total": 9, "terms": terms}
    why = await gm.result("explain", creature="cy", field="power")
    assert (why["value"], why["terms"]) == (9, terms)
    assert [cause["value"] for cause in why["causes"]] == [14, 9]


async def test_a_refused_definition_gives_its_field(server, gather):
    gm = (await gather(server)).gm
    error = await gm.ask("define", definitions=[{"kind": "action", "id": "z", "pools": {"x": 1}}])
    assert error["field"] == "definitions[0].pools"


async def test_a_move_is_previewed_for_a_creatures_controller(server, gather):
    group = await gather(server)
    refused = await group.gm.result("preview_move", actor="orc", to=[0, 0])
    assert refused["why_not"]["code"] == "not_your_turn"
    assert await group.blue.refused("preview_move", actor="ana", to=[0, 0]) == "forbidden"
    assert await group.gm.caught_up() == 2
