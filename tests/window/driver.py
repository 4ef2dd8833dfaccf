"""Drives a real Spoor window: widgets are found by their accessible names, then get real X events."""

import contextlib
import faulthandler
import os
import subprocess
import sys
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar
from unittest import mock

from gi.repository import GLib
from widgets import Sighting, Widget, list_programs, survey

T = TypeVar("T")

SOURCE = Path(os.environ.get("SPOOR_SOURCE", Path(__file__).resolve().parents[2]))
BUILD = Path(os.environ.get("SPOOR_BUILD", SOURCE / "build"))
PROGRAMS = {"spoor": "src/app/spoor", "spoor-player": "src/player/spoor-player", "spoor-cli": "src/cli/spoor-cli"}
PATIENCE = float(os.environ.get("SPOOR_PATIENCE", 30))
QUIET_POLLS = 6
DRAG_SOURCE = """
import gi, sys
gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, GLib, Gtk
uris = Gdk.ContentProvider.new_for_bytes("text/uri-list", GLib.Bytes(sys.argv[1].encode() + b"\\r\\n"))
window = Gtk.Window(title="Files", decorated=False, default_width=36, default_height=200)
window.add_controller(Gtk.DragSource(content=uris, actions=Gdk.DragAction.COPY))
window.present()
GLib.MainLoop().run()
"""

faulthandler.enable()


def locate(program: str) -> str:
    """An installed copy is tested when SPOOR_BINDIR names its folder."""
    bindir = os.environ.get("SPOOR_BINDIR")
    return str(Path(bindir) / program if bindir else BUILD / PROGRAMS[program])


def drafts() -> Path:
    return Path(os.environ["XDG_STATE_HOME"]) / "spoor" / "drafts"


def xdotool(*arguments: object) -> str:
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True).stdout.strip()


def cli(*arguments: object) -> str:
    return subprocess.run([locate("spoor-cli"), *map(str, arguments)], capture_output=True, text=True, check=True).stdout


def until(probe: Callable[[], T], what: str, patience: float = PATIENCE) -> T:
    """Polls until the probe returns something true."""
    deadline = time.monotonic() + patience
    while True:
        try:
            if result := probe():
                return result
        except GLib.Error:
            pass  # A widget went away while it was being read.
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.05)


def name_of(sighting: Sighting) -> str:
    """GTK 4.8 gives a labelled control its name twice over, the first time with its mnemonic."""
    name = sighting.name
    words = name.replace("_", "").split(" ")
    half = len(words) // 2
    return " ".join(words[:half]) if half > 0 and words[:half] == words[half:] else name


