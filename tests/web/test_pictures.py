"""A frame in the page is the frame that cairo draws."""

import base64
import json
import subprocess
import unittest

from browser import BUILD, DESKTOP, PHONE, SOURCE, PageTest, cli

FIRST_LEVELS = sorted((SOURCE / "levels").glob("*/01-*.spoor"))
SKINNED = SOURCE / "examples/orchard.spoor"


def measure(*arguments):
    return float(subprocess.check_output(["convert", *arguments, "-format", "%[fx:mean]", "info:"]))


class Pictures(PageTest):
    def compare(self, level, screen):
        """Returns the share of the level's pixels that differ by more than 16/255 in some colour."""
        page, native = self.folder / "page.png", self.folder / "native.png"
        self.browser.open(self.export(level), 1, screen)
        self.browser.screenshot(page)
        width, height, picture = self.browser.run("""const stage = document.getElementById("stage");
            return [stage.clientWidth, stage.clientHeight, stage.querySelector("canvas").toDataURL()]""")
        page.write_bytes(base64.b64decode(picture.split(",")[1]))
        subprocess.run([BUILD / "tests/web/draw-frame", level, *map(str, [width, height, screen[2]]), native], check=True)
        different = measure(page, native, "-background", "#16141b", "-alpha", "remove", "-alpha", "off", "-compose", "difference",
                            "-composite", "-separate", "-evaluate-sequence", "max", "-threshold", f"{16.5 / 2.55}%")
        return different / measure(native, "-alpha", "extract")

    def setUp(self):
        super().setUp()
        self.browser.send("Emulation.setEmulatedMedia", features=[{"name": "prefers-reduced-motion", "value": "reduce"}])

    def assert_alike(self, *frames):
        for level, screen in frames:
            with self.subTest(level.name, screen=screen):
                share = self.compare(level, screen)
                print(f"{level.name}: {share:.2%}")
                self.assertLess(share, 0.03)

    def test_each_theme_is_within_three_percent(self):
        themes = {json.loads(level.read_text()).get("theme", "labyrinth"): level for level in FIRST_LEVELS if level.parent.name != "loom"}
        schema = json.loads((SOURCE / "data/schemas/level.schema.json").read_text())
        self.assertEqual(set(themes), set(schema["$defs"]["maze"]["properties"]["theme"]["enum"]))
        self.assert_alike(*((level, DESKTOP) for level in themes.values()), (FIRST_LEVELS[0], PHONE), (min(SOURCE.glob("levels/loom/*.spoor")), DESKTOP))

    def test_every_piece_of_the_kit_is_within_three_percent(self):
        kit, level = json.loads((SOURCE / "data/kit.json").read_text()), self.folder / "kit.spoor"
        pieces = "".join(kit["legend"])
        rows = ["." * 10, *(f".{pieces[i:i + 8]:.<8}." for i in range(0, len(pieces), 8)), "." * 9 + ">"]
        level.write_text(json.dumps({"spoor": 2, "goal": "escape", "tiles": rows, "players": [{"at": [0, 0]}],
                                     "counters": kit["counters"], "legend": kit["legend"]}))
        self.assert_alike((level, DESKTOP))

    def test_a_skin_and_an_imported_map_are_within_three_percent(self):
        imported = self.folder / "dungeon.spoor"
        cli("convert", SOURCE / "tests/maps/dungeon.tmx", imported)
        self.assertIn("art", json.loads(imported.read_text()))
        self.assert_alike((SKINNED, DESKTOP), (SKINNED, PHONE), (imported, DESKTOP))
if __name__ == "__main__":
    unittest.main()
