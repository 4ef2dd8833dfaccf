"""What a designer expects of any editor: recent files, a remembered layout, drops, windows and quiet."""

import time
import unittest
from pathlib import Path

from driver import SOURCE, WindowTest, until, xdotool
from editor import Editor, write_level

ROOM = ["#######", "#..#..#", "#....!#", "#######"]

# A small window at the top left, out of which a file can be dragged.
def await_title(part):
    until(lambda: part in xdotool("getactivewindow", "getwindowname"), f"a window named “{part}”")


class Habits(WindowTest):
    def level(self, name):
        return write_level(self.folder / f"{name}.spoor", ROOM, name=name, players=[{"at": [1, 1]}], enemies=[{"at": [5, 1], "brain": "guardian"}])

    def test_files_and_layout_are_remembered(self):
        env = {"GSETTINGS_BACKEND": "keyfile", "XDG_CONFIG_HOME": str(self.folder)}
        with Editor(self.level("Cellar"), env=env) as app:
            app.find("Tools")
            app.keys("F9")
            app.expect_gone("Tools")
            app.keys("ctrl+q")
            app.process.wait(30)
        with Editor(env=env) as app:
            app.find("Recent Files")
            app.click(app.expect("Cellar"))
            app.find("Canvas")
            app.expect_gone("Tools")

    def test_a_dropped_file_opens_in_a_second_window(self):
        with Editor(self.level("Cellar")) as app:
            await_title("Cellar")
            app.drop(self.level("Attic 迷路"))
            until(lambda: xdotool("search", "--name", "^Attic"), "the dropped file")
            self.assertTrue(xdotool("search", "--name", "^Cellar"))
            self.assertEqual(len(app.windows()), 2)

    def test_keys_reach_the_canvas_after_a_click_and_typing_is_not_lost(self):
        path = self.level("Cellar")
        with Editor(path, size=(7, 4)) as app:
            app.click("Name", "text")
            app.keys("ctrl+a", "H", "a", "l", "l", "Return", "e")
            app.find("Drag to make floor and remove actors")
            app.click("Mirror Top and Bottom")
            app.keys("f")
            app.find("Click to fill the patch of like tiles")
            self.assertEqual(app.save(path)["name"], "Hall")

            app.focus("Seed", "spin button")
            app.keys("ctrl+a", "7", "ctrl+w")
            app.find("Save Changes?")

    def test_a_long_hint_shows_whole(self):
        path = write_level(self.folder / "wordy.spoor", ROOM, players=[{"at": [1, 1]}], hint="Wait for the guard to turn away. " * 5)
        with Editor(path) as app:
            hint, objective = app.find("Hint", "text"), app.find("Objective", "text")
            until(lambda: hint.extents()[3] > 3 * objective.extents()[3] > 0, "the hint to take several lines")

    def test_a_catch_survives_extra_waits_and_a_flood_of_toasts(self):
        path = write_level(self.folder / "trap.spoor", ROOM, players=[{"at": [1, 2]}], enemies=[{"at": [4, 2], "brain": "guardian"}])
        with Editor(path) as app:
            app.find("Canvas")
            app.keys("F7", *["space"] * 4)
            app.find("Debug This Game")
            app.keys("space")
            app.click("Debug This Game", "push button")
            app.find("Lost on turn 2")
            app.keys(*["c"] * 60, "F7", "Up", "r", "Right", "F6")
            app.find("Game before")

    def test_an_idle_debugger_uses_no_cpu(self):
        with Editor(SOURCE / "levels" / "labyrinth" / "01-beginner.spoor") as app:
            app.find("Solvable in 51")
            app.keys("F6", "Right")
            app.find("It can still be won")

            def count_ticks():
                return sum(map(int, Path(f"/proc/{app.process.pid}/stat").read_text().split()[13:15]))

            def is_quiet():
                before = count_ticks()
                time.sleep(1)
                return count_ticks() == before

            until(is_quiet, "a second with no work")


if __name__ == "__main__":
    unittest.main()
