"""Drawing, editing and debugging a course in the editor."""

import json
import shutil
import unittest

from driver import SOURCE, App, WindowTest, cli, until
from editor import Editor

WIDTH, HEIGHT, MARGIN = 960, 240, 32


class DesigningACourse(WindowTest):
    def place(self, x, y):
        """Where a point of the course is on the screen in Edit mode."""
        left, top, width, height = self.canvas
        scale = min((width - 2 * MARGIN) / WIDTH, (height - 2 * MARGIN) / HEIGHT)
        return left + width / 2 + (x - WIDTH / 2) * scale, top + height / 2 + (y - HEIGHT / 2) * scale

    def drag(self, *points):
        self.app.drag(*(self.place(*point) for point in points))

    def save(self, is_there):
        def saved():
            self.app.keys("ctrl+s")
            level = json.loads(self.path.read_text())
            return is_there(level) and level

        return until(saved, "the file to hold the edits")

    def draw(self):
        app = self.app
        app.click("Pit", "push button")
        self.canvas = app.box(app.find("Canvas"))
        self.drag((300, 60), (330, 60))
        app.focus("Strength", "spin button")
        app.keys("ctrl+a")
        app.type("650,5\n")
        app.keys("F5", "1", "l")
        for corner in (500, 180), (560, 180), (530, 225), (500, 180):
            app.click_at(*self.place(*corner))
        app.keys("s")
        self.drag((530, 180), (530, 160))
        self.drag((840, 80), (840, 60))

        pit, barrier = self.save(lambda level: level["goal"]["gap"] > 80)["obstacles"]
        self.assertEqual((pit["type"], pit["strength"], barrier["type"], len(barrier["points"])), ("pit", 650.5, "barrier", 4))
        self.assertAlmostEqual(pit["radius"], 30, delta=3)

    def follow_the_test_shot(self):
        self.app.click("Test Shot", "page tab")
        self.app.find("Result: Landed")
        self.drag((530, 198), (530, 125))
        self.app.find("Result: Stopped short")
        self.app.keys("ctrl+z")
        self.app.find("Result: Landed")

    def debug(self):
        app = self.app
        app.keys("F6", *["Up"] * 12, *["Left"] * 10, "space", "space")
        app.find("Score 0 · 2 moves left")
        app.find("Shot 1: Stopped short")
        app.keys("Home", "bracketright")
        app.expect("Pit 1: Entered at heading -12°")
        tick = int(app.expect("Tick ").split()[1])
        app.keys("shift+period")
        app.expect(f"Tick {tick + 1} of")
        x, y, _, height = app.box(app.find("Speed Plot"))
        app.drag((x + 200, y + height / 2), (x + 5, y + height / 2))
        app.expect("Tick 0 of")

    def use_the_map(self):
        app = self.app
        app.expect("of these shots win")
        x, y, width, _ = app.box(app.find("Outcomes by Heading and Speed"))
        app.click_at(x + width / 2, y + 20)
        app.find("Shot 1: Overshot")
        app.click("Safest", "push button")
        app.keys("End")
        app.expect("Score 100")

    def test_a_course_is_drawn_debugged_and_won_from_its_outcome_map(self):
        self.path = self.folder / "course.spoor"
        shutil.copy(SOURCE / "levels" / "loom" / "01-first-weave.spoor", self.path)
        with App("spoor", self.path, env={"XDG_DATA_HOME": str(self.folder), "XDG_STATE_HOME": str(self.folder)}) as self.app:
            self.draw()
            self.follow_the_test_shot()
            self.debug()
            self.use_the_map()
            self.app.click("Save as Run", "push button")
            until(lambda: len(self.app.windows()) > 1, "the dialog")
            self.app.keys("Return")
            self.save(lambda level: len(level["runs"]) == 2)
        self.assertEqual([run["passed"] for run in json.loads(cli("check", self.path, "--json"))["runs"]], [True, True])

    def test_a_polygon_is_sized_by_its_width_and_height(self):
        self.path = self.folder / "course.spoor"
        square = [[400, 100], [440, 100], [440, 140], [400, 140]]
        self.path.write_text(json.dumps({"spoor": 1, "kind": "course", "obstacles": [{"type": "barrier", "points": square}]}))
        with Editor(self.path) as app:
            app.find("Canvas")
            app.keys("ctrl+a")
            app.enter("Height", "spin button", "10")
            app.enter("Width", "spin button", "100")
            self.assertEqual(app.save(self.path)["obstacles"][0]["points"], [[370, 115], [470, 115], [470, 125], [370, 125]])


if __name__ == "__main__":
    unittest.main()
