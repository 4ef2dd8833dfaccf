"""spoor-player, played through real key events."""

import json
import os
import subprocess
import time
import unittest
from pathlib import Path

from driver import SOURCE, App, WindowTest, cli, locate, until, xdotool

KEYS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right", ".": "space"}


def maze(rows, **members):
    """P is a player, on floor."""
    players = [{"at": [x, y]} for y, row in enumerate(rows) for x, letter in enumerate(row) if letter == "P"]
    return {"spoor": 1, "tiles": [row.replace("P", ".") for row in rows], "players": players, **members}


def corridor(name, **members):
    return maze(["#####", "#P.>#", "#####"], name=name, goal="escape", **members)


class PlayerTest(WindowTest):
    def open(self, *levels, **options):
        """Starts the player on the title screen of a level, or of a pack of several."""
        path = self.folder / "game.spoorpack"
        pack = {"spoor": 1, "kind": "pack", "name": "Tests <&>", "levels": levels}
        path.write_text(json.dumps(levels[0] if len(levels) == 1 else pack))
        return App("spoor-player", path, env={"XDG_DATA_HOME": str(self.folder)}, **options)

    def choose(self, app, button, then):
        """Presses Return on the button that has the focus."""
        app.find(button, "push button")
        app.keys("Return")
        app.expect(then)

    def count_down(self, app):
        self.choose(app, "Play", "Time")
        app.find("Start", "push button")
        app.keys("Return")
        app.expect_gone("Start")


class Games(PlayerTest):
    def test_the_labyrinth_is_won_from_the_first_screen_and_remembered(self):
        moves = json.loads(min((SOURCE / "levels/labyrinth").glob("*.spoor")).read_text())["runs"][0]["moves"][0]
        with App("spoor-player", env={"XDG_DATA_HOME": str(self.folder)}) as app:
            app.click("Labyrinth", "label")
            self.choose(app, "Play", "Take the item")
            app.keys("Down", "z", *[KEYS[move] for move in moves])
            app.expect("You Won!")
            app.find(f"{len(moves)} turns")
        self.assertIn(f"turns={len(moves)}", next(self.folder.glob("spoor/progress/*.ini")).read_text())

    def test_the_mine_is_won_by_taps_and_a_held_key(self):
        spider = {"at": [3, 3], "brain": "spider"}
        rows = ["########", "#P:$:::#", "#:###$:#", "#:#.#..#", "########"]
        with self.open(maze(rows, theme="mine", goal="collect", turns_per_second=5, enemies=[spider])) as app:
            self.count_down(app)
            xdotool("keydown", "Right")
            self.addCleanup(xdotool, "keyup", "Right")
            app.expect_gone("0:00")
            xdotool("keyup", "Right")
            app.keys("Down", "Left")
            app.expect("2 points in")

    def test_the_arcade_is_won_by_coasting_into_an_early_turn(self):
        rows = ["########", "#P***#.#", "####*#.#", "####*#.#", "########"]
        eye = {"at": [6, 1], "brains": ["eye-chaser", "eye-shy"], "switch_every": 2}
        with self.open(maze(rows, theme="arcade", goal="collect", turns_per_second=8, enemies=[eye])) as app:
            self.count_down(app)
            app.keys("Right", "Down")
            app.expect("5 points in")

    def test_the_playground_is_won_by_the_second_of_two_players(self):
        rows = ["#######", "#PcccP#", "#=====#", "#P=...#", "#######"]
        settings = dict(theme="playground", goal="score", penalty="point", turn_limit=400, turns_per_second=4)
        with self.open(maze(rows, enemies=[{"at": [4, 3], "brain": "seeker"}], **settings)) as app:
            self.choose(app, "Play", "Start with 3 Players")
            app.keys("Up", "w")
            self.choose(app, "Start with 2 Players", "Untitled")
            app.expect_gone("Player 3")
            self.choose(app, "Start", "Time left")
            app.expect_gone("Start")
            app.keys("Right", "a", "a")
            app.expect("Player 2 Wins!")


class Screens(PlayerTest):
    def test_a_pack_goes_from_level_to_level_and_keeps_its_progress(self):
        unfinished = {"spoor": 1, "name": "Sketch", "tiles": ["###"] * 3}
        first = corridor("One <b>", hint="Go right & win")
        with self.open(first, unfinished, corridor("Three")) as app:
            self.choose(app, "Play", "Go right & win")
            app.keys("space", "Right", "Right", "r", "d", "d")
            app.expect("A new best! The old one was 3 turns.")
            self.choose(app, "Next Level", "Cannot Be Played Yet")
            self.choose(app, "Next Level", "level 3 of 3")
        with self.open(*[corridor(f"Level {n}") for n in range(999)], first) as app:
            app.click("Choose a Level", "push button")
            app.expect("1 of 1000 levels cleared")
            app.find("1. Level 0")
            self.assertLess(sum("Level" in name for name in until(app.names, "the labels")), 400)

    def test_a_lost_game_is_saved_for_the_designer_even_after_a_restart(self):
        report = self.folder / "report.spoor"
        with self.open(corridor("Trap", enemies=[{"at": [3, 1], "brain": "guardian"}])) as app:
            self.choose(app, "Play", "Reach the exit")
            app.keys("Right")
            app.expect("Guardian caught you")
            app.keys("r", "Escape")
            app.find("Paused")
            app.click("Save This Game…", "push button")
            app.choose_file("Save This Game", report)
            app.expect("Saved.")
        self.assertEqual(json.loads(report.read_text())["runs"][0]["moves"], ["R"])
        self.assertTrue(json.loads(cli("check", report, "--json"))["runs"][0]["passed"])

    def test_it_pauses_without_the_focus_and_then_uses_no_cpu(self):
        with self.open(corridor("Timed", turns_per_second=8)) as app:
            self.count_down(app)
            app.expect_gone("0:00")
            window = xdotool("getactivewindow")
            app.keys("ctrl+o")
            until(lambda: xdotool("getactivewindow", "getwindowname") == "Open a Game", "the chooser")
            app.find("Paused")
            app.keys("Escape")
            until(lambda: xdotool("getactivewindow") == window, "the focus to come back")
            until(lambda: count_wakings(app, 0.5) == 0, "the player to fall idle")
            app.keys("F11")
            until(lambda: "1440x900" in xdotool("getactivewindow", "getwindowgeometry"), "full screen")
            app.keys("Escape", "Right", "Right")
            app.expect("You Won!")


def count_wakings(app, seconds):
    def read():
        status = Path(f"/proc/{app.process.pid}/status").read_text().splitlines()
        return sum(int(line.split()[1]) for line in status if "ctxt_switches" in line)

    before = read()
    time.sleep(seconds)
    return read() - before


class CommandLine(WindowTest):
    def run_player(self, *arguments):
        env = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
        return subprocess.run([locate("spoor-player"), *arguments], capture_output=True, text=True, env=env)

    def test_help_and_version_need_no_display(self):
        self.assertIn("PACK or LEVEL", self.run_player("--help").stdout)
        self.assertRegex(self.run_player("--version").stdout, r"^spoor-player \d")

    def test_bad_input_is_named(self):
        path = self.folder / "bad.spoor"
        path.write_text('{"spoor": 1, "tiles": 3}')
        for arguments, words in [([path], "bad.spoor: tiles"), (["--fast"], "--fast"), (["a", "b"], "one file")]:
            result = self.run_player(*arguments)
            self.assertEqual(result.returncode, 2)
            self.assertIn(words, result.stderr)


if __name__ == "__main__":
    unittest.main()
