"""Games won in the page, by keys and by touch, and what becomes of them."""

import json
import unittest

from browser import ARROWS, DESKTOP, PHONE, SIDEWAYS, SOURCE, PageTest, cli, until

PAD = {"U": "Up", "D": "Down", "L": "Left", "R": "Right", ".": "Wait"}
SWIPES = {"U": (0, -60), "D": (0, 60), "L": (-60, 0), "R": (60, 0)}
GAMES = sorted(folder for folder in (SOURCE / "levels").iterdir() if any(folder.glob("01-*.spoor")))

# The page's frames come only when the test lets time pass, so that a real-time run can be played turn by turn.
HELD_CLOCK = """
    let now = 0, waiting = [];
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.pass = (seconds, frames) => {
      for (let i = 0; i < frames; i++) {
        now += (1000 * seconds) / frames;
        for (const callback of waiting.splice(0)) callback(now);
      }
    };
"""


def count_turns(path):
    return len(json.loads(path.read_text())["runs"][0].get("moves", [""])[0])


class Play(PageTest):
    def hold_clock(self):
        script = self.browser.send("Page.addScriptToEvaluateOnNewDocument", source=HELD_CLOCK)
        self.addCleanup(self.browser.send, "Page.removeScriptToEvaluateOnNewDocument", **script)

    def play_maze(self, level):
        browser, pace = self.browser, level.get("turns_per_second", 0)
        moves = level["runs"][0]["moves"][0]
        if browser.get("phase") == "joining":
            browser.keys(*[] if browser.is_phone else ["ArrowUp"])
            self.choose("Start with 1 Player")
        if pace:
            self.choose("Start")
            browser.run("pass(1.8, 3)")
        places = {move: browser.locate("Stop" if pace and move == "." else name) for move, name in PAD.items() if browser.is_phone}
        if "A" in moves and browser.is_phone:
            places["A"] = browser.locate(level["action"]["name"])
        for turn, move in enumerate(moves):
            # A run may turn into a wall, where a coasting player would go on.
            for tap in "." * (pace > 0 and move != moves[turn - 1]) + move:
                if browser.is_phone:
                    browser.drag(places[tap])
                else:
                    browser.key(ARROWS[tap])
            if pace and browser.run(f"pass({(1 if turn else 0.5) / pace}, 1); return document.body.dataset.status") != "playing":
                break

    def play_course(self):
        if self.browser.is_phone:
            # The shuttle starts 40 of the course's 960 pixels in, half way down.
            x, y, width, height = self.browser.run("const b = stage.getBoundingClientRect(); return [b.x, b.y, b.width, b.height]")
            start = (x + 8 + (width - 16) * 40 / 960, y + height / 2)
            self.browser.drag(start, (start[0] + 40, start[1]), (start[0] + 200, start[1]))
        else:
            self.browser.keys(*["ArrowRight"] * 20, "Space")

    def choose(self, button):
        if self.browser.is_phone:
            self.browser.press(button)
        else:
            until(lambda: self.browser.run("return document.activeElement.innerText") == button, f"“{button}” to have the focus")
            self.browser.key("Enter")

    def win_each_game(self, screen):
        self.hold_clock()
        for game in GAMES:
            with self.subTest(game.name):
                paths = sorted(sorted(game.glob("*.spoor")), key=count_turns)[:2]
                level = json.loads(paths[0].read_text())
                page = self.export(*paths, name=f"{game.name} at {screen[0]}")
                self.assertLess(page.stat().st_size, 1_000_000)
                self.browser.open(page, 0, screen)
                self.choose("Play")
                self.browser.run("pass(0, 1)")
                self.play_course() if level.get("kind") == "course" else self.play_maze(level)
                self.browser.run("pass(12, 12)")
                self.browser.locate("Next Level")
                status, turns = self.browser.get("status"), self.browser.get("turn")
                self.assertIn(status, ["won", "finished"])

                self.browser.open(page, 0, screen)
                self.browser.expect("1 of 2 levels cleared")
                self.browser.press("Save My Games")
                saved = until(lambda: next(self.folder.glob(f"{game.name}*.spoorgames"), None), "the download")
                report = json.loads(cli("playtest", paths[0], "--from", saved, "--games", 1, "--json"))["people"]
                self.assertEqual((report["games"], report[status], report["lengths"]), (1, 1, {turns: 1}))

    def test_a_level_of_each_game_is_won_by_keys_remembered_and_sent_back(self):
        self.win_each_game(DESKTOP)

    def test_a_level_of_each_game_is_won_by_touch_remembered_and_sent_back(self):
        self.win_each_game((*PHONE[:2], 1))

    def test_swipes_move_and_a_button_takes_a_turn_back_on_a_phone_held_sideways(self):
        level = {"spoor": 1, "goal": "escape", "tiles": ["#####", "#...#", "#.#>#", "#####"], "players": [{"at": [1, 2]}]}
        self.browser.open(self.export(level), 1, SIDEWAYS)
        for move in "URL":
            self.browser.drag((400, 200), (400 + SWIPES[move][0], 200 + SWIPES[move][1]))
        self.browser.expect_state("turn", 3)
        self.browser.press("Take Back")
        self.browser.expect_state("turn", 2)
        for move in "RD":
            self.browser.drag((400, 200), (400 + SWIPES[move][0], 200 + SWIPES[move][1]))
        self.browser.expect("4 turns")


if __name__ == "__main__":
    unittest.main()
