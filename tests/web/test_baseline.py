"""The build lowers or refuses what the oldest supported browsers lack."""

import re
import runpy
import shutil
from pathlib import Path

import pytest

WEB = Path(__file__).parents[2] / "clients" / "web"
build_page = runpy.run_path(str(WEB / "build_page.py"))["build_page"]

TOO_NEW_SCRIPT = {
    "Object.groupBy([1], String);": "Object.groupBy",
    "document.body.checkVisibility();": "Element.checkVisibility",
    "document.body?.checkVisibility();": "Element.checkVisibility",
    "JSON.parse('{}').checkVisibility();": "Element.checkVisibility",
    "new Map().keys().map(String);": "Iterator.map",
    "new Set().union(new Set());": "Set.union",
    "URL.canParse('');": "URL.canParse_static",
    "const { withResolvers } = Promise;": "Promise.withResolvers",
    "requestIdleCallback(() => {});": "Window.requestIdleCallback",
    "document.createElement('canvas').getContext('2d')!.reset();": "RenderingContext2D.reset",
    "console.log(<div popover='auto' />);": "global_attributes.popover",
}
SAFE_SCRIPT = [
    "[1].map(String);",
    "Map.groupBy([1], String);",
    "document.body.checkVisibility?.();",
    "if (typeof requestIdleCallback === 'function') requestIdleCallback(() => {});",
    "({ union() {} }).union();",
]
TOO_NEW_STYLES = {
    "a:has(b) { color: red }": "selectors.has",
    "a { field-sizing: content }": "properties.field-sizing",
    "a { --tint: color-mix(in srgb, var(--ink), red) }": "color.color-mix",
    "a { grid-template-rows: subgrid }": "grid-template-rows.subgrid",
    "a { height: 2lh }": "length.lh",
    "@starting-style { a { opacity: 0 } }": "at-rules.starting-style",
}


@pytest.fixture
def build(tmp_path):
    def build(script, styles):
        source = tmp_path / "source"
        source.mkdir()
        for name in ("index.html", "icon.svg"):
            shutil.copy(WEB / "page" / name, source)
        (source / "main.tsx").write_text(script)
        (source / "main.css").write_text(styles)
        (source / "library.js").write_text("export const show = (box) => box.showPopover();")
        build_page(source, tmp_path / "built")
        return {path.name: path.read_text() for path in (tmp_path / "built").iterdir()}

    return build


def test_what_cannot_be_lowered_fails_the_build_by_name(build, capfd, tmp_path):
    script = "\n".join([*TOO_NEW_SCRIPT, *SAFE_SCRIPT, "import './library.js';"])
    with pytest.raises(SystemExit):
        build(script, "\n".join(TOO_NEW_STYLES))
    said = capfd.readouterr().err
    refused = dict(re.findall(r"main\.tsx:(\d+): (\S+)", said))
    assert list(refused) == [str(line + 1) for line in range(len(TOO_NEW_SCRIPT))], said
    for found, feature in zip(refused.values(), TOO_NEW_SCRIPT.values(), strict=True):
        assert found.endswith(feature)
    for feature in [*TOO_NEW_STYLES.values(), "HTMLElement.showPopover"]:
        assert f"{feature} is not in" in said
    assert not list((tmp_path / "built").iterdir())


def test_a_pattern_that_is_too_new_fails_the_build(build, capfd):
    with pytest.raises(SystemExit):
        build(r"console.log(/[\p{L}--a]/v);", "")
    assert 'flag "v"' in capfd.readouterr().err


def test_syntax_and_styles_are_lowered(build):
    built = build(
        "{ using held = JSON.parse('null'); console.log(held); }",
        """a { user-select: none; b { color: light-dark(red, blue) } }
        @supports selector(:has(a)) { a:has(b) { color: red } }""",
    )
    assert not re.search(r"\busing \w+ ?=", built["page.js"])
    assert "-webkit-user-select:none" in built["page.css"]
    assert "a b{" in built["page.css"] and "light-dark(" not in built["page.css"]
    assert "Safari 16.4" in built["index.html"]
