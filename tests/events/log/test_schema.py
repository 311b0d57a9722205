"""The guard on the log's format, and proof that it catches each kind of change."""

import hashlib
import json
import runpy
import shutil

import pytest

from roundkeeper.events.log.commits import FORMAT, Commit
from roundkeeper.events.log.upgrades import UPGRADES
from roundkeeper.events.wire.commands import Command
from tests.events.log.compatibility import breaks
from tests.events.log.edited import ROOT, edited_core, python

FOLDER = ROOT / "docs" / "log"
GENERATE = runpy.run_path(str(FOLDER / "generate.py"))


def published(format, folder=FOLDER):
    return json.loads((folder / f"format-{format}.schema.json").read_bytes())


def test_the_code_has_the_published_schema():
    assert GENERATE["current_schema"]() == published(FORMAT), "Run python docs/log/generate.py"


def test_a_released_schema_never_changes():
    released = GENERATE["RELEASED"]
    assert released.keys() >= set(range(1, FORMAT)), "Only the latest format may be unreleased."
    for format, digest in released.items():
        assert hashlib.sha256(GENERATE["path_of"](format).read_bytes()).hexdigest() == digest


@pytest.mark.parametrize("format", range(1, FORMAT))
def test_each_step_handles_all_that_the_next_format_would_misread(format):
    step = UPGRADES[format - 1]
    assert breaks(published(format), published(format + 1)) == set(step.handles)
    assert step.changes_anything or not step.handles


def test_no_limit_on_input_is_wider_than_the_log():
    as_input = GENERATE["schema_of"](FORMAT, Commit, Command, {})
    assert not breaks(as_input, GENERATE["current_schema"]())


EVENTS, STATE = "log/events/__init__.py", "model/state.py"
CREATURES, FIGHTS = "log/events/creatures.py", "log/events/fights.py"
BREAKING = {
    "Healed": (CREATURES, 'tag="healed"', 'tag="mended"'),
    "RoundStarted.round": (FIGHTS, "^    round: int", "    number: int = 0"),
    "Moved.forced": (CREATURES, r"(path: .*\n    forced: bool =) False", r"\1 True"),
    "FightStarted.fight": (FIGHTS, "^    fight: int", "    fight: str"),
    "FightEnded.why": (FIGHTS, '(tag="fight_ended".:\n)', r"\1    why: str\n"),
    "Rewound.kind": ("log/events/record.py", '"undo", "redo", ', '"undo", '),
    "Rested": (EVENTS, r"^    \| Rested\n", ""),
    "Ending.count": (STATE, "le=10_000_000", "le=99_999"),
    "Creature.pools": (STATE, r"pools: dict\[str, int\]", "pools: dict[str, bool]"),
    "Prompt.default": (STATE, "^    default: str", "    default: Name"),
    "Reorder.order": (
        "wire/commands/fights.py",
        "^    order: Names",
        "    order: tuple[str, str]",
    ),
    "capacity.FACTS": ("model/capacity.py", "^FACTS = .*", "FACTS = 999"),
}
ADDITIONS = {
    "kind": (EVENTS, r"^Event = \(", 'class Won(Happened, tag="won"): ...\nEvent = (Won |'),
    "field": (FIGHTS, "^    round: int", "    round: int\n    final: bool = False"),
    "bound": (STATE, "le=10_000_000", "le=10_000_001"),
}


def regenerate(tmp_path, *edits, released=False):
    """Run the generator on an edited core, in a copy of its folder."""
    script = shutil.copytree(FOLDER, tmp_path / "log") / "generate.py"
    entry = f"RELEASED[{FORMAT}] = ''" if released else f"RELEASED.pop({FORMAT}, '')"
    script.write_text(script.read_text().replace("if __name__", f"{entry}\nif __name__"))
    return python(edited_core(tmp_path, *edits), script)


def test_a_breaking_change_is_named_even_after_the_schema_is_generated_again(tmp_path):
    done = regenerate(tmp_path, *BREAKING.values())
    assert not done.returncode, done.stderr
    assert breaks(published(FORMAT), published(FORMAT, tmp_path / "log")) == BREAKING.keys()


def test_additions_change_the_schema_but_need_no_conversion(tmp_path):
    assert not regenerate(tmp_path, *ADDITIONS.values()).returncode
    old, new = published(FORMAT), published(FORMAT, tmp_path / "log")
    assert breaks(old, new) == set()
    assert breaks(new, old) == {"Won", "RoundStarted.final", "Ending.count"}


def test_a_released_format_takes_not_even_an_addition(tmp_path):
    done = regenerate(tmp_path, ADDITIONS["kind"], released=True)
    assert "is released, so it cannot change" in done.stderr
    assert published(FORMAT, tmp_path / "log") == published(FORMAT)
