"""spoor-player on other keyboard layouts. Keys are named by their place on a US keyboard."""

import unittest

from keyboard import layout, press
from test_player import PlayerTest, maze

# The place of the key that takes a turn back, and how the controls are named.
LAYOUTS = {
    "de": ("y", "WASD move · Space waits · Z takes"),
    "fr": ("z", "ZQSD move · Space waits · W takes"),
    "us,ru": ("z", "WASD move · Space waits · Z takes"),
    "us,fr": ("z", "ZQSD move · Space waits · W takes"),
}


class Keyboards(PlayerTest):
    def test_moves_go_by_place_and_commands_by_letter(self):
        with self.open(maze(["#####", "#...#", "#P#>#", "#####"], goal="escape")) as app:
            self.choose(app, "Play", "Reach the exit")
            for name, (back, controls) in LAYOUTS.items():
                with self.subTest(name), layout(name):
                    press("r")
                    app.expect_gone("You Won!")
                    press("w", "d", "a", "d", "w", back, "d", "s")
                    app.find("6 turns")
                    app.expect(controls)


if __name__ == "__main__":
    unittest.main()
