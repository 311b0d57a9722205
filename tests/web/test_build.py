import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGE = "roundkeeper/clients/page/"


def test_a_wheel_built_from_the_sdist_carries_the_page(tmp_path):
    """`build` makes the wheel from the sdist, so no page built earlier can get in."""
    command = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(command, check=True)
    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as sdist:
        assert not [name for name in sdist.getnames() if PAGE in name]
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        files = {name.removeprefix(PAGE) for name in wheel.namelist() if name.startswith(PAGE)}
        assert files == {"index.html", "icon.svg", "page.css", "page.js"}
        assert b"Take your seat" in wheel.read(PAGE + "page.js")
