"""The server is killed with SIGKILL, and play goes on from where it was."""

import time

import pytest

from tests.support.group import ANA, ANA_ATTACKS, BO, ORC, skirmish
from tests.support.server import WITHOUT_REDIS, ServerProcess
from tests.support.wire import eventually


@pytest.fixture(scope="module", params=[{}, WITHOUT_REDIS], ids=["redis", "sqlite"])
def mortal(request):
    with ServerProcess(env=request.param) as server:
        yield server


async def test_a_removal_undone_and_the_gms_order_survive(mortal, gather):
    group = await gather(mortal, skirmish(*(each | {"initiative": 10} for each in (ANA, ORC, BO))))
    gm = group.gm
    await gm.ok("reorder", order=["bo", "orc", "ana"])
    await gm.ok("add", creatures=[{"name": "Rat", "hp": 2, "initiative": 10}])
    await gm.ok("damage", targets=["orc"], amount=7)
    await gm.ok("apply_effect", targets=["orc"], name="dazed", rounds=2)
    before = await group.views()
    await gm.ok("remove", creature="orc")
    await gm.ok("undo")
    assert await group.views() == before

    await group.restart()
    assert await group.views() == before
    assert group.gm.view["order"] == ["bo", "orc", "ana", "rat"]
    assert group.hp("orc") == 23
    await group.gm.ok("redo")
    assert "orc" not in group.gm.view["creatures"]


async def test_an_open_prompt_a_command_id_and_the_dice_survive(mortal, gather):
    asked, rolled = await gather(mortal, skirmish(reactions="ask")), await gather(mortal)
    prompt = await asked.prompt_for_ana()
    before = await asked.views()
    swing = await rolled.red.ok("act", id="swing", **ANA_ATTACKS)
    await rolled.views()
    wounded = rolled.hp("orc")

    await asked.restart()
    assert await asked.views() == before
    await asked.red.ok("answer", prompt=prompt, choice="pass")
    await asked.views()
    assert 12 <= asked.hp("ana") <= 18

    await rolled.rejoin()
    assert await rolled.red.ok("act", id="swing", **ANA_ATTACKS) == swing
    await rolled.gm.ok("undo")
    await rolled.gm.ok("act", **ANA_ATTACKS)
    assert rolled.hp("orc") == wounded


async def test_a_time_limit_that_passes_during_a_restart_resolves_once(mortal, gather):
    group = await gather(mortal, skirmish(reactions="ask", prompt_seconds=1))
    prompt = await group.prompt_for_ana()
    deadline = group.red.view["prompts"][prompt]["deadline"]
    await group.red.close()
    mortal.kill()
    mortal.start()
    await eventually(lambda: time.time() * 1000 > deadline)

    red = await group.join("red")
    assert await red.refused("answer", prompt=prompt, choice="block") == "stale"
    await group.rejoin()
    assert group.gm.view["prompts"] == {}
    assert group.gm.view["creatures"]["ana"]["pools"]["ap"] == 5
    assert 12 <= group.hp("ana") <= 18
    commits = (await group.gm.result("history"))["commits"]
    assert [commit["seat"] for commit in commits[4:]] == ["@clock"]
