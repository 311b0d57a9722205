"""Actions that release 0.1 paused just after a step that today's rules take otherwise."""

from pathlib import Path

from roundkeeper.events.log.commits import decode_commit
from roundkeeper.events.log.events import ActionCancelled
from roundkeeper.events.log.timeline import advance
from tests.support.table import Table

LOGS = Path(__file__).with_name("action_dice_pauses")


def resumed(name, creature, choice=None, **answer):
    played = Table("action-dice", start=False)
    del played.moments[1:], played.commits[:], played.log[:]
    for line in (LOGS / f"{name}.jsonl").read_bytes().splitlines():
        played.log.append(line)
        played.commits.append(decode_commit(line))
        played.moments.append(advance(played.moment, played.commits[-1]))
    events = played.answer(creature, choice, **answer).events
    assert not any(isinstance(event, ActionCancelled) for event in events)
    return played


def test_the_dice_that_were_asked_for_are_taken_though_aiming_would_now_add_one():
    assert resumed("aimed-ability", "kira", faces=[4])["drone"].hp == 26


def test_an_effect_that_followed_a_dodged_ability_stands():
    assert resumed("dodged-ability", "juno", "pass").effects("drone") == ["prone"]


def test_one_who_was_seen_stepping_out_of_cover_stays_seen():
    kira = resumed("step-out-of-cover", "juno", "pass")["kira"]
    assert (kira.at, kira.hidden_from) == ((1, 0), ())


def test_an_interaction_that_was_not_put_to_the_gm_stands():
    assert resumed("held-interact", "drone", "pass")["kira"].at == (4, 1)
