"""The window never loses work: closing, a crash, a failed save and a file changed by another program."""

import json
import os
import shutil
import unittest

from driver import WindowTest, drafts, until, xdotool
from editor import Editor, write_level

ROOM = ["#####", "#..!#", "#####"]
PLAYER = [{"at": [1, 1]}]


class Safety(WindowTest):
    def test_a_crash_a_conflict_a_failed_save_and_closing(self):
        folder = self.folder / "Arbeitsfläche" / "迷路 1"
        folder.mkdir(parents=True)
        path = write_level(folder / "room.spoor", ROOM, players=PLAYER)
        with Editor(path, size=(5, 3)) as app:
            app.find("Canvas")
            write_level(path, ROOM, players=PLAYER, name="Changed")
            app.find("1  Changed")
            app.stroke((2, 1))
            until(lambda: list(drafts().glob("*.spoorpack")), "a draft")

        # Leaving the block killed it.
        with Editor(size=(5, 3)) as app:
            app.click("Recover", "push button")
            app.find("• Changed")
            write_level(path, ROOM, players=PLAYER, name="Again")
            app.click("Keep My Edits", "push button")
            app.expect_gone("Keep My Edits")

            shutil.rmtree(folder)
            app.keys("ctrl+s")
            app.expect("your edits are still here")
            app.keys("Escape")
            app.expect_gone("your edits are still here")

            folder.mkdir()
            app.keys("ctrl+q")
            app.find("Save Changes?")
            app.keys("Return")
            self.assertEqual(app.process.wait(30), 0)

        self.assertEqual(json.loads(path.read_text())["tiles"][1], "#.#!#")
        self.assertEqual(list(folder.iterdir()), [path])
        self.assertEqual(list(drafts().iterdir()), [])

    def test_a_draft_of_a_changed_file_says_so_and_no_save_replaces_a_file_unasked(self):
        path = write_level(self.folder / "Level 1.2.spoor", ROOM, players=PLAYER)
        with Editor(path, size=(5, 3)) as app:
            app.stroke((2, 1))
            until(lambda: [draft for draft in drafts().glob("*.spoorpack") if draft.stat().st_size], "a draft")
        newer = write_level(path, ROOM, players=PLAYER, name="Newer").read_text()

        with Editor(size=(5, 3)) as app:
            app.expect("the file has changed since")
            app.click("Recover", "push button")
            app.find("Canvas")
            app.keys("ctrl+s")
            app.find("Replace the Changed File?")
            app.click("Save As…", "push button")
            app.choose_file("Save As", self.folder / "Level 1.2")
            app.find("Replace “Level 1.2.spoor”?")
            app.click("Cancel", "push button")
            app.expect_gone("Replace “")
            self.assertEqual(path.read_text(), newer)

            app.keys("ctrl+s")
            app.click("Replace", "push button")
            app.expect_gone("• Level")
            self.assertEqual(json.loads(path.read_text())["tiles"][1], "#.#!#")
            until(lambda: not list(drafts().iterdir()), "the draft to go")
        self.assertEqual(list(self.folder.iterdir()), [path])

    def test_saving_during_a_slow_save_as_leaves_the_first_file_alone(self):
        path = write_level(self.folder / "room.spoor", ROOM, players=PLAYER)
        original = path.read_bytes()
        copy = self.folder / "copy.spoor"
        os.mkfifo(copy)  # Writing to it lasts until it is read.
        with Editor(path, size=(5, 3)) as app:
            app.find("Canvas")
            app.keys("ctrl+shift+s")
            app.choose_file("Save As", copy)
            app.find("Replace", "push button")
            until(lambda: xdotool("getactivewindow", "getwindowname") == "", "the question to have the focus")
            xdotool("key", "Return")
            app.find("Saving “copy.spoor”…")
            app.stroke((2, 1))
            app.keys("ctrl+s")

            self.assertEqual(json.loads(copy.rename(self.folder / "pipe").read_text())["tiles"], ROOM)
            until(copy.exists, "the second save")

        self.assertEqual(json.loads(copy.read_text())["tiles"][1], "#.#!#")
        self.assertEqual(path.read_bytes(), original)


if __name__ == "__main__":
    unittest.main()
