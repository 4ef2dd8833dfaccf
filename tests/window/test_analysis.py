"""The verdict, the game's chances, playtests, the generator and Export."""

import json
import unittest

from driver import SOURCE, App, WindowTest, cli, until, xdotool

BEGINNER = json.loads((SOURCE / "levels/labyrinth/01-beginner.spoor").read_text())
GUARDED = {
    "spoor": 1,
    "name": "<b>Tom & Jerry",
    "tiles": ["#########", "#......!#", "#.#######", "#.......#", "#########"],
    "players": [{"at": [7, 3]}],
    "enemies": [{"at": [5, 1], "brain": "guardian"}],
}


def open_verdict(app, verdict):
    xdotool("mousemove", 700, 400)  # GTK needs to see the pointer come back after a popover.
    app.click(verdict, "label")
    app.find("Playtest with Bots…")


class AnalysisTest(WindowTest):
    def start(self, *arguments):
        return App("spoor", *arguments, env={"XDG_STATE_HOME": str(self.folder)})

    def test_a_pack_is_judged_playtested_and_exported(self):
        source, exported = self.folder / "draft.spoorpack", self.folder / "game.spoorpack"
        levels = [{**BEGINNER, "runs": []}, GUARDED]
        source.write_text(json.dumps({"spoor": 1, "kind": "pack", "name": "Draft", "levels": levels}))
        with self.start(source) as app:
            app.keys("shift+F9")  # Fewer widgets to search through.
            open_verdict(app, "Solvable in 51")
            app.keys("alt+d")
            app.find("Show a win in 51 more turns")
            app.keys(*["Down"] * 10, "Right", "Right", "Right")
            app.click(app.expect("Last chance: turn"))
            app.find("It can still be won")
            app.keys("End", "F9")
            app.expect("Won on turn")

            app.keys("ctrl+Next")
            open_verdict(app, "Impossible")
            app.expect("The best try does not reach the item.")
            app.keys("alt+f")
            app.expect("Turn 8 of 8")

            open_verdict(app, "Impossible")
            app.keys("alt+p")
            app.click("Play Games")
            app.find("0.0% won")
            app.click("Play Games")
            app.expect("+0.0 percentage points since")
            app.click("Enemy 1 (Guardian)")
            app.expect("Planner bot, seed")
            app.click("Close the Playtest")

            app.keys("ctrl+e")
            app.find("2 levels have no winning run")
            app.find("2  <b>Tom & Jerry")
            app.keys("alt+a")
            app.find("Solution: won in 51")
            app.expect("It is proved that no moves win.")
            app.find("1 level has no winning run")
            app.keys("alt+e")
            app.choose_file("Export Pack", exported)
            app.click("Play It")
            app.find("Choose a Level")
        levels = json.loads(exported.read_text())["levels"]
        self.assertIn("guardian", levels[0]["brains"])
        self.assertIn("won in 51", cli("check", exported, "--level", 1))

    def test_the_verdict_follows_edits_of_a_generated_level(self):
        expected = self.folder / "expected.spoor"
        cli("generate", "labyrinth", "--seed", 1, "-o", expected)
        turns = len(json.loads(cli("solve", expected, "--json"))["moves"][0])
        with self.start() as app:
            app.click("Generate…", "push button")
            app.expect("It comes with a winning run")
            app.keys("alt+r")
            until(lambda: "Labyrinth 1" in xdotool("getactivewindow", "getwindowname"), "the editor to have the focus")
            app.keys("F9", "shift+F9")
            app.find(f"Solvable in {turns}")

            app.keys("r", "ctrl+a", "Delete")
            app.find("Unfinished")
            app.keys("ctrl+e")
            app.find("1 level cannot run, and must be mended first")
            app.keys("Escape")
            until(lambda: "Labyrinth 1" in xdotool("getactivewindow", "getwindowname"), "the dialog to close")
            app.keys("ctrl+z")
            app.find(f"Solvable in {turns}")


if __name__ == "__main__":
    unittest.main()