class App:
    """One running program. Leaving the `with` block fails if it crashed or wrote to standard error."""

    def __init__(self, program: str, *arguments: object, env: dict[str, str] | None = None, prefix: tuple[str, ...] = ()) -> None:
        self.name = program
        self.log = tempfile.TemporaryFile("w+")
        self.process = subprocess.Popen(
            [*prefix, locate(program), *map(str, arguments)],
            stderr=self.log,
            env={**os.environ, "G_DEBUG": "fatal-warnings", **(env or {})},
        )
        self.root = until(self._find_root, f"{program} to start")

        # Later versions of GTK leave each container's padding out of a place, which is enough to miss a small button.
        self.places_are_exact = self.root.toolkit_version().startswith("4.8.")
        self.unseen_padding = 0 if self.places_are_exact else 12
        until(lambda: xdotool("getactivewindow"), "the window to take the focus")

    def _find_root(self) -> Widget | None:
        assert self.process.poll() is None, f"{self.name} ended: {self.errors()}"
        apps = [app for app in list_programs() if app.name() == self.name and app.children()]
        return apps[-1] if apps else None

    def __enter__(self) -> "App":
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        if failure is not None:
            self.screenshot(Path(tempfile.gettempdir()) / f"{self.name}-failure-{self.process.pid}.png")
        status = self.process.poll()
        self.process.kill()
        self.process.wait()
        errors = self.errors()
        self.log.close()
        assert status in (None, 0) and not errors, f"{self.name} ended with {status}: {errors}"

    def errors(self) -> str:
        self.log.seek(0)
        return self.log.read()

    def windows(self) -> list[Widget]:
        return self.root.children()

    def names(self) -> list[str]:
        return [name_of(sighting) for sighting in self._survey() if sighting.name]

    def _survey(self) -> list[Sighting]:
        assert self.process.poll() is None, f"{self.name} ended: {self.errors()}"
        return survey(self.root)

    def _search(self, name: str, role: str | None) -> Widget | None:
        named = (sighting.widget for sighting in self._survey() if name_of(sighting) == name)
        return next((widget for widget in named if role is None or widget.role() == role), None)

    def find(self, name: str, role: str | None = None) -> Widget:
        """Waits for a visible widget of exactly this name, in the newest window that has one."""
        return until(lambda: self._search(name, role), f"“{name}”")

    def expect(self, part: str) -> str:
        """Waits for a visible widget whose name holds this text, and returns the name."""
        return until(lambda: next((name for name in self.names() if part in name), ""), f"text with “{part}”")

    def expect_gone(self, part: str) -> None:
        until(lambda: not any(part in name for name in self.names()), f"“{part}” to go")

    def box(self, widget: Widget) -> tuple[int, int, int, int]:
        """A widget's place on the screen, once it has one. It must be in the active window."""
        x, y, width, height = until(lambda: (extents := widget.extents())[2] > 0 and extents, "a widget to be laid out")
        inner_x, inner_y, inner_width, inner_height = widget.window().extents()
        geometry = until(lambda: xdotool("getactivewindow", "getwindowgeometry", "--shell"), "a window to be active")
        place = dict(line.split("=") for line in geometry.splitlines())

        # Later versions of GTK start the window at minus its border, and add that to every widget's place.
        left = int(place["X"]) + (int(place["WIDTH"]) - inner_width) // 2 - 2 * inner_x
        top = int(place["Y"]) + (int(place["HEIGHT"]) - inner_height) // 2 - 2 * inner_y
        return left + x, top + y, width, height

    def click(self, name: str, role: str | None = None) -> None:
        widget = self.find(name, role)
        x, y, width, height = self.box(widget)
        is_pressed = not self.places_are_exact and widget.role() == "push button"

        # A menu button's action is that of the button inside it.
        parts = [sighting.widget for sighting in survey(widget)] if is_pressed else []
        buttons = [part for part in parts if part.role() == "push button" and part.can_be_pressed()]
        if not buttons:
            self.click_at(x + width // 2, y + height // 2 + (self.unseen_padding if widget.role() == "list item" else 0))
        else:
            buttons[0].press()
            self.settle()  # The button shows its press before it acts.

    def focus(self, name: str, role: str) -> None:
        """Puts the cursor in a field: with the pointer where its place is known, and otherwise with Tab."""
        widget = self.find(name, role)
        if self.places_are_exact:
            x, y, _, height = self.box(widget)
            self.click_at(x + 12, y + height * 0.6)
            return

        def has_focus() -> bool:
            self.keys("Tab")
            return any(sighting.has_focus for sighting in survey(widget))

        until(has_focus, f"“{name}” to take the focus")

    def click_at(self, x: float, y: float, button: int = 1) -> None:
        xdotool("mousemove", round(x), round(y), "click", "--delay", 20, button)

    def drag(self, *points: tuple[float, float], button: int = 1) -> None:
        xdotool("mousemove", *map(round, points[0]), "mousedown", button)
        for point in points[1:]:
            xdotool("mousemove", *map(round, point))
        xdotool("mouseup", button)

    def drop(self, path: Path) -> None:
        """Drags a file onto the window from another program's."""
        with subprocess.Popen([sys.executable, "-c", DRAG_SOURCE, path.as_uri()], stderr=subprocess.DEVNULL) as files:
            try:
                until(lambda: xdotool("getactivewindow", "getwindowname") == "Files", "the window to drag from")
                xdotool("getactivewindow", "windowmove", "--sync", 0, 0)
                xdotool("mousemove", 15, 100, "mousedown", 1)
                for x in (20, 35, 200, 600, 700):
                    xdotool("mousemove", "--sync", x, 100 + x // 2)
                    self.settle()
                xdotool("mouseup", 1)
                self.settle()
            finally:
                files.kill()

    def keys(self, *keys: str) -> None:
        # Keys are lost between a dialog's closing and its parent's getting the focus back.
        until(lambda: xdotool("getwindowfocus", "getwindowname"), "a window to have the focus")
        xdotool("key", "--delay", 25, *keys)

    def type(self, text: str) -> None:
        xdotool("type", "--delay", 10, text)

    def choose_file(self, title: str, path: Path) -> None:
        """Answers the file chooser of this title."""
        until(lambda: xdotool("getactivewindow", "getwindowname") == title, f"the chooser “{title}”")
        self.settle()

        # Typing would race with GTK's completion, which loses keys and fails an assertion.
        subprocess.run(["xclip", "-selection", "clipboard"], input=bytes(path), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
        self.keys("ctrl+l")
        self.settle()
        self.keys("ctrl+a", "ctrl+v")
        self.settle()
        self.keys("Delete")  # The chooser may have added the rest of a longer name.

        def is_closed() -> bool:
            return xdotool("getactivewindow", "getwindowname") != title

        # The chooser ignores Return for a moment after typing, and one too many would answer the next dialog.
        def answered() -> bool:
            self.settle()
            if not is_closed():
                xdotool("key", "Return")
            with contextlib.suppress(AssertionError):
                until(is_closed, "it to take effect", PATIENCE / 15)
            return is_closed()

        until(answered, f"the chooser “{title}” to close")

    def settle(self) -> None:
        """Waits until the main thread has stopped working and drawing. One that never stops, as in play, gets two seconds."""
        counts: list[str] = []

        def is_at_rest() -> bool:
            if self.process.poll() is not None:
                return True
            state = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
            counts.append("".join(state[11:13]) if state[0] == "S" else str(len(counts)))
            return counts[-QUIET_POLLS:] == counts[-1:] * QUIET_POLLS or len(counts) > 40

        until(is_at_rest, "the program to come to rest")

    def resize(self, width: int, height: int) -> None:
        xdotool("getactivewindow", "windowmove", 0, 0, "windowsize", "--sync", width, height)
        self.settle()

    def screenshot(self, path: Path | str) -> None:
        self.settle()
        subprocess.run(["import", "-window", "root", str(path)], check=True)


class WindowTest(unittest.TestCase):
    """A test with a folder of its own."""

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

        # The draft of a test that ends with unsaved work must not be offered to the next.
        self.enterContext(mock.patch.dict(os.environ, XDG_STATE_HOME=self.enterContext(tempfile.TemporaryDirectory())))
