"""A frame in the page is the frame that cairo draws."""

import base64
import json
import subprocess
import unittest

from browser import BUILD, DESKTOP, PHONE, SOURCE, PageTest

FIRST_LEVELS = sorted((SOURCE / "levels").glob("*/01-*.spoor"))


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

    def test_each_theme_and_a_designers_art_are_within_three_percent(self):
        self.browser.send("Emulation.setEmulatedMedia", features=[{"name": "prefers-reduced-motion", "value": "reduce"}])
        themes = {json.loads(level.read_text()).get("theme", "labyrinth") for level in FIRST_LEVELS}
        schema = json.loads((SOURCE / "data/schemas/level.schema.json").read_text())
        self.assertEqual(themes, set(schema["$defs"]["maze"]["properties"]["theme"]["enum"]))
        for level, screen in [*((level, DESKTOP) for level in FIRST_LEVELS), (FIRST_LEVELS[0], PHONE)]:
            with self.subTest(level.name):
                share = self.compare(level, screen)
                print(f"{level.parent.name}/{level.name}: {share:.2%}")
                self.assertLess(share, 0.03)


if __name__ == "__main__":
    unittest.main()
