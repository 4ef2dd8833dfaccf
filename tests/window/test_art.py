"""Skinning a level with a sheet of one's own."""

import json
import shutil
import subprocess
import unittest

from driver import SOURCE, App, WindowTest, until, xdotool
from editor import Editor, write_level

ROOM = ["#########", "#.......#", "#.......#", "#......>#", "#########"]
COLUMNS = 12


class Art(WindowTest):
    def setUp(self):
        super().setUp()
        self.sheet = shutil.copy(SOURCE / "examples/orchard.png", self.folder / "sheet.png")

    def colour_at(self, x, y):
        return "#" + subprocess.check_output(["convert", self.sheet, "-format", f"%[hex:p{{{x},{y}}}]", "info:"], text=True)[:6]

    def shows(self, app, colour):
        """Whether the canvas has a patch of a colour."""
        x, y, width, height = app.box(app.find("Canvas") if app.name == "spoor" else app.windows()[0])
        app.screenshot(self.folder / "screen.png")
        share = ["-crop", f"{width}x{height}+{x}+{y}", "-fill", "black", "+opaque", colour, "-fill", "white", "-opaque", colour]
        return float(subprocess.check_output(["convert", self.folder / "screen.png", *share, "-format", "%[fx:mean*w*h]", "info:"])) > 40

    def pick(self, app, *tiles):
        x, y, width, _ = app.box(app.find("Sheet"))
        x, y, side = x + app.unseen_padding, y + app.unseen_padding // 2, width // COLUMNS
        app.drag(*((x + (column + 0.5) * side, y + (row + 0.5) * side) for column, row in tiles))

    def test_a_dropped_sheet_skins_walls_and_a_guard_and_goes_into_the_pack(self):
        path = write_level(self.folder / "yard.spoor", ROOM, goal="escape", players=[{"at": [1, 1]}], enemies=[{"at": [7, 1], "brain": "sentry"}])
        pack = self.folder / "yard.spoorpack"
        stone, straw, leaves = self.colour_at(26, 22), self.colour_at(8, 98), self.colour_at(176, 106)
        with Editor(path, size=(9, 5)) as app:
            app.find("Canvas")
            app.drop(self.sheet)
            app.find("Tiles of 16 × 16 pixels")
            self.assertFalse(self.shows(app, stone))
            app.pick("Joins up", "47 blob, 12×4")
            self.pick(app, (1, 0))
            app.expect("would run off the sheet")
            self.pick(app, (0, 0))
            until(lambda: self.shows(app, stone), "stone walls")
            app.press("Sentry")
            self.pick(app, (0, 6), (1, 6))
            until(lambda: self.shows(app, straw), "a guard in a straw hat")

            app.stroke((4, 2))
            app.press("Decoration")
            self.pick(app, (10, 6), (11, 7))
            app.stroke((2, 2))
            xdotool("mousemove", *map(round, app.tiles((6, 2))[0]))
            until(lambda: self.shows(app, leaves), "a tree")
            app.keys("h")
            until(lambda: not self.shows(app, stone), "the plain tiles")
            app.keys("h")
            saved = app.save(path)
            self.assertEqual(saved["tiles"][2], "#...#...#")
            self.assertEqual([(look["name"], len(look["cells"])) for look in saved["art"]["skin"]["looks"]], [("#", 47), ("sentry", 2)])

            subprocess.run(["mogrify", "-fill", "#FF00FF", "-opaque", stone, self.sheet], check=True)
            until(lambda: self.shows(app, "#FF00FF"), "the picture to be reloaded")
            app.keys("ctrl+z")
            until(lambda: self.shows(app, stone), "the old picture")

            app.keys("ctrl+e")
            until(lambda: xdotool("getactivewindow", "getwindowname") == "Export", "the export dialog")
            app.click("Export…", "push button")
            app.choose_file("Export Pack", pack)
            until(pack.exists, "the pack")

        self.sheet.unlink()
        self.assertEqual(len(json.loads(pack.read_text())["art"]["pictures"]), 1)
        with App("spoor-player", pack) as player:
            player.find("Play", "push button")
            player.keys("Return")
            player.find("Turn")
            player.keys("Down")
            until(lambda: self.shows(player, stone) and self.shows(player, straw), "the art in the player")

    def test_a_course_takes_a_backdrop_and_a_damaged_picture_is_refused(self):
        path, broken = self.folder / "course.spoor", self.folder / "broken.png"
        path.write_text(json.dumps({"spoor": 1, "kind": "course"}))
        broken.write_bytes(self.sheet.read_bytes()[:200])
        with Editor(path) as app:
            app.click("Art", "page tab")
            app.click("Add a Picture…", "push button")
            app.choose_file("Add a Picture", broken)
            app.expect("broken.png")
            app.keys("Escape")
            app.drop(self.sheet)
            app.press("Tiles of 16 × 16 pixels")
            app.press("Use the Whole Picture")
            app.find("Tiles of 192 × 128 pixels")
            app.click("Sheet")
            self.assertEqual(app.save(path)["art"]["skin"]["looks"], [{"for": "backdrop", "cells": ["0"]}])


if __name__ == "__main__":
    unittest.main()
