"""Seats and their links."""


async def tokens_at(gm):
    return {link["seat"]: link.get("token") for link in await gm.result("links")}


async def test_the_gm_can_see_the_links_again_with_their_qr_codes(any_server, gather):
    group = await gather(any_server)
    assert await tokens_at(group.gm) == group.tokens
    code = (await group.gm.result("links", base=any_server.url + "/"))[0]["qr"]
    assert code[0].startswith("11111110")
    assert {len(row) for row in code} == {len(code)}


async def test_only_the_gm_deals_in_links(server, gather):
    group = await gather(server)
    for wire in group.red, group.spectator:
        assert await wire.refused("replace_link", seat="gm") == "forbidden"
        assert await wire.refused("revoke_link", seat="blue") == "forbidden"
    assert await tokens_at(group.gm) == group.tokens


async def test_a_player_named_mid_fight_gets_a_seat(any_server, gather, connect):
    group = await gather(any_server)
    await group.gm.ok("add", creatures=[{"name": "Cy", "hp": 9, "player": "Zoë"}])
    newcomer = await connect(any_server, (await tokens_at(group.gm))["Zoë"])
    assert newcomer.joined["creatures"] == ["cy"]


async def test_a_replaced_link_stays_dead_through_a_rewind(any_server, gather, connect):
    group = await gather(any_server)
    token = (await group.gm.result("replace_link", seat="red"))["token"]
    await group.red.notice("revoked")
    await group.gm.ok("rewind", to=1)
    red = await connect(any_server)
    assert await red.refused("join", token=group.tokens["red"]) == "unauthorized"
    assert (await red.result("join", token=token))["seat"] == "red"


async def test_a_revoked_seat_has_no_token_until_it_is_given_one(server, gather, connect):
    group = await gather(server)
    await group.gm.ok("revoke_link", seat="red")
    assert (await tokens_at(group.gm))["red"] is None
    stranger = await connect(server)
    for token in "", f"{group.id}.", group.id:
        assert await stranger.refused("join", token=token) == "unauthorized"


async def test_a_gm_who_replaces_their_own_link_stays_and_other_tabs_go(server, gather):
    group = await gather(server)
    tab = await group.join("gm")
    assert await group.gm.refused("revoke_link", seat="gm") == "bad_request"
    assert (await group.gm.result("replace_link", seat="gm"))["token"] != group.tokens["gm"]
    await tab.notice("revoked")
    await group.gm.ok("roll", dice="1d6")


async def test_a_seat_cannot_take_a_reserved_name(server, gather):
    group = await gather(server)
    for seat in "@bot", "@clock", "GM", " red":
        assert await group.gm.refused("replace_link", seat=seat) == "bad_request"
    assert await group.gm.refused("revoke_link", seat="nobody") == "not_found"


async def test_joining_again_moves_a_connection_to_the_other_table(server, gather):
    first, second = await gather(server), await gather(server)
    await first.red.ok("join", token=second.tokens["blue"])
    await first.gm.ok("damage", targets=["ana"], amount=3)
    await first.red.caught_up()
    await second.blue.caught_up()
    assert first.red.view == second.blue.view


async def test_a_seat_is_the_same_in_any_case(server, gather):
    group = await gather(server)
    await group.gm.ok("replace_link", seat="green")
    await group.gm.ok("add", creatures=[{"name": "Cy", "hp": 9, "player": "Green"}])
    await group.gm.ok("set_dice", seat="GREEN", typed=True)
    assert (await group.gm.result("replace_link", seat="Blue"))["seat"] == "blue"
    assert (await tokens_at(group.gm)).keys() == {*group.tokens, "green"}
    view = await group.gm.result("view_at", as_seat="GM")
    assert (view["creatures"]["cy"]["player"], view["typed_dice"]) == ("green", ["green"])
    await group.red.ok("view_at", as_seat="Red")
