"""Many faults on one layout, and the sum of what the checker makes of them."""

from collections import Counter
from dataclasses import dataclass

from tests.faults.checker import Finding, check
from tests.faults.faults import SUFFERS
from tests.faults.trial import trial_on


@dataclass
class Outcome:
    counts: Counter
    findings: list[Finding]


async def campaign(layout, seed, *, tables, rounds=1, commands_per_fault=0, tell=lambda _: None):
    """Strike with each of the layout's faults `rounds` times, in an order that the seed gives."""
    faults = SUFFERS[type(layout)] * rounds
    async with trial_on(layout, seed, tables) as trial:
        trial.rng.shuffle(faults)
        for number, fault in enumerate(faults, 1):
            tell(f"{type(layout).__name__} {number}/{len(faults)}: {fault.__name__}")
            await fault(trial)
            await trial.play_on(number * commands_per_fault)
    outcome = Outcome(trial.counts + Counter(faults=len(faults)), [])
    for record in trial.records:
        verdict = check(record, failover_may_lose=layout.failover_may_lose)
        outcome.findings += verdict.findings
        outcome.counts.update(
            views=len(record.sightings) + len(record.last_views), lost=verdict.lost_in_failover
        )
    return outcome
