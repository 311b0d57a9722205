"""Bundles the browser table into the Python package.

Hatch runs it for every wheel. Run `python clients/web/build_page.py` to rebuild by hand.
"""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

WEB = Path(__file__).resolve().parent
PAGE = WEB.parent / "roundkeeper" / "clients" / "page"


def build_page() -> None:
    deno = shutil.which("deno")
    if deno is None:
        raise SystemExit("Building the page needs deno on PATH: pip install deno==2.9.8")
    source = WEB / "page"
    PAGE.mkdir(exist_ok=True)
    # Files are moved in whole, so a running server never reads half of one.
    with tempfile.TemporaryDirectory(dir=PAGE.parent) as folder:
        built = Path(folder)
        bundle = [deno, "bundle", "--quiet", "--frozen", "--platform=browser", "--minify"]
        subprocess.run([*bundle, "-o", built / "page.js", "page/main.tsx"], cwd=WEB, check=True)
        # The base styles in ui/ come first, so that every screen's own can override them.
        sheets = sorted(source.rglob("*.css"), key=lambda path: (path.parent.name != "ui", path))
        (built / "page.css").write_bytes(b"\n".join(path.read_bytes() for path in sheets))
        for name in ("index.html", "icon.svg"):
            shutil.copy(source / name, built)
        for path in built.iterdir():
            os.replace(path, PAGE / path.name)


if __name__ == "__main__":
    build_page()
