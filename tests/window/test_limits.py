"""Levels with too much of something: lists scroll, and long work can be cancelled."""

import unittest

from driver import WindowTest, until, xdotool
from editor import Editor, write_level

HUNTER = {"rules": [{"name": "Hunt", "do": "path", "target": "player"}]}


class Limits(WindowTest):
    def test_long_lists_scroll_and_brains_can_be_searched(self):
        path = write_level(
            self.folder / "lists.spoor",
            ["#######", "#....>#", "###.###", "#######"],
            goal="escape",
            players=[{"at": [1, 1]}],
            enemies=[{"at": [3, 2], "brain": "still-0"}],
            brains={f"still-{number}": {"rules": [{"name": f"Stay {number}", "do": "wait"}]} for number in range(40)},
            runs=[{"name": f"Wait {number}", "moves": ["." * number]} for number in range(1, 34)],
        )
        with Editor(path, size=(7, 4)) as app:
            app.find("Canvas")
            app.keys("F6")
            app.scroll_to("Wait 1", "list item")
            app.click("Wait 1", "list item")
            app.find("Turn 0 of 1")
            x, y, _, _ = app.box(app.find("Wait 1", "list item"))
            app.click_at(x + 60, y + 10, button=5)
            app.scroll_to("Wait 3", "list item")
            app.click("Wait 3", "list item")
            app.find("Turn 0 of 3")

            app.scroll_to("Try Another Seed")
            app.click("Try Another Seed")
            app.find("Seed", "spin button")
            app.keys("ctrl+a")
            app.type("77")
            app.keys("Return")
            app.find("This is a new line, with seed 77")

            app.click("Brain", "page tab")
            xdotool("mousemove", 0, 0)  # The tab's tooltip would cover the button.
            app.click("Choose the Brain to Edit")
            app.find("Search the Brains")
            app.type("LL-37x")
            app.find("No brain has such a name")
            app.keys("BackSpace")
            app.expect_gone("No brain has such a name")
            app.keys("Return")
            app.find("Stay 37", "list item")

    def test_the_largest_level_plays_and_a_long_replay_can_be_cancelled(self):
        # Each step of the player's costs the hunter a search of the whole level.
        side = 4096
        path = write_level(
            self.folder / "largest.spoor",
            ["." * side] * (side - 1) + [">".ljust(side, ".")],
            goal="escape",
            players=[{"at": [0, 0]}],
            enemies=[{"at": [side - 1, side - 1], "brain": "hunter"}],
            brains={"hunter": HUNTER},
            runs=[{"name": "Walk", "moves": ["R" * 4000]}],
        )
        with Editor(path) as app:
            app.find("Canvas")
            app.keys("F6")
            app.keys("Right", "Right")
            app.find("Turn 2 of 2")

            app.scroll_to("Walk", "list item")
            app.click("Options for Walk")
            app.keys("Return")
            app.find("Replaying the run…")
            app.click("Cancel")
            app.expect_gone("Replaying the run…")
            self.assertEqual(xdotool("getactivewindow", "getwindowname"), "largest.spoor – Spoor")

            app.keys("Escape", *["Down"] * 6)
            app.click("Save as Run", "push button")
            until(lambda: len(app.windows()) > 1, "the dialog")
            app.keys("Return")
            self.assertEqual(app.save(path)["runs"][1]["moves"], ["RRDDDDDD"])

    def test_a_file_asked_for_twice_opens_once(self):
        paths = [write_level(self.folder / f"{name}.spoor", ["..."] * 3, name=name) for name in ("Twice", "Last")]
        with Editor(paths[0], *paths) as app:
            until(lambda: {window.name() for window in app.windows()} == {"Twice – Spoor", "Last – Spoor"}, "both files")
            self.assertEqual(len(app.windows()), 2)


if __name__ == "__main__":
    unittest.main()
