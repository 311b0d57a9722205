"""Reading deploy/, and moving what it names to this machine."""

import json
import re
import shlex
from pathlib import Path

import yaml

DEPLOY = Path(__file__).parents[2] / "deploy"


def moved(text, places):
    """The text with each place replaced. All must occur, so that no test outlives its file."""
    for there, here in places.items():
        assert there in text, f"{there} is no longer named"
        text = text.replace(there, str(here))
    return text


def compose_services(**variables):
    text = (DEPLOY / "compose.yaml").read_text()
    filled = re.sub(r"\$\{(\w+):\?[^}]+\}", lambda found: variables[found[1]], text)
    return yaml.safe_load(filled)["services"]


def dockerfile(instruction):
    """The arguments of each line with this instruction."""
    lines = re.findall(rf"^{instruction} (.*)$", (DEPLOY / "Dockerfile").read_text(), re.M)
    return [
        json.loads(line[line.index("[") :]) if line.endswith("]") else shlex.split(line)
        for line in lines
    ]
