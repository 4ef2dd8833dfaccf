"""Intents, mends and tuning."""

import json
import unittest

from driver import SOURCE, WindowTest
from editor import Editor, write_level
from test_analysis import open_verdict

HALL = ["#########", "#...#...#", "#.......#", "#...#..>#", "#########"]
PLAYER = [{"at": [1, 1]}]


class Intents(WindowTest):
    def test_a_spoilt_win_is_shown_and_mended(self):
        path = write_level(self.folder / "hall.spoor", HALL, goal="escape", players=PLAYER)
        with Editor(path, size=(9, 5)) as app:
            app.find("Solvable in 8")
            app.stroke((4, 2))
            app.find("It was solvable, and is now “Impossible”")
            app.click("Show Where It Fails")
            app.find("Turn 4 of 8")

            open_verdict(app, "Impossible")
            app.keys("alt+e")
            app.expect("Point at a mend")
            app.expect_gone("Search progress")
            app.keys("Return")
            app.expect("Solvable in")
            tiles = app.save(path)["tiles"]
            self.assertEqual("".join(tiles).count("#"), "".join(HALL).count("#"))
            app.keys("ctrl+z")
            app.find("Impossible")

    def test_an_intent_is_broken_by_a_win_and_holds_after_an_edit(self):
        path = write_level(self.folder / "hall.spoor", HALL, goal="escape", players=PLAYER)
        with Editor(path, size=(9, 5)) as app:
            open_verdict(app, "Solvable in 8")
            app.keys("alt+n")
            app.find("Must pass here…")
            app.keys("Down", "Return")
            app.expect("Click the tile that every win must pass")
            app.stroke((6, 3))
            app.find("Broken by a win in 8 turns")
            app.keys("Escape")
            app.find("1 broken intent")
            self.assertEqual(app.save(path)["intents"], [{"needs": "at:6,3"}])

            app.stroke((7, 2))
            app.expect_gone("1 broken intent")
            open_verdict(app, "Solvable in 8")
            app.find("Proved")

    def test_a_number_is_ranked_swept_and_set_and_the_pack_has_a_curve(self):
        levels = [json.loads(level.read_text()) for level in sorted(SOURCE.glob("levels/labyrinth/*.spoor"))[:2]]
        path = self.folder / "two.spoorpack"
        path.write_text(json.dumps({"spoor": 1, "kind": "pack", "levels": levels}))
        with Editor(path) as app:
            open_verdict(app, "Solvable in 51")
            app.keys("alt+u")
            app.enter("Games", "spin button", "4")
            app.click("Play Games")
            app.expect("Planner bot with 3 slips in 100 moves, 4 games each")
            app.press("Guardian · Speed", "list item")
            app.expect("Now ")
            choice = app.expect("Set to ")
            app.press(choice, "list item")
            app.find(choice.replace("Set to", "Now"))
            self.assertEqual(app.save(path)["brains"]["guardian"]["speed"], int(choice.split()[-1]))
            self.assertNotIn("The level has changed since this playtest", app.names())

            app.click("Pack", "page tab")
            app.enter("Games", "spin button", "4")
            app.click("Play Games")
            app.press(f"2  {levels[1]['name']}", "list item")
            app.expect("level 2 of 2")


if __name__ == "__main__":
    unittest.main()
