"""What can be checked of the image and the unit with no Docker engine and no running systemd."""

import subprocess
import sys
import tomllib
from pathlib import Path

from tests.deploy.files import DEPLOY, compose_services, dockerfile, moved

ROOT = DEPLOY.parent


def test_the_image_is_given_all_that_a_wheel_is_built_from():
    copied = {name for *names, _ in dockerfile("COPY") if "=" not in names[0] for name in names}
    allowed = (DEPLOY / "Dockerfile.dockerignore").read_text().split()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    sources = project["tool"]["hatch"]["build"]["targets"]["wheel"]["sources"]
    assert copied >= {"pyproject.toml", project["project"]["readme"], *sources}
    assert [name for name in copied if not (ROOT / name).exists()] == []
    assert [name for name in copied if f"!{name}" not in allowed] == []


def test_the_image_runs_as_the_user_that_owns_its_data():
    [[user]], [[data]] = dockerfile("USER"), dockerfile("VOLUME")
    made = " ".join(dockerfile("RUN")[-1])
    assert int(user) > 0 and f"useradd --uid {user} " in made and made.endswith(data)


def test_compose_publishes_only_the_proxy():
    services = compose_services(REDIS_PASSWORD="a", HOST_KEY="b", PUBLIC_URL="c")
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]


def test_systemd_accepts_the_unit(tmp_path):
    unit = tmp_path / "roundkeeper.service"
    installed = {"/opt/roundkeeper/bin": Path(sys.executable).parent}
    unit.write_text(moved((DEPLOY / unit.name).read_text(), installed))
    verified = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    # An unknown setting is only a warning, which names the unit.
    assert verified.returncode == 0 and unit.name not in verified.stderr, verified.stderr
