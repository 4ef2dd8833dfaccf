"""Drives an exported page in real Chromium. Every test fails on a console error or a request."""

import base64
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

SOURCE = Path(os.environ.get("SPOOR_SOURCE", Path(__file__).resolve().parents[2]))
BUILD = Path(os.environ.get("SPOOR_BUILD", SOURCE / "build"))
PATIENCE = float(os.environ.get("SPOOR_PATIENCE", 30))
SKIPPED = 77
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage"]
DESKTOP, PHONE, SIDEWAYS = (1280, 800, 1), (390, 760, 3), (800, 360, 2.625)
ARROWS = {"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight", ".": "Space", "A": "KeyE"}

try:
    from selenium import webdriver
    from selenium.webdriver.chrome.service import Service

    assert shutil.which("chromium") and shutil.which("chromedriver")
except (ImportError, AssertionError):
    print("Skipped: chromium, chromedriver or Selenium is not installed.")
    sys.exit(SKIPPED)


def cli(*arguments: object, **env: str) -> str:
    done = subprocess.run([BUILD / "src/cli/spoor-cli", *map(str, arguments)], capture_output=True, text=True, env={**os.environ, **env})
    assert done.returncode == 0, done.stderr
    return done.stdout


def until(probe: Callable[[], T], what: str) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (result := probe()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


class Browser:
    def __init__(self) -> None:
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in FLAGS + ["--no-sandbox"] * (os.getuid() == 0):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.pages: set[str] = set()

    def send(self, command: str, **parameters: object) -> dict[str, Any]:
        return self.driver.execute_cdp_cmd(command, parameters)

    def run(self, script: str, *arguments: object) -> Any:
        return self.driver.execute_script(script, *arguments)

    def resize(self, screen: tuple[int, int, float]) -> None:
        width, height, ratio = screen
        self.is_phone = min(width, height) < 400
        self.send("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=ratio, mobile=self.is_phone)
        self.send("Emulation.setTouchEmulationEnabled", enabled=self.is_phone)

    def open(self, page: Path | str, level: int = 0, screen: tuple[int, int, float] = DESKTOP) -> None:
        address = page.as_uri() if isinstance(page, Path) else page
        self.pages.add(address)
        self.driver.get("about:blank")
        self.resize(screen)
        self.driver.get(address + (f"#level={level}" if level else ""))
        until(lambda: self.get("status") != "loading", "the page to start")

    def get(self, name: str) -> str:
        return self.run("return document.body.dataset[arguments[0]]", name)

    def expect(self, text: str) -> None:
        until(lambda: text in self.run("return document.body.innerText"), f"“{text}”")

    def expect_state(self, name: str, value: object) -> None:
        until(lambda: self.get(name) == str(value), f"data-{name} to be {value}")

    def key(self, code: str, *types: str, key: str = "") -> None:
        key = key or {"Space": " "}.get(code, code[3:].lower() if code.startswith("Key") else code)
        for kind in types or ("keyDown", "keyUp"):
            enter = {"text": "\r", "windowsVirtualKeyCode": 13} if code == "Enter" else {}
            self.send("Input.dispatchKeyEvent", type=kind, code=code, key=key, **enter)

    def keys(self, *codes: str) -> None:
        for code in codes:
            self.key(code)

    def locate(self, name: str) -> tuple[float, float]:
        """The middle of the button of this name, which must be in view with nothing over it."""
        script = """
            for (const button of document.querySelectorAll("button")) {
              const box = button.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
              if ((button.ariaLabel || button.innerText).split("\\n")[0] === arguments[0] && button.contains(document.elementFromPoint(x, y)))
                return [x, y];
            }"""
        return until(lambda: self.run(script, name), f"the button “{name}”")

    def drag(self, *points: tuple[float, float]) -> None:
        """With a finger on a phone, and otherwise with the mouse."""
        for i, (x, y) in enumerate([*points, points[-1]]):
            step = 0 if i == 0 else 1 if i < len(points) else 2
            if self.is_phone:
                self.send("Input.dispatchTouchEvent", type=["touchStart", "touchMove", "touchEnd"][step], touchPoints=[{"x": x, "y": y}] * (step < 2))
            else:
                self.send("Input.dispatchMouseEvent", type=["mousePressed", "mouseMoved", "mouseReleased"][step], x=x, y=y, button="left", clickCount=1)

    def press(self, name: str) -> None:
        self.drag(self.locate(name))

    def screenshot(self, path: Path | str) -> None:
        self.driver.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")
        Path(path).write_bytes(base64.b64decode(self.send("Page.captureScreenshot")["data"]))

    def take_complaints(self) -> list[str]:
        events = [json.loads(entry["message"])["message"] for entry in self.driver.get_log("performance")]
        requests = [event["params"]["request"]["url"] for event in events if event["method"] == "Network.requestWillBeSent"]
        return [entry["message"] for entry in self.driver.get_log("browser") if entry["level"] in ("SEVERE", "WARNING")] + [
            address for address in requests if address not in self.pages and not address.startswith(("data:", "blob:"))]


class PageTest(unittest.TestCase):
    """The tests of a class share a browser, and each has a folder of its own."""

    @classmethod
    def setUpClass(cls) -> None:
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.driver.quit)

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.browser.send("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.folder))

    def tearDown(self) -> None:
        self.assertEqual(self.browser.take_complaints(), [])

    def export(self, *levels: Path | dict[str, Any], name: str = "", **env: str) -> Path:
        paths = [level if isinstance(level, Path) else self.folder / f"{i + 1}.spoor" for i, level in enumerate(levels)]
        for path, level in zip(paths, levels):
            if not isinstance(level, Path):
                path.write_text(json.dumps(level))
        cli("pack", *paths, "--name", name or self.id(), "-o", self.folder / "game.html", **env)
        return self.folder / "game.html"
