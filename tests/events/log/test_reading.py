"""Reading commits of any format, through steps that really convert them."""

import json

import msgspec
import pytest

from roundkeeper.events.engine.stored import was_made_by
from roundkeeper.events.log import events as ev
from roundkeeper.events.log.commits import (
    FORMAT,
    NewerFormat,
    Unreadable,
    commit_decoder,
    decode_commit,
)
from roundkeeper.events.log.timeline import Moment, advance
from roundkeeper.events.log.upgrades import Upgrade
from roundkeeper.events.wire.commands import GiveTurn


def stored(format, *events, command=None):
    commit = {"format": format, "seq": 7, "id": "a", "seat": "gm", "time": 1, "nonce": "n"}
    body = {"command": command or {"type": "start"}, "events": events}
    return json.dumps(commit | body | {"previous": "p", "hash": "h"}).encode()


def split_lap(event):
    """Format 1 had one event for a round, counted from 0, and its first turn."""
    if event["type"] != "lap":
        return [event]
    turn = {"type": "turn_started", "id": "t", "creature": event["who"]}
    return [{"type": "round_started", "round": event["lap"]}, turn]


def count_from_one(event):
    return [event | {"round": event["round"] + 1} if "round" in event else event]


def rename_who(command):
    return {"creature" if key == "who" else key: value for key, value in command.items()}


read = commit_decoder(
    [
        Upgrade(event=split_lap),
        Upgrade(),
        Upgrade(event=count_from_one, command=rename_who),
        Upgrade(),
    ]
)
ANAS_TURN = {"type": "turn_started", "id": "t", "creature": "ana"}
OLD_COMMAND = {"who": "ana", "type": "give_turn"}
NEW_COMMAND = {"type": "give_turn", "creature": "ana"}


@pytest.mark.parametrize(
    ("format", "events", "command"),
    [
        (1, [{"type": "lap", "lap": 0, "who": "ana"}], OLD_COMMAND),
        (2, [{"type": "round_started", "round": 0}, ANAS_TURN], OLD_COMMAND),
        (3, [{"type": "round_started", "round": 0}, ANAS_TURN], OLD_COMMAND),
        (4, [{"type": "round_started", "round": 1}, ANAS_TURN], NEW_COMMAND),
        (5, [{"type": "round_started", "round": 1}, ANAS_TURN], NEW_COMMAND),
    ],
)
def test_a_commit_takes_each_later_step_once_and_keeps_its_format_and_hash(format, events, command):
    commit = read(stored(format, *events, command=command))
    assert commit.events == (ev.RoundStarted(1), ev.TurnStarted("t", "ana"))
    assert (commit.format, commit.previous, commit.hash) == (format, "p", "h")
    assert was_made_by(commit, GiveTurn("ana", id="a"))
    assert not was_made_by(commit, GiveTurn("orc", id="a"))


@pytest.mark.parametrize(("field", "first_ran_in"), [({}, 1), ({"format": 2}, 2)])
def test_a_retried_command_is_upgraded_and_keeps_the_format_it_first_ran_in(field, first_ran_in):
    retried = {"type": "action_retried", "seat": "gm", "command": OLD_COMMAND} | field
    roll = {
        "type": "dice_rolled",
        "creature": None,
        "label": "",
        "notation": "",
        "dice": [],
        "total": 0,
    }
    flow = advance(Moment(), read(stored(3, retried, roll))).flow
    assert (msgspec.json.decode(flow.command), flow.format) == (NEW_COMMAND, first_ran_in)


def test_a_format_1_commit_was_decided_by_version_1_of_the_rules():
    commit = decode_commit(stored(1, ANAS_TURN))
    assert (commit.format, commit.rules_version) == (1, "1")


@pytest.mark.parametrize("format", [FORMAT + 1, 99])
@pytest.mark.parametrize("event", [ANAS_TURN, {"type": "not_yet_invented"}])
def test_a_newer_format_is_named_whether_or_not_its_events_look_familiar(format, event):
    with pytest.raises(NewerFormat, match=f"is in format {format}, and this release reads"):
        decode_commit(stored(format, event))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (stored(0, ANAS_TURN), "format 0, which does not exist"),
        (stored(-1, ANAS_TURN), "format -1, which does not exist"),
        (stored("1", ANAS_TURN), "Expected `int`"),
        (stored(5, {"type": "lap", "lap": 0, "who": "ana"}), "Invalid value 'lap'"),
        (stored(1, {"type": "lap"}), "damaged"),
        (stored(1, 3), "damaged"),
        (stored(5, {"type": "map_set", "map": {"width": 251, "height": 1}}), "<= 250"),
        (stored(5, ANAS_TURN)[:-9], "cut short"),
        (b"\xff", "damaged"),
    ],
)
def test_what_is_no_commit_is_refused_with_the_cause(data, cause):
    with pytest.raises(Unreadable, match=cause) as caught:
        read(data)
    assert (type(caught.value), caught.value.code) == (Unreadable, "damaged")
