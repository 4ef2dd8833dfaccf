"""The second tutorial, and the rest of the mode diagram."""

import shutil
import unittest

from driver import SOURCE, WindowTest
from editor import Editor


def middle(app, part):
    x, y, width, height = app.box(app.find(app.expect(part)))
    return x + width / 2, y + height / 2


class Modes(WindowTest):
    def setUp(self):
        super().setUp()
        self.path = self.folder / "guard.spoor"
        shutil.copy(SOURCE / "docs" / "restless-guard.spoor", self.path)

    def test_a_guard_who_never_calms_down_is_found_and_mended(self):
        with Editor(self.path, size=(12, 6)) as app:
            app.find("Canvas")
            app.keys("F6")
            app.scroll_to("Wait it out", "list item")
            app.click("Wait it out", "list item")
            app.expect("of 27")
            app.keys("End")
            app.find("Lost on turn 27")
            app.keys("comma", "F4")
            app.find("Present mode: Search\nfor 18 turns")
            self.assertRegex(app.expect("From Search to Watch"), "(?s)away from home.*Never fired")
            app.find("Why It Stayed in Search")
            self.assertNotIn("Scent scores", app.names())

            app.drag(middle(app, "Present mode: Search"), middle(app, "Mode: Chase"), middle(app, "Mode: Watch"))
            app.expect("Your edit changes the game from turn 16")
            app.expect("Present mode: Watch")

            app.keys("F4", "Prior", "Delete")
            app.expect_gone("at home")
            app.keys("Escape", "End")
            app.find("Turn 32 of 32")
            transitions = app.save(self.path)["brains"]["watchman"]["transitions"]
            self.assertEqual(transitions[2:], [{"from": ["Search"], "to": "Watch", "when": {"for": 8}}])

    def test_boxes_stay_where_they_are_put_and_keys_join_them(self):
        with Editor(self.path, size=(12, 6)) as app:
            app.find("Canvas")
            app.keys("F4")
            x, y = middle(app, "Mode: Chase")
            app.drag((x, y), (x + 10, y + 10), (x + 12, y + 24))
            places = [mode["place"] for mode in app.save(self.path)["brains"]["watchman"]["modes"]]

            app.keys("Escape", "F4", "Home", "shift+Right", "Insert", "Prior", "Return")
            app.expect("From Watch to Search")
            brain = app.save(self.path)["brains"]["watchman"]
            self.assertEqual([mode["place"] for mode in brain["modes"]][:2], [[places[0][0] + 14, places[0][1]], places[1]])
            self.assertEqual(brain["transitions"][3]["from"], ["Watch"])


if __name__ == "__main__":
    unittest.main()
