"""The page in a real Chromium, against a real server and its Redis."""

import fcntl
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.inspection import DESKTOP, LAN_HOST, PHONE, Watch, chromium
from tests.browser.tables import Table, as_host, packs_on
from tests.support.forked import ForkedServer

WEB = Path(__file__).parents[2] / "clients" / "web"
BUILD = WEB / "build_page.py"
SCRIPT = WEB.parent / "roundkeeper" / "clients" / "page" / "page.js"
PATIENCE = 20_000
UNWANTED_FEATURES = (
    # Chromium's own pop-ups and spare process cost each new profile a second of CPU.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
    # The option replaces Playwright's, so these are repeated from that.
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding,OptimizationHints,"
    "NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch"
)

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def built_page(tmp_path_factory):
    """Build the page if its source has changed: once, however many xdist workers there are."""
    folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        folder = folder.parent
    with (folder / "page.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        source = [path for path in WEB.rglob("*") if "__pycache__" not in path.parts]
        changed = max(path.stat().st_mtime for path in source)
        if not SCRIPT.exists() or SCRIPT.stat().st_mtime <= changed:
            subprocess.run([sys.executable, BUILD], check=True)


@pytest.fixture(scope="session")
def site(built_page):
    """One server, with a private Redis, for all browser tests that leave it running."""
    assert shutil.which("redis-server"), "The browser tests need redis-server on PATH."
    with ForkedServer("--bot-pause", "0.05") as server:
        yield server


# Playwright holds the thread's event loop, so it must end before any test outside this package.
@pytest.fixture(scope="package")
def browser(built_page):
    # No name resolves but the made-up one, so a stray request cannot leave the machine.
    rules = f"MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    arguments = [f"--host-resolver-rules={rules}", "--no-proxy-server", "--disable-gpu"]
    arguments.append(f"--disable-features={UNWANTED_FEATURES}")
    # A page lives too briefly here to repay the work of V8's optimising compilers.
    arguments.append("--js-flags=--no-turbofan --no-maglev")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium(), args=arguments)


@pytest.fixture
def visit(browser):
    """`visit(url)` opens a page in a profile of its own; `phone=True` makes it a touch screen.

    Nothing is animated unless `reduced_motion="no-preference"` is given.
    `before` is called with the page before it loads.
    The test fails on a console error, a CSP violation or a request to another origin.
    """
    contexts, watches = [], []

    def open_page(url, *, phone=False, before=None, **options):
        device = {"viewport": PHONE, "has_touch": True, "is_mobile": True} if phone else {}
        usual = {"viewport": DESKTOP, "reduced_motion": "reduce"}
        context = browser.new_context(**usual | device | options)
        context.set_default_timeout(PATIENCE)
        contexts.append(context)
        page = context.new_page()
        watches.append(Watch(page, url))
        if before:
            before(page)
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert [problem for watch in watches for problem in watch.problems] == []


@pytest.fixture
def empty_library(site):
    """Deletes the packs that a test leaves on `site`."""
    yield
    for name in packs_on(site):
        as_host(site, "delete_pack", pack=name)


@pytest.fixture
def new_table(site):
    """`new_table(encounter)` or `new_table(demo=ID)` makes a `Table`, on `site` by default."""
    with ExitStack() as stack:

        def create(encounter=None, *, server=site, **fields):
            if encounter is not None:
                fields["encounter"] = encounter
            table = Table(server, as_host(server, "create", **fields))
            stack.callback(table.close)
            return table

        yield create
