"""Each fault once, on each layout that it can strike."""

import pytest

from tests.faults.campaign import campaign
from tests.faults.faults import SUFFERS


@pytest.mark.parametrize("layout", SUFFERS)
async def test_nothing_is_lost_or_doubled_and_every_view_is_right(layout, tmp_path):
    outcome = await campaign(layout(tmp_path), seed=1, tables=2, commands_per_fault=100)
    assert outcome.findings == []
    assert outcome.counts["acknowledged"] >= 100 * len(SUFFERS[layout])
    assert bool(outcome.counts["lost"]) == layout.failover_may_lose
