"""The window in German, and as a screen reader meets it."""

import unittest

from driver import BUILD, SOURCE, WindowTest, until, xdotool
from editor import Editor, write_level

GERMAN = {"LC_ALL": "de_DE.UTF-8", "LANGUAGE": "de", "LOCPATH": str(BUILD / "tests")}


class ForEveryone(WindowTest):
    def test_a_german_designer_may_type_a_comma_or_a_dot(self):
        path = self.folder / "Parcours.spoor"
        path.write_text('{"spoor": 1, "kind": "course"}')
        with Editor(path, env=GERMAN) as app:
            for typed, saved in (("80,5", 80.5), ("70.5", 70.5)):
                app.enter("Öffnungshöhe", "spin button", typed)
                self.assertEqual(app.save(path)["goal"]["gap"], saved)
                self.assertIn(f'"gap": {saved}', path.read_text())

    def test_the_german_window_fits_a_small_screen(self):
        for level in ("playground/03-four-corners.spoor", "loom/04-the-pit.spoor"):
            with Editor(SOURCE / "levels" / level, env=GERMAN) as app:
                app.find("Entwurf")
                app.resize(1024, 640)
                for key in ("F5", "F6", "F7"):
                    app.keys(key)
                    app.resize(1024, 640)
                    self.assertIn("1024x640", xdotool("getactivewindow", "getwindowgeometry"), key)

    def test_the_shortcuts_window_opens(self):
        with Editor() as app:
            app.keys("ctrl+question")
            app.find("Export a pack")

    def test_the_canvas_describes_its_cursor(self):
        path = write_level(self.folder / "a.spoor", ["#####", "#.*!#", "#####"], players=[{"at": [1, 1]}])
        with Editor(path, size=(5, 3)) as app:
            canvas = app.find("Canvas")

            def is_described(text):
                return text in canvas.description()

            xdotool("mousemove", *map(round, app.tiles((2, 1))[0]))
            until(lambda: is_described("2, 1") and is_described("Gem"), "the gem to be described")
            app.keys("Right")
            until(lambda: is_described("3, 1") and is_described("Item"), "the item to be described")


if __name__ == "__main__":
    unittest.main()
