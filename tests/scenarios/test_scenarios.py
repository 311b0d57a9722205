from pathlib import Path

import pytest

from roundkeeper.events.script import play_script
from roundkeeper.server.files.encounters import load_encounter

FILES = sorted(Path(__file__).parent.glob("*/*.yaml"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_every_expectation_holds(path):
    report = play_script(load_encounter(path))
    assert not report.failures, "\n".join(line.text for line in report.lines)
