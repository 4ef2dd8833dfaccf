"""What `meson install` gives: the programs, the library, and files that the desktop's own tools accept."""

import json
import os
import re
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

import jsonschema

SOURCE = Path(os.environ["SPOOR_SOURCE"])
APP_ID = "io.github.spoor.Spoor"
PROGRAMS = ["spoor", "spoor-player", "spoor-cli"]


def run(*command, stdin=None, cwd=None, **env):
    done = subprocess.run(
        [str(part) for part in command], input=stdin, cwd=cwd, env={**os.environ, **env}, text=True,
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    assert done.returncode == 0, f"{command} failed:\n{done.stdout}"
    return done.stdout


def setUpModule():
    global ROOT, PREFIX, SHARE, CLI
    folder = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(folder.cleanup)
    ROOT = Path(folder.name)
    run("meson", "install", "-C", os.environ["SPOOR_BUILD"], "--no-rebuild", "--destdir", ROOT)
    CLI = next(ROOT.rglob("bin/spoor-cli"))
    PREFIX = CLI.parent.parent
    SHARE = PREFIX / "share"


def list_commands():
    return re.findall(r"^  ([a-z]+) ", run(CLI, "--help"), re.M)


class Programs(unittest.TestCase):
    def test_all_three_say_their_version(self):
        for program in PROGRAMS:
            self.assertRegex(run(PREFIX / "bin" / program, "--version"), r"\d+\.\d+\.\d+")

    def test_the_bundled_packs_pass_their_checks(self):
        run(CLI, "check", SHARE / "spoor/packs/mine.spoorpack")

    def test_man_pages_have_no_warnings(self):
        for program in PROGRAMS:
            self.assertEqual(run("groff", "-man", "-ww", "-z", SHARE / f"man/man1/{program}.1"), "")

    def test_the_man_page_names_every_command_and_option(self):
        page = (SHARE / "man/man1/spoor-cli.1").read_text().replace("\\-", "-")
        for command in list_commands():
            self.assertIn(f".BI {command} ", page)
            for option in re.findall(r"^  (?:-., )?(--[a-z-]+)", run(CLI, command, "--help"), re.M):
                self.assertIn(option, page)

    def complete(self, *words):
        script = f"""source {SHARE}/bash-completion/completions/spoor-cli
            COMP_WORDS=({shlex.join([str(CLI), *words])}); COMP_CWORD={len(words)}
            _spoor {CLI} "${{COMP_WORDS[-1]}}" "${{COMP_WORDS[-2]}}"; printf '%s\\n' "${{COMPREPLY[@]}}" """
        return run("bash", "-c", script, cwd=SOURCE / "tests/samples-v1").split()

    def test_bash_completes_commands_options_and_files(self):
        self.assertEqual(self.complete("con"), ["convert"])
        self.assertEqual(self.complete("convert", "--l"), ["--layer", "--level"])
        self.assertEqual(self.complete("run", "ma"), ["maze.spoor"])
        self.assertEqual(self.complete("run", "brain"), [])


class Bootstrap(unittest.TestCase):
    def list_apt_calls(self, system):
        """Runs a copy that reads another os-release, beside an apt-get that only says how it was called."""
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        script = (SOURCE / "build-aux/bootstrap").read_text().replace("/etc/os-release", str(folder / "os-release"))
        (folder / "os-release").write_text(system)
        for name, body in {"apt-get": f'echo "$1" >> {folder}/calls', "dpkg-query": "", "id": "echo 0"}.items():
            (folder / name).write_text(f"#!/bin/sh\n{body}\n")
            (folder / name).chmod(0o755)
        (folder / "calls").touch()
        done = subprocess.run(["sh", "-c", script, "bootstrap", "install-tools"], capture_output=True, text=True,
                              env={"PATH": f"{folder}:{os.environ['PATH']}"})
        return done.returncode, (folder / "calls").read_text().split(), done.stderr

    def test_a_system_that_is_too_old_is_refused_before_anything_is_installed(self):
        for system in ['ID=ubuntu\nVERSION_ID="22.04"', 'ID=debian\nVERSION_ID="11"', 'ID=linuxmint\nUBUNTU_CODENAME=jammy']:
            status, calls, said = self.list_apt_calls(system)
            self.assertEqual((status, calls), (1, []))
            self.assertIn("Ubuntu 24.04", said)

    def test_newer_systems_are_served(self):
        for system in ['ID=ubuntu\nVERSION_ID="24.04"', 'ID=debian\nVERSION_ID="12"', "ID=debian"]:
            self.assertEqual(self.list_apt_calls(system)[:2], (0, ["update", "install"]))


class Desktop(unittest.TestCase):
    def test_desktop_files_are_valid(self):
        for name in [APP_ID, APP_ID + ".Player"]:
            self.assertEqual(run("desktop-file-validate", SHARE / f"applications/{name}.desktop"), "")

    def test_metainfo_is_valid_and_current(self):
        path = SHARE / f"metainfo/{APP_ID}.metainfo.xml"
        done = subprocess.run(["appstreamcli", "validate", "--no-net", "--no-color", path], capture_output=True, text=True)
        findings = set(re.findall(r"^[EW]: \S+ (\S+)", done.stdout, re.M))
        # Spoor has no home page, which AppStream 1.0 warns of.
        self.assertLessEqual(findings, {"url-homepage-missing"}, done.stdout)
        self.assertTrue(done.returncode == 0 or findings, done.stdout + done.stderr)
        self.assertIn(f'<release version="{run(CLI, "--version").split()[1]}"', path.read_text())

    def test_the_icon_and_the_settings_are_there(self):
        self.assertTrue((SHARE / f"icons/hicolor/scalable/apps/{APP_ID}.svg").is_file())
        self.assertTrue((SHARE / f"glib-2.0/schemas/{APP_ID}.gschema.xml").is_file())
        run("glib-compile-schemas", "--strict", "--dry-run", SHARE / "glib-2.0/schemas")

    def test_a_double_click_edits_a_level_and_plays_a_pack(self):
        env = {"XDG_DATA_HOME": str(SHARE), "XDG_DATA_DIRS": str(SHARE), "XDG_CONFIG_HOME": str(ROOT),
               "PATH": f"{PREFIX}/bin:{os.environ['PATH']}"}
        run("update-mime-database", SHARE / "mime", **env)
        run("update-desktop-database", SHARE / "applications")
        for sample, application in [("maze.spoor", APP_ID), ("pack.spoorpack", APP_ID + ".Player")]:
            info = run("gio", "info", "-a", "standard::content-type", SOURCE / "tests/samples-v1" / sample, **env)
            self.assertIn(f": {application}.desktop", run("gio", "mime", info.split()[-1], **env).splitlines()[0])

    def test_the_flatpak_manifest_names_this_application(self):
        manifest = json.loads((SOURCE / f"build-aux/{APP_ID}.json").read_text())
        self.assertEqual(manifest["id"], APP_ID)
        self.assertTrue((PREFIX / "bin" / manifest["command"]).is_file())


class Library(unittest.TestCase):
    def setUp(self):
        self.library = next(ROOT.rglob("libspoor.so"))

    def test_exports_exactly_the_functions_of_its_header(self):
        declared = set(re.findall(r"\b(spoor_\w+) \(", (PREFIX / "include/spoor.h").read_text()))
        exported = {line.split()[-1] for line in run("nm", "-D", "--defined-only", self.library).splitlines()}
        self.assertEqual(exported, declared)

    def test_needs_no_toolkit(self):
        self.assertNotRegex(run("readelf", "-d", self.library), "gtk|adwaita|cairo|pango")

    def test_the_example_builds_against_it_and_is_won(self):
        flags = run("pkg-config", "--cflags", "--libs", "spoor", PKG_CONFIG_LIBDIR=f"{self.library.parent}/pkgconfig",
                    PKG_CONFIG_SYSROOT_DIR=str(ROOT), PKG_CONFIG_PATH="")
        run(*os.environ["SPOOR_CC"].split(), "-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror",
            SHARE / "doc/spoor/examples/terminal-game.c", *flags.split(), "-o", ROOT / "game")
        level = SOURCE / "tests/samples-v1/pinned-run.spoor"
        keys = json.loads(level.read_text())["runs"][0]["moves"][0].translate(str.maketrans("UDLR", "wsad"))
        said = run(ROOT / "game", level, stdin=f"{keys[0]}?{keys[1:]}", LD_LIBRARY_PATH=str(self.library.parent))
        self.assertIn("  Patrol: ", said)
        self.assertTrue(said.endswith("You made it!\n"), said)


class Schemas(unittest.TestCase):
    def find_errors(self, name, value):
        schemas = {path.name: json.loads(path.read_text()) for path in (SHARE / "spoor/schemas").iterdir()}
        schema = schemas[f"{name}.schema.json"]
        jsonschema.Draft202012Validator.check_schema(schema)
        resolver = jsonschema.RefResolver(f"{name}.schema.json", schema, store=schemas)
        return [error.message for error in jsonschema.Draft202012Validator(schema, resolver=resolver).iter_errors(value)]

    def test_the_bundled_files_are_valid(self):
        files = {
            "brain": [*SOURCE.glob("data/brains/*.json"), *SOURCE.glob("tests/samples-v*/brain.json")],
            "level": [*SOURCE.glob("levels/*/*.spoor"), *SOURCE.glob("examples/*.spoor"), *SOURCE.glob("tests/samples-v*/*.spoor")],
            "pack": [*(SHARE / "spoor/packs").iterdir(), *SOURCE.glob("tests/samples-v*/*.spoorpack")],
        }
        for name, paths in files.items():
            self.assertGreater(len(paths), 3)
            for path in paths:
                self.assertEqual(self.find_errors(name, json.loads(path.read_text())), [], path)

    def test_the_schema_and_the_reader_agree_on_each_range(self):
        definitions = json.loads((SHARE / "spoor/schemas/level.schema.json").read_text())["$defs"]
        for kind in ["maze", "course"]:
            sample = json.loads((SOURCE / f"tests/samples-v1/{kind}.spoor").read_text())
            for key, rule in definitions[kind]["properties"].items():
                edges = [rule["minimum"] - 1, rule["minimum"], rule["maximum"], rule["maximum"] + 1] if "minimum" in rule else []
                for value in edges + [[[]]]:
                    level = {**sample, "spoor": 2, key: value}
                    (ROOT / "edge.spoor").write_text(json.dumps(level))
                    status = subprocess.run([CLI, "convert", ROOT / "edge.spoor", "/dev/null"], capture_output=True, check=False).returncode
                    self.assertEqual(status, 2 if self.find_errors("level", level) else 0, (key, value))


if __name__ == "__main__":
    unittest.main()
