"""The editor's window, with a maze on its canvas."""

import json
import math
from pathlib import Path
from typing import Any

from driver import App, name_of, until, xdotool

MARGIN = 32
LARGEST_FITTED_TILE = 72


def write_level(path: Path, tiles: list[str], **members: object) -> Path:
    path.write_text(json.dumps({"spoor": 1, "tiles": tiles, **members}))
    return path


class Editor(App):
    """`size` is that of the level in tiles, which the canvas must be fitted to."""

    def __init__(self, *arguments: object, size: tuple[int, int] = (15, 11), env: dict[str, str] | None = None) -> None:
        super().__init__("spoor", *arguments, env=env)
        self.size = size

    def __enter__(self) -> "Editor":
        return self

    def tiles(self, *tiles: tuple[int, int]) -> list[tuple[float, float]]:
        """Where the middles of these tiles are on the screen."""
        x, y, width, height = self.box(self.find("Canvas"))
        scale = min(math.floor(min((width - 2 * MARGIN) / self.size[0], (height - 2 * MARGIN) / self.size[1])), LARGEST_FITTED_TILE)
        return [
            (x + width / 2 + (column + 0.5 - self.size[0] / 2) * scale, y + height / 2 + (row + 0.5 - self.size[1] / 2) * scale)
            for column, row in tiles
        ]

    def stroke(self, *tiles: tuple[int, int], button: int = 1) -> None:
        self.drag(*self.tiles(*tiles), button=button)

    def scroll_to(self, name: str, role: str | None = None) -> None:
        """Turns the wheel beside a widget in a side panel until it is clear of any bar, or the panel is at its end."""
        widget = self.find(name, role)
        _, top, _, room = self.box(widget.window())

        def is_in_view() -> bool:
            x, y, _, height = self.box(widget)
            if top + 100 <= y <= top + room - 60 - height:
                return True
            xdotool("mousemove", x + self.unseen_padding, top + room // 2, "click", "--repeat", 2, "--delay", 10, 5 if y > top + 100 else 4)
            self.settle()
            return self.box(widget)[1] == y and top <= y <= top + room - height

        until(is_in_view, f"“{name}” to scroll into view")

    def enter(self, name: str, role: str, text: str) -> None:
        """Replaces what a field holds."""
        self.scroll_to(name, role)
        self.focus(name, role)
        self.keys("ctrl+a")
        self.type(text)
        self.keys("Return")

    def press(self, name: str, role: str | None = None) -> None:
        """Clicks something in a side panel, wherever that is scrolled to."""
        xdotool("mousemove", 0, 0)  # A tooltip might cover it.
        self.settle()
        self.scroll_to(name, role)
        self.click(name, role)

    def pick(self, opener: str, choice: str, place: int | None = None) -> None:
        """Opens a menu or a row's list of choices, and walks to one of them with the arrow keys. GTK 4.18 gives a
        menu's items no names, so there the choice is known by its `place`, from 0."""
        self.press(opener)
        if place is not None:
            item = until(lambda: next((s for s in self._survey() if s.has_focus and s.widget.role() == "menu item"), None), "a menu")
            if not item.name:
                self.keys(*["Down"] * place, "Return")
                return

        def list_menu() -> list[tuple[str, bool]]:
            sightings = self._survey()
            focus = next((sighting.order for sighting in sightings if sighting.has_focus), (0, 0))
            return [(name_of(sighting), sighting.order[: len(focus)] == focus) for sighting in sightings if sighting.name and sighting.order[: len(focus) - 1] == focus[:-1]]

        # Later versions of GTK leave out the choices that are scrolled out of view.
        self.settle()
        until(lambda: choice in (names := dict(list_menu())) or (names and opener not in names), f"the choices of “{opener}”")
        xdotool("mousemove", 0, 0)  # A list selects what is pointed at.
        self.keys("Home")

        def has_arrived() -> bool:
            is_there = (choice, True) in list_menu()
            self.keys("Return" if is_there else "Down")
            return is_there

        until(has_arrived, f"“{choice}” to take the focus")

    def take(self, name: str) -> None:
        """Chooses something from the palette, by searching for it."""
        self.press("Search the Palette")
        self.find("Search the Tiles and Actors")
        self.type(name)
        self.press(name, "push button")
        self.press("Search the Palette")

    def save(self, path: Path) -> Any:
        """Saves to the file that is open, and returns what it then holds."""
        until(lambda: xdotool("getactivewindow", "getwindowname").startswith("•"), "an edit")
        self.keys("ctrl+s")
        until(lambda: not xdotool("getactivewindow", "getwindowname").startswith("•"), "the file to be saved")
        return json.loads(path.read_text())
