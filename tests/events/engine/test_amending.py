from hashlib import sha256
from pathlib import Path

import msgspec
import pytest

from roundkeeper.events.analysis.script import play_script
from roundkeeper.events.log import events as ev
from roundkeeper.events.log.commits import decode_commit
from roundkeeper.events.log.timeline import Moment, advance
from roundkeeper.events.model import limits
from roundkeeper.events.model.pictures import Backdrop
from roundkeeper.events.model.specs import EncounterSpec
from roundkeeper.events.projections.audit import entry_of
from roundkeeper.events.projections.steps import rolls_of_step
from roundkeeper.events.projections.transition import Transition
from roundkeeper.events.wire.amending import PreviewAmend
from tests.events.cast import ANA, BO, MAP, NO_REACTIONS, ORC, attack, refusal, skirmish

LOGS = Path(__file__).parents[2] / "logs" / "format-1"
GOBLIN = {"name": "Goblin", "hp": 9}
NOTHING = [{"type": "rule", "text": "Nothing changes."}]
BLOW = {"type": "act", "actor": "ana", "action": "attack", "target": "orc"}


def quiet(*creatures):
    return skirmish(*creatures, settings=NO_REACTIONS)


def preview(table, **fields):
    return table.preview(msgspec.convert(fields, PreviewAmend))


def live(table, kind):
    commits = (c for c in table.commits if not table.moment.is_struck(c.seq))
    return [event for commit in commits for event in commit.events if type(event) is kind]


def hit(table, actor="ana", target="orc", faces=(4, 4), **fields):
    seq = table.moment.seq + 1
    table.play(actor, "attack", target=target, dice={actor: list(faces)}, **fields)
    return seq


def test_a_dropped_step_is_gone_what_followed_stands_and_one_undo_brings_it_back():
    table = quiet()
    seq = hit(table)
    table.do("end_turn", seat="red")
    hit(table, "orc", "ana", (1, 2))
    old, turn = table.moment, table.encounter.turn.id
    table.secret = b"as after an import"
    first = table.do("amend", seq=seq, drop=True)
    new = table.encounter
    assert (table["orc"].hp, table["ana"].hp, new.turn.id) == (18, 17, turn)
    batch = table.commits[first.seq - 1 :]
    assert [(c.seat, c.stands_for, c.ends_batch) for c in batch] == [
        ("gm", None, False),
        ("red", seq + 1, False),
        ("gm", seq + 2, False),
        ("gm", None, True),
    ]
    assert table.moment.struck == ((seq, old.seq),)
    table.do("undo", only=batch[-1].seq)
    assert table.encounter == old.encounter
    table.do("redo")
    assert table.encounter == new


def test_he_meant_the_other_goblin():
    table = quiet(ANA, ORC, {**GOBLIN, "at": [1, 1], "initiative": 1})
    seq = hit(table, faces=(4, 3))
    table.do("amend", seq=seq, instead=BLOW | {"target": "goblin"})
    assert (table["orc"].hp, table["goblin"].hp) == (18, 2)


def test_a_roll_that_gains_or_loses_advantage_keeps_the_faces_there_were():
    table = quiet()
    seq = hit(table, faces=(1, 2))
    table.do("amend", seq=seq, instead=BLOW | {"advantage": 1})
    [roll] = live(table, ev.DiceRolled)[-1:]
    assert (roll.dice[:2], len(roll.dice) > 2) == (((4, 1), (4, 2)), True)
    table.do("amend", seq=table.moment.seq - 1, instead=BLOW)
    assert table["orc"].hp == 15


def test_typed_faces_are_not_asked_for_again_even_with_a_new_die():
    table = quiet()
    table.do("set_dice", typed=True, seat="red")
    seq = attack(table, seat="red").seq
    table.answer("ana", faces=[1, 3], seat="red")
    table.do("amend", seq=seq + 1, instead=BLOW | {"advantage": 1})
    roll = live(table, ev.DiceRolled)[-1]
    assert (roll.dice[:2], roll.typed, table.encounter.prompts) == (((4, 1), (4, 3)), True, {})


def test_any_roll_of_a_past_step_can_be_changed_and_the_change_outlasts_other_amendments():
    table = skirmish()
    table.play(
        "ana", "attack", target="orc", dice={"ana": [4, 4], "orc": [3]}, answers={"orc": ["block"]}
    )
    table.do("end_turn")
    hp = table["orc"].hp
    damage, _ = rolls_of_step(*table.step_at(4))
    table.do("amend", seq=4, total=11, index=damage.index)
    assert table["orc"].hp == hp - 3
    table.do("amend", seq=2, before=NOTHING)
    assert table["orc"].hp == hp - 3


