"""Random bots, checked against a copy that is rebuilt from the stored log after each command.

python -m tests.events.long_run [FIGHTS] [SYSTEM...]
"""

import sys
import time
from collections import Counter
from pathlib import Path
from random import Random

from roundkeeper.events.analysis.bots.fights import play_out
from roundkeeper.events.analysis.memory_table import MemoryTable
from roundkeeper.events.log.commits import decode_commit
from roundkeeper.events.log.events import ActionCancelled, ActionDeclared
from roundkeeper.events.log.timeline import Moment, advance
from roundkeeper.server.files.encounters import load_encounter
from tests.events.mischief import SYSTEMS


def arena(rules):
    return load_encounter(Path(__file__).parents[1] / "scenarios" / rules / "everything.yaml")


def checked_fight(spec, seed):
    """How often each action and reaction was declared."""
    table, declared = MemoryTable(spec, seed), Counter()
    copy = advance(Moment(), decode_commit(table.log[0]))
    for commit in play_out(table, "random", Random(seed)):
        copy = advance(copy, decode_commit(table.log[-1]))
        assert copy == table.moment, f"seed {seed}, commit {commit.seq}"
        cancelled = [event for event in commit.events if isinstance(event, ActionCancelled)]
        assert not cancelled, f"seed {seed}, commit {commit.seq}: a rule did not resume"
        declared.update(e.action for e in commit.events if isinstance(e, ActionDeclared))
    assert not table.encounter.prompts
    return declared


if __name__ == "__main__":
    fights = int(sys.argv[1]) if sys.argv[1:] else 1000
    for rules in sys.argv[2:] or SYSTEMS:
        spec, began = arena(rules), time.process_time()
        declared = sum((checked_fight(spec, seed) for seed in range(fights)), Counter())
        rarest, times = declared.most_common()[-1]
        print(
            f"{rules}: {fights} fights, {declared.total():,} actions and reactions, "
            f"rarest {rarest} ({times}), {time.process_time() - began:.0f} s of CPU"
        )
