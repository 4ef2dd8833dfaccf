"""The whole job: draw a maze, place a guardian, see it follow the scent, export, and win in the player."""

import json
import unittest

from driver import App, WindowTest, cli, until, xdotool
from editor import Editor

KEYS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right", ".": "space"}

# Corridors to cut out of solid rock: a ring with a pillar in two of its corners.
CORRIDORS = [[(1, 1), (9, 1), (9, 9), (1, 9), (1, 1)], [(7, 1), (7, 3), (9, 3)], [(7, 9), (7, 7), (9, 7)]]


class MainJob(WindowTest):
    def test_draw_debug_export_and_win(self):
        pack = self.folder / "first.spoorpack"
        with Editor() as app:
            app.click("New Level: Labyrinth")
            app.find("Canvas")
            app.keys("f")
            app.stroke((5, 5))
            app.keys("b")
            app.stroke((13, 9))
            app.click("Floor", "push button")
            for corridor in CORRIDORS:
                app.stroke(*corridor)
            app.click("Item", "push button")
            app.stroke((9, 9))
            app.take("Guardian")
            app.stroke((9, 9))
            app.expect("Solvable in")

            app.keys("F6")
            app.find("Turn 0 of 0")
            app.keys(*(KEYS[move] for move in "RRRRRRRRLLDDRR"))
            app.expect("of 14")
            app.expect("The trail going left is longer")
            app.keys("comma")
            app.find("Turn 13 of 14")

            app.keys("ctrl+e")
            until(lambda: xdotool("getactivewindow", "getwindowname") == "Export", "the export dialog")
            app.click("Export…", "push button")
            app.choose_file("Export Pack", pack)
            until(pack.exists, "the pack")

        level = json.loads(pack.read_text())["levels"][0]
        self.assertEqual(level["tiles"][2], "#.#####.#.#####")
        self.assertIn("guardian", level["brains"])

        moves = json.loads(cli("solve", pack, "--json"))["moves"][0]
        with App("spoor-player", pack) as player:
            player.find("Play", "push button")
            player.keys("Return")
            player.find("Turn")
            player.keys(*(KEYS[move] for move in moves))
            player.find("You Won!")


if __name__ == "__main__":
    unittest.main()
