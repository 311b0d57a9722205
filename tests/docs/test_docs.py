import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from roundkeeper.events.analysis.script import play_script
from roundkeeper.server.files.encounters import read_encounter

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
REFERENCE = runpy.run_path(str(DOCS / "rules" / "generate.py"))


def text_of(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize("rules", REFERENCE["SYSTEMS"])
def test_a_reference_page_is_what_the_declarations_give(rules):
    written = text_of(DOCS / "rules" / f"{rules}.md")
    assert written == REFERENCE["page"](rules), "Run python docs/rules/generate.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", text_of(page), flags=re.S)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(target), flags=re.M)
            slugs = [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
            assert anchor in slugs, f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    readme = text_of(ROOT / "README.md")
    assert not [page.name for page in PAGES[1:] if f"({page.relative_to(ROOT)})" not in readme]


@pytest.mark.parametrize(
    "page",
    [ROOT / "README.md", DOCS / "homebrew.md", *sorted(DOCS.glob("homebrew/*.md"))],
    ids=lambda page: page.name,
)
def test_an_encounter_in_the_docs_plays(page):
    examples = re.findall(r"```yaml\n(rules:.*?)```", text_of(page), flags=re.S)
    assert examples
    for example in examples:
        report = play_script(read_encounter(example, "example.yaml"))
        assert "Round 1." in [line.text for line in report.lines]
        assert not report.failures


def test_the_example_system_installs_and_plays(tmp_path):
    example = DOCS / "example-system"
    shown = re.findall(r"```python\n(.*?)```", text_of(DOCS / "rule-kit.md"), flags=re.S)
    assert shown and all(each in text_of(example / "brawl.py") for each in shown)
    install = ["pip", "install", "-q", "--no-build-isolation", "--target", tmp_path, example]
    subprocess.run([sys.executable, "-m", *install], check=True)

    def roundkeeper(*arguments):
        command = [sys.executable, "-m", "roundkeeper.server", *arguments]
        environment = os.environ | {"PYTHONPATH": str(tmp_path)}
        return subprocess.check_output(command, env=environment, text=True)

    assert "Ana ducks" in roundkeeper("check", example / "fight.yaml")
    fights = roundkeeper("simulate", example / "fight.yaml", "--fights", "20", "--json")
    assert re.search(r'"party": ?[1-9]', fights)
