"""A game goes out as a web page, and people's games come back."""

import json
import unittest

from driver import App, WindowTest, until
from editor import Editor
from test_habits import await_title
from test_player import maze

TRAP = maze(["#######", "#>.P..#", "#######"], name="Trap", goal="escape", enemies=[{"at": [4, 1], "brain": "post"}], brains={"post": {"rules": []}})


class People(WindowTest):
    def setUp(self):
        super().setUp()
        self.level = self.folder / "trap.spoor"
        self.level.write_text(json.dumps(TRAP))

    def test_saved_games_are_dropped_on_the_editor_and_a_click_opens_one(self):
        games = self.folder / "tester.spoorgames"
        with App("spoor-player", self.level, env={"XDG_DATA_HOME": str(self.folder)}) as app:
            app.find("Play", "push button")
            app.keys("Return")
            app.expect("Reach the exit")
            app.keys("space", "space", "Right", "r", "Left", "r", "Left", "Left")
            app.expect("You Won!")
            app.keys("alt+Left")
            app.click("Save My Games…", "push button")
            app.choose_file("Save My Games", games)
            until(games.exists, "the file")
        with Editor(self.level) as app:
            await_title("Trap")
            app.drop(games)
            app.expect("1 of 1 person won.\nTries before a first win: 2 at the median")
            app.find("33.3% won")
            app.expect("Planner bot")
            app.find("Left or started again")
            app.press("The player walked into it")
            app.expect("Turn 3 of 3")

    def test_the_export_dialog_writes_a_page_or_says_why_not(self):
        page = self.folder / "trap.html"
        with App("spoor", self.level) as app:
            await_title("Trap")
            app.keys("ctrl+e")
            app.find("Web Page")
            if any("cannot export web pages" in name for name in app.names()):
                self.skipTest("this build has no WebAssembly")
            app.click("Web Page")
            app.expect("on a phone too")
            app.keys("alt+e")
            app.choose_file("Export Web Page", page)
            app.find("Open in Browser")
        self.assertIn("<title>Trap</title>", until(page.read_text, "the page"))


if __name__ == "__main__":
    unittest.main()
