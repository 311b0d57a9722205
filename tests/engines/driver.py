"""Firefox and WebKit, worked over WebDriver. Playwright can drive only its own builds of them."""

import base64
import http.client
import json
import os
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

HOST = "127.0.0.1"
PATIENCE = 40


class DriverError(Exception):
    pass


def until(attempt):
    """Try until `attempt` gives something, as the page may not have caught up yet."""
    give_up = time.monotonic() + PATIENCE
    while True:
        try:
            if result := attempt():
                return result
            problem = DriverError("It never happened.")
        except (DriverError, ConnectionError) as error:
            problem = error
        if time.monotonic() > give_up:
            raise problem
        time.sleep(0.1)


class Browser:
    """Elements are found by XPath."""

    def __init__(self, name, port, downloads):
        self.name, self.port, self.downloads = name, port, downloads
        self.session = ""

    def call(self, method, path, **body):
        connection = http.client.HTTPConnection(HOST, self.port, timeout=3 * PATIENCE)
        content = json.dumps(body) if method == "POST" else None
        connection.request(method, self.session + path, content)
        reply = connection.getresponse()
        value = json.load(reply)["value"]
        connection.close()
        if reply.status != 200:
            raise DriverError(f"{body or path}: {value['error']}: {value['message']}")
        return value

    def open(self, url):
        self.call("POST", "/url", url=url)

    def evaluate(self, expression):
        return self.call("POST", "/execute/sync", script=f"return {expression}", args=[])

    def _on(self, xpath, command, **body):
        def attempt():
            [element] = self.call("POST", "/element", using="xpath", value=xpath).values()
            self.call("POST", f"/element/{element}/{command}", **body)
            return True

        until(attempt)

    def click(self, xpath):
        # The page ignores a press that comes hard on a change under the pointer.
        time.sleep(0.6)
        self._on(xpath, "click")

    def press(self, words):
        self.click(f"(//button|//a)[normalize-space()='{words}' or @aria-label='{words}']")

    def upload(self, path):
        self._on("//input[@type='file']", "value", text=str(path))

    def sees(self, words):
        until(lambda: words in self.evaluate("document.body.innerText"))

    def downloaded(self, suffix):
        return until(
            lambda: next((p for p in self.downloads.glob(f"*{suffix}") if p.stat().st_size), None)
        )

    def screenshot(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            picture = base64.b64decode(self.call("GET", "/screenshot"))
            Path(folder, f"{self.name}-{name}.png").write_bytes(picture)


def bound_socket():
    bound = socket.socket()
    bound.bind((HOST, 0))
    return bound


@contextmanager
def launch(name, folder):
    """A browser that saves its downloads in `folder`, and can reach only the loopback address."""
    with bound_socket() as free, bound_socket() as other:
        port, bidi_port = free.getsockname()[1], other.getsockname()[1]
    preferences = {
        "browser.download.folderList": 2,
        "browser.download.dir": str(folder),
        "browser.download.alwaysOpenPanel": False,
        "network.dns.disabled": True,
        "network.proxy.allow_bypass": False,
        "network.proxy.failover_direct": False,
    }
    command, wanted = {
        "firefox": (
            ["geckodriver", f"--websocket-port={bidi_port}"],
            {"moz:firefoxOptions": {"args": ["-headless"], "prefs": preferences}},
        ),
        "webkit": (["WebKitWebDriver"], {}),
    }[name]
    # Everything else goes to a proxy that is ours and never listens.
    with (
        bound_socket() as dead_end,
        subprocess.Popen(
            [*command, f"--host={HOST}", f"--port={port}"], env=os.environ | {"HOME": str(folder)}
        ) as driver,
    ):
        proxy = f"{HOST}:{dead_end.getsockname()[1]}"
        wanted["proxy"] = {
            "proxyType": "manual",
            "httpProxy": proxy,
            "sslProxy": proxy,
            "noProxy": [HOST],
        }
        browser = Browser(name, port, folder)
        try:
            until(lambda: browser.call("GET", "/status"))
            opened = browser.call("POST", "/session", capabilities={"alwaysMatch": wanted})
            browser.session = f"/session/{opened['sessionId']}"
            try:
                browser.call("POST", "/window/rect", width=1400, height=950)
                yield browser
            finally:
                browser.screenshot("last")
                browser.call("DELETE", "")
        finally:
            driver.terminate()
