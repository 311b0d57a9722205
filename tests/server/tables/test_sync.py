"""Every screen shows what a fresh join would, and every command counts once."""

import asyncio

from tests.support.group import ANA, ANA_ATTACKS, ORC, ORC_ATTACKS, skirmish


async def test_a_join_gets_a_snapshot_and_then_its_ok(any_server, gather):
    group = await gather(any_server, start=False)
    assert [message["type"] for message in group.red.messages] == ["snapshot", "ok"]
    joined = group.red.joined
    assert (joined["seat"], joined["role"], joined["creatures"]) == ("red", "player", ["ana"])
    assert joined["protocol"] == 1
    assert group.spectator.joined["creatures"] == []


async def test_a_commands_update_comes_before_its_ok(any_server, gather):
    group = await gather(any_server)
    ok = await group.red.ok("act", **ANA_ATTACKS)
    update = group.red.messages[-2]
    assert (update["type"], update["seq"], ok["seq"]) == ("update", 3, 3)
    assert update["patch"]["creatures"]["ana"]["pools"] == {"ap": 3}
    await group.views()
    assert 22 <= group.hp("orc") <= 28


async def test_joining_while_thirty_changes_go_by_misses_none(any_server, gather):
    group = await gather(any_server)
    since = group.gm.cursor

    async def change():
        for _ in range(30):
            await group.gm.ok("damage", targets=["orc"], amount=1)

    changing = asyncio.create_task(change())
    late = []
    while not changing.done():
        late.append(await group.join("gm", since=since))
    await changing
    for wire in late:
        await wire.caught_up()
        assert wire.view == group.gm.view
        assert wire.log == [line for line in group.gm.log if line["seq"] > 2]
    assert group.hp("orc") == 0


async def test_a_seat_that_was_offline_for_a_rewind_is_told_what_was_struck(any_server, gather):
    group = await gather(any_server)
    attack = await group.red.ok("act", **ANA_ATTACKS)
    await group.red.close()
    await group.gm.ok("undo")
    await group.gm.ok("damage", targets=["ana"], amount=3)

    red = group.wires["red"] = await group.join("red", since=group.red.cursor)
    await group.views()
    [missed] = red.of_type("update")
    assert missed["struck"] == [[attack["seq"], attack["seq"]]]
    assert {line["seq"] for line in missed["log"]} == {4, 5}
    assert red.view["creatures"]["ana"]["hp"] == 17


async def test_a_link_opened_again_has_the_open_prompt(any_server, gather):
    group = await gather(any_server, skirmish(reactions="ask"))
    prompt = await group.prompt_for_ana()
    again = await group.join("red")
    assert list(again.view["prompts"]) == [prompt]
    await again.ok("answer", prompt=prompt, choice="pass")
    assert (await group.views())["red"]["prompts"] == {}


async def test_three_players_answer_one_trigger_at_once(server, other_node, gather):
    guards = [
        {"name": name, "player": name, "hp": 10, "at": at, "initiative": 1}
        for name, at in (("one", [3, 1]), ("two", [4, 2]), ("three", [3, 3]))
    ]
    group = await gather(server, skirmish(ANA, ORC, *guards, reactions="ask"))
    group.wires["two"] = await group.join("two", other_node)
    await group.end_turn()
    await group.gm.ok("act", **ORC_ATTACKS)
    await group.views()

    answers = await asyncio.gather(
        *(
            wire.ok("answer", prompt=next(iter(wire.view["prompts"])), choice="interrupt")
            for wire in (group.one, group.two, group.three)
        )
    )
    view = (await group.views())["gm"]
    assert sorted(answer["seq"] for answer in answers) == [5, 6, 7]
    assert view["prompts"] == {}
    assert view["creatures"]["orc"]["pools"]["ap"] == 3
    assert group.hp("ana") == 20
    assert sum("attack fails" in line["text"] for line in group.gm.log) == 1


async def test_an_attack_sent_again_gets_the_same_reply_and_lands_once(any_server, gather):
    group = await gather(any_server)
    first = await group.red.ok("act", id="swing", **ANA_ATTACKS)
    after = await group.views()
    again = await group.join("red")
    assert await again.ok("act", id="swing", **ANA_ATTACKS) == first
    assert await group.views() == after


