"""A rule system that was written for the release still plays as it did."""

import os
import subprocess
import sys
from pathlib import Path

PLUGIN = Path(__file__).parent / "released_plugin"


def test_every_released_hook_is_still_called(tmp_path):
    package = tmp_path / "hooked-1.dist-info"
    package.mkdir()
    (package / "METADATA").write_text("Metadata-Version: 2.1\nName: hooked\nVersion: 1\n")
    (package / "entry_points.txt").write_text("[roundkeeper.rules]\nhooked = hooked:SYSTEM\n")
    path = os.pathsep.join(map(str, (tmp_path, PLUGIN, os.environ.get("PYTHONPATH", ""))))
    command = [sys.executable, "-m", "roundkeeper.server", "check", PLUGIN / "fight.yaml"]
    done = subprocess.run(
        command, env=os.environ | {"PYTHONPATH": path}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Orc uses Duck" in done.stdout
