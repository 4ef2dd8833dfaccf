"""Every string for people reaches the catalogue, and the German has all of them."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(os.environ["SPOOR_SOURCE"])
MARKED = re.compile(r'\b(_|N_|C_|NC_|ngettext|g_dngettext) \(|translatable="yes"')
KEYWORDS = ("_", "N_", "C_:1c,2", "NC_:1c,2", "g_dngettext:2,3")


class Translations(unittest.TestCase):
    def test_every_file_with_text_is_listed(self):
        files = [*SOURCE.glob("src/**/*.[ch]"), *SOURCE.glob("ui/**/*.ui")]
        marked = {str(path.relative_to(SOURCE)) for path in files if MARKED.search(path.read_text())}
        self.assertEqual(marked - set((SOURCE / "po" / "POTFILES").read_text().split()), set())

    def test_the_german_is_complete(self):
        with tempfile.NamedTemporaryFile(suffix=".pot") as template:
            keywords = [f"--keyword={keyword}" for keyword in KEYWORDS]
            subprocess.run(["xgettext", "--from-code=UTF-8", *keywords, "-f", "po/POTFILES", "-o", template.name], cwd=SOURCE, check=True)
            subprocess.run(["msgcmp", "po/de.po", template.name], cwd=SOURCE, check=True)
        subprocess.run(["msgfmt", "--check", "-o", os.devnull, "po/de.po"], cwd=SOURCE, check=True)


if __name__ == "__main__":
    unittest.main()
