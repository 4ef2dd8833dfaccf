"""Edit mode with the real pointer, keys and clipboard."""

import json
import subprocess
import unittest

from driver import WindowTest, until, xdotool
from editor import Editor, write_level

ROOM = ["#######", "#.....#", "#.....#", "#....!#", "#######"]
PLAYER = [{"at": [1, 1]}]


def read_clipboard():
    return subprocess.run(["xclip", "-o", "-selection", "clipboard"], capture_output=True, text=True).stdout


class Editing(WindowTest):
    def test_drawing_the_clipboard_and_resizing(self):
        path = write_level(self.folder / "room.spoor", ROOM, players=PLAYER, enemies=[{"at": [5, 1], "brain": "sentry"}])
        with Editor(path, size=(7, 5)) as app:
            app.stroke((2, 1), (2, 3), (3, 3))
            app.stroke((2, 2), button=3)
            self.assertEqual(app.save(path)["tiles"][1:4], ["#.#...#", "#.....#", "#.##.!#"])

            app.keys("r")
            app.stroke((2, 2), (3, 3))
            app.keys("ctrl+c")
            until(lambda: read_clipboard() == "..\n##\n", "rows on the clipboard")
            subprocess.run(["xclip", "-selection", "clipboard"], input=b"**\r\n", stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            until(lambda: read_clipboard() == "**\n", "the clipboard to change hands")
            xdotool("mousemove", *map(round, app.tiles((3, 2))[0]))
            app.expect("3, 2 · Floor")
            app.keys("ctrl+v")
            self.assertEqual(app.save(path)["tiles"][2], "#..**.#")

            app.keys("Escape", "1", "Left", "Left", "Return")
            app.expect("1, 2 · Wall")
            app.expect("Problem")
            app.keys("ctrl+z")

            app.scroll_to("Resize…", "push button")
            app.click("Resize…", "push button")
            app.focus("Right", "spin button")
            app.keys("ctrl+a", "minus", "2", "Tab")
            app.expect("This cuts off and removes: Sentry 1.")
            app.click("Resize", "push button")
            app.expect("5 × 5 Tiles")
            self.assertEqual(app.save(path).get("enemies", []), [])
            app.keys("ctrl+z")
            self.assertEqual(app.save(path)["enemies"], [{"at": [5, 1], "brain": "sentry"}])

    def test_a_playtest_changes_nothing_and_names_stay_text(self):
        path = write_level(self.folder / "room.spoor", ROOM, players=PLAYER)
        with Editor(path, size=(7, 5)) as app:
            app.enter("Name", "text", "<b>Tom & Jerry")
            app.find("1  <b>Tom & Jerry")
            app.stroke((3, 2))
            self.assertEqual(xdotool("getactivewindow", "getwindowname"), "• <b>Tom & Jerry – Spoor")
            before = app.save(path)
            self.assertEqual(before["tiles"], ["#######", "#.....#", "#..#..#", "#....!#", "#######"])

            app.keys("F7")
            app.find("Turn")
            app.keys(*["Right"] * 4, "Down", "Down", "Up", "Up", *["Left"] * 4)
            app.find("You Won!")
            app.keys("F6")
            app.find("Turn 12 of 12")
            app.keys("F5", "ctrl+z")
            self.assertEqual(app.save(path), {**before, "tiles": ROOM})

            app.click("Level Options", "push button")
            app.keys("Down", "Return")
            app.find("2  <b>Tom & Jerry (copy)")
            app.keys("ctrl+s")
            app.choose_file("Save As", self.folder / "two.spoorpack")
            until((self.folder / "two.spoorpack").exists, "the pack")
            self.assertEqual(len(json.loads((self.folder / "two.spoorpack").read_text())["levels"]), 2)


if __name__ == "__main__":
    unittest.main()
