"""Debug mode: reasons, time travel, breakpoints, and changing a brain in the middle of a game."""

import shutil
import unittest

from driver import SOURCE, WindowTest
from editor import Editor


class Debugging(WindowTest):
    def test_find_out_why_and_change_the_brain(self):
        path = self.folder / "beginner.spoor"
        shutil.copy(SOURCE / "levels" / "labyrinth" / "01-beginner.spoor", path)
        with Editor(path, size=(11, 13)) as app:
            app.find("Canvas")
            app.keys("F6")
            app.scroll_to("Straight dash", "list item")
            app.click("Straight dash", "list item")
            app.find("Turn 0 of 13")
            app.keys("End")
            app.find("Lost on turn 13")
            app.keys("c")
            app.find("Turn 10 of 13")

            app.click("Solution", "list item")
            app.expect("of 51")
            app.keys("Home")
            app.find("Turn 0 of 51")
            app.stroke((6, 1), button=3)
            app.keys("Return")
            app.find("Turn 15 of 51")
            app.find("The player is hidden by the wall at 8, 2")
            app.find("fewer dots, 2 to 6")
            app.keys("shift+period")
            app.expect("step 2 of 2")

            app.keys("period", "Up")
            app.expect("forks at 16")
            app.keys("comma", "Down")
            app.find("Turn 16 of 51")

            app.click("Brain", "page tab")
            app.find("fired\u00a04×")
            app.click("Roam", "list item")
            app.click("Move the Rule Up")
            app.expect("Your edit changes the game from turn 15")
            app.expect("Never fires: earlier rules always decide first")
            rules = app.save(path)["brains"]["guardian"]["rules"]
            self.assertEqual([rule["do"] for rule in rules[-2:]], ["roam", "scent"])


if __name__ == "__main__":
    unittest.main()