def test_a_changed_outcome_is_previewed_in_words():
    table = skirmish()
    table.play("ana", "grapple", target="orc", dice={"ana": [2], "orc": [19]})
    table.do("end_turn")
    before, shown = table.moment, preview(table, seq=3, outcome="success")
    assert table.moment is before
    assert shown.differences[:2] == (
        "#3: Ana's grapple against Orc is now a success (was a failure).",
        "Orc is now grappled.",
    )
    table.do("amend", seq=3, outcome="success")
    assert table.effects("orc") == ["grappled"]


def test_an_answer_can_be_replaced_and_one_that_is_not_asked_for_lapses():
    table = skirmish()
    seq = hit(table, answers={"orc": ["pass"]})
    table.do("end_turn")
    block = {"type": "answer", "prompt": "", "choice": "block"}
    table.do("amend", seq=seq + 1, instead=block, conflicts="skip")
    assert table["orc"].hp > 10
    table.do("amend", seq=2, before=[{"type": "configure", "settings": NO_REACTIONS}])
    assert table["orc"].hp == 10


def orc_out_of_reach():
    table = quiet()
    hit(table)
    table.do("damage", targets=["bo"], amount=1)
    return table, {
        "seq": 3,
        "before": [{"type": "adjust", "creature": "orc", "set": {"at": [9, 9]}}],
    }


@pytest.mark.parametrize(
    ("choice", "hp"), [("skip", (18, 19)), ({"3": "force"}, (10, 19)), ("stop", (18, 20))]
)
def test_a_refused_command_is_a_conflict(choice, hp):
    table, change = orc_out_of_reach()
    refused = refusal(table, "amend", **change)
    assert (refused.code, "#3. Ana uses attack on Orc." in refused.message) == ("conflict", True)
    [conflict] = preview(table, **change).conflicts
    assert (conflict.seq, conflict.choices) == (3, ("skip", "force", "stop"))
    table.do("amend", **change, conflicts=choice)
    assert (table["orc"].hp, table["bo"].hp) == hp


def test_a_new_question_stays_open_unless_play_has_gone_on():
    table = quiet()
    hit(table)
    change = {"seq": 3, "before": [{"type": "configure", "settings": {"reactions": "ask"}}]}
    table.do("amend", **change)
    assert table.prompt("orc").kind == "reaction"
    table.do("undo")
    table.do("end_turn")
    assert "Orc is asked" in refusal(table, "amend", **change).message
    table.do("amend", **change, conflicts="skip")
    assert (table["orc"].hp, table.encounter.turn.creature) == (10, "orc")


def test_a_creature_that_no_longer_falls_has_a_turn_that_nobody_played():
    table = quiet()
    seq = table.do("remove", creature="orc").seq
    table.do("end_turn")
    table.do("end_turn")
    shown = preview(table, seq=seq, drop=True)
    assert [each.text for each in shown.conflicts] == ["Orc now has a turn in round 1."]
    table.do("amend", seq=seq, drop=True, conflicts="skip")
    assert (table.encounter.round, table.encounter.turn.creature) == (2, "ana")


def test_added_creatures_keep_their_ids():
    table = quiet()
    seq = table.do("add", creatures=[GOBLIN]).seq
    table.do("add", creatures=[GOBLIN])
    second = next(who for who in table.encounter.creatures if who.startswith("goblin-"))
    table.do("damage", targets=[second], amount=2)
    table.do("amend", seq=seq, before=[{"type": "add", "creatures": [GOBLIN | {"hp": 30}]}])
    assert (table["goblin"].hp, table[second].hp) == (9, 7)
    table.do("undo")
    table.do("amend", seq=seq, drop=True)
    assert ("goblin" in table.encounter.creatures, table[second].hp) == (False, 7)


