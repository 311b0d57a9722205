import json
import os
import subprocess
import sys
from random import Random

import pytest

from roundkeeper.events.analysis import automation
from roundkeeper.events.analysis.bots.fights import fight
from roundkeeper.events.analysis.bots.random_bot import filled_in
from roundkeeper.events.model.declarations import Arguments, Field, Pick
from roundkeeper.events.rules.registry import system
from tests.events.cast import ANA, ORC, attack, skirmish
from tests.events.long_run import arena, checked_fight
from tests.events.mischief import SYSTEMS
from tests.support import archery

COUNTS = dict(zip(SYSTEMS, (16, 27, 17, 28, 22, 5), strict=True))
BETWEEN_FIGHTS = {"spend_hit_die"}


@pytest.mark.parametrize("rules", SYSTEMS)
def test_random_bots_reach_every_action_and_a_rebuilt_copy_stays_equal(rules):
    book, spec = system(rules).rulebook, arena(rules)
    unreached = {*book.actions, *book.reactions} - BETWEEN_FIGHTS
    assert len(unreached) == COUNTS[rules]
    for seed in range(30):
        unreached -= checked_fight(spec, seed).keys()
        if seed >= 2 and not unreached:
            break
    assert not unreached


@pytest.mark.parametrize("rules", SYSTEMS)
def test_sensible_bots_settle_each_demo(rules):
    result = fight(system(rules).demo, 0)
    assert result.winner
    assert result.casualties


def test_a_seed_repeats_a_fight():
    first, other, again = (fight(arena("five-ap"), seed) for seed in (0, 1, 0))
    assert first == again != other


def let_bots_play(table):
    while due := automation.due(table.moment, 0, Random(0)):
        table.send(due[1], due[0])


def test_a_sensible_bot_goes_round_a_wall_attacks_and_hands_the_turn_back():
    wall = {"width": 6, "height": 3, "walls": [[2, 0], [2, 1]]}
    orc = {**ORC, "at": [4, 0], "bot": "sensible"}
    table = skirmish(ANA, orc, map=wall, settings={"reactions": "never"})
    table.do("end_turn")
    let_bots_play(table)
    assert table["ana"].hp < 20
    assert table.encounter.turn.creature == "ana"


def test_a_sensible_bot_defends_itself():
    table = skirmish(ANA, {**ORC, "bot": "sensible"})
    attack(table)
    let_bots_play(table)
    assert table["orc"].pools["ap"] < 5
    assert not table.encounter.prompts


def test_bots_wait_for_the_gm_after_an_undo():
    table = skirmish(ANA, {**ORC, "bot": "sensible"}, settings={"reactions": "never"})
    table.do("end_turn")
    let_bots_play(table)
    table.do("undo")
    assert automation.next_wake(table.moment, 5) is None
    table.do("pause", bots=False)
    assert automation.next_wake(table.moment, 5) == 5


def test_bots_alone_stop_when_the_fight_is_settled():
    table = skirmish({**ANA, "bot": "sensible"}, {**ORC, "bot": "sensible"})
    let_bots_play(table)
    assert min(table["ana"].hp, table["orc"].hp) == 0


def test_the_random_bot_fills_in_lists_and_an_actions_own_arguments():
    picks = tuple(Pick(id, id) for id in "abcd")
    fields = [
        Field("targets", "creature", "", True, picks, minimum=2, maximum=3, many=True),
        Field("draw", "number", "", True, minimum=1, maximum=2, own=True),
    ]
    start = Arguments(values={"head": "barbed"})
    made = [filled_in(start, fields, Random(seed)) for seed in range(40)]
    assert {(len(each.targets), len(set(each.targets))) for each in made} == {(2, 2), (3, 3)}
    assert {tuple(each.values.values()) for each in made} == {("barbed", 1), ("barbed", 2)}


@pytest.mark.parametrize("bot", ["random", "sensible"])
def test_bots_fell_creatures_with_an_action_that_takes_a_list(tmp_path, bot):
    (tmp_path / "fight.json").write_text(json.dumps(archery.ENCOUNTER))
    command = ["simulate", tmp_path / "fight.json", "--bot", bot, "--fights", "3", "--seed", "1"]
    report = subprocess.check_output(
        [sys.executable, "-m", "roundkeeper.server", *command, "--json"],
        env=os.environ | archery.installed_in(tmp_path),
    )
    assert sum(json.loads(report)["casualties"].values()) >= 3
