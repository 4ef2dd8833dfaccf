"""Movement goes by a key's place and commands by its letter, on any layout."""

import unittest

from driver import WindowTest
from editor import Editor, write_level
from keyboard import layout, press

# Where each layout has A, the comma and the period.
PLACES = {"fr": "qm,", "de": "a,.", "us,ru": "a,.", "us,fr": "qm,"}


class Keyboards(WindowTest):
    def test_editing_and_debugging_work_on_each_layout(self):
        for name, (a, comma, period) in PLACES.items():
            path = write_level(self.folder / "room.spoor", ["....."] * 4 + ["....>"], goal="escape", players=[{"at": [2, 2]}])
            with self.subTest(name), Editor(path, size=(5, 5)) as app:
                app.find("Canvas")
                app.keys("F6")
                app.find("Turn 0 of 0")
                with layout(name):
                    press("w", "a", "s", "d", "d", "d", "s", "s")
                    app.find("Won on turn 8")
                    press(comma, comma, comma, period)
                    app.find("Turn 6 of 8")
                app.keys("F5")
                app.find("Tools")
                with layout(name):
                    press("6", "f")
                    app.find("Click to fill the patch of like tiles")
                    app.stroke((0, 0))
                    app.expect("• room")
                    press(f"ctrl+{a}", "x")
                    app.expect("5 × 5 selected")
                    press("ctrl+s")
                    app.expect_gone("• room")
                self.assertIn('">%%%%"', path.read_text())


if __name__ == "__main__":
    unittest.main()