def test_notes_pictures_and_free_rolls_come_through():
    table = quiet()
    seq = table.do("damage", targets=["bo"], amount=1).seq
    blow = hit(table)
    table.do("annotate", seq=blow, text="Lucky.")
    rolled = table.do("roll", dice="20d20").events
    table.do("set_picture", data="data:image/png;base64,AAAA")
    table.do("correct", seq=blow, changes=[{"creature": "orc", "hp": 8}])
    assert "no longer happens" in refusal(table, "amend", seq=blow, drop=True).message
    table.do("amend", seq=seq, drop=True)
    [note] = live(table, ev.Annotated)
    assert table.commits[note.seq - 1].stands_for == blow
    assert live(table, ev.RulingMade)[-1].amends == note.seq
    assert tuple(live(table, ev.FreeRolled)) == rolled
    picture = table.commits[table.encounter.picture - 1]
    backdrop = Backdrop(sha256(bytes(3)).hexdigest())
    assert picture.events == (ev.PictureSet(picture.seq, backdrop=backdrop),)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"seq": 1, "drop": True}, "opened the table"),
        ({"seq": 4, "drop": True}, "is struck"),
        ({"seq": 5, "drop": True}, "no step of play"),
        ({"seq": 6, "drop": True}, "no commit 6"),
        ({"seq": 3}, "Give one of"),
        ({"seq": 3, "drop": True, "total": 2}, "Give one of"),
        ({"seq": 3, "instead": {"type": "undo"}}, "cannot hold"),
        ({"seq": 3, "before": [{"type": "override", "total": 1}]}, "cannot hold"),
        ({"seq": 3, "instead": BLOW | {"actor": "orc"}}, "turn"),
        ({"seq": 3, "total": 1, "index": 99}, "not one of"),
        ({"seq": 3, "outcome": "success"}, "no outcome"),
        ({"seq": 3, "drop": True, "seat": "red"}, "Only the GM"),
        ({"seq": 2, "drop": True}, "reaches 2"),
    ],
)
def test_what_cannot_be_amended_is_refused(fields, words, monkeypatch):
    monkeypatch.setattr(limits, "AMENDED_COMMITS", 2)
    table = quiet()
    hit(table)
    table.do("end_turn")
    table.do("undo")
    assert words in refusal(table, "amend", **fields).message


def test_players_learn_neither_the_reason_nor_of_a_hidden_creature():
    table = quiet(ANA, ORC, {"id": "lurker", "hp": 5, "hidden": True, "initiative": 1})
    seq = table.do("damage", targets=["lurker"], amount=1).seq
    table.do("heal", targets=["lurker"], amount=1)
    removal = {"type": "remove", "creature": "lurker"}
    table.do("amend", seq=seq, instead=removal, reason="The lurker left.", conflicts="skip")
    assert (
        table.texts("red")[-1]
        == "The GM amends an earlier step, and what followed is played again."
    )
    assert "lurker" not in str(table.texts("red")).lower()
    assert table.texts()[-1] == f"In amending #{seq}, the GM skipped #{seq + 1}."


def test_an_override_keeps_what_the_gm_did_during_the_pause():
    table = skirmish()
    attack(table)
    table.do("damage", targets=["bo"], amount="1d4")
    table.do("add", creatures=[{"name": "Wolf", "hp": 7}])
    hp = table["bo"].hp
    table.do("override", total=9)
    table.answer("orc", "pass")
    assert (table["orc"].hp, table["bo"].hp, table["wolf"].hp) == (9, hp, 7)


def test_answering_differently_strikes_only_the_old_answer():
    table = skirmish()
    seq = attack(table).seq
    table.answer("orc", "pass")
    table.do("rewind", to=seq)
    answer = table.answer("orc", "block")
    assert table.moment.struck == ((seq + 1, seq + 1),)
    before = table.moments[answer.seq - 1]
    assert entry_of(Transition(answer, before, before, table.moment), "gm", False).step == seq


def test_a_script_can_amend():
    script = [
        {"do": BLOW, "dice": {"ana": [4, 4]}, "expect": {"orc": {"hp": 10}}},
        {"do": {"type": "end_turn"}},
        {"do": {"type": "amend", "seq": 3, "total": 3}, "expect": {"orc": {"hp": 15}}},
    ]
    spec = {"rules": "five-ap", "creatures": [ANA, ORC, BO], "map": MAP, "script": script}
    assert play_script(msgspec.convert(spec, EncounterSpec)).failures == []


def test_a_creature_keeps_its_id_through_a_pause_for_its_initiative():
    table = quiet()
    table.do("set_dice", typed=True)
    for face in (5, 6):
        table.do("add", creatures=[GOBLIN])
        table.answer(next(reversed(table.encounter.creatures)), faces=[face])
    second = table["goblin-2"]
    table.do("amend", seq=4, drop=True)
    assert table["goblin-2"] == second


@pytest.mark.parametrize("rules", sorted(each.parent.name for each in LOGS.glob("*/overridden*l")))
def test_an_override_in_format_1_stands(rules):
    table = quiet()
    lines = (LOGS / rules / "overridden.jsonl").read_bytes().splitlines()
    table.log = [line for line in lines if b'"events":' in line]
    table.commits, table.moments = [decode_commit(line) for line in table.log], [Moment()]
    for commit in table.commits:
        table.moments.append(advance(table.moments[commit.rewinds_to or -1], commit))
    rolls = [(roll.total, roll.dice) for roll in live(table, ev.DiceRolled) if roll.overridden]
    seq = next(commit.seq for commit in table.commits if commit.rewinds_to)
    table.do("amend", seq=seq, before=NOTHING)
    assert rolls
    assert [(r.total, r.dice) for r in live(table, ev.DiceRolled) if r.overridden] == rolls
