"""A map comes in, changes, comes in again, and goes out as a map and as a picture."""

import filecmp
import json
import shutil
import unittest

from driver import SOURCE, App, WindowTest, cli, drafts, until, xdotool


class Exchange(WindowTest):
    def save(self, app, path):
        """Returns the level once the file has changed."""
        old = path.read_text() if path.exists() else None
        until(lambda: xdotool("getwindowfocus", "getwindowname").startswith("•"), "the edited level to have the focus")
        app.keys("ctrl+s")
        if old is None:
            app.choose_file("Save As", path)
        until(lambda: path.exists() and path.read_text() != old, "the level to be saved")
        until(lambda: not list(drafts().glob("*.spoorpack")), "its draft to go")
        return json.loads(path.read_text())

    def export(self, app, mnemonic, path):
        app.keys("F10", mnemonic)
        app.find("Format")
        app.click("Export…")
        app.choose_file("Export As", path)
        until(path.exists, f"{path.name} to be written")

    def test_a_map_goes_in_twice_and_out(self):
        maps = shutil.copytree(SOURCE / "tests/maps", self.folder / "maps")
        tmx, saved = maps / "dungeon.tmx", self.folder / "dungeon.spoor"
        with App("spoor", tmx) as app:
            app.expect("9 × 7 Tiles · 1 Player · 1 Enemy")
            app.expect("Left out 1 object of layer “Things”: Lamp.")
            app.expect("Embedded 1 picture")
            app.keys("alt+a")
            app.expect_gone("Embedded 1 picture")
            app.click("Lamp becomes: Leave Out")
            app.find("Enemy: Camera")
            app.keys("Down", "Down", "Left", "Left", "Return")
            app.expect("1 Player · 2 Enemies")
            app.click("Import")
            first = self.save(app, saved)
            self.assertEqual(first["tiles"][3], "#.......#")
            self.assertEqual(first["enemies"][1]["brain"], "camera")

        # The designer removes an enemy and changes a brain here, and draws a wall in Tiled.
        first["enemies"] = [{**first["enemies"][1], "brain": "seeker"}]
        saved.write_text(json.dumps(first))
        with App("spoor", saved) as app:
            app.find("Import Again")
            tmx.write_text(tmx.read_text().replace("1,0,1,1,0,1,1,0,1", "1,0,1,1,1,1,1,0,1"))
            app.expect("“dungeon.tmx” has changed")
            app.click("Take In the Changes")
            app.expect("Imported “dungeon.tmx” again")
            second = self.save(app, saved)
            self.assertEqual(second["tiles"][2], "#.#####.#")
            self.assertEqual(second["enemies"], first["enemies"])
            self.assertEqual(second.pop("imported_from")["map"], "maps/dungeon.tmx")

            # The enemy that was removed here gets another name there.
            template = maps / "guard.tx"
            template.write_text(template.read_text().replace("Bruno", "Boris"))
            app.click("Import Again")
            app.expect("was removed here, and changed there")
            app.click("Keep Mine")
            self.assertEqual(self.save(app, saved)["enemies"], first["enemies"])

            self.export(app, "m", self.folder / "out.tmx")
            cli("convert", self.folder / "out.tmx", self.folder / "back.spoor")
            back = json.loads((self.folder / "back.spoor").read_text())
            self.assertEqual(back.pop("imported_from")["map"], "out.tmx")
            self.assertEqual(back, second)

            app.keys("F6", "Right", "Right")
            app.expect("Turn 2")
            self.export(app, "i", self.folder / "turn.png")
            overlays = [f"--overlay={name}" for name in ("sight", "target", "scent", "options")]
            cli("render", saved, "--moves=RR", "--enemy=1", *overlays, "-o", self.folder / "expected.png")
            self.assertTrue(filecmp.cmp(self.folder / "turn.png", self.folder / "expected.png", shallow=False))


if __name__ == "__main__":
    unittest.main()
