"""The WebAssembly is the same program as the native one, and asks its host for little."""

import shutil
import sys
import tempfile
import unittest
from pathlib import Path

from wasi import BUILD, SOURCE, node, replay_both, run_native, run_wasm

IMPORTS = {
    "canvas": "clip colour create destroy fill gradient image measure path prepare read stroke text unclip write",
    "page": "decode_picture load play_sound receive store take_picture translate",
    "wasi_snapshot_preview1": "clock_time_get fd_close fd_seek fd_write",
}


class Module(unittest.TestCase):
    def assert_same(self, native, wasm, at_least):
        self.assertGreater(len(native), at_least)
        self.assertEqual([pair for pair in zip(native, wasm, strict=True) if pair[0] != pair[1]][:5], [])

    def test_cases_runs_and_random_games_have_the_same_checksums(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        paths = sorted([*(SOURCE / "tests/cases").rglob("*.spoor"), *(SOURCE / "levels").rglob("*.spoor")])
        self.assert_same(*replay_both("sums", paths, folder), at_least=7 * len(paths))

    def test_the_platform_does_as_glib_does(self):
        self.assert_same(run_native("check-platform"), run_wasm("check-platform"), at_least=9000)

    def test_it_imports_only_what_is_listed(self):
        script = """for (const { module, name } of WebAssembly.Module.imports(new WebAssembly.Module(fs.readFileSync(process.argv[1]))))
            console.log(module, name)"""
        listed = [f"{module} {name}" for module, names in IMPORTS.items() for name in names.split()]
        self.assertCountEqual(node(script, BUILD / "src/web/spoor.wasm").splitlines(), listed)


if __name__ == "__main__":
    if not shutil.which("node"):
        print("Skipped: Node.js is not installed.")
        sys.exit(77)
    unittest.main()
