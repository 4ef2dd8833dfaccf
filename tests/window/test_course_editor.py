"""Drawing, editing and debugging a course in the editor."""

import json
import shutil
import unittest

from driver import SOURCE, App, WindowTest, cli, until, walk

WIDTH, HEIGHT, MARGIN = 960, 240, 32


def names(node):
    node.clearCache()
    return [child.name for child in walk(node)]


def expect(node, part):
    """Like App.expect, but within one widget: both modes have a map and a list of events."""
    return until(lambda: next((name for name in names(node) if part in name), None), f"text with “{part}”")


def child(node, name):
    return next(found for found in walk(node) if found.name == name)


class DesigningACourse(WindowTest):
    def place(self, x, y):
        """Where a point of the course is on the screen in Edit mode."""
        left, top, width, height = self.canvas
        scale = min((width - 2 * MARGIN) / WIDTH, (height - 2 * MARGIN) / HEIGHT)
        return left + width / 2 + (x - WIDTH / 2) * scale, top + height / 2 + (y - HEIGHT / 2) * scale

    def drag(self, *points):
        self.app.drag(*(self.place(*point) for point in points))

    def press(self, node, dx=None, dy=None):
        x, y, width, height = until(lambda: (box := self.app.box(node))[2] > 0 and box, "the layout")
        self.app.click_at(x + (dx or width / 2), y + (dy or height / 2))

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
        self.press(app.find("Strength", "spin button"), dx=12)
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
        result = self.app.find("Result: Landed", "label")
        self.drag((530, 198), (530, 125))
        expect(result, "Result: Stopped short")
        self.app.keys("ctrl+z")
        expect(result, "Result: Landed")

    def debug(self):
        app = self.app
        app.keys("F6", *["Up"] * 12, *["Left"] * 10, "space", "space")
        self.position = app.find("Score 0 · 2 moves left", "label")
        self.outcome = app.find("Shot 1: Stopped short", "label")
        self.events = self.outcome.parent.parent
        app.keys("Home", "bracketright")
        expect(self.events[1], "Pit 1: Entered at heading -12°")
        tick = int(expect(self.position, "Tick ").split()[1])
        app.keys("shift+period")
        expect(self.position, f"Tick {tick + 1} of")
        x, y, _, height = app.box(child(self.position.parent.parent.parent.parent, "Speed Plot"))
        app.drag((x + 200, y + height / 2), (x + 5, y + height / 2))
        expect(self.position, "Tick 0 of")

    def use_the_map(self):
        panel = self.events.parent.parent[0]
        expect(panel[panel.childCount - 1], "of these shots win")
        self.press(child(panel, "Outcomes by Heading and Speed"), dy=8)
        expect(self.outcome, "Shot 1: Overshot")
        self.press(child(panel, "Safest"))
        self.app.keys("End")
        expect(self.position, "Score 100")

    def test_a_course_is_drawn_debugged_and_won_from_its_outcome_map(self):
        self.path = self.folder / "course.spoor"
        shutil.copy(SOURCE / "levels" / "loom" / "01-first-weave.spoor", self.path)
        with App("spoor", self.path, env={"XDG_DATA_HOME": str(self.folder), "XDG_STATE_HOME": str(self.folder)}) as self.app:
            self.draw()
            self.follow_the_test_shot()
            self.debug()
            self.use_the_map()
            self.press(child(self.position.parent.parent, "Save as Run"))
            until(lambda: self.app.root.childCount > 1, "the dialog")
            self.app.keys("Return")
            self.save(lambda level: len(level["runs"]) == 2)
        self.assertEqual([run["passed"] for run in json.loads(cli("check", self.path, "--json"))["runs"]], [True, True])


if __name__ == "__main__":
    unittest.main()
