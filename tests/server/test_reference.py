"""docs/wire.md and docs/server.md leave nothing out."""

import ast
import inspect
import re
from pathlib import Path
from typing import get_args, get_type_hints

import pytest
from msgspec.structs import asdict, fields

from roundkeeper.events.model.declarations import Arguments
from roundkeeper.events.wire.messages import Notice, ServerMessage
from roundkeeper.server.cli.serve import serve
from roundkeeper.server.gateway.decoding import TAGS
from roundkeeper.server.metrics import Exposition, Metrics
from roundkeeper.server.settings import Limits

ROOT = Path(__file__).parents[2]
CODE_AT = {"Refusal": 0, "refuse": 0, "require": 1}
"""The calls that refuse a request, and which of their arguments is the code."""


def rows_under(page, heading):
    """The table rows of a section, as each name in the first cell and the text of the second."""
    text = (ROOT / "docs" / page).read_text()
    section = text.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| (`.*?) \|(.*?)\|", section, re.M)
    return {name: second.strip() for first, second in rows for name in names_in(first)}


def names_in(text):
    return set(re.findall(r"`(.+?)`", text))


@pytest.mark.parametrize("kind", TAGS, ids=TAGS.get)
def test_each_request_is_listed_with_its_fields(kind):
    rows = rows_under("wire.md", "Requests")
    cell = rows[TAGS[kind]]
    listed = names_in(cell)
    if "arguments" in cell:
        listed |= {name for name in Arguments.__struct_fields__ if name in rows}
    assert listed == set(kind.__struct_fields__) - {"id"}
    required = {field.name for field in fields(kind) if field.required}
    assert set(re.findall(r"\*\*`(\w+)`", cell)) == required


def test_each_message_and_notice_is_listed():
    rows = rows_under("wire.md", "Messages")
    for kind in get_args(ServerMessage):
        assert names_in(rows.pop(kind.__struct_config__.tag)) == set(kind.__struct_fields__)
    assert set(rows) == set(get_args(get_type_hints(Notice)["code"]))


def test_each_error_code_is_listed():
    codes = {"internal"}
    for file in (*ROOT.glob("events/**/*.py"), *ROOT.glob("server/**/*.py")):
        for call in ast.walk(ast.parse(file.read_text())):
            if isinstance(call, ast.Call):
                at = CODE_AT.get(ast.unparse(call.func).rpartition(".")[2])
                if at is not None and at < len(call.args):
                    codes |= set(re.findall(r"^'([a-z_]+)'$", ast.unparse(call.args[at])))
    assert {"bad_request", "cannot_afford", "stale"} <= codes
    assert codes - set(rows_under("wire.md", "Errors")) == set()


def test_each_option_and_limit_is_listed():
    limits = rows_under("server.md", "Limits")
    assert limits == {
        "--" + name.replace("_", "-"): f"{value:,}" for name, value in asdict(Limits()).items()
    }
    options = {"--" + name.replace("_", "-") for name in inspect.signature(serve).parameters}
    assert {*rows_under("server.md", "Options"), *limits} == options - {"--file"}


def test_each_metric_is_listed():
    served = re.findall(r"# TYPE (roundkeeper\w+)", Exposition(Metrics()).text().decode())
    listed = rows_under("server.md", "Probes and metrics")
    assert {name for name in listed if not name.startswith("/")} == set(served)
