from pathlib import Path

import msgspec
import pytest

from roundkeeper.events.analysis.script import play_script
from roundkeeper.events.model.specs import EncounterSpec
from roundkeeper.events.rules.registry import system
from roundkeeper.server.files.encounters import load_encounter

FILES = sorted(Path(__file__).parent.glob("*/*.yaml"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_every_expectation_holds(path):
    report = play_script(load_encounter(path))
    assert not report.failures, "\n".join(line.text for line in report.lines)


@pytest.mark.parametrize("rules", sorted({path.parent.name for path in FILES}))
def test_every_action_is_both_played_and_refused_and_every_reaction_taken(rules):
    steps = [
        step for path in FILES if path.parent.name == rules for step in load_encounter(path).script
    ]
    played = {step.get("do", {}).get("action") for step in steps if not step.get("refused")}
    refused = {step.get("do", {}).get("action") for step in steps if step.get("refused")}
    answers = (
        each for step in steps for given in step.get("answers", {}).values() for each in given
    )
    taken = {each if isinstance(each, str) else each["choice"] for each in answers}
    book = system(rules).rulebook
    assert not book.actions.keys() - played
    assert not book.actions.keys() - refused
    assert not book.reactions.keys() - taken


def duel(*script):
    ana = {"id": "ana", "hp": 9, "initiative": 2, "items": ["small"]}
    creatures = [ana, {"id": "orc", "hp": 9, "initiative": 1}]
    spec = {"rules": "five-ap", "creatures": creatures, "script": script}
    return play_script(msgspec.convert(spec, EncounterSpec)).failures


BLOW = {"actor": "ana", "action": "attack", "target": "orc"}


@pytest.mark.parametrize(
    ("step", "failure"),
    [
        ({"dice": {"ana": [3]}, "expect": {"orc": {"hp": 5}}}, "orc's hp is 6, not 5."),
        ({"dice": {"ana": [3]}, "expect": {"turn": "orc"}}, "the turn is ana, not orc."),
        ({"dice": {"ana": [3]}, "expect": {"orc": {"has": ["prone"]}}}, "orc lacks prone."),
        ({}, "ana rolls 1d4. A face is missing for a d4."),
        ({"dice": {"ana": [5]}}, "ana rolls 1d4. A d4 cannot show 5."),
        ({"dice": {"ana": [3, 3]}}, "ana has dice left over: [3]."),
        (
            {"dice": {"ana": [3]}, "answers": {"orc": ["flee"]}},
            "orc has answers left over: ['flee'].",
        ),
        ({"dice": {"ana": [3]}, "refused": True}, "it should have been refused, but was accepted."),
    ],
)
def test_a_script_that_does_not_hold_fails(step, failure):
    assert duel({"do": BLOW, **step}) == [f"Step 1: {failure}"]
