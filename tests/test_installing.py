"""The command works away from the checkout, whether it came from a wheel or from git."""

import os
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
BUILD = [sys.executable, "-m", "build", "--no-isolation"]
PIP = [sys.executable, "-m", "pip", "--quiet"]
OFFLINE = ["--no-deps", "--no-build-isolation"]
PAGE = "roundkeeper/clients/page/"


def test_a_wheel_built_from_the_sdist_by_way_of_git_carries_the_page_and_works(tmp_path):
    """A file that the sdist or git leaves out is missing at the end, so one build tries both."""
    subprocess.run([*BUILD, "--sdist", "--outdir", tmp_path, ROOT], check=True)
    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as sdist:
        assert not [name for name in sdist.getnames() if PAGE in name]
        sdist.extractall(tmp_path / "unpacked", filter="data")
    [repository] = (tmp_path / "unpacked").iterdir()
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    parts = ["events", "clients", "server", "pyproject.toml", "README.md", ".gitignore"]
    for command in (["init", "-q"], ["add", *parts], [*author, "commit", "-qm", "Source"]):
        subprocess.run(["git", *command], cwd=repository, check=True)

    source = f"git+{repository.as_uri()}"
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, source], check=True)
    [built] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(built) as wheel:
        files = {name.removeprefix(PAGE) for name in wheel.namelist() if name.startswith(PAGE)}
        assert files == {"index.html", "icon.svg", "page.css", "page.js"}
        assert b"Take your seat" in wheel.read(PAGE + "page.js")
    install_and_try(built, tmp_path)


def install_and_try(wheel, tmp_path):
    """The install must check a scenario, and carry the page, the packs and the dungeon."""
    site = tmp_path / "site"
    subprocess.run([*PIP, "install", *OFFLINE, "--no-compile", "-t", site, wheel], check=True)

    # With -S the checkout's editable install is not seen, though the dependencies are.
    paths = [site, *(path for path in sys.path if path.endswith("site-packages"))]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, paths))}
    scenario = ROOT / "tests/scenarios/dc20/attack.yaml"
    command = [sys.executable, "-S", site / "bin/roundkeeper", "check", scenario]
    assert "Round 1." in subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)
    assert (site / "roundkeeper/clients/page/page.js").stat().st_size > 10_000
    packs = (site / "roundkeeper/events/rules/systems").glob("*/pack.yaml")
    systems = {"action_dice", "dc20", "five_ap", "srd5", "three_action"}
    assert {each.parent.name for each in packs} == systems
    assert "Creative Commons" in (site / "roundkeeper/events/rules/systems/srd5/NOTICE").read_text()
    assert (site / "roundkeeper/server/demo/dungeon.webp").stat().st_size > 10_000