async def test_a_resend_that_the_rules_would_now_refuse_still_gets_its_ok(any_server, gather):
    group = await gather(any_server)
    first = await group.red.ok("act", id="swing", **ANA_ATTACKS)
    await group.end_turn()
    assert await group.red.refused("act", **ANA_ATTACKS) == "not_your_turn"
    assert await group.red.ok("act", id="swing", **ANA_ATTACKS) == first


async def test_a_resend_of_a_struck_command_is_not_applied_again(any_server, gather):
    group = await gather(any_server)
    first = await group.red.ok("act", id="swing", **ANA_ATTACKS)
    await group.gm.ok("undo")
    assert await group.red.ok("act", id="swing", **ANA_ATTACKS) == first
    await group.views()
    assert group.hp("orc") == 30


async def test_a_resend_repeats_the_result(any_server, gather):
    group = await gather(any_server)
    rats = [{"name": "Rat", "hp": 2, "count": 2}]
    first = await group.gm.ok("add", id="rats", creatures=rats)
    assert await group.gm.ok("add", id="rats", creatures=rats) == first
    assert first["result"]
    assert len(group.gm.view["creatures"]) == 5


async def test_an_id_belongs_to_one_command_of_one_seat(any_server, gather):
    group = await gather(any_server)
    await group.red.ok("roll", id="x", dice="1d6")
    assert await group.red.refused("roll", id="x", dice="1d8") == "bad_request"
    assert (await group.blue.ok("roll", id="x", dice="1d8"))["seq"] == 4


async def test_a_refusal_is_not_remembered(any_server, gather):
    group = await gather(any_server, start=False)
    await group.red.refused("act", id="swing", **ANA_ATTACKS | {"target": "nobody"})
    await group.gm.ok("start")
    await group.red.ok("act", id="swing", **ANA_ATTACKS)


async def test_an_action_counts_only_in_its_turn_but_a_resend_gets_its_ok(server, gather):
    group = await gather(server)
    turn = group.gm.view["turn"]["id"]
    assert (await group.red.ask("act", turn="", **ANA_ATTACKS))["code"] == "stale"
    first = await group.red.ok("act", id="swing", turn=turn, **ANA_ATTACKS)
    await group.gm.ok("give_turn", creature="ana")
    assert (await group.red.ask("act", turn=turn, **ANA_ATTACKS))["code"] == "stale"
    assert await group.red.ok("act", id="swing", turn=turn, **ANA_ATTACKS) == first


async def test_a_bleeding_creature_ticks_once_with_two_gm_tabs(server, other_node, gather):
    group = await gather(server)
    await group.gm.ok("apply_effect", targets=["orc"], name="bleeding", damage=2)
    tabs = group.gm, await group.join("gm", other_node)
    turn = group.gm.view["turn"]["id"]
    replies = await asyncio.gather(*(tab.ask("end_turn", turn=turn) for tab in tabs))
    assert sorted(reply.get("code", "ok") for reply in replies) == ["ok", "stale"]
    await group.views()
    assert group.hp("orc") == 28


async def test_a_join_may_ask_for_the_view_or_the_log_alone(server, gather):
    group = await gather(server)
    viewer = await group.join("red", projections=["view"])
    reader = await group.join("red", projections=["log"])
    seq = (await group.red.ok("act", **ANA_ATTACKS))["seq"]
    await asyncio.gather(viewer.reaches(seq), reader.reaches(seq))
    assert (viewer.view, viewer.log) == (group.red.view, [])
    assert reader.log == [line for line in group.red.log if line["seq"] == seq]
    assert [update["patch"] for update in reader.of_type("update")] == [{}]


async def test_a_gm_whose_cursor_is_not_in_the_log_is_told_of_the_loss(server, gather):
    group = await gather(server)
    for cursor in "2-000000000000", "99-000000000000":
        gm = await group.join("gm", since=cursor)
        await gm.notice("tail_lost")
        assert gm.view == group.gm.view
